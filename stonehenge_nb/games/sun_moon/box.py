"""Laying out Sun & Moon."""

from stonehenge_nb.drawing import art, henge
from stonehenge_nb.drawing.scene import Box, Scene
from stonehenge_nb.engine.components import CARDS, NUMBER_CARDS, RING, TRILITHON_COLOURS
from stonehenge_nb.engine.words import listed
from stonehenge_nb.games.sun_moon import rules
from stonehenge_nb.games.sun_moon.board import PARTS, QUARTERS, TEAMS, team_of
from stonehenge_nb.games.sun_moon.state import SunMoonView
from stonehenge_nb.learning.box import Stage

_TEAM_COLOURS = ("orange", "black")


def stages(view: SunMoonView, scene: Scene) -> tuple[Stage, ...]:
    places, seats, colours = scene.places, range(view.players), TRILITHON_COLOURS
    firsts = [quarter[0] for quarter in QUARTERS]
    bars = tuple(
        Box(*henge.space_point(first - 0.5, 290), 14, 90, False, henge.angle(first - 0.5))
        for first in firsts
    )
    gaps = listed(sorted(firsts))
    spaces = listed(sorted(view.cultists, key=lambda space: space % RING))
    figures, hand = [art.figure(colour) for colour in _TEAM_COLOURS], view.hand_sizes[0]
    return (
        Stage(
            title="The quarters",
            text=f"Lay a white bar across the outer ring just before {gaps}.",
            rule=rules.BOARD,
            pieces=((art.bar("white"), len(bars)),),
            boxes=bars,
        ),
        Stage(
            title="The building sites",
            text="Mark a site with a disk of each colour. Leave the trilithons, the stone arches, "
            "in parts beside the board.",
            rule=rules.BOARD,
            pieces=(*((art.disk(c), 1) for c in colours), (art.trilithon(PARTS), len(colours))),
            boxes=tuple(places[f"{colour} trilithon"] for colour in colours),
        ),
        Stage(
            title="The cultists",
            text=f"Stand these figures on {spaces}, in any order. They belong to nobody.",
            rule=rules.BOARD,
            pieces=tuple((art.figure(colour), 1) for colour in colours),
            boxes=tuple(places[colour] for colour in colours),
        ),
        Stage(
            title="The race",
            text="Stand orange, the sun, and black, the moon, on the first of the blue stones.",
            rule=rules.TRACK,
            pieces=tuple((figure, 1) for figure in figures),
            boxes=(places[TEAMS[0]]._replace(width=72, height=72),),
        ),
        Stage(
            title="Your hands",
            text=f"Sit sun, moon{', sun, moon' * (view.players // 2 - 1)}. Shuffle the numbered "
            f"cards and deal {hand} each, face down. The rest are the deck.",
            rule=rules.CARDS,
            pieces=((art.card_back(), len(NUMBER_CARDS)),),
            each=tuple(
                ((art.sun(), art.moon())[team_of(seat)], art.card_back(str(hand))) for seat in seats
            ),
        ),
        Stage(
            title="The secrets",
            text="Shuffle the trilithon cards and deal one to each team, face down. The youngest "
            "starts.",
            rule=rules.CARDS,
            pieces=tuple((art.card_face(CARDS[f"T{colour}"]), 1) for colour in colours),
            each=tuple((art.card_back("?"),) * (seat < len(TEAMS)) for seat in seats),
        ),
    )
