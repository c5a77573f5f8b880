"""Sun & Moon on the henge: quarters, trilithons, the bluestone track and the cultists."""

from collections.abc import Iterator, Sequence
from functools import cache

from stonehenge_nb.drawing import CENTRE, Box, Event, Piece, Sprite, art, henge, shapes
from stonehenge_nb.drawing.shapes import Art, Group, Point, Shape, Text, circle, polar
from stonehenge_nb.toolbox import RING, TRILITHON_COLOURS

from ..board import BUILDING_QUARTER, QUARTERS, TEAMS, build_distance
from ..moves import Build, Replenish
from ..state import SunMoonView

_SITES, _TRACK = 194, 108
_TRACK_OPENING = 26  # degrees either side of the top
_SKY_SIGNS = (60.0, 60.0)
BARS = tuple(henge.bar_box(quarter[0] - 0.5, 290, 9, 88) for quarter in QUARTERS)


@cache
def team_token(team: int) -> Art:
    fill, sign = ((art.PAINT["orange"], art.sun("#fff3c4")), ("#1c1e2e", art.moon()))[team]
    return Art((circle(0, 0, 15, fill, art.CHALK, 2), sign.at(0, 0, 0.95)), 34, 34)


def _site(colour: str) -> Point:
    x, y = henge.trilithon_point(TRILITHON_COLOURS.index(colour), _SITES)
    return x, y - 8


def _track_point(step: int, length: int, radius: float = _TRACK) -> Point:
    sweep = 360 - 2 * _TRACK_OPENING
    return polar(CENTRE, radius, _TRACK_OPENING + sweep * step / (length - 1))


@cache
def still(track_length: int) -> tuple[Shape, ...]:
    entry = BUILDING_QUARTER[0] - RING - 0.5
    first, last = henge.angle(entry), henge.angle(entry + len(BUILDING_QUARTER))
    parts: list[Shape] = [
        *henge.board(),
        shapes.glow(*_SKY_SIGNS, 52, "#ffb63d", 0.5),
        art.sun().at(*_SKY_SIGNS, 2.5),
        shapes.sector(CENTRE, 196, 251, first, last, shapes.faded(art.GOLD, 0.14)),
        shapes.line(henge.round_the_ring(entry, len(BUILDING_QUARTER), 249), art.GOLD, 4),
        Text(CENTRE[0], 141, "Building quarter", 23, art.GOLD, serif=True, bold=True),
        *(henge.bar(box, art.CHALK, 2, 4) for box in BARS),
    ]
    for colour in TRILITHON_COLOURS:
        parts.append(Group(_empty_site(colour), *_site(colour)))
    size = min(15, 280 / track_length)
    for step in range(track_length):
        is_last = step == track_length - 1
        stone = art.pebble(step, 18 if is_last else size, art.GOLD if is_last else "#6585b5")
        parts.append(stone.at(*_track_point(step, track_length)))
        if is_last or (step and step % 5 == 0):
            ink = art.INK if is_last else art.CHALK
            parts.append(Text(*_track_point(step, track_length), str(step), 17, ink, bold=True))
    return tuple(parts)


def _empty_site(colour: str) -> tuple[Shape, ...]:
    ghosts = (shapes.polygon(part, "#ffffff0d", "#ffffff45", 1.2) for part in art.TRILITHON_PARTS)
    base = shapes.Ellipse(
        0, 37, 45, 10, shapes.mix(art.PAINT[colour], art.GRASS, 0.25), art.edge_of(colour)
    )
    return (base, *ghosts)


def pieces(view: SunMoonView, events: Sequence[Event]) -> Iterator[Piece]:
    for colour in TRILITHON_COLOURS:
        x, y = _site(colour)
        stone = shapes.mix(art.STONE, art.PAINT[colour], 0.22)
        for part in range(view.parts.of(colour)):
            piece = art.trilithon_part(part, stone)
            yield Sprite(f"{colour} part {part}", piece, x, y, entrance="drop")
        yield art.disk(colour).at(x, y + 40, 0.9)
    for team, name in enumerate(TEAMS):
        apart = (16, -16)[team] if view.steps[0] == view.steps[1] else 0
        point = _track_point(view.steps[team], view.track_length, _TRACK + apart)
        yield Sprite(name, team_token(team), *point, scale=1.1)
        x = CENTRE[0] + (-36, 36)[team]
        yield team_token(team).at(x, CENTRE[1] - 28)
        yield Text(x, CENTRE[1] + 14, str(view.steps[team]), 36, bold=True, serif=True)
    yield Text(CENTRE[0], CENTRE[1] + 52, f"first to {view.last_step}", 19, "#cfe3da")

    mover, start, way = _last_move(events)
    if mover:
        yield from henge.trail(start, way, mover)
    for colour in TRILITHON_COLOURS:
        via = henge.round_the_ring(start, way) if colour == mover else ()
        point = henge.space_point(view.cultists.of(colour))
        yield Sprite(colour, art.figure(colour), *point, scale=0.95, via=via)


def _last_move(events: Sequence[Event]) -> tuple[str | None, int, int]:
    """The cultist that moved last, where it stood, and how far it went."""
    for told in reversed(events):
        if isinstance(told.move, Replenish | Build):
            start = told.before.cultists.of(told.move.colour)
            end, is_build = told.move.space, isinstance(told.move, Build)
            way = build_distance(start, end) if is_build else (end - start) % RING
            return told.move.colour, start, way
    return None, 0, 0


def places(view: SunMoonView) -> dict[str, Box]:
    found = henge.space_places()
    for colour in TRILITHON_COLOURS:
        found[colour] = henge.space_box(view.cultists.of(colour))
        x, y = _site(colour)
        found[f"{colour} trilithon"] = Box(x, y + 7, 88, 94, round=False)
    for team, name in enumerate(TEAMS):
        found[name] = Box(*_track_point(view.steps[team], view.track_length), 40, 40)
    found["finish"] = Box(*_track_point(view.last_step, view.track_length), 40, 40)
    found["building quarter"] = Box(CENTRE[0], 141, 236, 32, round=False)
    return found


def cover() -> Art:
    return art.cover(
        shapes.glow(62, 62, 70, "#ffb63d", 0.55),
        art.sun().at(62, 62, 2.6),
        art.full_moon().at(340, 56),
        art.trilithon(2).at(104, 138, 0.8),
        art.trilithon(3).at(296, 138, 0.8),
        art.trilithon(3).at(200, 116, 1.4),
        art.figure("red").at(142, 180, 0.85),
        art.figure("blue").at(256, 184, 0.85),
        art.figure("yellow").at(48, 186, 0.75),
    )
