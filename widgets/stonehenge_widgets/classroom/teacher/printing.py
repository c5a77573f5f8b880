"""The buttons that print the kit, and the turn that slow work waits for."""

import asyncio
from collections.abc import Callable, Iterator
from typing import TypeVar

from stonehenge_nb.bots.brain import Thinking
from stonehenge_nb.classroom.first_lesson.steps import Plan
from stonehenge_widgets.classroom.kit import contents
from stonehenge_widgets.classroom.teacher import inviting
from stonehenge_widgets.classroom.teacher.leading import LeadingScreen
from stonehenge_widgets.markup import Content, Html, blocks, button, tag
from stonehenge_widgets.markup.board import status
from stonehenge_widgets.screens.screen import in_slices

_LESSONS = {1: "Your steps: ages 12–14, no code", 2: "Lesson 2: ages 15–18, in JupyterLab"}
_PAGES = {"plan": "Plan", "worksheet": "Worksheet", "answers": "Answer key"}

_Made = TypeVar("_Made")


class Printer:
    def __init__(self, screen: LeadingScreen, plan: Callable[[], Plan]) -> None:
        self._screen, self._browser, self._plan = screen, screen.page.browser, plan
        self._jobs: list[asyncio.Task[None]] = []
        self._turn = asyncio.Lock()

    def work_on(self, job: Thinking[_Made], then: Callable[[_Made], None]) -> None:
        async def work() -> None:
            async with self._turn:  # each press is served, in turn
                then(await in_slices(job))
            self._screen.page.refresh()

        self._jobs.append(self._screen.page.run(work()))

    def kit(self, name: str) -> None:
        link = inviting.pupils_link(plan := self._plan(), self._browser, self._screen.code)
        if name == "all":
            self.work_on(contents.making_zip(plan, link), self._download)
        else:
            self.work_on(contents.making_page(name, plan, link), self._browser.print)

    def _download(self, archive: bytes) -> None:
        self._browser.download("stones-kit.zip", archive, "application/zip")

    def status(self) -> Html:
        self._jobs = [job for job in self._jobs if not job.done()]
        words = "Working out the numbers for your track…" * bool(self._jobs)
        return tag("div.sh-said", status(words), class_=not words and "sh-unseen", data_key="said")

    def render(self) -> Iterator[Content]:
        for n, heading in _LESSONS.items():
            yield tag("h3", heading)
            yield blocks.buttons(
                button(label, self.kit, f"lesson-{n}-{page}", aria_label=f"Lesson {n}: {label}")
                for page, label in _PAGES.items()
            )
        board = button("Board, for a day without computers", self.kit, "board")
        yield blocks.buttons(board, button("Download everything", self.kit, "all"))
