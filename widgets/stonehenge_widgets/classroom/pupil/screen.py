"""The first lesson on screen: its steps, and where the teacher lets a pair go."""

from __future__ import annotations

import asyncio
import time

from stonehenge_nb.classroom.first_lesson import TITLE, activity
from stonehenge_nb.classroom.first_lesson.steps import STEPS
from stonehenge_nb.classroom.work import LONGEST_NOTE
from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_widgets.classroom.keeping import SHEET, take_older
from stonehenge_widgets.classroom.pupil import board_stages, chart_stages, joining, rolling_stages
from stonehenge_widgets.classroom.pupil.design_stage import DesignStage
from stonehenge_widgets.classroom.pupil.game_stage import GameStage
from stonehenge_widgets.classroom.pupil.our_work import OurWork
from stonehenge_widgets.classroom.pupil.pair import Pair
from stonehenge_widgets.classroom.pupil.stage import Stage
from stonehenge_widgets.markup import Html, Rendering, button, link, tag
from stonehenge_widgets.screens.screen import Action, Screen, Visit

_POLL_SECONDS = 0.3
_STAGES = {
    stage.step: stage
    for stage in (
        *(GameStage, rolling_stages.FewRollsStage, chart_stages.PoolStage),
        *(rolling_stages.DueStage, rolling_stages.StreaksStage, chart_stages.LengthsStage),
        *(board_stages.ScaleStage, board_stages.NextRollStage, rolling_stages.TwoRollsStage),
        *(DesignStage, rolling_stages.SumUpStage),
    )
}


