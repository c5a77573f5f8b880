"""The public edge, where NumPy's values become Python's."""

import inspect
import sys
from collections.abc import Callable
from fractions import Fraction
from functools import wraps
from typing import Any, TypeVar, cast

_Public = TypeVar("_Public", bound=Callable[..., Any])

_DEEPEST = 4


def plain(value: Any, depth: int = _DEEPEST) -> Any:
    """With Python's own numbers, text and lists for NumPy's, whose whole numbers overflow."""
    kind = type(value)
    if kind is int or kind is str or (np := sys.modules.get("numpy")) is None:
        return value
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if kind is Fraction:
        return Fraction(int(value.numerator), int(value.denominator))
    if depth and kind in (list, tuple, set, frozenset):
        return kind(plain(each, depth - 1) for each in value)
    if depth and isinstance(value, dict):
        return {plain(key, depth - 1): plain(each, depth - 1) for key, each in value.items()}
    return value


def public(target: _Public) -> _Public:
    """Gives `plain` arguments to a function; or to a class's constructor and public methods."""
    if isinstance(target, type):
        for name in dir(target):
            method = inspect.getattr_static(target, name)
            is_open = name in ("__init__", "__call__") or not name.startswith("_")
            if is_open and inspect.isfunction(method) and _takes_arguments(method):
                setattr(target, name, public(method))
        return target

    @wraps(target)
    def converting(*given: Any, **named: Any) -> Any:
        return target(*map(plain, given), **(named and plain(named)))

    return cast(_Public, converting)


def _takes_arguments(method: Any) -> bool:
    """Beyond `self`. One that is wrapped already has only *given, and so is left alone."""
    return bool(method.__code__.co_argcount + method.__code__.co_kwonlyargcount > 1)
