"""What the teacher's own view and the projector share: the class on show, and steering it."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from dataclasses import replace

from stonehenge_nb.classroom.first_lesson import activity
from stonehenge_nb.classroom.first_lesson.steps import STEPS
from stonehenge_nb.classroom.leading.book import Book
from stonehenge_nb.classroom.leading.desk import OwnClass, read_classes, write_classes
from stonehenge_nb.classroom.leading.lead import ANSWER_SHOWN, ASKED, VOTES_SHOWN, Lead
from stonehenge_nb.classroom.leading.pool import Pool
from stonehenge_nb.classroom.leading.pooled import Pooled
from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_widgets.classroom.keeping import recall, store
from stonehenge_widgets.markup import Html, button, tag
from stonehenge_widgets.screens.screen import Action, Screen, Visit

ROUTE = "lesson/teacher"
STORED_AS = "lesson-teacher"
_POLL_SECONDS = 0.5
_CLOCK_SECONDS = 5  # pairs go quiet, and minutes pass, without anything being written
_REVEALS = {
    ASKED: ("Show the votes", VOTES_SHOWN),
    VOTES_SHOWN: ("Show the answer", ANSWER_SHOWN),
    ANSWER_SHOWN: ("Hide the answer", ASKED),
}


class LeadingScreen(Screen):
    def __init__(self, page: Visit) -> None:
        super().__init__(page)
        self.classes: list[OwnClass] = []  # the one on show is last
        self.pooled: Pooled | None = None  # None while no class is on show

    @property
    def own(self) -> OwnClass:
        return self.classes[-1]

    def keeper(self) -> Pool | OwnClass:
        return Pool(store(), self.own.code, self.own.key) if self.own.code else self.own

    def enter(self) -> None:
        self.page.run(self._watch())
        self.classes = self.stored()
        self.read()

    def stored(self) -> list[OwnClass]:
        return recall(self.page, STORED_AS, read_classes) or []

    def stored_elsewhere(self, key: str) -> None:
        if key == STORED_AS:
            self.classes = self.stored()
            self.read()

    def read(self) -> None:
        self.pooled = None
        if self.classes:
            self.pooled = self.keeper().read()

    def save(self) -> None:
        self.page.browser.set(STORED_AS, write_classes(self.classes) if self.classes else None)

    def change(self, changed: Callable[[Pooled], Book]) -> None:
        self.keeper().change(changed)
        self.read()
        if not self.own.code:
            self.save()

    def steer(self, changed: Callable[[Lead], Lead]) -> None:
        self.change(lambda pooled: replace(pooled.book, lead=changed(pooled.lead)))

    async def _watch(self) -> None:
        shown_at = time.monotonic()
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            if not (self.pooled and self.own.code):
                continue
            before = self.pooled, self.page.notice
            try:
                self.pooled = self.keeper().read()
            except StonehengeError as error:
                self.page.notice = str(error)
            is_late = time.monotonic() - shown_at > _CLOCK_SECONDS
            if is_late or (self.pooled, self.page.notice) != before:
                shown_at = time.monotonic()
                self.page.refresh()

    def on_bring(self, action: Action) -> None:
        self.steer(lambda lead: lead.at(action.value))

    def on_pause(self, action: Action) -> None:
        self.steer(lambda lead: lead.pausing(action.value == "yes"))

    def on_reveal(self, action: Action) -> None:
        step, _, stage = action.value.partition(" ")
        if stage in map(str, _REVEALS):
            self.steer(lambda lead: lead.showing(step, int(stage)))

    def remote(self, pooled: Pooled, *more: object) -> Html:
        """The few buttons that lead a lesson."""
        lead = pooled.lead
        at = lead.steps.index(lead.focus)
        before, after = lead.steps[:at][-1:], lead.steps[at + 1 :][:1]
        label, stage = _REVEALS[lead.stage(lead.focus)]
        return tag(
            "div.sh-remote",
            button("Back", "bring", *before, disabled=not before),
            self.own.code
            and button(
                "Go on" if lead.is_paused else "Pause",
                *("pause", "no" if lead.is_paused else "yes"),
                class_=lead.is_paused and "sh-alarm",
            ),
            activity(lead.focus, pooled.setup).question
            and button(label, "reveal", f"{lead.focus} {stage}", data_key="reveal"),
            (
                button(f"Next: {STEPS[step].title}", "bring", step, class_="sh-primary")
                for step in after
            ),
            more,
            role="group",
            aria_label="Lead the class",
        )
