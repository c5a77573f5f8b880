"""The `stonehenge` command. Each subcommand imports what it needs only when it runs."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_widgets.classroom.kit.command import kit
from stonehenge_widgets.game_option import game_option
from stonehenge_widgets.marking import mark, tournament
from stonehenge_widgets.site.command import site

Function = TypeVar("Function", bound=Callable[..., Any])


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except StonehengeError as error:
            raise click.ClickException(str(error)) from error


@click.group(
    cls=_Commands,
    commands=[kit, mark, site, tournament],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="stonehenge-nb")
def main() -> None:
    """Learn, play and teach five board games."""


def _port_option(default: int) -> Callable[[Function], Function]:
    return click.option(
        "--port",
        type=click.IntRange(0, 65535),
        default=default,
        show_default=True,
        metavar="N",
        help="The port to listen on; 0 picks a free one.",
    )


_no_browser_option = click.option("--no-browser", is_flag=True, help="Do not open a browser.")
_folder_argument = click.argument(
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    default="~/stonehenge-notebooks",
    callback=lambda ctx, param, folder: folder.expanduser().absolute(),
)


@main.command()
@_port_option(8866)
@_no_browser_option
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    metavar="H",
    help="The address to listen on; 0.0.0.0 lets other devices on your network in.",
)
@click.option(
    "--base-url",
    default="/",
    metavar="PATH",
    help="The path at which a proxy shows the app, such as /games/.",
)
@click.option(
    "--class-size",
    type=click.IntRange(1, 5000),
    metavar="N",
    help="Make room for N pupils at once, with their teachers.  [default: 500]",
)
@click.option(
    "--max-visitors",
    type=click.IntRange(0, 400),
    default=4,
    show_default=True,
    metavar="N",
    help="Give N tabs a kernel each at the main address. Others go on to join/, which needs none.",
)
@click.option(
    "--class-key",
    envvar="STONEHENGE_CLASS_KEY",
    metavar="K",
    help="Words that a teacher must type to start a class.",
)
@click.option(
    "--address",
    envvar="STONEHENGE_ADDRESS",
    metavar="A",
    help="The address for links and QR codes.  [default: this computer's on its usual network]",
)
@game_option
def serve(**options: Any) -> None:
    """Serve the app to this computer, a class or a school."""
    from stonehenge_widgets.serving import server

    server.run(server.Options(**options))


@main.command()
@_folder_argument
@_port_option(8888)
@_no_browser_option
def lab(folder: Path, port: int, no_browser: bool) -> None:
    """Open JupyterLab on your own copy of the notebooks.

    The copy is kept in FOLDER (~/stonehenge-notebooks unless you name one).
    A notebook that you have edited is never overwritten.
    """
    from stonehenge_widgets.serving import lab

    lab.run(folder, port, open_browser=not no_browser)


@main.command()
@_folder_argument
def notebooks(folder: Path) -> None:
    """Copy the notebooks to FOLDER, keeping your edits."""
    from stonehenge_widgets.serving import lab

    lab.update_copy(folder)


@main.command()
@click.argument("repository")
@click.option("--ref", help="A branch, tag or commit.  [default: the main branch]")
def binder(repository: str, ref: str | None) -> None:
    """Make Binder and Colab links for your own public copy of this project.

    REPOSITORY is its address, such as https://github.com/OWNER/NAME.
    """
    from stonehenge_widgets.serving.binder import launch_links

    for name, link in launch_links(repository, ref).items():
        click.echo(f"{name + ':':9}{link}")
