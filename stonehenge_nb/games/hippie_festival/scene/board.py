"""The festival on the henge: the market, the cards, the flags and the dudes."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from stonehenge_nb.drawing import CENTRE, SIZE, Box, Event, Piece, Sprite, art, henge, shapes
from stonehenge_nb.drawing.shapes import Group, Point, Shape, Text, circle, polar, rect
from stonehenge_nb.toolbox import COLOURS, RING, seat_name

from ..board import DUDE_COLOURS, STALLS, TRILITHONS, card_spaces, colours_in
from ..moves import Jump, Steal
from ..state import HippieFestivalView
from . import props
from .props import FESTIVE

_SITES, _SIGNS = 186, 250  # radii
_QUEUE = 50  # between dudes on one space
_DECK, _ACTION, _CARD_SCALE = (318.0, 211.0), (402.0, 211.0), 1.6
ACTION_CARD = Box(*_ACTION, art.CARD_WIDTH * _CARD_SCALE, art.CARD_HEIGHT * _CARD_SCALE, False)
_MARKET = (CENTRE[0], 372.0)
_LABEL = "#dff0e6"
_RECENT = 8  # events that can lie between now and the last change of place
_ENDS = sorted({end for near in TRILITHONS.values() for end in (near[0], near[-1])})
# The outermost two lie beside their spaces, which are near one trilithon only.
BARS = tuple(
    henge.bar_box(space, 250, 8, 40) for space in (_ENDS[0] - 0.5, *_ENDS[1:-1], _ENDS[-1] + 0.5)
)


def _site(trilithon: int) -> Point:
    return henge.trilithon_point(trilithon - 1, _SITES)


def trilithon_box(trilithon: int) -> Box:
    return Box(*_site(trilithon), 84, 84, round=False)


def _pile(colour: str) -> Point:
    row, column = divmod(COLOURS.index(colour), 3)
    return _MARKET[0] + 70 * (column - 1), _MARKET[1] + 72 * row - 34


def pile_box(colour: str) -> Box:
    return Box(*_pile(colour), 62, 66, round=False)


@cache
def still() -> tuple[Shape, ...]:
    parts: list[Shape] = [
        *henge.board(),
        props.bunting((0, 96), (132, 0), 16, 8),
        props.bunting((0, 36), (58, 0), 8, 4),
        props.tent(FESTIVE[0]).at(46, SIZE - 44),
        props.tent(FESTIVE[3]).at(SIZE - 46, SIZE - 44),
        shapes.glow(*_MARKET, 190, "#ffb347", 0.2),
    ]
    for bed, degrees in enumerate((90, 150, 210, 270)):
        for n, (radius, aside) in enumerate(((172, 0), (196, -5), (204, 5))):
            flower = props.flower(FESTIVE[(bed + 2 * n) % len(FESTIVE)])
            parts.append(flower.at(*polar(CENTRE, radius, degrees + aside), 1 - 0.15 * n))
    for number, near in TRILITHONS.items():
        parts += _trilithon(number, near)
    return (
        *parts,
        *(henge.bar(box, art.PAINT["orange"], 1.5, 3) for box in BARS),
        Group(_market(), *_MARKET),
        Text(_DECK[0], 153, "Deck", 20, _LABEL, serif=True, bold=True),
        Text(_ACTION[0], 153, "Action", 20, art.GOLD, serif=True, bold=True),
        *(rect(*at, 60, 86, "#00000030", "#ffffff40", 1.5, 9) for at in (_DECK, _ACTION)),
    )


def _trilithon(number: int, near: range) -> list[Shape]:
    """The stones, on a wedge of light that spreads to the spaces near them."""
    first = near[0] - 0.5 * (number == 1)
    last = near[-1] + 0.5 * (number == len(TRILITHONS))
    tint, (x, y) = FESTIVE[number % len(FESTIVE)], _site(number)
    start, end = henge.angle(first) + 1.5, henge.angle(last) - 1.5
    return [
        *(
            shapes.sector(CENTRE, inner, 250, start, end, shapes.faded(tint, 0.07))
            for inner in (170, 205, 230)
        ),
        shapes.line(henge.round_the_ring(first + 0.15, last - first - 0.3, 248), tint, 4),
        art.trilithon(3, shapes.mix(art.STONE, tint, 0.16)).at(x, y, 0.92),
        circle(x, y + 24, 14, art.INK, tint, 2),
        Text(x, y + 24, str(number), 20, art.CHALK, bold=True),
    ]


def _market() -> tuple[Shape, ...]:
    stripes = (
        Group((circle(0, 8, 11.4, fill), rect(0, 0, 23, 18, fill)), 23 * n - 103.5, -88)
        for n, fill in enumerate((FESTIVE[0], "#fdf3d5") * 5)
    )
    return (
        rect(0, -4, 222, 160, "#143033e0", "#d8c7a0", 2.5, 8),
        *stripes,
        shapes.polygon(
            ((-115, -97), (-96, -108), (96, -108), (115, -97)), shapes.mix(FESTIVE[0], art.INK, 0.3)
        ),
    )


def _rows(crowd: int) -> int:
    return crowd if crowd <= 2 else (crowd + 1) // 2


def dude_point(view: HippieFestivalView, seat: int) -> Point:
    """Dudes on one space queue up towards the centre, two abreast if there are many."""
    crowd = sorted([seat, *view.company(seat)])
    column, row = divmod(crowd.index(seat), _rows(len(crowd)))
    aside = 0 if len(crowd) <= 2 else (-20, 20)[column]
    degrees = henge.angle(view.dudes[seat])
    return polar(polar(CENTRE, henge.OUTER_RING - _QUEUE * row, degrees), aside, degrees + 90)


def pieces(view: HippieFestivalView, events: Sequence[Event], suggests: bool) -> Iterator[Piece]:
    yield from _stock(view)
    for number, owner in zip(TRILITHONS, view.flags):
        if owner is not None:
            (x, y), flag = _site(number), props.flag(DUDE_COLOURS[owner])
            key = f"flag {owner} on {number}"
            yield Sprite(key, flag, x + 14, y - 48, 1.05, origin=dude_point(view, owner))
    yield from (*_queues(view), *_dudes(view, events))
    yield from (*_signs(view, art.GOLD if suggests else art.CHALK), *_last_snack(view, events))


def _stock(view: HippieFestivalView) -> Iterator[Piece]:
    """The cards, and the snacks for sale."""
    yield art.card_back(str(view.deck_size)).at(*_DECK, _CARD_SCALE)
    if len(view.discards) > 1:
        yield art.card_face(view.discards[-2]).at(_ACTION[0] + 9, _ACTION[1], 1.5, 9)
    for card in view.discards[-1:]:
        yield Sprite(f"card {card}", art.card_face(card), *_ACTION, _CARD_SCALE, "flip")
    for colour, left in zip(COLOURS, view.centre):
        x, y = _pile(colour)
        yield props.snack(colour, is_held=left > 0).at(x, y - 12, 1.1)
        words, ink = (str(left), art.CHALK) if left else ("gone", "#ff9d94")
        yield Text(x, y + 22, words, 20, ink, bold=True)


def _queues(view: HippieFestivalView) -> Iterator[Piece]:
    """A mat in the stall's colour under each queue."""
    for space, crowd in Counter(filter(None, view.dudes)).items():
        if crowd > 1:
            inner = henge.OUTER_RING - _QUEUE * (_rows(crowd) - 0.4)
            sides = henge.angle(space - 0.45), henge.angle(space + 0.45)
            paint = art.PAINT[STALLS[space]]
            yield shapes.sector(CENTRE, inner, henge.INNER_EDGE + 2, *sides, paint, art.INK, 2)


