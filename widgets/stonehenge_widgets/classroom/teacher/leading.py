"""What the teacher's own view and the projector share: the class on show, and steering it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from dataclasses import replace
from itertools import count

from stonehenge_nb import storage
from stonehenge_nb.classroom.first_lesson.steps import STEPS
from stonehenge_nb.classroom.leading.classes import Class, ClassError
from stonehenge_nb.classroom.leading.served import ServedClass
from stonehenge_nb.limits import OverLimit
from stonehenge_widgets.classroom import keeping
from stonehenge_widgets.classroom.keeping import CLASS, LAST_CLASS
from stonehenge_widgets.markup import Content, Html, blocks, button, tag
from stonehenge_widgets.screens.screen import Screen, Visit

ROUTE = "lesson/teacher"
_POLL_SECONDS = 0.5
_POLLS_TO_A_TICK = 10  # pairs go quiet, and minutes pass, without anything being written


class LeadingScreen(Screen):
    """The browser keeps every class whole. While a server has one too, the browser follows it."""

    def __init__(self, page: Visit) -> None:
        super().__init__(page)
        self.own: Class | None = None  # the class on show
        self.code = ""  # that pairs type, if this server has the class
        self._trouble = ""  # with the server's store, for as long as it lasts
        self._is_stale = False

    def enter(self) -> None:
        self.page.run(self._watch())
        keeping.take_older(self.page)
        self.show(self.page.browser.kept.get(LAST_CLASS))

    def show(self, key: str | None) -> None:
        self.own = keeping.load_class(self.page.browser.kept, key)
        self.code, self._is_stale = "", False
        self.read()

    def stored_elsewhere(self, key: str) -> None:
        # An import comes as many changes, so the class is read again only when it is needed.
        self._is_stale |= bool(self.own and key.startswith((CLASS / self.own.key).name))

    def keep_up(self) -> None:
        if self.own and self._is_stale:
            self.show(self.own.key)

    def served(self, own: Class | None) -> ServedClass | None:
        if own and own.code and storage.is_shared():
            with suppress(ClassError, OverLimit):
                return keeping.served_class(self.page, own.code, own.key)
        return None

    def read(self, *, tries_the_disk: bool = False) -> None:
        """Bring the browser's copy up to date with the server, if that has the class."""
        if not (own := self.own):
            return
        try:
            self.code = served.code if (served := self.served(own)) else ""
            if served:
                self._keep(replace(served.read(), began=own.began, unread=own.unread))
            if served and tries_the_disk:
                served.try_writing()
                self._trouble = ""
        except storage.StoreError as error:
            self.code, self._trouble = own.code, str(error)

    def _keep(self, own: Class) -> None:
        if own != self.own:
            keeping.save_class(self.page.browser.kept, own, self.own)
        self.own = own

    @contextmanager
    def changing(self) -> Iterator[Class]:
        """The class on show, to be changed. If the block raises, nothing is."""
        if served := self.served(self.own):
            with served.changing() as own:
                yield own
            self.read()
        else:
            assert self.own
            yield (own := deepcopy(self.own))
            self._keep(replace(own, code=""))  # no server has the last word any more

    async def _watch(self) -> None:
        at_the_last_tick = None
        for poll in count(1):
            await asyncio.sleep(_POLL_SECONDS)
            if not self.code:
                continue
            before, is_tick = (self.own, self.code, self._trouble), not poll % _POLLS_TO_A_TICK
            self.keep_up()
            self.read(tries_the_disk=is_tick)
            shown = self.render() if is_tick else at_the_last_tick
            if (self.own, self.code, self._trouble) != before or shown != at_the_last_tick:
                at_the_last_tick = shown
                self.page.refresh()

    def warning(self) -> Content:
        words = f"Pairs' work is not reaching you, so they are given codes. {self._trouble}"
        return blocks.notice(self.code and self._trouble and words, data_key="trouble")

    def bring(self, step: str) -> None:
        with self.changing() as own:
            own.pacing.go_to(step)

    def pause(self, answer: str) -> None:
        with self.changing() as own:
            own.pacing.pause(answer == "yes")

    def reveal(self, step: str, what: str) -> None:
        with self.changing() as own:
            own.pacing.show(step, votes=what != "nothing", answer=what == "answer")

    def remote(self, own: Class, more: Content = None) -> Html:
        """The few buttons that lead a lesson."""
        pacing, step, is_paused = own.pacing, own.pacing.focus, own.pacing.is_paused
        at = pacing.steps.index(step)
        label, what = "Show the votes", "votes"
        if step in pacing.answers_shown:
            label, what = "Hide the answer", "nothing"
        elif step in pacing.votes_shown:
            label, what = "Show the answer", "answer"
        pause, answer = ("Go on", "no") if is_paused else ("Pause", "yes")
        return tag(
            "div.sh-remote",
            button("Back", self.bring, pacing.steps[at - 1], disabled=not at),
            self.code and button(pause, self.pause, answer, class_=is_paused and "sh-alarm"),
            STEPS[step].activity(own.setup).question
            and button(label, self.reveal, step, what, data_key="reveal"),
            (
                button(f"Next: {STEPS[each].title}", self.bring, each, class_="sh-primary")
                for each in pacing.steps[at + 1 : at + 2]
            ),
            more,
            role="group",
            aria_label="Lead the class",
        )
