"""Sorts the site's Python by when it is needed, and compiles it. Pyodide runs this, under Node.

`core` keeps the modules that learning and playing need. Those that the other screens import go
to `more`, and the remaining ones to `rest`.
"""

import ast
import marshal
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from stonehenge_widgets.site.zips import module, unzipped, write, zipped

WORK = Path("/building")
_UNCHECKED = MAGIC_NUMBER + bytes([1, 0, 0, 0]) + bytes(8)  # a .pyc's header, with no source


def main(early: set[str]) -> None:
    parts = {file.stem: unzipped(file.read_bytes()) for file in sorted(WORK.glob("*.zip"))}
    write(parts["numpy"], "/numpy")
    sys.path += ["/numpy", str(WORK / "text.zip"), str(WORK / "workbooks.zip")]
    ours = (module(path) for path in parts["core"] if path.startswith("stonehenge_"))
    for name in ("numpy.random", "numpy.typing", "charset_normalizer", *ours):
        with suppress(ImportError):  # It needs a server, a terminal or Jupyter.
            import_module(name.removesuffix(".__main__"))

    made: dict[str, dict[str, bytes]] = {part: {} for part in (*parts, "more", "rest")}
    for part, files in parts.items():
        for path, data in files.items():
            name, is_code = module(path), path.endswith(".py")
            is_ours = name.startswith("stonehenge_")
            is_standard = name.partition(".")[0] in sys.stdlib_module_names
            if is_code and name in sys.modules and part != "workbooks":  # which is seldom used
                level = 2 if is_standard or part != "core" else 0  # a game may show its docstrings
                code = compile(data, path, "exec", dont_inherit=True, optimize=level)
                path, data = path + "c", _UNCHECKED + marshal.dumps(code)
            elif is_code:  # Source packs to half the size, and to less without its comments.
                data = ast.unparse(ast.parse(data)).encode()
            owner = name if is_code else name.rpartition(".")[0]  # data stays with its package
            is_late = (is_ours or is_standard) and owner not in early
            later = "more" if owner in sys.modules else "rest"
            made[later if is_late else part][path] = data
    write({f"{part}.out": zipped(files) for part, files in made.items()}, WORK)
