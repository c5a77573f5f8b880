"""`--game FILE.py`, for every command that plays games."""

import click

from stonehenge_nb import GAMES
from stonehenge_nb.bots.faults import raised


def _register(context: click.Context, option: click.Parameter, paths: tuple[str, ...]) -> None:
    for path in paths:
        try:
            GAMES.add_file(path)
        except Exception as error:  # the author's code may raise anything
            raise click.ClickException(f"{path} {raised(error)}") from error


game_option = click.option(
    "--game",
    "game_files",
    type=click.Path(exists=True, dir_okay=False),
    metavar="FILE.py",
    multiple=True,
    is_eager=True,
    expose_value=False,
    callback=_register,
    help="Add the game that this file registers. May be given several times.",
)
