"""The track on paper: plain, as a board to play on, and as a heat map."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import product

from stonehenge_nb.drawing.charts import INK, LETTER, PAPER, Figure
from stonehenge_nb.drawing.scene import CENTRE, SIZE
from stonehenge_nb.drawing.shapes import Group, Shape, Text, circle, line, mix, rect
from stonehenge_nb.games.stones.board import (
    COLUMNS,
    CORNERS,
    PLACINGS,
    REMOVE,
    ROWS,
    SAFE,
    TAKE,
    corners,
    printed,
)
from stonehenge_nb.games.stones.scene.track import INSIDE, TONES, is_roomy, space_box

_SHADES = {word: mix(TONES[word], PAPER, 0.55) for word in (*PLACINGS, REMOVE, TAKE)}
_SHADES[SAFE] = TONES[SAFE]
_COOL, _HOT = "#fff5eb", "#f5802e"
_MARGIN = 48  # for numbers outside the ring
_ON_A_SCREEN = 0.6


def track(words: Sequence[str]) -> Figure:
    return _plain("The track", words, list(_middle("Pawns move\nclockwise")), number_size=20)


def board(words: Sequence[str]) -> Figure:
    areas: list[Shape] = []
    apart, side = INSIDE.width / 4, INSIDE.width * 0.45
    pitch = side * 0.21
    for (across, down), space in zip(
        ((-1, -1), (1, -1), (1, 1), (-1, 1)), corners(len(words), CORNERS)
    ):
        x, y = CENTRE[0] + across * apart, CENTRE[1] + down * apart
        areas.append(rect(x, y, side, side, "#f4f4f4", INK))
        areas.append(Text(x, y - side / 2 + 18, f"Start on {space}", 14, INK))
        for column, row in product(range(len(COLUMNS)), range(len(ROWS))):
            centre = x + pitch * (column - 1.5), y + 14 + pitch * (row - 1.5)
            areas.append(circle(*centre, 0.44 * pitch, PAPER, INK))
    return _plain("The board", words, areas, number_size=12)


def heat_map(words: Sequence[str], heat: Mapping[int, Fraction], title: str) -> Figure:
    """A space that has no value is left white."""
    low, high = min(Fraction(), *heat.values()), max(Fraction(), *heat.values())
    shapes = [*_way_round(words), *_middle(title, rise=40), *_numbers_outside(len(words), 22)]
    for space, word in enumerate(words):
        fill, value = PAPER, ""
        if space in heat:
            fill = mix(_COOL, _HOT, float((heat[space] - low) / (high - low or 1)))
            value = _short(heat[space])
        shapes += _space(len(words), space, fill, word, (printed(word), 20), (value, 25))
    if high > low:
        shapes += _colour_key(low, high)
    return _with_margin(title.replace("\n", " "), shapes)


def _plain(label: str, words: Sequence[str], inside: list[Shape], number_size: float) -> Figure:
    shapes = [*_way_round(words), *inside]
    for space, word in enumerate(words):
        lines = (str(space), number_size), (printed(word), 25)
        shapes += _space(len(words), space, _SHADES.get(word, PAPER), word, *lines)
    if is_roomy(len(words)):
        return Figure(label, shapes, SIZE, SIZE, _ON_A_SCREEN)
    return _with_margin(label, [*shapes, *_numbers_outside(len(words), number_size)])


def _with_margin(label: str, shapes: list[Shape]) -> Figure:
    side = SIZE + 2 * _MARGIN
    return Figure(label, [Group(tuple(shapes), _MARGIN, _MARGIN)], side, side, _ON_A_SCREEN)


def _way_round(words: Sequence[str]) -> Iterator[Shape]:
    """Joins the spaces of a short track, which do not touch."""
    stops = [space_box(len(words), space)[:2] for space in corners(len(words), CORNERS)]
    yield line([*stops, stops[0]], "#b9bccb", 5)


def _space(
    length: int, space: int, fill: str, word: str, small: tuple[str, float], bold: tuple[str, float]
) -> Iterator[Shape]:
    """With two lines, each a text and its size, or its word alone where there is no room."""
    x, y, width, height = space_box(length, space)[:4]
    yield rect(x, y, width, height, fill, INK, 1.2)
    if is_roomy(length) or width == height:
        for (text, size), drop, is_bold in ((small, -0.24, False), (bold, 0.16, True)):
            if text:
                size = min(size, (width - 8) / (1.2 * LETTER * len(text)))
                yield Text(x, y + drop * min(width, height), text, size, INK, is_bold)
    else:
        name = Text(0, 0, printed(word), min(22, 0.8 * min(width, height)), INK)
        yield Group((name,), x, y, turn=-90 if width < height else 0)


def _numbers_outside(length: int, size: float) -> Iterator[Shape]:
    pitch = min(space_box(length, 1)[2:4])
    every = next(step for step in (1, 2, 5, 10) if step * pitch >= 2.1 * size)
    for space in range(0, length, every):
        x, y = space_box(length, space)[:2]
        x, y, align = (
            (x, -0.6 * size, "center"),
            (SIZE, y, "left"),
            (x, SIZE + 0.6 * size, "center"),
            (0, y, "right"),
        )[space * CORNERS // length]
        yield Text(x, y, str(space), size, INK, align=align)


def _middle(words: str, rise: float = 0) -> Iterator[Shape]:
    lines = words.splitlines()
    for row, text in enumerate(lines):
        yield Text(CENTRE[0], CENTRE[1] - rise + 42 * (row - (len(lines) - 1) / 2), text, 32, INK)


def _colour_key(low: Fraction, high: Fraction) -> Iterator[Shape]:
    steps, width, (x, y) = 8, 240, (CENTRE[0], CENTRE[1] + 80)
    for step in range(steps):
        along = x + width * ((step + 0.5) / steps - 0.5)
        yield rect(along, y, width / steps, 24, mix(_COOL, _HOT, step / (steps - 1)))
    yield rect(x, y, width, 24, None, INK)
    yield Text(x - width / 2 - 10, y, _short(low), 25, INK, align="right")
    yield Text(x + width / 2 + 10, y, _short(high), 25, INK, align="left")


def _short(value: Fraction) -> str:
    return printed(str(value) if len(str(value)) <= 5 else f"{float(value):z.2f}")