def _sign_point(view: HippieFestivalView, space: int, signs_before: int) -> Point:
    """Just inside a space, clear of its queue and of other signs."""
    queue = max(0, _rows(view.dudes.count(space)) - 1)
    sideways = abs(math.sin(math.radians(henge.angle(space))))  # signs are wider than tall
    inset = _QUEUE * queue + 10 * sideways + signs_before * (32 + 18 * sideways)
    return henge.space_point(space, _SIGNS - inset)


def _signs(view: HippieFestivalView, fill: str) -> Iterator[Piece]:
    """Where the viewer's date is, and where the action card leads."""
    jumps = card_spaces(view.discards[-1]) if view.step in ("choose", "action") else ()
    for space in jumps:
        sign = rect(0, 0, 66, 26, fill, art.INK, 2, 13), Text(0, -1, "jump", 19, art.INK, True)
        yield Group(sign, *_sign_point(view, space, 0))
    for goal in view.progress():
        if goal.kind == "date":
            yield props.heart().at(*_sign_point(view, goal.space, goal.space in jumps), 1.35)


def _dudes(view: HippieFestivalView, events: Sequence[Event]) -> Iterator[Piece]:
    mover, start, way, is_jump = _last_walk(view, events)
    if mover is not None:
        yield from henge.trail(start, way, DUDE_COLOURS[mover], dash=5 * is_jump)
    seats = [seat for seat, space in enumerate(view.dudes) if space]
    if view.mover in seats and view.step not in ("cut", "deal"):
        yield shapes.glow(*dude_point(view, view.mover), 46, art.GOLD, 0.45)
    for seat in sorted(seats, key=lambda seat: dude_point(view, seat)[1]):
        x, y = dude_point(view, seat)
        via = henge.round_the_ring(start, way) if seat == mover and not is_jump else ()
        scale = 0.85 if view.company(seat) else 1
        yield Sprite(seat_name(seat), props.dude(DUDE_COLOURS[seat]), x, y, scale, via=via)
        if view.step in ("lead", "eat"):
            note = props.quaver(FESTIVE[0 if seat in (view.turn, view.partner) else 2])
            yield Sprite(f"dancing {seat}", note, x - 27, y - 32, origin=(x, y))


