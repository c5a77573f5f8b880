"""One exercise, as its author writes it."""

import ast
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from textwrap import dedent
from typing import Any

from stonehenge_nb.engine.checks import require
from stonehenge_nb.engine.errors import InvalidSetup

BLANK: Any = ...  # where a pupil's code goes
LETTERS = "abcdefgh"

Filling = str | Sequence[str]  # the Python for a BLANK, or for each of several


@dataclass(frozen=True, repr=False)
class Exercise:
    """A prediction to make, code to fill in, or both. It is all text, so a notebook can carry it.

    question, choices, right: the prediction, with the right choice as it is written in `choices`.
    why: what `reveal` says.
    task: what to do, in Markdown.
    code: ends by defining a function or a variable, and has a BLANK for the pupil to replace.
    solution: what replaces it.
    calls: expressions that must give the same for the pupil's code as for the solution. A variable
        needs none: its value is compared.
    wrong: {a likely wrong filling: what to say}. It is known by its result, however it is written.
    hint: what to say to any other.
    """

    id: str
    title: str
    _: KW_ONLY
    question: str = ""
    choices: Sequence[str] = ()
    right: str = ""
    why: str = ""
    task: str = ""
    code: str = "answer = BLANK"
    solution: Filling = ()
    calls: Sequence[str] = ()
    wrong: Mapping[Any, str] = field(default_factory=dict)
    hint: str = ""

    def filled(self, filling: Filling | None = None) -> str:
        """The code with that filling, or as the pupil gets it."""
        code = dedent(self.code).strip()
        if filling is None:
            return code
        first, *rest = code.split("BLANK")
        texts = blanks(filling)
        require(
            len(texts) == len(rest) and all(isinstance(text, str) for text in texts),
            f"In {self.id!r}, give Python in quotes for each BLANK ({len(rest)}), not {filling!r}.",
        )
        return first + "".join(text + after for text, after in zip(texts, rest))

    @property
    def name(self) -> str:
        """Of the function or variable that is checked."""
        match ast.parse(self.filled()).body[-1:]:
            case [ast.FunctionDef(name=name)] | [ast.Assign(targets=[ast.Name(id=name)])]:
                return name
        raise InvalidSetup(f"The code of {self.id!r} must end with a def or an assignment.")

    def __repr__(self) -> str:
        return f"<exercise {self.id!r}: {self.title}>"  # which gives nothing away


def blanks(filling: Filling) -> list[str]:
    return list(filling) if isinstance(filling, list | tuple) else [filling]  # type: ignore[list-item]
