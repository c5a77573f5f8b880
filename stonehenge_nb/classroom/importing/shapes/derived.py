"""Counts that were worked out from other counts, under a name that does not say so."""

from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import TypeVar

from stonehenge_nb.games.stones.board import FACES

Counts = tuple[int, ...]
_Key = TypeVar("_Key")


def suspects(
    series: Mapping[_Key, Counts], die: Counts, sure: set[_Key], *, is_whole: bool
) -> dict[_Key, str]:
    """What each suspect looks like. Those in `sure` are known to be pairs.

    Unless `is_whole`, some counts could not be read, so no sum can clear a series of suspicion.
    """
    found: dict[_Key, str] = {}
    workings: dict[Counts, str] = {}
    total, pairs = (0,) * len(FACES), 0
    for key, counts in series.items():
        pooled = dict(_from_class(total, die)) if pairs > 1 else {}
        what = pooled.get(counts) or workings.get(counts)
        if found or not is_whole:
            what = what or _likeness(counts, total, die)
        if key not in sure and what:
            found[key] = what
        else:
            workings |= {each: what for each, what in _from(counts, die) if each != counts}
            total, pairs = tuple(map(sum, zip(total, counts))), pairs + 1
    for key, counts in series.items():  # a total may also stand first
        if pairs > 2 and key not in sure and tuple(2 * count for count in counts) == total:
            found[key] = "the others added up"
    return found


def _likeness(counts: Counts, before: Counts, die: Counts) -> str | None:
    if counts == tuple(_nearest(sum(counts) * weight, sum(die)) for weight in die):
        return "expected counts"
    if abs(sum(counts) - 100) <= len(FACES) / 2:
        return "percentages"
    if list(counts) == sorted(counts) and counts[-1] >= sum(before):
        return "a running total"
    is_above = any(before) and all(mine >= theirs for mine, theirs in zip(counts, before))
    return "the others added up" if is_above else None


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
