"""A row for each pair and face. The export is one, with a row for each roll and a code."""

from __future__ import annotations

from collections.abc import Sequence

from stonehenge_nb.classroom import cells
from stonehenge_nb.classroom.importing import words
from stonehenge_nb.classroom.importing.grid import Row
from stonehenge_nb.classroom.importing.layout import Layout, Shape
from stonehenge_nb.classroom.importing.result import Gathering
from stonehenge_nb.classroom.importing.shapes.counts import (
    by_face,
    coded_tally,
    give_face,
    six_counts,
)
from stonehenge_nb.classroom.importing.words import FACE_ROLES
from stonehenge_nb.classroom.tallies import Tally


def _guess(layout: Layout) -> bool:
    is_sure = give_face(layout)
    counts = [c for c in layout.spare("count") if c.is_numeric] or layout.spare_numbers()
    layout.give("count", counts[:1])
    layout.give_facts()
    has_games = any(layout.at(role) is not None for role in ("pair", "game", "code"))
    is_rolls = bool(
        layout.spare("turn")
        and layout.at("code") is None
        and counts
        and counts[0].meaning != "count"
    )
    is_rolls = is_rolls or any(
        column.is_numbering and len(set(column.cells)) > len(FACE_ROLES)
        for column in (*layout.columns("face"), *counts)
    )
    return is_sure and len(counts) == 1 and has_games and not is_rolls


def _read(layout: Layout, out: Gathering) -> None:
    face, count = layout.at("face"), layout.at("count")
    for name, rows in layout.games():
        with out.at(rows[0]):
            if layout.only("code", rows):
                out.add(
                    rows[0],
                    coded_tally(layout, rows, _added_up(rows, face, count), out),
                    is_coded=True,
                )
            else:
                counts = six_counts([row.cell(count) for row in by_face(rows, face)])
                out.add(
                    rows[0],
                    Tally.of_counts(out.setup, counts, layout.winner(rows, out.setup), name),
                )


def _added_up(rows: Sequence[Row], face: int | None, count: int | None) -> tuple[int, ...]:
    counts = dict.fromkeys([*FACE_ROLES, ""], 0)
    for row in rows:
        counts[words.face(row.cell(face))] += cells.whole_or_none(row.cell(count)) or 0
    return tuple(counts[each] for each in FACE_ROLES)


LONG = Shape(
    "long",
    "Counts, a row for each pair and face",
    ("pair", "face", "count", "winner", "game", "code"),
    ("face", "count"),
    _guess,
    _read,
)
