"""States keep their facts in tuples, so a step copies the one that it changes."""

from typing import TypeVar

_T = TypeVar("_T")


def with_item(values: tuple[_T, ...], index: int, value: _T) -> tuple[_T, ...]:
    changed = list(values)
    changed[index] = value
    return tuple(changed)
