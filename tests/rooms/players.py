"""Scripted players in a room of a real server, for the benchmarks and the test of kills."""

import html
import re
import time
from contextlib import closing

from stonehenge_nb.rooms import Directory, new_token
from stonehenge_nb.rooms.schema import SCHEMA
from stonehenge_nb.storage import Store
from tests.serving.pupils import Pupil

_LOG = re.compile(r'<ol class="sh-log".*?</ol>')
_LINE = re.compile(r'<li data-key="(\d+)">(.*?)</li>')


def open_store(server):
    return closing(Store("rooms", SCHEMA, folder=server.data, patience=60))


def start_room(server, game, players, people):
    """A started room's code, and the tokens of the people in its first seats."""
    tokens = [new_token() for _ in range(people)]
    with open_store(server) as store:
        directory = Directory(store)
        host = directory.create(game, players, {}, tokens[0], "")
        for token in tokens[1:]:
            directory.enter(host.code, token).sit()
        host.start()
    return host.code, tokens


class Player(Pupil):
    """Remembers each line of the log that it was ever shown, and when it first was."""

    def __init__(self, link, code, token, *, hurry=False):
        super().__init__(link, {f"rooms:token:{code}": token, "hurry": "yes" if hurry else ""})
        self.code, self.token = code, token
        self.seen = {}  # move number → (text, time)
        self.newest = -1  # of the lines now on screen
        self._screen = ""

    @property
    def screen(self):
        return self._screen

    @screen.setter
    def screen(self, markup):
        self._screen = markup
        for log in _LOG.findall(markup):
            lines = {int(number): html.unescape(text) for number, text in _LINE.findall(log)}
            self.newest = max(lines, default=-1)
            for number, text in lines.items():
                self.seen.setdefault(number, (text, time.perf_counter()))

    async def enter(self):
        await self.join(f"room/{self.code}")
