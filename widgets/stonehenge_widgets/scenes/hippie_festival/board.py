"""The festival on the henge: the market, the cards, the flags and the dudes."""

from collections.abc import Sequence
from functools import cache
from random import Random

from stonehenge_nb.games.components import COLOURS, RING
from stonehenge_nb.games.events import Event
from stonehenge_nb.games.hippie_festival.board import (
    DUDE_COLOURS,
    TRILITHONS,
    card_spaces,
    colours_in,
)
from stonehenge_nb.games.hippie_festival.moves import Jump, Steal
from stonehenge_nb.games.hippie_festival.state import HippieFestivalView
from stonehenge_nb.games.words import seat_name
from stonehenge_widgets.scenes import art, henge
from stonehenge_widgets.scenes.hippie_festival import props
from stonehenge_widgets.scenes.hippie_festival.props import FESTIVE
from stonehenge_widgets.scenes.scene import CENTRE, SIZE, Box, Sprite
from stonehenge_widgets.scenes.shapes import (
    Art,
    Group,
    Point,
    Shape,
    Text,
    arrow,
    circle,
    faded,
    glow,
    line,
    mix,
    polar,
    polygon,
    rect,
    sector,
)

Piece = Shape | Sprite

_SITES, _SIGNS, _TRAIL = 186, 236, 261  # radii
_DECK, _ACTION, _CARD_SCALE = (318.0, 206.0), (402.0, 206.0), 1.6
_MARKET = (CENTRE[0], 372.0)
_LABEL = "#dff0e6"
_RECENT = 8  # events that can lie between now and the last change of place


def _site(trilithon: int) -> Point:
    return henge.trilithon_point(trilithon - 1, _SITES)


def trilithon_box(trilithon: int) -> Box:
    return Box(*_site(trilithon), 84, 84, round=False)


def _pile(colour: str) -> Point:
    row, column = divmod(COLOURS.index(colour), 3)
    return _MARKET[0] + 70 * (column - 1), _MARKET[1] + 72 * row - 34


def pile_box(colour: str) -> Box:
    return Box(*_pile(colour), 62, 66, round=False)


def action_card_box() -> Box:
    return Box(*_ACTION, art.CARD_WIDTH * _CARD_SCALE, art.CARD_HEIGHT * _CARD_SCALE, round=False)


@cache
def still() -> tuple[Shape, ...]:
    shapes: list[Shape] = [
        *henge.board(),
        props.bunting(props.slack((0, 96), (132, 0), 16, 8)),
        props.bunting(props.slack((0, 36), (58, 0), 8, 4)),
        props.tent(FESTIVE[0]).at(46, SIZE - 44),
        props.tent(FESTIVE[3]).at(SIZE - 46, SIZE - 44),
        glow(*_MARKET, 190, "#ffb347", 0.2),
    ]
    rng = Random(1972)
    for number in range(16):
        degrees = 90 + 60 * (number % 4) + rng.uniform(-9, 9)
        spot = polar(CENTRE, rng.uniform(170, 226), degrees)
        shapes.append(props.flower(rng.choice(FESTIVE)).at(*spot, rng.uniform(0.55, 0.85)))
    for number, near in TRILITHONS.items():
        shapes += _trilithon(number, near)
    edges = sorted({end for near in TRILITHONS.values() for end in (near[0], near[-1])})
    for space in (edges[0] - 0.5, *edges[1:-1], edges[-1] + 0.5):
        bar = rect(0, 0, 8, 40, art.PAINT["orange"], art.INK, 1.5, 3)
        shapes.append(Group((bar,), *henge.space_point(space, 250), turn=henge.angle(space)))
    return (
        *shapes,
        Group(_market(), *_MARKET),
        Text(_DECK[0], 146, "Deck", 20, _LABEL, serif=True, bold=True),
        Text(_ACTION[0], 146, "Action", 20, art.GOLD, serif=True, bold=True),
        *(rect(*at, 60, 86, "#00000030", "#ffffff40", 1.5, 9) for at in (_DECK, _ACTION)),
    )


def _trilithon(number: int, near: range) -> list[Shape]:
    """The stones, on a wedge of light that spreads to the spaces near them."""
    first = near[0] - 0.5 * (number == 1)
    last = near[-1] + 0.5 * (number == len(TRILITHONS))
    tint, (x, y) = FESTIVE[number % len(FESTIVE)], _site(number)
    start, end = henge.angle(first) + 1.5, henge.angle(last) - 1.5
    return [
        *(sector(CENTRE, inner, 250, start, end, faded(tint, 0.07)) for inner in (170, 205, 230)),
        line(henge.round_the_ring(first + 0.15, last - first - 0.3, 248), tint, 4),
        art.trilithon(3, mix(art.STONE, tint, 0.16)).at(x, y, 0.92),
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
        polygon(((-115, -97), (-96, -108), (96, -108), (115, -97)), mix(FESTIVE[0], art.INK, 0.3)),
    )


def dude_point(view: HippieFestivalView, seat: int) -> Point:
    """Dudes on one space queue up towards the centre."""
    crowd = sorted([seat, *view.company(seat)])
    if len(crowd) == 1:
        return henge.space_point(view.dudes[seat])
    place = crowd.index(seat)
    return henge.space_point(view.dudes[seat] + (-0.2, 0.2)[place % 2], 308 - 27 * place)


