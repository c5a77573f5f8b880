"""Checks on JSON that a browser or a file gives back."""

from collections.abc import Iterable
from typing import Any

from stonehenge_nb.engine.errors import StonehengeError

# The ways in which reading a damaged value fails.
UNREADABLE = (
    *(ValueError, TypeError, LookupError, AttributeError),
    *(OverflowError, RecursionError, StonehengeError),
)


def with_tuples(saved: dict[str, Any]) -> dict[str, Any]:
    """JSON has only lists."""
    return {key: tuple(v) if isinstance(v, list) else v for key, v in saved.items()}


def require(kind: type, values: Iterable[object]) -> None:
    if not all(isinstance(value, kind) for value in values):
        raise TypeError(f"{kind.__name__} expected")


def require_like(record: object, blank: object) -> None:
    """Each field of a dataclass must have the type that it has in `blank`."""
    for name, usual in vars(blank).items():
        value = getattr(record, name)
        require(
            type(usual), [float(value) if (type(usual), type(value)) == (float, int) else value]
        )
