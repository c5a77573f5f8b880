"""Simulated games of Stones, by the thousand."""

from __future__ import annotations

import sys
import time
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, cast

from stonehenge_nb.bots.brain import Thinking
from stonehenge_nb.engine import checks
from stonehenge_nb.engine.edge import public
from stonehenge_nb.engine.errors import InvalidSetup
from stonehenge_nb.engine.match import read_seed
from stonehenge_nb.engine.registry import start
from stonehenge_nb.engine.seats import Bot
from stonehenge_nb.engine.words import count
from stonehenge_nb.games.stones.board import FACES
from stonehenge_nb.games.stones.state import StonesState
from stonehenge_nb.probability.estimates import Estimate, estimate_mean, estimate_share
from stonehenge_nb.probability.strategies import play, read_strategies
from stonehenge_nb.progress import progress_bar

if TYPE_CHECKING:
    from stonehenge_nb.probability.batch import Array

MOST_GAMES = 10_000_000
UNFINISHED = -1
# A small first batch shows within a second that a track is hopeless; the rest fit the CPU's cache.
_FIRST_BATCH, _BATCH = 200, 20_000
_FIRST_BY_MODEL = 20
_QUIET_SECONDS = 3


@dataclass(frozen=True, repr=False, eq=False)
class Results:
    """`turns` and `winners` are by game, `landings` by space, and `faces` by face from 1."""

    turns: Array
    winners: Array  # a seat, or UNFINISHED for a game that reached `max_turns`
    landings: Array
    faces: Array
    players: int

    def __eq__(self, other: object) -> bool:
        import numpy as np

        return isinstance(other, Results) and all(
            map(np.array_equal, vars(self).values(), vars(other).values())
        )

    def __hash__(self) -> int:
        return hash((len(self), self.players))

    def __copy__(self) -> Results:
        return deepcopy(self)

    def __len__(self) -> int:
        return len(self.turns)

    @property
    def unfinished(self) -> int:
        return int((self.winners == UNFINISHED).sum())

    @public
    def mean_turns(self, confidence: float = 0.95) -> Estimate:
        checks.require(
            not self.unfinished,
            f"{self.unfinished:,} of the games were cut short, so the mean would be too low. "
            "Simulate again with a larger max_turns.",
        )
        return estimate_mean(self.turns, confidence)

    @public
    def win_rate(self, seat: int = 0, confidence: float = 0.95) -> Estimate:
        """The seat's share of all the games."""
        seat = checks.whole("The seat", seat, 0, self.players - 1)
        return estimate_share(int((self.winners == seat).sum()), len(self), confidence)

    def records(self) -> list[dict[str, int | None]]:
        """A flat row for each game. The winner of an unfinished one is None."""
        games = enumerate(zip(self.turns.tolist(), self.winners.tolist()))
        return [
            {"game": game, "turns": turns, "winner": None if winner == UNFINISHED else winner}
            for game, (turns, winner) in games
        ]

    def __repr__(self) -> str:
        told = f"{self.unfinished:,} cut short" if self.unfinished else f"turns {self.mean_turns()}"
        return f"<{count(len(self), 'game')} for {count(self.players, 'player')}: {told}>"


