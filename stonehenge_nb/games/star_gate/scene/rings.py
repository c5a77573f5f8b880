"""The two rings: queries and their answers on the inner one, codestones on the outer."""

from collections.abc import Iterator
from functools import cache

from stonehenge_nb.drawing import CENTRE, Art, Box, Piece, Point, Shape, Sprite, art, henge
from stonehenge_nb.drawing.shapes import circle, polar, sector
from stonehenge_nb.toolbox import NUMBER_CARDS, RING, Card, clockwise, seat_name

from ..state import StarGateView
from . import gate
from .gate import SEAT_COLOURS

_DEPTH = 40
_SPACES = henge.INNER_EDGE - 4 - _DEPTH / 2
_MARKERS = 207


def _angle(card: Card) -> float:
    return henge.inner_angle(card.number, card.is_day)


@cache
def space_box(card: Card) -> Box:
    return Box(*polar(CENTRE, _SPACES, _angle(card)), 26, _DEPTH, round=False, turn=_angle(card))


@cache
def still() -> tuple[Shape, ...]:
    return (*henge.board(_DEPTH), gate.portal(gate.RADIUS).at(*CENTRE))


def pieces(view: StarGateView, chosen: Card | None, shows_pool: bool) -> Iterator[Piece]:
    # A scored round stays on the ring until the next clue is down.
    played = view if view.is_clue_down else view.last_round or view
    colour, number = SEAT_COLOURS[played.encoder], len(view.discards) + view.is_clue_down
    for index, query in enumerate(played.queries):
        yield _lit(query, "#0b1030aa", None)
        yield Sprite(f"disk {number} {index}", _piece(colour), *space_box(query)[:2], 0.86)
    if shows_pool:
        for index in range(len(played.queries), view.disks):
            point = gate.slot(index, view.disks)
            yield Sprite(f"disk {number} {index}", _piece(colour), *point, 0.95)
    for query, answer in zip(played.queries, played.answers):
        point = polar(CENTRE, _MARKERS, _angle(query))
        if answer == "no":
            yield Sprite(f"bar {query}", _bar(colour, _angle(query)), *point)
        elif answer == "silence":
            yield Sprite("figure", art.figure(colour), *point, 0.62, entrance="drop")
    if chosen:
        yield _lit(chosen, "#ffd87344", art.GOLD)
    gains = view.last_round.points if view.last_round else (0,) * view.players
    for seat, (points, gain) in enumerate(zip(view.points, gains)):
        point, scale = _codestone_at(view, seat)
        via = henge.round_the_ring(points - gain, gain) if gain else ()
        yield Sprite(f"stone {seat}", _piece(SEAT_COLOURS[seat]), *point, scale, via=via)


def _lit(card: Card, fill: str, edge: str | None) -> Shape:
    inner, outer = _SPACES - _DEPTH / 2, _SPACES + _DEPTH / 2
    return sector(CENTRE, inner, outer, _angle(card) - 2.8, _angle(card) + 2.8, fill, edge, 4)


@cache
def _piece(colour: str) -> Art:
    """A disk with a rim, so that it shows on a space of its own colour."""
    rim = circle(0, 0, 17, art.CHALK, art.INK, 1.5)
    return Art((circle(1, 3, 18, art.SHADOW), rim, art.disk(colour).at(0, 0, 0.9)), 42, 42)


@cache
def _bar(colour: str, angle: float) -> Art:
    return Art((art.bar(colour).at(0, 0, 0.92, angle + 90),), 42, 42)


def _codestone_at(view: StarGateView, seat: int) -> tuple[Point, float]:
    """Its point and scale: those that share a space huddle."""
    space = clockwise(RING, view.points[seat])
    there = [each for each, points in enumerate(view.points) if clockwise(RING, points) == space]
    point = henge.space_point(space)
    if len(there) == 1:
        return point, 1.15
    spread, scale = (14, 0.8) if len(there) <= 3 else (19, 0.72 if len(there) == 4 else 0.56)
    return polar(point, spread, 360 * there.index(seat) / len(there)), scale


_SPACE_PLACES = {str(card): space_box(card) for card in NUMBER_CARDS}


def places(view: StarGateView) -> dict[str, Box]:
    return _SPACE_PLACES | {
        f"{seat_name(seat)} codestone": henge.space_box(clockwise(RING, points))
        for seat, points in enumerate(view.points)
    }
