"""A pair of pupils: their saved work and their class, which every step shares."""

import time
from dataclasses import replace

from stonehenge_nb import storage
from stonehenge_nb.classroom.first_lesson.steps import Plan
from stonehenge_nb.classroom.leading.pacing import Pacing
from stonehenge_nb.classroom.leading.reports import Report
from stonehenge_nb.classroom.leading.served import ServedClass
from stonehenge_nb.classroom.leading.state import ClassError
from stonehenge_nb.classroom.work import Folder, Work
from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_widgets.classroom.keeping import recall, set_aside, store
from stonehenge_widgets.screens.screen import Visit

STORED_AS = "lesson"
_RESET = "Your teacher started the class again. Your earlier answers are under Our work."


class Pair:
    def __init__(self, page: Visit) -> None:
        self.page = page
        self.folder = Folder()
        self.served: ServedClass | None = None
        self.is_sent = True
        self.wants_help = False
        self.active = time.time()
        self._pacing: Pacing | None = None
        self._saved: str | None = None
        self._sent: Report | None = None

    @property
    def work(self) -> Work:
        return self.folder.work

    @property
    def pacing(self) -> Pacing:
        """The teacher's. With no class in reach, a pair goes at its own pace."""
        steps = tuple(self.work.steps)
        return self._pacing or Pacing(steps, steps, steps[0])

    @property
    def is_live(self) -> bool:
        """Whether the teacher sees this work as it is done."""
        return self._pacing is not None and self.is_sent

    @property
    def report(self) -> Report:
        return replace(Report.of(self.work), wants_help=self.wants_help, active=self.active)

    def load(self) -> None:
        """Take up what the browser has kept, the first time only."""
        if self._saved is None:
            self.reload()

    def reload(self) -> None:
        """Take up another tab's work. Nothing is saved, or the tabs would answer each other."""
        self.folder = recall(self.page, STORED_AS, Folder.from_json) or self.folder
        self.note_saved()

    def note_saved(self) -> None:
        self._saved = self.folder.to_json()

    def clear(self) -> None:
        self.folder, self.wants_help = self.folder.cleared(), False
        self.page.browser.set(set_aside(STORED_AS), None)

    def save(self) -> None:
        if self.report != self._sent:
            self.send()
        if (text := self.folder.to_json()) != self._saved:
            self._saved = text
            self.page.browser.set(STORED_AS, text)

    def join(self, word: str, *, is_sure: bool = False) -> bool:
        """Enter a class by its code, or take a teacher's word. False if we must ask first."""
        word, code, round = word.strip().rpartition("/")[2], "", 0
        if word.lower().startswith("goal"):
            plan = Plan.from_word(word)
        elif not word:
            raise ClassError("Type the code on your teacher's screen.")
        elif not storage.is_shared():
            raise ClassError("Class codes do not work here. You will hand in a code instead.")
        else:
            served = ServedClass(store(), word)
            pacing = served.pacing()
            plan, code, round = Plan(served.setup, pacing.steps), served.code, pacing.round
        comes_along = self.folder.sheet_for(plan.setup, code, round) is self.work
        if not (is_sure or comes_along or self.work.is_blank or self._is_in(code)):
            return False
        self.folder.turn_to(plan, code, round)
        self.work.step, self._sent = self.work.step or plan.steps[0] * (not code), None
        return True

    def _is_in(self, code: str) -> bool:
        return bool(code) and code == self.work.class_code

    def follow(self) -> bool:
        """Ask where the teacher has the class. True if that has changed."""
        before, work = self._pacing, self.work
        self._pacing = None
        if not (work.class_code and storage.is_shared()):
            self.served = None
            return before is not None
        try:
            if not self.served or self.served.code != work.class_code:
                self.served = ServedClass(store(), work.class_code)
            self._pacing = pacing = self.served.pacing()
        except StonehengeError as error:
            self._failed(error)
            return before is not None
        if pacing.round != work.round:
            self.page.notice = _RESET * (not work.is_blank)
            self.folder.turn_to(Plan(work.setup, pacing.steps), work.class_code, pacing.round)
        self.work.steps = list(pacing.steps)
        return pacing != before

    def send(self) -> None:
        if not (self.served and self._pacing):
            return
        try:
            self.work.name = self.served.send(self.report, self.work.round)
            self._sent, self.is_sent = self.report, True
        except StonehengeError as error:
            self._failed(error)

    def _failed(self, error: StonehengeError) -> None:
        if self.is_sent:
            self.page.notice = f"Your work is safe, but the class has not got it. {error}"
        self.is_sent, self._sent = False, None
