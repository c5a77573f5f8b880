"""One puzzle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.seats import against_bots
from stonehenge_nb.engine.state import State
from stonehenge_nb.engine.words import with_names
from stonehenge_nb.learning.puzzles.kind import Kind, Try
from stonehenge_nb.learning.puzzles.proof import Proof


@dataclass(frozen=True, repr=False)
class Puzzle:
    """A `position`, a `goal` for the seat to move, a `level` and every right answer."""

    game: str
    id: str
    kind: Kind[Any] = field(compare=False)
    level: int
    solutions: tuple[tuple[str, ...], ...]
    _keywords: Mapping[str, Any] = field(compare=False)

    @cached_property
    def position(self) -> State:
        return GAMES[self.game].position(**self._keywords)

    @property
    def seat(self) -> int:
        assert isinstance(self.position.to_move, int)
        return self.position.to_move

    @cached_property
    def names(self) -> tuple[str, ...]:
        names = [seat.name for seat in against_bots(self.position.players)]
        names[0], names[self.seat] = names[self.seat], names[0]
        return tuple(names)

    @property
    def goal(self) -> str:
        return with_names(self.kind.goal(self.position.view(self.seat)), self.names)

    @property
    def setting(self) -> str:
        return with_names(self.kind.setting(self.position.view(self.seat)), self.names)

    @property
    def reason(self) -> str:
        """Why the first of the solutions works."""
        return with_names(self.kind.outcome(self.tried(self.solutions[0])), self.names)

    @cached_property
    def proof(self) -> Proof:
        return Proof(self.kind, self.position)

    def tried(self, moves: Sequence[Move | str]) -> Try[Any]:
        line, state = tuple(map(self.position.parse, moves)), self.position
        for move in line:
            state = state.apply(move)
        return Try(self.position.view(self.seat), line, state.view(self.seat))

    def __repr__(self) -> str:
        return f"<puzzle {self.game}/{self.id}, level {self.level}: {self.goal}>"

    def _repr_svg_(self) -> str:
        return self.position._repr_svg_()
