"""A row for each face, and a column for each pair."""

from __future__ import annotations

from stonehenge_nb.classroom.importing import words
from stonehenge_nb.classroom.importing.layout import Layout, Shape, check_total, name_in
from stonehenge_nb.classroom.importing.result import Gathering
from stonehenge_nb.classroom.importing.shapes.counts import (
    Series,
    by_face,
    counted,
    find_suspects,
    give_face,
)
from stonehenge_nb.classroom.importing.words import FACE_ROLES
from stonehenge_nb.classroom.tallies import InvalidTally
from stonehenge_nb.classroom.typed import read_winner


def _guess(layout: Layout) -> bool:
    is_sure = give_face(layout)
    numbers = layout.spare_numbers()
    layout.give("count", [c for c in numbers if c.meaning in ("", "count", "result", "rolls")])
    if not (faces := layout.columns("face")):
        return False
    is_long = (
        layout.spare("pair", "game", "code")
        or (len(faces[0].cells) > len(FACE_ROLES) and faces[0].meaning != "face")
        or any(c.at < faces[0].at and not c.is_numeric for c in layout.spare(""))
    )
    is_placed = all(column.at > faces[0].at for column in numbers)
    return (
        is_sure
        and is_placed
        and bool(numbers)
        and not (
            is_long
            or layout.spare_numbers()
            or any(
                c.is_numeric and c.is_numbering and len(c.cells) > 6 for c in layout.spare("turn")
            )
        )
    )


def _read(layout: Layout, out: Gathering) -> None:
    table, face = layout.table, layout.at("face")
    totals = [row for row in table.summaries if words.meaning(row.filled[0]) == "total"]
    totals += [row for row in table.body if not row.cell(face)]
    winners = [row for row in table.rows if words.meaning(row.cell(face)) == "winner"]
    apart = {row.number for row in totals + winners}
    rows = by_face([row for row in table.body if row.number not in apart], face)
    series = []
    is_bare = not (table.heading or any(len(row.filled) > 2 for row in table.notes))
    for column in layout.columns("count"):
        is_sure = words.is_label(column.heading) or column.letter in out.chosen or is_bare
        six = [row.cell(column.at) for row in rows]
        series.append(Series(name_in(column.heading), six, "", is_sure))
    suspects = find_suspects(series, out)
    for number, (column, each) in enumerate(zip(layout.columns("count"), series)):
        with out.at(column):
            if not (each.is_sure or column.heading):
                raise InvalidTally("It has no heading, so it may not be a pair's counts.")
            if not (each.is_sure or each.name) and each.counts in [
                s.counts for s in series[:number]
            ]:
                suspects[number] = "another column again"
            winner = read_winner(winners[0].cell(column.at)) if winners else None
            tally = counted(each, winner, suspects.get(number), out)
            for row in totals:
                check_total(row.cell(column.at), tally.turns)
            out.add(column, tally)


BY_COLUMN = Shape(
    "by column",
    "Counts, a column for each pair",
    ("face", "count"),
    ("face", "count"),
    _guess,
    _read,
    several="count",
)
