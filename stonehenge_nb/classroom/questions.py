"""What both lessons share: likely wrong answers, and chances in words."""

from fractions import Fraction
from typing import NamedTuple


class Slip(NamedTuple):
    """A likely wrong answer, and a question that gets a pupil past it."""

    answer: str
    ask: str


def chance(value: Fraction | int) -> str:
    """A chance as a pupil would write it: 1/6, or 17% where the fraction is unwieldy."""
    return str(value) if value.denominator <= 1000 else f"about {percent(value)}"


def percent(value: Fraction | float, places: int = 0) -> str:
    """Never rounds a possible thing to 0%, or an uncertain one to 100%."""
    text = f"{float(value):.{places}%}"
    if 0 < value < 1 and float(text[:-1]) in (0, 100):
        step = 10.0**-places
        return f"under {step:g}%" if value < 0.5 else f"over {100 - step:g}%"
    return text


def compared(first: Fraction | float, second: Fraction | float) -> int:
    """The right one of three choices in the order: less, the same, more."""
    return 1 + (first > second) - (first < second)
