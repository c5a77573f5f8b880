"""One step in laying out the real pieces, and its picture."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from stonehenge_nb.drawing import art
from stonehenge_nb.drawing.scene import CENTRE, SIZE, Box, Piece, Scene, Sprite
from stonehenge_nb.drawing.shapes import Art, Group, Path, Shape, Text, circle, polar, rect
from stonehenge_nb.engine.rulebook import Rule

_MAT_WIDTH, _MAT_HEIGHT, _SEATS = 172, 124, 268


class Stage(NamedTuple):
    title: str
    rule: Rule
    text: str
    pieces: tuple[tuple[Art, int], ...]  # what to take from the box, and how many
    boxes: tuple[Box, ...] = ()  # where they go on the board
    each: tuple[tuple[Art, ...], ...] = ()  # or what each player takes


def _is_inside(shape: Piece, boxes: Iterable[Box]) -> bool:
    return not isinstance(shape, Path) and any(
        abs(shape.x - box.x) <= box.width / 2 and abs(shape.y - box.y) <= box.height / 2
        for box in boxes
    )


def pictured(opening: Scene, stages: Sequence[Stage]) -> Scene:
    """The opening position, with only the pieces that those stages have laid out."""
    boxes = [box for stage in stages for box in stage.boxes]
    laid = tuple(shape for shape in opening.live if _is_inside(shape, boxes))
    board = Scene(still=opening.still, live=laid, description=(stages[-1].text,))
    if not stages[-1].each:
        return replace(board, live=(*laid, *map(art.highlight, stages[-1].boxes)))
    held = [sum(things, ()) for things in zip(*(stage.each for stage in stages if stage.each))]
    return replace(board, still=_table(board, len(held)), live=tuple(_mats(held)))


def _table(board: Scene, players: int) -> tuple[Shape, ...]:
    scale = 0.56 if players == 2 else 0.46 if players == 4 else 0.37
    corner = SIZE * (1 - scale) / 2
    return (
        rect(*CENTRE, SIZE, SIZE, "#151b3d"),
        circle(*CENTRE, SIZE / 2 - 6, "#5a4029", "#3a2814", 8),
        Group((*board.still, *board.live_shapes), corner, corner, scale),
    )


def _mats(held: Sequence[tuple[Art, ...]]) -> Iterable[Piece]:
    """Clockwise from the bottom."""
    for seat, things in enumerate(held):
        x, y = polar(CENTRE, _SEATS, 180 + 360 * seat / len(held))
        yield rect(x, y, _MAT_WIDTH, _MAT_HEIGHT, art.NIGHT_FACE, art.CARD_EDGE, 2, 16)
        yield Text(x, y - 42, f"Player {seat + 1}", 24, art.CHALK, bold=True)
        scale = min(1.25, (_MAT_WIDTH - 12) / sum(thing.width + 2 for thing in things))
        left = x - scale * sum(thing.width + 2 for thing in things) / 2
        for number, thing in enumerate(things):
            width = scale * (thing.width + 2)
            yield Sprite(f"held {seat} {number}", thing, left + width / 2, y + 14, scale)
            left += width
