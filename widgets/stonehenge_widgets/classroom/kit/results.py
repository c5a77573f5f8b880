"""After the lesson, on paper: what the class answered, and the page that a pair hands in."""

from stonehenge_nb.classroom.experiments import Counts
from stonehenge_nb.classroom.first_lesson.charts import CLASS, COMPUTER, PAIR
from stonehenge_nb.classroom.first_lesson.steps import STEPS, TITLE
from stonehenge_nb.classroom.leading.classes import Class
from stonehenge_nb.classroom.work import Work
from stonehenge_nb.engine.words import count
from stonehenge_widgets.classroom import charts
from stonehenge_widgets.classroom.charts import Sample
from stonehenge_widgets.classroom.kit import paper
from stonehenge_widgets.markup import blocks, join, tag


def summary(own: Class) -> str:
    games = Sample(count(len(own.pairs), "pair"), Counts.of_tallies(own.tallies), CLASS)
    by_question, by_pair = [], []
    for step in map(STEPS.__getitem__, own.pacing.steps):
        if question := step.activity(own.setup).question:
            votes = charts.votes(question.choices, own.votes(question.id), question.right)
            by_question.append((join(tag("b", step.title), question.prompt), votes))
    for pair in own.pairs:
        marks, written = [], []
        for step_id, _, said, is_right in pair.said(*own.plan):
            title = STEPS[step_id].title
            if is_right is not None:
                marks.append(tag("div", "✓ " if is_right else "✗ ", title))
            elif said:
                written.append(tag("div", tag("i", f"{title}: "), said))
        by_pair.append((pair.name, join(marks), join(written)))
    return paper.page(
        TITLE,
        f"{own.name} Summary".strip(),
        own.setup,
        charts.shares(own.setup, [games], "faces", True, (700, 150)),
        blocks.table(("Question", "Votes"), by_question, class_="summary"),
        blocks.table(("Pair", "Predictions", "Their words"), by_pair, class_="summary pairs"),
    )


def hand_in(work: Work, names: str, shown: tuple[str, ...]) -> str:
    """A right prediction is ticked only if its answer has been shown."""
    rows = [
        (asked, (said or "—") + " ✓" * bool(is_right and step in (*work.revealed, *shown)))
        for step, asked, said, is_right in work.report.said(work.setup, work.steps)
    ]
    ours = Sample("Our games", Counts.of_tallies(work.tallies), PAIR)
    samples = ours, Sample("The computer's", work.simulated, COMPUTER)
    return paper.page(
        TITLE,
        f"The answers of the {work.title}",
        work.setup,
        tag("p", "Names: ", tag("b", names or "_" * 40)),
        charts.shares(work.setup, samples, "faces", False, (340, 130)),
        blocks.table(("Question", "Our answer"), rows, class_="summary"),
        tag("p", tag("small", f"Tally codes: {', '.join(work.codes) or 'none'}.")),
    )
