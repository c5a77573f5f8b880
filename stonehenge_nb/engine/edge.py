"""The public edge: NumPy's values become Python's, and a wrong argument is named.

Arguments are held to their annotations only once a call has failed. So a call that works pays for
no check, and whatever quacks well enough is still taken.
"""

import inspect
import os
import sys
from collections import abc
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import wraps
from numbers import Real
from random import Random
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, cast, get_args, get_origin

from stonehenge_nb.engine.errors import StonehengeError, WrongArgument, quoted

_Public = TypeVar("_Public", bound=Callable[..., Any])
# (the object, a value) → anything; it raises a StonehengeError if the value is out of range.
Reader = Callable[[Any, Any], object]

_DEEPEST = 4
_WORDS: dict[object, str] = {
    NoneType: "None",
    bool: "True or False",
    int: "a whole number",
    float: "a number",
    str: "text",
    bytes: "bytes",
    Random: "a random.Random",
    os.PathLike: "a path",
    abc.Callable: "a function",
    abc.Mapping: "a dict",
    **dict.fromkeys((abc.Sequence, abc.Iterable, abc.Collection, list, tuple), "a list"),
}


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


def public(target: _Public, /, *, keeps_arrays: bool = False, **readers: Reader) -> _Public:
    """Guards a function; or a class's constructor and public methods, inherited ones too."""
    if isinstance(target, type):
        for name in dir(target):
            method = inspect.getattr_static(target, name)
            is_open = name in ("__init__", "__call__") or not name.startswith("_")
            if is_open and inspect.isfunction(method) and _takes_arguments(method):
                setattr(target, name, public(method, keeps_arrays=keeps_arrays, **readers))
        return target

    @wraps(target)
    def guarded(*given: Any, **named: Any) -> Any:
        if not keeps_arrays:
            given, named = tuple(map(plain, given)), named and plain(named)
        try:
            return target(*given, **named)
        except StonehengeError:
            raise
        except Exception as error:
            if reason := _misfit(target, given, named, readers):
                raise WrongArgument(reason) from error
            raise

    return cast(_Public, guarded)


def _takes_arguments(method: Any) -> bool:
    """Beyond `self`. One that is guarded already has only *given, and so is left alone."""
    return bool(method.__code__.co_argcount + method.__code__.co_kwonlyargcount > 1)


def _misfit(
    function: Any, given: tuple[Any, ...], named: dict[str, Any], readers: Mapping[str, Reader]
) -> str | None:
    signature, known = inspect.signature(function), inspect.unwrap(function).__globals__
    try:
        arguments = signature.bind(*given, **named).arguments
    except TypeError:
        return None  # Python's own message names what is missing or unknown.
    for name, value in arguments.items():
        parameter = signature.parameters[name]
        hint = parameter.annotation
        try:
            hint = eval(hint, known) if isinstance(hint, str) else hint
        except NameError:  # imported for type checkers alone
            continue
        if parameter.kind is parameter.VAR_KEYWORD or hint is parameter.empty:
            continue
        for each in value if parameter.kind is parameter.VAR_POSITIONAL else [value]:
            if not _fits(each, hint):
                return f"{name} must be {_in_words(hint)}, not {quoted(each)}."
        if name in readers:
            try:
                readers[name](given[0], value)
            except StonehengeError as error:
                return str(error)
    return None


def _fits(value: Any, hint: Any) -> bool:
    kind, parts = get_origin(hint) or hint, get_args(hint)
    if kind in (Union, UnionType):
        return any(_fits(value, each) for each in parts)
    if kind is Any or not isinstance(kind, type):
        return True
    if not isinstance(value, Real if kind is float else kind):
        return False
    if parts and _WORDS.get(kind) == "a list" and isinstance(value, abc.Collection):
        return not isinstance(value, str) and all(_fits(each, parts[0]) for each in value)
    return True


def _in_words(hint: Any) -> str:
    kind, parts = get_origin(hint) or hint, get_args(hint)
    if kind in (Union, UnionType):
        return " or ".join(dict.fromkeys(map(_in_words, parts)))
    words = _WORDS.get(kind) or f"a {getattr(kind, '__name__', kind)}"
    if words == "a list" and parts:
        return f"a list, with {_in_words(parts[0])} for each item"
    return words
