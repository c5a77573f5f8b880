"""A move drawn on the board, wherever its scene would have it tapped."""

import math
from collections.abc import Sequence
from dataclasses import replace

from stonehenge_nb import Move, View
from stonehenge_nb.drawing import art, picks_to, scene_of
from stonehenge_nb.drawing.scene import SIZE, Box, Display
from stonehenge_nb.drawing.shapes import Art, Ellipse, Group, Shape, arrow, circle, line, rect
from stonehenge_nb.engine.events import Event

_GOOD, _POOR = "#5ce08f", "#ff8f7d"


def badge(is_better: bool) -> Art:
    """A tick or a cross, so that nothing rests on colour."""
    tick, cross = [((-8, 1), (-2, 7), (8, -6))], [((-6, -6), (6, 6)), ((6, -6), (-6, 6))]
    strokes = (line(points, art.INK, 4) for points in (tick if is_better else cross))
    return Art((circle(0, 0, 16, _GOOD if is_better else _POOR, art.INK, 2), *strokes), 36, 36)


def _taps(move: str, view: View, events: Sequence[Event], names: tuple[str, ...]) -> list[Box]:
    """The piece that is picked, if any, and then the move's own spot; none for a button's move."""
    display = Display(names, tuple(map(str, view.legal_moves())))
    picked = {
        spot.pick: spot.box
        for spot in scene_of(view, events, display).spots
        if spot.pick in move.split()
    }
    for selection in ("", *picked, *(picks_to(move, view, events, display) or ())):
        for spot in scene_of(view, events, replace(display, selection=selection or "")).spots:
            if spot.move == move:
                return [*(box for box in picked.values() if box != spot.box), spot.box]
    return []


def marks(
    better: Move, worse: Move, view: View, events: Sequence[Event], names: tuple[str, ...]
) -> tuple[Shape, ...]:
    """Two moves of a view, ringed, with their badges on top."""
    good = _mark(_taps(str(better), view, events, names), is_better=True)
    poor = _mark(_taps(str(worse), view, events, names), is_better=False)
    return (*good[:-1], *poor, *good[-1:])


def _mark(boxes: Sequence[Box], *, is_better: bool) -> list[Shape]:
    """The two kinds differ in size and corner, as both may fall on one place."""
    if not boxes:
        return []
    colour, side, end = (_GOOD, 1, boxes[-1]) if is_better else (_POOR, -1, boxes[-1])
    width, height = end.width + 8 + 6 * side, end.height + 8 + 6 * side
    rings = (
        Ellipse(0, 0, width / 2, height / 2, None, paint, thickness)
        if end.round
        else rect(0, 0, width, height, None, paint, thickness, 10)
        for paint, thickness in ((art.INK, 10), (colour, 6))
    )
    drawn: list[Shape] = [Group(tuple(rings), end.x, end.y, turn=end.turn)]
    for start in boxes[:-1]:
        share = min(0.4, 40 / math.dist(start[:2], end[:2]))
        way = [
            (start.x + (end.x - start.x) * t, start.y + (end.y - start.y) * t)
            for t in (0.7 * share, 1 - 1.2 * share)
        ]
        drawn += arrow(way, art.INK, 8), arrow(way, colour, 6)
    corner = (end.x + side * width / 2, end.y - height / 2)
    x, y = (min(max(each, 24), SIZE - 24) for each in corner)
    return [*drawn, badge(is_better).at(x, y, 1.3)]
