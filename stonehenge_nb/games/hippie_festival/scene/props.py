"""The festival's own art: dudes, snacks, flags, tents and bunting."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from stonehenge_nb.drawing import Art, Ellipse, Group, Path, Point, Shape, art
from stonehenge_nb.drawing.art import CHALK, INK, PAINT
from stonehenge_nb.drawing.shapes import circle, faded, glow, line, mix, polar, polygon, rect
from stonehenge_nb.toolbox import COLOURS

FESTIVE = ("#ff7ab8", "#ffb347", "#ffe66d", "#6ee7c8", "#8fb8ff", "#c79bff")
_GHOST = "#8b90abb0"
_SYMBOL_AT = {"yellow": (6.5, 6), "green": (0, 7), "white": (0, 0.5), "black": (0, 5.5)}
_SKINS = ("#f0c39c", "#a86b45", "#e8b088", "#7d4c30", "#f6d2b4", "#c98c5e")
_HAIR = ("#b4532a", "#2a1c1a", "#e2b04a", "#1f1a24", "#6d4226", "#d9d4cc")


@cache
def dude(colour: str) -> Art:
    """Long hair, a headband, round glasses, and a kaftan with the colour's symbol."""
    look = COLOURS.index(colour)
    kaftan = (
        *((-7, -9), (7, -9), (21, -17), (23, -9), (12, 3), (16, 23), (0, 28, -16, 23)),
        *((-12, 3), (-23, -9), (-21, -17)),
    )
    hair = ((0, -32), (13, -31, 12.5, -9), (0, -5, -12.5, -9), (-13, -31, 0, -32))
    return Art(
        (
            Ellipse(0, 25, 20, 6, art.SHADOW),
            Path(kaftan, None, CHALK, 6),
            Path(hair, None, CHALK, 5),
            Path(kaftan, PAINT[colour], INK, 1.8),
            Path(hair, _HAIR[look], INK, 1.2),
            *(circle(x, -16, 3.6, _SKINS[look], INK, 1) for x in (-23, 23)),
            Ellipse(0, -16.5, 7.6, 8.8, _SKINS[look]),
            rect(0, -23.5, 20, 4, FESTIVE[look]),
            *(circle(x, -17, 2.9, "#4a2a6e") for x in (-3.5, 3.5)),
            Path(((-3, -12), (0, -9.5, 3, -12)), None, INK, 1.1, closed=False),
            art.symbol(colour).at(0, 11, 0.85),
        ),
        54,
        68,
    )


def _food(colour: str) -> tuple[Shape, ...]:
    paint, edge = PAINT[colour], art.edge_of(colour)
    apple = ((0, -9), (16, -17, 15, 2), (13, 18, 0, 14), (-13, 18, -15, 2), (-16, -17, 0, -9))
    banana = ((9, -17), (13, -16), (22, 20, -16, 14), (-17, 9), (7, 4, 9, -17))
    bottle = ((-4, -13), (4, -13), (10, -9, 10, -4), (10, 16), (-10, 16), (-10, -4))
    rim = ((-13, -9), (-5, -4), (0, -7), (5, -4), (13, -9))
    wrapper = (*rim, (10, 0), (11, 17), (-11, 17), (-10, 0))
    foods: dict[str, tuple[Shape, ...]] = {
        "white": (
            polygon(((-17, 10), (17, 10), (17, 15), (-17, 15)), "#d9a35c", edge, 1.2),
            polygon(((0, -16), (17, 9), (-17, 9)), paint, edge, 1.5),
            line(((-17, 10.5), (17, 10.5)), "#7ac74f", 2.6),
        ),
        "blue": (
            Path((*bottle, (-10, -9, -4, -13)), paint, edge, 1.5),
            rect(0, -15.5, 9, 5, "#dfeaff", edge, 1, 1.5),
        ),
        "green": (
            rect(0, -8, 17, 20, "#d9a35c", "#6b4a26", 1.3, 3),
            *(circle(x, y, 1.7, "#7a4d22") for x, y in ((-4, -13), (3, -14), (0, -9), (5, -8))),
            polygon(wrapper, paint, edge, 1.5),
        ),
        "yellow": (Path(banana, paint, edge, 1.5),),
        "red": (
            line(((0, -8), (1, -16)), "#8a5a32", 2.4),
            Path(((1, -13), (5, -20, 11, -17), (7, -11, 1, -13)), "#7ac74f"),
            Path(apple, paint, edge, 1.5),
        ),
        "black": (
            rect(0, 3, 28, 24, mix(paint, "#6b3f22", 0.25), edge, 1.5, 4),
            rect(0, -7, 28, 7, "#6b4a36", edge, 1.2, 3),
        ),
    }
    return foods[colour]


