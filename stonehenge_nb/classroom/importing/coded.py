"""Tally codes among other words, as in a chat or a form's responses."""

from __future__ import annotations

import re

from stonehenge_nb.classroom import codes
from stonehenge_nb.classroom.importing import words
from stonehenge_nb.classroom.importing.grid import Row
from stonehenge_nb.classroom.importing.result import Gathering
from stonehenge_nb.classroom.importing.table import headings
from stonehenge_nb.classroom.tallies import read_code

_MOST_SEARCHED = 400_000  # characters; a full class's longest codes take 300,000


def take_codes(rows: list[Row], out: Gathering) -> list[Row]:
    """Reads the rows that hold codes, and returns the others."""
    if sum(len(cell) for row in rows for cell in row.cells) > _MOST_SEARCHED:
        return rows
    heading = next(iter(headings(rows, is_typed=False)), None)
    titles = heading.cells if heading else []
    heads_counts = len(titles) > 1 and any(row.numbers for row in rows)
    meanings = list(map(words.meaning, titles))
    if "code" in meanings and ("count" in meanings or any(map(words.face, titles))):
        return rows  # a table of counts, which are checked against their codes
    pair = meanings.index("pair") if "pair" in meanings else None
    others = []
    for row in rows:
        found = _codes_in(row, pair, heads_counts and row is heading)
        for code in found:
            with out.at(row):
                name = row.cell(pair) or _label(row)
                out.add(row, read_code(code, out.setup, name * (code not in name)), is_coded=True)
        if not found:
            others.append(row)
    return others


def _codes_in(row: Row, pair: int | None, heads_counts: bool) -> list[str]:
    text = " ; ".join(
        cell
        for at, cell in enumerate(row.cells)
        if len(cell) > 10 and (at != pair or len(row.cells) == 1)
    )
    found = [each[0] for each in codes.find(text)]
    if found and (heads_counts or len(row.numbers) > 1 or re.search(r"\b(\d+ ){5}\d", text)):
        # Beside counts, TEAM-BLUE-TWO is a name, and not a code that was miscopied.
        return [code for code in found if codes.read(code) is not None]
    return found


def _label(row: Row) -> str:
    """Only what is plainly a pair's label, since the other words of a chat name pupils."""
    label = row.filled[0].partition(":")[0]
    return label if words.is_label(label) and len(label.split()) < 3 and not label.isdigit() else ""
