"""What the class sees: the question, their results, and only the work that the teacher picks."""

from stonehenge_nb.classroom import experiments
from stonehenge_nb.classroom.experiments import NO_GAMES, Counts
from stonehenge_nb.classroom.first_lesson import activity
from stonehenge_nb.classroom.first_lesson.designs import altered, trial_words
from stonehenge_nb.classroom.first_lesson.steps import STEPS
from stonehenge_nb.classroom.leading.pacing import ANSWER_SHOWN, ASKED
from stonehenge_nb.classroom.leading.reports import Writeup
from stonehenge_nb.classroom.leading.state import ClassState
from stonehenge_nb.classroom.questions import Question
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.games.stones.board import printed
from stonehenge_widgets.classroom import charts, comparing
from stonehenge_widgets.classroom.comparing import Sample, many
from stonehenge_widgets.classroom.keeping import LAST_CLASS
from stonehenge_widgets.classroom.teacher import inviting
from stonehenge_widgets.classroom.teacher.leading import ROUTE, LeadingScreen
from stonehenge_widgets.markup import Html, Rendering, join, link, tag
from stonehenge_widgets.screens.screen import Action

_PAIRS_ABREAST = 2


class ProjectorScreen(LeadingScreen):
    title = "Stones lesson: the projector"

    def stored_elsewhere(self, key: str) -> None:
        last = self.page.browser.kept.get(LAST_CLASS)
        if not self.own or self.own.key != last:
            self.show(last)
        else:
            super().stored_elsewhere(key)

    def act(self, action: Action) -> None:
        if self.shown:
            super().act(action)

    def render(self) -> Rendering:
        if not (state := self.shown):
            return Rendering(tag("p.sh-sheet", link("Start a class", ROUTE), " to project it."))
        pacing = state.pacing
        step, asked = pacing.focus, activity(pacing.focus, state.setup)
        stage, question = pacing.stage(step), asked.question
        picked = [
            quoted_work(each, state.setup) for each in state.record.picked if each.step == step
        ]
        written = (
            picked
            and asked.writing
            and tag("div.sh-picked", tag("p", asked.writing.prompt), picked)
        )
        if question:
            # The sentences take the place of the charts, and never of the votes or the answer.
            beside = written or (stage > ASKED and _results(state, step, stage == ANSWER_SHOWN))
            votes = tag("div", _votes(state, question, stage))
            heading = question.prompt
            body = tag("div.sh-findings", votes, beside and tag("div", beside))
        else:
            heading, body = asked.tasks[0].words, written or _results(state, step, False)
        html = tag(
            "div.sh-class.sh-projector",
            tag("div", self.warning(), inviting.banner(self.code, state, self.page.browser)),
            tag(
                "div.sh-card",
                tag("p.sh-label", f"{pacing.steps.index(step) + 1}. {STEPS[step].title}"),
                tag("h1", heading),
                body,
                data_key=step,
                tabindex=0,  # it scrolls when many sentences are projected
            ),
            self.remote(state, link("My view", ROUTE, class_="sh-button")),
            class_=step != pacing.steps[0] and "sh-under-way",
        )
        return Rendering(html)


def _votes(state: ClassState, question: Question, stage: int) -> Html:
    counts, is_shown = state.votes(question.id), stage == ANSWER_SHOWN
    answered = tag("p", f"{counts.total()} of {many(len(state.pairs), 'pair')} answered")
    if stage == ASKED:
        return join(tag("ul.sh-options", (tag("li", each) for each in question.choices)), answered)
    chart = charts.votes(question.choices, counts, question.right if is_shown else None)
    return join(chart, tag("p.sh-why", question.why) if is_shown else answered)


def _results(state: ClassState, step: str, is_shown: bool) -> Html:
    """The class's own games, for the steps that are about them."""
    tallies, setup = state.tallies, state.setup
    everyone = Sample("The class", Counts.of_tallies(tallies), charts.CLASS)
    longest = sorted(tallies, key=lambda tally: -tally.turns)[:_PAIRS_ABREAST]
    few = [Sample("One pair", Counts.of_tallies([each]), charts.PAIR) for each in longest]
    if step == "play":
        return comparing.shares(setup, [everyone], "faces", False, (1100, 270))
    if step == "tally" and few:
        return comparing.shares(setup, few, "faces", is_shown, (300, 290))
    if step == "next":
        return comparing.shares(setup, [everyone], "spaces", is_shown, (620, 290))
    if step not in ("pool", "lengths"):
        return join()
    games = experiments.reference(setup) if is_shown else NO_GAMES
    computer = [Sample("The computer", games, charts.COMPUTER)] * is_shown
    if step == "lengths":
        return comparing.lengths([everyone, *computer], is_shown, width=760)
    size = (230 if is_shown else 340), 290
    return comparing.shares(setup, [*few[:1], everyone, *computer], "faces", is_shown, size)


def quoted_work(writeup: Writeup, setup: Setup) -> Html:
    """A pair's sentence and, where they designed one, their track."""
    design = join()
    if writeup.trial:
        made = Setup.from_slug(writeup.trial.slug)
        new = altered(made, setup)
        spaces = (
            tag("mark" if at in new else "span", printed(word))
            for at, word in enumerate(made.track)
        )
        design = join(tag("p.sh-track", spaces), tag("p", trial_words(writeup.trial, setup)))
    return tag(
        "blockquote", design, writeup.note and tag("p", writeup.note), tag("footer", writeup.name)
    )
