"""Writes the lessons' notebooks.

python -m stonehenge_nb.classroom.notebooks FOLDER
"""

import sys
from pathlib import Path

from stonehenge_nb.classroom.first_lesson.steps import Plan
from stonehenge_nb.classroom.second_lesson.lesson import Lesson
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.homework.notebooks import Cell, notebook


def first_lesson(plan: Plan) -> str:
    route = "lesson" if plan == Plan(Setup.read()) else f"lesson/{plan.word}"
    return notebook([Cell("code", f'from stonehenge_widgets import app\n\napp("{route}")')])


def shipped() -> dict[str, str]:
    """The notebooks for the usual set-up, by file name. Only the kit has the solutions."""
    return {
        "lesson-1.ipynb": first_lesson(Plan(Setup.read())),
        "lesson-2.ipynb": Lesson().notebook(),
    }


if __name__ == "__main__":
    for name, text in shipped().items():
        Path(sys.argv[1], name).write_text(text, encoding="utf-8")
