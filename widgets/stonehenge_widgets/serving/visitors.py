"""Who has which kernel: the ready pool, the limit on visitors, and taking kernels back."""

from __future__ import annotations

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_widgets.serving.capacity import Capacity

if TYPE_CHECKING:
    from stonehenge_widgets.serving.kernels import Kernels, Page

log = logging.getLogger("stonehenge")

# Seconds for which a kernel is kept, by what is known of its tab.
OPEN_BUT_IDLE = 2 * 60 * 60
ASLEEP = 30 * 60  # The connection dropped without a goodbye: a tablet's screen went off.
NEVER_CONNECTED = 2 * 60

PLACE_HELD = 60  # After a visitor's last tab closes, so that a reload finds the place free.
LULL = 2  # Refilling waits for a gap in arrivals, so as not to slow them.
TABS_EACH = 8
ALWAYS_READY = 2
STARTING_AT_ONCE = 3


@dataclass(frozen=True)
class Limits:
    ready: int
    visitors: int
    capacity: Capacity = field(default_factory=Capacity)

    @classmethod
    def for_class(cls, pupils: int | None, visitors: int | None = None) -> Limits:
        """A page for each pupil and the teacher, and room for the last class's sleeping tabs."""
        if pupils and visitors and visitors < pupils:
            raise StonehengeError(
                f"A class of {pupils} does not fit in --max-visitors {visitors}. Raise the limit."
            )
        return cls((pupils or 1) + 1, visitors or max(40, 2 * (pupils or 0)))

    def within(self, capacity: Capacity) -> Limits:
        room = capacity.kernels - ALWAYS_READY
        if self.ready > room:
            raise StonehengeError(
                f"This computer allows {capacity.sockets:,} sockets, which is enough for a class "
                f"of {max(0, room - 1)}. Lower --class-size, or use `stonehenge site`."
            )
        return replace(self, visitors=min(self.visitors, room), capacity=capacity)


class Full(Exception):
    """There is no place for another visitor."""


class TooManyTabs(Exception):
    """This visitor has as many tabs open as one may."""


@dataclass
class Tab:
    visitor: str
    expires: float
    is_browser: bool  # Until a page has asked for its kernel, it may be a chat's link preview.
    is_loading: bool = True
    hang_ups: list[Callable[[], None]] = field(default_factory=list)  # One for each connection.


