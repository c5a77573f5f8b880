"""A notebook's marks and shades on a scene: the colours, their legend, and the same in words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from stonehenge_nb.drawing import art
from stonehenge_nb.drawing.scene import Box, Item, Row, Scene
from stonehenge_nb.drawing.shapes import Art, Ellipse, Group, Shape, Text, faded, mix, rect
from stonehenge_nb.engine.words import listed

COOL, HOT = "#fff6d6", "#ff7a3d"
_LABELLED = 40  # a narrower place has no room for its number, and is painted solid
_STEPS = 5  # in the legend


def figure(value: Any) -> str:
    if isinstance(value, Fraction) and 1 < value.denominator < 100:
        written = str(value)
    else:
        number = float(value)
        style = ",.0f" if 100 <= abs(number) < 1e7 else ".2g" if abs(number) < 1 else ".3g"
        written = format(number, style)
    return written.replace("-", "−")


def shaded(scene: Scene, shades: Mapping[str, Any], marks: Sequence[str]) -> Scene:
    """Names that this scene has no place for are passed over. `scene_of` draws the marks."""
    shades = {name: value for name, value in shades.items() if name in scene.places}
    marks = [name for name in marks if name in scene.places]
    tints: list[Shape] = []
    labels: list[Shape] = []
    rows, lines = [], []
    if shades:
        low, high = min(0, *shades.values()), max(0, *shades.values())
        for name, value in shades.items():
            colour = mix(COOL, HOT, (float(value) - float(low)) / (float(high) - float(low) or 1))
            tints.append(_tint(scene.places[name], colour))
            labels += _label(scene.places[name], figure(value), colour)
        ends = figure(low), figure(high)
        rows.append(Row("", (Item(_scale(*ends), "Shades run from {} to {}".format(*ends)),)))
        lines.append(f"Shaded: {'; '.join(f'{n}, {figure(v)}' for n, v in shades.items())}.")
    if marks:
        ring = Art((art.highlight(Box(0, 0, 12, 12)),), 34, 34)
        rows.append(Row("", (Item(ring, "Marked"),), listed(marks)))
        lines.append(f"Marked: {listed(marks)}.")
    if not rows:
        return scene
    return replace(
        scene,
        live=(*tints, *scene.live, *labels),
        description=(*scene.description, *lines),
        legend=tuple(rows),
        shaded=tuple(shades),
    )


def _is_roomy(box: Box) -> bool:
    return min(box.width, box.height) >= _LABELLED


def _tint(box: Box, colour: str) -> Shape:
    paint = (faded(colour, 0.4), colour, 4) if _is_roomy(box) else (colour, art.INK, 2)
    width, height = box.width - 3, box.height - 3
    patch = Ellipse(0, 0, width / 2, height / 2, *paint)
    outline = patch if box.round else rect(0, 0, width, height, *paint, 8)
    return Group((outline,), box.x, box.y, turn=box.turn)


def _label(box: Box, words: str, colour: str) -> Iterator[Shape]:
    if _is_roomy(box):
        size = min(21, 1.6 * box.width / len(words))
        height = min(33, box.height / 2)
        y = box.y + (box.height - height) / 2 - 2
        yield rect(box.x, y, 0.64 * size * len(words) + 8, height, colour, art.INK, 1.5, 9)
        yield Text(box.x, y, words, size, art.INK, bold=True)


def _scale(low: str, high: str) -> Art:
    swatches = (
        rect(40 * (n - _STEPS // 2), 0, 40, 24, mix(COOL, HOT, n / (_STEPS - 1)))
        for n in range(_STEPS)
    )
    ends = (
        Text(-94, 0, low, 15, art.INK, True, "left"),
        Text(94, 0, high, 15, art.INK, True, "right"),
    )
    return Art((*swatches, rect(0, 0, 200, 24, None, art.STONE), *ends), 202, 26)
