"""The page: it takes a message from the browser, has a screen answer it, and gives a frame."""

from __future__ import annotations

import asyncio
import os
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any, Protocol

from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_nb.limits import Limits
from stonehenge_widgets.kept.store import OURS
from stonehenge_widgets.markup import Html, join, link, tag
from stonehenge_widgets.markup.controls import Control, Use, find
from stonehenge_widgets.page.background import Background
from stonehenge_widgets.page.frames import Frame, Frames
from stonehenge_widgets.page.held import HeldPlace
from stonehenge_widgets.page.logs import log
from stonehenge_widgets.page.routes import open_route
from stonehenge_widgets.page.top_bar import top_bar
from stonehenge_widgets.screens.browser import Browser
from stonehenge_widgets.screens.rules import RulesScreen
from stonehenge_widgets.screens.screen import Screen, Visit

_MOST_SCREENS = 60
_WITH_RULES = "?rules"  # ends an address while the rules are open over its screen
_SET_ASIDE = "Something that this browser had kept could not be read. A copy has been set aside."
_UNSHOWN = tag("p.sh-sheet", "This screen cannot be shown. ", link("Go to the home page", ""))

Opener = Callable[[Visit], Screen]


class Host(Protocol):
    def show(self, frame: Frame) -> None:
        """Carry a frame to the browser."""


