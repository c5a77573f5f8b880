"""A screen: Python that answers what the visitor does, and returns what to show."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Coroutine, Mapping, Sequence
from functools import lru_cache
from typing import Any, Protocol, TypeVar

from stonehenge_nb import storage
from stonehenge_nb.bots.brain import Thinking
from stonehenge_nb.engine.match import Match
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.state import State
from stonehenge_nb.limits import Limits
from stonehenge_widgets.markup import Html
from stonehenge_widgets.screens.browser import Browser

SLICE_SECONDS = 0.01
_UNQUEUED_SECONDS = 0.003  # enough for a normal bot, which need not wait behind strong ones

_Result = TypeVar("_Result")


class Visit(Protocol):
    """The page, as its screens know it."""

    browser: Browser
    limits: Limits  # on a shared server
    screen: Screen  # the one on show
    notice: str  # a message across the top, until the next action

    def refresh(self) -> None:
        """Render again. The page does so by itself after each action."""

    def go(self, route: str) -> None: ...

    def screen_at(self, route: str) -> Screen:
        """The screen of a route. Each is made once, and kept while the page lives."""

    def run(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Start work in the background. It is cancelled when the visitor leaves the screen."""


class Screen:
    title = "Stonehenge"
    game: str | None = None  # whose tabs the top bar shows
    is_table = False  # the Play tab leads back to such a screen

    def __init__(self, page: Visit) -> None:
        self.page = page

    def render(self) -> Html:
        raise NotImplementedError

    def handout(self) -> Sequence[Html]:
        """If the screen has steps, the words and the scene of each, for an exported notebook."""
        return []

    @property
    def state(self) -> State | None:
        """The position on show, for the notebook's own Python. It is never rendered."""
        return None if self.match is None else self.match.state

    @property
    def match(self) -> Match | None:
        return None

    @property
    def options(self) -> Mapping[str, Any] | None:
        """Those of the game on show, for the rules that open over it."""
        state = self.state
        return None if state is None else GAMES[state.game].options_of(state)

    @property
    def is_awaited(self) -> bool:
        """Whether others count on the visitor here. If so, it runs on while they are elsewhere."""
        return False

    def reminder(self) -> Html | None:
        """What a visitor who is awaited here is told while this screen is out of sight."""
        return None

    def look_away(self) -> None:
        """The screen goes out of sight, and somebody else may be there when it is back."""

    def keep_up(self) -> None:
        """Take in what Python has changed. The page calls this before it renders."""

    def close(self) -> None:
        """The page is gone for good."""

    def enter(self) -> None:
        """The screen has come on show: start its background work."""

    def pulse(self) -> None:
        """The page is in sight. Called every few seconds while the HTML has `data-pulse`."""

    def acted(self) -> None:
        """The visitor has used a control, here or in one of this screen's parts."""

    def stored_elsewhere(self, key: str) -> None:
        """Another tab or widget has changed the key of this name. A render follows."""

    def __repr__(self) -> str:
        return self.title


@lru_cache(maxsize=4)
def _turn(loop: asyncio.AbstractEventLoop) -> asyncio.Lock:
    """All the pages of a process queue for this, so a click waits for one slice at most."""
    return asyncio.Lock()


class Job:
    """A place for one piece of background work at a time. Leaving the screen stops it."""

    def __init__(self, page: Visit) -> None:
        self._page = page
        self._task: asyncio.Task[None] | None = None

    @property
    def is_running(self) -> bool:
        return bool(self._task and not (self._task.done() or self._task.cancelling()))

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        self.stop()
        self._task = self._page.run(work)

    def stop(self) -> None:
        if self._task:
            self._task.cancel()


async def _lull() -> None:
    """Let the sockets be read, as sleep(0) would not. On a busy server, wait a little longer."""
    for _ in range(10 if storage.is_shared() else 1):
        began = time.process_time()
        await asyncio.sleep(0.001)
        if time.process_time() - began < 0.0005:
            return


async def in_slices(thinking: Thinking[_Result], *, is_prompt: bool = True) -> _Result:
    """Run a generator in turn with others' work, pausing for clicks to be answered.

    Prompt work starts without queueing. Work that comes in an endless stream must not.
    """

    def think(seconds: float) -> None:
        pause_at = time.monotonic() + seconds
        while time.monotonic() < pause_at:
            next(thinking)

    try:
        think(_UNQUEUED_SECONDS * is_prompt)
        while True:
            async with _turn(asyncio.get_running_loop()):
                await _lull()
                think(SLICE_SECONDS)
    except StopIteration as done:
        result: _Result = done.value
        return result
