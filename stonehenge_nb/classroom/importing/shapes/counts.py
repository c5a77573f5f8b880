"""What the three shapes of counts share."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from stonehenge_nb.classroom import cells
from stonehenge_nb.classroom.importing import words
from stonehenge_nb.classroom.importing.grid import Row
from stonehenge_nb.classroom.importing.layout import Layout, check_total
from stonehenge_nb.classroom.importing.result import Gathering
from stonehenge_nb.classroom.importing.shapes import derived
from stonehenge_nb.classroom.importing.words import FACE_ROLES
from stonehenge_nb.classroom.tallies import InvalidTally, Tally, read_code
from stonehenge_nb.engine.errors import quoted

FACE_HEADINGS = ("face", "result", "roll", "die")


class Series(NamedTuple):
    """The six cells that may be one pair's counts."""

    name: str
    counts: Sequence[str]
    total: str
    is_sure: bool  # that it is a pair's, and was not worked out from others


def six_counts(six: Sequence[str]) -> tuple[int, ...]:
    return tuple(cells.whole(f"The count of {f}s", cell) for f, cell in zip(FACE_ROLES, six))


def find_suspects(series: Sequence[Series], out: Gathering) -> dict[int, str]:
    out.expect(len(series))
    readable = {}
    for number, each in enumerate(series):
        with suppress(InvalidTally):
            readable[number] = six_counts(each.counts)
    sure = {number for number, each in enumerate(series) if each.is_sure}
    return derived.suspects(readable, out.setup.die, sure, is_whole=len(readable) == len(series))


def counted(series: Series, winner: int | None, suspicion: str | None, out: Gathering) -> Tally:
    counts = six_counts(series.counts)
    if suspicion:
        raise InvalidTally(f"This looks like {suspicion}. If it is a pair's, call it “Pair …”.")
    check_total(series.total, sum(counts))
    return Tally.of_counts(out.setup, counts, winner, series.name)


def give_face(layout: Layout) -> bool:
    """Finds the column of faces, and says whether it surely is one."""
    named = layout.spare("face")
    spelt = [c for c in layout.spare("pair", "") if c.is_faces and not c.is_numeric]
    vague = [c for c in layout.spare("result", "roll", "die", "") if c.is_faces]
    nearly = [c for c in layout.spare("result", "roll", "die") if c.cells]
    for column in (named or spelt or vague or nearly or layout.spare_numbers())[:1]:
        layout.give("face", [column])
        faces = list(filter(None, map(words.face, column.cells)))
        if column.meaning == "face":
            return len(faces) * 2 > len(column.cells)
        return column.is_faces and (column.meaning in FACE_HEADINGS or len(set(faces)) >= 5)
    return False


def by_face(rows: Sequence[Row], at: int | None) -> list[Row]:
    """The rows for faces 1 to 6, if there is just one for each."""
    found: dict[str, Row] = {}
    for row in rows:
        if not (face := words.face(row.cell(at))):
            raise InvalidTally(
                f"A die shows 1 to 6, but row {row.number} has {quoted(row.cell(at))}."
            )
        if found.setdefault(face, row) is not row:
            raise InvalidTally(
                f"Rows {found[face].number} and {row.number} both count the {face}s."
            )
    for face in FACE_ROLES:
        if face not in found:
            raise InvalidTally(f"There is no row for the {face}s. Write 0 if there were none.")
    return [found[face] for face in FACE_ROLES]


def coded_tally(
    layout: Layout, rows: Sequence[Row], counts: Sequence[int] | None, out: Gathering
) -> Tally:
    """The game in a code, which says all that the other cells do, and who it is besides."""
    tally = read_code(layout.only("code", rows), out.setup, layout.only("pair", rows))
    winner = layout.winner(rows, out.setup)
    if counts not in (None, tally.counts) or winner not in (None, tally.winner):
        raise InvalidTally("This game's rows no longer agree with its code.")
    return tally
