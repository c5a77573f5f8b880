"""Pyodide and NumPy: fetched with the user's own npm and pip, checked, and cached."""

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Mapping, Sequence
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
_PATIENCE = 900  # seconds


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
    _download(archive.name, [npm, "pack", f"pyodide@{PYODIDE}"], "give --pyodide PATH")
    return _read_pyodide(archive)


def numpy() -> Path:
    """NumPy's wheel for Pyodide."""
    wheel = cache() / _NUMPY_WHEEL
    if not (wheel.is_file() and _hash(wheel.read_bytes()) == _NUMPY_HASH):
        _pip(wheel.name, PLATFORM, f"numpy=={NUMPY}")
        _check(wheel.name, wheel.read_bytes(), _NUMPY_HASH, f"NumPy {NUMPY}")
    return wheel


def wheels(releases: Mapping[str, str]) -> dict[str, Path]:
    """A pure wheel for each name and version."""

    def find(name: str, version: str) -> list[Path]:
        found = cache().glob(f"*-{version}-*-none-any.whl")
        return [each for each in found if each.name.split("-")[0].lower() == name.replace("-", "_")]

    if pins := [f"{name}=={each}" for name, each in releases.items() if not find(name, each)]:
        _pip(", ".join(pins), "any", *pins)
    return {name: find(name, version)[0] for name, version in sorted(releases.items())}


def _pip(what: str, platform: str, *pins: str) -> None:
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    pip += ["--platform", platform, "--python-version", PYTHON, *pins]
    _download(what, pip, f"put what is missing in {cache()}")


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


def _download(what: str, command: Sequence[str], otherwise: str) -> None:
    """Puts in the cache what `command` writes, once it is whole."""
    click.echo(f"Fetching {what}…")
    advice = f"{what} could not be fetched. Check the connection and try again, or {otherwise}."
    with tempfile.TemporaryDirectory(dir=cache()) as scratch:
        run(command, scratch, advice)
        for file in Path(scratch).iterdir():
            file.replace(cache() / file.name)


def run(command: Sequence[str], folder: str | Path, fault: str) -> None:
    """If it fails, the error has the words of `fault` and the end of what the command said."""
    try:
        subprocess.check_output(command, cwd=folder, stderr=subprocess.STDOUT, timeout=_PATIENCE)
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
        said = (error.output or b"").decode(errors="replace").strip()[-1500:]
        raise StonehengeError(f"{fault}\n{said or error}") from None


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _check(name: str, data: bytes, wanted: str, release: str) -> None:
    if _hash(data) != wanted:
        raise StonehengeError(
            f"{name} has the wrong hash: it is damaged, or not from {release}. Fetch it again."
        )
