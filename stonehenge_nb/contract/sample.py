"""The random games that the contract is tested on, and how a failure is told."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, cycle
from random import Random
from typing import Any, NamedTuple

from stonehenge_nb.bots.search import draw
from stonehenge_nb.engine.errors import BrokenRules, StonehengeError, quoted
from stonehenge_nb.engine.game import Game
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.state import CHANCE, State, View

_STEPS_A_GAME = 600
_FEWEST_STEPS = 1000
_MOST_GAMES = 200
_LONGEST_GAME = 10_000
_TAKEN = {*dir(State), *dir(View), *View._field_names()} - {*State._field_names(), "scores"}
_PLAYABLE = "A game can be played from its start to an end."


class Unmet(Exception):
    """What is wrong, and how to mend it."""


class BrokenPromise(StonehengeError):
    state: State | None = None


def expect(condition: object, problem: str) -> None:
    if not condition:
        raise Unmet(problem)


@contextmanager
def holding(
    game: Game, promise: str | None, state: State | None = None, move: Move | None = None
) -> Iterator[None]:
    """Tells whatever goes wrong inside as a broken promise. An author's own error is its cause."""
    try:
        yield
    except BrokenPromise:
        raise
    except Exception as error:
        is_ours = isinstance(error, Unmet | BrokenRules)
        lines = [f"{game.title} breaks a promise. {promise or ''}"]
        lines.append(str(error) if is_ours else f"{type(error).__name__}: {error}")
        if state is not None and "Position: " not in lines[-1]:
            lines.append(f"Position: {state._fields_in_words()}")
        if move is not None:
            lines.append(f"Move: {move}")
        broken = BrokenPromise("\n".join(lines))
        broken.state = state
        raise broken from (None if is_ours else error)


class Step(NamedTuple):
    before: State
    move: Move
    after: State


def any_move(state: State, rng: Random) -> Move:
    """A random move, choosing its kind first so that rare kinds get played."""
    if state.to_move is CHANCE:
        return draw(state, rng)
    kinds: dict[type, list[Move]] = {}
    for move in state.legal_moves():
        kinds.setdefault(type(move), []).append(move)
    return rng.choice(rng.choice(list(kinds.values())))


def setups(game: Game) -> Iterator[tuple[int, dict[str, Any]]]:
    """Every player count with the default options, and every option's examples."""
    yield from ((players, {}) for players in game.players)
    for option in game.options:
        yield from ((game.usual_players, {option.name: value}) for value in option.examples)


class Sample:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.steps: list[Step] = []
        with holding(game, _PLAYABLE):
            starts = [game.start(players, **options) for players, options in setups(game)]
            for seed, start in zip(range(_MOST_GAMES), cycle(starts)):
                if seed < len(starts) or len(self.steps) < _FEWEST_STEPS:
                    self.steps += self._walk(start, seed, _STEPS_A_GAME)
            self._seek_an_end()
            self._seek_every_kind()
        # Every move that was legal anywhere: a stock of plausible wrong moves.
        self.moves = list(dict.fromkeys(m for s in self.steps for m in s.before.legal_moves()))

    def _walk(self, state: State, seed: int, limit: int) -> list[Step]:
        steps: list[Step] = []
        rng = Random(seed)
        while not state.is_over and len(steps) < limit:
            with holding(self.game, _PLAYABLE, state):
                _expect_moves(state)
                move = any_move(state, rng)
            with holding(self.game, _PLAYABLE, state, move):
                steps.append(Step(state, move, state := successor(state, move)))
        return steps

    def _seek_an_end(self) -> None:
        for seed in count():
            if any(step.after.is_over for step in self.steps):
                return
            expect(
                seed < 3,
                f"No random game ended within {_LONGEST_GAME:,} steps. "
                "End one by returning state.won_by(seat).",
            )
            self.steps += self._walk(self.game.start(), seed, _LONGEST_GAME)[-20:]

    def _seek_every_kind(self) -> None:
        start = self.game.start()
        missing = set(start.move_types) - {type(step.move) for step in self.steps}
        for seed in range(_MOST_GAMES, _MOST_GAMES + 60):
            more = self._walk(start, seed, _STEPS_A_GAME) if missing else []
            if found := missing & {type(step.move) for step in more}:
                self.steps += more
                missing -= found
        names = ", ".join(sorted(kind.__name__ for kind in missing))
        expect(not missing, f"{names} is in move_types, but no random game ever offered it.")


def successor(state: State, move: Move) -> State:
    after: object = state.apply(move)
    name = state._plays[type(move)].__name__
    expect(isinstance(after, State), f"{name} must return a state, not {type(after).__name__}.")
    assert isinstance(after, State)
    return after


def _expect_moves(state: State) -> None:
    mover, kind = state.to_move, type(state).__name__
    clashes = ", ".join(sorted(_TAKEN.intersection(state._field_names())))
    expect(not clashes, f"States and views already use the name {clashes}. Rename that field.")
    expect(
        mover is CHANCE or (type(mover) is int and 0 <= mover < state.players),
        f"to_move is {quoted(mover)}. It must be a seat from 0, sh.CHANCE, or None at the end.",
    )
    source = "odds()" if mover is CHANCE else "choices()"
    for move in state._open_moves():
        if type(move) not in state.move_types:
            raise Unmet(f"{source} gave {quoted(move)}, which is no move of {kind}.move_types.")
    expect(
        all(type(weight) is int and weight > 0 for weight in state.chances().values()),
        "odds() must give each outcome a whole-number weight above 0, such as 1 for each face.",
    )
