"""The track on paper: plain, as a board to play on, and as a heat map."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from stonehenge_nb.drawing.charts import INK, PAPER, Figure
from stonehenge_nb.drawing.scene import CENTRE, SIZE, Scene
from stonehenge_nb.drawing.shading import shaded
from stonehenge_nb.drawing.shapes import Group, Shape, Text, circle, line, mix, rect
from stonehenge_nb.games.stones.board import COLUMNS, CORNERS, ROWS, corners, printed
from stonehenge_nb.games.stones.scene.track import INSIDE, TONES, is_roomy, space_box

_MARGIN = 48  # for the numbers outside the ring
_ON_A_SCREEN = 0.6


def track(words: Sequence[str]) -> Figure:
    return _ring("The track", words, [*_middle("Pawns move\nclockwise")])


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
    return _ring("The board", words, areas)


def with_heat(scene: Scene, length: int, heat: Mapping[int, Any]) -> Scene:
    """Shades the lower half of each space that has a value, which leaves its word in sight."""
    places = {}
    for space in sorted(heat):
        box = space_box(length, space)
        lower = box._replace(y=box.y + box.height / 4, height=box.height / 2)
        places[f"space {space}"] = lower if is_roomy(length) else box
    shades = dict(zip(places, (heat[space] for space in sorted(heat))))
    return replace(shaded(replace(scene, places=places), shades, from_zero=True), legend=())


def heat_map(words: Sequence[str], heat: Mapping[int, Any], title: str) -> Figure:
    scene = with_heat(Scene(still=(), live=tuple(_middle(title)), description=()), len(words), heat)
    return _ring(title.replace("\n", " "), words, scene.live_shapes, is_shaded=True)


def _ring(
    label: str, words: Sequence[str], over: Sequence[Shape], is_shaded: bool = False
) -> Figure:
    stops = [space_box(len(words), space)[:2] for space in corners(len(words), CORNERS)]
    shapes: list[Shape] = [line([*stops, stops[0]], "#b9bccb", 5)]  # joins a short track's spaces
    for space, word in enumerate(words):
        x, y, width, height = space_box(len(words), space)[:4]
        fill = PAPER if is_shaded else mix(TONES[word], PAPER, 0.55)
        shapes.append(rect(x, y, width, height, fill, INK, 1.2))
        name = Text(0, 0, printed(word), min(21, 0.8 * min(width, height)), INK, bold=True)
        rise = height / 4 if is_shaded and is_roomy(len(words)) else 0  # its value goes underneath
        shapes.append(
            Group(
                (name,), x, y - rise, turn=-90 if width < height and not is_roomy(len(words)) else 0
            )
        )
    shapes += *over, *_numbers_outside(len(words), 20)
    side = SIZE + 2 * _MARGIN
    return Figure(label, [Group(tuple(shapes), _MARGIN, _MARGIN)], side, side, _ON_A_SCREEN)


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


def _middle(words: str) -> Iterator[Shape]:
    lines = words.splitlines()
    for row, text in enumerate(lines):
        yield Text(CENTRE[0], CENTRE[1] + 42 * (row - (len(lines) - 1) / 2), text, 32, INK)
