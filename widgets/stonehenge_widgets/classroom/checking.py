"""The second lesson as its notebook uses it: predict, check, reveal, hand in."""

from __future__ import annotations

import base64
import builtins
import inspect
import math
import re
import textwrap
from collections.abc import Callable, Mapping
from fractions import Fraction
from html import escape
from numbers import Real
from types import CodeType
from typing import Any

from stonehenge_nb.classroom.findings import Case, Findings
from stonehenge_nb.classroom.second_lesson import EXERCISES, EXIT, LETTERS, TITLE, Exercise
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.engine import checks
from stonehenge_nb.engine.edge import public
from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_nb.engine.moves import tidy
from stonehenge_nb.engine.words import listed
from stonehenge_nb.probability.track import landing
from stonehenge_widgets.classroom.plots.figure import Figure
from stonehenge_widgets.classroom.plots.lessons import chart

# Mathematics written as on paper, by what Python says about it.
_SLIPS = {
    "object is not callable": "Write * to multiply: a * (b + c), not a(b + c).",
    "for ^": "A power is written **, not ^.",
    "unhashable type: 'list'": "Put a state in round brackets, not square ones.",
}
_PUPILS_OWN = ("_predictions", "_revealed", "_attempts")
_CSS = (
    "@page{margin:12mm}body{font:12px/1.25 system-ui,sans-serif}main{columns:2}"
    "section{break-inside:avoid}h1{font-size:19px}h2{font-size:13px;margin:8px 0 2px}"
    "p{margin:2px 0}pre{font-size:9px;margin:2px 0;white-space:pre-wrap}"
)


@public
class Lesson:
    """The second lesson, for the game's own track and die or for yours."""

    def __init__(self, goal: int = 16, track: object = None, die: object = None) -> None:
        self._findings = Findings(Setup.read(track, die, goal))
        self.track, self.goal = self._findings.track, self._findings.setup.goal
        self._predictions: dict[str, int] = {}
        self._revealed: set[str] = set()
        self._attempts: dict[str, tuple[bool, str]] = {}  # whether it passed, and its code

    def __reduce__(self) -> tuple[Any, ...]:
        own = {name: getattr(self, name).copy() for name in _PUPILS_OWN}
        return Lesson, (self.goal, self.track.words, self.track.die), own

    def __repr__(self) -> str:
        return f"<lesson with {self._findings.setup}>"

    def land(self, space: int, pile: int, placed: int) -> tuple[int, int]:
        """A lone player's pile and placed stones after landing on a space, by the game's rules."""
        space = checks.whole("space", space, -len(self.track), len(self.track) - 1)
        pile, placed = checks.whole("pile", pile, 0, 100), checks.whole("placed", placed, 0, 100)
        checks.require(placed < self.goal, f"With {placed} placed, the game is already over.")
        return landing(self.track.words[space], pile, placed)

    def predict(self, exercise: str, letter: str) -> None:
        asked = _exercise(exercise)
        letters, letter = list(LETTERS[: len(asked.choices)]), tidy(str(letter)).strip("(). ")
        if asked.id in self._revealed:
            first = asked.choices[self._predictions[asked.id]]
            _say(f"You have seen the answer, so your prediction stays: {first}.")
        elif letter in letters:
            self._predictions[asked.id] = letters.index(letter)
            _say(f"You predict: {asked.choices[letters.index(letter)]}.")
        else:
            _say(f"Put {listed(letters, 'or')} in place of the ?, and run this again.")

    def check(self, exercise: str, function: Callable[..., Any]) -> None:
        """Try the function against the rules model, and say what is wrong with it."""
        asked = _exercise(exercise)
        if not inspect.isfunction(function):
            _say(f"Give the function's name, {asked.function}, without brackets after it.")
        elif _has_blank(function.__code__):
            _say(f"Not finished yet: replace each BLANK. {asked.hint}")
        else:
            faults = (_fault(function, case, asked) for case in self._findings.cases(asked.id))
            fault = next(filter(None, faults), None)
            self._attempts[asked.id] = (fault is None, _source(function))
            _say(f"✗ {fault}" if fault else "✓ Right, in every case that we tried.")

    def reveal(self, exercise: str) -> Figure | None:
        """The answer and its chart, once there is a prediction to set beside them.

        A notebook shows the chart at once. Where nothing can show it, it is returned.
        """
        asked = _exercise(exercise)
        if asked.id not in self._predictions:
            _say("Predict first. Then run this again.")
            return None
        self._revealed.add(asked.id)
        right, why = self._findings.answer(asked.id)
        verdict = "✓ As you predicted" if right == self._predictions[asked.id] else "The answer"
        _say(f"{verdict}: {asked.choices[right]}. {why}")
        figure = chart(asked.id, self._findings)
        # IPython makes `display` a builtin, and it works from any line of a cell.
        if display := getattr(builtins, "display", None):
            display(figure)
            return None
        return figure

    def hand_in(self, names: str = "", reply: str = "") -> _Links:
        """Links to one page of your answers, and to a clean notebook for the next pupil."""
        from stonehenge_nb.classroom import notebooks

        parts = []
        for asked in EXERCISES.values():
            chosen = self._predictions.get(asked.id)
            passed, code = self._attempts.get(asked.id, (None, ""))
            mark = {None: "not tried", True: "✓ passed", False: "✗ did not pass"}[passed]
            parts.append(
                f"<section><h2>{escape(asked.title)}</h2><p><i>{escape(asked.prompt)}</i></p>"
                "<p>Predicted: "
                f"{'—' if chosen is None else escape(asked.choices[chosen])}. Code: {mark}.</p>"
                f"<pre>{escape(code)}</pre></section>"
            )
        page = (
            f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{TITLE}</title>'
            f"<style>{_CSS}</style><h1>Stones: {TITLE}</h1><p>Names: {escape(str(names))}</p>"
            f"<main>{''.join(parts)}</main><h2>{EXIT}</h2><p>{escape(str(reply))}</p></html>"
        )
        passes = sum(passed for passed, _ in self._attempts.values())
        clean = notebooks.second_lesson(self._findings.setup)
        return _Links(f"{passes} of {len(EXERCISES)} checks passed.", page, clean)