class Visitors:
    def __init__(
        self, kernels: Kernels, limits: Limits, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.limits = limits
        self.tabs: dict[str, Tab] = {}  # By kernel id.
        self._kernels = kernels
        self._clock = clock
        self._ready: deque[Page] = deque()
        self._arriving: list[str] = []
        self._held_until: dict[str, float] = {}
        self._last_arrival = clock() - LULL
        self._starting = asyncio.Semaphore(STARTING_AT_ONCE)
        self._is_closed = False

    @property
    def ready(self) -> int:
        return len(self._ready)

    def present(self) -> set[str]:
        now = self._clock()
        self._held_until = {who: end for who, end in self._held_until.items() if end > now}
        browsers = (tab.visitor for tab in self.tabs.values() if tab.is_browser)
        return {*self._held_until, *self._arriving, *browsers}

    def _has_room(self, visitor: str, tabs: list[Tab]) -> bool:
        present = {*self.present(), *(tab.visitor for tab in tabs)}
        loading = len(self._arriving) + 1
        kernels = len(tabs) + loading + max(0, len(self._ready) - loading)
        has_place = visitor in present or len(present) < self.limits.visitors
        loading += sum(tab.is_loading for tab in tabs)
        return has_place and self.limits.capacity.fits(kernels, loading)

    def _giving_way(self, visitor: str) -> list[str]:
        """The fewest pages that no browser has claimed, oldest first, whose end makes room."""
        unclaimed = [kernel_id for kernel_id, tab in self.tabs.items() if not tab.is_browser]
        for number in range(len(unclaimed) + 1):
            gone = set(unclaimed[:number])
            if self._has_room(visitor, [tab for id, tab in self.tabs.items() if id not in gone]):
                return unclaimed[:number]
        raise Full

    async def admit(self, visitor: str, *, is_browser: bool = True) -> Page:
        surplus = self._giving_way(visitor)
        own = [kernel_id for kernel_id, tab in self.tabs.items() if tab.visitor == visitor]
        if len(own) + self._arriving.count(visitor) >= TABS_EACH:
            if not (asleep := [each for each in own if not self.tabs[each].hang_ups]):
                raise TooManyTabs
            surplus.append(asleep[0])
        self._last_arrival = self._clock()
        self._arriving.append(visitor)
        try:
            await self.release(*surplus)
            page = await self._take_page()
        finally:
            self._arriving.remove(visitor)
        self.tabs[page.kernel_id] = Tab(visitor, self._clock() + NEVER_CONNECTED, is_browser)
        return page

    async def _take_page(self) -> Page:
        while self._ready:
            page = self._ready.popleft()
            if await self._kernels.is_alive(page.kernel_id):
                return page
            await self._kernels.stop(page.kernel_id)
        return await self._start()

    async def _start(self) -> Page:
        async with self._starting:
            if self._is_closed:
                raise Full
            try:
                return await self._kernels.start()
            except RuntimeError:  # Another program may take a port just as it is picked.
                return await self._kernels.start()

    def claimed(self, kernel_id: str) -> None:
        self.tabs[kernel_id].is_browser = True

    def connected(self, kernel_id: str, hang_up: Callable[[], None]) -> None:
        if tab := self.tabs.get(kernel_id):
            tab.hang_ups.append(hang_up)
            tab.is_browser, tab.is_loading = True, False
            self.active(kernel_id)

    def active(self, kernel_id: str) -> None:
        if tab := self.tabs.get(kernel_id):
            tab.expires = self._clock() + OPEN_BUT_IDLE

    def disconnected(self, kernel_id: str, hang_up: Callable[[], None]) -> None:
        """Only the page's goodbye means that it has gone: a sleeping tab may hang up politely."""
        tab = self.tabs.get(kernel_id)
        if tab and hang_up in tab.hang_ups:
            tab.hang_ups.remove(hang_up)
            if not tab.hang_ups:
                tab.expires = self._clock() + ASLEEP

    async def release(self, *kernel_ids: str) -> None:
        leaving = {each: self.tabs.pop(each) for each in kernel_ids if each in self.tabs}
        for kernel_id, tab in leaving.items():
            if tab.is_browser:
                self._held_until[tab.visitor] = self._clock() + PLACE_HELD
            for hang_up in tab.hang_ups:
                hang_up()
            await self._kernels.stop(kernel_id)

    async def fill(self) -> None:
        """Make the whole pool ready, as fast as the machine can."""

        async def add() -> None:
            self._ready.append(await self._start())

        await asyncio.gather(*(add() for _ in range(self._missing())))

    def _missing(self) -> int:
        playing = sum(1 for tab in self.tabs.values() if tab.hang_ups)
        room = self.limits.capacity.kernels - len(self.tabs)
        return min(room, max(ALWAYS_READY, self.limits.ready - playing)) - len(self._ready)

    async def tidy(self) -> None:
        """Take back the kernels that are dead or abandoned, and refill the pool."""
        for kernel_id, tab in list(self.tabs.items()):
            if not await self._kernels.is_alive(kernel_id) or tab.expires <= self._clock():
                await self.release(kernel_id)
        while self._missing() > 0 and self._clock() - self._last_arrival >= LULL:
            self._ready.append(await self._start())

    async def keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(1)
            try:
                await self.tidy()
            except Full:
                return
            except Exception:
                log.exception("Could not prepare a page; trying again shortly.")
                await asyncio.sleep(10)

    async def close(self) -> None:
        """Start no more kernels, and wait for those that are starting: half of one is noisy."""
        self._is_closed = True
        for _ in range(STARTING_AT_ONCE):
            await self._starting.acquire()
