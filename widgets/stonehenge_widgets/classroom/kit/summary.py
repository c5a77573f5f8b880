"""After the lesson: what the class answered, by question and by pair, on paper."""

from stonehenge_nb.classroom.experiments import Counts
from stonehenge_nb.classroom.first_lesson import TITLE, activity
from stonehenge_nb.classroom.first_lesson.steps import STEPS
from stonehenge_nb.classroom.leading.reports import Report
from stonehenge_nb.classroom.leading.state import ClassState
from stonehenge_nb.classroom.leading.summary import answers
from stonehenge_nb.classroom.questions import percent
from stonehenge_nb.games.stones.board import FACES
from stonehenge_widgets.classroom.comparing import many
from stonehenge_widgets.classroom.kit import paper
from stonehenge_widgets.markup import Html, tag


def summary(state: ClassState) -> str:
    games, steps = Counts.of_tallies(state.tallies), state.pacing.steps
    faces = [
        ["Count", *(f"{games.faces[face]:,}" for face in FACES)],
        ["Share", *(percent(games.faces[face] / (games.rolls or 1), 1) for face in FACES)],
    ]
    counted = (len(state.pairs), "pair"), (games.games, "game"), (games.rolls, "roll")
    by_question = []
    for step in steps:
        if question := activity(step, state.setup).question:
            votes = state.votes(question.id)
            choices = (
                tag("div", tag("span", votes[at]), " × ", choice, " ✓" * (at == question.right))
                for at, choice in enumerate(question.choices)
            )
            asked = tag("td", tag("b", STEPS[step].title), question.prompt)
            by_question.append(tag("tr", asked, tag("td", choices)))
    return paper.page(
        TITLE,
        " ".join([state.record.name, "Summary"]).strip(),
        state.setup,
        tag("p", ", ".join(many(*each) for each in counted), "."),
        paper.boxes(["Face", *FACES], faces, "wide"),
        tag("h2", "By question"),
        tag("table.summary", by_question),
        tag("h2", "By pair"),
        tag("table.summary.pairs", (_pair(state, pair) for pair in state.pairs)),
    )


def _pair(state: ClassState, pair: Report) -> Html:
    given = [each for each in answers(pair, state.setup, state.pacing.steps) if each.said]
    marks = (
        tag("div", "✓ " if each.is_right else "✗ ", STEPS[each.step].title)
        for each in given
        if each.is_right is not None
    )
    written = (
        tag("div", tag("i", STEPS[each.step].title, ": "), each.said)
        for each in given
        if each.is_right is None
    )
    return tag("tr", tag("th", pair.name), tag("td", marks), tag("td", written))
