"""The page's host in a browser's worker. This runs on Pyodide; web/site/worker.js calls `start`."""

import json
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_widgets.page.frames import Frame, as_json
from stonehenge_widgets.page.page import Page
from stonehenge_widgets.screens.screen import Screen
from stonehenge_widgets.site.zips import unpack


class WorkerHost:
    def __init__(self, post: Callable[[str], None]) -> None:
        self._post = post
        self._page = Page(self, is_app=True)

    def receive(self, message: str, file: Any = None) -> None:
        self._page.receive(json.loads(message), file.to_bytes() if file else b"")

    def show(self, frame: Frame) -> None:
        self._post(json.dumps(as_json(frame), separators=(",", ":")))

    def follow(self, screen: Screen) -> None:
        pass


class LateParts:
    """Fetches and unpacks an archive, such as NumPy's, when a module in it is first imported."""

    def __init__(self, parts: dict[str, list[str]], fetch: Callable[[str], Any]) -> None:
        self._parts, self._fetch = parts, fetch

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        part = next((part for part, names in self._parts.items() if name in names), None)
        if part is None:
            return None
        if not (data := self._fetch(part)):
            raise StonehengeError(
                "This needs one more download, which failed. Check the connection, and try again."
            )
        unpack(data.to_bytes(), f"/parts/{part}")
        del self._parts[part]
        sys.path.append(f"/parts/{part}")
        return PathFinder.find_spec(name)


def start(
    post: Callable[[str], None], fetch: Callable[[str], Any], late: str
) -> Callable[..., None]:
    sys.meta_path.append(LateParts(json.loads(late), fetch))
    return WorkerHost(post).receive
