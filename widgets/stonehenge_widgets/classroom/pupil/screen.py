"""The first lesson on a pair's screen: its steps, and where the teacher lets them go."""

import asyncio
import time

from stonehenge_nb.classroom.first_lesson.steps import STEPS, TITLE
from stonehenge_nb.classroom.work import LONGEST_NOTE
from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_widgets.classroom.keeping import SHEET, take_older
from stonehenge_widgets.classroom.pupil import board_stages, chart_stages, entrance
from stonehenge_widgets.classroom.pupil.game_stage import Play
from stonehenge_widgets.classroom.pupil.pair import Pair
from stonehenge_widgets.classroom.pupil.stage import Stage
from stonehenge_widgets.markup import Html, blocks, button, tag
from stonehenge_widgets.markup.controls import Control
from stonehenge_widgets.screens.screen import Screen, Visit

_POLL_SECONDS = 0.3
_STAGES: dict[str, type[Stage]] = {
    "play": Play,
    "tally": chart_stages.FewRolls,
    "pool": chart_stages.WholeGames,
    "due": chart_stages.Due,
    "streaks": chart_stages.Streaks,
    "lengths": chart_stages.WholeGames,
    "start": board_stages.Scale,
    "next": board_stages.OneRoll,
    "two": chart_stages.TwoRolls,
    "design": board_stages.Design,
    "exit": Stage,
}


class LessonScreen(Screen):
    title = f"Stones lesson: {TITLE}"

    def __init__(self, page: Visit) -> None:
        super().__init__(page)
        self.pair, self.linked = Pair(page), ""
        self._stage: Stage | None = None  # until a pair with no class has begun
        self._our_work: entrance.OurWork | None = None  # while it is on show, in the stage's place
        self._is_loaded = False
        self._trouble_shown = ""  # a pulse may change the trouble, and gets no frame of its own

    def enter(self) -> None:
        word, self.linked = self.linked, ""
        is_reload, self._is_loaded = not (self._is_loaded or word), True
        take_older(self.page)
        self.page.run(self._watch())
        try:
            if not (is_reload and self.pair.resume()):
                self.pair.arrive()
            if word:
                self.pair.arrive(word)
        finally:
            self._show("")
            self._keep_with_the_class()
            self.pair.save()

    def keep_up(self) -> None:
        if self._stage:
            self._stage.keep_up()

    def pulse(self) -> None:
        self.pair.send()

    def acted(self) -> None:
        if self.pair.has_left:  # it may have been somebody else, so it does not count
            self.pair.reload()
        else:
            self.pair.work.used = time.time()
        self._keep_with_the_class()
        self.pair.save()

    def stored_elsewhere(self, key: str) -> None:
        """Nothing is saved here, or the tabs would answer each other."""
        if key == (SHEET / self.pair.work.voter).name:
            self.pair.reload()
            self._keep_with_the_class()
            if self._stage:
                self._stage.stored_elsewhere(key)

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            if self._keep_with_the_class() or self.pair.trouble != self._trouble_shown:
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
            self._show("")
        step = self._stage.step if self._stage else work.step
        if step not in pacing.held and (step or work.class_code):
            self._show(pacing.focus)
        elif step and not self._stage:
            self._show(step)
        return has_changed

    def _show(self, step: str) -> None:
        if self._stage:
            self._stage.close()
        self._stage = self._our_work = None
        if not step:
            return
        work = self.pair.work
        try:
            self._stage = _STAGES[step](self.pair, step, self._way_on)
        except StonehengeError as error:  # games on a track from a link may never end
            self.page.notice, work.step = str(error), ""
            return
        work.step, self.pair.wants_help = step, False
        if step not in work.opened:
            work.opened.append(step)
        self._stage.enter()
        self.page.browser.request("top")
        self.page.browser.request("reveal", selector=".sh-steps [aria-current]", block="nearest")

    def step(self, step: str) -> None:
        self._show(step)
        self.page.browser.focus(".sh-class h1")

    def our_work(self) -> None:
        self._our_work = entrance.OurWork(self.pair)
        self.page.browser.focus(".sh-class h1")

    def note(self, step: str, words: str) -> None:
        if step in self.pair.work.opened:
            self.pair.work.notes[step] = words[:LONGEST_NOTE]

    def render(self) -> Html:
        pair, doing = self.pair, self._our_work or self._stage
        self._trouble_shown, is_paused = pair.trouble, pair.pacing.is_paused
        if pair.earlier or not doing:
            return tag("div.sh-class", (entrance.who if pair.earlier else entrance.welcome)(pair))
        not_us = button(f"We are not the {pair.work.title}", pair.new_pair)
        pause = tag("div", tag("h1", "Paused"), tag("p", "Look at your teacher."), not_us)
        trouble = pair.trouble and f"Your teacher has not got your latest work. {pair.trouble}"
        lesson = self._bar(), blocks.notice(trouble, data_key="trouble"), doing.render()
        # Typing is reported after a pause, by when the class may be paused or on another step.
        late_typing = Control("note", self.note, lambda use: (use.at, use.value))
        return tag(
            "div.sh-class",
            # Nothing is taken away for a pause, so a half-typed answer is there after it.
            tag("div.sh-fill", lesson, inert=is_paused, data_key="lesson"),
            is_paused and tag("div.sh-paused", pause, role="alert"),
            data_pulse=bool(pair.served),
        ).having(late_typing)

    def _way_on(self) -> Html | None:
        steps, held = self.pair.pacing.steps, self.pair.pacing.held
        if not (self._stage and (later := steps[steps.index(self._stage.step) + 1 :])):
            return button("Hand in", self.our_work, class_="sh-primary")
        onward = button(f"Next: {STEPS[later[0]].title}", self.step, later[0], class_="sh-primary")
        return onward if later[0] in held else None

    def _bar(self) -> Html:
        report, pacing, setup = self.pair.report, self.pair.pacing, self.pair.work.setup
        current = not self._our_work and self._stage and self._stage.step

        def step_button(number: int, step: str) -> Html:
            is_done, title = report.is_done(step, setup, pacing), STEPS[step].title
            return button(
                (tag("i", "✓" if is_done else number), tag("span", title)),
                self.step,
                step,
                aria_current=step == current and "step",
                aria_label=title + ", done" * is_done,
                disabled=step not in pacing.held,
            )

        badge, here = (tag("b", report.name), "Our work"), not current and "page"
        own = button(badge, self.our_work, class_="sh-badge", aria_current=here)
        steps = (step_button(*each) for each in enumerate(pacing.steps, 1))
        return tag("nav.sh-steps", tag("div", steps), own, aria_label="Steps of the lesson")
