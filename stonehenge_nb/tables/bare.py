"""A seat at a match or a position, with no bots, undo or coach: what a `Board` shows."""

from collections.abc import Callable
from random import Random
from typing import Final

from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_nb.engine.events import Event
from stonehenge_nb.engine.match import Match
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.state import CHANCE, State, View
from stonehenge_nb.tables.base import NOT_YOUR_MOVE

MOVER: Final = "mover"  # in place of a seat: whoever is to move
_SAMPLES = 40


class _Undealt(Match):
    """Waits at a chance step, for somebody to choose its outcome."""

    def _deal(self) -> None:
        pass


class BareTable:
    def __init__(
        self,
        source: Match | State,
        seat: int | str | None,
        on_change: Callable[[], None],
        on_move: Callable[[Move], None],
    ) -> None:
        """`on_change` hears of every change, and `on_move` of the moves made here."""
        self.match = source if isinstance(source, Match) else None
        self._match = source if isinstance(source, Match) else _Undealt(source)
        self.game = self._match.game
        self.names = tuple(each.name for each in self._match.seats)
        self.revision = 0  # grows with every change
        self._seat, self._on_change, self._on_move = seat, on_change, on_move
        self._match.observe(self._follow)

    def close(self) -> None:
        self._match.unobserve(self._follow)

    def _follow(self, match: Match) -> None:
        self.revision += 1
        self._on_change()

    def sit(self, seat: int | str | None) -> None:
        self._seat = seat
        self._follow(self._match)

    @property
    def state(self) -> State:
        return self._match.state

    @property
    def viewer(self) -> int | None:
        """Following the mover, chance's steps and the end are seen by the last to move."""
        if not isinstance(self._seat, str):
            return self._seat
        numbers = reversed(range(self._match.move_number + 1))
        movers = (self._match.state_at(number).to_move for number in numbers)
        return next((seat for seat in movers if isinstance(seat, int)), 0)

    @property
    def view(self) -> View:
        return self.state.view(self.viewer)

    @property
    def events(self) -> tuple[Event, ...]:
        return self._match.events(self.viewer)

    @property
    def outcomes(self) -> dict[Move, int | None]:
        """What chance may do now, with the weights if the viewer can know them."""
        if self.state.to_move is not CHANCE:
            return {}
        if self._seat == MOVER or not self.game.has_secrets:
            return {**self.state.chances()}
        # The true list would give hidden cards away, by leaving them out.
        view, rng = self.view, Random(0)
        possible = {move for _ in range(_SAMPLES) for move in view.sample(rng).legal_moves()}
        return dict.fromkeys(sorted(possible, key=lambda move: (len(str(move)), str(move))))

    def play(self, move: Move | str) -> None:
        before = self.state
        if before.to_move not in (self.viewer, CHANCE, None):
            raise StonehengeError(NOT_YOUR_MOVE)
        move = before.parse(move)
        self._match.play(move)
        self._on_move(move)

    def leave_to_chance(self) -> None:
        """Roll and deal until a player is to move."""
        while odds := self.state.chances():
            self.play(*Random().choices(list(odds), list(odds.values())))
