"""The part of Pyodide's full distribution that the notebooks use."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from packaging.utils import canonicalize_name

from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_widgets.site import supplies

LOCK = "pyodide-lock.json"


def select(distribution: Path, wanted: Iterable[str]) -> dict[str, bytes] | None:
    """The core, those packages and all that they need, by file name. None if any is not there."""
    try:
        lock = json.loads((distribution / LOCK).read_bytes())
        packages = with_dependencies(lock["packages"], wanted)
        hashes = {each["file_name"]: each["sha256"] for each in packages.values()}
        if any(Path(name).name != name for name in hashes):
            return None  # they are kept elsewhere, as in a lock file that points at a CDN
        files = {name: (distribution / name).read_bytes() for name in hashes}
    except (OSError, ValueError, KeyError, TypeError):
        return None
    for name, data in files.items():
        if hashlib.sha256(data).hexdigest() != hashes[name]:  # the browser would refuse it
            raise StonehengeError(f"{distribution / name} is damaged. Fetch it again.")
    # With the rest unlisted, importing one is a plain ModuleNotFoundError, not a failed download.
    files[LOCK] = json.dumps(lock | {"packages": packages}).encode()
    return files | supplies.pyodide(distribution)


def with_dependencies(listed: dict[str, Any], wanted: Iterable[str]) -> dict[str, Any]:
    """The entries of a lock file's `packages` that loading the wanted ones would use."""
    found: dict[str, Any] = {}
    waiting = sorted(wanted)
    while waiting:
        if (name := canonicalize_name(waiting.pop())) not in found:
            found[name] = listed[name]
            waiting += found[name]["depends"]
    return found
