"""A screen: Python that renders HTML and answers what the visitor does."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Coroutine, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from stonehenge_nb.bots.brain import Thinking
from stonehenge_widgets.browser import Browser
from stonehenge_widgets.markup import Html
from stonehenge_widgets.scenes.scene import Scene

SLICE_SECONDS = 0.01

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Action:
    name: str
    value: str = ""  # the button's data-value
    at: str = ""  # the data-at round it, by which a stale click is known
    form: Mapping[str, str] = field(default_factory=dict)  # the fields of the form round it
    file: bytes = b""


class Host(Protocol):
    """What the page offers its screens."""

    browser: Browser
    notice: str  # a message across the top, until the next action

    def refresh(self) -> None:
        """Render again. The page does so by itself after each action."""

    def go(self, route: str) -> None: ...

    def screen_at(self, route: str) -> Screen:
        """The screen of a route. Each is made once, and kept while the page lives."""

    def run(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Start work in the background. It is cancelled when the visitor leaves the screen."""

    def paint(self, scene: Scene) -> None:
        """During `render`: put this scene on the page's one board."""


class Screen:
    title = "Stonehenge"
    game: str | None = None  # whose tabs the top bar shows
    is_table = False  # the Play tab leads back to such a screen

    def __init__(self, page: Host) -> None:
        self.page = page

    def render(self) -> Html:
        raise NotImplementedError

    def enter(self) -> None:
        """The screen has come on show: start its background work."""

    def pulse(self) -> None:
        """The page is in sight. Called every few seconds while the HTML has `data-pulse`."""

    def stored_elsewhere(self, key: str) -> None:
        """Another tab or widget has changed `page.browser.get(key)`. A render follows."""

    def act(self, action: Action) -> None:
        """Call `on_<name>`. A name that this screen lacks is a click left over from another."""
        if handler := getattr(self, f"on_{action.name}", None):
            handler(action)

    def __repr__(self) -> str:
        return self.title


async def in_slices(thinking: Thinking[_Result]) -> _Result:
    """Run a generator, pausing often enough for clicks to be answered."""
    try:
        while True:
            pause_at = time.monotonic() + SLICE_SECONDS
            while time.monotonic() < pause_at:
                next(thinking)
            await asyncio.sleep(0.001)  # sleep(0) would not let the kernel read its socket
    except StopIteration as done:
        result: _Result = done.value
        return result
