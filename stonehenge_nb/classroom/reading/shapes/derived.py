"""Counts that were worked out from other counts, under a name that does not say so."""

from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import TypeVar

from stonehenge_nb.games.stones.board import FACES

Counts = tuple[int, ...]
_Key = TypeVar("_Key")


def suspects(series: Mapping[_Key, Counts], die: Counts, sure: set[_Key]) -> dict[_Key, str]:
    """What each suspect looks like. Those in `sure` are known to be pairs."""
    found: dict[_Key, str] = {}
    workings: dict[Counts, str] = {}
    total, pairs = (0,) * len(FACES), 0
    for key, counts in series.items():
        pooled = dict(_from_class(total, die)) if pairs > 1 else {}
        if key not in sure and (what := pooled.get(counts) or workings.get(counts)):
            found[key] = what
        else:
            workings |= {each: what for each, what in _from(counts, die) if each != counts}
            total, pairs = tuple(map(sum, zip(total, counts))), pairs + 1
    for key, counts in series.items():  # a total may also stand first
        if pairs > 2 and key not in sure and tuple(2 * count for count in counts) == total:
            found[key] = "the others added up"
    return found


def _from_class(total: Counts, die: Counts) -> Iterator[tuple[Counts, str]]:
    yield from _from(total, die)
    yield total, "the others added up"


def _from(counts: Counts, die: Counts) -> Iterator[tuple[Counts, str]]:
    rolls = sum(counts) or 1
    yield tuple(_nearest(100 * count, rolls) for count in counts), "percentages"
    yield tuple(round(100 * count / rolls) for count in counts), "percentages"  # halves to even
    yield tuple(_nearest(rolls * weight, sum(die)) for weight in die), "expected counts"
    yield tuple(_nearest(100 * weight, sum(die)) for weight in die), "expected percentages"
    yield tuple(accumulate(counts)), "a running total"
    yield tuple(face * count for face, count in zip(FACES, counts)), "faces times counts"


def _nearest(top: int, bottom: int) -> int:
    return (2 * top + bottom) // (2 * bottom)
