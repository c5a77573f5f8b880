"""A real page in this process: its host, with a dict for the browser's storage."""

import asyncio
import html
import json
import re
from functools import cached_property

from stonehenge_widgets.kept.keys import HURRY, SAVE, Save
from stonehenge_widgets.kept.store import Store
from stonehenge_widgets.page.page import Page
from tests.controls import pressing
from tests.frames import Reader


def holding(*entries):
    """The storage of a browser that has these keys and values."""
    store = Store()
    store.add(entries)
    return store.take_changes()


def with_saves(*matches, shelf="app"):
    """The storage of a browser that has saved these matches or records, the newest first."""
    entries = [(HURRY, True)]
    for age, match in enumerate(matches):
        text = match if isinstance(match, str) else match.to_json()
        is_under_way = isinstance(match, str) or not match.state.is_over
        game, time = json.loads(text)["game"], 1_700_000_000 - age / 1000
        save = Save.of(game, text, time, is_under_way, shelf)
        entries.append((SAVE / save.name, save))
    return holding(*entries)


class Tab:
    def __init__(self, route, stored=None, address="http://192.168.1.5:8866/"):
        self.stored = holding((HURRY, True)) if stored is None else stored
        self.frames, self.requests = [], []
        self.others = []  # tabs of the same browser
        self.page = Page(self, is_app=True)
        self.tell(type="hello", route=route, stored=dict(self.stored), address=address)

    @cached_property
    def _reader(self):
        return Reader()

    def show(self, frame):
        self.frames.append(self._reader.read(frame.data))
        self.requests += frame.data["requests"]
        self.html, self.route = self.frames[-1]["html"], frame.data["route"]
        for request in frame.data["requests"]:
            if request["kind"] == "store":
                self._apply(request["changes"])

    def _apply(self, changes):
        for name, text in changes.items():
            self.stored[name] = text
            if text is None:
                del self.stored[name]
        shared = {name: text for name, text in changes.items() if ":tab-" not in name}
        for other in self.others:
            other.tell(type="stored", changes=shared)

    @property
    def kept(self):
        return self.page.browser.kept

    def twin(self):
        """A second tab at the same address."""
        other = type(self)(self.route, self.stored)
        self.others, other.others = [other], [self]
        return other

    def tell(self, file=b"", **message):
        self.page.receive(message, file)
        assert "Something went wrong" not in self.html

    def press(self, label):
        """Press the button with these words, or this `aria-label`."""
        self.tell(**pressing(self.html, label))

    def act(self, action, value=None, file=b"", at="", **form):
        """Use the control of the method with this name: the first, unless a value is given."""
        values = [each.value for each in self.page.controls if each.name == action]
        value = (next(iter(values), None) or "") if value is None else str(value)
        is_there = value in values or None in values
        assert is_there, f"The page has no {action} {value}, but {values}."
        self.force(action, value, file, at, **form)

    def force(self, action, value="", file=b"", at="", **form):
        """Send a control's message, whether or not it is on the page."""
        at = at or [*self.all("at"), ""][0]
        self.tell(file, type="act", action=action, value=str(value), at=at, form=form)

    def go(self, route):
        self.tell(type="go", route=route)

    @property
    def text(self):
        return html.unescape(re.sub("<.*?>", "", self.html))

    def all(self, attribute):
        return [*map(html.unescape, re.findall(f' data-{attribute}="(.*?)"', self.html))]

    async def until(self, condition):
        """Wait for a function to be true, or for words to be on the page."""
        async with asyncio.timeout(180):
            while not (condition in self.text if isinstance(condition, str) else condition()):
                await asyncio.sleep(0.005)
