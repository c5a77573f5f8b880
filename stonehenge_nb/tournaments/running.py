"""Shares the games out among processes, or hands them to the caller's executor."""

import os
import random
import signal
import sys
import tempfile
from collections import deque
from collections.abc import Callable, Generator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from contextlib import ExitStack, closing
from dataclasses import replace
from math import ceil
from pathlib import Path
from typing import Any

from stonehenge_nb.engine.errors import InvalidSetup
from stonehenge_nb.engine.game import Game
from stonehenge_nb.engine.registry import GAMES, register
from stonehenge_nb.engine.seats import Bot
from stonehenge_nb.tournaments.entrants import BotFile
from stonehenge_nb.tournaments.packing import Packed, pack
from stonehenge_nb.tournaments.referee import Copiers, Fault, GameResult, Referee
from stonehenge_nb.tournaments.schedule import Fixture
from stonehenge_nb.tournaments.timing import Journal, Timer

BATCHES = 200  # enough to keep many workers and the progress bar moving, few enough to cost little
BATCHES_EACH = 16  # for workers that we can count
INTERRUPTED = "it was interrupted"
WORKER_DIED = "a worker process died, so it may have run out of memory"

Out = dict[str, Fault]  # the bots that lose every game, and why
Games = Generator[GameResult, None, None]
_journal: Journal | None = None  # in one of our own workers


def run(
    referee: Referee,
    bots: Mapping[str, Bot],
    fixtures: list[Fixture],
    workers: int | None,
    executor: Executor | None,
    show: Callable[[int], object],
) -> tuple[list[GameResult], str | None]:
    """The games played, in order, and the reason if that is not all of them."""
    if sys.platform == "emscripten" and executor is None:
        workers = 1  # a browser cannot start a process
    copiers = {name: _copier(name, bot, must_travel=workers != 1) for name, bot in bots.items()}
    out: Out = {}
    if executor is not None:
        games = _share([executor] * (os.cpu_count() or 1), referee, copiers, fixtures, out)
    elif workers == 1:
        games = _play(referee, copiers, fixtures, out)
    else:
        games = _on_own_processes(workers, referee, copiers, fixtures, out)

    played: dict[int, GameResult] = {}
    stopped, furthest = None, 0
    try:
        with closing(games):
            for game in games:
                played[game.number] = game
                show(furthest := max(furthest, game.number + 1))
        show(len(fixtures))
    except KeyboardInterrupt:
        stopped = INTERRUPTED
    except BrokenExecutor:
        stopped = WORKER_DIED
    # Even games that it finished, or the others' results would depend on when it was found out.
    shown = {fault.game for fault in out.values()} & played.keys()
    for fixture in fixtures[:furthest] if stopped else fixtures:
        if not out.keys().isdisjoint(fixture.bots):
            forfeit = referee.forfeit(fixture, out)
            if fixture.number in shown:  # this one keeps its moves, to replay
                forfeit = replace(played[fixture.number], winners=forfeit.winners)
            played[fixture.number] = forfeit
    return [referee.with_view(played[number]) for number in sorted(played)], stopped


def _copier(name: str, bot: Bot, must_travel: bool) -> Callable[[], Bot]:
    if isinstance(bot, BotFile):
        return bot.copy
    try:
        return pack(name, bot)
    except InvalidSetup:
        if must_travel:
            raise
        return lambda: bot


def _play(referee: Referee, copiers: Copiers, fixtures: Sequence[Fixture], out: Out) -> Games:
    with Timer(referee.load_seconds, _journal) as timer, ExitStack() as at_the_end:
        at_the_end.callback(random.setstate, random.getstate())  # each game seeds it
        for fixture in fixtures:
            if _is_due(fixture, out):
                game = referee.play(fixture, copiers, timer)
                _note(game.fault, out)
                yield game


def _is_due(fixture: Fixture, out: Out) -> bool:
    return all(fixture.number < out[name].game for name in fixture.bots if name in out)


def _note(fault: Fault | None, out: Out) -> None:
    """Keeps a bot's first in the schedule, whichever worker reports first."""
    if fault and fault.is_out and fault.game <= out.get(fault.bot, fault).game:
        out[fault.bot] = fault


def _play_abroad(
    game: Packed[Game], referee: Packed[Referee], copiers: Copiers, fixtures: list[Fixture]
) -> list[GameResult]:
    """A game from a notebook is known only there, so it goes with the work."""
    register(game())
    return list(_play(referee(), copiers, fixtures, {}))


class _Worker:
    """One process, so that when it dies its journal names the bot, and no other work is lost."""

    def __init__(self, journal: Path) -> None:
        self.journal = journal
        self.restart()

    def restart(self) -> None:
        # loky starts clean interpreters alike on every system, without running the caller's script
        # again. They are not kept, or a module edited between tournaments would go stale in them.
        import loky

        self.journal.with_suffix(".stack").unlink(missing_ok=True)
        self.pool = loky.ProcessPoolExecutor(1, initializer=_start_worker, initargs=[self.journal])

    def submit(self, *work: Any) -> Any:
        return self.pool.submit(*work)


def _start_worker(journal: Path) -> None:
    global _journal
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # a terminal sends Ctrl+C to every process
    _journal = Journal(journal)


def _share(
    idle: list[Any], referee: Referee, copiers: Copiers, fixtures: list[Fixture], out: Out
) -> Games:
    """A batch at a time for each idle worker, so that a bot that is out is given no more games."""
    rules = GAMES[referee.start.game]
    packed = pack(rules.title, rules), pack(rules.title, referee)
    batches = BATCHES_EACH * len(idle) if isinstance(idle[0], _Worker) else BATCHES
    size = ceil(len(fixtures) / batches)
    waiting = deque(fixtures[first : first + size] for first in range(0, len(fixtures), size))
    running: dict[Future[list[GameResult]], tuple[Any, list[Fixture]]] = {}
    try:
        while waiting or running:
            while waiting and idle:
                batch = [each for each in waiting.popleft() if _is_due(each, out)]
                if batch:
                    needed = {name: copiers[name] for each in batch for name in each.bots}
                    worker = idle.pop()
                    running[worker.submit(_play_abroad, *packed, needed, batch)] = worker, batch
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                worker, batch = running.pop(future)
                # We cannot ask an executor how many workers it has, so it is given ever more.
                idle += [worker] * (1 if isinstance(worker, _Worker) else 2)
                if isinstance(worker, _Worker) and isinstance(future.exception(), BrokenExecutor):
                    name, problem = Journal.read(worker.journal)
                    if name:
                        first = next(each.number for each in batch if name in each.bots)
                        _note(Fault(name, first, 0, problem, is_out=True), out)
                        worker.restart()
                        waiting.appendleft(batch)
                        continue
                for each in future.result():
                    _note(each.fault, out)
                    yield each
    finally:
        for future, (worker, _) in running.items():
            if not isinstance(worker, _Worker):
                future.cancel()


def _on_own_processes(
    workers: int | None, referee: Referee, copiers: Copiers, fixtures: list[Fixture], out: Out
) -> Games:
    import loky

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        number = min(workers or loky.cpu_count(), len(fixtures))
        crew = [_Worker(Path(folder, str(each))) for each in range(number)]
        is_finished = False
        try:
            yield from _share([*crew], referee, copiers, fixtures, out)
            is_finished = True
        finally:
            for worker in crew:
                worker.pool.shutdown(kill_workers=not is_finished)  # a bot may be stuck in a loop
