"""Worked examples: a position played one stage at a time, with controls to change it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from stonehenge_nb.drawing.shapes import Art
from stonehenge_nb.engine.errors import IllegalMove
from stonehenge_nb.engine.events import Event, event
from stonehenge_nb.engine.match import outcome
from stonehenge_nb.engine.moves import Move, tidy
from stonehenge_nb.engine.parts import loaded
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.rulebook import Rule
from stonehenge_nb.engine.state import CHANCE, State, View


class Control(NamedTuple):
    """Something that a visitor can change without code: a drop-down list."""

    name: str
    label: str
    default: Any
    choices: Sequence[Any]
    group: str = ""


@dataclass(frozen=True)
class Case:
    title: str
    text: str
    controls: tuple[Control, ...]
    # The controls' values by name → the position and the moves to play from it.
    script: Callable[[Mapping[str, Any]], tuple[State, Sequence[str]]]
    seat: int = 0
    names: tuple[str, ...] = ()


class Term(NamedTuple):
    words: str
    pieces: Sequence[Art] = ()


class Remark(NamedTuple):
    heading: str
    text: str
    marks: tuple[str, ...] = ()
    shows_before: bool = False  # the board as it was before the move
    sum: Sequence[Term] = ()  # what is added up, and then the total

    def written_sum(self) -> list[Term]:
        """With the signs between its terms."""
        signs = [*"+" * (len(self.sum) - 2), "=", "."]
        return [each for term, sign in zip(self.sum, signs) for each in (term, Term(sign))][:-1]

    @property
    def words(self) -> str:
        written = " ".join(term.words for term in self.written_sum())
        return f"{written}. {self.text}" if written else self.text


@dataclass(frozen=True)
class Examples:
    cases: tuple[Case, ...] = ()
    # (state before, move, state after) → its stages. Without this, each move's log entry is one.
    explain: Callable[[Any, Any, Any], Sequence[Remark]] | None = None
    # Whether to play on by itself, with the first legal move, once the given moves run out.
    carries_on: Callable[[Any], bool] = lambda state: False


def examples_of(game: str) -> Examples:
    return loaded(GAMES[game].examples or Examples())


@dataclass(frozen=True)
class Stage:
    remark: Remark
    state: State
    view: View
    events: tuple[Event, ...]
    is_slip: bool = False  # the move was illegal
    broken: Rule | None = None


def stages(examples: Examples, state: State, moves: Sequence[Move | str], seat: int) -> list[Stage]:
    """The start, then each move's stages. An illegal move is the last stage, with its reason."""

    def add(remark: Remark, shown: State, error: IllegalMove | None = None) -> None:
        seen = told if shown is state else told[:-1]
        view = shown.view(seat).offering()
        found.append(Stage(remark, shown, view, seen, bool(error), error.rule if error else None))

    found: list[Stage] = []
    told: tuple[Event, ...] = ()
    add(Remark("The position", "This is where the example begins."), state)
    waiting = list(moves)
    while waiting or (not state.is_over and examples.carries_on(state)):
        before = state
        try:
            move = _next_move(before, waiting, len(told))
            state = before.apply(move)
        except IllegalMove as error:
            add(Remark(f"“{move}” is illegal", str(error)), before, error)
            break
        told += (event(before, move, state, seat),)
        logged = [Remark(f"“{move}”", told[-1].text)] if told[-1].text else []
        for remark in examples.explain(before, move, state) if examples.explain else logged:
            add(remark, before if remark.shows_before else state)
    if told and state.is_over and not found[-1].is_slip:
        add(Remark("The end", GAMES[state.game].verdict(state.view(seat))), state)
    return found


def _next_move(state: State, waiting: list[Move | str], number: int) -> Move:
    if waiting:
        text = tidy(str(waiting.pop(0)))
        aliases = state.asking().aliases if isinstance(state.to_move, int) else {}
        return aliases.get(text) or state.parse(text)
    return (
        outcome(state.chances(), 1, number) if state.to_move is CHANCE else state.legal_moves()[0]
    )
