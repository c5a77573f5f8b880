"""What a screen can ask of the visitor's browser. Requests travel with the next frame."""

import base64
import json
import time
from datetime import UTC, date, datetime, timedelta, timezone
from typing import Any, NamedTuple
from urllib.parse import quote, unquote, urlsplit

_SAVES = "saves"  # the browser reports its shelf as if it were a stored value


class Save(NamedTuple):
    game: str
    text: str  # the record, which holds every secret
    time: float  # of its last move, in seconds since 1970
    is_under_way: bool


class Browser:
    def __init__(self) -> None:
        self.address = ""  # of the page, without its #fragment
        self.base_url = "/"  # of the Jupyter server
        self.links: dict[str, str] = {}  # the host's own pages, by their words
        self.timezone = UTC
        self.saves: list[Save] = []  # newest first
        self._stored: dict[str, str] = {}
        self._shelved: dict[str, str] = {}
        self._requests: list[dict[str, Any]] = []

    def greet(self, hello: dict[str, Any]) -> None:
        """Take in what a newly drawn page knows."""
        self.address = _without_folders(str(hello.get("address", "")))
        self.base_url = str(hello.get("baseUrl", "/"))
        self.links = _texts(hello.get("links"))
        self.timezone = timezone(timedelta(minutes=int(hello.get("minutesEast", 0))))
        self._stored = _texts(hello.get("stored"))
        self._shelved = _texts(hello.get("shelved"))
        self.note(_SAVES, self._stored.pop(_SAVES, "[]"))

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
        if key == _SAVES:
            self.saves = _saves(str(text))
        elif isinstance(text, str):
            self._stored[key] = text
        else:
            self._stored.pop(key, None)

    def shelved(self, game: str) -> str | None:
        """The record that this tab was last playing, or else the browser's newest."""
        return self._shelved.get(game)

    def shelve(self, game: str, record: str, *, is_new: bool, is_under_way: bool) -> None:
        """Autosave a game, without overwriting an earlier one or another tab's."""
        replaced = record if is_new else self._shelved.get(game)
        self._shelved[game] = record
        others = [save for save in self.saves if save.text not in (record, replaced)]
        self.saves = [Save(game, record, time.time(), is_under_way), *others]
        self.request("shelve", game=game, text=record, isNew=is_new, isUnderWay=is_under_way)

    def unshelve(self, save: Save) -> None:
        self.saves = [each for each in self.saves if each.text != save.text]
        if self._shelved.get(save.game) == save.text:
            del self._shelved[save.game]
        self.request("unshelve", game=save.game, text=save.text)

    def reshelve(self, save: Save) -> None:
        """Put back a deleted game, as it was."""
        self.saves = sorted([save, *self.saves], key=lambda each: -each.time)
        self._shelved.setdefault(save.game, save.text)
        details = {"time": round(1000 * save.time), "isUnderWay": save.is_under_way}
        self.request("reshelve", game=save.game, text=save.text, **details)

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


def _without_folders(address: str) -> str:
    """A file is known by its name alone, as its folders may name its owner."""
    parts = urlsplit(address)
    is_on_the_web = parts.scheme in ("http", "https")
    return address if is_on_the_web else quote(unquote(parts.path).rpartition("/")[2])


def _texts(value: object) -> dict[str, str]:
    entries = value.items() if isinstance(value, dict) else ()
    return {key: text for key, text in entries if isinstance(text, str)}


def _saves(listing: str) -> list[Save]:
    """Two tabs may each have kept the same position, which is listed once."""
    saves: dict[str, Save] = {}
    for entry in json.loads(listing):
        when, is_under_way = entry.get("time", 0) / 1000, bool(entry.get("isUnderWay"))
        saves.setdefault(entry["text"], Save(entry["game"], entry["text"], when, is_under_way))
    return list(saves.values())
