"""Frames, each holding only what the browser has not had yet."""

from typing import Any, NamedTuple

from stonehenge_nb.drawing.motion import motions
from stonehenge_nb.drawing.scene import Scene
from stonehenge_widgets.page.icons import Icons
from stonehenge_widgets.page.painter import Paint, Painter


class Frame(NamedTuple):
    data: dict[str, Any]  # as JSON, for the page's script
    paint: Paint


def as_json(frame: Frame) -> dict[str, Any]:
    """For a host whose browser does the painting."""
    return frame.data | {"paint": frame.paint}


class Frames:
    def __init__(self) -> None:
        self._painter, self._icons = Painter(), Icons()
        self._last: Scene | None = None

    def cut(self) -> None:
        """The next scene does not follow from the last, so nothing is animated."""
        self._last = None

    def paint(self, scene: Scene | None) -> Paint:
        return self._painter.paint(scene) if scene else []

    def data(self, html: str, scene: Scene | None) -> dict[str, Any]:
        moving, self._last = motions(self._last, scene) if scene else [], scene
        return {
            "html": self._icons.emptied(str(html)),
            "motions": [each | {"svg": self._icons.emptied(each["svg"])} for each in moving],
            "icons": self._icons.take_unsent(),
        }
