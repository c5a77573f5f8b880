"""Where the areas, piles, box and die lie inside the track."""

from functools import cache
from typing import NamedTuple

from stonehenge_nb.drawing.scene import Box
from stonehenge_nb.drawing.shapes import Point
from stonehenge_nb.games.stones.board import COLUMNS, ROWS

# An area at scale 1. Its letters and numbers take a gutter along the top and the left.
AREA, PITCH, GUTTER = 228, 48, 24
TRAY_WIDTH, TRAY_HEIGHT = 104, 60


class Layout(NamedTuple):
    areas: tuple[Point, ...]  # each in the corner where its pawn usually starts
    piles: tuple[Point, ...]
    box: Point
    die: Point
    scale: float = 1  # of the areas
    trays: float = 1  # the scale of the piles, the box and the die
    is_roomy: bool = False  # with space for names beside the piles

    @property
    def box_width(self) -> float:
        return TRAY_WIDTH if self.is_roomy else 72

    def area_box(self, seat: int) -> Box:
        return Box(*self.areas[seat], AREA * self.scale, AREA * self.scale, round=False)

    def tray_box(self, point: Point, width: float = TRAY_WIDTH) -> Box:
        return Box(*point, width * self.trays, TRAY_HEIGHT * self.trays, round=False)

    def die_box(self) -> Box:
        return Box(*self.die, 70 * self.trays, 70 * self.trays, round=False)

    def grid_point(self, seat: int, column: float, row: float) -> Point:
        x, y = (
            round(middle + (GUTTER / 2 - 2 + PITCH * (index - 1.5)) * self.scale, 1)
            for middle, index in zip(self.areas[seat], (column, row))
        )
        return x, y


_CROWDED = Layout(
    areas=((202, 202), (518, 202), (518, 518), (202, 518)),
    piles=((144, 352), (460, 352), (576, 368), (260, 368)),
    box=(360, 210),
    die=(360, 360),
)
LAYOUTS = {
    1: Layout(((262, 360),), ((536, 222),), (536, 506), (536, 364), 1.45, 1.35, True),
    2: Layout(
        ((223, 223), (497, 497)), ((452, 148), (268, 584)), (178, 452), (530, 278), 1.18, 1.35, True
    ),
    3: _CROWDED,
    4: _CROWDED,
}


@cache
def cell_box(players: int, seat: int, cell: str) -> Box:
    layout = LAYOUTS[players]
    point = layout.grid_point(seat, COLUMNS.index(cell[0]), ROWS.index(cell[1]))
    return Box(*point, (PITCH - 2) * layout.scale, (PITCH - 2) * layout.scale)
