"""The only files that the server hands out: Voilà's scripts and the widgets' extensions."""

from __future__ import annotations

import gzip
import mimetypes
from functools import cache
from pathlib import Path

import voila
from jupyterlab_server.config import get_federated_extensions
from voila.paths import collect_static_paths
from voila.utils import get_voila_labextensions_path

# Voilà's file names stay the same from one release to the next, so the folder names the release.
STATIC_PATH = f"voila/static/{voila.__version__}"
_EXTENSIONS = (
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
    "ipycanvas",
)


@cache
def catalogue() -> dict[str, Path]:
    """Every file by its address. Nothing that a visitor sends is ever joined to a path."""
    installed = get_federated_extensions(get_voila_labextensions_path())
    folders = [
        (STATIC_PATH, Path(folder))
        for folder in reversed(collect_static_paths(["voila"], "base", prune=True))
    ] + [
        (f"voila/labextensions/{name}/static", Path(installed[name]["ext_path"], "static"))
        for name in _EXTENSIONS
    ]
    return {
        f"{prefix}/{file.name}": file
        for prefix, folder in folders
        for file in folder.iterdir()
        if file.is_file()
    }


def content_type(file: Path) -> str:
    if file.suffix == ".js":  # Windows' registry often calls scripts plain text.
        return "text/javascript; charset=utf-8"
    return mimetypes.guess_type(file.name)[0] or "application/octet-stream"


@cache
def compressed(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), compresslevel=5)
