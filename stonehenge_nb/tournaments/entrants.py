"""The bots in a tournament, and their names."""

import inspect
import os
import random
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from itertools import count
from pathlib import Path
from typing import Any
from uuid import uuid4

from stonehenge_nb.bots import BuiltInBot, bot
from stonehenge_nb.engine.checks import require
from stonehenge_nb.engine.errors import InvalidSetup, quoted, unknown
from stonehenge_nb.engine.moves import Move, tidy
from stonehenge_nb.engine.seats import LEVELS, LONGEST_NAME, Bot, Seat
from stonehenge_nb.tournaments.packing import pack

MOST_BOTS = 100


class NoBot(Exception):
    """A file ran, but holds no bot. The message goes on from "It"."""


@dataclass(frozen=True)
class BotFile:
    """A bot in a file, which is first run where it plays, under the time limit."""

    path: Path
    function: str  # "" stands for `bot`, and names the entry after its file
    source: bytes = field(repr=False)
    tournament: str = field(compare=False, default_factory=lambda: uuid4().hex)

    def copy(self) -> Bot:
        return _copier(self, self.tournament)()

    def __call__(self, view: Any, rng: random.Random) -> Move | str:
        """For playing on from a replay."""
        return self._own_copy(view, rng)

    _own_copy = cached_property(copy)

    def run(self) -> Bot:
        if str(self.path.parent) not in sys.path:
            sys.path.append(str(self.path.parent))  # it may import its neighbours
        defined: dict[str, Any] = {"__name__": "<run_path>", "__file__": str(self.path)}
        random.seed(0)
        exec(compile(self.source, self.path, "exec", dont_inherit=True), defined)
        name, functions = self.function or "bot", [k for k in defined if callable(defined[k])]
        if name not in functions:
            raise NoBot(f"has no bot. {unknown('function', name, functions)}")
        try:
            return _read_function(defined[name])
        except InvalidSetup as error:
            raise NoBot(f"has no bot. {error}") from None


@lru_cache(maxsize=2 * MOST_BOTS)
def _copier(file: BotFile, tournament: str) -> Callable[[], Bot]:
    """A file is run once in each process, unless its bot cannot be copied."""
    loaded = file.run()
    try:
        return pack(file.path.name, loaded)
    except InvalidSetup:
        return file.run


def read_entrants(game: str, bots: object, against: object) -> tuple[dict[str, Bot], list[str]]:
    """Each bot by its name, and the names as listed, with `against` last.

    A bot that is listed twice has two seats.
    """
    if isinstance(bots, str) or not isinstance(bots, Sequence | Mapping) or not bots:
        raise InvalidSetup(f"bots must be a list like [my_bot, 'normal'], not {quoted(bots)}.")
    entrants: dict[str, Bot] = {}
    if isinstance(bots, Mapping):
        entrants = {Seat(name).name: _read_bot(game, each) for name, each in bots.items()}
    unnamed = [] if entrants else [_read_bot(game, each) for each in _with_folders_opened(bots)]
    total = len(entrants) + len(unnamed)
    require(total <= MOST_BOTS, f"A tournament takes {MOST_BOTS} bots, not {total}.")
    unnamed += [] if against is None else [_read_bot(game, against)]

    listed = list(entrants)
    stems = Counter(each.path.stem for each in {e for e in unnamed if isinstance(e, BotFile)})
    for each in unnamed:
        stem = _name_of(each)
        if isinstance(each, BotFile) and (stems[each.path.stem] > 1 or stem == "bot"):
            stem = each.function or f"{each.path.parent.name}/{stem}"  # as in ann/bot.py
        names = (_numbered(stem, number) for number in count(1))
        listed.append(next(name for name in names if entrants.setdefault(name, each) == each))
    return entrants, listed


def _with_folders_opened(bots: Any) -> Iterator[object]:
    for each in bots:
        if isinstance(each, str | os.PathLike) and each not in LEVELS and os.path.isdir(each):  # noqa: PTH112
            files = sorted(Path(each).glob("[!.]*.py"))
            require(bool(files), f"There is no .py file in {each}.")
            yield from files
        else:
            yield each


def _read_bot(game: str, given: object) -> Bot:
    if isinstance(given, str | os.PathLike):
        return _read_text(game, os.fspath(given))
    if isinstance(given, BuiltInBot):
        require(given.game == game, f"That {given.level} bot plays {given.game}, not {game}.")
    return _read_function(given)


def _read_text(game: str, text: str) -> Bot:
    # From the right, for C:\bots\mine.py:my_bot.
    file, _, function = (text, "", "") if text.lower().endswith(".py") else text.rpartition(":")
    if file.lower().endswith(".py"):
        path = Path(file).expanduser().resolve()
        require(path.is_file(), f"There is no file {path}.")
        return BotFile(path, function, path.read_bytes())
    level, _, budget = text.partition(":")
    require(
        tidy(level) in LEVELS,
        f"{unknown('bot level', text, LEVELS)} For a bot of your own, give FILE.py or "
        "FILE.py:FUNCTION, or pass the function, without quotes.",
    )
    return bot(game, level, budget=budget or None)  # type: ignore[arg-type]  # it reads text too


def _read_function(given: object) -> Bot:
    if not callable(given):
        raise InvalidSetup(
            f"A bot is a function or a level's name, not {quoted(given)}. "
            "Pass the function itself, without brackets."
        )
    if isinstance(given, type):
        raise InvalidSetup(f"{given.__name__} is a class. Pass an instance: {given.__name__}().")
    try:
        taken = inspect.signature(given).bind("view", "rng").arguments
    except TypeError:
        raise InvalidSetup(f"{_name_of(given)} must take two arguments: view and rng.") from None
    except ValueError:
        return given  # compiled code need not have a signature
    is_swapped = taken.get("rng") == "view" or taken.get("view") == "rng"
    require(not is_swapped, f"{_name_of(given)} must take view first, and then rng.")
    return given


def _name_of(given: object) -> str:
    if isinstance(given, BuiltInBot) and given.budget:
        return f"{given.level}:{given.budget}"
    if isinstance(given, BotFile):
        return given.function or "".join(filter(str.isprintable, given.path.stem)).strip() or "bot"
    if isinstance(given, partial):
        return _name_of(given.func)
    return str(getattr(given, "__name__", type(given).__name__)).strip("<>") or "bot"


def _numbered(stem: str, number: int) -> str:
    ending = f" {number}" if number > 1 else ""
    return stem[: LONGEST_NAME - len(ending)] + ending
