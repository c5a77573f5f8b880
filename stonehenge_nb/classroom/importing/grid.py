"""A sheet as rows of cells, with its heading and the codes in it. Pupils' names go no further."""

import csv
import io
import re
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from functools import cache
from itertools import islice

from stonehenge_nb.classroom import cells, codes
from stonehenge_nb.classroom.importing import words
from stonehenge_nb.classroom.tallies import InvalidTally
from stonehenge_nb.engine.errors import quoted

_DELIMITERS = "\t;|,"  # a tie goes to the one that is least often inside a cell
_MOST_COLUMNS, _MOST_CELLS, _MOST_TITLES = 1100, 300_000, 30
_MOST_SEARCHED = 400_000  # characters; a full class's longest codes take 300,000
_HEADS = {"pair", "code", "person", "rolls", "roll n", "turn", "face", "count"}


@dataclass
class Row:
    number: int  # as the spreadsheet numbers it
    cells: list[str]
    codes: list[str] = field(default_factory=list)
    is_typed: bool = False  # as `Pair 1: 4 6 3 5 5 7` is

    def cell(self, at: int | None) -> str:
        return self.cells[at] if at is not None and at < len(self.cells) else ""

    @property
    def numbers(self) -> list[str]:
        return list(filter(cells.is_number, self.cells))

    def __str__(self) -> str:
        shown = (cell for cell in self.cells if cell and not cell.startswith("(person "))
        return f"Row {self.number}, {quoted(', '.join(shown)[:60])}"


def read_grid(text: str, data_rows: Container[int]) -> tuple[list[Row], Row | None]:
    """The rows that hold anything, and the heading among them, which is none of `data_rows`."""
    rows = _delimited(text)
    heading = _heading(rows, data_rows)
    if len(text) <= _MOST_SEARCHED:
        _find_codes(rows, heading)
        if not heading or len(heading.cells) == 1:
            _part_typed_lines([row for row in rows if not row.codes])
            _allow(len(rows), max((len(row.cells) for row in rows), default=0))
            heading = _heading(rows, data_rows)
    _hide_names(rows, heading or Row(0, []))
    return rows, heading


def _delimited(text: str) -> list[Row]:
    """Parted by whichever mark parts most of the lines."""
    sample = [line[0] for line in islice(re.finditer(r"[^\r\n]{1,2000}", text), 100)]
    unquoted = [re.sub('".*?"', "", line) for line in sample]
    mark = max(_DELIMITERS, key=lambda mark: sum(mark in line for line in unquoted))
    lines = io.StringIO(text.rstrip(), newline=None)
    try:
        return _rows(csv.reader(lines, delimiter=mark, skipinitialspace=True, strict=True))
    except csv.Error:  # a stray quotation mark must not swallow the rows after it
        lines.seek(0)
    balanced = (line.replace('"', "") if line.count('"') % 2 else line for line in lines)
    try:
        return _rows(csv.reader(balanced, delimiter=mark, skipinitialspace=True))
    except csv.Error as error:
        raise InvalidTally("That has a cell far too long for a table of tallies.") from error


def _rows(records: Iterable[list[str]]) -> list[Row]:
    rows: list[Row] = []
    width, tidy = 0, cache(cells.unguarded)
    for number, record in enumerate(records, 1):
        row = list(map(tidy, record)) if any(record) else []
        while row and not row[-1]:
            row.pop()
        if row:
            rows.append(Row(number, row))
            _allow(len(rows), width := max(width, len(row)))
    return rows


def _allow(rows: int, width: int) -> None:
    if rows > cells.MOST_ROWS or width > _MOST_COLUMNS or rows * width > _MOST_CELLS:
        raise InvalidTally(
            f"That is too much for a class's tallies. A table can have {cells.MOST_ROWS:,} rows, "
            f"{_MOST_COLUMNS:,} columns and {_MOST_CELLS:,} cells."
        )


def _heading(rows: list[Row], data_rows: Container[int]) -> Row | None:
    """Of the rows down to the first that is full of numbers, the one with most words we know."""
    best, most = None, (0, 1)
    for row in rows[:_MOST_TITLES]:
        known = sum(words.meaning(cell) in _HEADS for cell in row.cells)
        known += len(words.FACES) * ({*map(words.face, row.cells)} >= {*words.FACES})
        score = known, len(list(filter(None, row.cells)))
        if score > most and row.number not in data_rows and _may_head(row, row is rows[-1]):
            best, most = row, score
        if len(row.numbers) > 2 or (best and cells.is_number(row.cells[0])):
            break
    return best


def _may_head(row: Row, is_last: bool) -> bool:
    """Whether its numbers, if it has any, may be faces or pairs' numbers, and not counts."""
    first, numbers = row.cells[0][:200], list(map(cells.whole_or_none, row.numbers))
    if re.search(r"\d\W+\d+\W+\d", first) or any(codes.find(" ; ".join(row.cells)[:1000])):
        return False
    if not numbers or {"pair", "face"} & {*map(words.meaning, row.cells)}:
        return len(numbers) == len({*numbers}) != 1
    is_pair = row.is_typed or is_last or words.names_a_pair(first)
    return numbers == [*range(1, max(2, len(numbers)) + 1)] and not is_pair


def _find_codes(rows: list[Row], heading: Row | None) -> None:
    titles = heading.cells if heading and len(heading.cells) > 1 else []
    meanings = list(map(words.meaning, titles))
    if "code" in meanings and ("count" in meanings or any(map(words.face, titles))):
        return  # a table of counts, which are checked against their codes
    names = {at for at, meaning in enumerate(meanings) if meaning in ("pair", "person")}
    for row in rows:
        text = " ; ".join(c for at, c in enumerate(row.cells) if len(c) > 10 and at not in names)
        row.codes = [found[0] for found in codes.find(text)]
        if row.codes and (len(row.numbers) > 1 or re.search(r"\b(\d+ ){5}\d", text)):
            # Beside counts, TEAM-BLUE-TWO is a name, and not a code that was miscopied.
            row.codes = [code for code in row.codes if codes.read(code) is not None]


def _part_typed_lines(rows: list[Row]) -> None:
    """Gives a typed line's label, and each number after it, a cell of its own."""
    for row in rows:
        label, colon, rest = row.cells[0].rpartition(":")
        parts = re.findall(r"[^\s,;|]+", " ".join([rest, *row.cells[1:]]))
        is_time = label[-1:].isdigit() and re.match(r"\d\d", rest)
        numbers = [at for at, part in enumerate(parts) if cells.is_number(part)]
        if colon and not is_time and (len(numbers) > 2 or numbers[:1] == [0] or numbers == [1]):
            row.cells, row.is_typed = [label.strip(), *parts], True
        elif len(row.cells) == 1 and not colon and (len(numbers) > 2 or numbers[:1] == [0]):
            row.cells = [" ".join(parts[: numbers[0]]), *parts[numbers[0] :]]


def _hide_names(rows: list[Row], heading: Row) -> None:
    """The numbers put in their place still tell one person's rows from another's."""
    named = {at for at, title in enumerate(heading.cells) if words.meaning(title) == "person"}
    people: dict[str, int] = {}
    for row in (each for each in rows if each.number > heading.number):
        for at, cell in enumerate(row.cells):
            is_name = at in named and not re.fullmatch(r"\d{0,3}(\.0)?", cell)
            if is_name and words.meaning(cell) not in ("total", "worked", "person"):
                row.cells[at] = f"(person {people.setdefault(cell.casefold(), len(people) + 1)})"
