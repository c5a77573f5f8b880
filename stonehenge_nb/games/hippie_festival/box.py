"""Laying out Stonehenge Hippie Festival."""

from stonehenge_nb.drawing import Scene, art
from stonehenge_nb.learning.box import Stage
from stonehenge_nb.toolbox import COLOURS, DECK, listed, seat_name

from . import rules
from .board import DUDE_COLOURS, OWN_SNACKS, SNACKS_A_COLOUR, STALLS, TRILITHONS
from .goals import FLAGS_EACH
from .scene.board import BARS
from .state import HippieFestivalView


def stages(view: HippieFestivalView, scene: Scene) -> tuple[Stage, ...]:
    places, colours = scene.places, DUDE_COLOURS[: view.players]
    ends = sorted({end for near in TRILITHONS.values() for end in (near[0], near[-1])})
    snacks = [
        tuple(art.counted(art.bar(c), held.of(c)) for c in COLOURS if held.of(c))
        for held in view.snacks
    ]
    return (
        Stage(
            "The stones",
            rules.BOARD,
            "Stand up the trilithons, the stone arches.",
            pieces=((art.trilithon(), len(TRILITHONS)),),
            boxes=tuple(places[f"trilithon {number}"] for number in TRILITHONS),
        ),
        Stage(
            "What is near",
            rules.BOARD,
            f"Lay orange bars on the inner ring: just before {ends[0]}, between night and day on "
            f"{listed(ends[1:-1])}, and just after {ends[-1]}. The spaces from one bar to the next "
            "are near the trilithon between them.",
            pieces=((art.bar("orange"), len(BARS)),),
            boxes=BARS,
        ),
        Stage(
            "The dudes",
            rules.START,
            "Each choose a figure, your dude, and draw a card. Stand on its number, as here; "
            "for a trilithon card, on any space of its colour. The lowest will start.",
            pieces=tuple((art.figure(colour), 1) for colour in colours),
            boxes=tuple(places[f"{seat_name(seat)} dude"] for seat in range(view.players)),
        ),
        Stage(
            "Your snacks",
            rules.START,
            f"The other bars are snacks. Take {OWN_SNACKS} of your colour, and one of your "
            f"space's: here {colours[0]} stands on {STALLS[view.dudes[0]]}.",
            pieces=tuple((art.bar(colour), SNACKS_A_COLOUR) for colour in COLOURS),
            each=tuple(snacks),
        ),
        Stage(
            "The stalls",
            rules.BOARD,
            "Pile the rest of the snacks in the centre.",
            pieces=tuple((art.bar(colour), view.centre.of(colour)) for colour in COLOURS),
            boxes=(places["market"],),
        ),
        Stage(
            "Flags and secrets",
            rules.SECRET,
            f"Take {FLAGS_EACH} disks of your colour as flags. Shuffle all the cards again, "
            "and deal one each, face down. The rest are the deck.",
            pieces=(*((art.disk(c), FLAGS_EACH) for c in colours), (art.card_back(), len(DECK))),
            each=tuple((art.counted(art.disk(c), FLAGS_EACH), art.card_back("?")) for c in colours),
        ),
    )
