"""One step of the first lesson, an instruction at a time: predict, try, explain, see."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from random import Random

from stonehenge_nb.bots.brain import Thinking
from stonehenge_nb.classroom.experiments import MANY, Counts
from stonehenge_nb.classroom.first_lesson import activity
from stonehenge_nb.classroom.first_lesson.steps import STEPS
from stonehenge_nb.classroom.work import Work
from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_nb.probability import Simulation, Track
from stonehenge_widgets.classroom.pupil import asking, pictures
from stonehenge_widgets.classroom.pupil.pair import Pair
from stonehenge_widgets.markup import Html, Rendering, button, join, tag
from stonehenge_widgets.markup.board import status
from stonehenge_widgets.screens.screen import Action, in_slices

TIMES = (1, 100, MANY)
_PROGRESS_SECONDS = 0.4


class Stage:
    step: str

    def __init__(self, pair: Pair) -> None:
        self.pair, self.page = pair, pair.page
        self.setup, self.voter = self.work.setup, self.work.voter
        self.activity = activity(self.step, self.setup)
        self.track = Track(**self.setup.ring)
        self.rng = Random()
        self.said = ""  # what the last click did
        self._share_done = 0.0
        self._running: asyncio.Task[None] | None = None

    @property
    def work(self) -> Work:
        return self.pair.work

    @property
    def is_predicting(self) -> bool:
        question = self.activity.question
        return bool(question and question.id not in self.work.answers and not self.is_revealed)

    @property
    def is_revealed(self) -> bool:
        pacing = self.pair.pacing
        is_own = pacing.is_self_paced and self.step in self.work.revealed
        return is_own or self.step in pacing.answers_shown

    def controls(self) -> object:
        """The experiment's buttons."""
        return None

    def cue(self) -> Html:
        """The picture that goes with the question."""
        return pictures.dice([None])

    def picture(self) -> object:
        """The experiment's results. They are hidden until the pair has predicted."""
        return self.cue()

    def enter(self) -> None:
        """The step has come on show."""

    def follow(self) -> None:
        """Another tab has added to the work."""

    def leave(self) -> None:
        self._stop()

    def _stop(self) -> None:
        if self._running:
            self._running.cancel()
        self._running = None

    def act(self, action: Action) -> None:
        handler = getattr(self, f"on_{action.name}", None)
        if handler and (not self.is_predicting or action.name in ("predict", "help")):
            handler(action)

    def on_predict(self, action: Action) -> None:
        question = self.activity.question
        if question and self.is_predicting and action.at in ("", self.step):
            chosen = action.form.get(question.id, "")
            if chosen not in map(str, range(len(question.choices))):
                raise StonehengeError("Choose an answer first. A guess is fine.")
            self.work.answers[question.id] = int(chosen)

    def on_reveal(self, action: Action) -> None:
        is_ready = self.pair.pacing.is_self_paced and not self.work.task(self.activity)
        if is_ready and not self.is_revealed:
            self.work.revealed.append(self.step)

    def on_help(self, action: Action) -> None:
        self.pair.wants_help = not self.pair.wants_help

    def on_stop(self, action: Action) -> None:
        self._stop()
        self.said = "Stopped."

    def render(self) -> Rendering:
        html = tag(
            "div.sh-step",
            tag("div.sh-asking", self.column()),
            tag("div.sh-card.sh-seeing", self.cue() if self.is_predicting else self.picture()),
            class_=self.is_predicting and "sh-predicting",
            data_key=self.step,
        )
        return Rendering(html)

    def column(self) -> Html:
        heading = tag("h1", STEPS[self.step].title, tabindex=-1, data_first=True)
        if (question := self.activity.question) and self.is_predicting:
            return join(heading, asking.prediction(question, self.step), self.help())
        task = self.work.task(self.activity)
        return join(
            heading,
            question and asking.answered(question, self.work, self.is_revealed),
            task and asking.instruction(task.words),
            self.controls(),
            self.status(),
            tag("div.sh-after", not task and self.ending(), self.help(), data_key="after"),
        )

    def status(self) -> Html:
        return tag(
            "div.sh-said", status(self.said), class_=not self.said and "sh-unseen", data_key="said"
        )

    def ending(self) -> Html:
        """What is left once the experiment is done."""
        asked, pacing = self.activity, self.pair.pacing
        note = self.work.notes.get(self.step, "")
        box = asked.writing and asking.writing(asked.writing, self.step, note)
        way_on = self.onward()
        if asked.question and not self.is_revealed:
            if pacing.is_self_paced:
                return join(box, button("Show the answer", "reveal", class_="sh-primary"))
            way_on = way_on or tag("p.sh-small", "Your teacher will show the answer.")
        is_written = not asked.writing or bool(note.strip())
        return join(box, way_on, is_written and asking.stretch(asked.stretch))

    def onward(self) -> Html | None:
        pacing = self.pair.pacing
        if self.step == pacing.steps[-1]:
            return button("Hand in", "our_work", class_="sh-primary")
        following = STEPS[pacing.steps[pacing.steps.index(self.step) + 1]]
        if following.id not in pacing.held:
            return None
        return button(f"Next: {following.title}", "step", following.id, class_="sh-primary")

    def help(self) -> Html:
        wants_help = self.pair.wants_help
        calling = self.pair.is_live and button(
            "We are fine now" if wants_help else "Tell our teacher we are stuck", "help"
        )
        support = self.activity.support and asking.spoken("p", self.activity.support)
        if not (calling or support):
            return join()
        return tag("details.sh-help", tag("summary", "Help"), support, calling, data_key="help")

    def times_buttons(self, label: str, action: str) -> Html:
        """Once, 100 times or 10,000 times; or, while games are being played, how far they are."""
        if self._running:
            bar = tag("progress", value=f"{self._share_done:.2f}", aria_label="Games played")
            return tag("div.sh-times", bar, button("Stop", "stop"), data_key=action)
        buttons = (
            button(f"{n:,}", action, n, data_repeat=True, aria_label=f"{label} {n:,}")
            for n in TIMES
        )
        return tag("div.sh-times", tag("b", label), buttons, data_key=action)

    def simulate(self, run: Simulation, finished: Callable[[Counts], None]) -> None:
        def playing() -> Thinking[None]:
            show_at = time.monotonic() + _PROGRESS_SECONDS
            for self._share_done in run:
                if time.monotonic() > show_at:
                    self.page.refresh()
                    show_at = time.monotonic() + _PROGRESS_SECONDS
                yield

        async def play() -> None:
            try:
                await in_slices(playing())
            finally:
                if self._running is asyncio.current_task():
                    self._running = None
            finished(Counts.of_results(run.results()))
            self.pair.save()
            self.page.refresh()

        if not self._running:
            self._share_done, self._running = 0.0, self.page.run(play())


def times_of(action: Action) -> int:
    return int(action.value) if action.value in map(str, TIMES) else 1
