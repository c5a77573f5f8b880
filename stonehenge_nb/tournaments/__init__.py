"""Many games between bots, on all cores, with intervals and replays."""

import math
import os
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from numbers import Real
from typing import Any

from stonehenge_nb.engine import checks
from stonehenge_nb.engine.edge import public
from stonehenge_nb.engine.errors import InvalidSetup, quoted
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.seats import Bot
from stonehenge_nb.progress import progress_bar
from stonehenge_nb.tournaments.entrants import read_entrants
from stonehenge_nb.tournaments.referee import Fault, GameResult, Referee
from stonehenge_nb.tournaments.results import Results
from stonehenge_nb.tournaments.running import run
from stonehenge_nb.tournaments.schedule import MOST_GAMES, schedule
from stonehenge_nb.tournaments.statistics import Standing

__all__ = ["Fault", "GameResult", "Results", "Standing", "tournament"]

Entry = str | os.PathLike[str] | Bot
GAMES_BY_DEFAULT = 200
MAX_MOVES, LARGEST_CAP = 5_000, 1_000_000
MOVE_SECONDS = 10
IMPORT_SECONDS = 10  # what a file may take to load, beyond the time for a move
MOST_WORKERS = 512


@public
def tournament(
    game: str,
    bots: Sequence[Entry] | Mapping[str, Entry],
    games: int = GAMES_BY_DEFAULT,
    *,
    against: Entry | None = None,
    move_seconds: float | None = MOVE_SECONDS,
    players: int | None = None,
    seed: int = 0,
    max_moves: int = MAX_MOVES,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: bool | None = None,
    **options: Any,
) -> Results:
    """Play `bots` against each other, with every bot in every seat on each deal.

    bots: functions `(view, rng) → move` levels and .py files, in a list or as {name: bot}. With
        fewer bots than seats the last one fills the table; with more, every group of them meets.
    games: how many to play in all, rounded up so that the last deal is played from every seat.
        Three bots or more play at least ten deals.
    against: a baseline. Each bot plays `games` against it alone, on the same deals.
    move_seconds: a bot that thinks for longer than this loses every game. None sets no limit.
    seed: the same seed gives the same results, however the work is shared out.
    max_moves: a game is stopped, with no winner, when the bots have made this many moves.
    workers: how many processes to use. By default one a core; 1 plays in this process,
        as a browser always does.
    executor: any `concurrent.futures` executor to use instead. It is left open.
    progress: whether to show a progress bar. By default, in a notebook or a terminal.
    options: the game's own, such as `goal=8`.

    An interrupt ends the tournament and returns the games played so far.
    """
    start = GAMES[game].start(players, **options)
    entrants, listed = read_entrants(game, bots, against)
    baseline = None if against is None else listed[-1]
    fixtures = schedule(
        listed,
        start,
        games=checks.whole("games", games, 1, MOST_GAMES),
        seed=checks.whole("seed", seed, 0, 2**64),
        against=baseline,
    )
    seconds = math.inf if move_seconds is None else move_seconds
    checks.require(
        isinstance(seconds, Real) and seconds > 0,
        f"move_seconds must be a number above 0, not {quoted(seconds)}.",
    )
    max_moves = checks.whole("max_moves", max_moves, 1, LARGEST_CAP)
    referee = Referee(start, max_moves, seconds, seconds + IMPORT_SECONDS)
    if workers is not None:
        checks.require(executor is None, "Give workers or an executor, not both.")
        workers = checks.whole("workers", workers, 1, MOST_WORKERS)
    if executor is not None and not isinstance(executor, Executor):
        raise InvalidSetup(
            f"executor must be a concurrent.futures executor, not {quoted(executor)}. "
            "For a Dask client, pass client.get_executor()."
        )
    with progress_bar(len(fixtures), progress) as show:
        played, stopped = run(referee, entrants, fixtures, workers, executor, show)
    return Results(referee, entrants, played, stopped, baseline)
