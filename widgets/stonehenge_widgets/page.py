"""The one widget. It shows a screen's HTML round a board that ipycanvas paints."""

from __future__ import annotations

import asyncio
import logging
import re
import sys
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets
import traitlets

from stonehenge_nb.errors import StonehengeError
from stonehenge_widgets.browser import Browser
from stonehenge_widgets.gallery import Gallery
from stonehenge_widgets.markup import Html, join, link, tag
from stonehenge_widgets.painter import Painter
from stonehenge_widgets.routes import open_route
from stonehenge_widgets.scenes.motion import motions
from stonehenge_widgets.scenes.scene import Scene
from stonehenge_widgets.screen import Action, Screen
from stonehenge_widgets.screens.top_bar import top_bar

_PACKAGE = Path(__file__).parent
_MOST_SCREENS = 60

log = logging.getLogger("stonehenge")
# The kernel's own stderr goes to a notebook cell, which Voilà never shows for a callback.
log.addHandler(logging.StreamHandler(sys.__stderr__))


def _bundle(*patterns: str) -> str:
    files = (file for pattern in patterns for file in sorted(_PACKAGE.glob(pattern)))
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


class Page(anywidget.AnyWidget):
    # anywidget takes a single module, so ours are joined and their imports of each other dropped.
    _esm = re.sub(r'(?m)^import .* from "\./.*$', "", _bundle("static/*.js"))
    _css = _bundle("static/*.css", "classroom/*.css", "rooms/*.css")

    canvases: Any = traitlets.List().tag(sync=True, **ipywidgets.widget_serialization)
    shelf = traitlets.Unicode().tag(sync=True)  # keeps this page's saved games apart from others'
    is_app = traitlets.Bool().tag(sync=True)

    def __init__(
        self,
        route: str = "",
        *,
        shelf: str = "app",
        is_app: bool = False,
        opener: Callable[[Page], Screen] | None = None,
    ) -> None:
        """`opener` makes the screen for `route` in place of the usual one."""
        self._painter = Painter()
        super().__init__(canvases=self._painter.canvases, shelf=shelf, is_app=is_app)
        self._gallery = Gallery()
        self.browser = Browser()
        self.notice = ""
        self.route = route
        self._screens: dict[str, Screen] = {}
        self._tables: list[str] = []  # routes where games are being played, the latest first
        self._tasks: set[asyncio.Task[None]] = set()
        self._scene: Scene | None = None
        self._is_greeted = False
        self._screen = self._screens[route] = opener(self) if opener else open_route(self, route)
        self.on_msg(self._receive)

    def screen_at(self, route: str) -> Screen:
        if route not in self._screens:
            if len(self._screens) >= _MOST_SCREENS:
                raise StonehengeError("Too many screens are open. Reload the page.")
            self._screens[route] = open_route(self, route)
        return self._screens[route]

    def go(self, route: str) -> None:
        screen = self.screen_at(route)
        for task in self._tasks - {asyncio.current_task()}:
            task.cancel()
        self.route, self._screen, self._scene = route, screen, None
        if screen.is_table:
            self._tables = list(dict.fromkeys([route, *self._tables]))
        screen.enter()

    def run(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        def finished(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            if not task.cancelled() and task.exception():
                with self._boundary():
                    task.result()
                self.refresh()

        task = asyncio.get_running_loop().create_task(work)
        task.add_done_callback(finished)
        self._tasks.add(task)
        return task

    def paint(self, scene: Scene) -> None:
        self._scene = scene

    def refresh(self) -> None:
        self._send_frame(is_answer=False)

    def _send_frame(self, *, is_answer: bool) -> None:
        before, self._scene = self._scene, None
        body = tag("p.sh-sheet", "This screen cannot be shown. ", link("Go to the home page", ""))
        with self._boundary():
            body = self._screen.render()
            if self._scene:
                self._painter.prepare(self._scene)
        moving: list[dict[str, Any]] = motions(before, self._scene) if self._scene else []
        frame = {
            "html": self._gallery.hollow(str(self._framed(body))),
            "isAnswer": is_answer,
            "route": self.route,
            "title": self._screen.title,
            "motions": [each | {"svg": self._gallery.hollow(each["svg"])} for each in moving],
            "icons": self._gallery.take_unsent(),
            "requests": self.browser.take_requests(),
        }
        # Back to back, or the browser would show the board's end before its animation starts.
        self._painter.send()
        self.send(frame)

    def _framed(self, body: Html) -> Html:
        tables = (route for route in self._tables if self._screens[route].game == self._screen.game)
        bar = top_bar(self._screen, self.route, next(tables, None))
        notice = self.notice and tag("p.sh-notice", self.notice, role="alert", data_key="notice")
        content = tag(
            "main" if self.is_app else "div", body, data_key=f"#{self.route}", class_="sh-body"
        )
        return join(bar, notice, content)

    def _receive(self, _: object, message: object, buffers: Sequence[memoryview]) -> None:
        if not isinstance(message, dict):
            return
        if message.get("type") == "pulse":
            with self._boundary():
                self._screen.pulse()
            return
        if message.get("type") == "stored":
            self._follow_other_tab(str(message.get("key")), message.get("text"))
            return
        self.notice = ""
        with self._boundary():
            if message.get("type") == "hello":
                self._greet(message)
            elif message.get("type") == "go":
                self.go(str(message["route"]))
            elif message.get("type") == "act":
                form = {str(name): str(text) for name, text in message.get("form", {}).items()}
                name, value, at = (str(message.get(key, "")) for key in ("action", "value", "at"))
                self._screen.act(Action(name, value, at, form, b"".join(buffers)))
        self._send_frame(is_answer=True)

    def _follow_other_tab(self, key: str, text: object) -> None:
        self.browser.note(key, text)
        with self._boundary():
            for screen in list(self._screens.values()):
                screen.stored_elsewhere(key)
        self.refresh()

    def _greet(self, hello: dict[str, Any]) -> None:
        """A browser has drawn the widget: for the first time, after a reload, or at a new size."""
        self._painter.forget()
        self._gallery = Gallery()
        if not self._is_greeted:
            self._is_greeted = True
            self.browser.greet(hello)
            self.go(str(hello.get("route") or self.route))

    @contextmanager
    def _boundary(self) -> Iterator[None]:
        try:
            yield
        except StonehengeError as error:
            self.notice = str(error)
        except Exception as error:
            log.exception("Unexpected error at #%s", self.route)
            self.notice = (
                f"Something went wrong ({type(error).__name__}), and it has been logged. "
                "Your game is as it was: try again."
            )

    def __repr__(self) -> str:
        return repr(self._screen)

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return data | {"text/plain": repr(self)}, metadata  # ipywidgets would cut it short
