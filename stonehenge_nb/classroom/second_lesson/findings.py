"""What the second lesson finds, for any set-up. Slow work is done once, and in slices."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, partial
from typing import Any, NamedTuple, cast

from stonehenge_nb import probability
from stonehenge_nb.bots.brain import Thinking, finish, remembered
from stonehenge_nb.classroom.questions import Slip
from stonehenge_nb.classroom.setups import PLAYERS, Setup
from stonehenge_nb.drawing.charts import Figure
from stonehenge_nb.engine.registry import start
from stonehenge_nb.games.stones.board import CELLS, SAFE
from stonehenge_nb.games.stones.state import StonesState
from stonehenge_nb.homework import Exercise
from stonehenge_nb.probability import Estimate, Results, Simulation, Track, estimate_share
from stonehenge_nb.probability.solo import listing_turns

FIRST_GAMES, STRATEGY_GAMES = 100_000, 10_000
FARTHEST = 30


class Answer(NamedTuple):
    right: int  # of the prediction's choices
    why: str
    also_right: tuple[int, ...] = ()


@dataclass(frozen=True, repr=False, kw_only=True)
class Part(Exercise):
    """An exercise of the lesson. Its calls, answer and chart follow the track and the die."""

    minutes: int
    slip: Slip
    calls_for: Callable[[Findings], Iterable[str]]
    answer: Callable[[Findings], Answer]
    chart: Callable[[Findings], Figure]


class _Trial(NamedTuple):
    games: int
    seed: int
    strategies: tuple[str, ...]  # by seat
    starts: tuple[int, ...] | None = None


def _play(setup: Setup, trial: _Trial) -> Thinking[Results]:
    games, seed, seats, starts = trial
    run = Simulation(games, len(seats), seed=seed, strategies=seats, starts=starts, **setup.options)
    return run.playing()


def _duel(*pair: str) -> tuple[_Trial, _Trial]:
    return _Trial(STRATEGY_GAMES, 3, pair), _Trial(STRATEGY_GAMES, 4, pair[::-1])


_ALONE = _Trial(STRATEGY_GAMES, 1, ("random",))
# On a teacher's own track, one corner may be better than the other.
_FROM_ONE_CORNER = _Trial(FIRST_GAMES, 2, ("random",) * PLAYERS, (0,) * PLAYERS)
LOCKING = ("lock_rows", "scatter")
CONTESTS = {
    "Lock rows against scatter": LOCKING,
    "Lock rows against random": ("lock_rows", "random"),
    "Scatter against random": ("scatter", "random"),
}


class Findings:
    def __init__(self, setup: Setup) -> None:
        self.setup, self.track = setup, Track(**setup.ring)
        self._playing = remembered(partial(_play, setup), most=16)
        self._listing = remembered(partial(listing_turns, **setup.ring), most=1)

    def preparing(self, *, for_charts: bool = False) -> Thinking[None]:
        """Do the slow work in slices. After it each answer is quick, and each chart if asked."""
        yield from self._listing(self.setup.goal)
        pairs = CONTESTS.values() if for_charts else [LOCKING]
        for trial in (_ALONE, _FROM_ONE_CORNER, *(each for p in pairs for each in _duel(*p))):
            yield from self._playing(trial)

    @cached_property
    def gains(self) -> dict[int, Fraction]:
        return {space: self.track.expected_gain(space) for space in range(len(self.track))}

    @cached_property
    def risks(self) -> dict[int, Fraction]:
        """By the opponent's space, for a player with one loose stone who is not on SAFE."""
        opening = cast(StonesState, start("stones", PLAYERS, **self.setup.options))
        exposed = next(at for at, word in enumerate(self.track.words) if word != SAFE)
        opening = replace(opening, areas=(CELLS[:1], ()), goal=len(CELLS))
        return {
            space: probability.risk_of_hit(replace(opening, pawns=(exposed, space)), 0)
            for space in self.track.long_run()
        }

    @cached_property
    def landings(self) -> dict[int, Fraction]:
        return {ahead: self.track.ever_landing(ahead) for ahead in range(1, FARTHEST + 1)}

    @cached_property
    def lengths(self) -> Any:
        return finish(self._listing(self.setup.goal))

    @cached_property
    def mean_length(self) -> float:
        return float(sum(turns * each for turns, each in enumerate(self.lengths)))

    @cached_property
    def alone(self) -> Results:
        return finish(self._playing(_ALONE))

    @cached_property
    def two_players(self) -> Results:
        return finish(self._playing(_FROM_ONE_CORNER))

    def duel(self, strategy: str, rival: str) -> tuple[Results, Results]:
        """The games with that strategy first, and those with it second."""
        first, second = (finish(self._playing(trial)) for trial in _duel(strategy, rival))
        return first, second

    def share_won(self, strategy: str, rival: str) -> Estimate:
        first, second = self.duel(strategy, rival)
        wins = (first.winners == 0).sum() + (second.winners == 1).sum()
        return estimate_share(int(wins), len(first) + len(second))
