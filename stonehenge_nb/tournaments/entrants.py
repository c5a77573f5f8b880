"""The bots in a tournament, and their names."""

import inspect
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import count

from stonehenge_nb.bots import BuiltInBot, bot
from stonehenge_nb.engine.checks import require
from stonehenge_nb.engine.errors import InvalidSetup, quoted, unknown
from stonehenge_nb.engine.moves import tidy
from stonehenge_nb.engine.seats import LEVELS, LONGEST_NAME, Bot, Seat

MOST_BOTS = 100


def read_entrants(game: str, bots: object) -> tuple[dict[str, Bot], list[str]]:
    """Each bot by its name, and the names as listed: a bot listed twice has two seats."""
    if isinstance(bots, str) or not isinstance(bots, Sequence | Mapping) or not bots:
        raise InvalidSetup(f"bots must be a list like [my_bot, 'normal'], not {quoted(bots)}.")
    require(len(bots) <= MOST_BOTS, f"A tournament takes {MOST_BOTS} bots, not {len(bots)}.")
    if isinstance(bots, Mapping):
        named = {Seat(name).name: _read_bot(game, each) for name, each in bots.items()}
        return named, list(named)

    entrants: dict[str, Bot] = {}
    listed = []
    for given in bots:
        each = _read_bot(game, given)
        stem = _name_of(each)
        names = (_numbered(stem, number) for number in count(1))
        listed.append(next(name for name in names if entrants.setdefault(name, each) == each))
    return entrants, listed


def built_in(game: str, text: str, otherwise: str) -> Bot:
    """The bot called "normal" or "strong:50". `otherwise` advises someone who meant their own."""
    level, _, budget = text.partition(":")
    require(tidy(level) in LEVELS, f"{unknown('bot level', text, LEVELS)} {otherwise}")
    return bot(game, level, budget=budget or None)  # type: ignore[arg-type]  # it reads text too


def _read_bot(game: str, given: object) -> Bot:
    if isinstance(given, str):
        return built_in(game, given, "For a bot of your own, pass the function, without quotes.")
    if isinstance(given, BuiltInBot):
        require(given.game == game, f"That {given.level} bot plays {given.game}, not {game}.")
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
    if isinstance(given, partial):
        return _name_of(given.func)
    return str(getattr(given, "__name__", type(given).__name__)).strip("<>") or "bot"


def _numbered(stem: str, number: int) -> str:
    ending = f" {number}" if number > 1 else ""
    return stem[: LONGEST_NAME - len(ending)] + ending