class LessonScreen(Screen):
    title = f"Stones lesson: {TITLE}"

    def __init__(self, page: Visit) -> None:
        super().__init__(page)
        self.pair = Pair(page)
        self._stage: Stage | None = None  # until a pair with no class has begun
        self._our_work: OurWork | None = None  # while it is on show, in the stage's place
        self.word = ""  # the class code or set-up word of the link that leads here
        self._is_loaded = False
        self._trouble_shown = ""  # a pulse may change the trouble, and gets no frame of its own

    def enter(self) -> None:
        word, self.word = self.word, ""
        is_reload, self._is_loaded = not (self._is_loaded or word), True
        take_older(self.page)
        self.page.run(self._watch())
        try:
            if not (is_reload and self.pair.resume()):
                self.pair.arrive()
            if word:
                self.pair.arrive(word)
        finally:
            self._our_work = None
            self._close_stage()
            self._keep_with_the_class()
            self.pair.save()

    def pulse(self) -> None:
        self.pair.send()

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            is_followed = self.pair.work.class_code or self.pair.has_left
            if (
                is_followed and self._keep_with_the_class()
            ) or self.pair.trouble != self._trouble_shown:
                self.pair.save()
                self.page.refresh()

    def _keep_with_the_class(self) -> bool:
        """Take the pair to the class's step, if their own is closed. True if anything changed."""
        if has_left := self.pair.has_left:
            self.pair.arrive()
        held, has_changed = self.pair.pacing.held, self.pair.follow() or has_left
        work, pacing = self.pair.work, self.pair.pacing
        if pacing.held != held:
            self._our_work = None
        if self._stage and self._stage.voter != work.voter:
            self._our_work = None
            self._close_stage()
        step = self._stage.step if self._stage else work.step
        if step not in pacing.held and (step or work.class_code):
            step = pacing.focus
        if step and not (self._stage and self._stage.step == step):
            self._show(step)
        return has_changed

    def stored_elsewhere(self, key: str) -> None:
        """Nothing is saved here, or the tabs would answer each other."""
        if key == (SHEET / self.pair.work.voter).name:
            self.pair.reload()
            self._keep_with_the_class()
            if self._stage:
                self._stage.follow()

    def _close_stage(self) -> None:
        if self._stage:
            self._stage.leave()
        self._stage = None

    def _show(self, step: str) -> None:
        self._close_stage()
        work = self.pair.work
        try:
            activity(step, work.setup)
        except StonehengeError as error:  # games on a track from a link may never end
            self.page.notice, work.step = str(error), ""
            return
        work.step, self.pair.wants_help = step, False
        if step not in work.opened:
            work.opened.append(step)
        self._stage = _STAGES[step](self.pair)
        self._stage.enter()
        self.page.browser.request("top")
        self.page.browser.request("reveal", selector=".sh-steps [aria-current]", block="nearest")

    def act(self, action: Action) -> None:
        self._keep_with_the_class()
        if self.pair.earlier and action.name not in ("carry_on", "new_pair"):
            return
        self.pair.work.used = time.time()
        try:
            if action.name in ("note", "not_us") or not self.pair.pacing.is_paused:
                super().act(action)
                if doing := self._our_work or self._stage:
                    doing.act(action)
                self._keep_with_the_class()
        finally:
            self.pair.save()

    def on_step(self, action: Action) -> None:
        if action.value in self.pair.pacing.held:
            self._our_work = None
            self._show(action.value)
            self.page.browser.focus(".sh-class h1")

    def on_our_work(self, action: Action) -> None:
        self._our_work = OurWork(self.pair)
        self.page.browser.focus(".sh-class h1")

    def on_note(self, action: Action) -> None:
        # Typing is reported after a pause, by when the pair may be on the next step.
        if action.at in STEPS:
            self.pair.work.notes[action.at] = action.value[:LONGEST_NOTE]

    def on_join(self, action: Action) -> None:
        self.pair.join(action.form.get("class", ""))
        self._our_work = None

    def on_not_us(self, action: Action) -> None:
        self.pair.make_way()
        self._our_work = None

    def on_new_pair(self, action: Action) -> None:
        if self.pair.earlier:
            self.pair.begin()

    def on_carry_on(self, action: Action) -> None:
        if action.value in (work.voter for work in self.pair.earlier):
            self.pair.carry_on(action.value)

    def render(self) -> Rendering:
        self._trouble_shown = self.pair.trouble
        if self.pair.earlier:
            return Rendering(tag("div.sh-class", joining.who(self.pair)))
        if doing := self._our_work or self._stage:
            body, scene = doing.render()
        else:
            body, scene = Rendering(joining.welcome(self.pair))
        is_paused = self.pair.pacing.is_paused
        not_us = button(f"We are not the {self.pair.report.name}", "not_us")
        pause = tag("div", tag("h1", "Paused"), tag("p", "Look at your teacher."), not_us)
        words = f"Your teacher has not got your latest work. {self.pair.trouble}"
        trouble = self.pair.trouble and tag("p.sh-notice", words, role="alert", data_key="trouble")
        html = tag(
            "div.sh-class",
            # Nothing is taken away for a pause, so a half-typed answer is there after it.
            tag("div.sh-fill", self._bar(), trouble, body, inert=is_paused, data_key="lesson"),
            is_paused and tag("div.sh-paused", pause, role="alert"),
            data_pulse=bool(self.pair.served),
        )
        return Rendering(html, scene)

    def _bar(self) -> Html:
        report, pacing, setup = self.pair.report, self.pair.pacing, self.pair.work.setup
        current = not self._our_work and self._stage and self._stage.step

        def step_button(number: int, step: str) -> Html:
            is_done, title = report.is_done(step, setup, pacing), STEPS[step].title
            return button(
                (tag("i", "✓" if is_done else number), tag("span", title)),
                *("step", step),
                aria_current=step == current and "step",
                aria_label=title + ", done" * is_done,
                disabled=step not in pacing.held,
            )

        name = self._stage and tag("b", report.name)
        own = button(
            (name, "Our work"),
            "our_work",
            class_="sh-badge",
            aria_current=bool(self._our_work) and "page",
        )
        steps = (step_button(*each) for each in enumerate(pacing.steps, 1))
        return tag("nav.sh-steps", tag("div", steps), own, aria_label="Steps of the lesson")


class Invitation(Screen):
    """A link that holds a class code or a set-up. It passes straight on to the lesson."""

    def __init__(self, page: Visit, word: str) -> None:
        super().__init__(page)
        self._word = word

    def enter(self) -> None:
        lesson = self.page.screen_at("lesson")
        assert isinstance(lesson, LessonScreen)
        lesson.word = self._word
        self.page.go("lesson")

    def render(self) -> Rendering:
        return Rendering(tag("p.sh-sheet", link("Open the lesson", "lesson")))
