"""Many games between bots, on all cores, with intervals and replays."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from typing import Any

from stonehenge_nb.engine import checks
from stonehenge_nb.engine.edge import public
from stonehenge_nb.engine.errors import InvalidSetup, quoted
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.seats import Bot
from stonehenge_nb.progress import Progress
from stonehenge_nb.tournaments.entrants import read_entrants
from stonehenge_nb.tournaments.referee import Fault, GameResult, Referee
from stonehenge_nb.tournaments.results import Results
from stonehenge_nb.tournaments.running import run
from stonehenge_nb.tournaments.schedule import MOST_GAMES, schedule
from stonehenge_nb.tournaments.statistics import Average, Standing

__all__ = ["Estimate", "Fault", "GameResult", "Results", "Standing", "tournament"]

Estimate = Average  # its released name
GAMES_BY_DEFAULT = 200
MAX_MOVES, LARGEST_CAP = 5_000, 1_000_000
MOST_WORKERS = 512


@public
def tournament(
    game: str,
    bots: Sequence[str | Bot] | Mapping[str, str | Bot],
    games: int = GAMES_BY_DEFAULT,
    *,
    players: int | None = None,
    seed: int = 0,
    max_moves: int = MAX_MOVES,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: bool | None = None,
    **options: Any,
) -> Results:
    """Play `bots` against each other, with every bot in every seat on each deal.

    bots: functions `(view, rng) → move` and level names, in a list or as {name: bot}. With fewer
        bots than seats the last one fills the table; with more, every group of them meets.
    games: how many to play in all, rounded up so that the last deal is played from every seat.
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
    entrants, listed = read_entrants(game, bots)
    fixtures = schedule(
        listed,
        start,
        games=checks.whole("games", games, 1, MOST_GAMES),
        seed=checks.whole("seed", seed, 0, 2**64),
    )
    referee = Referee(start, checks.whole("max_moves", max_moves, 1, LARGEST_CAP))
    if workers is not None:
        checks.require(executor is None, "Give workers or an executor, not both.")
        workers = checks.whole("workers", workers, 1, MOST_WORKERS)
    if executor is not None and not isinstance(executor, Executor):
        raise InvalidSetup(
            f"executor must be a concurrent.futures executor, not {quoted(executor)}. "
            "For a Dask client, pass client.get_executor()."
        )
    with Progress(len(fixtures), progress) as bar:
        played, stopped = run(referee, entrants, fixtures, workers, executor, bar.advance)
    return Results(referee, entrants, played, stopped)
