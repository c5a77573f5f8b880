"""A sheet of tallies as a grid, in which the teacher ticks the rows and columns to count."""

from __future__ import annotations

from stonehenge_nb.classroom.importing import words
from stonehenge_nb.classroom.importing.counting import Reading
from stonehenge_nb.classroom.importing.grid import Row
from stonehenge_nb.classroom.importing.layout import SHAPES, Choices, Column, Layout
from stonehenge_nb.classroom.importing.words import FACES
from stonehenge_widgets.markup import Html, button, select, tag
from stonehenge_widgets.screens.screen import Action

_MOST_ROWS, _MOST_COLUMNS, _LONGEST_CELL = 100, 80, 40  # on show
_TITLES = {
    "by row": "Counts: a row for each pair",
    "by column": "Counts: a column for each pair",
    "long": "Counts: a row for each pair and face",
    "rolls along": "Rolls in order, along a row",
    "rolls down": "Rolls in order, down a column",
}


def after(layout: Layout, reading: Reading, what: str, action: Action) -> Choices:
    """The choices once she has changed the shape, ticked a row or column, or picked a role."""
    chosen, value, table = layout.chosen, action.value, layout.table
    if what == "shape":
        return Choices(value, rows=chosen.rows) if value in SHAPES else chosen
    if what == "row":
        rows = (row for row in table.rows if str(row.number) == value)
        ticks = {row.number: not _counts(layout, reading, row) for row in rows}
        # With another heading, or none, the shape is proposed afresh.
        shape = chosen.shape if table.heading and table.heading.number in ticks else layout.shape
        return Choices(shape, chosen.columns, {**chosen.rows, **ticks})
    letter, _, role = value.partition(" ")
    if not (column := next((each for each in table.columns if each.letter == letter), None)):
        return chosen
    # All that is on show is kept, so that one click changes one column.
    roles = {each.letter: _role(layout, reading, each) for each in table.columns}
    if what == "column":
        role = "" if roles[letter] else _spare_role(layout, column)
    if role != (several := SHAPES[layout.shape].several):
        roles = {other: "" if had == role else had for other, had in roles.items()}
    roles[letter] = role
    if what == "column" and role in FACES and not words.face(column.heading):  # left to right
        roles |= zip([other for other, had in roles.items() if had in FACES], FACES)
    # Columns of counts that she has not touched may still be asked about.
    touched = {letter, *chosen.columns}
    said = {at: had for at, had in roles.items() if at in touched or not had or had != several}
    return Choices(layout.shape, said, chosen.rows)


def _counts(layout: Layout, reading: Reading, row: Row) -> bool:
    is_out = row is layout.table.heading or row.number in layout.table.left_out
    return not (is_out or reading.faulty.get(row.number))


def _role(layout: Layout, reading: Reading, column: Column) -> str:
    return "" if reading.faulty.get(column.letter) else layout.roles.get(column, "")


def _roles_for(layout: Layout, column: Column) -> list[str]:
    shape = SHAPES[layout.shape]
    barred = ("pair", "game") if column.is_personal else ()
    return [role for role in (*shape.needs, *shape.takes) if role not in barred]


def _spare_role(layout: Layout, column: Column) -> str:
    several, offered = SHAPES[layout.shape].several, _roles_for(layout, column)
    if not (column.is_numeric or column.is_faces) and "pair" in offered:
        return "pair"
    return next((role for role in offered if role == several or not layout.having(role)), "")


def shapes(layout: Layout) -> Html:
    return select(
        "shape", _TITLES.items(), layout.shape, aria_label="Shape", data_change="import_shape"
    )


def grid(layout: Layout, reading: Reading) -> Html:
    table = layout.table
    # A form's times, names and addresses would push the counts out of sight.
    unkept = [c for c in layout.having("") if c.meaning in ("aside", "person") and not c.is_numeric]
    used = [c for c in table.columns if (c.cells or c.heading) and c not in unkept]
    roles = {column: _role(layout, reading, column) for column in used[:_MOST_COLUMNS]}
    # Past the first rows, those that want her eye are still shown.
    later = table.rows[_MOST_ROWS:]
    odd = [row for row in later if row.number in reading.faulty or row.number in table.left_out]
    rows = [*table.rows[:_MOST_ROWS], *odd[:_MOST_ROWS]]
    head = tag("tr", tag("td"), (_column_head(layout, reading, *each) for each in roles.items()))
    body = tag("tbody", (_row(layout, reading, row, roles) for row in rows))
    unseen = {"rows": len(table.rows) - len(rows), "columns": len(used) - len(roles)}
    return tag(
        "div.sh-import-sheet",
        tag("div.sh-import-grid", tag("table", bool(table.body) and tag("thead", head), body)),
        (
            tag("p.sh-small", f"More {what} than fit here: {n:,}.")
            for what, n in unseen.items()
            if n
        ),
        unkept and tag("p.sh-small", f"Not kept: {', '.join(c.heading for c in unkept)}."),
        data_key="sheet",
    )


def _column_head(layout: Layout, reading: Reading, column: Column, role: str) -> Html:
    letter = column.letter
    offered = [
        (f"{letter} {each}", f"{each}s" if each in FACES else each.capitalize())
        for each in _roles_for(layout, column)
    ]
    chooser = select(
        f"role-{letter}",
        offered,
        f"{letter} {role}",
        aria_label=f"What column {letter} holds",
        data_change="import_role",
    )
    state = letter in reading.faulty and "sh-faulty"
    return tag(
        "th", _tick(letter, "column", bool(role)), role and chooser, class_=state, scope="col"
    )


def _row(layout: Layout, reading: Reading, row: Row, roles: dict[Column, str]) -> Html:
    is_ticked = _counts(layout, reading, row)
    cells: object = [
        tag("td", row.cell(column.at)[:_LONGEST_CELL], class_=not role and "sh-off")
        for column, role in roles.items()
    ]
    if row.codes:
        cells = tag("td", " ".join(row.codes)[:_LONGEST_CELL], colspan=len(roles) or 1)
    state = "sh-import-heading" if row is layout.table.heading else "" if is_ticked else "sh-off"
    return tag(
        "tr",
        tag("th", _tick(row.number, "row", is_ticked), scope="row"),
        cells,
        class_="sh-faulty" if row.number in reading.faulty else state,
        title=layout.table.left_out.get(row.number),
    )


def _tick(place: int | str, what: str, is_ticked: bool) -> Html:
    return button(
        place,
        f"import_{what}",
        place,
        role="checkbox",
        aria_checked=str(is_ticked).lower(),
        aria_label=f"{what.capitalize()} {place}",
    )
