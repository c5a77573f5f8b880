"""What the class sees: the question, their results, and only the work that the teacher picks."""

from stonehenge_nb.classroom import experiments
from stonehenge_nb.classroom.experiments import Counts
from stonehenge_nb.classroom.first_lesson.activities import Activity, Question
from stonehenge_nb.classroom.first_lesson.charts import CLASS, COMPUTER, PAIR
from stonehenge_nb.classroom.first_lesson.designs import altered
from stonehenge_nb.classroom.first_lesson.steps import STEPS
from stonehenge_nb.classroom.leading.classes import Class
from stonehenge_nb.classroom.leading.reports import Writeup
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.engine.words import count
from stonehenge_nb.games.stones.board import printed
from stonehenge_widgets.classroom import charts
from stonehenge_widgets.classroom.charts import Sample
from stonehenge_widgets.classroom.keeping import LAST_CLASS
from stonehenge_widgets.classroom.teacher import inviting
from stonehenge_widgets.classroom.teacher.leading import ROUTE, LeadingScreen
from stonehenge_widgets.markup import Content, Html, link, link_button, tag


class ProjectorScreen(LeadingScreen):
    title = "Stones lesson: the projector"

    def stored_elsewhere(self, key: str) -> None:
        last = self.page.browser.kept.get(LAST_CLASS)
        if not self.own or self.own.key != last:
            self.show(last)
        else:
            super().stored_elsewhere(key)

    def render(self) -> Html:
        if not (own := self.own):
            return tag("p.sh-sheet", link("Start a class", ROUTE), " to project it.")
        pacing, step = own.pacing, STEPS[own.pacing.focus]
        asked, is_shown = step.activity(own.setup), step.id in pacing.answers_shown
        picked = [quoted_work(each, own.setup) for each in own.picked if each.step == step.id]
        # The sentences take the place of the charts, and never of the votes or the answer.
        body: Content = None
        if picked and asked.writing:
            body = tag("div.sh-picked", tag("p", asked.writing.prompt), picked)
        elif step.id in pacing.votes_shown or not asked.question:
            body = _results(own, asked, is_shown)
        if asked.question:
            votes = _votes(own, asked.question, step.id in pacing.votes_shown, is_shown)
            body = tag("div.sh-findings", tag("div", votes), body and tag("div", body))
        return tag(
            "div.sh-class.sh-projector",
            tag("div", self.warning(), inviting.banner(self.code, own.plan, self.page.browser)),
            tag(
                "div.sh-card",
                tag("h1", asked.question.prompt if asked.question else asked.tasks[0].words),
                body,
                data_key=step.id,
                tabindex=0,  # it scrolls when many sentences are projected
            ),
            self.remote(own, link_button("My view", ROUTE)),
            class_=step.id != pacing.steps[0] and "sh-under-way",
        )


def _votes(own: Class, question: Question, shows_votes: bool, shows_answer: bool) -> Content:
    counts = own.votes(question.id)
    answered = tag("p", f"{counts.total()} of {count(len(own.pairs), 'pair')} answered")
    if not shows_votes:
        return tag("ul.sh-options", (tag("li", each) for each in question.choices)), answered
    chart = charts.votes(question.choices, counts, question.right if shows_answer else None)
    return chart, tag("p.sh-why", question.why) if shows_answer else answered


def _results(own: Class, asked: Activity, is_shown: bool) -> Content:
    """The games that the step is about. The computer's would give the answer away."""
    longest = sorted(own.tallies, key=lambda tally: -tally.turns)[: asked.projected.count("pair")]
    samples = [Sample("One pair", Counts.of_tallies([each]), PAIR) for each in longest]
    if "class" in asked.projected:
        samples.append(Sample("The class", Counts.of_tallies(own.tallies), CLASS))
    if "computer" in asked.projected and is_shown:
        samples.append(Sample("The computer", experiments.reference(own.setup), COMPUTER))
    if not samples:
        return None
    if asked.charted == "lengths":
        return charts.lengths(samples, is_shown, width=640)
    size = (690 if asked.question else 1100) / len(samples), 270
    return charts.shares(own.setup, samples, asked.charted, is_shown, size)


def quoted_work(writeup: Writeup, setup: Setup) -> Html:
    """A pair's sentence and, where they designed one, their track."""
    design = None
    if writeup.trial:
        new = altered(made := Setup.from_slug(writeup.trial.slug), setup)
        spaces = (tag("mark" if n in new else "span", printed(w)) for n, w in enumerate(made.track))
        design = tag("p.sh-track", spaces), tag("p", writeup.trial.words(setup))
    note = writeup.note and tag("p", writeup.note)
    return tag("blockquote", design, note, tag("footer", writeup.name))
