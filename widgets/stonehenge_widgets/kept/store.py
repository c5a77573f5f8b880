"""Typed keys, and Python's copy of the browser's storage. Every value is JSON.

Keep a value as small as the thing that it records, so that one which is damaged, or changed in
another tab, costs no other. A change of format takes a new key.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2s
from typing import Any, Generic, TypeVar

OURS = "2:"  # begins our names. Version 1 neither reads nor writes them.
KEYS: dict[str, Key[Any]] = {}  # all that are declared

_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Key(Generic[_Value]):
    """A kind of value. `LEVEL / "stones"` is the key of one of them."""

    name: str
    read: Callable[[Any], _Value]  # from JSON's values; it raises if they are not right
    write: Callable[[_Value], object]

    def __truediv__(self, part: object) -> Key[_Value]:
        return Key(f"{self.name}/{part}", self.read, self.write)


def declare(
    name: str, read: Callable[[Any], _Value], write: Callable[[_Value], object] = lambda same: same
) -> Key[_Value]:
    """A name that begins `tab-` is kept for one tab, through its reloads."""
    assert name not in KEYS and "/" not in name, name
    KEYS[name] = key = Key(name, read, write)
    return key


def exactly(kind: type[_Value]) -> Callable[[Any], _Value]:
    """The reader of one of JSON's own types."""

    def read(value: object) -> _Value:
        if type(value) is not kind:
            raise TypeError(f"{kind.__name__} expected")
        return value

    return read


def declare_record(name: str, kind: type[_Value], **readers: Callable[[Any], Any]) -> Key[_Value]:
    """A key for a NamedTuple, with a reader for each field. An unknown field is a newer format."""

    def read(fields: Any) -> _Value:
        return kind(**{field: readers[field](value) for field, value in fields.items()})

    return declare(name, read, lambda value: {field: getattr(value, field) for field in readers})


def digest(text: str) -> str:
    return blake2s(text.encode(errors="replace"), digest_size=8).hexdigest()


Entries = Iterable[tuple[Key[Any], Any]]

ASIDE = declare("aside", exactly(str))  # /name/digest: unreadable text whose place was needed
_TAKEN = declare("taken", exactly(str))  # /family: digests of the older values that were taken in


class Store:
    def __init__(self) -> None:
        self.is_full = False  # the browser is refusing what is written
        self.has_set_aside = False  # until the page has said so
        self._texts: dict[str, str] = {}
        self._changes: dict[str, str | None] = {}

    def get(self, key: Key[_Value]) -> _Value | None:
        """None if there is nothing, or nothing that this version can read."""
        if (text := self._texts.get(OURS + key.name)) is not None:
            with suppress(Exception):  # the text may be anything, so a reader may fail anyhow
                return key.read(json.loads(text))
        return None

    def all(self, key: Key[_Value]) -> dict[str, _Value]:
        """The readable values beneath a key, by the rest of their names."""
        found = ((rest, self.get(key / rest)) for rest in self._beneath(key))
        return {rest: value for rest, value in found if value is not None}

    def unreadable(self, key: Key[Any]) -> dict[str, str]:
        """The text of damaged or newer values at or beneath a key, by their whole names."""
        keys = (key, *(key / rest for rest in self._beneath(key)))
        texts = ((each, self._texts.get(OURS + each.name)) for each in keys)
        return {each.name: text for each, text in texts if text and self.get(each) is None}

    def set(self, key: Key[_Value], value: _Value | None) -> None:
        """None removes. An unreadable value is set aside first, and the page says so."""
        if self.get(key) is None:
            self.set_aside(key)
        text = None
        if value is not None:
            text = json.dumps(key.write(value), ensure_ascii=False, separators=(",", ":"))
        self._put(OURS + key.name, text)

    def set_aside(self, key: Key[Any]) -> None:
        if text := self._texts.get(OURS + key.name):
            self.set(ASIDE / key.name / digest(text), text)
            self.has_set_aside = True

    def _put(self, name: str, text: str | None) -> None:
        if text != self._texts.get(name):
            self.note({name: text})
            self._changes[name] = text

    @property
    def older(self) -> dict[str, str]:
        return {name: text for name, text in self._texts.items() if not name.startswith(OURS)}

    def clear(self, key: Key[Any]) -> None:
        """Remove all at and beneath a key, readable or not, as the visitor has asked."""
        for each in (key, *(key / rest for rest in self._beneath(key))):
            self._put(OURS + each.name, None)

    def add(self, entries: Entries) -> list[Key[Any]]:
        """Store those whose keys are free, and return these keys."""
        new = {key: value for key, value in entries if self.get(key) is None}
        for key, value in new.items():
            self.set(key, value)
        return list(new)

    def take_older(self, family: str, convert: Callable[[str, str], Entries]) -> list[str]:
        """Add what version 1 stored, each text once. Returns the names that would not convert.

        `convert` gets every older name and its text, and gives nothing for another family's.
        The older values stay, since an older copy of the app may share this browser's storage.
        """
        before = (self.get(_TAKEN / family) or "").split()
        taken, failed = {*before}, []
        for name, text in sorted(self.older.items()):
            if (mark := digest(f"{name} {text}")) in taken:
                continue
            try:
                entries = [*convert(name, text)]
                for key, value in entries:
                    key.read(json.loads(json.dumps(key.write(value))))
            except Exception:  # as in `get`
                failed.append(name)
            else:
                self.add(entries)
                if entries:
                    taken.add(mark)
        if len(taken) > len(before):
            self.set(_TAKEN / family, " ".join(sorted(taken)))
        return failed

    def revise_older(self, family: str, revise: Callable[[str, str], str]) -> None:
        """Change older texts that have been taken in, as when the visitor deletes part of one."""
        taken = (self.get(_TAKEN / family) or "").split()
        for name, text in self.older.items():
            if digest(f"{name} {text}") in taken and (revised := revise(name, text)) != text:
                self._put(name, revised)
                taken.append(digest(f"{name} {revised}"))
                self.set(_TAKEN / family, " ".join(sorted(taken)))

    def start(self, texts: Mapping[str, str]) -> None:
        self._texts = dict(texts)
        self.note(self._changes)

    def note(self, texts: Mapping[str, object]) -> None:
        """Take in what the browser has."""
        for name, text in texts.items():
            if isinstance(text, str):
                self._texts[name] = text
            else:
                self._texts.pop(name, None)

    def take_changes(self) -> dict[str, str | None]:
        changes, self._changes = self._changes, {}
        return changes

    def _beneath(self, key: Key[Any]) -> list[str]:
        prefix = f"{OURS}{key.name}/"
        return [name.removeprefix(prefix) for name in self._texts if name.startswith(prefix)]
