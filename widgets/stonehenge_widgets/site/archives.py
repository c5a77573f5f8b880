"""The Python that a site runs: the standard library, the app and its libraries, as zip files."""

import hashlib
import shutil
import subprocess
import tempfile
from collections.abc import Iterable
from importlib.resources import files as package_files
from pathlib import Path

import click

from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_widgets.site import supplies
from stonehenge_widgets.site.added_games import added_games
from stonehenge_widgets.site.zips import Files, unpack, unzipped, zipped

_HERE = Path(__file__).parent
_PACKAGES = ("stonehenge_nb", "stonehenge_widgets", "markupsafe")
# Pure libraries, taken as they are installed here, by the part in which they are fetched.
LIBRARIES = {
    "text": ("charset_normalizer",),
    "workbooks": ("openpyxl", "et_xmlfile", "defusedxml"),
}
# Folders and modules that need a server, a terminal or Jupyter.
_NOT_FOR_A_PAGE = {"adapters", "serving", "tournaments", "jupyter", "guests", "site"}
_NOT_FOR_A_PAGE |= {"cli.py", "command.py", "__main__.py", "game_option.py", "marking.py"}
_HOST = [f"stonehenge_widgets/site/{name}.py" for name in ("__init__", "host", "zips")]
_UNUSED_IN_NUMPY = {"tests", "testing", "f2py", "include", "_examples", "_pyinstaller"}


def python_parts(pyodide: Files, numpy_wheel: Files) -> dict[str, bytes]:
    """`core` and the libraries. With Node they are compiled, and `rest` and `snapshot` join."""
    numpy = {
        name: data
        for name, data in numpy_wheel.items()
        if name.startswith("numpy/") and name.endswith((".py", ".so"))
        if not _UNUSED_IN_NUMPY & set(name.split("/"))
    }
    parts = {
        "core": zipped(
            unzipped(pyodide["python_stdlib.zip"]) | _installed(_PACKAGES) | added_games()
        ),
        "numpy": zipped(numpy),
        **{part: zipped(_installed(packages)) for part, packages in LIBRARIES.items()},
    }
    if node := shutil.which("node"):
        return _compiled(node, pyodide, parts)
    click.echo("Node.js is not installed, so nothing is compiled, and the site will start slowly.")
    return parts


def _installed(packages: Iterable[str]) -> dict[str, bytes]:
    """Their modules and their data."""
    found = {}
    for package in packages:
        folder = Path(str(package_files(package)))
        for file in sorted([*folder.rglob("*.py"), *folder.rglob("*.json")]):
            name = file.relative_to(folder.parent).as_posix()
            if name in _HOST or not _NOT_FOR_A_PAGE & set(name.split("/")):
                found[name] = file.read_bytes()
    return found


def _compiled(node: str, pyodide: Files, parts: Files) -> dict[str, bytes]:
    inputs = {
        **dict(sorted(pyodide.items())),
        **{f"{name}.zip": data for name, data in parts.items()},
        "compiling.py": (_HERE / "compiling.py").read_bytes(),
        "compile.mjs": (_HERE.parent / "static" / "compile.js").read_bytes(),
        "node_modules/ws/index.js": b"",  # Pyodide imports it under Node, only for sockets.
    }
    bundle = zipped(inputs)
    kept = supplies.cache() / f"compiled-{hashlib.sha256(bundle).hexdigest()[:16]}.zip"
    if kept.is_file():
        return unzipped(kept.read_bytes())
    click.echo("Compiling Python for the browser…")
    with tempfile.TemporaryDirectory(dir=kept.parent) as scratch:
        unpack(bundle, scratch)
        for step in ("compile", "snapshot"):
            done = subprocess.run([node, "compile.mjs", step], cwd=scratch, capture_output=True)
            if done.returncode:
                said = done.stderr.decode(errors="replace").strip()[-600:]
                raise StonehengeError(f"Node could not run Pyodide. Try Node 20 or later.\n{said}")
        made = {file.stem: file.read_bytes() for file in sorted(Path(scratch).glob("*.out"))}
        for older in set(kept.parent.glob("compiled-*.zip")) - {kept}:
            older.unlink(missing_ok=True)
        (draft := Path(scratch, kept.name)).write_bytes(zipped(made))
        draft.replace(kept)
    return made
