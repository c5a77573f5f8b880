"""Who has which kernel: the ready pool, the limit on visitors, and taking kernels back."""

from __future__ import annotations

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from stonehenge_nb.errors import StonehengeError

if TYPE_CHECKING:
    from stonehenge_nb.serving.kernels import Kernels, Page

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

    @classmethod
    def for_class(cls, pupils: int | None, visitors: int | None = None) -> Limits:
        """A page for each pupil and the teacher, and room for the last class's sleeping tabs."""
        if pupils and visitors and visitors < pupils:
            raise StonehengeError(
                f"A class of {pupils} does not fit in --max-visitors {visitors}. Raise the limit."
            )
        return cls((pupils or 1) + 1, visitors or max(40, 2 * (pupils or 0)))


class Full(Exception):
    """There is no place for another visitor."""


class TooManyTabs(Exception):
    """This visitor has as many tabs open as one may."""


@dataclass
class Tab:
    visitor: str
    expires: float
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

    @property
    def ready(self) -> int:
        return len(self._ready)

    def present(self) -> set[str]:
        now = self._clock()
        self._held_until = {who: end for who, end in self._held_until.items() if end > now}
        return {*self._held_until, *self._arriving, *(tab.visitor for tab in self.tabs.values())}

    async def admit(self, visitor: str) -> Page:
        present = self.present()
        if visitor not in present and len(present) >= self.limits.visitors:
            raise Full
        own = [kernel_id for kernel_id, tab in self.tabs.items() if tab.visitor == visitor]
        surplus = None
        if len(own) + self._arriving.count(visitor) >= TABS_EACH:
            surplus = next((each for each in own if not self.tabs[each].hang_ups), None)
            if surplus is None:
                raise TooManyTabs
        self._last_arrival = self._clock()
        self._arriving.append(visitor)
        try:
            if surplus:
                await self.release(surplus)
            page = await self._take_page()
        finally:
            self._arriving.remove(visitor)
        self.tabs[page.kernel_id] = Tab(visitor, self._clock() + NEVER_CONNECTED)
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
            try:
                return await self._kernels.start()
            except RuntimeError:  # Another program may take a port just as it is picked.
                return await self._kernels.start()

    def connected(self, kernel_id: str, hang_up: Callable[[], None]) -> None:
        if tab := self.tabs.get(kernel_id):
            tab.hang_ups.append(hang_up)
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

    async def release(self, kernel_id: str) -> None:
        if tab := self.tabs.pop(kernel_id, None):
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
        return max(ALWAYS_READY, self.limits.ready - playing) - len(self._ready)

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
            except Exception:
                log.exception("Could not prepare a page; trying again shortly.")
                await asyncio.sleep(10)
