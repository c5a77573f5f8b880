"""The ring of stepping stones, for a track of any length."""

from functools import cache, lru_cache
from random import Random

from stonehenge_nb.drawing import CENTRE, SIZE, Box, Ellipse, Group, Shape, Text, art
from stonehenge_nb.drawing.shapes import arrow, circle, faded, mix, rect

from ..board import CORNERS, GAINS, LOSE, PLACINGS, REMOVE, SAFE, TAKE, printed
from .pieces import GLASS, cross, shield, slab

_MARGIN, _DEPTH = 5, 71
_LONGEST_STONE = 110
ROOMY = 50  # a narrower space has its word and no sign
_WITHIN = SIZE - 2 * (_MARGIN + _DEPTH)
INSIDE = Box(*CENTRE, _WITHIN, _WITHIN, round=False)

TONES = {
    **dict.fromkeys(GAINS, "#a9c79a"),
    **dict.fromkeys(PLACINGS, "#e3c79a"),
    LOSE: "#9aa3b2",
    REMOVE: "#e39a7c",
    TAKE: "#c3a6e0",
    SAFE: "#e4eef5",
}


@lru_cache(maxsize=1024)
def space_box(length: int, space: int) -> Box:
    """Where a space lies on a track of that length. Space 0 is the top left corner."""
    side, along = divmod(space, length // CORNERS)
    edge = (INSIDE.width + _DEPTH) / 2
    x, y, width, height = -edge, -edge, float(_DEPTH), float(_DEPTH)
    if along:
        pitch = INSIDE.width / (length // CORNERS - 1)
        x, width = pitch * (along - 0.5) - INSIDE.width / 2, min(pitch, _LONGEST_STONE)
    for _ in range(side):
        x, y, width, height = -y, x, height, width
    return Box(round(CENTRE[0] + x, 1), round(CENTRE[1] + y, 1), width, height, round=False)


def is_roomy(length: int) -> bool:
    return space_box(length, 1).width >= ROOMY


@cache
def ground() -> Group:
    """A river bed, with a darker channel for the track."""
    rng, bed = Random(72), "#17454f"
    shapes: list[Shape] = [
        rect(*CENTRE, SIZE, SIZE, "#0c252e"),
        rect(*CENTRE, INSIDE.width + _DEPTH, INSIDE.height + _DEPTH, None, "#2b6672", 8),
        rect(*CENTRE, INSIDE.width - 6, INSIDE.height - 6, bed, "#2b6672", 2, 22),
    ]
    for _ in range(130):
        x, y = (round(middle + rng.uniform(-262, 262)) for middle in CENTRE)
        size, tint = rng.randint(4, 13), mix(bed, rng.choice((art.CHALK, art.INK)), 0.07)
        shapes.append(Ellipse(x, y, size, round(size * 0.7), tint))
    return Group(tuple(shapes))


@cache
def _sign(word: str) -> Group:
    """What a space does, without words."""
    number = GAINS.get(word) or PLACINGS.get(word, 1)
    shapes: list[Shape] = []
    for x in (0,) if number == 1 else (-11, 11):
        if word in PLACINGS:
            shapes.append(rect(x, 0, 20, 20, faded(art.INK, 0.75), radius=5))
        shapes.append(circle(x, 0, 7, None if word == LOSE else GLASS, art.INK, 1.5))
    if word == REMOVE:
        shapes.append(cross(0, 0, 8, "#7d1712", 3))
    if word == TAKE:
        shapes = [Group(tuple(shapes), -13), arrow(((-2, 0), (15, 0)), art.INK, 3)]
    return shield().at(0, 0, 0.85) if word == SAFE else Group(tuple(shapes))


def _stepping_stone(length: int, space: int, word: str) -> Group:
    x, y, width, height = space_box(length, space)[:4]
    across = min(width, height)
    gap = min(4, across / 10)
    shapes: list[Shape] = [slab(space, width - gap, height - gap, TONES[word])]
    size = min(19 if len(word) > 2 else 25, across * 0.72)
    if across >= ROOMY:
        shapes += (
            Text(0, -14, printed(word), size, art.INK, bold=True),
            Group((_sign(word),), 0, 14),
        )
    else:
        label = Text(0, 0, printed(word), min(size, 21), art.INK, bold=True)
        shapes.append(Group((label,), turn=-90 if width < height else 0))
    return Group(tuple(shapes), x, y)


@lru_cache(maxsize=8)
def bare(track: tuple[str, ...]) -> tuple[Shape, ...]:
    """The board with its track and nothing else. `INSIDE` is free to draw in."""
    return (ground(), *(_stepping_stone(len(track), *space) for space in enumerate(track)))
