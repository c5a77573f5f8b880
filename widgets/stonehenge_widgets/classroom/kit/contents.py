"""The teacher's kit: every page and notebook, made for one set-up."""

import io
import zipfile
from collections.abc import Callable
from functools import partial

from stonehenge_nb.bots.brain import Thinking, finish
from stonehenge_nb.classroom import export, notebooks
from stonehenge_nb.classroom.first_lesson.steps import LATER, Plan
from stonehenge_nb.classroom.second_lesson.lesson import Lesson
from stonehenge_widgets.classroom.kit import first_pages, second_pages


def _makers(plan: Plan, link: str = "") -> dict[str, Callable[[], Thinking[str]]]:
    setup, later = plan.setup, Plan(plan.setup, LATER)
    return {
        "lesson-1-plan": partial(first_pages.lesson_plan, plan, link),
        "lesson-1-worksheet": partial(first_pages.worksheet, plan),
        "lesson-1-answers": partial(first_pages.answers, plan),
        "follow-up-plan": partial(first_pages.lesson_plan, later),
        "follow-up-worksheet": partial(first_pages.worksheet, later),
        "follow-up-answers": partial(first_pages.answers, later),
        "lesson-2-plan": partial(second_pages.plan, setup),
        "lesson-2-worksheet": partial(second_pages.worksheet, setup),
        "lesson-2-answers": partial(second_pages.answers, setup),
        "board": partial(first_pages.board, setup),
    }


def making_page(name: str, plan: Plan, link: str = "") -> Thinking[str]:
    """`link` is where pupils go, if that is known."""
    return _makers(plan, link)[name]()


def making_files(plan: Plan, link: str = "") -> Thinking[dict[str, str]]:
    pages = {}
    for name, make in _makers(plan, link).items():
        pages[f"{name}.html"] = yield from make()
        yield
    lesson = Lesson.of((yield from second_pages.answered(plan.setup)))
    return pages | {
        "lesson-1.ipynb": notebooks.first_lesson(plan),
        "lesson-2.ipynb": lesson.notebook(),
        "lesson-2-solutions.ipynb": lesson.notebook(solved=True),
        "tallies.csv": export.TEMPLATE,
    }


def making_zip(plan: Plan, link: str = "") -> Thinking[bytes]:
    made = yield from making_files(plan, link)
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in made.items():
            yield
            archive.writestr(f"stones-kit/{name}", text)
    return out.getvalue()


def files(plan: Plan) -> dict[str, str]:
    return finish(making_files(plan))
