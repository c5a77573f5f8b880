"""A row for each pair, and a column for each face."""

from __future__ import annotations

from stonehenge_nb.classroom import cells
from stonehenge_nb.classroom.importing import words
from stonehenge_nb.classroom.importing.layout import Layout, Shape, name_in
from stonehenge_nb.classroom.importing.result import Gathering
from stonehenge_nb.classroom.importing.shapes.counts import (
    FACE_HEADINGS,
    Series,
    coded_tally,
    counted,
    find_suspects,
    six_counts,
)
from stonehenge_nb.classroom.importing.words import FACE_ROLES
from stonehenge_nb.classroom.tallies import InvalidTally


def _guess(layout: Layout) -> bool:
    table = layout.table
    headed = [column for column in table.columns if words.face(column.heading)]
    is_headed = sorted(words.face(column.heading) for column in headed) == list(FACE_ROLES)
    if is_headed:
        layout.roles = {column.at: words.face(column.heading) for column in headed}
    layout.give("total", layout.spare("total", "rolls")[:1] if is_headed else ())
    layout.give_facts()
    if not is_headed:
        numbers = layout.spare_numbers()
        if layout.at("pair") is None and len(numbers) > len(FACE_ROLES):
            layout.give("pair", [numbers.pop(0)])
        layout.roles |= {column.at: role for column, role in zip(numbers, FACE_ROLES)}
        return not table.heading and _is_six_a_line(layout)
    if layout.at("pair") is None:
        corner = layout.spare("", "turn", *FACE_HEADINGS)
        layout.give("pair", [column for column in corner if column.at < headed[0].at][-1:])
    is_longer = any(
        cells.is_number(column.heading) for column in table.columns if column.at not in layout.roles
    )
    is_rolls = len(table.meaning("nth")) > len(FACE_ROLES)
    return not (is_longer or is_rolls)


def _is_six_a_line(layout: Layout) -> bool:
    """With no heading to go by, every line must be plainly a name and six counts."""
    body, pair = layout.table.body, layout.at("pair")
    counted = [at for at, role in layout.roles.items() if role in FACE_ROLES]
    if len(counted) < len(FACE_ROLES) or any(
        len(row.cells) != max(counted) + 1 or not all(map(row.cell, counted)) for row in body
    ):
        return False
    if body[1:] and {*map(words.face, body[0].cells)} >= {*FACE_ROLES}:
        top, below = (row.cell(pair) for row in body[:2])
        if not words.is_numbered(top) or name_in(below) != below:
            return False  # the first line may be the faces, in any order
    if pair is None:  # a square could be read downwards, and 1, 2, 3 could be the pairs' numbers
        first = layout.table.columns[min(counted)]
        return len(body) != len(FACE_ROLES) and not (first.is_numbering and len(body) > 1)
    if not (names := layout.table.columns[pair]).is_numeric:
        return True
    lines = [[cells.whole_or_none(cell) or 0 for cell in row.filled] for row in body]
    may_be_totals = any(sum(line[:-1]) == line[-1] for line in lines)
    may_be_rolls = all(column.is_faces for column in layout.table.columns if column.cells)
    return (names.is_numbering or (len(body) == 1 and not may_be_rolls)) and not may_be_totals


def _read(layout: Layout, out: Gathering) -> None:
    table, total, code = layout.table, layout.at("total"), layout.at("code")
    faces = [layout.at(face) for face in FACE_ROLES]
    unheaded = [
        c.at
        for c in table.columns
        if not (c.heading or layout.roles.get(c.at) or c.letter in out.chosen)
        and c.at > min(at or 0 for at in faces)
    ]
    out.expect(len(table.body))
    rows, series = [], []
    for row in table.body:
        if table.heading and words.meaning(row.cell(layout.at("pair"))) == "pair":
            raise InvalidTally(f"{row}: The headings change here. Give one table at a time.")
        name, six = layout.name(row), [row.cell(at) for at in faces]
        if words.is_summary(name):
            out.leave_out(row, "It is worked out from others.")
        elif any(six) or row.cell(code) or len(" ".join(row.filled).split()) > 4 or "," in name:
            is_sure = words.is_label(name) or not (table.heading or name)
            rows.append(row)
            series.append(Series(name, six, row.cell(total), is_sure))
        else:
            out.leave_out(row, "It is not filled in.")
    suspects = find_suspects(series, out)
    for number, (row, each) in enumerate(zip(rows, series)):
        with out.at(row):
            if row.cell(code):
                out.add(
                    row,
                    coded_tally(
                        layout, [row], six_counts(each.counts) if any(each.counts) else None, out
                    ),
                    is_coded=True,
                )
                continue
            if any(cells.is_number(row.cell(at)) for at in unheaded):
                raise InvalidTally("It has more numbers than there are headings or faces.")
            if words.meaning(each.name) == "pair":
                raise InvalidTally("Write a name and six counts, as in: Pair 1: 4 6 3 5 5 7.")
            out.add(row, counted(each, layout.winner([row], out.setup), suspects.get(number), out))


BY_ROW = Shape(
    "by row",
    "Counts, a row for each pair",
    ("pair", *FACE_ROLES, "total", "winner", "game", "code"),
    FACE_ROLES,
    _guess,
    _read,
)
