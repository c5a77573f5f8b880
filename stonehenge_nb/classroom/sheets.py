"""Reads the tallies in typed text or a spreadsheet's file, and names each bad row."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice

from stonehenge_nb.classroom import cells
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.tables import Table, read_heading
from stonehenge_nb.classroom.tallies import MOST_TALLIES, InvalidTally, Tally
from stonehenge_nb.classroom.typed import Entry, coded, codes_in, loose_entries
from stonehenge_nb.errors import StonehengeError, quoted
from stonehenge_nb.games.stones.board import FACES

_TITLE_ROWS = 30


@dataclass
class Reading:
    tallies: list[Tally] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # each names its row


def read_tallies(data: bytes | str, setup: Setup) -> Reading:
    """Every good tally in the text, and what was wrong with each of the others."""
    entries = list(islice(_entries(cells.decode(data), setup), MOST_TALLIES + 1))
    if len(entries) > MOST_TALLIES:
        raise InvalidTally(f"That is more than the {MOST_TALLIES} tallies that a class can hold.")
    if not entries:
        raise InvalidTally(
            "No tallies were found. Give tally codes, or a row for each pair under the headings "
            "pair, 1, 2, 3, 4, 5, 6."
        )
    reading, alike = Reading(), Counter[str]()
    for row, make in entries:
        try:
            tally = make()
        except StonehengeError as error:
            reading.problems.append(f"Row {row.number}, {quoted(str(row))}: {error}")
            continue
        if tally.is_real and not tally.pair and not codes_in(row):
            # Two unnamed rows that happen to match are still two pairs.
            alike[tally.code] += 1
            tally = replace(tally, serial=alike[tally.code] - 1)
        reading.tallies.append(tally)
    return reading


def _entries(text: str, setup: Setup) -> Iterator[Entry]:
    found = []
    for delimiter in cells.DELIMITERS + " ":
        for row in islice(cells.rows(text, delimiter), _TITLE_ROWS):
            if names := read_heading(row, is_typed=delimiter == " "):
                found.append((sum(map(bool, names)), -row.number, delimiter, names))
            elif sum(map(cells.is_number, row.cells)) >= len(FACES):
                break  # the tallies have begun, and a later 1, 2, 3, 4, 5, 6 is one of them
    if not found:
        yield from loose_entries(text, setup)
        return
    _, above, delimiter, names = max(found, key=lambda each: each[:2])
    rows = list(cells.rows(text, delimiter))
    heading = next(row for row in rows if row.number == -above)
    for row in rows[: rows.index(heading)]:
        yield from coded(row, setup)
    body = [
        row
        for row in rows[rows.index(heading) + 1 :]
        if str(row).lower() != str(heading).lower() and not re.fullmatch(r"#.*\D|[-:, ]+", str(row))
    ]
    yield from Table(setup, heading, names).entries(body)