class _Links:
    def __init__(self, summary: str, page: str, notebook: str) -> None:
        self._summary, self.page, self.notebook = summary, page, notebook

    def __repr__(self) -> str:
        return self._summary

    def _repr_html_(self) -> str:
        def link(words: str, name: str, text: str) -> str:
            data = base64.b64encode(text.encode(errors="replace")).decode()
            href = f"data:application/octet-stream;base64,{data}"
            return f'<a download="{name}" href="{href}">{words}</a>'

        answers = link("Download your answers", "stones-answers.html", self.page)
        clean = link("A clean notebook for the next pupil", "lesson-2.ipynb", self.notebook)
        return f"<p>{self._summary} <b>{answers}</b> · {clean}</p>"


def _exercise(name: str) -> Exercise:
    return EXERCISES[checks.one_of("exercise", name, EXERCISES)]


def _say(text: str) -> None:
    print(textwrap.fill(text, 96) + "\n", end="")  # one write, so a notebook shows one output


def _has_blank(code: CodeType) -> bool:
    inner = (each for each in code.co_consts if isinstance(each, CodeType))
    return "BLANK" in code.co_names or any(map(_has_blank, inner))


def _source(function: Callable[..., Any]) -> str:
    try:
        return inspect.getsource(function)
    except OSError:
        return ""


def _fault(function: Callable[..., Any], case: Case, asked: Exercise) -> str | None:
    call = f"{function.__name__}({', '.join(map(_shown, case.arguments))})"
    try:
        result = function(*case.arguments)
    except StonehengeError as error:
        return f"{call} stopped. {error} {asked.hint}"
    except Exception as error:
        advice = next((words for sign, words in _SLIPS.items() if sign in str(error)), asked.hint)
        return f"{call} stopped with {type(error).__name__}: {error}. {advice}"
    if _same(result, case.wanted):
        return None
    if result is None:
        return f"{call} gives nothing back. Is a `return` missing?"
    known = (words for words, wrong in case.mistakes.items() if _same(result, wrong))
    advice = next(known, asked.hint)
    return f"{call} gives {_shown(result)}, but should give {_shown(case.wanted)}. {advice}"


def _same(result: object, wanted: Any) -> bool:
    if isinstance(wanted, Mapping):
        return isinstance(result, Mapping) and all(
            _same(result.get(key, 0), wanted.get(key, 0)) for key in {*result, *wanted}
        )
    return isinstance(result, Real) and math.isclose(result, wanted, rel_tol=1e-4, abs_tol=1e-9)


def _shown(value: object) -> str:
    if isinstance(value, Mapping):
        first = [f"{key}: {_shown(each)}" for key, each in list(value.items())[:2]]
        return "{" + ", ".join(first + ["…"] * (len(value) > 2)) + "}"
    if isinstance(value, Fraction) and value.denominator <= 10_000:
        return str(value)
    if isinstance(value, Real):
        return f"{float(value):.4g}"
    return textwrap.shorten(re.sub(r"^<.*>$", "games", repr(value)), 40, placeholder=" …")
