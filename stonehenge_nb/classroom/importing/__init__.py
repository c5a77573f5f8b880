"""Reads tallies from a file or pasted text, and never guesses between two readings.

bytes → files → text → grid → rows → table → each shape's layout → the one that fits → result
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from stonehenge_nb.classroom.importing import coded, files, grid, words
from stonehenge_nb.classroom.importing.grid import Row
from stonehenge_nb.classroom.importing.layout import Layout, Shape
from stonehenge_nb.classroom.importing.result import ColumnUse, Gathering, Reading
from stonehenge_nb.classroom.importing.shapes import SHAPES
from stonehenge_nb.classroom.importing.table import Table, headings
from stonehenge_nb.classroom.setups import CLASS_GOAL, Setup
from stonehenge_nb.classroom.tallies import InvalidTally
from stonehenge_nb.engine.edge import public
from stonehenge_nb.engine.errors import StonehengeError, quoted, unknown

__all__ = ["NOTHING", "ROLES", "SHAPES", "Reading", "read_tallies"]

ROLES = {
    "": "not used",
    "pair": "the pair's name",
    **{str(face): f"the count of {face}s" for face in range(1, 7)},
    "face": "the face",
    "count": "the counts",
    "rolls": "the rolls",
    **{
        role: f"the {role}"
        for role in ("turn", "total", "winner", "game", "code", "goal", "die", "track")
    },
}
NOTHING = (
    "No tallies were found. Give tally codes, or a row for each pair under the headings "
    "pair, 1, 2, 3, 4, 5, 6."
)


@public
def read_tallies(
    data: bytes | str,
    goal: int = CLASS_GOAL,
    die: object = None,
    track: object = None,
    *,
    shape: str = "",
    columns: Mapping[str, str] | None = None,
    encoding: str = "",
    sheet: str = "",
) -> Reading:
    """The tallies in CSV, an .xlsx workbook, pasted cells, typed lines or a list of codes.

    Whatever is wrong or ambiguous in `data` is in the reading's `problems`. To settle it, name the
    `shape`, and give `columns` their roles by letter, as in `{"A": "pair", "D": ""}`.
    """
    if shape and shape not in SHAPES:
        raise StonehengeError(unknown("shape", shape, SHAPES))
    chosen = {letter.upper(): role for letter, role in (columns or {}).items()}
    for role in set(chosen.values()) - set(ROLES):
        raise StonehengeError(unknown("role", role, filter(None, ROLES)))
    out = Gathering(Setup.read(track, die, goal), chosen)
    try:
        source = files.open_file(data, encoding, sheet)
        if not sheet and len(source.sheets) > 1:
            others = ", ".join(map(quoted, source.sheets[1:]))
            out.reading.problems.append(f"Only the first sheet was read, and not {others}.")
        _read(grid.delimited(source.text), shape, out)
    except InvalidTally as error:
        out.reading.tallies.clear()
        out.reading.problems.insert(0, str(error))
    if not (out.reading.tallies or out.reading.problems):
        out.reading.problems.append(NOTHING)
    return out.reading


def _read(rows: list[Row], wanted: str, out: Gathering) -> None:
    others = coded.take_codes(rows, out)
    has_codes = len(others) < len(rows)
    shapes = [SHAPES[wanted]] if wanted else list(SHAPES.values())
    tables, fitting = [], {}
    for table in _tables(others):
        tables.append(table)
        layouts = {shape.name: Layout(table) for shape in shapes}
        if fitting := {name: each for name, each in layouts.items() if SHAPES[name].guess(each)}:
            break
    out.reading.candidates = list(fitting)
    if len(fitting) == 1:
        [(name, layout)] = fitting.items()
        _read_as(SHAPES[name], layout, out)
    elif fitting:
        titles = " or ".join(f"“{SHAPES[name].title}”" for name in fitting)
        out.reading.problems.append(f"This could be {titles}. Choose its shape.")
    elif wanted and tables:
        shapes[0].guess(layout := Layout(_likeliest(tables)))
        _read_as(shapes[0], layout, out)
    elif tables and (not has_codes or any(len(row.numbers) > 2 for row in tables[-1].body)):
        out.reading.problems.append(_why_none_fits(_likeliest(tables)))
    else:
        for row in others:
            out.leave_out(row, "It holds no tally.")


def _tables(rows: list[Row]) -> Iterator[Table]:
    """The ways to see the rows as a table: under a heading, or else as typed lines."""

    def ways() -> Iterator[Table]:
        yield from (Table(rows, heading) for heading in headings(rows, is_typed=False))
        if (typed := grid.typed(rows)) != rows:
            yield from (Table(typed, heading) for heading in headings(typed, is_typed=True))
        yield Table(typed, None)

    return (table for table in ways() if any(row.numbers or table.heading for row in table.body))


def _likeliest(tables: list[Table]) -> Table:
    """The first whose heading spans it, or else the one without a heading."""
    spanned = (t for t in tables if t.heading and len(t.heading.filled) >= len(t.columns) - 1 > 0)
    return next(spanned, tables[-1])


def _why_none_fits(table: Table) -> str:
    if not any(row.numbers for row in table.body):
        return NOTHING
    return f"{_misfit(table)} Mend that, or choose the shape and columns."


def _misfit(table: Table) -> str:
    if table.heading:
        faces = [words.face(column.heading) for column in table.columns]
        if len(missing := [face for face in words.FACE_ROLES if face not in faces]) == 1:
            return f"{table.heading}: There is no heading for the count of {missing[0]}s."
        return f"{table.heading}: These headings do not say what every number is."
    lengths = [len(row.numbers) for row in table.body]
    for row, length in zip(table.body, lengths):
        if length == 6 and 7 in lengths:
            return f"{row}: It has fewer numbers than other rows."
        if length < 6:
            return f"{row}: A pair needs six counts, and this has {length}."
    return "With no headings, a number here could be a count, a roll, a name or a total."


def _read_as(shape: Shape, layout: Layout, out: Gathering) -> None:
    table, reading = layout.table, out.reading
    for column in table.columns:
        if (role := out.chosen.get(column.letter)) is not None:
            if role != shape.several:  # it passes from the column that was thought to have it
                taken = [c for c in layout.columns(role) if c.letter not in out.chosen]
                layout.give("", taken)
            layout.give(role, [column])
    reading.shape = shape.name
    for column in table.columns:
        role = layout.roles.get(column.at, "")
        if column.cells or role:
            reading.columns.append(ColumnUse(column.letter, column.heading, column.cells[:3], role))
        if column.cells and not role:
            is_worked = column.meaning in ("total", "worked")
            out.leave_out(
                column, "It is worked out from others." if is_worked else "It is not used."
            )
    if table.heading_may_be_a_pair:
        reading.problems.append(
            f"{table.heading}: This was read as the headings. If it is a pair's counts, "
            "put a row of headings above it."
        )
    for row in table.notes:
        out.leave_out(row, "It holds no tally.")
    for row in table.summaries:
        out.leave_out(row, "It is worked out from others.")
    for role in filter(None, ROLES):
        given = len(layout.columns(role))
        if role in shape.needs and not given:
            raise InvalidTally(f"No column holds {ROLES[role]}.")
        if given > 1 and role != shape.several:
            raise InvalidTally(f"Only one column can hold {ROLES[role]}.")
    shape.read(layout, out)
