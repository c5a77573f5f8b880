"""Laying out Sun & Moon."""

from stonehenge_nb.drawing import Scene, art
from stonehenge_nb.learning.box import Stage
from stonehenge_nb.toolbox import CARDS, NUMBER_CARDS, RING, TRILITHON_COLOURS, listed

from . import rules
from .board import PARTS, QUARTERS, TEAMS, team_of
from .scene.board import BARS
from .state import SunMoonView

_TEAM_COLOURS = ("orange", "black")


def stages(view: SunMoonView, scene: Scene) -> tuple[Stage, ...]:
    places, seats, colours = scene.places, range(view.players), TRILITHON_COLOURS
    gaps = listed(sorted(quarter[0] for quarter in QUARTERS))
    spaces = listed(sorted(view.cultists, key=lambda space: space % RING))
    figures, hand = [art.figure(colour) for colour in _TEAM_COLOURS], view.hand_sizes[0]
    return (
        Stage(
            "The quarters",
            rules.BOARD,
            f"Lay a white bar across the outer ring just before {gaps}.",
            pieces=((art.bar("white"), len(BARS)),),
            boxes=BARS,
        ),
        Stage(
            "The building sites",
            rules.BOARD,
            "Mark a site with a disk of each colour. Leave the trilithons, the stone arches, "
            "in parts beside the board.",
            pieces=(*((art.disk(c), 1) for c in colours), (art.trilithon(PARTS), len(colours))),
            boxes=tuple(places[f"{colour} trilithon"] for colour in colours),
        ),
        Stage(
            "The cultists",
            rules.BOARD,
            f"Stand these figures on {spaces}, in any order. They belong to nobody.",
            pieces=tuple((art.figure(colour), 1) for colour in colours),
            boxes=tuple(places[colour] for colour in colours),
        ),
        Stage(
            "The race",
            rules.TRACK,
            "Stand orange, the sun, and black, the moon, on the first of the blue stones.",
            pieces=tuple((figure, 1) for figure in figures),
            boxes=(places[TEAMS[0]]._replace(width=72, height=72),),
        ),
        Stage(
            "The teams",
            rules.PLAYERS,
            f"Sit sun, moon{', sun, moon' * (view.players // 2 - 1)}. Each take a disk of your "
            "team's colour: orange for the sun, and black for the moon.",
            pieces=tuple((art.disk(colour), view.players // 2) for colour in _TEAM_COLOURS),
            each=tuple((art.disk(_TEAM_COLOURS[team_of(seat)]),) for seat in seats),
        ),
        Stage(
            "Your hands",
            rules.CARDS,
            f"Shuffle the numbered cards and deal {hand} each, face down. The rest are the deck.",
            pieces=((art.card_back(), len(NUMBER_CARDS)),),
            each=((art.card_back(str(hand)),),) * view.players,
        ),
        Stage(
            "The secrets",
            rules.CARDS,
            "Shuffle the trilithon cards and deal one to each team, face down. The youngest "
            "starts.",
            pieces=tuple((art.card_face(CARDS[f"T{colour}"]), 1) for colour in colours),
            each=tuple((art.card_back("?"),) * (seat < len(TEAMS)) for seat in seats),
        ),
    )