class Page:
    def __init__(
        self,
        host: Host,
        route: str = "",
        *,
        is_app: bool = False,
        opener: Opener | None = None,
        client: str = "",
        follow: Callable[[Screen], None] = lambda screen: None,
    ) -> None:
        """`opener` makes the screen for `route` in place of the usual one.

        `follow` is called whenever the position on show may have changed.
        """
        self.browser, self.notice, self.route = Browser(), "", route
        self.limits = Limits(client or os.environ.get("STONEHENGE_CLIENT", ""))
        self._host, self._follow, self._is_app = host, follow, is_app
        self._frames = Frames()
        self.background = Background(lambda: host.show(self.frame()), self._report)
        self._is_answering = False
        self.screen = opener(self) if opener else open_route(self, route)
        self._screens = {route: self.screen}
        self._tables: list[str] = []  # routes where games are being played, the latest first
        self._rules: RulesScreen | None = None
        self._held = HeldPlace(self)
        self._controls: tuple[Control, ...] | None = None  # the last frame's, while it is current

    def receive(self, message: dict[str, Any], file: bytes = b"") -> None:
        kind, self._is_answering = message.get("type"), True
        is_answer = kind not in ("pulse", "stored", "goodbye")
        if is_answer:
            self.notice = ""
        with self._boundary():
            self.browser.hear(message)
            if kind == "act":
                self._act(Use.read(message, file))
            elif kind == "go":
                self.go(str(message["route"]))
            elif kind == "hello":
                self._greet(message)
            elif kind == "goodbye":
                self.background.stop()
            elif kind == "pulse":
                for screen in filter(None, (self.screen, self._held.elsewhere)):
                    screen.pulse()
            elif kind == "stored":
                self._follow_other_tab(message.get("changes", {}))
        self._follow(self.screen)
        self._is_answering = False
        if is_answer or kind == "stored":
            frame = self.frame(is_answer=is_answer)
            frame.data["answers"] = message.get("serial")
            self._host.show(frame)

    def frame(self, *, is_answer: bool = False) -> Frame:
        self.background.note_frame()
        html, paint = self._render(), []
        with self._boundary():
            paint = self._frames.paint(html.scene)
        data = self._frames.data(html) | {
            "isAnswer": is_answer,
            "route": self.route + _WITH_RULES * bool(self._rules),
            "title": self.screen.title,
            "requests": self.browser.take_requests(),
        }
        return Frame(data, paint)

    @property
    def controls(self) -> tuple[Control, ...]:
        """All that the visitor can use now."""
        return self._render().controls if self._controls is None else self._controls

    def _render(self) -> Html:
        body, over = _UNSHOWN, join()
        with self._boundary():
            self.screen.keep_up()
            body = self.screen.render()
        with self._boundary():
            self._held.follow(self.route)
            over = self._over()
        html = self._framed(body, over)
        self._controls = html.controls
        return html

    def refresh(self) -> None:
        self._controls = None
        self._follow(self.screen)
        if not self._is_answering:
            self.background.request_frame()

    def screen_at(self, route: str) -> Screen:
        if route not in self._screens:
            if len(self._screens) >= _MOST_SCREENS:
                raise StonehengeError("Too many screens are open. Reload the page.")
            self._screens[route] = open_route(self, route)
        return self._screens[route]

    def go(self, route: str) -> None:
        """A game's rules open over any screen of that game, which stays as it is beneath."""
        if route == f"rules/{self.screen.game}" != self.route:
            route = self.route + _WITH_RULES
        if route == self.route + _WITH_RULES:
            self._open_rules()
        elif route == self.route and self._rules:
            self._rules = None
            self.browser.focus(".sh-bar [href^='#rules/']")
        else:
            self._move_to(route)

    def run(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        return self.background.run(work)

    def close(self) -> None:
        self.background.stop()
        for screen in self._screens.values():
            screen.close()

    def _greet(self, hello: dict[str, Any]) -> None:
        """A browser has drawn the page: for the first time, after a reload, or at a new size."""
        self._frames = Frames()
        if not self.background.is_started:
            self.background.start()
            self.browser.greet(hello)
            self._held.route = None
            try:
                self._move_to(str(hello.get("route") or self.route))
            finally:
                self._recall_place()
        elif not hello.get("isRepeat"):
            self.screen.look_away()

    def _recall_place(self) -> None:
        if self._is_app:
            self._held.recall()
        if self._held.route:
            self._tables.append(self._held.route)

    def _move_to(self, address: str) -> None:
        route = address.removesuffix(_WITH_RULES)
        screen = self.screen_at(route)
        self.screen.look_away()
        self._held.drop_if_idle()
        self.route, self.screen, self._rules = route, screen, None
        self.background.cancel()
        self._frames.cut()
        if screen.is_table:
            self._tables = list(dict.fromkeys([route, *self._tables]))
        self._held.carry_on()
        screen.enter()
        if route != address:
            self._open_rules()

    def _open_rules(self) -> None:
        if self.screen.game and not isinstance(self.screen, RulesScreen):
            self.screen.look_away()
            self._rules = RulesScreen(self, self.screen.game)
            self.browser.focus(".sh-over > section")

    def _act(self, use: Use) -> None:
        """The one place where what the visitor does reaches a method."""
        if control := find(self.controls, use):
            try:
                control.method(*control.arguments(use))
            finally:
                self.screen.acted()

    def _follow_other_tab(self, changes: dict[str, object]) -> None:
        self.browser.kept.note(changes)
        for screen in list(self._screens.values()):
            for name in changes:
                screen.stored_elsewhere(name.removeprefix(OURS))

    def _over(self) -> Html:
        reminder = self._held.reminder(is_covered=bool(self._rules))
        if self._rules:
            return self._rules.over(self.route, self.screen.options, reminder)
        return join(reminder)

    def _framed(self, body: Html, over: Html) -> Html:
        tables = (route for route in self._tables if self._screens[route].game == self.screen.game)
        here = f"rules/{self._rules.game}" if self._rules else self.route
        bar = top_bar(self._rules or self.screen, here, next(tables, None))
        if self.browser.kept.has_set_aside:
            self.browser.kept.has_set_aside, self.notice = False, self.notice or _SET_ASIDE
        notice = self.notice and tag("p.sh-notice", self.notice, role="alert", data_key="notice")
        name = "main.sh-body" if self._is_app else "div.sh-body"
        main = tag(name, body, data_key=f"#{self.route}", inert=bool(self._rules))
        return join(bar, notice, over, main)

    def _report(self, failed: asyncio.Task[None]) -> None:
        with self._boundary():
            failed.result()
        self.refresh()

    @contextmanager
    def _boundary(self) -> Iterator[None]:
        try:
            yield
        except StonehengeError as error:
            self.notice = str(error)
        except Exception as error:
            log.exception("Unexpected error in %s", type(self.screen).__name__)
            self.notice = (
                f"Something went wrong ({type(error).__name__}), and it has been logged. "
                "Your game is as it was: try again."
            )
