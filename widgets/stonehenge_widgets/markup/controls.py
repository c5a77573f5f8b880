"""A control: what ties an element on the page to the method that answers it."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, NamedTuple

Fields = Mapping[str, str]  # a form's, by name


class File(NamedTuple):
    name: str
    data: bytes


class Use(NamedTuple):
    """What the browser says when a control is used."""

    name: str
    value: str
    at: str  # the `data-at` round it
    fields: Fields
    file: bytes

    @classmethod
    def read(cls, message: Mapping[str, Any], file: bytes) -> "Use":
        fields = {str(name): str(text) for name, text in message.get("form", {}).items()}
        name, value, at = (str(message.get(key, "")) for key in ("action", "value", "at"))
        return cls(name, value, at, fields, file)


class Control(NamedTuple):
    """It is known by its method's name and its arguments, so it is the same in every frame."""

    name: str
    method: Callable[..., None]
    arguments: Callable[[Use], Iterable[object]]
    value: str | None = None  # None if the visitor gives it
    at: str | None = None  # the position that it is for, if it is for one alone

    def takes(self, use: Use) -> bool:
        return self.name == use.name and self.value in (None, use.value)


def as_text(*arguments: object) -> str:
    return ":".join("" if each is None else str(each) for each in arguments)


def name_of(method: Callable[..., None]) -> str:
    if isinstance(method, partial):
        return as_text(name_of(method.func), *method.args)
    return method.__name__.lstrip("_")


def given_text(method: Callable[[str], None], at: str | None = None) -> Control:
    return Control(name_of(method), method, lambda use: [use.value], at=at)


def given_fields(method: Callable[[Fields], None], at: str | None = None) -> Control:
    return Control(name_of(method), method, lambda use: [use.fields], at=at)


def find(controls: Iterable[Control], use: Use) -> Control | None:
    """None if the control has gone from the page, or was used on an earlier position."""
    found = [control for control in controls if control.takes(use)]
    if len({getattr(each.method, "func", each.method) for each in found}) > 1:
        raise TypeError(f"Two methods on one page are called {use.name}. Rename one.")
    return found[0] if found and found[0].at in (None, use.at) else None
