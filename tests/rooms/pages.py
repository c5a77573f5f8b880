"""Visitors to rooms, in this process."""

import asyncio

from stonehenge_widgets.rooms.keyring import directory_of
from tests.browser.harness import PATIENCE
from tests.tab import Tab as PlainTab


class Tab(PlainTab):
    @property
    def store(self):
        return directory_of(self.page).store

    def leave(self):
        self.go("room")
        self.store.close()


def host(game="stones", **form):
    tab = Tab(f"room/new/{game}")
    tab.act("start", **{"name": "Zoë", **form})
    return tab


async def started(game="stones", **form):
    zoe = host(game, **form)
    ben = Tab(zoe.route)
    ben.act("sit", name="Ben")
    zoe.act("start")
    await ben.until(lambda: ben.all("at"))
    return zoe, ben


async def play_to_the_end(*tabs):
    async with asyncio.timeout(PATIENCE):
        while not all("Game over" in tab.text for tab in tabs):
            for tab in tabs:
                if moves := tab.all("move"):
                    tab.act("move", moves[0])
            await asyncio.sleep(0.005)
