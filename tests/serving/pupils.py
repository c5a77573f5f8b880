"""A script that uses the app on a real server, as a guest or through a kernel."""

import asyncio
import html
import re
import time

from tests.browser.harness import PATIENCE
from tests.frames import Reader


class Pupil:
    screen = ""

    def __init__(self, link, stored=None):
        """`link` is a `Guest` or a `Visitor`."""
        self.link, self.stored = link, stored or {}
        self._asked = self._answered = 0
        self._changed = asyncio.Condition()

    async def join(self, route):
        await self.link.arrive()
        self._listener = asyncio.create_task(self._listen())
        await self.click(type="hello", route=route, stored=self.stored, address=self.link.url)
        return self

    async def _listen(self):
        reader = Reader()
        while True:
            frame = await self.link.frame()
            if "isWhole" in frame:  # 0.1.0, which a benchmark runs too, sends all of each
                frame = reader.read(frame)
            self.screen, self._answered = frame["html"], frame.get("answers") or self._answered
            async with self._changed:
                self._changed.notify_all()

    async def until(self, condition):
        """Wait for a function to be true, or for words to be on the screen."""
        is_met = (lambda: condition in self.screen) if isinstance(condition, str) else condition
        async with asyncio.timeout(PATIENCE), self._changed:
            await self._changed.wait_for(is_met)

    async def click(self, *file, **message):
        """Seconds until the answer has come."""
        self._asked = serial = self._asked + 1
        start = time.perf_counter()
        self.link.tell(message | {"serial": serial}, *file)
        await self.until(lambda: self._answered >= serial)
        assert "Something went wrong" not in self.screen
        return time.perf_counter() - start

    async def act(self, action, value="", *file, **form):
        at = [*self.attributes("at"), ""][0]
        return await self.click(*file, type="act", action=action, value=value, at=at, form=form)

    async def submit(self, **form):
        """The first form on the screen."""
        await self.act(self.attributes("submit")[0], **form)

    def attributes(self, name):
        return [html.unescape(value) for value in re.findall(f' data-{name}="(.*?)"', self.screen)]

    def choice(self, rng):
        """The message of a click on a move, or on the way to one; None if it is not our turn."""
        action = "move" if self.attributes("move") else "pick"
        is_waiting = self.is_over or '<button type="submit" aria-disabled' in self.screen
        if is_waiting or not (values := self.attributes(action)):
            return None
        at = self.attributes("at")[0]
        return {"type": "act", "action": action, "value": rng.choice(values), "at": at}

    @property
    def is_over(self):
        return "Game over" in self.screen

    async def hang_up(self):
        """Stop listening, whether or not the server is still there."""
        self._listener.cancel()
        await asyncio.gather(self._listener, return_exceptions=True)
        self.link.socket.close()

    async def leave(self):
        await self.hang_up()
        await self.link.leave()


async def start_a_class(teacher, **form):
    """On the teacher's page. Gives the class's code."""
    await teacher.submit(**form)
    await teacher.until("Projector")
    return re.search(r"Class ([A-Z]{5})\b", teacher.screen)[1]
