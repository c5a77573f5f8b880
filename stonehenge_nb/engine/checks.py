"""Readers for what people pass as options and positions. Each names what was wrong."""

import operator
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from typing import Any, TypeVar

from stonehenge_nb.engine.components import CARD_PATTERN, COLOURS, Card, find_card
from stonehenge_nb.engine.errors import InvalidSetup, quoted, unknown
from stonehenge_nb.engine.moves import tidy
from stonehenge_nb.engine.rulebook import Rule

_T = TypeVar("_T")
_MOST_OF_A_COLOUR = 100


def whole(what: str, value: Any, low: int, high: int, rule: Rule | None = None) -> int:
    """A whole number from `low` to `high`, which may come as text from a form."""
    try:
        number = int(value.replace("−", "-")) if isinstance(value, str) else operator.index(value)
    except (TypeError, ValueError):
        number = None
    if number is None or isinstance(value, bool) or not low <= number <= high:
        top = f"2^{high.bit_length() - 1}" if high > 10**15 and high.bit_count() == 1 else high
        raise InvalidSetup(
            f"{what} must be a whole number from {low} to {top}, not {quoted(value)}.", rule
        )
    return number


def flag(what: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise InvalidSetup(f"{what} must be True or False, not {quoted(value)}.")
    return value


def one_of(what: str, value: object, known: Collection[str], rule: Rule | None = None) -> str:
    if not isinstance(value, str) or tidy(value) not in known:
        raise InvalidSetup(unknown(what, value, known), rule)
    return tidy(value)


def items(what: str, value: object) -> list[Any]:
    """A list, given as one or as text parted by spaces, commas, semicolons or lines."""
    if isinstance(value, str):
        return re.findall(r"[^\s,;\ufeff]+", value)
    if not isinstance(value, Iterable) or isinstance(value, Mapping):
        raise InvalidSetup(f"{what} must be a list, not {quoted(value)}.")
    return list(value)


def seat(value: object, players: int) -> int:
    if type(value) is int and 0 <= value < players:  # quickly, for a bot's inner loop
        return value
    return whole("seat", value, 0, players - 1)


def rng(value: object) -> None:
    if not hasattr(value, "choice"):
        raise InvalidSetup(f"rng must be a random.Random, not {quoted(value)}.")


def card(what: str, value: object) -> Card:
    if isinstance(value, Card):
        return value
    found = find_card(value) if isinstance(value, str) else None
    if found is None:
        raise InvalidSetup(f"{what}: {quoted(value)} is not a card. Write 29d, 5 night or Tred.")
    return found


def cards(what: str, value: object) -> tuple[Card, ...]:
    if isinstance(value, str):
        value = re.findall(rf"{CARD_PATTERN}\b|[^\s,;]+", tidy(value))
    return tuple(card(what, each) for each in items(what, value))


def colours(what: str, value: object, known: Collection[str] = COLOURS) -> list[str]:
    """Coloured things, as "red red black", a list, or {"red": 2, "black": 1}."""
    if isinstance(value, Mapping):
        value = [
            colour
            for colour, number in value.items()
            for _ in range(whole(f"The count of {colour} in {what}", number, 0, _MOST_OF_A_COLOUR))
        ]
    return [one_of(f"colour (in {what})", each, known) for each in items(what, value)]


def one_each(
    what: str, value: object, kind: str, numbers: range, default: object, rule: Rule | None = None
) -> list[Any]:
    """A value for each of the numbered things, from a full list or from {number: value}."""
    if value is None or isinstance(value, Mapping):
        read = partial(whole, f"A {kind} in {what}", low=numbers[0], high=numbers[-1], rule=rule)
        given = {read(number): each for number, each in (value or {}).items()}
        return [given.get(number, default) for number in numbers]
    values = items(what, value)
    reason = f"{what} needs {len(numbers)} entries, one a {kind}, not {len(values)}."
    require(len(values) == len(numbers), reason, rule)
    return values


def by_seat(
    what: str, value: object, players: int, read: Callable[[str, Any], _T], default: object
) -> tuple[_T, ...]:
    """One value a seat, from a full list or from {seat: value}; other seats get `default`."""
    values = one_each(what, value, "seat", range(players), default)
    return tuple(read(f"{what}[{seat}]", each) for seat, each in enumerate(values))


def each_once(named: Iterable[Card], rule: Rule) -> None:
    """Refuse a position that has the same card in two places."""
    for each, times in Counter(named).items():
        require(times == 1, f"There is only one {each.name}, not {times}.", rule)


def require(condition: object, reason: str, rule: Rule | None = None) -> None:
    if not condition:
        raise InvalidSetup(reason, rule)
