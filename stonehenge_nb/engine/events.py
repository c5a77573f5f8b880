"""What one seat learns from one step."""

from dataclasses import dataclass
from typing import Any

from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.state import Chance, State


@dataclass(frozen=True)
class Event:
    mover: int | Chance | None
    move: Move | None  # None when this seat did not see it
    text: str  # names seats p1, p2, …; empty for a step not worth a line in the log
    before: Any  # the seat's view just before, from which a board draws the last move

    def __str__(self) -> str:
        return self.text


def event(before: State, move: Move, after: State, seat: int | None) -> Event:
    """The step from `before` to `after`, told from the two views of `seat` alone."""
    witnesses = before.witnesses(move)
    seen = move if witnesses is None or seat in witnesses else None
    view = before.view(seat)
    return Event(before.to_move, seen, GAMES[view.game].narrate(view, seen, after.view(seat)), view)
