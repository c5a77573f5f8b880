"""Other people's games on a site: their files, and the line by which a page finds them."""

import ast
import json
import re
import sys
from pathlib import Path

import click

from stonehenge_nb import games
from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_nb.engine.registry import GAMES, SOURCES, installed
from stonehenge_nb.engine.words import listed
from stonehenge_widgets.site.zips import Files, package_files

_ON_A_PAGE = {*sys.stdlib_module_names, "stonehenge_nb", "numpy"}


def added_games() -> dict[str, bytes]:
    """A package that a page cannot run is left out, but a file that was asked for is an error."""
    files: dict[str, bytes] = {}
    points = {}
    for name in [name for name in GAMES if name in installed()]:
        source = installed()[name]
        if is_file := source.endswith(".py"):
            point, own = f"game_{name}", {f"game_{name}.py": Path(source).read_bytes()}
        else:
            point, own = source, package_files(re.split("[:.]", source)[0])
        if missing := _imports(own) - _ON_A_PAGE - {re.split("[/.]", path)[0] for path in own}:
            problem = f"{GAMES[name].title} imports {listed(sorted(missing))}, which a site lacks."
            if is_file:
                raise StonehengeError(f"{problem} It has Python's own modules and NumPy.")
            click.echo(f"{problem} It is left out.")
            GAMES.leave_out(name)
        else:
            files |= own
            points[name] = point
    if points:  # Pyodide cannot read packages' metadata.
        line = f"import os\nos.environ[{SOURCES!r}] = {json.dumps(points)!r}\n"
        files["stonehenge_nb/games/__init__.py"] = Path(games.__file__).read_bytes() + line.encode()
    return files


def _imports(files: Files) -> set[str]:
    """What is imported as a module loads. A function that imports more may never be called."""
    names: list[str] = []
    for source in (source for path, source in files.items() if path.endswith(".py")):
        for statement in ast.parse(source).body:
            if isinstance(statement, ast.Import):
                names += (each.name for each in statement.names)
            elif isinstance(statement, ast.ImportFrom) and not statement.level:
                names.append(str(statement.module))
    return {name.partition(".")[0] for name in names}
