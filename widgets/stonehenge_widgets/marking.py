"""`stonehenge tournament` and `stonehenge mark`. Each imports what it needs only when it runs."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from stonehenge_nb.engine import record
from stonehenge_nb.engine.checks import require
from stonehenge_nb.engine.errors import InvalidSetup, quoted
from stonehenge_nb.engine.registry import GAMES
from stonehenge_widgets.game_option import game_option

if TYPE_CHECKING:
    from stonehenge_nb.tournaments import Fault, Results

_FLAGS = {"true": True, "false": False}
_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command(short_help="Play bots against each other.")
@click.argument("game")
@click.argument("bots", nargs=-1, required=True)
@click.option("--against", metavar="BOT", help="Play each bot against this one alone.")
@click.option(
    "--games", "-n", type=int, help="In all or, with --against, for each bot.  [default: 200]"
)
@click.option("--players", "-p", type=int, help="Seats at the table.  [default: the game's usual]")
@click.option(
    "--option", "-o", "options", multiple=True, metavar="NAME=VALUE", help="As in goal=8."
)
@click.option("--seed", type=int, help="Chooses the deals.  [default: 0]")
@click.option("--workers", type=int, help="Processes to play in.  [default: one a core]")
@click.option("--max-moves", type=int, help="Stop a game after this many moves.  [default: 5000]")
@click.option("--move-seconds", type=float, help="A bot's time for a move, or inf.  [default: 10]")
@click.option("--html", type=_FILE, help="Write one page to hand back.")
@click.option("--chart", type=_FILE, help="Write the chart, as SVG.")
@click.option(
    "--save",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write every game into this new or empty folder, to replay.",
)
@game_option
def tournament(
    game: str,
    bots: tuple[str, ...],
    options: tuple[str, ...],
    html: Path | None,
    chart: Path | None,
    save: Path | None,
    **settings: Any,
) -> None:
    """Play BOTS against each other at GAME, with every bot in every seat on each deal.

    A bot is random, normal, strong, strong:BUDGET, FILE.py:FUNCTION, FILE.py for its function
    `bot`, or a folder of such files. The exit status is 1 if a bot had a fault.

    \b
    stonehenge tournament stones mine.py:my_bot normal --games 1000
    stonehenge tournament stones hw/*.py --against normal --move-seconds 1 --html league.html
    """
    from stonehenge_nb import tournaments
    from stonehenge_nb.tournaments.running import INTERRUPTED

    chosen = GAMES[game].read_options(dict(map(_read_option, options)))
    for text in bots:
        require("=" not in text or ".py" in text, f"Write an option after -o: -o {text}")
    # Refuse now what would otherwise fail, or overwrite something, after a long run.
    _check_output(html, ".html")
    _check_output(chart, ".svg")
    try:
        if save and save.exists() and any(save.iterdir()):
            raise InvalidSetup(f"{save} already holds files. Choose a new or empty folder.")
        given = {name: value for name, value in settings.items() if value is not None}
        results = tournaments.tournament(game, bots, **given, **chosen)
        click.echo(repr(results))
        if len({fault.bot for fault in results.faults}) == 1:  # for somebody who is debugging
            click.echo(_in_full(results, results.faults[0]), err=True)
        if html:
            results.save_page(html)
        if chart:
            results.chart().save(chart)
        if save:
            save.mkdir(parents=True, exist_ok=True)
            for each in results.games:
                results.replay(each).save(save / f"game-{each.number}.json")
    except OSError as error:
        raise click.ClickException(str(error)) from error
    if results.stopped or results.faults:
        sys.exit(130 if results.stopped == INTERRUPTED else 1)


@click.command(short_help="Make one table from a folder of hand-ins.")
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--csv", type=_FILE, help="Write the table, for a spreadsheet.")
@click.option("--html", type=_FILE, help="Write the page.  [default: beside the CSV]")
@click.option("--force", is_flag=True, help="Replace files that differ from the new ones.")
def mark(folder: Path, csv: Path | None, html: Path | None, force: bool) -> None:
    """Make one table from the pages that pupils handed in, in FOLDER and the folders in it.

    It runs no pupil's code, and names each file that it cannot mark.
    """
    from stonehenge_nb.classroom import marks

    _check_output(csv, ".csv")
    _check_output(html, ".html")
    html = html or (csv and csv.with_suffix(".html"))
    found = marks.mark(folder, ignored=[file.resolve() for file in (csv, html) if file])
    made = {file: write() for file, write in ((csv, found.csv), (html, found.page)) if file}
    for file, text in made.items():  # a teacher may have added her own marks
        require(
            force or not file.exists() or file.read_bytes() == text.encode(),
            f"There is already a different {file}. Name another file, or add --force.",
        )
    click.echo(repr(found.summary()))
    for file, text in made.items():
        record.write_file(file, text)
        click.echo(f"Wrote {file}")


def _check_output(file: Path | None, ending: str) -> None:
    if file:
        require(file.suffix.lower() == ending, f"The name of {file} must end in {ending}.")
        require(file.parent.is_dir(), f"There is no folder {file.parent} for {file.name}.")


def _read_option(text: str) -> tuple[str, object]:
    name, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise InvalidSetup(f"Write an option as NAME=VALUE, not {quoted(text)}.")
    return name, _FLAGS.get(value.lower(), value)


def _in_full(results: "Results", fault: "Fault") -> str:
    """With Python that sets the position up again, if the bot was shown one."""
    from stonehenge_nb.tournaments.summary import changed_options

    if fault.is_out:
        return fault.traceback
    state = results.replay(fault).state
    keywords = json.loads(json.dumps(changed_options(state) | state.keywords()))
    written = ", ".join(f"{name}={value!r}" for name, value in keywords.items())
    return (
        f"\n{fault.traceback}The position in game {fault.game}:\n"
        f"view = sh.position({state.game!r}, {state.players}, {written}).view({fault.view.seat})"
    )
