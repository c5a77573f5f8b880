"""A page as a widget: it carries messages and frames, and keeps `state` and `match` current."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets
import traitlets

from stonehenge_nb import Match, State
from stonehenge_nb.drawing.svg import still_picture
from stonehenge_widgets.jupyter import stills
from stonehenge_widgets.markup import Html, tag
from stonehenge_widgets.page.frames import Frame
from stonehenge_widgets.page.page import Opener, Page
from stonehenge_widgets.screens.screen import Screen

_STATIC = Path(__file__).parents[1] / "static"
_NOT_RUNNING = "This is a still picture: run the notebook to play."
# Only Jupyter's front ends can show ipycanvas, whose very import breaks Solara. ipywidgets 7
# means Colab or the classic notebook, which do without it.
_HAS_CANVASES = stills.IN_KERNEL and not ipywidgets.__version__.startswith("7.")
if _HAS_CANVASES:
    from stonehenge_widgets.jupyter import canvases


class PageWidget(anywidget.AnyWidget):
    _esm = (_STATIC / "jupyter.js").read_text(encoding="utf-8")
    _css = (_STATIC / "page.css").read_text(encoding="utf-8")

    # These two hold every secret, so they are never synced.
    state: Any = traitlets.Instance(State, allow_none=True, read_only=True)
    match: Any = traitlets.Instance(Match, allow_none=True, read_only=True)

    _layers: Any = traitlets.List().tag(sync=True, **ipywidgets.widget_serialization)
    _settings = traitlets.Dict().tag(sync=True)
    # marimo runs a cell again only when the browser changes a trait, so it counts the moves.
    _moves = traitlets.Int().tag(sync=True)
    # Outside Jupyter no still follows the cell, so the widget brings its own.
    _stand_in = traitlets.Unicode().tag(
        sync=True, to_json=lambda _, widget: "" if stills.IN_KERNEL else str(widget._still(False))
    )
    _page: Page | None = None
    _framed: State | None = None  # the position in the last frame

    def __init__(
        self,
        route: str = "",
        *,
        shelf: str = "app",
        is_app: bool = False,
        opener: Opener | None = None,
        **traits: Any,
    ) -> None:
        """`shelf` keeps this page's saved games apart from others'."""
        self._views: dict[str, bool] = {}  # whether each paints itself, with no ipycanvas
        self._page = page = Page(self, route, is_app=is_app, opener=opener, follow=self.follow)
        settings = {"shelf": shelf, "isApp": is_app, "stills": stills.CLASS}
        settings["inKernel"] = stills.IN_KERNEL
        layers = canvases.new_layers() if _HAS_CANVASES else []
        super().__init__(_layers=layers, _settings=settings, **traits)
        self.follow(page.screen)
        self.on_msg(self._receive)

    def _receive(self, _: object, message: object, buffers: Sequence[memoryview]) -> None:
        if not (self._page and isinstance(message, dict)):
            return
        if message.get("type") == "typefaces":  # once for a document, not with each widget
            self.send({"typefaces": (_STATIC / "typefaces.css").read_text(encoding="utf-8")})
            return
        if message.get("type") == "hello":
            self._views[str(message.get("view"))] = bool(message.get("paintsItself"))
        elif message.get("type") == "goodbye":
            self._views.pop(str(message.get("view")), None)
            if self._views:
                return
        self._page.receive(message, b"".join(buffers))

    def show(self, frame: Frame) -> None:
        data = frame.data
        if any(self._views.values()):
            data["paint"] = frame.paint
        if not stills.IN_KERNEL:
            data["hasMoved"], self._framed = self.state != self._framed, self.state
        # Back to back, or the browser would show the board's end before its animation starts.
        if self._layers and not all(self._views.values()):
            canvases.send(self._layers, frame.paint)
        self.send(data)

    def follow(self, screen: Screen) -> None:
        """A screen without a position, such as the rules, leaves the last one standing."""
        if screen.state is not None:
            for name in ("match", "state"):
                try:
                    if getattr(self, name) is not (value := getattr(screen, name)):
                        self._take(name, value)
                except Exception:
                    logging.getLogger(__name__).exception("An observer of %s failed.", name)

    def _take(self, name: str, value: object) -> None:
        self.set_trait(name, value)

    @property
    def svg(self) -> str | None:
        """The board as its seat sees it now, or None if the screen has no board."""
        scene = self._page.screen.render().scene if self._page and self._page.route else None
        return still_picture(scene, is_upright=self._is_figure) if scene else None

    @property
    def _is_figure(self) -> bool:
        return False

    def _still(self, has_every_step: bool = True) -> Html:
        """What stands for this widget where it cannot run."""
        if self._page and has_every_step and (steps := self._page.screen.handout()):
            picture = stills.handout(steps)
        elif svg := self.svg:
            picture = stills.image(svg, repr(self))
        else:
            return tag("p", tag("i", "Run the notebook to play."))
        return tag("div", not self._is_figure and tag("p", tag("i", _NOT_RUNNING)), picture)

    def close(self) -> None:
        """Stop the bots, let go of the match, and remove every view."""
        page, self._page = self._page, None
        super().close()
        if page:
            page.close()
            for layer in self._layers:
                layer.layout.close()
                layer.close()

    def __repr__(self) -> str:
        return repr(self._page.screen) if self._page else f"<closed {type(self).__name__}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        if not stills.IN_KERNEL and (picture := self.svg):
            data["image/svg+xml"] = picture
        return data, metadata
