"""Inside the track: where the areas, piles, box and die lie, and what is on them."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from stonehenge_nb.drawing import CENTRE, Box, Display, Event, Piece, Sprite, art
from stonehenge_nb.drawing.shapes import Group, Point, Shape, Text, circle, line, mix, rect
from stonehenge_nb.toolbox import seat_name

from ..board import CELLS, COLUMNS, ROWS, lines
from ..moves import Die, Place, Remove, Take
from ..state import StonesView
from . import pieces, track
from .pieces import SEAT_COLOURS, paint
from .track import space_box

# An area at scale 1. Its letters and numbers take a gutter along the top and the left.
AREA, PITCH, GUTTER = 228, 48, 24
TRAY_WIDTH, TRAY_HEIGHT = 104, 60
_SLATE, _LABEL = "#3d4b5c", "#dfe7ee"
_HEAP = ((-34, 12), (-17, 12), (0, 12), (-25.5, -2), (-8.5, -2), (-17, -16))
_LONGEST_NAME = 12
_TURN_EVENTS = 8  # enough to reach back past any turn's roll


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


@lru_cache(maxsize=8)
def still(words: tuple[str, ...], players: int) -> tuple[Shape, ...]:
    layout = LAYOUTS[players]
    shapes = list(track.bare(words))
    for seat in range(players):
        shapes += _empty_area(players, seat)
        tray = rect(0, 0, TRAY_WIDTH, TRAY_HEIGHT, "#0c252e", paint(seat), 3, 18)
        badge = art.disk(SEAT_COLOURS[seat]).at(9 - TRAY_WIDTH / 2, 7 - TRAY_HEIGHT / 2, 0.8)
        shapes.append(Group((tray, badge), *layout.piles[seat], layout.trays))
    return (*shapes, Group(_box(layout), *layout.box, layout.trays))


def _box(layout: Layout) -> tuple[Shape, ...]:
    width, is_wide = layout.box_width, layout.is_roomy
    return (
        rect(0, 0, width, TRAY_HEIGHT + 8, "#8a6340", "#3a2814", 2, 7),
        rect(0, 10, width - 12, TRAY_HEIGHT - 24, "#33230f", radius=4),
        Text(0, -21, "Box", 16 if is_wide else 19, art.CHALK, bold=True, serif=True),
        *([pieces.stone().at(x, 10, 0.5) for x in (-31, -16)] if is_wide else ()),
    )


def _empty_area(players: int, seat: int) -> Iterator[Shape]:
    layout = LAYOUTS[players]
    scale, fill = layout.scale, mix(_SLATE, paint(seat), 0.16)
    yield rect(*layout.area_box(seat)[:4], fill, paint(seat), 3, 20)
    for index, (column, row) in enumerate(zip(COLUMNS, ROWS)):
        yield Text(*layout.grid_point(seat, index, -0.8), column, 19, _LABEL)
        yield Text(*layout.grid_point(seat, -0.8, index), row, 19, _LABEL)
    yield art.disk(SEAT_COLOURS[seat]).at(*layout.grid_point(seat, -0.76, -0.76), 0.75 * scale)
    for number, cell in enumerate(CELLS):
        bed = pieces.slab(16 * seat + number, 45, 45, mix(fill, art.INK, 0.42))
        yield Group((bed,), *cell_box(players, seat, cell)[:2], scale)


class _Roll(NamedTuple):
    number: int  # of its event
    seat: int
    start: int
    face: int


def _last_roll(events: Sequence[Event]) -> _Roll | None:
    for number in reversed(range(max(0, len(events) - _TURN_EVENTS), len(events))):
        move, before = events[number].move, events[number].before
        if isinstance(move, Die):
            return _Roll(number, before.turn, before.pawns[before.turn], move.face)
    return None


def live(view: StonesView, events: Sequence[Event], display: Display) -> Iterator[Piece]:
    layout, roll = LAYOUTS[view.players], _last_roll(events)
    for seat in range(view.players):
        yield from _area(view, seat)
        yield from _pile(view, seat, display.names[seat])
    x, y = layout.box
    x += 20 * layout.trays * layout.is_roomy
    yield Text(x, y + 10 * layout.trays, str(view.box), 24 * layout.trays, bold=True)
    if roll:
        yield from _changes(view, events[roll.number :])
        face = pieces.die(roll.face, paint(roll.seat))
        yield Sprite(f"die {roll.number}", face, *layout.die, layout.trays, "roll")
    else:
        yield pieces.die(None).at(*layout.die, layout.trays)
    if view.step == "roll" and view.legal_moves():
        yield from _landings(view)
    yield from _pawns(view, roll)


def _area(view: StonesView, seat: int) -> Iterator[Piece]:
    layout, locked = LAYOUTS[view.players], view.locked(seat)
    scale = layout.scale
    for name in view.full_lines(seat):
        cells = lines(view.diagonals)[name]
        ends = (cell_box(view.players, seat, cell)[:2] for cell in (min(cells), max(cells)))
        yield line(ends, "#d9a531", 11 * scale)
    for cell in view.areas[seat]:
        stone, point = pieces.stone(cell in locked), cell_box(view.players, seat, cell)[:2]
        yield Sprite(f"stone {seat} {cell}", stone, *point, scale, origin=layout.piles[seat])
    if view.is_safe(seat) and view.players > 1:
        x, y, width, height = layout.area_box(seat)[:4]
        yield rect(x, y, width + 8, height + 8, None, art.GOLD, 4, 24)
        yield Sprite(f"safe {seat}", pieces.shield(), *layout.grid_point(seat, 1.5, -0.92), 1.2)


def _pile(view: StonesView, seat: int, name: str) -> Iterator[Piece]:
    layout = LAYOUTS[view.players]
    (x, y), scale = layout.piles[seat], layout.trays
    for number, (dx, dy) in enumerate(_HEAP[: view.piles[seat]]):
        point = round(x + (dx + 2) * scale), round(y + dy * scale)
        yield Sprite(
            f"pile {seat} {number}", pieces.stone(), *point, 0.46 * scale, origin=layout.box
        )
    yield Text(x + 30 * scale, y, str(view.piles[seat]), 25 * scale, bold=True)
    short = name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
    if layout.is_roomy:
        yield Text(x, y + (60 if y < CENTRE[1] else -62), short, 21, _LABEL, bold=True)
    else:  # on the lower edge of the area
        x, y = layout.areas[seat][0] + 52, layout.areas[seat][1] + AREA / 2 + 3
        yield rect(x, y, 116, 24, paint(seat), art.INK, 1.5, 12)
        yield Text(x, y, short, min(21, 180 / len(short)), art.ink_on(SEAT_COLOURS[seat]), True)


def _changes(view: StonesView, turn: Sequence[Event]) -> Iterator[Piece]:
    """Marks on the cells that the last turn filled or emptied."""
    for told in turn:
        if isinstance(told.move, Place) and isinstance(told.mover, int):
            box = cell_box(view.players, told.mover, told.move.cell)
            yield circle(box.x, box.y, box.width / 2 - 2, None, art.CHALK, 2.5)
        elif isinstance(told.move, Remove | Take):
            box = cell_box(view.players, told.move.seat, told.move.cell)
            yield pieces.cross(box.x, box.y, box.width / 5, "#ff8f7d", 5)


def _landings(view: StonesView) -> Iterator[Piece]:
    """A small die in place of the sign, on each space that the coming roll can reach."""
    length = len(view.track)
    if track.is_roomy(length) and length > max(view.faces):
        for face in view.faces:
            space = view.ahead(view.pawns[view.turn], face)
            x, y = space_box(length, space)[:2]
            yield rect(x, y + 14, 45, 23, track.TONES[view.track[space]], radius=5)
            yield pieces.die(face, paint(view.turn)).at(x, y + 15, 0.5)


def _standing_point(length: int, space: int) -> Point:
    """Low on a roomy stone, so that its word still shows."""
    box = space_box(length, space)
    return box.x, box.y + (15 if min(box.width, box.height) >= track.ROOMY else 0)


def _pawn_box(view: StonesView, seat: int) -> Box:
    space = view.pawns[seat]
    sharing = [each for each, pawn in enumerate(view.pawns) if pawn == space]
    x, y = _standing_point(len(view.track), space)
    size = (44, 37, 31, 28)[len(sharing) - 1]
    apart = (66 - size) / max(1, len(sharing) - 1)
    return Box(round(x + apart * (sharing.index(seat) - (len(sharing) - 1) / 2), 1), y, size, size)


def _pawns(view: StonesView, roll: _Roll | None) -> Iterator[Piece]:
    length = len(view.track)
    for seat, space in enumerate(view.pawns):
        if view.is_safe(seat) or (roll and roll.seat == seat):
            x, y, width, height = space_box(length, space)[:4]
            colour = art.GOLD if view.is_safe(seat) else paint(seat)
            yield rect(x, y, width - 2, height - 2, None, colour, 4, min(width, height) / 4)
    for seat in range(view.players):
        via: tuple[Point, ...] = ()
        if roll and roll.seat == seat:
            via = tuple(
                _standing_point(length, view.ahead(roll.start, n)) for n in range(roll.face)
            )
        x, y, size = _pawn_box(view, seat)[:3]
        yield Sprite(f"pawn {seat}", pieces.pawn(seat), x, y, size / 48, via=via)


def places(view: StonesView) -> dict[str, Box]:
    layout, length = LAYOUTS[view.players], len(view.track)
    found = {f"space {space}": space_box(length, space) for space in range(length)}
    found |= {"die": layout.die_box(), "box": layout.tray_box(layout.box, layout.box_width)}
    for seat in range(view.players):
        name = seat_name(seat)
        found[f"{name} pawn"] = _pawn_box(view, seat)
        found[f"{name} area"] = layout.area_box(seat)
        found[f"{name} pile"] = layout.tray_box(layout.piles[seat])
        found |= {f"{name} {cell}": cell_box(view.players, seat, cell) for cell in CELLS}
    own = view.turn if view.seat is None else view.seat
    return found | {cell: cell_box(view.players, own, cell) for cell in CELLS}
