"""The colours, symbols, cards and figures that the games share."""

from functools import cache
from random import Random

from stonehenge_nb.drawing.scene import Box
from stonehenge_nb.drawing.shapes import (
    Art,
    Ellipse,
    Group,
    Path,
    Shape,
    Text,
    bend,
    blob,
    circle,
    faded,
    glow,
    mix,
    polar,
    polygon,
    rect,
    star,
)
from stonehenge_nb.engine.components import Card

PAINT = {
    "white": "#f1ede2",
    "blue": "#3f83dc",
    "green": "#3fa566",
    "yellow": "#f2c744",
    "red": "#dc4f47",
    "black": "#292a36",
    "orange": "#f08c32",
}
INK = "#14172b"
CHALK = "#f7f4ea"
GOLD = "#ffd873"
MOONLIGHT = "#cfdcff"
STONE = "#a9a8b2"
SHADOW = "#00000055"
GRASS = "#1b3a3c"
DAY_FACE, NIGHT_FACE, CARD_EDGE = "#fdf3d5", "#1d2757", "#8f97c0"
CARD_WIDTH, CARD_HEIGHT = 40, 56
COVER_WIDTH, COVER_HEIGHT = 400, 220


def ink_on(colour: str) -> str:
    """What reads well on that paint."""
    return INK if colour in ("white", "yellow", "orange") else CHALK


def edge_of(colour: str) -> str:
    """An outline that sets that paint off against the night."""
    return "#aab1d4" if colour == "black" else mix(PAINT[colour], INK, 0.65)


@cache
def symbol(colour: str, fill: str | None = None) -> Art:
    """The shape that stands for a colour, so that nothing rests on colour alone."""
    fill = fill or ink_on(colour)
    shapes: dict[str, Shape] = {
        "white": circle(0, 0, 6.6, None, fill, 3.4),
        "blue": Path(((0, -10), (8, 0, 6.5, 5), (4.5, 9.5, 0, 9.5), (-4.5, 9.5, -6.5, 5),
                      (-8, 0, 0, -10)), fill),
        "green": polygon(((0, -9), (9.5, 7.5), (-9.5, 7.5)), fill),
        "yellow": star(0, 0.8, 10.5, 4.6, 5, fill),
        "red": polygon(((0, -10), (8, 0), (0, 10), (-8, 0)), fill),
        "black": rect(0, 0, 14, 14, fill),
        "orange": Group((rect(0, 0, 18, 6, fill), rect(0, 0, 6, 18, fill))),
    }  # fmt: skip
    return Art((shapes[colour],), 22, 22)


@cache
def disk(colour: str) -> Art:
    face = circle(0, 0, 14, PAINT[colour], edge_of(colour), 1.5)
    return Art((face, symbol(colour).at(0, 0, 0.8)), 30, 30)


@cache
def bar(colour: str) -> Art:
    """Lying down."""
    body = rect(0, 0, 38, 15, PAINT[colour], edge_of(colour), 1.5, 4)
    return Art((body, symbol(colour).at(0, 0, 0.52)), 40, 18)


@cache
def sun(fill: str = "#ffb63d") -> Art:
    return Art((star(0, 0, 12, 7.6, 10, fill), circle(0, 0, 6.4, mix(fill, CHALK, 0.45))), 24, 24)


@cache
def moon(fill: str = MOONLIGHT) -> Art:
    outer, inner = bend((0, 0), 10, 100, 350), bend((4.5, -4.2), 8.3, 312, 138)
    return Art((Path((polar((0, 0), 10, 100), *outer, *inner), fill),), 24, 24)


@cache
def figure(colour: str) -> Art:
    """A hooded figure with its colour's symbol on the robe."""
    paint, edge = PAINT[colour], edge_of(colour)
    robe = (
        *((0, -29), (11, -24, 10.5, -12), (10, -8, 8, -6), (16, 4, 18, 22), (0, 29, -18, 22)),
        *((-16, 4, -8, -6), (-10, -8, -10.5, -12), (-11, -24, 0, -29)),
    )
    return Art(
        (
            Ellipse(0, 24, 21, 6, SHADOW),
            Path(robe, paint, CHALK, 6),
            Path(robe, paint, edge if colour != "black" else INK, 2),
            Ellipse(0, -14.5, 5.6, 6.6, INK if colour != "black" else MOONLIGHT),
            symbol(colour).at(0, 11, 0.8),
        ),
        44,
        64,
    )


def _blank(fill: str, edge: str) -> Path:
    return rect(0, 0, CARD_WIDTH - 2, CARD_HEIGHT - 2, fill, edge, 1.5, 6)


@cache
def colour_card(colour: str) -> Art:
    """A card of which only the colour matters."""
    frame = rect(0, 0, 30, 46, None, faded(ink_on(colour), 0.45), 1, 4)
    shapes = (_blank(PAINT[colour], edge_of(colour)), frame, symbol(colour).at(0, 0, 1.1))
    return Art(shapes, CARD_WIDTH, CARD_HEIGHT)


