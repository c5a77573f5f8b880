"""Frames, each holding only what the browser has not had yet."""

from itertools import count
from typing import Any, NamedTuple

from stonehenge_nb.drawing.motion import motions
from stonehenge_nb.drawing.scene import Scene
from stonehenge_widgets.markup import Html
from stonehenge_widgets.page.fragments import Fragments
from stonehenge_widgets.page.painter import Paint, Painter

_MOST_FRAGMENTS = 2000  # then both ends forget them all, so that neither grows


class Frame(NamedTuple):
    data: dict[str, Any]  # as JSON, for the page's script
    paint: Paint


def as_json(frame: Frame) -> dict[str, Any]:
    """For a host whose browser does the painting."""
    return frame.data | {"paint": frame.paint}


class Frames:
    def __init__(self) -> None:
        self._painter, self._fragments, self._numbers = Painter(), Fragments(), count()
        self._last: Scene | None = None

    def cut(self) -> None:
        """The next scene does not follow from the last, so nothing is animated."""
        self._last = None

    def paint(self, scene: Scene | None) -> Paint:
        return self._painter.paint(scene) if scene else []

    def data(self, html: Html) -> dict[str, Any]:
        """Frames are numbered, so that a browser which misses one knows to say hello again."""
        if len(self._fragments.known) > _MOST_FRAGMENTS:
            self._fragments = Fragments()
        fragments, scene = self._fragments, html.scene
        is_whole, fragments.unsent = not fragments.known, {}
        moving, self._last = motions(self._last, scene) if scene else [], scene
        return {
            "html": str(fragments.shortened(html)),
            "motions": [each | {"svg": fragments.shortened(Html(each["svg"]))} for each in moving],
            "fragments": fragments.unsent,
            "isWhole": is_whole,
            "number": next(self._numbers),
        }
