"""What a sheet's rows and columns are. Only its words settle that: its numbers just propose."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product, zip_longest
from string import ascii_uppercase
from typing import NamedTuple

from stonehenge_nb.classroom.importing import words
from stonehenge_nb.classroom.importing.files import Sheet
from stonehenge_nb.classroom.importing.grid import Row, read_grid
from stonehenge_nb.classroom.importing.words import FACES
from stonehenge_nb.engine.errors import quoted


class Shape(NamedTuple):
    needs: Sequence[str]  # the roles that it must have
    takes: Sequence[str] = ()  # and may have
    several: str = ""  # the role that more than one column may have


RULES = ("goal", "die", "track")
_FACTS = ("winner", "game", *RULES)
SHAPES = {
    "by column": Shape(("face", "count"), several="count"),
    "by row": Shape(FACES, ("pair", "total", "code", *_FACTS)),
    "long": Shape(("face", "count"), ("pair", "code", *_FACTS)),
    "rolls along": Shape(("rolls",), ("pair", "total", *_FACTS), several="rolls"),
    "rolls down": Shape(("rolls",), ("pair", "turn", *_FACTS), several="rolls"),
}
_LETTERS = ["".join(each) for n in (1, 2, 3) for each in product(ascii_uppercase, repeat=n)]
_holds_digits = re.compile(r"\W?\d[\d\s.,;|eE+-]*\W?").fullmatch


@dataclass(frozen=True)
class Choices:
    """What the teacher has settled."""

    shape: str = ""
    columns: Mapping[str, str] = field(default_factory=dict)  # roles, by letter
    rows: Mapping[int, bool] = field(default_factory=dict)  # whether to count each, by number


class Column:
    def __init__(self, at: int, heading: str, filled: list[str]) -> None:
        self.at, self.letter, self.heading, self.cells = at, _LETTERS[at], heading, filled
        self.meaning, sample = words.meaning(heading), filled[:100]
        # Mostly, so that one slip is a slip in a column of numbers.
        self.is_numeric = 0 < len(sample) <= 2 * len(list(filter(_holds_digits, sample)))
        self.is_faces = bool(sample) and all(map(words.face, sample))
        self.is_personal = self.meaning == "person"

    def __str__(self) -> str:
        return f"Column {self.letter}" + f", {quoted(self.heading)}" * bool(self.heading)


class Table:
    """A sheet's heading, its columns, and the rows that are plainly not to be counted."""

    def __init__(self, sheet: Sheet, ticks: Mapping[int, bool]) -> None:
        self.sheet, self.doubt = sheet, ""
        self.rows, self.heading = read_grid(sheet.text, [n for n, on in ticks.items() if on])
        self.left_out = {n: "It was unticked." for n, on in ticks.items() if not on}
        self._leave_out([r for r in self.rows if r.number not in ticks and r is not self.heading])
        self.kept = [
            r for r in self.rows if r.number not in self.left_out and r is not self.heading
        ]
        self.body = [row for row in self.kept if not row.codes]
        titles = self.heading.cells if self.heading else []
        down = enumerate(zip_longest(titles, *(row.cells for row in self.body), fillvalue=""))
        self.columns = [Column(at, top, list(filter(None, rest))) for at, (top, *rest) in down]
        self.has_labels = any(column.meaning == "pair" for column in self.columns)
        self.hidden = [c for c in self.columns if c.at in sheet.hidden_columns and c.is_numeric]
        if self.hidden:
            self.doubt = f"{self.hidden[0]} is hidden in the sheet."
        lines = [row for row in self.body if row.is_typed and len(row.cells) == len(FACES) + 1]
        self.is_typed = not self.heading and 2 * len(lines) > len(self.body)

    def _leave_out(self, rows: list[Row]) -> None:
        top = self.heading or Row(0, [])
        titles = [cell.lower() for cell in top.cells]
        is_export, is_chat = {"code", "count"} <= {*titles}, any(row.codes for row in rows)
        for row in rows:
            filled = list(filter(None, row.cells))
            said = {words.meaning(cell) for cell in filled[:2]}
            is_words = len(filled) < 3 and not any(map(_holds_digits, filled))
            if row.number in self.sheet.hidden_rows:
                self.left_out[row.number] = "It is hidden in the sheet."
                self.doubt = f"Row {row.number} is hidden or filtered out in the sheet."
            elif row.codes or (is_export and row.number > top.number and filled[0].isdigit()):
                continue
            elif row.number < top.number or is_words or (is_chat and len(row.numbers) < 3):
                self.left_out[row.number] = "It holds no tally."
            elif said & {"total", "worked"}:
                self.left_out[row.number] = "It is worked out from others."
            elif titles and said & {"pair", "face"}:
                self.left_out[row.number] = "It holds headings."
                if [cell.lower() for cell in row.cells] != titles:
                    self.doubt = f"The headings change at row {row.number}."


