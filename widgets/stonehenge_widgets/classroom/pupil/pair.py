"""A pair of pupils at one sitting: their sheet of work, and their class."""

import time
from dataclasses import replace

from stonehenge_nb import storage
from stonehenge_nb.classroom.first_lesson.steps import Plan
from stonehenge_nb.classroom.leading.classes import ClassError
from stonehenge_nb.classroom.leading.pacing import Pacing
from stonehenge_nb.classroom.leading.reports import Report
from stonehenge_nb.classroom.leading.served import ServedClass
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.work import Work
from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_widgets.classroom.keeping import SHEET, TAB_SHEET, served_class, wipe
from stonehenge_widgets.markup.forms import Fields
from stonehenge_widgets.screens.screen import Visit

SITTING_SECONDS = 600  # after this long with nothing done, somebody else may be at the screen
ENDED_SECONDS = 240  # the same once a lesson may be over, as classes change in five minutes
_RESET = "Your teacher has started the class again."


class Pair:
    def __init__(self, page: Visit) -> None:
        self.page = page
        self.work = Work(Setup.read().slug)
        self.earlier: list[Work] = []  # the sheets that may be theirs, until they have said
        self.served: ServedClass | None = None
        self.trouble = ""  # why their class has not got their work, for as long as it has not
        self.wants_help = False
        self._invited: Work | None = None  # a clean sheet for the class or set-up that they named
        self._pacing: Pacing | None = None
        self._sent: Report | None = None

    @property
    def pacing(self) -> Pacing:
        """The teacher's. With no class in reach, a pair goes at its own pace."""
        steps = self.work.steps
        return self._pacing or Pacing(steps, steps, steps[0])

    @property
    def is_live(self) -> bool:
        """Whether the teacher sees this work as it is done."""
        return self._pacing is not None and not self.trouble

    @property
    def has_left(self) -> bool:
        work = self.work
        may_be_over = self.pacing.is_paused or work.steps[-1] in work.opened
        longest = ENDED_SECONDS if may_be_over else SITTING_SECONDS
        return not work.is_unused and time.time() - work.used > longest

    @property
    def report(self) -> Report:
        is_unsaved = self.page.browser.kept.is_full
        return replace(self.work.report, wants_help=self.wants_help, is_unsaved=is_unsaved)

    def resume(self) -> bool:
        """After a reload, go on with this tab's sheet, if the same pair must still be there."""
        kept = self.page.browser.kept
        work = kept.get(SHEET / kept.get(TAB_SHEET))
        if work:
            self._take(work)
        return bool(work) and not self.has_left

    def arrive(self, word: str = "") -> None:
        """Somebody has come, perhaps with a class code or a set-up word. Ask who, if need be."""
        if not word and self.work.step and self.work.is_unused:
            return  # a clean sheet suits anybody, and holds the set-up
        invited = _invitation(self.page, word) if word else None
        sheets = self.page.browser.kept.all(SHEET).values()
        theirs = (each for each in sheets if not invited or each.can_join(invited))
        earlier = sorted((each for each in theirs if not each.is_unused), key=lambda w: -w.used)
        self._take(invited if invited and not earlier else Work(Setup.read().slug))
        self.earlier, self._invited = earlier, invited if earlier else None

    def join(self, fields: Fields) -> None:
        if not (word := fields.get("class", "").strip()):
            raise ClassError("Type the code on your teacher's screen.")
        if not self.work.step:  # they have just said that they are new
            self._take(_invitation(self.page, word))
        else:
            self.arrive(word)

    def start(self) -> None:
        self.work.step = self.pacing.focus

    def new_pair(self) -> None:
        self._take(self._invited or Work(Setup.read().slug))

    def carry_on(self, voter: str) -> None:
        """They are the pair who made that sheet. Work begun outside any class comes along."""
        if work := self.page.browser.kept.get(SHEET / voter):
            if (invited := self._invited) and work.can_join(invited):
                work.class_code, work.round = invited.class_code, invited.round
                work.steps = invited.steps
            work.used = time.time()
            self._take(work)

    def make_way(self) -> None:
        """The next pair is likely to want the same set-up, but must join a class themselves."""
        following = Work(self.work.slug, steps=self.work.steps)
        self.arrive()
        self._invited = following
        if not self.earlier:
            self.new_pair()

    def delete(self) -> None:
        wipe(self.page.browser.kept, SHEET, self.work.voter)
        self._take(Work(self.work.slug, steps=self.work.steps))

    def _take(self, work: Work) -> None:
        if self.work.is_unused and work.voter != self.work.voter:
            self.page.browser.kept.set(SHEET / self.work.voter, None)
        self.work, self.earlier, self.wants_help, self.trouble = work, [], False, ""
        self.served = self._pacing = self._sent = self._invited = None

    def reload(self) -> None:
        """Take up what another tab has done to this sheet."""
        if work := self.page.browser.kept.get(SHEET / self.work.voter):
            self.work = work
        elif not self.work.is_unused:
            self._take(Work(self.work.slug))

    def save(self) -> None:
        if self.report != self._sent:
            self.send()
        kept = self.page.browser.kept
        if self.work.step:
            kept.set(SHEET / self.work.voter, self.work)
        kept.set(TAB_SHEET, self.work.voter if self.work.step else None)

    def follow(self) -> bool:
        """Ask where the teacher has the class. True if that has changed."""
        before, work = self._pacing, self.work
        if not (work.class_code and storage.is_shared()):
            return False
        try:
            self.served = self.served or served_class(self.page, work.class_code)
            pacing = self.served.pacing()
            if pacing.round != work.round and before:
                self.page.notice = f"{_RESET} This computer keeps your earlier answers."
                self._take(_invitation(self.page, work.class_code))
            elif pacing.round != work.round:
                self.served = None
                raise ClassError(f"{_RESET} Join it under Our work.")
        except StonehengeError as error:
            self._pacing, self._sent, self.trouble = None, None, str(error)
            return before is not None
        self._pacing, self.work.steps = pacing, pacing.steps
        if before and pacing != before:
            self.work.used = time.time()  # the lesson is still going on
        return pacing != before

    def send(self) -> None:
        if not (self.served and self._pacing):
            return
        try:
            self.work.name = self.served.send(self.report, self.work.round)
            self._sent, self.trouble = self.report, ""
        except StonehengeError as error:
            self._sent, self.trouble = None, str(error)


def _invitation(page: Visit, word: str) -> Work:
    """A clean sheet for a class code, or for a teacher's set-up word."""
    word = word.rpartition("/")[2]
    if word.lower().startswith("goal"):
        plan = Plan.from_word(word)
        return Work(plan.setup.slug, steps=plan.steps, step=plan.steps[0])
    if not storage.is_shared():
        raise ClassError("Class codes do not work here. You will hand in a code instead.")
    served = served_class(page, word)
    pacing = served.pacing()
    return Work(served.setup.slug, served.code, round=pacing.round, steps=pacing.steps)
