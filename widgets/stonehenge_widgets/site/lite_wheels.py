"""The wheels that JupyterLite loads: ours, packed as it is installed, and those that it needs."""

import base64
import hashlib
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator, Mapping
from importlib import import_module, metadata
from pathlib import Path

import click
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_widgets.site import supplies
from stonehenge_widgets.site.zips import zipped

PROJECT = "stonehenge-nb"
_PACKAGES = ("stonehenge_nb", "stonehenge_widgets")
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
_PATIENCE_SECONDS = 900


def dependencies() -> set[str]:
    """All that we need in a browser, without looking inside what Pyodide provides."""
    if "voila" in _needs(PROJECT):  # an editable install keeps the metadata of its day
        raise StonehengeError(f"{PROJECT}'s metadata is out of date. Install it again, with pip.")
    found: set[str] = set()
    waiting = [PROJECT]
    while waiting:
        new = _needs(waiting.pop()) - found - {_CLASSIC_NOTEBOOK_ONLY}
        found |= new
        waiting += new - IN_PYODIDE
    return found


def fetch(releases: Mapping[str, str]) -> dict[str, Path]:
    """A pure wheel for each name and version, from the cache or with pip."""
    folder = supplies.cache() / "wheels"
    folder.mkdir(exist_ok=True)
    wanted = sorted(releases.items())
    if pins := [f"{name}=={each}" for name, each in wanted if not _find(folder, name, each)]:
        _download(pins, folder)
    return {name: _find(folder, name, version)[0] for name, version in wanted}


def pack_ours(folder: Path) -> Path:
    """From the installed files, since there may be no checkout to build from."""
    installed = _installed(PROJECT)
    files = dict(item for package in _PACKAGES for item in package_files(package))
    records = {name: installed.read_text(name) or "" for name in ("METADATA", "entry_points.txt")}
    for file in installed.files or ():
        if file.parent.name == "licenses":
            records[f"licenses/{file.name}"] = file.read_text()
    return write_wheel(folder, PROJECT, installed.version, files, records)


def package_files(package: str) -> Iterator[tuple[str, bytes]]:
    """A package's files by their names in a wheel. The notebooks are served apart."""
    root = Path(str(import_module(package).__file__)).parent
    for file in sorted(root.rglob("*")):
        parts = file.relative_to(root).parts
        is_litter = any(part == "__pycache__" or part.startswith(".") for part in parts)
        if file.is_file() and not is_litter and parts[0] != "notebooks":
            yield "/".join((package, *parts)), file.read_bytes()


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
    lines = [f"{path},sha256={_digest(data)},{len(data)}\n" for path, data in contents.items()]
    contents[index] = "".join([*lines, f"{index},,\n"]).encode()
    wheel = folder / f"{stem}-py3-none-any.whl"
    wheel.write_bytes(zipped(contents, zipfile.ZIP_DEFLATED))
    return wheel


def _installed(name: str) -> metadata.Distribution:
    try:
        return metadata.distribution(name)
    except metadata.PackageNotFoundError:
        raise StonehengeError(
            f"{name} is not installed. Install {PROJECT} again, with pip."
        ) from None


def _needs(name: str) -> set[str]:
    listed = map(Requirement, _installed(name).requires or ())
    return {
        canonicalize_name(each.name)
        for each in listed
        if each.marker is None or each.marker.evaluate(_BROWSER)
    }


def _find(folder: Path, name: str, version: str) -> list[Path]:
    wheels = folder.glob(f"*-{version}-*-none-any.whl")
    return [wheel for wheel in wheels if canonicalize_name(wheel.name.split("-")[0]) == name]


def _download(pins: list[str], folder: Path) -> None:
    click.echo(f"Fetching {', '.join(pins)}…")
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    pip += ["--platform", "any", "--python-version", supplies.PYTHON, *pins]
    advice = (
        "The wheels could not be fetched. Check the connection and try again, or put the pure "
        f"wheels of {', '.join(pins)} in {folder}."
    )
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        try:
            done = subprocess.run(pip, cwd=scratch, capture_output=True, timeout=_PATIENCE_SECONDS)
        except subprocess.TimeoutExpired:
            raise StonehengeError(f"{advice}\nIt took too long.") from None
        if done.returncode:
            said = done.stderr.decode(errors="replace").strip()[-600:]
            raise StonehengeError(f"{advice}\n{said}")
        for wheel in Path(scratch).glob("*.whl"):
            wheel.replace(folder / wheel.name)


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
