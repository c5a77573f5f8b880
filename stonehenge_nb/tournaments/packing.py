"""Bots and games as bytes. Unlike pickle, cloudpickle can send what was defined in a cell."""

import io
import linecache
import marshal
import os
import pickle
import sys
from collections.abc import Callable
from functools import lru_cache, partial
from types import CodeType
from typing import Any, TypeVar

import cloudpickle

from stonehenge_nb.engine.errors import InvalidSetup

_Thing = TypeVar("_Thing")
Packed = Callable[[], _Thing]  # calling it gives a fresh copy, in any process


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    """Keeps the file names that cloudpickle blanks, so that a traceback can quote a bot's code."""

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.sources: dict[str, list[str]] = {}

    def reducer_override(self, thing: object) -> Any:
        if isinstance(thing, CodeType):
            if not os.path.isfile(file := thing.co_filename):  # noqa: PTH113  (any text is safe)
                self.sources[file] = linecache.getlines(file)
            return marshal.loads, (marshal.dumps(thing),)
        is_cached = hasattr(type(thing), "cache_info")
        if is_cached and (thing.__module__ == "__main__" or thing.__module__ not in sys.modules):
            cached: Any = thing  # which would go by its name, and a worker has no such module
            return _cached, (cached.__wrapped__, cached.cache_parameters())
        return super().reducer_override(thing)


def _cached(function: Any, parameters: dict[str, Any]) -> Any:
    return lru_cache(**parameters)(function)


def _unpack(name: str, pickled: bytes, sources: dict[str, list[str]]) -> Any:
    for file, lines in sources.items():  # a cell has no file for a worker to read
        linecache.cache.setdefault(file, (sum(map(len, lines)), None, lines, file))
    try:
        return pickle.loads(pickled)
    except Exception as error:
        raise InvalidSetup(
            f"A worker cannot load {name} ({type(error).__name__}: {error}). "
            "Whatever it imports must be installed where the workers run."
        ) from error


def pack(name: str, thing: _Thing) -> Packed[_Thing]:
    file = io.BytesIO()
    pickler = _Pickler(file)
    try:
        pickler.dump(thing)
    except Exception as error:  # pickling runs the author's own code, which may raise anything
        raise InvalidSetup(
            f"{name} cannot be sent to another process ({error}). "
            "Pass workers=1 to play in this one."
        ) from error
    return partial(_unpack, name, file.getvalue(), pickler.sources)
