"""Small helpers for sentences that players read."""

import re
from collections.abc import Iterable, Sequence

_SEAT = re.compile(r"“[^”]*”|(^|[.!?] )?\bp([1-9])\b('s| has\b| is\b| was\b)?")
_SECOND_PERSON = {"": "you", "'s": "your", " has": "you have", " is": "you are", " was": "you were"}


def count(number: int, noun: str, plural: str | None = None) -> str:
    """`count(2, "card")` is "2 cards"."""
    return f"{number} {noun if abs(number) == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], joint: str = "and") -> str:
    """`listed([1, 2, 3])` is "1, 2 and 3"."""
    *rest, last = [str(item) for item in items] or [""]
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def company(names: Iterable[str]) -> str:
    """Names listed at the start of a sentence: "You and Ash", but "Ash and you"."""
    return listed("you" if name == "You" and place else name for place, name in enumerate(names))


def seat_name(seat: int) -> str:
    """How the model's sentences and moves name a seat; `with_names` puts real names in."""
    return f"p{seat + 1}"


def with_names(text: str, names: Sequence[str]) -> str:
    """Replace p1, p2, … by `names`, except in “quoted” notation, which must stay typeable.

    A seat may be called "You", so sentences keep to verbs that suit any subject: the past tense,
    "can", "must" and "may". Only "'s", "has", "is" and "was" are bent to fit.
    """

    def replace(found: re.Match[str]) -> str:
        opening, number, ending = found.groups()
        if number is None or int(number) > len(names):
            return found.group()
        name = names[int(number) - 1]
        if name != "You":
            return (opening or "") + name + (ending or "")
        phrase = _SECOND_PERSON[ending or ""]
        return phrase if opening is None else opening + phrase.capitalize()

    return _SEAT.sub(replace, text)
