"""The scene of Stones.

To draw on the track alone, use `track.bare(words)` and `track.space_box(len(words), space)`.
"""

from collections.abc import Sequence

from stonehenge_nb.drawing.scene import Display, Scene
from stonehenge_nb.engine.events import Event
from stonehenge_nb.games.stones.scene import board
from stonehenge_nb.games.stones.scene.choices import choices
from stonehenge_nb.games.stones.scene.panels import description, panels
from stonehenge_nb.games.stones.state import StonesView


def scene(view: StonesView, events: Sequence[Event], display: Display) -> Scene:
    menus, spots = choices(view, display)
    return Scene(
        still=board.still(view.track, view.players),
        live=board.live(view, events, display),
        description=description(view),
        places=board.places(view),
        panels=panels(view, display),
        spots=spots,
        menus=menus,
    )
