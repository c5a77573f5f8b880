"""Sets what a pupil's code gives beside what the solution gives, and says what is wrong."""

import inspect
import math
import textwrap
from collections.abc import Mapping
from fractions import Fraction
from numbers import Real
from types import CodeType
from typing import Any, NamedTuple

from stonehenge_nb.engine.checks import require
from stonehenge_nb.engine.edge import plain
from stonehenge_nb.engine.errors import InvalidSetup, StonehengeError
from stonehenge_nb.engine.moves import Move, tidy
from stonehenge_nb.homework.exercise import Exercise, Filling

# Mathematics written as on paper, by what Python says about it.
_SLIPS = {
    "object is not callable": "Write * to multiply: a * (b + c), not a(b + c).",
    "for ^": "A power is written **, not ^.",
    "unhashable type: 'list'": "Use round brackets for a key, not square ones.",
}
Names = dict[str, Any]  # what the first cell defines


class Mistake(NamedTuple):
    found: str
    advice: str
    is_known: bool = False  # whether the advice is for this very mistake


def is_unfinished(answer: object) -> bool:
    if inspect.isfunction(answer):
        return is_unfinished(answer.__code__)
    if isinstance(answer, CodeType):
        inner = (each for each in answer.co_consts if isinstance(each, CodeType))
        return "BLANK" in answer.co_names or any(map(is_unfinished, inner))
    if isinstance(answer, dict | list | tuple | set):
        return any(map(is_unfinished, answer.items() if isinstance(answer, dict) else answer))
    return answer is ...


def defined(exercise: Exercise, filling: Filling, names: Names) -> Any:
    """The function or value that a filling gives."""
    code, own = exercise.filled(filling), dict(names)
    try:
        exec(code, own)
    except Exception as error:
        raise InvalidSetup(f"In {exercise.id!r}, {filling!r} does not run: {error!r}") from error
    return own[exercise.name]


def mistake(exercise: Exercise, answer: object, names: Names) -> Mistake | None:
    name, solution = exercise.name, defined(exercise, exercise.solution, names)
    if inspect.isfunction(solution) and not callable(answer):
        return Mistake(f"Give the function's name, {name}, without brackets after it.", "")

    def result_of(call: str, candidate: object) -> Any:
        try:
            return eval(call, names | {name: candidate})
        except Exception as error:
            return error

    for call in exercise.calls or [name]:
        wanted, result = result_of(call, solution), result_of(call, answer)
        require(
            not isinstance(wanted, Exception) and not inspect.isfunction(wanted),
            f"The calls of {exercise.id!r} must try the solution, but {call} gives {wanted!r}.",
        )
        if _same(result, wanted):
            continue
        if isinstance(result, StonehengeError):
            found = f"{call} stopped. {result}"
        elif isinstance(result, Exception):
            found = f"{call} stopped with {type(result).__name__}: {result}."
        elif not callable(solution):  # the right value would be the whole answer
            found = f"{name} is not {_shown(answer)}."
        elif result is None:
            return Mistake(f"{call} gives nothing back.", "Is a `return` missing?", True)
        else:
            found = f"{call} gives {_shown(result)}, but should give {_shown(wanted)}."
        for filling, advice in exercise.wrong.items():
            if _same(result, result_of(call, defined(exercise, filling, names))):
                return Mistake(found, advice, True)
        slip = next((words for sign, words in _SLIPS.items() if sign in found), None)
        return Mistake(found, slip or exercise.hint, bool(slip))
    return None


def _same(result: Any, wanted: Any) -> bool:
    result, wanted = plain(result), plain(wanted)
    if isinstance(wanted, Exception):
        return repr(result) == repr(wanted)
    if isinstance(wanted, Mapping):  # an outcome that is left out has no chance
        return isinstance(result, Mapping) and all(
            _same(result.get(key, 0), wanted.get(key, 0)) for key in {*result, *wanted}
        )
    if isinstance(wanted, list | tuple):
        is_as_long = isinstance(result, list | tuple) and len(result) == len(wanted)
        return is_as_long and all(map(_same, result, wanted))
    if isinstance(wanted, str | Move):
        return tidy(str(result)) == tidy(str(wanted))
    if isinstance(wanted, Real) and isinstance(result, Real):
        tolerance = 1e-12 if isinstance(wanted, int) else 1e-4  # a count is right or wrong
        return math.isclose(result, wanted, rel_tol=tolerance, abs_tol=1e-9)
    return plain(result == wanted) is True


def _shown(value: object) -> str:
    if isinstance(value, Mapping):
        first = [f"{key}: {_shown(each)}" for key, each in list(value.items())[:2]]
        return "{" + ", ".join(first + ["…"] * (len(value) > 2)) + "}"
    if isinstance(value, int) or (isinstance(value, Fraction) and value.denominator <= 10_000):
        return str(value)
    if isinstance(value, Real):
        return format(float(value), ".5g" if abs(float(value)) < 1e4 else ".9g")
    return textwrap.shorten(repr(value), 60, placeholder=" …")
