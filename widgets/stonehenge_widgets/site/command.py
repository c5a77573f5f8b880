"""`stonehenge site`."""

import tempfile
from collections.abc import Iterable
from pathlib import Path

import click

from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_widgets.game_option import game_option
from stonehenge_widgets.site.zips import write

_LEDGER = ".stonehenge-site"  # names what the last build wrote: nothing else is ever replaced


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--pyodide",
    type=click.Path(exists=True, path_type=Path),
    help="Pyodide's folder or archive, in place of fetching it with npm.",
)
@click.option("--notebooks", is_flag=True, help="Add a JupyterLite with all the notebooks.")
@game_option
def site(folder: Path, pyodide: Path | None, notebooks: bool) -> None:
    """Write the app as a static site, which needs no server, and as one file."""
    from stonehenge_widgets.screens.home.front import SINGLE_FILE

    folder = folder.expanduser()
    try:
        _replaceable(folder, ["index.html", *["notebooks"] * notebooks])  # before the long wait
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".draft-", dir=folder) as scratch:
            (draft := Path(scratch, "new")).mkdir()
            _build(draft, pyodide, notebooks)
            _put_in_place(draft, folder, Path(scratch))
    except OSError as error:
        raise StonehengeError(f"Cannot write {error.filename}: {error.strerror}.") from error
    click.echo(f"The site is in {folder}. Put that folder on any file host.")
    click.echo(f"{folder / SINGLE_FILE} is all of it in one file, which opens from a disk.")


def _build(draft: Path, pyodide: Path | None, has_notebooks: bool) -> None:
    from stonehenge_widgets.site import supplies
    from stonehenge_widgets.site.files import site_files

    core, numpy, links = supplies.pyodide(pyodide), supplies.numpy(), {}
    if has_notebooks:
        from stonehenge_widgets.site.notebooks import ENTRY, add_notebooks

        add_notebooks(draft / "notebooks", pyodide)
        links["Open the notebooks"] = f"notebooks/{ENTRY}"
    click.echo("Writing the site…")
    write(site_files(core, numpy, links), draft)


def _replaceable(folder: Path, names: Iterable[str]) -> list[str]:
    """What the last build wrote. Anybody else's file under one of `names` stops this one."""
    ledger = folder / _LEDGER
    earlier = ledger.read_text(encoding="utf-8").split() if ledger.is_file() else []
    for name in names:
        if name not in earlier and (folder / name).exists():
            raise StonehengeError(
                f"{folder} already has its own {name}, so nothing was written. Name another folder."
            )
    return earlier


def _put_in_place(draft: Path, folder: Path, discarded: Path) -> None:
    """By renaming alone, so that a full disk cannot leave half a site."""
    names = sorted([_LEDGER, *(entry.name for entry in draft.iterdir())])
    earlier = _replaceable(folder, names)
    (draft / _LEDGER).write_text("\n".join(names), encoding="utf-8")
    for entry in list(folder.iterdir()):
        if entry.name in earlier:
            entry.rename(discarded / entry.name)
    for name in names:
        (draft / name).rename(folder / name)
