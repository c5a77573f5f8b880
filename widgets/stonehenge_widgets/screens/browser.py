"""What a screen can ask of the visitor's browser. Requests travel with the next frame."""

import base64
import time
from datetime import UTC, date, datetime, timedelta, timezone
from functools import partial
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from stonehenge_widgets.kept import older
from stonehenge_widgets.kept.store import Store


class Browser:
    def __init__(self) -> None:
        self.address = ""  # of the page, without its #fragment
        self.base_url = "/"  # of the Jupyter server
        self.links: dict[str, str] = {}  # the host's own pages, by their words
        self.shelf = "app"  # tells this page's games from those of a notebook's other cells
        self.kept = Store()
        self.timezone = UTC
        self._seconds_ahead = 0.0
        self._requests: list[dict[str, Any]] = []

    def greet(self, hello: dict[str, Any]) -> None:
        """Take in what a newly drawn page knows."""
        self.address = _without_folders(str(hello.get("address", "")))
        self.base_url = str(hello.get("baseUrl", "/"))
        self.links = _texts(hello.get("links"))
        self.shelf = str(hello.get("shelf", "app"))
        self.kept.start(_texts(hello.get("stored")))
        self.kept.take_older("player", partial(older.convert, others=self.kept.older))

    def hear(self, message: dict[str, Any]) -> None:
        """Any message may say what time it is there, and whether storage is refusing."""
        self.kept.is_full = bool(message.get("isFull", self.kept.is_full))
        if "minutesEast" in message:
            self.timezone = timezone(timedelta(minutes=int(message["minutesEast"])))
        if "now" in message:
            self._seconds_ahead = message["now"] / 1000 - time.time()

    def now(self) -> datetime:
        """By the visitor's clock, which may not be the server's."""
        return datetime.fromtimestamp(time.time() + self._seconds_ahead, self.timezone)

    def today(self) -> date:
        return self.now().date()

    def download(self, name: str, content: str | bytes, media_type: str) -> None:
        data = base64.b64encode(content.encode() if isinstance(content, str) else content)
        self.request("download", name=name, url=f"data:{media_type};base64,{data.decode()}")

    def print(self, html: str) -> None:
        """Open the print dialog on a whole HTML document."""
        self.request("print", html=html)

    def focus(self, selector: str) -> None:
        self.request("focus", selector=selector)

    def clear(self, selector: str) -> None:
        """Empty a text box."""
        self.request("clear", selector=selector)

    def request(self, kind: str, **details: object) -> None:
        self._requests.append({"kind": kind, **details})

    def take_requests(self) -> list[dict[str, Any]]:
        requests, self._requests = self._requests, []
        changes = self.kept.take_changes()
        return [{"kind": "store", "changes": changes}, *requests] if changes else requests


def _without_folders(address: str) -> str:
    """A file is known by its name alone, as its folders may name its owner."""
    parts = urlsplit(address)
    is_on_the_web = parts.scheme in ("http", "https")
    return address if is_on_the_web else quote(unquote(parts.path).rpartition("/")[2])


def _texts(value: object) -> dict[str, str]:
    entries = value.items() if isinstance(value, dict) else ()
    return {key: text for key, text in entries if isinstance(text, str)}
