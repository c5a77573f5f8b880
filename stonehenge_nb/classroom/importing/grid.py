"""Text as rows of cells."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from stonehenge_nb.classroom import cells
from stonehenge_nb.classroom.importing import words
from stonehenge_nb.classroom.tallies import InvalidTally
from stonehenge_nb.engine.errors import quoted

_DELIMITERS = "\t;|,"  # a tie goes to the one that is least often inside a cell
_MOST_COLUMNS, _MOST_CELLS = 1100, 300_000


class Row(NamedTuple):
    number: int  # as the spreadsheet numbers it
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def numbers(self) -> list[str]:
        return list(filter(cells.is_number, self.cells))

    def __str__(self) -> str:
        return f"Row {self.number}, {quoted(', '.join(self.filled)[:60])}"


def delimited(text: str) -> list[Row]:
    """The rows that hold anything, parted by whichever mark parts most of them."""
    sample = [line[0] for line in islice(re.finditer(r"[^\r\n]{1,2000}", text), 100)]
    unquoted = [re.sub('".*?"', "", line) for line in sample]
    mark = max(_DELIMITERS, key=lambda mark: sum(mark in line for line in unquoted))
    lines = io.StringIO(text.rstrip(), newline=None)
    try:
        return _rows(enumerate(_reader(lines, mark, strict=True), 1))
    except csv.Error:  # a stray quotation mark must not swallow the rows after it
        lines.seek(0)
    try:
        return _rows(enumerate(_reader(map(_balanced, lines), mark, strict=False), 1))
    except csv.Error as error:
        raise InvalidTally("That has a cell far too long for a table of tallies.") from error


def typed(rows: list[Row]) -> list[Row]:
    """The same rows as lines that somebody typed: `Pair 1: 4 6 3 5 5 7`."""
    _allow(0, 0, sum(len(cell) for row in rows for cell in row.cells))
    parted = _rows((row.number, _parts(row.cells)) for row in rows)
    firsts = (row.cells[0] for row in parted if row.numbers)
    if not any(first and not cells.is_number(first) for first in firsts):
        return parted
    return [Row(n, ["", *row] if cells.is_number(row[0]) else row) for n, row in parted]


def _reader(lines: Iterable[str], mark: str, strict: bool) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=mark, skipinitialspace=True, strict=strict)


def _balanced(line: str) -> str:
    return line.replace('"', "") if line.count('"') % 2 else line


def _rows(numbered: Iterable[tuple[int, list[str]]]) -> list[Row]:
    rows, width, tidy = [], 0, cache(cells.unguarded)
    for seen, (number, row) in enumerate(each for each in numbered if any(each[1])):
        if any(row[_MOST_COLUMNS:]):
            _allow(0, len(row), 0)
        row = list(map(tidy, row[:_MOST_COLUMNS]))
        width = max(width, len(row))
        _allow(seen + 1, width, 0)
        while row and not row[-1]:
            row.pop()
        if row:
            rows.append(Row(number, row))
    return rows


def _allow(rows: int, width: int, typed_letters: int) -> None:
    if (
        rows > cells.MOST_ROWS
        or width > _MOST_COLUMNS
        or max(rows * width, typed_letters * 3) > _MOST_CELLS
    ):
        raise InvalidTally(
            "That is too much for a class's tallies. A table with headings can have "
            f"{cells.MOST_ROWS:,} rows, {_MOST_COLUMNS:,} columns and {_MOST_CELLS:,} cells."
        )


def _parts(row: list[str]) -> list[str]:
    """A name, if there is one, and then each number in a cell of its own."""
    label, colon, rest = row[0].rpartition(":")
    if len(row) > 2 and not colon:
        return row
    if colon or len(row) == 2:
        first = [label, rest] if colon else row[:1]
        return [first[0], *re.split(r"[\s,;|]+", " ".join([*first[1:], *row[1:]]).strip())]
    parts = re.split(r"[\s,;|]+", rest)
    named = next((at for at, part in enumerate(parts) if cells.is_number(part)), 0)
    if named == 1 and len(parts) == 8 and words.meaning(parts[0]) == "pair":
        named = 2  # Pair 1 4 6 3 5 5 7
    return [" ".join(parts[:named]), *parts[named:]] if named else parts
