"""Laying out The Star Gate."""

from stonehenge_nb.drawing import Scene, art
from stonehenge_nb.learning.box import Stage
from stonehenge_nb.toolbox import NUMBER_CARDS, RING

from . import rules
from .board import HAND
from .scene.gate import SEAT_COLOURS
from .state import StarGateView


def stages(view: StarGateView, scene: Scene) -> tuple[Stage, ...]:
    colours = SEAT_COLOURS[: view.players]
    return (
        Stage(
            "The codestones",
            rules.CODESTONE,
            f"Each choose a colour, and put one disk of it on {RING} of the outer ring. That "
            "is your codestone, which will mark your score.",
            pieces=tuple((art.disk(colour), 1) for colour in colours),
            boxes=(scene.places["p1 codestone"],),
        ),
        Stage(
            "Your pieces",
            rules.PIECES,
            f"Take {view.disks} more disks of your colour, with its figure and its bars.",
            pieces=tuple((art.disk(colour), view.disks) for colour in colours),
            each=tuple(
                (art.figure(c), art.counted(art.disk(c), view.disks), art.bar(c)) for c in colours
            ),
        ),
        Stage(
            "Your hands",
            rules.CARDS,
            "Leave out the trilithon cards, which show a stone arch. Shuffle the rest and "
            f"deal {HAND} each, face down. Take pen and paper, and draw lots to start.",
            pieces=((art.card_back(), len(NUMBER_CARDS)),),
            each=((art.card_back(str(HAND)),),) * view.players,
        ),
    )
