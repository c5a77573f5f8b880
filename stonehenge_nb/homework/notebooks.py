"""Cells for an exercise, and a notebook from cells."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from textwrap import dedent
from typing import Any, NamedTuple

from stonehenge_nb.homework.exercise import LETTERS, Exercise

_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
WELCOME = """**Predict** with a letter. **Replace each `BLANK`**, and the check tells you how
you did. Then **reveal** the answer. Shift+Enter runs a cell.

Your answers are kept in this notebook. After a restart, choose Run → Run All Cells."""


class Cell(NamedTuple):
    kind: str  # "code" or "markdown"
    text: str
    is_folded: bool = False


def exercise_cells(number: int, asked: Exercise, owner: str, is_solved: bool) -> Iterator[Cell]:
    """`owner` is what the notebook calls its Homework."""
    choices = "\n".join(f"- **({a})** {choice}" for a, choice in zip(LETTERS, asked.choices))
    yield Cell("markdown", f"## {number}. {asked.title}\n\n{asked.question}\n\n{choices}".strip())
    if choices:
        letter = LETTERS[asked.choices.index(asked.right)] if is_solved else "?"
        yield Cell("code", f'{owner}.predict("{asked.id}", "{letter}")')
    if asked.task:
        yield Cell("markdown", dedent(asked.task).strip())
    if asked.solution:
        code = asked.filled(asked.solution if is_solved else None)
        gap = "\n\n\n" if "def " in code else "\n"
        yield Cell("code", f'{code}{gap}{owner}.check("{asked.id}", {asked.name})')
    if choices or asked.why:
        yield Cell("code", f'{owner}.reveal("{asked.id}")')


def notebook(cells: Iterable[Cell]) -> str:
    written: list[dict[str, Any]] = [
        {
            "cell_type": kind,
            "id": f"cell-{number}",
            "metadata": {"jupyter": {"source_hidden": True}} if is_folded else {},
            "source": text.splitlines(True),
            **({"execution_count": None, "outputs": []} if kind == "code" else {}),
        }
        for number, (kind, text, is_folded) in enumerate(cells, 1)
    ]
    whole = {
        "cells": written,
        "metadata": {
            "kernelspec": _KERNEL,
            "stonehenge": {"start_at_top": True, "as_written": _digest(written)},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(whole, indent=1, sort_keys=True, ensure_ascii=False) + "\n"


def is_untouched(file: bytes) -> bool:
    """Whether a notebook's cells still say what they said when it was written."""
    try:
        whole = json.loads(file)
        return bool(whole["metadata"]["stonehenge"]["as_written"] == _digest(whole["cells"]))
    except (ValueError, KeyError, TypeError):
        return False


def _digest(cells: Iterable[dict[str, Any]]) -> str:
    text = "".join("".join(cell["source"]) for cell in cells)
    return hashlib.sha256(text.encode()).hexdigest()[:16]
