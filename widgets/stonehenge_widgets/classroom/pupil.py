"""The first lesson as a pair sees it: its steps, their saved work, and their class."""

from __future__ import annotations

from stonehenge_nb import storage
from stonehenge_nb.classroom.first_lesson import STEPS, TITLE, activity
from stonehenge_nb.classroom.pool import Pool, PoolError
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.work import LONGEST_NOTE, Folder
from stonehenge_nb.errors import StonehengeError
from stonehenge_widgets.classroom.board_stages import NextRollStage, WarmUpStage
from stonehenge_widgets.classroom.chart_stages import (
    DueStage,
    LengthsStage,
    PoolStage,
    TwoRollsStage,
)
from stonehenge_widgets.classroom.design_stage import DesignStage
from stonehenge_widgets.classroom.finish import FinishStage
from stonehenge_widgets.classroom.game_stage import GameStage
from stonehenge_widgets.classroom.keeping import recall, set_aside, store
from stonehenge_widgets.classroom.stage import Stage
from stonehenge_widgets.markup import Html, button, join, link, tag
from stonehenge_widgets.screen import Action, Host, Screen

STORED_AS = "lesson"
_STAGES = {
    stage.step: stage
    for stage in (
        *(WarmUpStage, GameStage, PoolStage, LengthsStage, NextRollStage),
        *(TwoRollsStage, DueStage, DesignStage, FinishStage),
    )
}


