"""A sheet that is being imported, as a grid in which the teacher ticks what to count."""

import re
from dataclasses import replace
from functools import partial
from typing import Any

from stonehenge_nb.classroom.importing import NOTHING, sheets_with_tallies, words
from stonehenge_nb.classroom.importing.counting import read
from stonehenge_nb.classroom.importing.files import open_file
from stonehenge_nb.classroom.importing.grid import Row
from stonehenge_nb.classroom.importing.layout import SHAPES, Choices, Column
from stonehenge_nb.classroom.importing.words import FACES
from stonehenge_nb.classroom.leading.reports import take_reports
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.engine.words import count
from stonehenge_widgets.markup import Content, Html, blocks, button, forms, tag

_MOST_ROWS, _MOST_COLUMNS, _LONGEST_CELL, _MOST_PROBLEMS = 100, 80, 40, 8  # on show
_TITLES = {
    "by row": "Counts: a row for each pair",
    "by column": "Counts: a column for each pair",
    "long": "Counts: a row for each pair and face",
    "rolls along": "Rolls in order, along a row",
    "rolls down": "Rolls in order, down a column",
}
# She picks one by how a name reads in it, so they need no titles.
_CODE_PAGES = (
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp1258"),
    *("cp874", "cp932", "cp949", "gb18030", "cp950", "mac_roman", "cp850"),
)