@public
class Simulation:
    """`simulate`, a millisecond at a time: iterate to play, and each item is the share done."""

    def __init__(
        self,
        games: int,
        players: int = 2,
        *,
        seed: int | None = None,
        strategies: str | Bot | Sequence[str | Bot] = "random",
        max_turns: int = 10_000,
        **options: Any,
    ) -> None:
        import numpy as np

        self.games = checks.whole("The number of games", games, 1, MOST_GAMES)
        self._opening = cast(StonesState, start("stones", players, **options))
        self._strategies = read_strategies(strategies, self._opening.players)
        self._max_turns = checks.whole("max_turns", max_turns, 1, 1_000_000)
        self._rng = np.random.default_rng(None if seed is None else read_seed(seed))
        self._turns = np.full(self.games, self._max_turns, np.int32)
        self._winners = np.full(self.games, UNFINISHED, np.int8)
        self._counted = (0, np.zeros(len(self._opening.track), np.int64), np.zeros(6, np.int64))
        self.has_bots = any(map(callable, self._strategies))
        self._luck = self._rng.bit_generator.state  # as it was when the games were last counted
        self._slices = self._play_by_model() if self.has_bots else self._play()

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_slices"}

    def __setstate__(self, fields: dict[str, Any]) -> None:
        """A copy plays the batch under way again, and so comes to the same results."""
        vars(self).update(deepcopy(fields))
        self._rng.bit_generator.state = self._luck
        self._slices = self._play_by_model() if self.has_bots else self._play()

    def __iter__(self) -> Iterator[float]:
        return self._slices

    def playing(self) -> Thinking[Results]:
        """Play all the games that are left, in slices."""
        for _ in self:
            yield
        return self.results()

    def results(self) -> Results:
        """The games so far. A batch under way is left out: only its short games have ended."""
        done, landings, faces = self._counted
        players = self._opening.players
        return Results(self._turns[:done], self._winners[:done], landings, faces, players)

    def records(self) -> list[dict[str, int | None]]:
        return self.results().records()

    def _play_by_model(self) -> Iterator[float]:
        import numpy as np

        for game in range(self._counted[0], self.games):
            seed = int(self._rng.integers(2**62, dtype=np.int64))
            played = play(self._opening, self._strategies, seed, self._max_turns)
            self._turns[game] = len(played.faces)
            self._winners[game] = min(played.end.winners, default=UNFINISHED)
            if game + 1 == _FIRST_BY_MODEL and (self._winners[: game + 1] == UNFINISHED).all():
                raise self._hopeless(game + 1)
            _, landings, rolled = self._counted
            self._counted = (
                game + 1,
                landings + np.bincount(played.landings, minlength=len(landings)),
                rolled + np.bincount(played.faces, minlength=len(FACES) + 1)[1:],
            )
            self._luck = self._rng.bit_generator.state
            yield (game + 1) / self.games

    def _hopeless(self, games: int) -> InvalidSetup:
        return InvalidSetup(
            f"None of the first {games} games ended within {self._max_turns:,} turns. "
            "Try a lower goal, or a track that places more stones than it loses."
        )

    def _play(self) -> Iterator[float]:
        import numpy as np

        from stonehenge_nb.probability.batch import Batch

        rng, players, die = self._rng, self._opening.players, self._opening.die
        edges = np.cumsum([0, *die])[:-1].tolist()

        def draw(games: Array, choice: int) -> Array:
            return rng.random(len(games))

        while (done := self._counted[0]) < self.games:
            size = min(self.games - done, _BATCH if done else _FIRST_BATCH)
            batch = Batch(self._opening, [*map(str, self._strategies)], size)
            landings, rolled = (counts.copy() for counts in self._counted[1:])
            while len(batch) and batch.turns < self._max_turns:
                seat = batch.turns % players
                # The type decides the draws, and the default one differs in a browser.
                tickets = rng.integers(sum(die), size=len(batch), dtype=np.int32)
                faces = np.zeros(len(batch), np.int8)
                for edge in edges:
                    faces += tickets >= edge
                won = batch.play_turn(faces, draw)
                rolled += np.bincount(faces, minlength=len(FACES) + 1)[1:]
                landings += np.bincount(batch.pawns[seat], minlength=len(landings))
                if len(won):
                    numbers = done + batch.numbers[won]
                    self._turns[numbers], self._winners[numbers] = batch.turns, seat
                    batch.drop(won)
                yield (done + size - len(batch)) / self.games
            if not done and len(batch) == size == _FIRST_BATCH:
                raise self._hopeless(size)
            self._counted = (done + size, landings, rolled)
            self._luck = rng.bit_generator.state


@public
def simulate(
    games: int,
    players: int = 2,
    *,
    seed: int | None = None,
    strategies: str | Bot | Sequence[str | Bot] = "random",
    max_turns: int = 10_000,
    progress: bool = True,
    **options: Any,
) -> Results:
    """Play many games of Stones, with any of the game's options and one strategy for each seat.

    A strategy is a name, or a bot function `(view, rng) → move`, which is far slower.
    A long run shows its progress. Interrupt it, and it returns the games played so far.
    """
    run = Simulation(
        games, players, seed=seed, strategies=strategies, max_turns=max_turns, **options
    )
    try:
        quiet_until = time.process_time() + _QUIET_SECONDS
        if run.has_bots or any(time.process_time() > quiet_until for _ in run):
            with progress_bar(run.games, progress) as show:
                for _ in run:
                    show(run._counted[0])
    except KeyboardInterrupt:
        if not len(run.results()):
            raise
        print(f"\rStopped after {len(run.results()):,} of {run.games:,} games.", file=sys.stderr)
    return run.results()
