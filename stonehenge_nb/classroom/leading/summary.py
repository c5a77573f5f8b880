"""What each pair answered, as rows for paper and for a spreadsheet."""

import csv
import io
from collections.abc import Iterator
from typing import NamedTuple

from stonehenge_nb.classroom.cells import guarded
from stonehenge_nb.classroom.first_lesson import activity
from stonehenge_nb.classroom.first_lesson.designs import trial_words
from stonehenge_nb.classroom.first_lesson.steps import STEPS
from stonehenge_nb.classroom.leading.reports import CHOICES, Report
from stonehenge_nb.classroom.leading.state import ClassState
from stonehenge_nb.classroom.setups import Setup

DESIGN, _DESIGNS = "A design", 3  # the latest are listed


class Answer(NamedTuple):
    step: str
    question: str
    said: str  # empty if they gave none
    is_right: bool | None  # None where nothing can mark it


def answers(pair: Report, setup: Setup, steps: tuple[str, ...]) -> Iterator[Answer]:
    """For the plan's steps, and any other step in which the pair did something."""
    asked_in = {step for question, (step, _) in CHOICES.items() if question in pair.answers}
    worked = {*steps, *asked_in, *pair.notes, *["design"] * bool(pair.trials)}
    for step in filter(worked.__contains__, STEPS):
        asked = activity(step, setup)
        if question := asked.question:
            if (choice := pair.choice(question.id)) is None:
                yield Answer(step, question.prompt, "", None)
            else:
                is_right = choice == question.right
                yield Answer(step, question.prompt, question.choices[choice], is_right)
        for trial in pair.trials[-_DESIGNS:] if step == "design" else ():
            yield Answer(step, DESIGN, trial_words(trial, setup), None)
        if asked.writing:
            yield Answer(step, asked.writing.prompt, pair.notes.get(step, "").strip(), None)


def write_answers(state: ClassState) -> str:
    """A row for each pair and question."""
    out = io.StringIO(newline="")
    writer = csv.writer(out)
    writer.writerow(["pair", "step", "question", "answer", "right"])
    for pair in state.pairs:
        for step, question, said, is_right in answers(pair, state.setup, state.pacing.steps):
            mark = {True: "yes", False: "no", None: ""}[is_right]
            # A comma is safe inside quotes, so a sentence such as "+1, +2" changes only in front.
            cells = pair.name, STEPS[step].title, question, said, mark
            writer.writerow(guarded(cell, ";") for cell in cells)
    return out.getvalue()
