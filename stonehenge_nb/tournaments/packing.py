"""Bots as bytes. Unlike pickle, cloudpickle can send a function that was defined in a cell."""

import io
import linecache
import marshal
import os
import pickle
from dataclasses import dataclass
from types import CodeType
from typing import Any

import cloudpickle

from stonehenge_nb.errors import InvalidSetup
from stonehenge_nb.seats import Bot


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
        return super().reducer_override(thing)


@dataclass(frozen=True)
class Packed:
    """Calling it gives a fresh copy of the bot, in any process."""

    name: str
    pickled: bytes
    sources: dict[str, list[str]]

    def __call__(self) -> Bot:
        for file, lines in self.sources.items():  # a cell has no file for a worker to read
            linecache.cache.setdefault(file, (sum(map(len, lines)), None, lines, file))
        try:
            bot: Bot = pickle.loads(self.pickled)
        except Exception as error:
            raise InvalidSetup(
                f"A worker cannot load {self.name} ({type(error).__name__}: {error}). "
                "Whatever a bot imports must be installed where the workers run."
            ) from error
        return bot


def pack(name: str, bot: Bot) -> Packed:
    file = io.BytesIO()
    pickler = _Pickler(file)
    try:
        pickler.dump(bot)
    except Exception as error:  # pickling runs the bot's own code, which may raise anything
        raise InvalidSetup(
            f"{name} cannot be sent to another process ({error}). "
            "Pass workers=1 to play in this one."
        ) from error
    return Packed(name, file.getvalue(), pickler.sources)