def pieces(view: HippieFestivalView, events: Sequence[Event]) -> tuple[Piece, ...]:
    drawn: list[Piece] = [*_cards(view), *_piles(view)]
    for number, owner in zip(TRILITHONS, view.flags):
        if owner is not None:
            (x, y), flag = _site(number), props.flag(DUDE_COLOURS[owner])
            key = f"flag {owner} on {number}"
            drawn.append(Sprite(key, flag, x + 14, y - 48, 1.05, origin=dude_point(view, owner)))
    return (*drawn, *_signs(view), *_dudes(view, events), *_last_snack(view, events))


def _cards(view: HippieFestivalView) -> list[Piece]:
    drawn: list[Piece] = [art.card_back(str(view.deck_size)).at(*_DECK, _CARD_SCALE)]
    if len(view.discards) > 1:
        drawn.append(art.card_face(view.discards[-2]).at(_ACTION[0] + 9, _ACTION[1], 1.5, 9))
    for card in view.discards[-1:]:
        drawn.append(Sprite(f"card {card}", art.card_face(card), *_ACTION, _CARD_SCALE, "flip"))
    return drawn


def _piles(view: HippieFestivalView) -> list[Piece]:
    drawn: list[Piece] = []
    for colour, left in zip(COLOURS, view.centre):
        x, y = _pile(colour)
        drawn.append(props.snack(colour, is_held=left > 0).at(x, y - 12, 1.1))
        words, ink = (str(left), art.CHALK) if left else ("gone", "#ff9d94")
        drawn.append(Text(x, y + 22, words, 20, ink, bold=True))
    return drawn


@cache
def _sign(words: str, fill: str) -> Art:
    return Art(
        (rect(0, 0, 62, 26, fill, art.INK, 2, 13), Text(0, -1, words, 19, art.INK, True)), 64, 28
    )


def _signs(view: HippieFestivalView) -> list[Piece]:
    """Where the viewer's date is, and where the action card leads."""
    drawn: list[Piece] = []
    jumps = card_spaces(view.discards[-1]) if view.step in ("choose", "action") else ()
    for space in jumps:
        drawn.append(_sign("jump", art.GOLD).at(*henge.space_point(space, _SIGNS + 4)))
    for goal in view.progress():
        if goal.kind == "date":
            radius = _SIGNS - 32 if goal.space in jumps else _SIGNS + 14
            drawn.append(props.heart().at(*henge.space_point(goal.space, radius), 1.35))
    return drawn


def _dudes(view: HippieFestivalView, events: Sequence[Event]) -> list[Piece]:
    mover, start, way, is_jump = _last_walk(view, events)
    drawn: list[Piece] = []
    if mover is not None:
        trail, paint = henge.round_the_ring(start, way, _TRAIL), art.PAINT[DUDE_COLOURS[mover]]
        edge = art.edge_of("black") if DUDE_COLOURS[mover] == "black" else art.INK
        drawn += (arrow(trail, edge, 8), arrow(trail, paint, 5, dash=5 * is_jump))
    seats = [seat for seat, space in enumerate(view.dudes) if space]
    if view.mover in seats and view.step not in ("cut", "deal"):
        drawn.append(glow(*dude_point(view, view.mover), 52, art.GOLD, 0.9))
    for seat in sorted(seats, key=lambda seat: dude_point(view, seat)[1]):
        x, y = dude_point(view, seat)
        via = henge.round_the_ring(start, way) if seat == mover and not is_jump else ()
        scale = 0.85 if view.company(seat) else 1
        drawn.append(Sprite(seat_name(seat), props.dude(DUDE_COLOURS[seat]), x, y, scale, via=via))
        if view.step in ("lead", "eat"):
            note = props.heart() if seat == view.partner else props.quaver(FESTIVE[2])
            above = henge.space_point(view.dudes[seat] + 0.3, 232 - 22 * len(view.company(seat)))
            drawn.append(Sprite(f"dancing {seat}", note, *above, origin=(x, y)))
    return drawn


def _recent(events: Sequence[Event]) -> list[tuple[Event, HippieFestivalView]]:
    """The last few events, latest first, each with the view before it."""
    return [
        (told, told.before)
        for told in reversed(events[-_RECENT:])
        if isinstance(told.before, HippieFestivalView)
    ]


def _last_walk(
    view: HippieFestivalView, events: Sequence[Event]
) -> tuple[int | None, int, int, bool]:
    """Who moved last, from where, how many spaces clockwise, and whether by jumping."""
    for told, before in _recent(events):
        for seat, (start, end) in enumerate(zip(before.dudes, view.dudes)):
            if start and start != end:
                way = (end - start + RING // 2) % RING - RING // 2
                return seat, start, way, isinstance(told.move, Jump)
    return None, 0, 0, False


def _last_snack(view: HippieFestivalView, events: Sequence[Event]) -> list[Piece]:
    """The snack just won flies to its new owner, and stays in hand until the next choice."""
    for told, before in _recent(events):
        if isinstance(told.mover, int):
            seat = told.mover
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
    found["action card"] = action_card_box()
    found["deck"] = action_card_box()._replace(x=_DECK[0])
    found["market"] = Box(_MARKET[0], _MARKET[1] - 16, 230, 186, round=False)
    return found
