"""Laying out Stonehenge Hippie Festival."""

from stonehenge_nb.drawing import art, henge
from stonehenge_nb.drawing.scene import Box, Scene
from stonehenge_nb.engine.components import COLOURS, DECK
from stonehenge_nb.engine.words import listed, seat_name
from stonehenge_nb.games.hippie_festival import rules
from stonehenge_nb.games.hippie_festival.board import (
    DUDE_COLOURS,
    OWN_SNACKS,
    SNACKS_A_COLOUR,
    STALLS,
    TRILITHONS,
)
from stonehenge_nb.games.hippie_festival.goals import FLAGS_EACH
from stonehenge_nb.games.hippie_festival.state import HippieFestivalView
from stonehenge_nb.learning.box import Stage


def stages(view: HippieFestivalView, scene: Scene) -> tuple[Stage, ...]:
    places, colours = scene.places, DUDE_COLOURS[: view.players]
    ends = sorted({end for near in TRILITHONS.values() for end in (near[0], near[-1])})
    bars = tuple(
        Box(*henge.space_point(at, 250), 12, 42, False, henge.angle(at))
        for at in (ends[0] - 0.5, *ends[1:-1], ends[-1] + 0.5)
    )
    snacks = [
        tuple(art.counted(art.bar(c), held.of(c)) for c in COLOURS if held.of(c))
        for held in view.snacks
    ]
    return (
        Stage(
            title="The stones",
            text="Stand up the trilithons, the stone arches.",
            rule=rules.BOARD,
            pieces=((art.trilithon(), len(TRILITHONS)),),
            boxes=tuple(places[f"trilithon {number}"] for number in TRILITHONS),
        ),
        Stage(
            title="What is near",
            text=f"Lay orange bars on the inner ring at {listed(ends)}. The spaces from one bar to "
            "the next are near the trilithon between them.",
            rule=rules.BOARD,
            pieces=((art.bar("orange"), len(bars)),),
            boxes=bars,
        ),
        Stage(
            title="The dudes",
            text="Each choose a figure, your dude, and draw a card. Stand on its number, as here; "
            "for a trilithon card, on any space of its colour. The lowest will start.",
            rule=rules.START,
            pieces=tuple((art.figure(colour), 1) for colour in colours),
            boxes=tuple(places[f"{seat_name(seat)} dude"] for seat in range(view.players)),
        ),
        Stage(
            title="Your snacks",
            text=f"The other bars are snacks. Take {OWN_SNACKS} of your colour, and one of your "
            f"space's: here {colours[0]} stands on {STALLS[view.dudes[0]]}.",
            rule=rules.START,
            pieces=tuple((art.bar(colour), SNACKS_A_COLOUR) for colour in COLOURS),
            each=tuple(snacks),
        ),
        Stage(
            title="The stalls",
            text="Pile the rest of the snacks in the centre.",
            rule=rules.BOARD,
            pieces=tuple((art.bar(colour), view.centre.of(colour)) for colour in COLOURS),
            boxes=(places["market"],),
        ),
        Stage(
            title="Flags and secrets",
            text=f"Take {FLAGS_EACH} disks of your colour as flags. Shuffle all the cards again, "
            "and deal one each, face down. The rest are the deck.",
            rule=rules.SECRET,
            pieces=(*((art.disk(c), FLAGS_EACH) for c in colours), (art.card_back(), len(DECK))),
            each=tuple((art.counted(art.disk(c), FLAGS_EACH), art.card_back("?")) for c in colours),
        ),
    )
