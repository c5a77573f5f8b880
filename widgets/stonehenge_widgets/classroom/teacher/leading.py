"""What the teacher's own view and the projector share: the class on show, and steering it."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from stonehenge_nb import storage
from stonehenge_nb.classroom.first_lesson import activity
from stonehenge_nb.classroom.first_lesson.steps import STEPS
from stonehenge_nb.classroom.leading.kept import KeptClass
from stonehenge_nb.classroom.leading.pacing import ANSWER_SHOWN, ASKED, VOTES_SHOWN, Pacing
from stonehenge_nb.classroom.leading.record import TeacherRecord
from stonehenge_nb.classroom.leading.served import ServedClass
from stonehenge_nb.classroom.leading.state import ClassError, ClassState
from stonehenge_nb.limits import OverLimit
from stonehenge_widgets.classroom.keeping import (
    CLASS,
    LAST_CLASS,
    load_class,
    save_class,
    served_class,
    take_older,
)
from stonehenge_widgets.markup import Html, button, tag
from stonehenge_widgets.screens.screen import Action, Screen, Visit

ROUTE = "lesson/teacher"
_POLL_SECONDS = 0.5
_CLOCK_SECONDS = 5  # pairs go quiet, and minutes pass, without anything being written
_REVEALS = {
    ASKED: ("Show the votes", VOTES_SHOWN),
    VOTES_SHOWN: ("Show the answer", ANSWER_SHOWN),
    ANSWER_SHOWN: ("Hide the answer", ASKED),
}


class LeadingScreen(Screen):
    """The browser keeps every class whole. While a server has one too, the browser follows it."""

    def __init__(self, page: Visit) -> None:
        super().__init__(page)
        self.own: KeptClass | None = None  # the class on show
        self.shown: ClassState | None = None  # the same, with when each pair was last heard
        self.code = ""  # that pairs type, if this server has the class
        self.trouble = ""  # with the server's store, for as long as it lasts
        self._is_stale = False

    def enter(self) -> None:
        self.page.run(self._watch())
        take_older(self.page)
        self.show(self.page.browser.kept.get(LAST_CLASS))

    def show(self, key: str | None) -> None:
        self.own = load_class(self.page.browser.kept, key) if key else None
        self.shown = self.own.state if self.own else None
        self.code, self._is_stale = "", False
        self.read()

    def stored_elsewhere(self, key: str) -> None:
        # An import comes as many changes, so the class is read again only when it is needed.
        self._is_stale |= bool(self.own and key.startswith((CLASS / self.own.key).name))

    def keep_up(self) -> None:
        if self.own and self._is_stale:
            self.show(self.own.key)

    def served(self, own: KeptClass) -> ServedClass | None:
        if own.code and storage.is_shared():
            with suppress(ClassError, OverLimit):
                return served_class(self.page, own.code, own.key)
        return None

    def read(self) -> None:
        """Bring the browser's copy up to date with the server, if that has the class."""
        if not (own := self.own):
            return
        try:
            served = self.served(own)
            self.code = served.code if served else ""
            self.shown = served.read() if served else own.state
        except storage.StoreError as error:
            self.code, self.trouble = own.code, str(error)
        else:
            if self.shown != own.state:
                self._keep(replace(own, state=self.shown))

    def _keep(self, own: KeptClass) -> None:
        save_class(self.page.browser.kept, own, self.own)
        self.own = own

    def change(self, changed: Callable[[ClassState], TeacherRecord]) -> None:
        if self.own and (served := self.served(self.own)):
            served.change(changed)
        elif self.own:
            self._keep(self.own.changing(changed))
        self.read()

    def steer(self, changed: Callable[[Pacing], Pacing]) -> None:
        self.change(lambda state: replace(state.record, pacing=changed(state.pacing)))

    async def _watch(self) -> None:
        checked_at = time.monotonic()
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            if not self.code:
                continue
            before = self.shown, self.code, self.trouble
            if is_late := time.monotonic() - checked_at > _CLOCK_SECONDS:
                checked_at = time.monotonic()
                self._check_the_disk()
            self.keep_up()
            self.read()
            if is_late or (self.shown, self.code, self.trouble) != before:
                self.page.refresh()

    def _check_the_disk(self) -> None:
        self.trouble = ""
        try:
            if self.own and (served := self.served(self.own)):
                served.try_writing()
        except storage.StoreError as error:
            self.trouble = str(error)

    def warning(self) -> object:
        words = f"Pairs' work is not reaching you, so they are given codes. {self.trouble}"
        is_due = bool(self.code and self.trouble)
        return is_due and tag("p.sh-notice", words, role="alert", data_key="trouble")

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
            self.code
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
