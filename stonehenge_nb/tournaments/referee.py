"""Plays one game between bots, and holds each to the rules."""

import random
import time
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, cast

from stonehenge_nb.bots.faults import raised
from stonehenge_nb.engine.errors import IllegalMove, UnreadableMove, quoted
from stonehenge_nb.engine.match import Match
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.seats import Bot
from stonehenge_nb.engine.state import State, View
from stonehenge_nb.tournaments.schedule import Fixture

_cpu_seconds = getattr(time, "thread_time", time.process_time)  # Pyodide has no threads


@dataclass(frozen=True, repr=False)
class Fault:
    """A bot raised an error or moved illegally when it was shown `view`."""

    bot: str
    game: int
    move_number: int  # how many moves of the match's history came before
    view: View
    problem: str
    traceback: str = ""

    def __repr__(self) -> str:
        return f"In game {self.game}, after move {self.move_number}, {self.bot} {self.problem}"


@dataclass(frozen=True)
class GameResult:
    """One game of a tournament. Tuples run by seat."""

    number: int
    deal: int  # the match's seed
    bots: tuple[str, ...]
    scores: tuple[int, ...]
    winners: frozenset[int]
    capped: bool
    fault: Fault | None
    moves: tuple[Move, ...] = field(repr=False)  # the bots' own; the deal gives the rest
    choices: tuple[int, ...] = field(repr=False)  # steps with more than one legal move
    seconds: tuple[float, ...] = field(repr=False, compare=False)  # CPU time spent on those


def in_text(result: GameResult) -> GameResult:
    """For the way back from a worker: without the game's classes, which would overwrite a
    notebook's own with copies. `Referee.from_text` undoes it.
    """
    fault = result.fault and replace(result.fault, view=cast(View, None))
    return replace(result, moves=cast(Any, tuple(map(str, result.moves))), fault=fault)


class _Foul(Exception):
    """Its arguments are a fault's problem and, if the bot raised, its traceback."""


@dataclass(frozen=True)
class Referee:
    start: State
    max_moves: int

    def play(self, fixture: Fixture, bots: Mapping[str, Bot]) -> GameResult:
        # Beginners reach for random.choice rather than rng.choice. Their games repeat too.
        outside = random.getstate()
        random.seed(f"{fixture.deal}:module")
        try:
            return self._play(fixture, bots)
        finally:
            random.setstate(outside)

    def from_text(self, result: GameResult, parse: Callable[[Any], Move]) -> GameResult:
        moves, fault = tuple(map(parse, result.moves)), result.fault
        if fault:
            match = Match(self.start, seed=result.deal)
            for move in moves:
                match.play(move)
            fault = replace(fault, view=match.state.view(cast(int, match.state.to_move)))
        return replace(result, moves=moves, fault=fault)

    def _play(self, fixture: Fixture, bots: Mapping[str, Bot]) -> GameResult:
        match = Match(self.start, seed=fixture.deal)
        moves: list[Move] = []
        choices, seconds = [0] * self.start.players, [0.0] * self.start.players
        fault = None
        while isinstance(seat := match.state.to_move, int) and len(moves) < self.max_moves:
            name, view, rng = fixture.bots[seat], match.state.view(seat), match.bot_rng()
            began = _cpu_seconds()
            try:
                answer = _ask(bots[name], view, rng)
                if len(view.moves) > 1:
                    choices[seat] += 1
                    seconds[seat] += _cpu_seconds() - began
                moves.append(_make(match, answer))
            except _Foul as foul:
                fault = Fault(name, fixture.number, match.move_number, view, *foul.args)
                break
        winners = match.state.winners
        if fault:  # or a bot that is behind would gain by crashing
            winners = frozenset(seat for seat, bot in enumerate(fixture.bots) if bot != fault.bot)
        return GameResult(
            *fixture,
            scores=match.state.scores,
            winners=winners,
            capped=not (match.state.is_over or fault),
            fault=fault,
            moves=tuple(moves),
            choices=tuple(choices),
            seconds=tuple(seconds),
        )


def _ask(bot: Bot, view: View, rng: random.Random) -> object:
    try:
        return bot(view, rng)
    except (Exception, SystemExit) as error:
        told = traceback.TracebackException.from_exception(error)
        del told.stack[0]  # this function
        raise _Foul(raised(error), "".join(told.format())) from None


def _make(match: Match, answer: object) -> Move:
    if not isinstance(answer, Move | str):
        advice = "Is a return missing?" if answer is None else "Return one of view.legal_moves()."
        raise _Foul(f"returned {quoted(answer)}, which is not a move. {advice}")
    try:
        move = answer if answer in match.state.legal_moves() else match.state.parse(answer)
        match.play(move)
    except IllegalMove as error:
        raise _Foul(f"played {quoted(str(answer))}, which is illegal. {error}") from None
    except UnreadableMove as error:
        raise _Foul(f"returned something unreadable. {error}") from None
    assert isinstance(move, Move)
    return move
