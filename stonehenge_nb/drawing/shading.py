"""A notebook's marks and shades on a scene: the colours, their legend, and the same in words."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from numbers import Real
from typing import Any

from stonehenge_nb.drawing import art
from stonehenge_nb.drawing.scene import Box, Item, Row, Scene
from stonehenge_nb.drawing.shapes import Art, Ellipse, Group, Shape, Text, faded, mix, rect
from stonehenge_nb.engine.checks import require
from stonehenge_nb.engine.edge import plain
from stonehenge_nb.engine.errors import InvalidSetup, nearest, quoted
from stonehenge_nb.engine.moves import tidy
from stonehenge_nb.engine.words import listed

COOL, HOT = "#fff6d6", "#ff7a3d"
_RAMP = (COOL, "#ffc95c", HOT, "#cf2556", "#701a8a")  # ever darker, so that it prints in grey
_NARROW = 40  # across such a place there is no room for a number, so that runs along it
_DIGIT = 0.66  # the width of a bold digit in the widest typeface, for its size


def place_names(given: Iterable[object], places: Iterable[str]) -> list[str]:
    """Places as the scene spells them. A number n stands for "space n"."""
    spelt = {tidy(place): place for place in places}
    found = []
    for each in given:
        name = tidy(str(each))
        name = f"space {name}" if name.isdecimal() else name
        if name not in spelt:
            hint = f"The nearest is {nearest(name, spelt.values(), cutoff=0)!r}; " if spelt else ""
            raise InvalidSetup(
                f"There is no place {quoted(each)}. {hint}`board.places` lists them all."
            )
        found.append(spelt[name])
    return found


def read_shades(given: Any) -> dict[Any, Any]:
    given = {} if given is None else given
    require(hasattr(given, "items"), f"shades must be like {{place: 0.25}}, not {quoted(given)}.")
    shades: dict[Any, Any] = plain(dict(given.items()))
    for place, value in shades.items():
        is_number = isinstance(value, Real) and math.isfinite(value)
        require(is_number, f"The shade of {place} is {quoted(value)}, not a number.")
    return shades


def check_wording(legend: Any, style: Any) -> None:
    require(isinstance(legend, str), f"legend must be text, not {quoted(legend)}.")
    try:
        format(0.5, style)
    except (TypeError, ValueError):
        raise InvalidSetup(f"format must be like '.0%' or '.2f', not {quoted(style)}.") from None


def shaded(
    scene: Scene,
    shades: Mapping[str, Any],
    legend: str = "",
    style: str = "",
    marks: Sequence[str] = (),
    from_zero: bool = False,
) -> Scene:
    """Names that this scene has no place for are passed over. `scene_of` draws the marks."""
    shades = {name: value for name, value in shades.items() if name in scene.places}
    marks = [name for name in marks if name in scene.places]
    tints: list[Shape] = []
    labels: list[Shape] = []
    rows, lines = [], []
    if shades:
        low, high = min(shades.values()), max(shades.values())
        if low == high or from_zero:
            low, high = min(low, 0), max(high, 0)
        write = _writer(shades.values(), style)
        for name, value in shades.items():
            share = (float(value) - float(low)) / (float(high) - float(low) or 1)
            tints.append(_tint(scene.places[name], _colour(share)))
            labels.append(_label(scene.places[name], write(value), share))
        ends = write(low), write(high)
        rows.append(Row(legend, (Item(_scale(*ends), "Shades run from {} to {}".format(*ends)),)))
        numbers = "; ".join(f"{name}, {write(value)}" for name, value in shades.items())
        lines.append(f"{legend or 'Shaded'}: {numbers}.")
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


def _writer(values: Collection[Any], style: str) -> Callable[[Any], str]:
    """Writes all of one chart's numbers alike, so that they can be compared at a glance."""
    size, spread = max(map(abs, values)), max(values) - min(values)
    are_simple = all(getattr(each, "denominator", 100) < 100 for each in values)
    if size and not 1e-4 <= size < 1e6:
        style = style or ".2g"
    # Two figures of the greatest, or three from 1 up; and enough to tell it from the least.
    decimals = max(0, (size >= 1) + 1 - math.floor(math.log10(size or 1)))
    decimals = max(decimals, min(4, -math.floor(math.log10(spread or 1) + 1e-9)))
    while decimals and all(round(each, decimals - 1) == each for each in values):
        decimals -= 1

    def write(value: Any) -> str:
        if style:
            written = format(float(value), style)
        elif are_simple:
            written = str(value)
        elif value > 0 and not round(value, decimals):
            written = f"<{10**-decimals:.{decimals}f}"
        else:
            written = f"{float(value):z.{decimals}f}"
        return written.replace("-", "−")

    return write


def _colour(share: float) -> str:
    along = share * (len(_RAMP) - 1)
    step = min(int(along), len(_RAMP) - 2)
    return mix(_RAMP[step], _RAMP[step + 1], along - step)


def _ink(share: float) -> str:
    return "#ffffff" if share > 0.66 else art.INK


def _tint(box: Box, colour: str) -> Shape:
    is_small = min(box.width, box.height) < _NARROW
    paint = (colour, art.INK, 2) if is_small else (faded(colour, 0.55), colour, 4)
    width, height = box.width - 3, box.height - 3
    patch = Ellipse(0, 0, width / 2, height / 2, *paint)
    outline = patch if box.round else rect(0, 0, width, height, *paint, 8)
    return Group((outline,), box.x, box.y, turn=box.turn)


def _label(box: Box, words: str, share: float) -> Shape:
    """It keeps within its place's width, so that it meets no neighbour's."""
    is_along = box.width < min(_NARROW, box.height)
    room, height = (64, box.width - 5) if is_along else (box.width - 2, min(30, box.height - 2))
    size = min(24, height - 2, (room - 4) / _DIGIT / len(words))
    length = max(_DIGIT * size * len(words) + 4, min(room, height))
    # Along a narrow place it starts below the corner, where a legal move has its dot.
    y = 10 + (length - box.height) / 2 if is_along else (box.height - height) / 2 - 1
    turn = (90 if box.turn % 360 >= 180 else -90) if is_along else 0
    edge = art.CHALK if _ink(share) != art.INK else art.INK
    pill = rect(0, 0, length, height, _colour(share), edge, 1.5, min(7, height / 2))
    label = Group((pill, Text(0, 0, words, size, _ink(share), bold=True)), 0, y, turn=turn)
    return Group((label,), box.x, box.y, turn=box.turn)


def _scale(low: str, high: str) -> Art:
    swatches = (rect(20 * n - 100, 0, 21, 24, _colour(n / 10)) for n in range(11))
    ends = (
        Text(-104, 0, low, 15, _ink(0), True, "left"),
        Text(104, 0, high, 15, _ink(1), True, "right"),
    )
    return Art((*swatches, rect(0, 0, 221, 24, None, art.STONE), *ends), 223, 26)