def _last_walk(
    view: HippieFestivalView, events: Sequence[Event]
) -> tuple[int | None, int, int, bool]:
    """Who moved last, from where, how many spaces clockwise, and whether by jumping."""
    for told in reversed(events[-_RECENT:]):
        for seat, (start, end) in enumerate(zip(told.before.dudes, view.dudes)):
            if start and start != end:
                way = (end - start + RING // 2) % RING - RING // 2
                return seat, start, way, isinstance(told.move, Jump)
    return None, 0, 0, False


def _last_snack(view: HippieFestivalView, events: Sequence[Event]) -> list[Piece]:
    """The snack just won flies to its new owner, and stays in hand until the next choice."""
    for told in reversed(events[-_RECENT:]):
        if isinstance(told.mover, int):
            seat, before = told.mover, told.before
            for colour in colours_in(held := view.snacks[seat]):
                if before.dudes[seat] and held.of(colour) > before.snacks[seat].of(colour):
                    thief = told.move if isinstance(told.move, Steal) else None
                    origin = dude_point(view, thief.seat) if thief else _pile(colour)
                    x, y = dude_point(view, seat)
                    key = f"{colour} snack {held.of(colour)} of {seat}"
                    return [Sprite(key, props.snack(colour), x + 24, y - 26, 0.85, origin=origin)]
            break
    return []


def places(view: HippieFestivalView) -> dict[str, Box]:
    found = henge.space_places()
    found |= {f"trilithon {number}": trilithon_box(number) for number in TRILITHONS}
    found |= {f"{colour} pile": pile_box(colour) for colour in COLOURS}
    for seat, space in enumerate(view.dudes):
        if space:
            found[f"{seat_name(seat)} dude"] = Box(*dude_point(view, seat), 58, 66)
    found["action card"] = ACTION_CARD
    found["deck"] = ACTION_CARD._replace(x=_DECK[0])
    found["market"] = Box(_MARKET[0], _MARKET[1] - 16, 230, 186, round=False)
    return found
