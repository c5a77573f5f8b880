"""The notebooks that come with the package, and a user's own copy of them."""

from __future__ import annotations

import contextlib
import hashlib
import json
import shutil
import sqlite3
import tempfile
from pathlib import Path

import nbformat
import platformdirs
from nbformat.sign import NotebookNotary

import stonehenge_nb
from stonehenge_nb.engine.errors import StonehengeError

APP = "index.ipynb"
_LEDGER = ".stonehenge-copies.json"
_SOLUTIONS = "classroom/lesson-2-solutions.ipynb"  # which release 0.1.0 copied for everybody


def shipped_folder() -> Path:
    """Inside the package when installed from a wheel; beside it in a checkout."""
    package = Path(stonehenge_nb.__file__).resolve().parent
    inside = package / "notebooks"
    return inside if inside.is_dir() else package.parent / "notebooks"


def copy_notebooks(folder: Path) -> list[str]:
    """Bring `folder` up to date, and return the names of the edited files that it left alone.

    A ledger in the folder holds a digest of each file as it was copied. That tells a file which
    is merely from an older release from one that the user has changed.
    """
    source = shipped_folder()
    copied = _read_ledger(folder)
    edited = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for original in sorted(source.rglob("*")):
            relative = original.relative_to(source)
            if original.is_dir() or any(part.startswith((".", "__")) for part in relative.parts):
                continue
            name, target, shipped = relative.as_posix(), folder / relative, original.read_bytes()
            present = _digest(target.read_bytes()) if target.exists() else None
            if present not in (None, copied.get(name), _digest(shipped)):
                edited.append(name)
                continue
            if present != _digest(shipped):
                _write(target, shipped)
                if target.suffix == ".ipynb":
                    _trust(shipped)
            copied[name] = _digest(shipped)
        _write_ledger(folder, copied)
    except OSError as error:
        raise StonehengeError(
            f"Cannot copy the notebooks to {folder}: {error.strerror} ({error.filename}). "
            "Name another folder."
        ) from error
    return edited


def withdraw_solutions(folder: Path) -> Path | None:
    """Take back the solutions that an older release put in `folder`.

    An edited copy is moved out of the folder, and its new place is returned. The ledger does not
    name a copy that a teacher put there, so that one stays.
    """
    copied, file, kept = _read_ledger(folder), folder / _SOLUTIONS, None
    try:
        if (digest := copied.pop(_SOLUTIONS, None)) and file.exists():
            if _digest(file.read_bytes()) == digest:
                file.unlink()
            else:
                data = platformdirs.user_data_path("stonehenge-nb", False, ensure_exists=True)
                kept = Path(shutil.move(file, tempfile.mkdtemp(prefix="solutions-", dir=data)))
        _write_ledger(folder, copied)
    except OSError as error:
        raise StonehengeError(f"Cannot remove {file}: {error.strerror}. Move it away.") from error
    return kept


def _write_ledger(folder: Path, copied: dict[str, str]) -> None:
    if copied != _read_ledger(folder):
        _write(folder / _LEDGER, json.dumps({"format": 1, "files": copied}, indent=1).encode())


def _read_ledger(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads((folder / _LEDGER).read_bytes())["files"])
    except (OSError, ValueError, KeyError, TypeError):
        return {}  # Without it, every file that differs counts as edited.


def _trust(notebook: bytes) -> None:
    """Otherwise Lab hides the pictures that are saved in it."""
    with contextlib.suppress(OSError, sqlite3.Error):
        notary = NotebookNotary()
        notary.sign(nbformat.reads(notebook.decode(), as_version=4))
        notary.store.close()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _write(target: Path, content: bytes) -> None:
    """All or nothing: half a notebook would count as edited, and stay broken."""
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f".{target.name}.partial")
    partial.write_bytes(content)
    partial.replace(target)
