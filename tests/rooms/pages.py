"""Real pages in this process, with a dict for a browser. Each stands for a kernel."""

import asyncio
import html
import re

from stonehenge_widgets.page import Page
from stonehenge_widgets.rooms.keyring import directory_of
from tests.browser.harness import PATIENCE


class Tab:
    def __init__(self, route, stored=None, address="http://192.168.1.5:8866/"):
        self.stored = {"hurry": "yes"} if stored is None else stored
        self.frames = []
        self.page = Page("", is_app=True)
        self.page.send = self._show
        self.store = directory_of(self.page).store
        self.tell(type="hello", route=route, stored=dict(self.stored), address=address)

    def _show(self, frame):
        self.frames.append(frame)
        for request in frame["requests"]:
            if request["kind"] == "set":
                self.stored[request["key"]] = request["text"]

    def tell(self, **message):
        self.page._receive(None, message, [])
        assert "Something went wrong" not in self.html

    def act(self, action, value="", **form):
        at = [*self.all("at"), ""][0]
        self.tell(type="act", action=action, value=value, at=at, form=form)

    def go(self, route):
        self.tell(type="go", route=route)

    @property
    def html(self):
        return self.frames[-1]["html"]

    @property
    def text(self):
        return html.unescape(re.sub("<.*?>", "", self.html))

    @property
    def route(self):
        return self.frames[-1]["route"]

    def all(self, attribute):
        return [*map(html.unescape, re.findall(f' data-{attribute}="(.*?)"', self.html))]

    async def until(self, condition):
        """Wait for a function to be true, or for words to be on the page."""
        async with asyncio.timeout(PATIENCE / 3):
            while not (condition in self.text if isinstance(condition, str) else condition()):
                await asyncio.sleep(0.005)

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
