"""Laying out The Star Gate."""

from stonehenge_nb.drawing import art
from stonehenge_nb.drawing.scene import Scene
from stonehenge_nb.engine.components import NUMBER_CARDS, RING
from stonehenge_nb.games.star_gate import rules
from stonehenge_nb.games.star_gate.board import HAND
from stonehenge_nb.games.star_gate.scene.gate import SEAT_COLOURS
from stonehenge_nb.games.star_gate.state import StarGateView
from stonehenge_nb.learning.box import Stage


def stages(view: StarGateView, scene: Scene) -> tuple[Stage, ...]:
    colours = SEAT_COLOURS[: view.players]
    return (
        Stage(
            title="The codestones",
            text=f"Each choose a colour, and put one disk of it on {RING} of the outer ring. That "
            "is your codestone, which will mark your score.",
            rule=rules.CODESTONE,
            pieces=tuple((art.disk(colour), 1) for colour in colours),
            boxes=(scene.places["p1 codestone"],),
        ),
        Stage(
            title="Your pieces",
            text=f"Take {view.disks} more disks of your colour, with its figure and its bars.",
            rule=rules.PIECES,
            pieces=tuple((art.disk(colour), view.disks) for colour in colours),
            each=tuple(
                (art.figure(c), art.counted(art.disk(c), view.disks), art.bar(c)) for c in colours
            ),
        ),
        Stage(
            title="Your hands",
            text="Leave out the trilithon cards, which show a stone arch. Shuffle the rest and "
            f"deal {HAND} each, face down. Take pen and paper, and draw lots to start.",
            rule=rules.CARDS,
            pieces=((art.card_back(), len(NUMBER_CARDS)),),
            each=((art.card_back(str(HAND)),),) * view.players,
        ),
    )
