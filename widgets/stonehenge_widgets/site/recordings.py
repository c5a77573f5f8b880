"""What a site shows while Python is on its way: a real page's frames, recorded at build time.

A recording is a tree of screens, which web/site/recording.js plays. A walkthrough's has the
presses that a newcomer is most likely to make.
"""

import asyncio
import heapq
import math
import re
from collections.abc import Iterator
from functools import partial
from html import unescape
from itertools import count
from selectors import SelectSelector
from typing import Any

from stonehenge_nb import GAMES, start
from stonehenge_nb.drawing import picks_to, plain_names
from stonehenge_nb.drawing.scene import Display
from stonehenge_nb.learning.walkthroughs import steps_of
from stonehenge_widgets.markup import Html, blocks
from stonehenge_widgets.markup.board import BoardMarkup, status
from stonehenge_widgets.page.frames import Frame, as_json
from stonehenge_widgets.page.page import Opener, Page
from stonehenge_widgets.screens.screen import Screen, Visit
from stonehenge_widgets.screens.tutoring import TutorScreen, board_of

Json = dict[str, Any]
_STEPS, _MOST_SCREENS = 4, 60  # of a walkthrough: about its first minute


class StandIn(Screen):
    """For a screen that depends on the visitor: their deal, their saved game or their progress."""

    def __init__(self, page: Visit, game: str | None = None) -> None:
        super().__init__(page)
        self.game, self.title = game, GAMES[game].title if game else self.title

    def render(self) -> Html:
        if self.game is None:
            return blocks.sheet(status("Opening…"), look="sh-narrow sh-stand-in")
        view = start(self.game).view(None)
        board = BoardMarkup.of(view, (), Display(plain_names(view.players)))
        return board.layout(status("Setting up the table…"), class_="sh-stand-in")


class _Clock(SelectSelector):
    """Has an event loop skip its pauses."""

    now = 0.0

    def select(self, timeout: float | None = None) -> list[Any]:
        self.now += timeout or 0
        return []

    def loop(self) -> asyncio.AbstractEventLoop:
        loop = asyncio.SelectorEventLoop(self)
        loop.time = lambda: self.now  # type: ignore[method-assign]
        return loop


class _Camera:
    """A page's host. It sends `messages`, and keeps the frames that answer the last."""

    def __init__(self, messages: list[Json], opener: Opener | None = None) -> None:
        self.frames: list[Json] = []
        self.page = Page(self, messages[0]["route"], is_app=True, opener=opener)
        with asyncio.Runner(loop_factory=_Clock().loop) as runner:
            runner.run(self._send(messages))

    async def _send(self, messages: list[Json]) -> None:
        for message in messages:
            self.frames, self._shown_at = [], asyncio.get_running_loop().time()
            self.page.receive(message)
            await asyncio.sleep(60)  # for the other seats' moves

    def show(self, frame: Frame) -> None:
        before, self._shown_at = self._shown_at, asyncio.get_running_loop().time()
        wait = round(self._shown_at - before, 1)
        self.frames.append(as_json(frame) | {"requests": [], "isPreview": True, "wait": wait})


def _presses(screen: TutorScreen[Any], html: str) -> Iterator[tuple[float, Json]]:
    """What web/page/input.js sends for each button, and how unlikely that is: 0 if it is right."""
    tutor, right = screen.tutor, list[str]()
    if task := tutor.task:
        display = board_of(tutor, screen.chooser.selection).display
        right = picks_to(task.solution, tutor.view, tutor.events, display) or []
        right = [task.solution, *right[:1]]
    in_sight = html.partition("sh-drawer")[0]
    for kind, action in {"move": "move", "try": "move", "pick": "pick", "action": ""}.items():
        buttons = re.findall(f'<button(?![^>]* disabled=)[^>]* data-{kind}="[^>]*>', in_sight)
        for button in buttons:
            data = {name: unescape(text) for name, text in re.findall(r'(\w+)="(.*?)"', button)}
            if action:
                press, is_right = {"action": action, "value": data[kind]}, data[kind] in right
            else:
                press = {"action": data[kind], "value": data.get("value", "")}
                is_right = "sh-primary" in button
            cost = 0 if is_right else 1 + math.log(len(buttons))
            yield cost, {"type": "act", **press, "at": screen.chooser.at}


def _walkthrough(game: str) -> list[Json]:
    screens: list[Json] = []
    seen: dict[str, int] = {}
    order, opening = count(), [step.id for step in steps_of(game)[:_STEPS]]
    paths: list[tuple[float, int, int | None, list[Json]]]
    paths = [(0, next(order), None, [{"type": "hello", "route": f"learn/{game}"}])]
    while paths and len(screens) < _MOST_SCREENS:
        cost, _, parent, messages = heapq.heappop(paths)
        camera, last = _Camera(messages), messages[-1]
        screen = camera.page.screen
        if not (isinstance(screen, TutorScreen) and screen.tutor.step.id in opening):
            continue
        html = str(screen.render())
        index = seen.setdefault(re.sub(' data-at=".*?"', "", html), len(screens))
        if parent is not None:
            screens[parent]["next"][f"{last['action']} {last['value']}"] = index
        if index == len(screens):
            screens.append({"parent": parent, "message": last, "frames": camera.frames, "next": {}})
            for more, press in _presses(screen, html):
                more += 0.4 * bool(cost)  # so that the right way is recorded whole, and first
                heapq.heappush(paths, (cost + more, next(order), index, [*messages, press]))
    return screens


def still(route: str, opener: Opener | None = None, **facts: Any) -> list[Json]:
    """A recording of one screen, with nothing to press."""
    camera = _Camera([{"type": "hello", "route": route, **facts}], opener)
    return [{"parent": None, "frames": camera.frames, "next": {}}]


def recordings() -> Iterator[tuple[str, list[Json]]]:
    """Each game's, by address."""
    for name, game in GAMES.items():
        yield f"play/{name}", still(f"play/{name}", partial(StandIn, game=name))
        if game.rules:
            yield f"rules/{name}", still(f"rules/{name}")
        if game.walkthrough:
            yield f"learn/{name}", _walkthrough(name)
