"""A puzzle: one that an author writes, or one that was mined and proved."""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from hashlib import blake2s
from importlib.resources import files
from typing import Any

from stonehenge_nb.engine import checks
from stonehenge_nb.engine.errors import InvalidSetup, StonehengeError, quoted
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.rulebook import Rule
from stonehenge_nb.engine.state import State
from stonehenge_nb.engine.words import with_names
from stonehenge_nb.learning.puzzles.kind import Kind, Try
from stonehenge_nb.learning.puzzles.proof import LEVELS, Proof
from stonehenge_nb.learning.walkthroughs.tutor import names_around


class Puzzle:
    """A `position`, a `goal` for the seat to move, and every right answer.

    solutions: each is a move, or a line of them. Other seats' moves and chance's play themselves.
    level: from 1, easy, to 3.
    hint, reason: a pointer for whoever asks, and why the answer works.
    """

    title, setting = "Puzzle", ""
    rules: tuple[Rule, ...] = ()
    is_aided = True  # False if the buttons' small print would give the answer
    is_retired = False  # its link still opens, but it is in no list and no daily set

    def __init__(
        self,
        position: State,
        goal: str,
        solutions: Iterable[Move | str | Sequence[Move | str]],
        *,
        level: int = 1,
        hint: str = "",
        reason: str = "",
    ) -> None:
        is_position = isinstance(position, State) and isinstance(position.to_move, int)
        checks.require(is_position, f"A puzzle needs a player to move, not {quoted(position)}.")
        for text in (goal, hint, reason):
            checks.require(isinstance(text, str), f"{quoted(text)} is not text.")
        self.game, self.position, self.goal, self.reason = position.game, position, goal, reason
        self.level = checks.whole("level", level, LEVELS[0], LEVELS[-1])
        self.hints: tuple[str, ...] = (hint,) if hint else ()
        self.solutions = tuple(map(self._played, _several("solutions", solutions)))
        checks.require(self.solutions, f"The puzzle “{goal}” needs a solution.")
        # Links and progress name a puzzle by this, so it outlasts a change of words or of order.
        self.id = blake2s(json.dumps(position.keywords()).encode(), digest_size=3).hexdigest()

    def _played(self, solution: object) -> tuple[str, ...]:
        state, line = self.position, []
        for move in _several("A solution", solution):
            try:
                line.append(str(state.parse(move)))
                state = state.apply(move)
            except StonehengeError as error:
                raise InvalidSetup(f"Puzzle “{self.goal}”: “{move}” fails. {error}") from None
        checks.require(line, f"Puzzle “{self.goal}”: a solution needs a move.")
        return tuple(line)

    def check(self) -> None:
        """Refuse a twin, as a link could open only one of them."""
        declared = GAMES[self.game].puzzles
        twins = [each for each in declared if each == self] if isinstance(declared, tuple) else []
        checks.require(len(twins) < 2, f"Two puzzles have the position of “{self.goal}”.")

    @property
    def seat(self) -> int:
        assert isinstance(self.position.to_move, int)
        return self.position.to_move

    @cached_property
    def names(self) -> tuple[str, ...]:
        return names_around(self.seat, self.position.players)

    def way_on(self, line: tuple[str, ...]) -> str:
        """A move that keeps that try right, if there is one."""
        rests = (each[len(line) :] for each in self.solutions if each[: len(line)] == line)
        return next((rest[0] for rest in rests if rest), "")

    def goes_on(self, line: tuple[str, ...], state: State) -> bool:
        """Whether the try that has led to `state` is still to be finished."""
        return line not in self.solutions and bool(self.way_on(line))

    def outcome(self, line: tuple[str, ...]) -> str:
        """Why a whole try works or fails."""
        return self.reason if line in self.solutions else "That is allowed, but it is not the way."

    def marks(self, line: tuple[str, ...]) -> Sequence[str]:
        """The places that the outcome speaks of."""
        return ()

    def rule(self, line: tuple[str, ...]) -> Rule | None:
        """The one that an answer turns on."""
        return None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and (self.game, self.id) == (other.game, other.id)

    def __hash__(self) -> int:
        return hash((self.game, self.id))

    def __repr__(self) -> str:
        return f"<puzzle {self.game}/{self.id}, level {self.level}: {self.goal}>"

    def _repr_svg_(self) -> str:
        return self.position._repr_svg_()


def _several(what: str, value: object) -> list[Any]:
    return [value] if isinstance(value, str | Move) else checks.items(what, value)


class MinedPuzzle(Puzzle):
    """Its `kind` words it and proves it. There are hundreds, so each is built when it is used."""

    def __init__(self, game: str, kinds: Mapping[str, Kind[Any]], row: Sequence[Any]) -> None:
        self.id, name, self.level, solutions, self._keywords, *retired = row
        self.game, self.kind = game, (kind := kinds[name])
        self.title, self.rules, self.is_aided = kind.title, kind.rules, kind.is_aided
        self.solutions, self.is_retired = tuple(map(tuple, solutions)), bool(retired)

    @cached_property
    def position(self) -> State:  # type: ignore[override]
        return GAMES[self.game].position(**self._keywords)

    @cached_property
    def goal(self) -> str:  # type: ignore[override]
        return with_names(self.kind.goal(self.position.view(self.seat)), self.names)

    @cached_property
    def setting(self) -> str:  # type: ignore[override]
        return with_names(self.kind.setting(self.position.view(self.seat)), self.names)

    @cached_property
    def reason(self) -> str:  # type: ignore[override]
        return with_names(self.outcome(self.solutions[0]), self.names)

    @cached_property
    def hints(self) -> tuple[str, ...]:  # type: ignore[override]
        return self.kind.method, self.kind.pointer(self.tried(self.solutions[0]))

    @cached_property
    def proof(self) -> Proof:
        return Proof(self.kind, self.position)

    def tried(self, moves: Sequence[Move | str]) -> Try[Any]:
        line, state = tuple(map(self.position.parse, moves)), self.position
        for move in line:
            state = state.apply(move)
        return Try(self.position.view(self.seat), line, state.view(self.seat))

    def goes_on(self, line: tuple[str, ...], state: State) -> bool:
        return self.kind.goes_on(state, self.seat)

    def outcome(self, line: tuple[str, ...]) -> str:
        said = self.kind.outcome(self.tried(line))
        return said if line in self.solutions else f"{said} {self.kind.short}".strip()

    def marks(self, line: tuple[str, ...]) -> Sequence[str]:
        return self.kind.marks(self.tried(line))

    def rule(self, line: tuple[str, ...]) -> Rule:
        return self.kind.rule(self.tried(line))


def mined(game: str, package: str | None, kinds: Iterable[Kind[Any]]) -> tuple[MinedPuzzle, ...]:
    """The puzzles in the package's `puzzles.json`, which `tools/puzzles.py` writes."""
    by_name, stored = {kind.name: kind for kind in kinds}, files(str(package)) / "puzzles.json"
    return tuple(MinedPuzzle(game, by_name, row) for row in json.loads(stored.read_bytes()))