class LessonScreen(Screen):
    title = f"Stones lesson: {TITLE}"

    def __init__(self, page: Host) -> None:
        super().__init__(page)
        self.folder = Folder()
        self.pool: Pool | None = None
        self._stage: Stage = WarmUpStage(self)
        self._saved: str | None = None
        self._is_sent = True
        self._is_clearing = False

    def enter(self) -> None:
        self.load()
        self._show(self.folder.work.step)

    def load(self) -> None:
        """Take up what the browser has kept, the first time only."""
        if self._saved is not None:
            return
        self.folder = recall(self.page, STORED_AS, Folder.from_json) or self.folder
        self._saved = self.folder.to_json()
        self.send()

    def stored_elsewhere(self, key: str) -> None:
        """Take up another tab's work. Nothing is saved, or the tabs would answer each other."""
        if key != STORED_AS:
            return
        before = self.folder.work
        self.folder = recall(self.page, STORED_AS, Folder.from_json) or self.folder
        if self.folder.work.class_code != before.class_code:
            self.pool = None
            self.send()
        if self.folder.work.voter == before.voter:
            self._stage.follow()
        else:  # cleared for the next pupil, or turned to another class
            self._show("start")
        self._saved = self.folder.to_json()

    def save(self) -> None:
        if (text := self.folder.to_json()) != self._saved:
            self._saved = text
            self.page.browser.set(STORED_AS, text)

    def join(self, word: str) -> None:
        """Enter a class by its code, or take a teacher's set-up by its word."""
        word = word.strip().rpartition("/")[2]
        if word.lower().startswith("goal"):
            self.folder.turn_to(Setup.from_slug("g" + word[1:]))
        elif not word:
            raise PoolError("Type the code on your teacher's screen.")
        elif not storage.is_shared():
            raise PoolError("Class codes do not work here. You will hand in a tally code instead.")
        else:
            pool = Pool(store(), word)
            self.folder.turn_to(pool.setup, pool.code)
        self.pool = None
        self.send()
        self.save()

    def send(self) -> None:
        """Give the class all our games and predictions. It ignores what it has already."""
        work = self.folder.work
        if not (work.class_code and storage.is_shared()):
            return
        try:
            self.pool = self.pool or Pool(store(), work.class_code)
            self.pool.add(work.tallies)
            self.pool.vote(work.voter, work.answers)
            self._is_sent = True
        except StonehengeError as error:
            if self._is_sent:
                self.page.notice = f"Your work is safe, but the class has not got it. {error}"
            self._is_sent = False

    def _show(self, step: str) -> None:
        self._stage.leave()
        step = step if step in STEPS else "start"
        try:
            activity(step, self.folder.work.setup)
        except StonehengeError as error:  # games on a track from a link may never end
            self.page.notice, step = str(error), "start"
        stage = _STAGES[step](self)
        self.folder.work.step, self._stage, self._is_clearing = step, stage, False
        stage.enter()

    def act(self, action: Action) -> None:
        try:
            super().act(action)
            self._stage.act(action)
        finally:
            self.save()

    def on_step(self, action: Action) -> None:
        self._show(action.value)
        self.page.browser.focus(".sh-class h1")
        self.page.browser.request("top")
        if not self._is_sent:
            self.send()

    def on_note(self, action: Action) -> None:
        # Typing is reported after a pause, by when the pair may be on the next step.
        if action.at in STEPS:
            self.folder.work.notes[action.at] = action.value[:LONGEST_NOTE]

    def on_join(self, action: Action) -> None:
        self.join(action.form.get("class", ""))
        self._show(self.folder.work.step)

    def on_clear(self, action: Action) -> None:
        self._is_clearing = not action.value
        if action.value == "yes":
            self.folder = self.folder.cleared()
            self.page.browser.set(set_aside(STORED_AS), None)
            self._show("start")

    def render(self) -> Html:
        work = self.folder.work
        steps = (
            button(
                (tag("i", "✓" if step.id in work.revealed else number), tag("span", step.title)),
                "step",
                step.id,
                aria_current="step" if step.id == self._stage.step else None,
                aria_label=step.title + ", done" * (step.id in work.revealed),
            )
            for number, step in enumerate(STEPS.values(), 1)
        )
        badge = self.pool and tag("span.sh-badge", f"Class {self.pool.code}")
        bar = tag("nav.sh-steps", steps, badge, aria_label="Steps of the lesson")
        return tag("div.sh-class", bar, self._stage.render())

    def joining(self) -> Html:
        work, is_shared = self.folder.work, storage.is_shared()
        label = "Class code" if is_shared else "Set-up word"
        form = tag(
            "form.sh-typed",
            tag("input", name="class", aria_label=label, placeholder=label, autocomplete="off"),
            tag("button", "Join", type="submit"),
            data_submit="join",
        )
        if is_shared and not self.pool:
            return tag("div.sh-joining", tag("b", "In a class? Type its code."), form)
        summary = "Join another class" if self.pool else "My teacher gave us a set-up word"
        plays = tag("p.sh-small", f"You are playing with {work.setup}.")
        return tag("details", tag("summary", summary), form, plays, data_key="joining")

    def clearing(self) -> Html:
        if not self._is_clearing:
            return tag(
                "div.sh-buttons", button("Clear for the next pupil", "clear"), data_key="clear"
            )
        return tag(
            "div.sh-buttons.sh-confirm",
            tag("p", "This wipes every answer and game from this computer."),
            button("Keep them", "clear", "no"),
            button("Yes, clear", "clear", "yes"),
            data_key="clear",
        )

    def tally_codes(self) -> Html:
        codes = self.folder.work.codes
        if not codes:
            return join()
        if self.pool and self._is_sent:
            return tag("p.sh-small", f"Your games have been sent to class {self.pool.code}.")
        return tag(
            "div.sh-codes",
            tag(
                "p", f"Give your teacher {'this tally code' if len(codes) == 1 else 'these codes'}:"
            ),
            (tag("code", code) for code in codes),
        )


class Invitation(Screen):
    """A link that holds a class code or a set-up. It passes straight on to the lesson."""

    def __init__(self, page: Host, word: str) -> None:
        super().__init__(page)
        self._word = word

    def enter(self) -> None:
        lesson = self.page.screen_at("lesson")
        assert isinstance(lesson, LessonScreen)
        lesson.load()
        try:
            lesson.join(self._word)
        finally:
            self.page.go("lesson")

    def render(self) -> Html:
        return tag("p.sh-sheet", link("Open the lesson", "lesson"))
