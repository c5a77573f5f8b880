"""The page's host in a browser's worker. This runs on Pyodide; web/site/worker.js calls `start`."""

import asyncio
import json
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile, is_zipfile

from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_widgets.kept.keys import HURRY
from stonehenge_widgets.kept.store import OURS
from stonehenge_widgets.page.frames import Frame, as_json
from stonehenge_widgets.page.page import Page

_NOT_FETCHED = "This needs one more download, which failed. Check the connection, and try again."


class WorkerHost:
    def __init__(self, post: Callable[[str], None]) -> None:
        self._post = post
        self._page = Page(self, is_app=True)
        self._is_catching_up = False
        self._unsent: list[dict[str, Any]] = []  # what frames that were not shown would store

    def receive(self, text: str, file: Any = None) -> asyncio.Future[None] | None:
        message = json.loads(text)
        if message.get("earlier"):
            return asyncio.ensure_future(self._catch_up(message))
        self._page.receive(message, file.to_bytes() if file else b"")
        return None

    async def _catch_up(self, hello: dict[str, Any]) -> None:
        """Repeat, unseen and in a hurry, what the visitor did in a recording."""
        hurry, self._is_catching_up = OURS + HURRY.name, True
        first = hello | {"route": "", "stored": hello["stored"] | {hurry: "true"}}
        last = {"type": "stored", "changes": {hurry: hello["stored"].get(hurry)}}
        for message in (first, *hello["earlier"], last):
            self._page.receive(message)
            await asyncio.gather(*self._page.background.tasks, return_exceptions=True)
        self._is_catching_up = False
        self._page.receive(hello | {"isRepeat": True})

    def show(self, frame: Frame) -> None:
        data = as_json(frame)
        if self._is_catching_up:
            self._unsent += (each for each in data["requests"] if each["kind"] == "store")
        else:
            data["requests"], self._unsent = self._unsent + data["requests"], []
            self._post(json.dumps(data, separators=(",", ":")))


class LateParts:
    """Fetches an archive, such as NumPy's, when a module in it is first imported."""

    def __init__(self, parts: dict[str, list[str]], fetch: Callable[[str], Any]) -> None:
        self._homes = {name: part for part, names in parts.items() for name in names}
        self._fetch = fetch

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self._homes:
            return None
        if not (home := Path("/tmp", self._homes[name])).exists():
            data = self._fetch(home.name).to_bytes()
            if not is_zipfile(BytesIO(data)):
                raise StonehengeError(_NOT_FETCHED)
            if home.name == "numpy":  # Compiled code cannot be imported from a zip file.
                ZipFile(BytesIO(data)).extractall(home)
            else:
                home.write_bytes(data)
        return PathFinder.find_spec(name, [str(home.joinpath(*name.split(".")[:-1]))])


def start(
    post: Callable[[str], None], fetch: Callable[[str], Any], late: str
) -> Callable[..., object]:
    sys.meta_path.append(LateParts(json.loads(late), fetch))
    return WorkerHost(post).receive
