"""One step on a pair's screen, an instruction at a time: predict, try, explain, see."""

from collections.abc import Callable
from random import Random

from stonehenge_nb.bots.brain import Thinking
from stonehenge_nb.classroom import experiments
from stonehenge_nb.classroom.experiments import MANY, Counts
from stonehenge_nb.classroom.first_lesson.activities import Question
from stonehenge_nb.classroom.first_lesson.steps import STEPS
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.work import LONGEST_NOTE, Work
from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_widgets.classroom import charts
from stonehenge_widgets.classroom.pupil.pair import Pair
from stonehenge_widgets.markup import Content, Html, blocks, button, forms, join, tag
from stonehenge_widgets.markup.board import status
from stonehenge_widgets.screens.screen import Job, Screen, in_slices


def spoken(name: str, words: str, aloud: str = "", **attributes: object) -> Html:
    """Words with a button at which the browser reads them aloud."""
    speaker = tag(
        "button.sh-speak", type="button", data_speak=aloud or words, aria_label="Read aloud"
    )
    return tag(f"{name}.sh-spoken", tag("span", words), speaker, **attributes)


def instruction(words: str) -> Html:
    return spoken("p.sh-task", words, aria_live="polite", data_key="task")


class Stage(Screen):
    """A step with an experiment adds its `controls` and its `picture`."""

    def __init__(self, pair: Pair, step: str, way_on: Callable[[], Html | None]) -> None:
        super().__init__(pair.page)
        self.pair, self.step, self._way_on = pair, step, way_on
        self.setup, self.voter = self.work.setup, self.work.voter
        self.asked, self.track = STEPS[step].activity(self.setup), self.setup.chances
        self.rng = Random()
        self.said = ""  # what the last click did
        self._share_done = 0.0
        self._simulation, self.watching = Job(self.page), Job(self.page)

    @property
    def work(self) -> Work:
        return self.pair.work

    @property
    def is_predicting(self) -> bool:
        question = self.asked.question
        return bool(question and question.id not in self.work.answers and not self.is_revealed)

    @property
    def is_revealed(self) -> bool:
        pacing = self.pair.pacing
        is_own = pacing.is_self_paced and self.step in self.work.revealed
        return is_own or self.step in pacing.answers_shown

    def controls(self) -> Content:
        return None

    def picture(self) -> Content:
        """The experiment's results. They are hidden until the pair has predicted."""
        return charts.cue(self.asked.dice)

    def close(self) -> None:
        self._simulation.stop()
        self.watching.stop()

    def predict(self, fields: forms.Fields) -> None:
        if question := self.asked.question:
            if fields.get(question.id, "") not in map(str, range(len(question.choices))):
                raise StonehengeError("Choose an answer first. A guess is fine.")
            self.work.answers[question.id] = int(fields[question.id])

    def reveal(self) -> None:
        self.work.revealed.append(self.step)

    def call_teacher(self) -> None:
        self.pair.wants_help = not self.pair.wants_help

    def stop(self) -> None:
        self._simulation.stop()
        self.said = "Stopped."

    def play_games(self, setup: Setup, games: int, finished: Callable[[Counts], None]) -> None:
        def playing() -> Thinking[Counts]:
            for share in (simulation := experiments.simulation(setup, games)):
                if share > self._share_done + 0.1:
                    self._share_done = share
                    self.page.refresh()
                yield
            return Counts.of_results(simulation.results())

        async def play() -> None:
            finished(await in_slices(playing()))
            self.pair.save()
            self.page.refresh()

        self._share_done = 0.0
        self._simulation.start(play())

    def times(
        self, label: str, method: Callable[[int], None], offered: tuple[int, ...] = (1, 100, MANY)
    ) -> Html:
        """A button for each number of times; or, while games are being played, how far they are."""
        if self._simulation.is_running:
            bar = tag("progress", value=f"{self._share_done:.2f}", aria_label="Games played")
            return tag("div.sh-times", bar, button("Stop", self.stop), data_key="times")
        buttons = (
            button(f"{n:,}", method, n, data_repeat=True, aria_label=f"{label} {n:,}")
            for n in offered
        )
        return tag("div.sh-times", tag("b", label), buttons, data_key="times")

    def render(self) -> Html:
        picture = charts.cue(self.asked.dice) if self.is_predicting else self.picture()
        seeing, look = tag("div.sh-card.sh-seeing", picture), self.is_predicting and "sh-predicting"
        return tag("div.sh-step", self.column(), seeing, class_=look, data_key=self.step)

    def column(self) -> Html:
        heading = tag("h1", STEPS[self.step].title, tabindex=-1, data_first=True)
        if (question := self.asked.question) and self.is_predicting:
            return tag("div.sh-asking", heading, self._prediction(question), self.help())
        task, unseen = self.work.task(self.step), not self.said and "sh-unseen"
        return tag(
            "div.sh-asking",
            heading,
            question and self._verdict(question),
            task and instruction(task.words),
            self.controls(),
            tag("div.sh-said", status(self.said), class_=unseen, data_key="said"),
            tag("div.sh-after", not task and self._ending(), self.help(), data_key="after"),
        )

    def _prediction(self, question: Question) -> Html:
        choices = (
            tag("label.sh-check", tag("input", type="radio", name=question.id, value=at), choice)
            for at, choice in enumerate(question.choices)
        )
        return forms.form(
            spoken("div", question.prompt, f"{question.prompt} {'. Or: '.join(question.choices)}."),
            tag("fieldset", choices, aria_label=question.prompt),
            forms.submit("Lock in our answer"),
            submit=self.predict,
            class_="sh-question",
            data_key=question.id,
        )

    def _verdict(self, question: Question) -> Html:
        choice = self.work.report.choice(question.id)
        said = "" if choice is None else question.choices[choice]
        if not self.is_revealed:
            verdict = tag("p", "You said: ", tag("b", said))
        elif choice == question.right:
            verdict = tag("p.sh-verdict.sh-good", tag("b", f"✓ {said}. "), question.why)
        else:
            right = tag("b", f"Answer: {question.answer}. ")
            verdict = tag("p.sh-verdict", said and f"You said: {said}. ", right, question.why)
        return tag("div.sh-answered", tag("p", question.prompt), verdict, aria_live="polite")

    def _ending(self) -> Html:
        """What is left once the experiment is done."""
        note, way_on, box = self.work.notes.get(self.step, ""), self._way_on(), None
        if writing := self.asked.writing:
            lines = forms.text_box(
                "note",
                note,
                rows=2,
                maxlength=LONGEST_NOTE,
                aria_label=writing.prompt,
                data_change="note",  # the screen answers this, as the step may have gone by then
                data_at=self.step,
            )
            starter = blocks.small(f"You could start: {writing.starter}")
            box = tag("div.sh-writing", instruction(writing.prompt), lines, starter, data_key="box")
        if self.asked.question and not self.is_revealed:
            if self.pair.pacing.is_self_paced:
                return join(box, button("Show the answer", self.reveal, class_="sh-primary"))
            way_on = way_on or blocks.small("Your teacher will show the answer.")
        return join(box, way_on, (not writing or bool(note.strip())) and self.stretch())

    def stretch(self) -> Content:
        return self.asked.stretch and spoken("p.sh-stretch", f"Done early? {self.asked.stretch}")

    def help(self) -> Content:
        words = "We are fine now" if self.pair.wants_help else "Tell our teacher we are stuck"
        calling = self.pair.is_live and button(words, self.call_teacher)
        support = self.asked.support and spoken("p", self.asked.support)
        return (calling or support) and blocks.folded("Help", support, calling, class_="sh-help")
