"""The pawns, glass stones, die and signs of Stones."""

from functools import cache
from random import Random

from stonehenge_nb.drawing import Art, Ellipse, Group, Path, Shape, Text, art
from stonehenge_nb.drawing.shapes import blob, circle, faded, line, mix, polar, rect

SEAT_COLOURS = ("blue", "red", "yellow", "green")
GLASS = "#8fe3dc"
_PIPS = ("4", "26", "246", "0268", "02468", "023568")  # places in a 3×3 grid, by face


def paint(seat: int) -> str:
    return art.PAINT[SEAT_COLOURS[seat]]


def slab(seed: int, width: float, height: float, fill: str) -> Group:
    """A flat, worn stone centred on (0, 0). The same seed gives the same stone."""
    rng = Random(seed)
    round_it = ((-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))
    reach = [rng.uniform(0.86, 1) if x and y else rng.uniform(0.97, 1.04) for x, y in round_it]
    outline = [
        (round(x * r * width / 2, 1), round(y * r * height / 2, 1))
        for (x, y), r in zip(round_it, reach)
    ]
    top = [(round(x * 0.93 - 0.5, 1), round(y * 0.9 - 2, 1)) for x, y in outline]
    return Group((blob(outline, mix(fill, art.INK, 0.35), art.INK, 1.5), blob(top, fill)))


@cache
def pawn(seat: int) -> Art:
    """A polished stone with its colour's symbol."""
    colour, rng = SEAT_COLOURS[seat], Random(seat)
    outline = [polar((0, 0), rng.uniform(20, 23), 60 * n + rng.uniform(-9, 9)) for n in range(6)]
    shapes = (
        blob(outline, None, art.INK, 8),
        blob(outline, paint(seat), art.CHALK, 3.5),
        Ellipse(-7, -10, 5, 2.4, "#ffffff70"),
        art.symbol(colour).at(0, 1, 1.05),
    )
    return Art(shapes, 50, 50)


@cache
def padlock(fill: str = art.INK) -> Art:
    shackle = Path(((-5, -1), (-5, -5), (-5, -10, 0, -10), (5, -10, 5, -5), (5, -1)), None, fill, 3)
    return Art((shackle._replace(closed=False), rect(0, 4, 17, 13, fill, radius=3)), 22, 24)


@cache
def shield(fill: str = art.GOLD, edge: str = art.INK) -> Art:
    outline = ((0, -13), (5, -9, 11, -9), (12, 7, 0, 14), (-12, 7, -11, -9), (-5, -9, 0, -13))
    tick = line(((-5, 0), (-1, 4), (5, -4)), edge, 2.6)
    return Art((Path(outline, fill, edge, 1.8), tick), 26, 30)


@cache
def stone(is_locked: bool = False) -> Art:
    """Glass; a locked one is amber, with a padlock."""
    fill = art.GOLD if is_locked else GLASS
    body = circle(0, 0, 17, fill, mix(fill, art.INK, 0.65), 2)
    if is_locked:
        return Art((body, padlock().at(0, 0, 0.85)), 38, 38)
    return Art((body, Ellipse(-5, -7, 6.5, 4, "#ffffffc0")), 38, 38)


@cache
def named_cell(cell: str, fill: str | None, locks: int) -> Art:
    """For a button: a stone, or a hollow with no `fill`, and a padlock for each of its lines."""
    body = circle(0, 0, 16, fill or "#3d4b5c", mix(fill or art.STONE, art.INK, 0.5), 1.5)
    name = Text(0, 1, cell, 16, art.INK if fill else art.CHALK, bold=True)
    badge = (circle(0, 0, 7, art.GOLD, art.INK, 1), padlock().at(0, 0, 0.43))
    badges = (Group(badge, 21, 12 * (number - (locks - 1) / 2)) for number in range(locks))
    return Art((Group((body, name, *badges), -5 if locks else 0),), 48, 40)


def cross(x: float, y: float, reach: float, colour: str, width: float) -> Group:
    strokes = (line(((-reach, -lean), (reach, lean)), colour, width) for lean in (reach, -reach))
    return Group(tuple(strokes), x, y)


@cache
def die(face: int | None, edge: str = art.INK) -> Art:
    """With None, a die that has yet to be rolled. A house rule may roll more than six."""
    shapes: list[Shape] = [rect(0, 0, 58, 58, art.CHALK, edge, 4, 14)]
    if face is None or face > len(_PIPS):
        shapes.append(Text(0, 0, str(face or "?"), 38, art.INK, bold=True, serif=True))
    else:
        spots = (divmod(int(place), 3) for place in _PIPS[face - 1])
        shapes += (circle(15 * (x - 1), 15 * (y - 1), 5.8, art.INK) for y, x in spots)
    return Art(tuple(shapes), 64, 64)


def cover() -> Art:
    tones = ("#a9c79a", "#e3c79a", "#e39a7c", "#a9c79a", "#c3a6e0", "#e3c79a")
    heights = (196, 186, 181, 181, 186, 196)
    path = [
        Group((slab(n, 62, 36, tone),), 35 + 66 * n, y)
        for n, (tone, y) in enumerate(zip(tones, heights))
    ]
    grid: list[Shape] = [
        rect(0, 0, 190, 190, "#46597a", paint(0), 4, 22),
        line(((-63, 21), (63, 21)), art.GOLD, 12),
    ]
    for place in range(16):
        x, y = 42 * (place % 4) - 63, 42 * (place // 4) - 63
        is_locked = place // 4 == 2
        placed = is_locked or place in (1, 5, 15)
        grid.append(stone(is_locked).at(x, y) if placed else circle(x, y, 15, faded(art.INK, 0.5)))
    return art.cover(
        art.full_moon().at(52, 48, 0.8),
        Group(tuple(grid), 200, 88, 0.74, -6),
        *path,
        pawn(0).at(101, 168),
        pawn(1).at(365, 178),
        die(5).at(330, 92, 0.95, 18),
        top="#0a1c30",
        low="#24606c",
    )
