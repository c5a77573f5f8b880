"""Laying out Stones."""

from stonehenge_nb.drawing.scene import Scene
from stonehenge_nb.engine.words import seat_name
from stonehenge_nb.games.stones import rules
from stonehenge_nb.games.stones.scene.pieces import pawn, stone
from stonehenge_nb.games.stones.state import StonesView
from stonehenge_nb.learning.box import Stage


def stages(view: StonesView, scene: Scene) -> tuple[Stage, ...]:
    places, seats = scene.places, [*map(seat_name, range(view.players))]
    corners = {1: "a corner", 2: "opposite corners"}.get(view.players, "corners, clockwise,")
    return (
        Stage(
            title="The pawns",
            text=f"Start on {corners} of the track, each with an empty area of four by four. Your "
            "board's spaces may differ from ours.",
            rule=rules.STARTS,
            pieces=tuple((pawn(seat), 1) for seat in range(view.players)),
            boxes=tuple(places[f"space {space}"] for space in view.pawns),
        ),
        Stage(
            title="Your piles",
            text=f"Take {view.piles[0]} stones each. Keep them beside your area, not in it.",
            rule=rules.STONES,
            pieces=((stone(), sum(view.piles)),),
            boxes=tuple(places[f"{seat} pile"] for seat in seats),
        ),
        Stage(
            title="The box",
            text=f"Leave the other {view.box} in the box. Whoever chose the game rolls first.",
            rule=rules.STONES,
            pieces=((stone(), view.box),),
            boxes=(places["box"], places["die"]),
        ),
    )
