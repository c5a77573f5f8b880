"""The gate itself: a ring of starlight between the stones."""

from functools import cache
from random import Random

from stonehenge_nb.drawing import art
from stonehenge_nb.drawing.shapes import Art, Group, Shape, circle, faded, glow, line, polar, star
from stonehenge_nb.engine.components import CARDS

SEAT_COLOURS = ("blue", "yellow", "red", "green", "white", "orange", "black")
STARLIGHT = "#9fe8ff"
_VIOLET = "#8f7bff"


@cache
def portal(radius: float) -> Art:
    rng, middle = Random(29), (0, 0)
    shapes: list[Shape] = [
        glow(0, 0, radius * 1.13, STARLIGHT, 0.5),
        circle(0, 0, radius, "#0d0f33"),
        glow(0, 0, radius * 0.95, _VIOLET, 0.4),
    ]
    for arm in range(6):
        swirl = (polar(middle, radius * n / 24, 60 * arm + 6.5 * n) for n in range(5, 24))
        shapes.append(line(swirl, faded(_VIOLET, 0.1), radius / 8))
    for _ in range(round(radius / 5)):
        x, y = polar(middle, radius * rng.uniform(0.75, 0.96), rng.uniform(0, 360))
        shapes.append(circle(x, y, rng.choice((0.8, 1.2)), faded(art.CHALK, 0.6)))
    shapes.append(circle(0, 0, radius, None, STARLIGHT, 2.5))
    shapes += (star(*polar(middle, radius, 36 * n), 8, 2, 4, art.CHALK) for n in range(10))
    return Art((Group(tuple(shapes)),), 2.3 * radius, 2.3 * radius)


def cover() -> Art:
    return art.cover(
        portal(72).at(200, 98),
        art.trilithon().at(84, 140, 0.95),
        art.trilithon().at(316, 140, 0.95),
        art.card_face(CARDS["5n"]).at(160, 108, 1.05, -16),
        art.card_face(CARDS["12d"]).at(240, 108, 1.05, 16),
        art.card_back("?").at(200, 96, 1.45),
        art.figure("yellow").at(138, 186, 0.8),
        art.figure("green").at(262, 186, 0.8),
        low="#2d4a86",
    )
