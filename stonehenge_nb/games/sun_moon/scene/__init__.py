"""The scene of Sun & Moon."""

from collections.abc import Sequence

from stonehenge_nb.drawing.scene import Display, Scene
from stonehenge_nb.engine.components import TRILITHON_COLOURS
from stonehenge_nb.engine.events import Event
from stonehenge_nb.games.sun_moon.board import BUILDING_QUARTER, PARTS, quarter_name
from stonehenge_nb.games.sun_moon.scene import board
from stonehenge_nb.games.sun_moon.scene.choices import choices
from stonehenge_nb.games.sun_moon.scene.panels import panels
from stonehenge_nb.games.sun_moon.state import SunMoonView


def scene(view: SunMoonView, events: Sequence[Event], display: Display) -> Scene:
    menus, spots = choices(view, display)
    return Scene(
        still=board.still(view.track_length),
        live=board.pieces(view, events),
        description=_description(view),
        places=board.places(view),
        panels=panels(view, display),
        spots=spots,
        menus=menus,
    )


def _description(view: SunMoonView) -> tuple[str, ...]:
    return (
        f"The sun has {view.steps[0]} of {view.last_step} steps and the moon {view.steps[1]}.",
        f"The building quarter is {quarter_name(BUILDING_QUARTER)}.",
        *(
            f"{colour.title()} stands on {view.cultists.of(colour)}; its trilithon has "
            f"{view.parts.of(colour)} of {PARTS} parts."
            for colour in TRILITHON_COLOURS
        ),
    )
