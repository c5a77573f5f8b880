"""Bobbies, hippies, the bus and the field that they stand in."""

from functools import cache
from random import Random

from stonehenge_nb.drawing import Art, Ellipse, Group, Path, Shape, Text, art
from stonehenge_nb.drawing.art import CHALK, INK, PAINT
from stonehenge_nb.drawing.shapes import circle, line, mix, polygon, rect, star

from ..board import HIPPIE_COLOURS

SKY_TOP, SKY_LOW = "#2b2a6b", "#f2a673"
_UNIFORM, _SILVER = "#22336f", "#dfe5f2"
_SKINS = ("#f3c9a2", "#c68d5e", "#f7d9bd", "#8d5a3b", "#e3b088")
_HAIRS = ("#7a4322", "#2c1d18", "#d9a441", "#1e1714", "#b4502a")
_BUS_PAINT, _BUS_CREAM = "#1fa5a0", "#fbf0d4"


@cache
def hippie(colour: str, look: int = 0) -> Art:
    """In a poncho that bears the colour's symbol. Few shapes, as 64 are painted at a time."""
    poncho = polygon(
        ((-7, -6), (7, -6), (18, 18), (0, 25), (-18, 18)), PAINT[colour], art.edge_of(colour), 1.6
    )
    hair = Path(((-11, -3), (-13, -26, 0, -25), (13, -26, 11, -3)), _HAIRS[look % len(_HAIRS)])
    face = circle(0, -12.5, 7.2, _SKINS[look % len(_SKINS)])
    headband = line(((-8.5, -18.5), (8.5, -18.5)), "#ff8fc7", 3)
    return Art((hair, poncho, face, headband, art.symbol(colour).at(0, 10.5, 0.78)), 38, 52)


@cache
def bobby(number: int) -> Art:
    """With his number on his tunic."""
    edge = mix(_UNIFORM, CHALK, 0.55)
    tunic = ((-29, 44), (-31, 8, -13, 3), (13, 3), (31, 8, 29, 44))
    helmet = ((-17, -17), (-17, -44, 0, -45), (17, -44, 17, -17), (21, -13), (0, -9, -21, -13))
    moustache = ((0, -4), (7, -6, 10, 1), (4, 1, 0, -1), (-4, 1, -10, 1), (-7, -6, 0, -4))
    shapes = (
        Path(tunic, _UNIFORM, edge, 1.5),
        circle(0, -7, 14, _SKINS[number % len(_SKINS)]),
        circle(-5.5, -7.5, 1.6, INK),
        circle(5.5, -7.5, 1.6, INK),
        Group((Path(moustache, _HAIRS[number % len(_HAIRS)]),), 0, 2, 0.9),
        circle(0, -46, 3.2, _SILVER),
        Path(helmet, _UNIFORM, edge, 1.5),
        star(0, -27, 8, 4.4, 8, _SILVER),
        Text(0, 26, str(number), 28, CHALK, bold=True),
    )
    return Art(shapes, 64, 100)


def _flower(x: float, y: float, size: float, fill: str) -> Group:
    petals = (Group((Ellipse(0, -6, 3.6, 5.2, fill),), turn=72 * n) for n in range(5))
    return Group((*petals, circle(0, 0, 3.2, PAINT["orange"])), x, y, size)


def _window_x(index: int) -> float:
    return -108 + 42 * index


@cache
def bus() -> Art:
    """Facing left, with a window for each colour of hippie."""
    body = (
        *((-150, -52), (156, -52), (172, -52, 172, -34), (172, 50)),
        *((-176, 50), (-176, 4), (-172, -52, -150, -52)),
    )
    shapes: list[Shape] = [
        Ellipse(0, 68, 186, 8, art.SHADOW),
        Path(body, _BUS_CREAM),
        rect(-2, 26, 348, 48, _BUS_PAINT),
        line(((-175, 3), (171, 3)), "#ff8fc7", 4),
        Path(body, None, INK, 2.5),
        polygon(((-171, -6), (-163, -40), (-136, -40), (-136, -6)), "#9fd3e8", INK, 1.5),
        Text(-152, -21, "13", 19, INK, bold=True),
        *(
            rect(_window_x(n), -23, 36, 36, "#55729e", INK, 1.5, 6)
            for n in range(len(HIPPIE_COLOURS))
        ),
        circle(-171, 20, 6, art.GOLD, INK, 1.5),
        rect(-2, 50, 358, 7, _SILVER, INK, 1.5, 3),
        _flower(-152, 28, 1.1, CHALK),
        _flower(152, 24, 1.3, art.GOLD),
        _flower(-82, 19, 0.8, "#ff8fc7"),
        _flower(86, 19, 0.8, CHALK),
    ]
    for x in (-116, 118):
        shapes += (circle(x, 50, 20, INK), circle(x, 50, 9, _SILVER))
    return Art(tuple(shapes), 376, 156)


@cache
def passengers(colours: frozenset[str]) -> Art:
    """To be laid over the bus: a face at the window for each colour aboard."""
    faces = (
        hippie(colour, index).at(_window_x(index), -23, 0.66)
        for index, colour in enumerate(HIPPIE_COLOURS)
        if colour in colours
    )
    return Art(tuple(faces), 376, 156)


def beans(left: float, right: float, y: float, size: float = 1) -> Group:
    """A row of bean plants."""
    rng = Random(int(left + y))
    plants: list[Shape] = []
    for x in range(int(left), int(right), int(26 * size)):
        green = mix("#3c8a4a", "#77b255", rng.random())
        leaves = (
            Group((Ellipse(0, -9, 4.5, 8, green),), turn=turn + rng.uniform(-10, 10))
            for turn in (-52, 0, 52)
        )
        plants.append(Group(tuple(leaves), x, y + rng.uniform(-2, 2), size))
    return Group(tuple(plants))


def cover() -> Art:
    return art.cover(
        art.trilithon(3, "#4d4470").at(40, 140, 0.6),
        art.trilithon(3, "#4d4470").at(362, 140, 0.55),
        bus().at(206, 112, 0.72),
        passengers(frozenset(HIPPIE_COLOURS)).at(206, 112, 0.72),
        Text(206, 131, "Peace Convoy", 16, CHALK, bold=True, serif=True),
        hippie("red", 0).at(180, 56, 0.8),
        hippie("yellow", 3).at(226, 56, 0.8),
        bobby(1).at(58, 178, 0.95),
        bobby(2).at(346, 178, 0.95),
        hippie("orange", 1).at(150, 186),
        hippie("blue", 2).at(200, 190),
        hippie("white", 4).at(250, 186),
        beans(4, 404, 224),
        top=SKY_TOP,
        low=SKY_LOW,
    )
