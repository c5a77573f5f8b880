"""`stonehenge tournament`."""

import json
import runpy
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from traceback import extract_tb
from typing import Any

import click

from stonehenge_nb import tournaments
from stonehenge_nb.engine.errors import InvalidSetup, StonehengeError, quoted, unknown
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.seats import Bot
from stonehenge_nb.tournaments.entrants import built_in
from stonehenge_nb.tournaments.running import INTERRUPTED
from stonehenge_nb.tournaments.summary import changed_options

_FLAGS = {"true": True, "false": False}


@click.command(short_help="Play bots against each other.")
@click.argument("game")
@click.argument("bots", nargs=-1, required=True)
@click.option(
    "--games",
    "-n",
    default=tournaments.GAMES_BY_DEFAULT,
    show_default=True,
    help="How many to play, rounded up to whole deals.",
)
@click.option("--players", "-p", type=int, help="Seats at the table.  [default: the game's usual]")
@click.option(
    "--option", "-o", "options", multiple=True, metavar="NAME=VALUE", help="As in goal=8."
)
@click.option("--seed", default=0, show_default=True, help="Chooses the deals.")
@click.option("--workers", type=int, help="Processes to play in.  [default: one a core]")
@click.option(
    "--max-moves",
    default=tournaments.MAX_MOVES,
    show_default=True,
    help="Stop a game after this many moves.",
)
@click.option(
    "--chart", type=click.Path(dir_okay=False, path_type=Path), help="Write the chart, as SVG."
)
@click.option(
    "--save",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write every game into this new or empty folder, to replay.",
)
def tournament(
    game: str,
    bots: tuple[str, ...],
    options: tuple[str, ...],
    chart: Path | None,
    save: Path | None,
    **settings: Any,
) -> None:
    """Play BOTS against each other at GAME, with every bot in every seat on each deal.

    A bot is random, normal, strong, strong:BUDGET, or FILE.py:FUNCTION for your own.
    The exit status is 1 if a bot raised an error or moved illegally.

    \b
    stonehenge tournament stones mine.py:my_bot normal --games 1000
    stonehenge tournament beanfield normal strong:50 --chart scores.svg
    """
    try:
        chosen = GAMES[game].read_options(dict(map(_read_option, options)))
        _check_outputs(chart, save)
        run_file = cache(_run_file)
        entrants = [_read_bot(game, text, run_file) for text in bots]
        results = tournaments.tournament(game, entrants, **settings, **chosen)
        click.echo(repr(results))
        if results.faults:
            click.echo(_position(results, results.faults[0]), err=True)
        if chart:
            results.chart().save(chart)
        if save:
            save.mkdir(parents=True, exist_ok=True)
            for each in results.games:
                results.replay(each).save(save / f"game-{each.number}.json")
    except (StonehengeError, OSError) as error:
        raise click.ClickException(str(error)) from error
    if results.stopped or results.faults:
        sys.exit(130 if results.stopped == INTERRUPTED else 1)


def _check_outputs(chart: Path | None, save: Path | None) -> None:
    """Refuse now what would otherwise fail, or overwrite something, after a long run."""
    if chart and chart.suffix.lower() != ".svg":
        raise InvalidSetup(f"The chart is an SVG file, so its name must end in .svg: {chart}.")
    if chart and not chart.parent.is_dir():
        raise InvalidSetup(f"There is no folder {chart.parent} for the chart.")
    if save and save.exists() and any(save.iterdir()):
        raise InvalidSetup(f"{save} already holds files. Choose a new or empty folder.")


def _read_option(text: str) -> tuple[str, object]:
    name, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise InvalidSetup(f"Write an option as NAME=VALUE, not {quoted(text)}.")
    return name, _FLAGS.get(value.lower(), value)


def _read_bot(game: str, text: str, run_file: Callable[[Path], dict[str, Any]]) -> Bot:
    if text.lower().endswith(".py"):
        raise InvalidSetup(f"Name the function too, like this: {text}:my_bot")
    source, _, name = text.rpartition(":")  # from the right, for C:\bots\mine.py:my_bot
    if not source.lower().endswith(".py"):
        advice = "Write an option after -o." if "=" in text else "Your own is FILE.py:FUNCTION."
        return built_in(game, text, advice)
    defined = run_file(Path(source).expanduser().resolve())
    functions = {key: value for key, value in defined.items() if callable(value)}
    if name not in functions:
        raise InvalidSetup(unknown(f"function in {source} called", name, functions))
    found: Bot = functions[name]
    return found


def _run_file(path: Path) -> dict[str, Any]:
    if not path.is_file():
        raise InvalidSetup(f"There is no file {path}.")
    sys.path.append(str(path.parent))  # it may import its neighbours, here and in the workers
    try:
        return runpy.run_path(str(path))
    except Exception as error:
        lines = [f.lineno for f in extract_tb(error.__traceback__) if f.filename == str(path)]
        where = f" (line {lines[-1]})" if lines else ""  # a SyntaxError names its own
        problem = f"{type(error).__name__}: {error}{where}"
        raise InvalidSetup(f"{path.name} cannot be run. {problem}") from error


def _position(results: tournaments.Results, fault: tournaments.Fault) -> str:
    """The first fault in full, as Python that sets the position up again."""
    state = results.replay(fault).state
    keywords = json.loads(json.dumps(changed_options(state) | state.keywords()))
    written = ", ".join(f"{name}={value!r}" for name, value in keywords.items())
    return (
        f"\n{fault.traceback}The position in game {fault.game}:\n"
        f"view = sh.position({state.game!r}, {state.players}, {written}).view({fault.view.seat})"
    )
