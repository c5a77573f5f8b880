"""Laying out Stones."""

from stonehenge_nb.drawing import Scene
from stonehenge_nb.learning.box import Stage
from stonehenge_nb.toolbox import seat_name

from . import rules
from .scene.pieces import pawn, stone
from .state import StonesView


def stages(view: StonesView, scene: Scene) -> tuple[Stage, ...]:
    places, seats = scene.places, [*map(seat_name, range(view.players))]
    corners = {1: "a corner", 2: "opposite corners"}.get(view.players, "corners, clockwise,")
    return (
        Stage(
            "The pawns",
            rules.STARTS,
            f"Start on {corners} of the track, each with an empty area of four by four. Your "
            "board's spaces may differ from ours.",
            pieces=tuple((pawn(seat), 1) for seat in range(view.players)),
            boxes=tuple(places[f"space {space}"] for space in view.pawns),
        ),
        Stage(
            "Your piles",
            rules.STONES,
            f"Take {view.piles[0]} stones each. Keep them beside your area, not in it.",
            pieces=((stone(), sum(view.piles)),),
            boxes=tuple(places[f"{seat} pile"] for seat in seats),
        ),
        Stage(
            "The box",
            rules.STONES,
            f"Leave the other {view.box} in the box. Whoever chose the game rolls first.",
            pieces=((stone(), view.box),),
            boxes=(places["box"], places["die"]),
        ),
    )
