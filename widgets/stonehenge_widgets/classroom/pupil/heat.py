"""The Stones board with a heat map on its spaces, and room for a chart in the middle."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from stonehenge_nb.drawing import art
from stonehenge_nb.drawing.scene import CENTRE, Scene, Spot, Sprite
from stonehenge_nb.drawing.shading import COOL, HOT
from stonehenge_nb.drawing.shapes import Group, Shape, Text, mix, rect
from stonehenge_nb.games.stones.board import printed
from stonehenge_nb.games.stones.scene import pieces
from stonehenge_nb.games.stones.scene.track import INSIDE, bare, is_roomy, space_box
from stonehenge_widgets.classroom.charts import Bars

_CHART_SCALE, _CHART = 1.4, (340, 250)


def heat_scene(
    track: tuple[str, ...],
    *,
    heat: Mapping[int, Any],
    label: Callable[[Any], str] = str,
    title: Sequence[str] = (),
    chart: Bars | None = None,
    pawn: int | None = None,
    ringed: Sequence[int] = (),
    can_pick: bool = False,
) -> Scene:
    """`heat` is a count or a chance by space. A click on a space picks its number."""
    live: list[Shape | Sprite] = [*_tiles(track, heat, label)]
    top = 150 if chart else CENTRE[1] - 20 * (len(title) - 1)
    live += (Text(CENTRE[0], top + 36 * n, words, 25, bold=not n) for n, words in enumerate(title))
    if chart:
        corner = CENTRE[0] - _CHART[0] * _CHART_SCALE / 2 - 6, 226
        live.append(Group(chart.shapes(*_CHART, art.CHALK), *corner, _CHART_SCALE))
    live += (rect(*space_box(len(track), space)[:4], None, HOT, 7, 10) for space in ringed)
    if pawn is not None:
        box = space_box(len(track), pawn)
        if heat.get(pawn):  # its number must stay readable
            live.append(rect(*box[:4], None, pieces.paint(0), 6, 10))
        else:
            live.append(
                Sprite("pawn", pieces.pawn(0), box.x, box.y + 15 * is_roomy(len(track)), 0.9)
            )
    words = [f"{space}: {printed(word)}" for space, word in enumerate(track)]
    hot = [f"space {space}, {label(value)}" for space, value in sorted(heat.items()) if value]
    description = [*title, f"The track: {', '.join(words)}.", "; ".join(hot), chart and chart.words]
    return Scene(
        still=_numbered(track),
        live=tuple(live),
        description=tuple(str(line) for line in description if line),
        spots=tuple(
            Spot(space_box(len(track), space), f"Space {said}", pick=str(space), quiet=True)
            for space, said in enumerate(words if can_pick else ())
        ),
    )


@lru_cache(maxsize=8)
def _numbered(track: tuple[str, ...]) -> tuple[Shape, ...]:
    reach, every = INSIDE.width / 2 - 19, 1 if len(track) <= 44 else len(track) // 4

    def number(space: int) -> Text:
        place = zip(space_box(len(track), space)[:2], CENTRE)
        x, y = (min(max(along, middle - reach), middle + reach) for along, middle in place)
        is_corner = not space % (len(track) // 4)
        if not is_corner and min(abs(x - CENTRE[0]), abs(y - CENTRE[1])) > reach - 30:
            # Next to a corner, whose own number is in the way.
            x, y = (
                a if abs(a - m) == reach else m + (a - m) * 0.95 for a, m in zip((x, y), CENTRE)
            )
        return Text(x, y, str(space), 19, "#cfe3e6")

    return (*bare(track), *map(number, range(0, len(track), every)))


def _tiles(
    track: tuple[str, ...], heat: Mapping[int, Any], label: Callable[[Any], str]
) -> Iterator[Shape]:
    most = max(heat.values(), default=0)
    for space, word in enumerate(track if most else ()):
        x, y, width, height = space_box(len(track), space)[:4]
        if not (value := heat.get(space)):
            yield rect(x, y, width, height, "#0c252e80")
            continue
        fill = mix(COOL, HOT, float(value / most))
        yield rect(x, y, width - 2, height - 2, fill, art.INK, 1.5, min(10, width / 3, height / 3))
        if is_roomy(len(track)):
            yield Text(x, y - 15, printed(word), 20, art.INK, bold=True)
            yield Text(x, y + 14, label(value), min(21, 105 / len(label(value))), art.INK)
        else:
            name = Text(0, 0, printed(word), min(19, 0.7 * min(width, height)), art.INK, bold=True)
            yield Group((name,), x, y, turn=-90 if width < height else 0)
