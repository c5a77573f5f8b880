"""The place that a page holds for its visitor, in a room, while they look at something else."""

from contextlib import suppress

from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_widgets.kept.keys import HELD
from stonehenge_widgets.markup import Html, button, link, tag
from stonehenge_widgets.screens.screen import Screen, Visit


class HeldPlace:
    def __init__(self, page: Visit) -> None:
        self._page = page
        self.route: str | None = None
        self._stored: str | None = None  # what this page last knew the browser to have

    @property
    def elsewhere(self) -> Screen | None:
        """Its screen, unless that is the one on show."""
        screen = None if self.route is None else self._page.screen_at(self.route)
        return None if screen is self._page.screen else screen

    def recall(self) -> None:
        """Take up the place that was held before a reload, if it is still there."""
        self._stored = self._page.browser.kept.get(HELD)
        if self._stored and not self._page.screen.is_awaited:
            with suppress(StonehengeError):
                self._page.screen_at(self._stored)
                self.route = self._stored
                self.carry_on()
                self.drop_if_idle()

    def carry_on(self) -> None:
        """Start its background work again, which each change of screen ends."""
        if screen := self.elsewhere:
            screen.enter()

    def drop_if_idle(self) -> None:
        if self.route is not None and not self._page.screen_at(self.route).is_awaited:
            self.let_go()

    def let_go(self) -> None:
        if screen := self.elsewhere:
            screen.close()
        self.route = None

    def follow(self, route: str) -> None:
        """The screen at `route` is on show."""
        if self._page.screen.is_awaited and route != self.route:
            self.let_go()
            self.route = route
        if self.route != self._stored:
            self._stored = self.route
            self._page.browser.kept.set(HELD, self.route)

    def reminder(self, *, is_covered: bool) -> Html | None:
        screen = self.elsewhere or (self._page.screen if is_covered else None)
        words = screen and screen.reminder()
        if not words or self.route is None:
            return None
        return tag(
            "div.sh-reminder",
            tag("p", words, aria_live="polite"),
            link("Go back", self.route, class_="sh-button"),
            bool(self.elsewhere) and button("×", self.let_go, aria_label="Stop holding my place"),
            data_key="reminder",
        )
