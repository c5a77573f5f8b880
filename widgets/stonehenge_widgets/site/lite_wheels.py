"""The wheels that JupyterLite loads: ours, packed as it is installed, and those that it needs."""

import zipfile
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from stonehenge_widgets.site import supplies
from stonehenge_widgets.site.zips import package_files, zipped

PROJECT = "stonehenge-nb"
# These are compiled, or are part of the kernel, so Pyodide's own builds are used.
IN_PYODIDE = frozenset({"ipython", "markupsafe", "matplotlib", "numpy", "pillow", "traitlets"})
_CLASSIC_NOTEBOOK_ONLY = "widgetsnbextension"  # JupyterLite has an empty one for pip to find
_BROWSER = {
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "platform_machine": "wasm32",
    "os_name": "posix",
    "python_version": supplies.PYTHON,
    "python_full_version": f"{supplies.PYTHON}.0",
    "extra": "",
}


def dependencies() -> set[str]:
    """All that we need in a browser, without looking inside what Pyodide provides."""
    found: set[str] = set()
    waiting = [PROJECT]
    while waiting:
        new = _needs(waiting.pop()) - found - {_CLASSIC_NOTEBOOK_ONLY}
        found |= new
        waiting += new - IN_PYODIDE
    return found


def pack_ours(folder: Path) -> Path:
    """From the installed files, since there may be no checkout to build from."""
    installed = metadata.distribution(PROJECT)
    endings = (".py", ".json", ".js", ".css")
    files = package_files("stonehenge_nb", "stonehenge_widgets", endings=endings)
    records = {name: installed.read_text(name) or "" for name in ("METADATA", "entry_points.txt")}
    for file in installed.files or ():
        if file.parent.name == "licenses":
            records[f"licenses/{file.name}"] = file.read_text()
    return write_wheel(folder, PROJECT, installed.version, files, records)


def write_wheel(
    folder: Path, name: str, version: str, files: Mapping[str, bytes], records: Mapping[str, str]
) -> Path:
    """A pure wheel of `files`, with `records` in its .dist-info."""
    stem = f"{name.replace('-', '_')}-{version}"
    about = f"Wheel-Version: 1.0\nGenerator: {PROJECT}\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    contents = dict(files)
    for record, text in {**records, "WHEEL": about}.items():
        contents[f"{stem}.dist-info/{record}"] = text.encode()
    index = f"{stem}.dist-info/RECORD"
    contents[index] = "".join(f"{path},,\n" for path in (*contents, index)).encode()
    wheel = folder / f"{stem}-py3-none-any.whl"
    wheel.write_bytes(zipped(contents, zipfile.ZIP_DEFLATED))
    return wheel


def _needs(name: str) -> set[str]:
    listed = map(Requirement, metadata.distribution(name).requires or ())
    return {
        canonicalize_name(each.name)
        for each in listed
        if each.marker is None or each.marker.evaluate(_BROWSER)
    }
