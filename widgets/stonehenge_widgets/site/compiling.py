"""Sorts the site's Python by when it is needed, and compiles it. Pyodide runs this, under Node.

What the app imports stays in `core`. Any other standard module joins the first library that
imports it, or else goes to `rest`.
"""

import ast
import importlib
import marshal
import re
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from stonehenge_widgets.site.zips import Files, module, top_module, unpack, unzipped, zipped

WORK = Path("/building")
# What is imported from each late part. The lightest is first, so that it needs no other.
_LATE = {
    "text": ("charset_normalizer",),
    "numpy": ("numpy", "numpy.random", "numpy.typing"),
    "workbooks": ("openpyxl",),
}
_SELDOM = "workbooks"  # left as source, which packs to half the size
_IMPORTS = re.compile(r"(?m)^\s*(?:from (\w[\w.]*) import |import (\w[\w.]*))")
_UNCHECKED = MAGIC_NUMBER + bytes([1, 0, 0, 0]) + bytes(8)  # a .pyc's header, with no source


def _import_the_app(files: Files, late: set[str]) -> None:
    """And every standard module that it names, though only inside a function."""
    for path, source in files.items():
        if path.startswith("stonehenge_") and path.endswith(".py"):
            for name in sorted({one or other for one, other in _IMPORTS.findall(source.decode())}):
                if top_module(name) in sys.stdlib_module_names:
                    importlib.import_module(name)
            try:
                importlib.import_module(module(path))
            except ModuleNotFoundError as error:
                if error.name not in late:
                    raise


def main() -> None:
    archives = {part: (WORK / f"{part}.zip").read_bytes() for part in ("core", *_LATE)}
    given = {part: unzipped(data) for part, data in archives.items()}
    homes = {top_module(path): part for part in _LATE for path in given[part]}
    _import_the_app(given["core"], set(homes))
    homes = dict.fromkeys(map(top_module, sys.modules), "core") | homes
    # Other people's games, which the home page lists at once.
    added = set(map(top_module, given["core"])) - sys.stdlib_module_names
    homes |= dict.fromkeys((name for name in added if not name.startswith("_")), "core")
    for part, modules in _LATE.items():
        unpack(archives[part], f"/{part}")
        sys.path.append(f"/{part}")
        for name in modules:
            importlib.import_module(name)
        homes = dict.fromkeys(map(top_module, sys.modules), part) | homes

    parts: dict[str, dict[str, bytes]] = {part: {} for part in (*given, "rest")}
    for path, data in (item for files in given.values() for item in files.items()):
        is_ours, part = path.startswith("stonehenge_"), homes.get(top_module(path), "rest")
        is_used = module(path) in sys.modules and part != _SELDOM
        if path.endswith(".py") and (is_ours or is_used):
            code = compile(data, path, "exec", dont_inherit=True, optimize=0 if is_ours else 2)
            path, data = path + "c", _UNCHECKED + marshal.dumps(code)
        elif path.endswith(".py"):  # Comments are most of the codecs' weight.
            data = ast.unparse(ast.parse(data)).encode()
        parts[part][path] = data
    for part, files in parts.items():
        (WORK / f"{part}.out").write_bytes(zipped(files))