class Layout:
    """A table seen as one shape, with a role for each column that it uses."""

    def __init__(self, table: Table, shape: str, chosen: Choices) -> None:
        self.table, self.shape, self.chosen = table, shape, chosen
        self.roles = {
            c: chosen.columns[c.letter] for c in table.columns if c.letter in chosen.columns
        }
        doubt = self._give_roles() if table.body else ""
        self.doubt = "" if chosen.shape else table.doubt or doubt  # why nothing counts unasked

    def having(self, role: str) -> list[Column]:
        return [column for column in self.table.columns if self.roles.get(column, "") == role]

    def is_stray(self, column: Column) -> bool:
        """Whether it holds only what a few rows have spilt past the table's edge."""
        return not column.heading and 0 < 2 * len(column.cells) <= len(self.table.body)

    def _give_roles(self) -> str:
        shape, unsaid, given = SHAPES[self.shape], [], self.chosen.columns.values()
        for column in (each for each in self.table.columns if each not in self.roles):
            role = self._role_said(column)
            is_taken = role and role != shape.several and role in self.roles.values()
            if column in self.table.hidden and role in (None, shape.several):
                self.roles[column] = ""
            elif role is not None and not is_taken:
                self.roles[column] = role
            elif (column.cells or column.heading.isdigit()) and not (role and role in given):
                unsaid.append(column)
        if unsaid:
            self._propose(unsaid)
            return f"{unsaid[0]} does not say what it holds."
        return "" if self._is_plain() else "The headings leave the shape open."

    def _role_said(self, column: Column) -> str | None:
        """The role that its heading gives it, "" if plainly none, and None if it does not say."""
        shape, meaning, name = SHAPES[self.shape], column.meaning, self.shape
        titles = self.table.heading.cells if self.table.heading else []
        if name == "by row" and self.table.is_typed:
            return dict(enumerate(("pair", *FACES))).get(column.at, "")
        if name == "by row" and (face := words.face(column.heading)):
            return face
        if name == "by column" and words.names_a_pair(column.heading):
            return "count"
        if (name, meaning) in (("rolls along", "roll n"), ("rolls down", "face")):
            return "rolls"
        if meaning in (*shape.needs, *shape.takes) and not (meaning == "die" and column.is_faces):
            return meaning
        if meaning == "person":
            return None if column.is_numeric else ""
        if meaning in ("aside", "total", "worked") or (name, meaning) == ("long", "turn"):
            return ""
        is_words = column.cells and not (meaning or column.is_numeric or column.is_faces)
        if is_words and self.table.has_labels:
            return ""  # words that are not the labels can change no count
        if 0 < len(titles) <= column.at:  # past the last heading
            if name == "rolls along" and words.meaning(titles[-1]) == "rolls":
                return "rolls"
            if not column.is_numeric or (name == "by row" and self.is_stray(column)):
                return ""
        return None

    def _is_plain(self) -> bool:
        """Whether the headings, each of them known, can be read in no other way."""
        rolls, heading = self.having("rolls"), self.table.heading
        if not all(map(self.having, SHAPES[self.shape].needs)):
            return False
        if (
            self.shape == "rolls along"
        ):  # six may be the faces; a lone 25, how many rolls there were
            is_short = len(rolls) == 1 and all(len(cell) < 3 for cell in rolls[0].cells)
            is_six = [column.meaning for column in rolls] == ["roll n"] * len(FACES)
            return bool(self.having("pair")) and not (is_short or is_six)
        if self.shape == "rolls down":
            return bool(self.having("turn"))
        return not (heading and heading.numbers == list(filter(None, heading.cells)))

    def _propose(self, unsaid: list[Column]) -> None:
        """Gives out the roles that no heading has claimed, by what the columns hold."""
        shape = SHAPES[self.shape]
        names = [column for column in unsaid if not (column.is_numeric or column.is_faces)]
        spare = [column for column in unsaid if column not in names]
        if len(names) == 1 and "pair" in shape.takes and not self.having("pair"):
            self.roles[names[0]] = "pair"
        wanted = [role for role in shape.needs if role != shape.several and not self.having(role)]
        # Rows' numbers are the turns or nothing, unless they are all there is to be the faces.
        numbering = [c for c in spare[:2] if [*map(words.face, c.cells[:3])] == [*FACES[:3]]]
        if len(numbering) > ("face" in wanted) and len(spare) > len(wanted):
            spare.remove(numbering[0])
            self.roles[numbering[0]] = "turn" * (
                self.shape == "rolls down" and not self.having("turn")
            )
        self.roles |= zip(spare, [*wanted, *[shape.several] * len(spare)])
