"""After the lesson, on paper: what the class answered, and the page that a pair hands in."""

from stonehenge_nb.classroom.experiments import Counts
from stonehenge_nb.classroom.first_lesson import charts
from stonehenge_nb.classroom.first_lesson.activities import Boxes
from stonehenge_nb.classroom.first_lesson.steps import STEPS, TITLE
from stonehenge_nb.classroom.leading.classes import Class
from stonehenge_nb.classroom.questions import percent
from stonehenge_nb.classroom.work import Work
from stonehenge_nb.drawing.charts import shares_of
from stonehenge_nb.engine.words import count
from stonehenge_nb.games.stones.board import FACES
from stonehenge_widgets.classroom.kit import paper
from stonehenge_widgets.markup import blocks, join, tag


def summary(own: Class) -> str:
    games = Counts.of_tallies(own.tallies)
    faces = [
        ["Count", *(f"{games.faces[face]:,}" for face in FACES)],
        ["Share", *(percent(games.faces[face] / (games.rolls or 1), 1) for face in FACES)],
    ]
    counted = count(len(own.pairs), "pair"), count(games.games, "game"), count(games.rolls, "roll")
    by_question, by_pair = [], []
    for step in map(STEPS.__getitem__, own.pacing.steps):
        if question := step.activity(own.setup).question:
            votes = own.votes(question.id)
            choices = join(
                tag("div", f"{votes[at]} × {choice}", " ✓" * (at == question.right))
                for at, choice in enumerate(question.choices)
            )
            by_question.append((join(tag("b", step.title), question.prompt), choices))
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
        tag("p", ", ".join(counted), "."),
        paper.part(Boxes(["Face", *FACES], faces)),
        blocks.table(("Question", "Votes"), by_question, class_="summary"),
        blocks.table(("Pair", "Predictions", "Their words"), by_pair, class_="summary pairs"),
    )


def hand_in(work: Work, names: str, shown: tuple[str, ...]) -> str:
    """A right prediction is ticked only if its answer has been shown."""
    rows = [
        (asked, (said or "—") + " ✓" * bool(is_right and step in (*work.revealed, *shown)))
        for step, asked, said, is_right in work.report.said(work.setup, work.steps)
    ]
    samples = {"Our games": Counts.of_tallies(work.tallies), "The computer's": work.simulated}
    top = charts.ceiling({0: 0.2}, *(shares_of(games.faces) for games in samples.values()))
    figures = []
    for (title, games), colour in zip(samples.items(), (charts.PAIR, charts.COMPUTER)):
        bars = charts.bars(FACES, games.faces, colour, (340, 130), top=top)
        heading = tag("h2", f"{title}: {count(games.rolls, 'roll')}")
        figures.append(tag("div", heading, paper.picture(bars, 85, aside=False)))
    return paper.page(
        TITLE,
        f"The answers of the {work.title}",
        work.setup,
        tag("p", "Names: ", tag("b", names or "_" * 40)),
        tag("div.abreast", figures),
        blocks.table(("Question", "Our answer"), rows, class_="summary"),
        tag("p", tag("small", f"Tally codes: {', '.join(work.codes) or 'none'}.")),
    )
