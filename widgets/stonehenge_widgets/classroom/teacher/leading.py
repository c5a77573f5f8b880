"""What the teacher's own view and the projector share: the class on show, and steering it."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from dataclasses import replace

from stonehenge_nb.classroom.first_lesson import activity
from stonehenge_nb.classroom.first_lesson.steps import STEPS
from stonehenge_nb.classroom.leading.kept import KeptClass, read_classes, write_classes
from stonehenge_nb.classroom.leading.pacing import ANSWER_SHOWN, ASKED, VOTES_SHOWN, Pacing
from stonehenge_nb.classroom.leading.record import TeacherRecord
from stonehenge_nb.classroom.leading.served import ServedClass
from stonehenge_nb.classroom.leading.state import ClassState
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
        self.classes: list[KeptClass] = []  # the one on show is last
        self.shown: ClassState | None = None  # None while no class is on show

    @property
    def own(self) -> KeptClass:
        return self.classes[-1]

    def keeper(self) -> ServedClass | KeptClass:
        return ServedClass(store(), self.own.code, self.own.key) if self.own.code else self.own

    def enter(self) -> None:
        self.page.run(self._watch())
        self.classes = self.stored()
        self.read()

    def stored(self) -> list[KeptClass]:
        return recall(self.page, STORED_AS, read_classes) or []

    def stored_elsewhere(self, key: str) -> None:
        if key == STORED_AS:
            self.classes = self.stored()
            self.read()

    def read(self) -> None:
        self.shown = None
        if self.classes:
            self.shown = self.keeper().read()

    def save(self) -> None:
        self.page.browser.set(STORED_AS, write_classes(self.classes) if self.classes else None)

    def change(self, changed: Callable[[ClassState], TeacherRecord]) -> None:
        self.keeper().change(changed)
        self.read()
        if not self.own.code:
            self.save()

    def steer(self, changed: Callable[[Pacing], Pacing]) -> None:
        self.change(lambda state: replace(state.record, pacing=changed(state.pacing)))

    async def _watch(self) -> None:
        shown_at = time.monotonic()
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            if not (self.shown and self.own.code):
                continue
            before = self.shown, self.page.notice
            try:
                self.shown = self.keeper().read()
            except StonehengeError as error:
                self.page.notice = str(error)
            is_late = time.monotonic() - shown_at > _CLOCK_SECONDS
            if is_late or (self.shown, self.page.notice) != before:
                shown_at = time.monotonic()
                self.page.refresh()

    def on_bring(self, action: Action) -> None:
        self.steer(lambda pacing: pacing.at(action.value))

    def on_pause(self, action: Action) -> None:
        self.steer(lambda pacing: pacing.pausing(action.value == "yes"))

    def on_reveal(self, action: Action) -> None:
        step, _, stage = action.value.partition(" ")
        if stage in map(str, _REVEALS):
            self.steer(lambda pacing: pacing.showing(step, int(stage)))

    def remote(self, state: ClassState, *more: object) -> Html:
        """The few buttons that lead a lesson."""
        pacing = state.pacing
        at = pacing.steps.index(pacing.focus)
        before, after = pacing.steps[:at][-1:], pacing.steps[at + 1 :][:1]
        label, stage = _REVEALS[pacing.stage(pacing.focus)]
        return tag(
            "div.sh-remote",
            button("Back", "bring", *before, disabled=not before),
            self.own.code
            and button(
                "Go on" if pacing.is_paused else "Pause",
                *("pause", "no" if pacing.is_paused else "yes"),
                class_=pacing.is_paused and "sh-alarm",
            ),
            activity(pacing.focus, state.setup).question
            and button(label, "reveal", f"{pacing.focus} {stage}", data_key="reveal"),
            (
                button(f"Next: {STEPS[step].title}", "bring", step, class_="sh-primary")
                for step in after
            ),
            more,
            role="group",
            aria_label="Lead the class",
        )
