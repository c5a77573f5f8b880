"""The Python that a site runs: the standard library, the app and its libraries, as zip files."""

import hashlib
import shutil
import tempfile
from pathlib import Path

import click

from stonehenge_widgets.site import supplies
from stonehenge_widgets.site.added_games import added_games
from stonehenge_widgets.site.zips import Files, package_files, unzipped, write, zipped

_HERE = Path(__file__).parent
_PACKAGES = ("stonehenge_nb", "stonehenge_widgets", "markupsafe")
# Pure libraries, taken as they are installed here, by the part in which they are fetched.
LIBRARIES = {
    "text": ("charset_normalizer",),
    "workbooks": ("openpyxl", "et_xmlfile", "defusedxml"),
}
_OLD_NODE = "Node could not run Pyodide. Try Node 20 or later."
_UNUSED_IN_NUMPY = {"tests", "testing", "f2py", "include", "_examples", "_pyinstaller"}


def python_parts(pyodide: Files, numpy_wheel: Files) -> dict[str, bytes]:
    """`core` and the libraries. With Node they are compiled, and more parts join them."""
    numpy = {
        name: data
        for name, data in numpy_wheel.items()
        if name.startswith("numpy/") and name.endswith((".py", ".so"))
        if not _UNUSED_IN_NUMPY & set(name.split("/"))
    }
    core = unzipped(pyodide["python_stdlib.zip"]) | package_files(*_PACKAGES) | added_games()
    libraries = {part: package_files(*packages) for part, packages in LIBRARIES.items()}
    parts = {part: zipped(files) for part, files in dict(libraries, core=core, numpy=numpy).items()}
    if node := shutil.which("node"):
        return _compiled(node, pyodide, parts)
    click.echo("Node.js is not installed, so nothing is compiled, and the site will start slowly.")
    return parts


def _compiled(node: str, pyodide: Files, parts: Files) -> dict[str, bytes]:
    inputs = {
        **{name: pyodide[name] for name in sorted(pyodide) if not name.endswith(".zip")},
        **{f"{name}.zip": data for name, data in parts.items()},
        "compiling.py": (_HERE / "compiling.py").read_bytes(),
        "compile.mjs": (_HERE.parent / "static" / "compile.js").read_bytes(),
        "node_modules/ws/index.js": b"",  # Pyodide imports it under Node, only for sockets.
    }
    kept = supplies.cache() / f"compiled-{hashlib.sha256(zipped(inputs)).hexdigest()[:16]}.zip"
    if kept.is_file():
        return unzipped(kept.read_bytes())
    click.echo("Compiling Python for the browser…")
    with tempfile.TemporaryDirectory(dir=kept.parent) as scratch:
        write(inputs, scratch)
        for step in ("compile", "snapshot"):
            supplies.run([node, "compile.mjs", step], scratch, _OLD_NODE)
        made = {file.stem: file.read_bytes() for file in sorted(Path(scratch).glob("*.out"))}
        for older in set(kept.parent.glob("compiled-*.zip")) - {kept}:
            older.unlink(missing_ok=True)
        (draft := Path(scratch, kept.name)).write_bytes(zipped(made))
        draft.replace(kept)
    return made
