"""Shares the games out among processes, or hands them to the caller's executor."""

import sys
from collections.abc import Callable, Generator, Mapping
from concurrent.futures import BrokenExecutor, Executor, as_completed
from contextlib import closing
from functools import cache
from math import ceil

from stonehenge_nb.engine.errors import InvalidSetup
from stonehenge_nb.engine.game import Game
from stonehenge_nb.engine.registry import GAMES, register
from stonehenge_nb.engine.seats import Bot
from stonehenge_nb.tournaments.packing import Packed, pack
from stonehenge_nb.tournaments.referee import GameResult, Referee, in_text
from stonehenge_nb.tournaments.schedule import Fixture

BATCHES = 200  # enough to keep many workers and the progress bar moving, few enough to cost little
INTERRUPTED = "it was interrupted"
WORKER_DIED = "a worker process died, so a bot may have crashed Python or run out of memory"

Copiers = Mapping[str, Callable[[], Bot]]
Batches = Generator[list[GameResult], None, None]


def run(
    referee: Referee,
    bots: Mapping[str, Bot],
    fixtures: list[Fixture],
    workers: int | None,
    executor: Executor | None,
    advance: Callable[[int], None],
) -> tuple[list[GameResult], str | None]:
    """The games played, in order, and the reason if that is not all of them."""
    if sys.platform == "emscripten" and executor is None:
        workers = 1  # a browser cannot start a process
    copiers = {name: _copier(name, bot, must_travel=workers != 1) for name, bot in bots.items()}
    if executor is not None:
        batches = _on_executor(executor, referee, copiers, fixtures)
    elif workers == 1:
        batches = (_play_batch(referee, copiers, [fixture]) for fixture in fixtures)
    else:
        batches = _on_own_processes(workers, referee, copiers, fixtures)

    played: list[GameResult] = []
    stopped = None
    try:
        with closing(batches):
            for batch in batches:
                played += batch
                advance(len(batch))
    except KeyboardInterrupt:
        stopped = INTERRUPTED
    except BrokenExecutor:
        stopped = WORKER_DIED
    return sorted(played, key=lambda game: game.number), stopped


def _copier(name: str, bot: Bot, must_travel: bool) -> Callable[[], Bot]:
    try:
        return pack(name, bot)
    except InvalidSetup:
        if must_travel:
            raise
        return lambda: bot


def _play_batch(referee: Referee, copiers: Copiers, fixtures: list[Fixture]) -> list[GameResult]:
    # Each game gets fresh copies, so what a bot remembers cannot depend on how games were shared.
    return [
        referee.play(fixture, {name: copiers[name]() for name in set(fixture.bots)})
        for fixture in fixtures
    ]


def _play_abroad(
    game: Packed[Game] | None, referee: Packed[Referee], copiers: Copiers, fixtures: list[Fixture]
) -> list[GameResult]:
    """A game from a notebook is known only there, so it goes with the work."""
    if game:
        register(game())
    return [*map(in_text, _play_batch(referee(), copiers, fixtures))]


def _on_executor(
    executor: Executor, referee: Referee, copiers: Copiers, fixtures: list[Fixture]
) -> Batches:
    size = ceil(len(fixtures) / BATCHES)
    name = referee.start.game
    game = pack(GAMES[name].title, GAMES[name])
    packed_referee = pack(GAMES[name].title, referee)
    parse = cache(referee.start.parse)
    futures = []
    try:
        for first in range(0, len(fixtures), size):
            batch = fixtures[first : first + size]
            futures.append(executor.submit(_play_abroad, game, packed_referee, copiers, batch))
        for future in as_completed(futures):
            yield [referee.from_text(result, parse) for result in future.result()]
    finally:
        for future in futures:
            future.cancel()


def _on_own_processes(
    workers: int | None, referee: Referee, copiers: Copiers, fixtures: list[Fixture]
) -> Batches:
    # loky starts clean interpreters alike on every system, without running the caller's script
    # again. They are not kept, or a module edited between tournaments would go stale in them.
    import loky

    pool = loky.ProcessPoolExecutor(min(workers or loky.cpu_count(), len(fixtures)))
    finished = False
    try:
        yield from _on_executor(pool, referee, copiers, fixtures)
        finished = True
    finally:
        pool.shutdown(kill_workers=not finished)  # a bot may be stuck in a loop
