"""JSON that a browser, a file or the server gives back, read by a record's own annotations."""

from collections.abc import Callable
from dataclasses import is_dataclass
from functools import cache
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from stonehenge_nb.engine.errors import StonehengeError

# The ways in which reading a damaged value fails.
UNREADABLE = (
    *(ValueError, TypeError, LookupError, AttributeError),
    *(OverflowError, RecursionError, StonehengeError),
)

_Record = TypeVar("_Record")
_fields: Callable[[Any], dict[str, Any]] = cache(get_type_hints)


def read(kind: type[_Record], saved: Any, **given: object) -> _Record:
    """A dataclass from a dict of its fields, apart from those that are `given`."""
    hints = _fields(kind)
    return kind(**{name: _value(hints[name], each) for name, each in saved.items()} | given)


def _value(kind: Any, saved: Any) -> Any:
    if type(saved) is kind or (kind, type(saved)) == (float, int):
        return saved
    container, inside = get_origin(kind), get_args(kind)
    if is_dataclass(kind):
        return read(kind, saved)  # type: ignore[arg-type]
    if type(None) in inside:
        return None if saved is None else _value(inside[0], saved)
    if isinstance(saved, dict) and container and issubclass(container, dict):
        key, value = (*inside, int)[:2]  # a Counter names only the type of its keys
        return container({key(name): _value(value, each) for name, each in saved.items()})
    if isinstance(saved, list) and container in (list, tuple):
        return container(_value(inside[0], each) for each in saved)
    if isinstance(saved, list) and hasattr(kind, "_fields"):  # a NamedTuple
        return kind(*(_value(*each) for each in zip(_fields(kind).values(), saved, strict=True)))
    raise TypeError(f"{kind} expected")
