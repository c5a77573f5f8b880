"""Writes the lessons' notebooks.

python -m stonehenge_nb.classroom.notebooks FOLDER
"""

from __future__ import annotations

import json
import sys
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path

from stonehenge_nb.classroom import second_lesson as source
from stonehenge_nb.classroom.findings import Findings, exit_answer
from stonehenge_nb.classroom.first_lesson.steps import Plan
from stonehenge_nb.classroom.second_lesson import EXERCISES, LETTERS
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.games.stones.board import CELLS, FIRST_PILE

_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
_Cell = tuple[str, str]  # its type and its text
_WELCOME = """# Stones: {title}

Each part has three cells. **Predict** with a letter. **Replace each `BLANK`**, and the check tells
you how you did. Then **reveal** the answer. Shift+Enter runs a cell.

Your answers are kept in this notebook. After a restart, choose Run → Run All Cells."""


def first_lesson(plan: Plan) -> str:
    route = "lesson" if plan == Plan(Setup.read()) else f"lesson/{plan.word}"
    return _notebook([("code", f'from stonehenge_widgets import app\n\napp("{route}")')])


def second_lesson(setup: Setup, answers: Findings | None = None) -> str:
    """The pupils' notebook or, with `answers`, the solutions."""
    return _notebook(_second_cells(setup, answers))


def _second_cells(setup: Setup, answers: Findings | None) -> Iterator[_Cell]:
    options = [f"goal={setup.goal}"]
    options += [f"die={list(setup.die)}"] * (not setup.is_fair)
    if not setup.has_usual_track:
        lines = textwrap.wrap(" ".join(setup.track), 80, break_on_hyphens=False)
        options.append('track="""\n    ' + "\n    ".join(lines) + '\n"""')
    blank = "" if answers else "BLANK, "
    yield "markdown", _WELCOME.format(title=source.TITLE + " (solutions)" * bool(answers))
    yield (
        "code",
        "from collections import Counter\n\nfrom stonehenge_nb import probability\n"
        f"from stonehenge_nb.classroom import {blank}Lesson\n"
        "from stonehenge_widgets import play\n\n"
        f"lesson = Lesson({', '.join(options)})\ntrack = lesson.track\nlesson",
    )
    yield "markdown", "## Warm up\n\nPlay a short game, to learn what the spaces do."
    yield "code", f'play("stones", goal={min(3, setup.goal)}, track=track.words, die=track.die)'
    for number, asked in enumerate(EXERCISES.values(), 1):
        choices = "\n".join(f"- **({a})** {choice}" for a, choice in zip(LETTERS, asked.choices))
        letter = LETTERS[answers.answer(asked.id).right] if answers else "?"
        code = asked.solution if answers else asked.blanked
        yield "markdown", f"## {number}. {asked.title}\n\n{asked.prompt}\n\n{choices}"
        yield "code", f'lesson.predict("{asked.id}", "{letter}")'
        yield "markdown", asked.text
        yield "code", f'{code}\n\n\nlesson.check("{asked.id}", {asked.function})'
        yield "code", f'lesson.reveal("{asked.id}")'
    reply = exit_answer() if answers else ""
    yield "markdown", f"## Hand in\n\n{source.EXIT}"
    yield "code", f'reply = "{reply}"\nlesson.hand_in(names="", reply=reply)'
    yield (
        "markdown",
        "## Go further\n\n"
        "- Solve your own chain from part 5 with "
        f"`probability.expected_steps((0, {FIRST_PILE}, 0), step)`.\n"
        "- Load the die in the first cell, with `die=[1, 1, 1, 1, 1, 5]`. Which answers change?\n"
        "- With four players, is it the order of play or the corner that matters? Give everybody "
        "one corner below, with `starts=[0, 0, 0, 0]`. If the intervals overlap, play more games.",
    )
    yield (
        "code",
        'options = {"goal": lesson.goal, "track": track.words, "die": track.die}\n'
        "games = probability.simulate(10_000, players=4, seed=1, **options)\n"
        "[games.win_rate(seat) for seat in range(4)]",
    )


def _notebook(cells: Iterable[_Cell]) -> str:
    written: list[dict[str, object]] = [
        {"cell_type": kind, "id": f"cell-{number}", "metadata": {}, "source": text.splitlines(True)}
        | ({"execution_count": None, "outputs": []} if kind == "code" else {})
        for number, (kind, text) in enumerate(cells, 1)
    ]
    whole = {
        "cells": written,
        "metadata": {"kernelspec": _KERNEL, "stonehenge": {"start_at_top": True}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(whole, indent=1, sort_keys=True, ensure_ascii=False) + "\n"


def shipped() -> dict[str, str]:
    """The notebooks for the usual set-up, by file name. Only the kit has the solutions."""
    return {
        "lesson-1.ipynb": first_lesson(Plan(Setup.read())),
        "lesson-2.ipynb": second_lesson(Setup.read(goal=len(CELLS))),
    }


if __name__ == "__main__":
    for name, text in shipped().items():
        Path(sys.argv[1], name).write_text(text, encoding="utf-8")
