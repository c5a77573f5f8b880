"""Rows as a table: its heading, its columns, and the rows that are only titles, notes or totals."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile, zip_longest

from stonehenge_nb.classroom import cells
from stonehenge_nb.classroom.importing import words
from stonehenge_nb.classroom.importing.grid import Row
from stonehenge_nb.engine.errors import quoted

_TITLE_ROWS = 30
_holds_digits = re.compile(r"[^\w]{0,2}\d[\d\s.,;/|%’”'-]*([eE]\+\d+)?").fullmatch


@dataclass
class Column:
    at: int
    heading: str
    cells: Sequence[str]  # those of the body that hold anything

    @property
    def letter(self) -> str:
        letters, rest = "", self.at + 1
        while rest:
            rest, last = divmod(rest - 1, 26)
            letters = chr(ord("A") + last) + letters
        return letters

    @cached_property
    def meaning(self) -> str:
        return words.meaning(self.heading)

    @cached_property
    def is_numeric(self) -> bool:
        """Mostly, so that one slip is a slip in a column of numbers."""
        return 0 < len(self.cells) <= 2 * len(list(filter(cells.is_number, self.cells)))

    @cached_property
    def is_faces(self) -> bool:
        return bool(self.cells) and all(map(words.face, self.cells))

    @cached_property
    def is_numbering(self) -> bool:
        """1, 2, 3 and so on, perhaps starting again."""
        last = 0
        for number in map(cells.whole_or_none, self.cells):
            if number is None or number not in (1, last + 1) or number == last:
                return False
            last = number
        return len(self.cells) > 1

    def __str__(self) -> str:
        return f"Column {self.letter}" + f", {quoted(self.heading)}" * bool(self.heading)


class Table:
    def __init__(self, rows: list[Row], heading: Row | None) -> None:
        self.heading = heading
        start = rows.index(heading) + 1 if heading else _titles(rows)
        self.notes = [row for row in rows[:start] if row is not heading]
        self.rows = rows[start:]
        self.summaries: list[Row] = []
        self.body: list[Row] = []
        titles = heading.cells if heading else []
        width = max(len(titles), max((len(row.cells) for row in self.rows), default=0))
        again = [cell.lower() for cell in titles]
        for row in self.rows:
            lead = list(takewhile(lambda cell: not _holds_digits(cell), filter(None, row.cells)))
            if lead and any(map(words.is_summary, lead[:2])):
                self.summaries.append(row)
            elif _is_note(row, lead, width) or (
                row.cells[-1].lower() in again[-1:] and [c.lower() for c in row.cells] == again
            ):
                self.notes.append(row)
            else:
                self.body.append(row)
        down = zip_longest(titles, *(row.cells for row in self.body), fillvalue="")
        self.columns = [
            Column(at, title, list(filter(None, rest))) for at, (title, *rest) in enumerate(down)
        ]

    def meaning(self, *meanings: str) -> list[Column]:
        return [column for column in self.columns if column.meaning in meanings]

    @property
    def heading_may_be_a_pair(self) -> bool:
        """As in `Team colour, 1, 2, 3, 4, 5, 6`."""
        if not self.heading:
            return False
        corner, *rest = self.heading.filled
        is_name = words.is_label(corner) and not words.meaning(corner)
        return is_name and list(map(cells.whole_or_none, rest)) == [1, 2, 3, 4, 5, 6]


def headings(rows: list[Row], is_typed: bool) -> list[Row]:
    """The rows that may be the heading, the likeliest first."""
    found, with_numbers = [], 0
    for row in rows[: min(_TITLE_ROWS, len(rows) - 1)]:
        numbers = list(filter(_holds_digits, row.cells))
        if not numbers or _numbers_head(row, is_typed):
            found.append(row)
        with_numbers += bool(numbers)
        if len(numbers) > 2 or with_numbers > 2 or cells.is_number(row.filled[0]):
            break
    # A lone cell above wider words is their title.
    found = [row for row in found if len(row.filled) > 1 or len(found[-1].filled) == 1]
    return sorted(found, key=_likelihood, reverse=True)[:2]


def _likelihood(row: Row) -> tuple[int, int, int]:
    known = sum(bool(words.meaning(cell) or words.face(cell)) for cell in row.filled[:20])
    return known, len(row.filled), row.number


def _numbers_head(row: Row, is_typed: bool) -> bool:
    """Whether a row's numbers are faces or pairs' numbers, and not counts."""
    numbers = [cells.whole_or_none(cell) for cell in row.numbers]
    corners = {words.meaning(cell) for cell in row.filled if not cells.is_number(cell)}
    if corners & {"pair", "face", "result", "roll", "die"}:
        return (
            bool(numbers)
            and max(Counter(numbers).values()) < 3
            and (len(numbers) > 2 or "pair" not in corners)
        )
    is_run = numbers == list(range(1, len(numbers) + 1))
    is_wide = len(numbers) >= 6 or (len(numbers) > 1 and not row.cells[0])
    return is_run and is_wide and not (corners and (is_typed or words.is_numbered(row.cells[0])))


def _titles(rows: list[Row]) -> int:
    """How many lines stand above a table that has no heading."""

    def is_title(row: Row) -> bool:
        first = row.filled[0]
        is_data = cells.is_number(first) or words.is_label(first) or words.face(first)
        return len(row.numbers) < 2 and not (row.numbers and (is_data or len(row.numbers[0]) > 4))

    return len(list(takewhile(is_title, rows)))


def _is_note(row: Row, lead: list[str], width: int) -> bool:
    """Words alone, and too few to be a pair's row that has gone wrong."""
    if not lead or len(lead) < len(row.filled):
        return False
    text = " ".join(lead)
    if text.startswith("#") or not text.strip("-:=_ "):
        return True
    is_short = len(lead) <= (1 if width < 4 else 2) and (width > 1 or " " in text)
    return is_short and not re.search(r"\b\d+[ ,;]+\d+[ ,;]+\d", text[:200])