@cache
def card_face(card: Card) -> Art:
    paint, ink = PAINT[card.colour], ink_on(card.colour)
    face = NIGHT_FACE if card.is_night else DAY_FACE if card.is_day else "#dcdbe2"
    band = (rect(0, 17, 33, 15, paint, edge_of(card.colour), 1, 4),)
    middle: tuple[Shape, ...]
    if card.is_trilithon:
        middle = (trilithon(3, "#6f6e7d").at(0, -8, 0.36), symbol(card.colour).at(0, 17, 0.55))
    else:
        sign = sun(ink) if card.is_day else moon(ink)
        middle = (
            Text(0, -8, str(card.number), 22, CHALK if card.is_night else INK, bold=True),
            symbol(card.colour).at(-8, 17, 0.52),
            sign.at(8, 17, 0.52),
        )
    return Art((_blank(face, CARD_EDGE), *band, *middle), CARD_WIDTH, CARD_HEIGHT)


@cache
def card_back(text: str = "") -> Art:
    """Face down; `text` is how many, for a pile."""
    frame = rect(0, 0, 30, 46, None, "#8f97c088", 1, 4)
    emblem = Text(0, 0, text, 19, CHALK, bold=True) if text else star(0, 0, 11, 3.4, 4, "#aeb6e0")
    return Art((_blank("#333d7d", CARD_EDGE), frame, emblem), CARD_WIDTH, CARD_HEIGHT)


@cache
def counted(art: Art, number: int) -> Art:
    """A piece with how many there are in its corner."""
    if number == 1:
        return art
    x, y = art.width / 2 - 6, art.height / 2 - 10
    badge = (circle(x, y, 10, CHALK, INK, 1), Text(x, y, str(number), 13, INK, bold=True))
    return Art((Group((*art.shapes, *badge), -2.5),), art.width + 6, art.height + 2)


TRILITHON_PARTS = (
    ((-33, 36), (-31, -6), (-29, -22), (-11, -22), (-8, 4), (-7, 36)),
    ((7, 36), (9, 0), (11, -22), (29, -22), (32, 8), (33, 36)),
    ((-38, -22), (-37, -36), (-4, -39), (36, -37), (39, -23), (2, -21)),
)


@cache
def trilithon_part(index: int, fill: str = STONE) -> Art:
    """An upright or the lintel, centred on the whole trilithon."""
    outline = TRILITHON_PARTS[index]
    shade = outline[3:] + outline[:1] if index == 2 else outline[3:]
    inner = [(x, y - 5) if index == 2 else (x - 7, y) for x, y in reversed(shade)]
    shapes = (
        polygon(outline, fill),
        polygon((*shade, *inner), mix(fill, INK, 0.28)),
        polygon(outline, None, mix(fill, INK, 0.7), 1.6),
    )
    return Art(shapes, 82, 82)


@cache
def trilithon(parts: int = 3, fill: str = STONE) -> Art:
    return Art(tuple(trilithon_part(index, fill).at(0, 0) for index in range(parts)), 82, 82)


@cache
def pebble(seed: int, radius: float, fill: str) -> Art:
    """A rough stone, lit from the upper left. The same seed gives the same stone."""
    rng = Random(seed)
    outline = [
        polar((0, 0), radius * rng.uniform(0.98, 1.2), 51.4 * n + rng.uniform(-12, 12))
        for n in range(7)
    ]
    lit = [(x * 0.72 - radius * 0.1, y * 0.68 - radius * 0.16) for x, y in outline]
    shapes = (blob(outline, fill, mix(fill, INK, 0.6), 1.4), blob(lit, mix(fill, CHALK, 0.16)))
    return Art(shapes, 2.3 * radius, 2.3 * radius)


@cache
def night_sky(width: float, height: float, top: str = "#0b1030", low: str = "#2b2f68") -> Group:
    """From (0, 0) to (width, height), with stars."""
    bands, rng = 24, Random(56)
    shapes: list[Shape] = []
    for band in range(bands):
        depth = height * (1 - band / bands)
        shapes.append(
            rect(width / 2, height - depth / 2, width, depth, mix(top, low, band / bands))
        )
    for number in range(round(width * height / 3200)):
        x, y = round(rng.uniform(6, width - 6)), round(rng.uniform(6, height - 6))
        light = faded(CHALK, rng.uniform(0.3, 0.9))
        is_bright = number % 12 == 0
        size = rng.choice((0.7, 1, 1.3))
        shapes.append(star(x, y, 5, 1.1, 4, light) if is_bright else circle(x, y, size, light))
    return Group(tuple(shapes))


@cache
def full_moon() -> Art:
    craters = (circle(x, y, r, "#c6cfea") for x, y, r in ((-7, -6, 5), (8, 4, 4), (-3, 11, 3)))
    return Art((glow(0, 0, 52, MOONLIGHT, 0.5), circle(0, 0, 23, "#e9eefc"), *craters), 104, 104)


def cover(*shapes: Shape, top: str = "#0b1030", low: str = "#453a7c") -> Art:
    """A home-page picture: `shapes`, placed from (0, 0) to 400 × 220, over a sky and a hill."""
    width, height = COVER_WIDTH, COVER_HEIGHT
    hill = Path(((0, 168), (200, 132, width, 168), (width, height), (0, height)), GRASS)
    picture = Group((night_sky(width, height, top, low), hill, *shapes), -width / 2, -height / 2)
    return Art((picture,), width, height)


@cache
def highlight(box: Box) -> Group:
    """The ring with which a walkthrough points at something."""
    w, h = box.width + 10, box.height + 10
    rings = (
        Ellipse(0, 0, w / 2, h / 2, None, colour, width)
        if box.round
        else rect(0, 0, w, h, None, colour, width, 10)
        for colour, width in (("#5ff0e055", 12), (INK, 6), ("#5ff0e0", 3.5))
    )
    return Group(tuple(rings), box.x, box.y, turn=box.turn)
