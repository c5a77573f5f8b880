"""A set of exercises, with one pupil's work on them."""

from __future__ import annotations

import base64
import builtins
import inspect
import json
import os
import textwrap
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from stonehenge_nb.drawing.charts import Figure
from stonehenge_nb.engine import checks, record
from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_nb.engine.moves import tidy
from stonehenge_nb.engine.words import listed
from stonehenge_nb.homework import checking, notebooks
from stonehenge_nb.homework.exercise import LETTERS, Exercise, blanks
from stonehenge_nb.homework.hand_ins import HandIn, Work, file_stem
from stonehenge_nb.homework.notebooks import Cell
from stonehenge_nb.reports import Download, Report

_SEAL_FORMAT = 1


class Homework:
    """Exercises under a title.

    setup: the first cell's code. Solutions and calls may use whatever it defines.
    last_question: one to answer in words, when handing in.
    shows_solutions: for study alone, where `reveal` gives the solution to whoever has had a try.
    """

    _owner = "homework"  # what its notebook calls it

    def __init__(
        self,
        title: str,
        exercises: Sequence[Exercise],
        *,
        setup: str = "",
        last_question: str = "",
        shows_solutions: bool = False,
    ) -> None:
        self.title, self._setup = title, textwrap.dedent(setup).strip()
        self._last_question, self._shows_solutions = last_question, shows_solutions
        self._exercises = {each.id: each for each in exercises}
        self._work = {each.id: Work(each.title, bool(each.solution)) for each in exercises}
        checks.require(
            len(self._exercises) == len({each.title for each in exercises}) == len(exercises),
            "Each exercise needs an id and a title of its own.",
        )

    def __repr__(self) -> str:
        return f"<homework: {self.title}>"

    def predict(self, exercise: str, letter: str) -> None:
        asked, work = self._find(exercise)
        checks.require(bool(asked.choices), f"There is nothing to predict in {asked.id!r}.")
        choices = dict(zip(LETTERS, asked.choices))
        if work.was_right is not None:
            _say(f"You have seen the answer, so your prediction stays: {work.predicted}.")
        elif chosen := choices.get(tidy(str(letter)).strip("(). ")):
            self._work[asked.id] = replace(work, predicted=chosen)
            _say(f"You predict: {chosen}.")
        else:
            _say(f"Put {listed(list(choices), 'or')} in place of the ?, and run this again.")

    def check(self, exercise: str, answer: object) -> None:
        """Try the pupil's function or value, and say what is wrong with it."""
        asked, work = self._find(exercise)
        checks.require(bool(asked.solution), f"There is no code to check in {asked.id!r}.")
        if checking.is_unfinished(answer):
            _say(f"Not finished yet: replace each BLANK. {asked.hint}")
            return
        wrong = checking.mistake(self._with_calls(asked), answer, self._names)
        code = _source(answer)
        if (code, not wrong) != (work.code, work.passed):  # running a cell again is no new try
            made = [wrong.advice if wrong.is_known else wrong.found] if wrong else []
            self._work[asked.id] = replace(
                work,
                passed=not wrong,
                tries=(work.tries or 0) + (not work.passed),
                mistakes=(*work.mistakes, *made),
                code=code,
            )
        right = "✓ Right, in every case that we tried." if callable(answer) else "✓ Right."
        _say(f"✗ {wrong.found} {wrong.advice}" if wrong else right)

    def reveal(self, exercise: str) -> Figure | None:
        """The answer, once the pupil has given one. Its chart is shown, or else returned."""
        asked, work = self._find(exercise)
        gives_solution = self._shows_solutions and work.tries
        if asked.choices and not work.predicted:
            _say("Predict first. Then run this again.")
            return None
        if not (asked.choices or work.passed or gives_solution):
            _say(f"{'Have a try' if self._shows_solutions else 'Pass the check'} first.")
            return None
        asked = self._with_answer(asked)
        if asked.choices:
            self._work[asked.id] = replace(work, was_right=work.predicted == asked.right)
            verdict = "✓ As you predicted" if work.predicted == asked.right else "The answer"
            _say(f"{verdict}: {asked.right}. {asked.why}")
        elif asked.why:
            _say(asked.why)
        if gives_solution:
            print(f"A solution:\n{asked.filled(asked.solution)}")
        figure = self._chart(asked)
        # IPython makes `display` a builtin, and it works from any line of a cell.
        if figure and (display := getattr(builtins, "display", None)):
            display(figure)
            return None
        return figure

    def hand_in(self, names: str = "", reply: str = "") -> Report:
        """Links to one page of your answers, and to a clean notebook for the next pupil."""
        names = listed(names) if isinstance(names, list | tuple) else " ".join(str(names).split())
        done = HandIn(self.title, names, str(reply), tuple(self._work.values()))
        if not file_stem(names):
            return Report(done.total, ["Put your names between the quotes, and run this again."])
        page_name, page = f"{file_stem(names)}-{self._stem}.html", done.page(self._last_question)
        clean = Download(
            "A clean notebook for the next pupil", f"{self._stem}.ipynb", self.notebook()
        )
        return Report(done.total, [Download("Download your answers", page_name, page), clean])

    def verify(self) -> None:
        """Raise unless each solution runs, and each wrong answer fails with its own advice."""
        for asked in map(self._with_calls, map(self._with_answer, self._exercises.values())):
            where = f"In {asked.id!r},"
            checks.require(
                bool(asked.choices or asked.solution), f"{where} give choices or a solution."
            )
            checks.require(
                not asked.choices or asked.right in asked.choices[: len(LETTERS)],
                f"{where} right must be one of up to {len(LETTERS)} choices, word for word.",
            )
            solved = [(asked.solution, None)] * bool(asked.solution)
            for filling, advice in [*solved, *asked.wrong.items()]:
                answer = checking.defined(asked, filling, self._names)
                wrong = checking.mistake(asked, answer, self._names)
                checks.require(
                    (wrong and wrong.advice) == advice,
                    f"{where} {filling!r} is told: {' '.join(wrong[:2]) if wrong else 'Right.'} "
                    "Add a call that tells it apart, and seed whatever is random.",
                )

    def notebook(self, *, solved: bool = False) -> str:
        """The text of the pupils' notebook, or of the solutions."""
        heading = f"# {self.title}{' (solutions)' * solved}\n\n{notebooks.WELCOME}"
        cells = [Cell("markdown", heading), *self._opening(solved)]
        for number, asked in enumerate(self._exercises.values(), 1):
            shown = self._with_answer(asked) if solved else asked
            cells += notebooks.exercise_cells(number, shown, self._owner, solved)
        cells.append(Cell("markdown", f"## Hand in\n\n{self._last_question}".strip()))
        return notebooks.notebook([*cells, *self._closing(solved)])

    def save(
        self, notebook: str | os.PathLike[str], solutions: str | os.PathLike[str] = ""
    ) -> None:
        """Verify the exercises, then write the pupils' notebook and, if named, the solutions."""
        self.verify()
        wanted = {Path(notebook): False} | ({Path(solutions): True} if solutions else {})
        checks.require(
            len(wanted) == 1 + bool(solutions), "The solutions need a file of their own."
        )
        for file in wanted:
            if file.exists() and not notebooks.is_untouched(file.read_bytes()):
                raise StonehengeError(f"{file} holds somebody's work. Delete it, or name another.")
        for file, solved in wanted.items():
            record.write_file(file, self.notebook(solved=solved))

    @classmethod
    def unseal(cls, sealed: str) -> Homework:
        """For a notebook's first cell. The seal stops a reader, but not a programmer."""
        try:
            version, title, exercises, settings = json.loads(
                zlib.decompress(base64.b64decode(sealed))
            )
        except (ValueError, zlib.error) as error:
            raise StonehengeError("This cell was changed. Get a fresh copy of it.") from error
        checks.require(version <= _SEAL_FORMAT, "This notebook needs a newer stonehenge-nb.")
        for each in exercises:
            each["wrong"] = {tuple(filling): advice for filling, advice in each["wrong"]}
        return cls(title, [Exercise(**each) for each in exercises], **settings)

    def _sealed(self) -> str:
        exercises = [
            asdict(each) | {"wrong": [(blanks(key), words) for key, words in each.wrong.items()]}
            for each in self._exercises.values()
        ]
        settings = {
            name: getattr(self, f"_{name}")
            for name in ("setup", "last_question", "shows_solutions")
        }
        text = json.dumps([_SEAL_FORMAT, self.title, exercises, settings])
        return base64.encodebytes(zlib.compress(text.encode())).decode()

    def _find(self, exercise: str) -> tuple[Exercise, Work]:
        id = {tidy(id): id for id in self._exercises}.get(tidy(str(exercise)))
        id = id or checks.one_of("exercise", exercise, self._exercises)
        return self._exercises[id], self._work[id]

    # Lesson 2 works these out from its track and die.

    @property
    def _stem(self) -> str:
        return file_stem(self.title)

    @cached_property
    def _names(self) -> dict[str, Any]:
        names: dict[str, Any] = {}
        exec(self._setup, names)
        return names

    def _with_calls(self, asked: Exercise) -> Exercise:
        return asked

    def _with_answer(self, asked: Exercise) -> Exercise:
        return asked

    def _chart(self, asked: Exercise) -> Figure | None:
        return None

    def _opening(self, solved: bool) -> Iterator[Cell]:
        first = "# Run this cell first.\nfrom stonehenge_nb.homework import BLANK, Homework"
        yield Cell("code", f'{first}\n\nhomework = Homework.unseal("""\n{self._sealed()}""")', True)
        if self._setup:
            yield Cell("code", self._setup)

    def _closing(self, solved: bool) -> Iterator[Cell]:
        reply = ', reply=""' * bool(self._last_question)
        yield Cell("code", f'homework.hand_in(names=""{reply})')


def _say(text: str) -> None:
    print(textwrap.fill(text, 96) + "\n", end="")  # one write, so a notebook shows one output


def _source(answer: Any) -> str:
    try:
        return inspect.getsource(answer)
    except (OSError, TypeError):
        return "" if callable(answer) else repr(answer)[:2000]
