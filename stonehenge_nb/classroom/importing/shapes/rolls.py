"""The shapes that hold rolls in order: along a row, or down a column."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from stonehenge_nb.classroom import cells
from stonehenge_nb.classroom.importing import words
from stonehenge_nb.classroom.importing.grid import Row
from stonehenge_nb.classroom.importing.layout import Layout, Shape, check_total, name_in
from stonehenge_nb.classroom.importing.result import Gathering
from stonehenge_nb.classroom.importing.table import Column
from stonehenge_nb.classroom.tallies import InvalidTally, Tally
from stonehenge_nb.classroom.typed import read_rolls
from stonehenge_nb.engine.errors import quoted
from stonehenge_nb.games.stones.board import FACES


def _guess_along(layout: Layout) -> bool:
    table = layout.table
    numbered = [c for c in table.columns if cells.is_number(c.heading) or c.meaning == "nth"]
    listed = table.meaning("rolls")[:1]
    spilt = [c for c in table.columns if listed and c.at > listed[0].at]
    rolls = numbered or listed + ([] if any(column.heading for column in spilt) else spilt)
    rolls = rolls or layout.spare_numbers()
    layout.give("rolls", rolls)
    layout.give("total", layout.spare("total")[:1])
    layout.give_facts()
    if layout.at("pair") is None and numbered:
        layout.give("pair", [c for c in layout.spare("") if c.at < numbered[0].at][:1])
    are_faces = all(column.is_faces for column in rolls if column.cells)
    if not rolls or layout.spare("face") or any(words.face(c.heading) for c in layout.spare("")):
        return False
    if numbered:  # six of them may be the faces, and bare numbers under "face" are pairs
        is_named = numbered[0].meaning == "nth" and len(numbered) != len(FACES)
        is_long = len(numbered) > len(FACES) or numbered[0].meaning == "nth"
        return (is_named or (is_long and are_faces)) and not layout.spare_numbers()
    if listed and len(rolls) == 1:  # a lone 25 is how many there were; a lone 3 is a row a roll
        return any(re.search(r"\d\D+[1-6]|\d{3}", cell) for cell in rolls[0].cells)
    if listed:  # "Results", with no other heading, may be the title of any table
        return layout.at("pair") is not None or (are_faces and len(rolls) > len(FACES) + 1)
    written = ["".join(row.cell(column.at) for column in rolls) for row in table.body]
    is_plain = are_faces or len(rolls) == 1
    least = len(FACES) + 1 + (layout.at("pair") is None)  # seven may be a number and six counts
    return (
        not table.heading
        and is_plain
        and all(re.fullmatch(f"[1-6]{{{least},}}", line) for line in written)
    )


def _read_along(layout: Layout, out: Gathering) -> None:
    columns = layout.columns("rolls")
    for row in layout.table.body:
        written = [row.cell(column.at) for column in columns]
        with out.at(row):
            if len(columns) == 1 or len(list(filter(None, written))) == 1:
                rolls = read_rolls(re.sub(r"\.0+$", "", "".join(written)))
            else:
                rolls = _one_each(written)
            check_total(row.cell(layout.at("total")), len(rolls))
            out.add(
                row,
                Tally.of_rolls(out.setup, rolls, layout.winner([row], out.setup), layout.name(row)),
            )


def _one_each(written: list[str]) -> list[int]:
    """Rolls from a cell each. A gap would put every later landing on the wrong pawn."""
    while written and not written[-1]:
        written.pop()
    faces = list(map(words.face, written))
    if "" in faces:
        at = faces.index("")
        what = quoted(written[at]) if written[at] else "empty"
        raise InvalidTally(f"A die shows 1 to 6, but roll {at + 1} is {what}.")
    return list(map(int, faces))


def _guess_down(layout: Layout) -> bool:
    table = layout.table
    first = [c for c in layout.spare("roll", "") if c.is_numeric][:1]
    may_number = [
        c
        for c in first
        if c.is_numbering and (c.heading or not table.heading or len(c.cells) > len(FACES))
    ]
    others = len(layout.spare_numbers()) > 1
    layout.give("turn", (layout.spare("turn") or (may_number if others else []))[:1])
    is_numbered = layout.at("turn") is not None
    rolls = layout.spare_numbers()
    layout.give("rolls", rolls)
    layout.give_facts()
    if not rolls or table.meaning("count", "nth") or layout.at("code") is not None:
        return False
    if len(rolls) > 1:  # a column for each pair; but two players' columns would be one game
        is_one_game = any(re.search(r"(?i)player|^p\d|first|second|\bdi", c.heading) for c in rolls)
        are_pairs = all(c.is_faces and not c.meaning for c in rolls) and layout.at("pair") is None
        return is_numbered and are_pairs and not is_one_game
    if rolls[0].meaning == "rolls" and not rolls[0].is_faces:
        return False
    is_named = bool(rolls[0].meaning)
    is_plain = rolls[0].is_faces and (is_numbered or len(rolls[0].cells) > len(FACES))
    return (is_named or is_plain) and (is_numbered or not _lists_the_faces(rolls[0]))


def _lists_the_faces(column: Column) -> bool:
    """As the first column of a table of counts does, whose counts are missing or in words."""
    times = Counter(column.cells)
    return len(set(column.cells[:5])) == 5 and len(set(times.values())) == 1


def _read_down(layout: Layout, out: Gathering) -> None:
    columns = layout.columns("rolls")
    for name, rows in layout.games():
        for column in columns:
            place = column if len(columns) > 1 else rows[0]
            with out.at(place):
                rolls = _one_each(
                    [row.cell(column.at) for row in _in_order(rows, layout.at("turn"))]
                )
                pair = " ".join([name, name_in(column.heading) * (len(columns) > 1 or not name)])
                out.add(
                    place, Tally.of_rolls(out.setup, rolls, layout.winner(rows, out.setup), pair)
                )


def _in_order(rows: Sequence[Row], turn: int | None) -> Sequence[Row]:
    if turn is None:
        return rows
    by_turn = {cells.whole_or_none(row.cell(turn)) or 0: row for row in rows}
    if len(by_turn) < len(rows):
        raise InvalidTally("Its turns do not each have a number of their own. Add a game column.")
    return [by_turn[number] for number in sorted(by_turn)]


ALONG = Shape(
    "rolls along",
    "Rolls in order, along a row",
    ("pair", "rolls", "total", "winner", "game"),
    ("rolls",),
    _guess_along,
    _read_along,
    several="rolls",
)
DOWN = Shape(
    "rolls down",
    "Rolls in order, down a column",
    ("pair", "rolls", "turn", "winner", "game"),
    ("rolls",),
    _guess_down,
    _read_down,
    several="rolls",
)
