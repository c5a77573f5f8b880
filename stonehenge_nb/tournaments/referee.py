"""Plays one game between bots, and holds each to the rules."""

import math
import random
import time
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar, cast

from stonehenge_nb.bots import BuiltInBot
from stonehenge_nb.bots.faults import own_line, raised
from stonehenge_nb.engine.errors import BrokenRules, IllegalMove, UnreadableMove, quoted
from stonehenge_nb.engine.match import Match
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.seats import Bot
from stonehenge_nb.engine.state import State, View
from stonehenge_nb.tournaments.entrants import BotFile, NoBot
from stonehenge_nb.tournaments.schedule import Fixture
from stonehenge_nb.tournaments.timing import Overrun, Timer

Copiers = Mapping[str, Callable[[], Bot]]
_Answer = TypeVar("_Answer")
_cpu_seconds = getattr(time, "thread_time", time.process_time)  # Pyodide has no threads


@dataclass(frozen=True, repr=False)
class Fault:
    """A bot raised an error or moved illegally when it was shown `view`."""

    bot: str
    game: int
    move_number: int  # how many moves of the match's history came before
    problem: str
    traceback: str = ""
    is_out: bool = False  # it would not load, overran or ended Python, so it loses every game
    view: View = field(default=cast(View, None))  # which `Referee.with_view` fills in

    def __repr__(self) -> str:
        if self.is_out:
            return f"{self.bot} loses every game. It {self.problem}"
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
    moves: tuple[str, ...] = field(repr=False)  # the bots' own; the deal gives the rest
    choices: tuple[int, ...] = field(repr=False)  # steps with more than one legal move
    seconds: tuple[float, ...] = field(repr=False, compare=False)  # CPU time spent on those


class _Foul(Exception):
    """Its arguments are a fault's last fields, from `problem` on."""


@dataclass(frozen=True)
class Referee:
    start: State
    max_moves: int
    move_seconds: float
    load_seconds: float

    def forfeit(self, fixture: Fixture, out: Mapping[str, Fault]) -> GameResult:
        """A game that is not played, because a bot at its table is out."""
        name = next(name for name in fixture.bots if name in out)
        fault = replace(out[name], game=fixture.number, move_number=0)
        winners = frozenset(seat for seat, name in enumerate(fixture.bots) if name not in out)
        nothing = (0,) * self.start.players
        return GameResult(*fixture, self.start.scores, winners, False, fault, (), nothing, nothing)

    def with_view(self, game: GameResult) -> GameResult:
        """Added last: the game's classes, sent from a worker, would overwrite a notebook's own."""
        if game.fault is None:
            return game
        state, bot = self.start, game.fault.bot
        if game.moves or game.fault.move_number:
            match = Match(state, seed=game.deal)
            *_, state = match.state, *map(match.play, game.moves)
        seat = state.to_move
        if not isinstance(seat, int) or game.bots[seat] != bot:
            seat = game.bots.index(bot)
        return replace(game, fault=replace(game.fault, view=state.view(seat)))

    def play(self, fixture: Fixture, copiers: Copiers, timer: Timer) -> GameResult:
        match = Match(self.start, seed=fixture.deal)
        moves: list[str] = []
        choices, seconds = [0] * self.start.players, [0.0] * self.start.players
        fault, bots = None, {}
        try:
            # With fresh copies, what a bot remembers cannot depend on how games were shared out.
            for name in dict.fromkeys(fixture.bots):
                bots[name] = self._load(name, copiers[name], timer)
            # Beginners reach for random.choice rather than rng.choice. Their games repeat too.
            random.seed(f"{fixture.deal}:module")
            while isinstance(seat := match.state.to_move, int) and len(moves) < self.max_moves:
                name, view, rng = fixture.bots[seat], match.state.view(seat), match.bot_rng()
                bot, began = bots[name], _cpu_seconds()
                if isinstance(bot, BuiltInBot) and not _is_file(copiers[name]):
                    # It has a budget, and its errors are the game's.
                    answer: object = timer.call("", math.inf, bot, view, rng)
                else:
                    answer = _ask(timer, name, self.move_seconds, bot, view, rng)
                if len(view.moves) > 1:
                    choices[seat] += 1
                    seconds[seat] += _cpu_seconds() - began
                moves.append(_make(match, answer))
        except _Foul as foul:
            fault = Fault(name, fixture.number, match.move_number, *foul.args)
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

    def _load(self, name: str, copier: Callable[[], Bot], timer: Timer) -> Bot:
        if not _is_file(copier):
            return copier()
        try:
            return _ask(timer, name, self.load_seconds, copier)
        except _Foul as foul:
            raise _Foul(f"will not load: it {foul.args[0]}", foul.args[1], True) from None


def _is_file(copier: object) -> bool:
    return isinstance(getattr(copier, "__self__", None), BotFile)


def _ask(
    timer: Timer, name: str, seconds: float, code: Callable[..., _Answer], *given: object
) -> _Answer:
    try:
        return timer.call(name, seconds, code, *given)
    except BaseException as error:
        if isinstance(error, KeyboardInterrupt) and not timer.journal:  # a worker gets no Ctrl+C
            raise
        told = traceback.TracebackException.from_exception(error)
        del told.stack[:2]  # this function, and the timer's
        files = [frame.filename for frame in told.stack]
        if isinstance(error, BrokenRules) and files[0] not in files[-2:]:
            raise  # it was looking ahead, and the slip is in the game
        if isinstance(error, Overrun):
            problem = f"took more than {seconds:g} s{own_line(told.stack)}"
        else:
            problem = str(error) if isinstance(error, NoBot) else raised(error)
        raise _Foul(problem, "".join(told.format()), isinstance(error, Overrun)) from None


def _make(match: Match, answer: object) -> str:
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
    return str(move)