def _ghost(shapes: Sequence[Shape]) -> tuple[Shape, ...]:
    """The outline of something that is wanted or gone, in a grey that suits both themes."""
    paths = (shape for shape in shapes if isinstance(shape, Path))
    return tuple(path._replace(fill=None, stroke=_GHOST, width=1.8) for path in paths)


@cache
def snack(colour: str, is_held: bool = True) -> Art:
    x, y = _SYMBOL_AT.get(colour, (0, 3))
    if not is_held:
        ink = _GHOST if colour in ("white", "black") else faded(PAINT[colour], 0.7)
        return Art((*_ghost(_food(colour)), art.symbol(colour, ink).at(x, y, 0.6)), 38, 40)
    return Art((*_food(colour), art.symbol(colour).at(x, y, 0.55)), 38, 40)


@cache
def flag(colour: str, is_flying: bool = True) -> Art:
    """Its pole stands at the lower left."""
    cloth = ((-16, -22), (-6, -27, 3, -22), (11, -18, 19, -22), (19, 2), (11, 6, 3, 2))
    shapes = (
        line(((-16, -24), (-16, 24)), "#b9a577", 3),
        Path((*cloth, (-6, -3, -16, 2)), PAINT[colour], art.edge_of(colour), 1.6),
        art.symbol(colour).at(1.5, -10, 0.78),
    )
    return Art(shapes if is_flying else _ghost(shapes), 42, 52)


@cache
def heart() -> Art:
    outline = ((0, -6), (4, -14, 10, -11), (19, -3, 0, 13), (-19, -3, -10, -11), (-4, -14, 0, -6))
    return Art((Path(outline, FESTIVE[0], INK, 1.5),), 30, 30)


@cache
def quaver(fill: str) -> Art:
    tail = Path(((4, 8), (4, -13), (6, -6, 12, -4)), None, fill, 2.6, closed=False)
    shapes = (tail._replace(stroke=INK, width=5.5), Ellipse(-1, 9, 6.5, 5, fill, INK, 1.5), tail)
    return Art(shapes, 30, 32)


@cache
def flower(fill: str) -> Art:
    petals = (circle(*polar((0, 0), 4.4, 72 * n), 3.1, fill) for n in range(5))
    return Art((*petals, circle(0, 0, 2.4, art.GOLD)), 16, 16)


@cache
def tent(cloth: str) -> Art:
    return Art(
        (
            glow(0, 12, 46, "#ffb347", 0.3),
            *(line(((x, -36), (-x, -18)), "#d8c7a0", 2) for x in (-5, 5)),
            polygon(((0, -27), (29, 28), (-29, 28)), mix(cloth, INK, 0.25), INK, 1.5),
            polygon(((-10, -8), (10, -8), (14, 0), (-14, 0)), "#fdf3d5"),
            polygon(((0, 4), (10, 28), (-10, 28)), art.GOLD),
        ),
        64,
        74,
    )


def bunting(start: Point, end: Point, sag: float, pieces: int, drop: float = 13) -> Group:
    """Pennants on a hanging string."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    string = [
        (round(x + across * t, 1), round(y + down * t + 4 * sag * t * (1 - t), 1))
        for t in (n / pieces for n in range(pieces + 1))
    ]
    pennants = (
        polygon((a, b, ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2 + drop)), FESTIVE[n % len(FESTIVE)])
        for n, (a, b) in enumerate(pairwise(string))
    )
    return Group((*pennants, line(string, "#e9dfc4", 1.3)))


def cover() -> Art:
    return art.cover(
        art.full_moon().at(338, 70, 0.8),
        bunting((0, 8), (400, 14), 26, 24, 16),
        tent(FESTIVE[0]).at(44, 140),
        tent(FESTIVE[3]).at(360, 146, 0.9),
        art.trilithon().at(200, 122, 1.15),
        flag("red").at(216, 66, 0.75),
        dude("yellow").at(112, 168, 1.15, -8),
        dude("blue").at(288, 170, 1.15, 9),
        dude("red").at(200, 182, 0.95),
        quaver(FESTIVE[2]).at(128, 100),
        quaver(FESTIVE[3]).at(272, 96, 0.9, 12),
        *(flower(FESTIVE[n]).at(x, 204) for n, x in enumerate((30, 70, 152, 250, 335, 376))),
        top="#221650",
        low="#c4587c",
    )
