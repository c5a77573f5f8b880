"""What a screen can ask of the visitor's browser. Requests travel with the next frame."""

import base64
from datetime import UTC, date, datetime, timedelta, timezone
from typing import Any


class Browser:
    def __init__(self) -> None:
        self.address = ""  # of the page, without its #fragment
        self.base_url = "/"  # of the Jupyter server
        self.links: dict[str, str] = {}  # the host's own pages, by their words
        self.timezone = UTC
        self._stored: dict[str, str] = {}
        self._shelved: dict[str, str] = {}
        self._requests: list[dict[str, Any]] = []

    def greet(self, hello: dict[str, Any]) -> None:
        """Take in what a newly drawn page knows."""
        self.address = str(hello.get("address", ""))
        self.base_url = str(hello.get("baseUrl", "/"))
        self.links = _texts(hello.get("links"))
        self.timezone = timezone(timedelta(minutes=int(hello.get("minutesEast", 0))))
        self._stored = _texts(hello.get("stored"))
        self._shelved = _texts(hello.get("shelved"))

    def today(self) -> date:
        """The date where the visitor is, which may not be the server's."""
        return datetime.now(self.timezone).date()

    def under(self, prefix: str) -> dict[str, str]:
        """What is stored under keys that begin so, by the rest of the key."""
        entries = self._stored.items()
        return {key[len(prefix) :]: text for key, text in entries if key.startswith(prefix)}

    def get(self, key: str) -> str | None:
        """Text that this browser has stored."""
        return self._stored.get(key)

    def set(self, key: str, text: str | None) -> None:
        """Store text in the browser; None removes it."""
        self.note(key, text)
        self.request("set", key=key, text=text)

    def note(self, key: str, text: object) -> None:
        """Take in what the browser now has under a key."""
        if isinstance(text, str):
            self._stored[key] = text
        else:
            self._stored.pop(key, None)

    def shelved(self, game: str) -> str | None:
        """The record that this tab was last playing, or else the browser's newest."""
        return self._shelved.get(game)

    def shelve(
        self, game: str, record: str, label: str, *, is_new: bool, is_under_way: bool
    ) -> None:
        """Autosave a game, without overwriting an earlier one or another tab's."""
        self._shelved[game] = record
        self.request(
            "shelve", game=game, text=record, label=label, isNew=is_new, isUnderWay=is_under_way
        )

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
        return requests


def _texts(value: object) -> dict[str, str]:
    entries = value.items() if isinstance(value, dict) else ()
    return {key: text for key, text in entries if isinstance(text, str)}