class Preview:
    def __init__(self, data: bytes | str, setup: Setup) -> None:
        self.data, self._setup, self._encoding, self.number = data, setup, "", 0
        self._sheets = open_file(data)
        self.sheet(sheets_with_tallies(self._sheets, setup)[0])

    def _read(self, chosen: Choices) -> None:
        sheet = self._sheets[self._title]
        text, self.reports = take_reports(sheet.text, self._setup)
        self._layout, self.reading = read(sheet._replace(text=text), chosen, self._setup)
        self._table, self.number = self._layout.table, self.number + 1

    @property
    def predictions(self) -> str:
        pairs = len({report.voter for report in self.reports})
        return f"Predictions of {count(pairs, 'pair')}." * bool(pairs)

    def sheet(self, title: str) -> None:
        self._title = title
        self._read(Choices())
        self._is_asking = bool(self._layout.doubt or (self._table.body and self.reading.problems))

    def encoding(self, code_page: str) -> None:
        self._sheets, self._encoding = open_file(self.data, code_page), code_page
        self._read(self._layout.chosen)

    def shape(self, shape: str) -> None:
        self._read(Choices(shape, rows=self._layout.chosen.rows))

    def tick_row(self, number: int, is_on: bool) -> None:
        chosen, heading = self._layout.chosen, self._table.heading
        # With another heading, or none, the shape is proposed afresh.
        shape = chosen.shape if heading and heading.number == number else self._layout.shape
        self._read(replace(chosen, shape=shape, rows={**chosen.rows, number: is_on}))

    def tick_column(self, letter: str, is_on: bool) -> None:
        layout = self._layout
        column = next(each for each in self._table.columns if each.letter == letter)
        several, offered = SHAPES[layout.shape].several, self._offered(column)
        spare = [role for role in offered if role == several or not layout.having(role)]
        if not (column.is_numeric or column.is_faces) and "pair" in offered:
            spare = ["pair"]
        role = spare[0] if is_on and spare else ""
        self.give_role(letter, role, is_in_order=not words.face(column.heading))

    def give_role(self, letter: str, role: str, is_in_order: bool = False) -> None:
        """All that is on show is kept, so that one click changes one column."""
        layout, several = self._layout, SHAPES[self._layout.shape].several
        roles = {each.letter: self._role(each) for each in self._table.columns}
        if role != several:
            roles = {other: "" if had == role else had for other, had in roles.items()}
        roles[letter] = role
        if is_in_order and role in FACES:  # left to right
            roles |= zip([other for other, had in roles.items() if had in FACES], FACES)
        # Columns of counts that she has not touched may still be asked about.
        touched = {letter, *layout.chosen.columns}
        said = {at: had for at, had in roles.items() if at in touched or not had or had != several}
        self._read(Choices(layout.shape, said, layout.chosen.rows))

    def _role(self, column: Column) -> str:
        return "" if self.reading.faulty.get(column.letter) else self._layout.roles.get(column, "")

    def _offered(self, column: Column) -> list[str]:
        shape, barred = SHAPES[self._layout.shape], ("pair", "game") * column.is_personal
        return [role for role in (*shape.needs, *shape.takes) if role not in barred]

    def render(self, tallies: Html, buttons: Html) -> Html:
        layout, reading, is_asking = self._layout, self.reading, self._is_asking
        problems = [*filter(None, [self._table.doubt]), *reading.problems]
        if not (problems or reading.tallies or self.reports):
            problems = [NOTHING]
        if more := problems[_MOST_PROBLEMS:]:
            problems[_MOST_PROBLEMS:] = [f"And {len(more)} more."]
        notice = problems and tag("div.sh-notice", map(partial(tag, "p"), problems), role="alert")
        predictions = self.predictions and tag("p", self.predictions)
        result = tag("div.sh-import-result", notice, predictions, tallies, data_key="result")
        grid = bool(self._table.body or is_asking or layout.chosen.rows) and self._grid()
        heading = tag("h3", "Tick what to count" if is_asking else "Is this right?", tabindex=-1)
        shapes = forms.select(
            "shape", _TITLES.items(), layout.shape, self.shape, aria_label="Shape"
        )
        return tag(
            "div.sh-import",
            tag("div.sh-import-top", heading, bool(self._table.body) and shapes, self._file()),
            tag("div.sh-import-parts", (grid, result) if is_asking else (result, grid)),
            buttons,
            data_key="import-preview",
        )

    def _file(self) -> Content:
        """A workbook's sheets or, if text is not Unicode, how a name reads in each code page."""
        data, sheets = self.data, self._sheets
        if len(sheets) > 1:
            chooser = forms.select("sheet", zip(sheets, sheets), self._title, self.sheet)
            return forms.field(f"Sheet (one of {len(sheets)})", chooser)
        if isinstance(data, str) or self._title or not (odd := re.search(rb"[\x80-\xff]", data)):
            return None
        around = data[max(0, odd.start() - 12) : odd.start() + 24]
        name = max(re.split(rb'[\t\r\n,;:"]', around), key=lambda cell: not cell.isascii())
        if not (self._encoding or name.decode("cp1252", "replace") in sheets[""].text):
            return None
        spelt = ((page, f"{name.decode(page, 'replace')} ({page})") for page in _CODE_PAGES)
        chooser = forms.select("encoding", spelt, self._encoding, self.encoding)
        return forms.field("Which is spelt right?", chooser)

    def _grid(self) -> Html:
        table, faulty = self._table, self.reading.faulty
        # A form's times, names and addresses would push the counts out of sight.
        unused = self._layout.having("")
        unkept = [c for c in unused if c.meaning in ("aside", "person") and not c.is_numeric]
        used = [c for c in table.columns if (c.cells or c.heading) and c not in unkept]
        # Past the first rows, those that want her eye are still shown.
        odd = [
            r for r in table.rows[_MOST_ROWS:] if r.number in faulty or r.number in table.left_out
        ]
        columns, rows = used[:_MOST_COLUMNS], [*table.rows[:_MOST_ROWS], *odd[:_MOST_ROWS]]
        head = bool(table.body) and tag("thead", tag("tr", tag("td"), map(self._head, columns)))
        body = tag("tbody", (self._row(row, columns) for row in rows))
        unseen = {"rows": len(table.rows) - len(rows), "columns": len(used) - len(columns)}
        return tag(
            "div.sh-import-sheet",
            tag("div.sh-import-grid", tag("table", head, body)),
            (blocks.small(f"More {what} than fit here: {n:,}.") for what, n in unseen.items() if n),
            bool(unkept) and blocks.small(f"Not kept: {', '.join(c.heading for c in unkept)}."),
            data_key="sheet",
        )

    def _head(self, column: Column) -> Html:
        letter, role = column.letter, self._role(column)
        offered = ((it, f"{it}s" if it in FACES else it.title()) for it in self._offered(column))
        give, label = partial(self.give_role, letter), f"What column {letter} holds"
        chooser = role and forms.select(f"role-{letter}", offered, role, give, aria_label=label)
        tick = button(letter, self.tick_column, letter, not role, **_tick(f"Column {letter}", role))
        look = letter in self.reading.faulty and "sh-faulty"
        return tag("th", tick, chooser, class_=look, scope="col")

    def _row(self, row: Row, columns: list[Column]) -> Html:
        table, number, faulty = self._table, row.number, self.reading.faulty
        is_on = not (row is table.heading or number in table.left_out or faulty.get(number))
        cells = [
            tag(
                "td",
                row.cell(column.at)[:_LONGEST_CELL],
                class_=not self._role(column) and "sh-off",
            )
            for column in columns
        ]
        if row.codes:
            cells = [tag("td", " ".join(row.codes)[:_LONGEST_CELL], colspan=len(columns) or 1)]
        look = "sh-import-heading" if row is table.heading else "" if is_on else "sh-off"
        tick = button(number, self.tick_row, number, not is_on, **_tick(f"Row {number}", is_on))
        return tag(
            "tr",
            tag("th", tick, scope="row"),
            cells,
            class_="sh-faulty" if number in faulty else look,
            title=table.left_out.get(number),
        )


def _tick(label: str, is_on: object) -> dict[str, Any]:
    return {"role": "checkbox", "aria_checked": str(bool(is_on)).lower(), "aria_label": label}
