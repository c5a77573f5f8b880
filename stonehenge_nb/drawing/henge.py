"""The Stonehenge board: its two rings under the night sky, and where things stand on it."""

from functools import cache

from stonehenge_nb.drawing import art, shapes
from stonehenge_nb.drawing.scene import CENTRE, SIZE, Box
from stonehenge_nb.drawing.shapes import Group, Point, Shape, Text, circle, polar, rect, sector
from stonehenge_nb.engine.components import RING, SPACES, space_colour

DEGREES = 360 / RING
OUTER_EDGE, OUTER_RING, INNER_EDGE = 326, 299, 272
NUMBERS = 343
_TRAIL = 261


def angle(space: float) -> float:
    """The gap between 30 and 1 is at the top, where the horseshoe opens."""
    return (space - 0.5) * DEGREES


def space_point(space: float, radius: float = OUTER_RING) -> Point:
    return polar(CENTRE, radius, angle(space))


def space_box(space: int) -> Box:
    return Box(*space_point(space), 56, 56)


def space_places() -> dict[str, Box]:
    return {f"space {space}": space_box(space) for space in SPACES}


def round_the_ring(start: float, spaces: float, radius: float = OUTER_RING) -> tuple[Point, ...]:
    """The way from `start`, that many spaces on; negative for anticlockwise."""
    return tuple(shapes.arc(CENTRE, radius, angle(start), angle(start + spaces)))


def trail(start: int, spaces: int, colour: str, dash: float = 0) -> tuple[Shape, Shape]:
    """An arrow just inside the ring, along the way that a figure of that colour last went."""
    way = round_the_ring(start, spaces, _TRAIL)
    edge = art.edge_of(colour) if colour == "black" else art.INK
    return shapes.arrow(way, edge, 8), shapes.arrow(way, art.PAINT[colour], 5, dash)


def bar_box(space: float, radius: float, width: float, length: float) -> Box:
    """Where a bar lies that points at the centre. Half a space is the gap between two."""
    return Box(*space_point(space, radius), width, length, False, angle(space))


def bar(box: Box, fill: str, edge: float, corner: float) -> Group:
    body = rect(0, 0, box.width, box.height, fill, art.INK, edge, corner)
    return Group((body,), box.x, box.y, turn=box.turn)


def trilithon_point(index: int, radius: float) -> Point:
    """Trilithons 0 to 4 face spaces 3–8, 8–13, 13–18, 18–23 and 23–28."""
    return space_point(5.5 + 5 * index, radius)


def inner_angle(number: int, is_day: bool) -> float:
    """Going clockwise, each number's night comes before its day."""
    return angle(number + (0.25 if is_day else -0.25))


@cache
def board(inner_depth: float = 14) -> tuple[Shape, ...]:
    """The empty board. A game that plays on the inner ring asks for a deeper one."""
    lawn = INNER_EDGE - 4 - inner_depth
    parts: list[Shape] = [
        art.night_sky(SIZE, SIZE),
        art.full_moon().at(SIZE - 56, 56),
        circle(*CENTRE, NUMBERS + 15, "#0b1030b0"),
        circle(*CENTRE, OUTER_EDGE + 4, "#3a3d55", "#666b8f", 1.5),
        circle(*CENTRE, lawn - 3, art.GRASS, "#0e1f26", 3),
        shapes.glow(*CENTRE, lawn - 6, "#5fa383", 0.26),
    ]
    for space in SPACES:
        parts += _outer_space(space)
        parts += (_inner_space(space, is_day, lawn) for is_day in (False, True))
    return tuple(parts)


def _outer_space(space: int) -> list[Shape]:
    colour = space_colour(space)
    paint = shapes.mix(art.PAINT[colour], "#3a3d55", 0.14)
    start, end = angle(space - 0.45), angle(space + 0.45)
    return [
        sector(CENTRE, INNER_EDGE, OUTER_EDGE, start, end, paint, art.INK, 2),
        sector(CENTRE, OUTER_EDGE - 7, OUTER_EDGE - 1, start + 0.2, end - 0.2, "#ffffff2e"),
        art.symbol(colour, shapes.faded(art.ink_on(colour), 0.6)).at(*space_point(space), 0.95),
        Text(*space_point(space, NUMBERS), str(space), 21, "#e6e9fa", bold=True),
    ]


def _inner_space(number: int, is_day: bool, lawn: float) -> Group:
    middle, edge = inner_angle(number, is_day), INNER_EDGE - 4
    fill = "#c9b887" if is_day else "#232d63"
    parts: list[Shape] = [sector(CENTRE, lawn, edge, middle - 2.8, middle + 2.8, fill)]
    if edge - lawn >= 24:
        sign = art.sun("#8a5a12") if is_day else art.moon()
        parts.append(sign.at(*polar(CENTRE, (lawn + edge) / 2, middle), 0.7))
    return Group(tuple(parts))
