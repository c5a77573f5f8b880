"""Pyodide and NumPy: fetched with the user's own npm and pip, checked, and cached."""

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Sequence
from pathlib import Path

import click
import platformdirs

from stonehenge_nb.engine.errors import StonehengeError

PYODIDE = "314.0.8"
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"  # what that Pyodide runs
NUMPY = "2.6.0"
_NUMPY_WHEEL = f"numpy-{NUMPY}-cp314-cp314-{PLATFORM}.whl"
_NUMPY_HASH = "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"
_PYODIDE_HASHES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
_PATIENCE_SECONDS = 900


def cache() -> Path:
    usual = platformdirs.user_cache_path("stonehenge-nb", appauthor=False)
    folder = Path(os.environ.get("STONEHENGE_CACHE") or usual).expanduser().absolute()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def pyodide(given: Path | None = None) -> dict[str, bytes]:
    """Pyodide's core files by name, from a folder or an archive that holds them, or from npm."""
    if given:
        return _read_pyodide(given)
    archive = cache() / f"pyodide-{PYODIDE}.tgz"
    try:
        return _read_pyodide(archive)
    except StonehengeError:
        npm = shutil.which("npm")
    if npm is None:
        raise StonehengeError(
            "Pyodide is fetched with npm, which is not installed. Install Node.js, or get Pyodide "
            f"{PYODIDE} another way and name its folder or archive with --pyodide PATH."
        )
    _download(archive, [npm, "pack", f"pyodide@{PYODIDE}"], "or give --pyodide PATH")
    return _read_pyodide(archive)


def numpy() -> Path:
    """NumPy's wheel for Pyodide."""
    wheel = cache() / _NUMPY_WHEEL
    if not (wheel.is_file() and _hash(wheel.read_bytes()) == _NUMPY_HASH):
        pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        pip += ["--platform", PLATFORM, "--python-version", PYTHON, f"numpy=={NUMPY}"]
        _download(wheel, pip, f"or put {wheel.name} in {wheel.parent}")
        _check(wheel.name, wheel.read_bytes(), _NUMPY_HASH, f"NumPy {NUMPY}")
    return wheel


def _read_pyodide(path: Path) -> dict[str, bytes]:
    try:
        if path.is_dir():
            found = {f.name: f.read_bytes() for f in path.iterdir() if f.name in _PYODIDE_HASHES}
        else:
            with tarfile.open(path) as archive:
                found = {
                    name: file.read()
                    for member in archive
                    if (name := member.name.rpartition("/")[2]) in _PYODIDE_HASHES
                    and (file := archive.extractfile(member))
                }
    except (OSError, EOFError, tarfile.TarError) as error:
        raise StonehengeError(f"{path} is no folder or tar archive that can be read.") from error
    for name, wanted in _PYODIDE_HASHES.items():
        if name not in found:
            raise StonehengeError(f"{path} has no {name}, so it is not Pyodide {PYODIDE}.")
        _check(f"{name} in {path}", found[name], wanted, f"Pyodide {PYODIDE}")
    return found


def _download(target: Path, command: Sequence[str], otherwise: str) -> None:
    click.echo(f"Fetching {target.name}…")
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        try:
            done = subprocess.run(
                command, cwd=scratch, capture_output=True, timeout=_PATIENCE_SECONDS
            )
            said = done.stderr.decode(errors="replace").strip()[-600:]
        except subprocess.TimeoutExpired:
            said = "It took too long."
        if not (fetched := Path(scratch, target.name)).is_file():
            raise StonehengeError(
                f"{target.name} could not be fetched. Check the connection and try again, "
                f"{otherwise}.\n{said}"
            )
        fetched.replace(target)


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _check(name: str, data: bytes, wanted: str, release: str) -> None:
    if _hash(data) != wanted:
        raise StonehengeError(
            f"{name} has the wrong hash: it is damaged, or not from {release}. Fetch it again."
        )
