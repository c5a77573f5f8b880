"""Tallies under a row of headings, in each layout that a spreadsheet may have."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from stonehenge_nb.classroom import cells
from stonehenge_nb.classroom.cells import Row
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.tallies import InvalidTally, Tally, read_code
from stonehenge_nb.classroom.typed import PAIR, SUMMARY, Entry, coded, read_rolls, read_winner
from stonehenge_nb.games.stones.board import FACES

_FACE_WORDS = ("one", "two", "three", "four", "five", "six")
_HEADINGS = {
    "pair": PAIR,
    "game": "game",
    "code": "code|codes|tally code",
    "rolls": r"rolls|throws|rolls in order|(roll|throw) ?\d+",
    "face": "face|score|outcome|result|roll|throw|number rolled|die face",
    "count": "count|frequency|freq|times",
    "total": "total|sum|turns|total rolls",
    "winner": "winner|won|who won",
    "goal": "goal",
    "track": "track",
    "die": "die|die weights",
    "turn": "turn",
} | {
    str(face): rf"(face |number of )?({face}('?s)?|{word}(s|es)?)"
    for face, word in zip(FACES, _FACE_WORDS)
}


def read_heading(row: Row, is_typed: bool) -> list[str] | None:
    """What each column holds, if this row is the table's heading."""
    if len(row.cells) > 2000:
        return None
    names = []
    for cell in row.cells:
        words = re.sub(r"\(.*?\)|[_:#?*]|(?<=\w)[ _](no\.?|number|id)$", " ", cell.lower()[:60])
        words = " ".join(words.split())
        if cells.is_number(words):
            with suppress(InvalidTally):
                words = str(cells.whole("A heading", words))
        names.append(next((k for k, v in _HEADINGS.items() if re.fullmatch(v, words)), ""))
    if is_typed and not all(name for name, cell in zip(names, row.cells) if cell):
        return None  # a title such as "Dice rolls of class 8B"
    faces = [name for name in names if name.isdigit()]
    if sorted(faces) == list(map(str, FACES)):
        in_digits = all(cells.is_number(c) for c, name in zip(row.cells, names) if name.isdigit())
        if not in_digits or faces == sorted(faces) or "pair" in names:
            if "pair" not in names and not names[0]:
                names[0] = "pair"
            return ["total" if name == "rolls" else name for name in names]
    elif (
        len(set(faces)) == len(faces) == 5
        and "face" not in names
        and row.cells[0].lower() == "pair"
    ):
        missing = next(face for face in FACES if str(face) not in faces)
        raise InvalidTally(f"Row {row.number} has no heading for the count of {missing}s.")
    return names if {"code", "rolls", "face"} & set(names) and len(faces) < 2 else None


@dataclass
class Table:
    setup: Setup
    heading: Row
    names: list[str]

    def entries(self, body: list[Row]) -> Iterator[Entry]:
        is_long = "face" in self.names and "6" not in self.names
        if is_long and not {"count", "pair", "game", "code", "turn"} & set(self.names):
            columns = [at for at, name in enumerate(self.names) if name in ("", *map(str, FACES))]
            if columns := [at for at in columns if self.heading.cells[at]]:
                yield from self._pairs_across(body, columns)
                return
        body = [row for row in body if not self._is_summary(row)]
        if is_long:
            games: dict[tuple[str, ...], list[Row]] = {}
            for row in body:
                key = tuple(self._cell(row, name).lower() for name in ("pair", "game", "code"))
                games.setdefault(key, []).append(row)
            yield from (self._down(rows) for rows in games.values())
            return
        for row in body:
            if "code" not in self.names and (found := coded(row, self.setup)):
                yield from found
            elif str(row) != self._cell(row, "pair") or re.search(r"\d\W+\d+\W+\d", str(row)):
                yield row, partial(self._across, row)  # a label alone is a row not yet filled in

    def _cell(self, row: Row, name: str) -> str:
        at = self.names.index(name) if name in self.names else len(row.cells)
        return row.cells[at] if at < len(row.cells) else ""

    def _is_summary(self, row: Row) -> bool:
        return bool(SUMMARY.fullmatch(self._cell(row, "pair") or next(filter(None, row.cells))))

    def _facts(self, row: Row) -> tuple[int | None, str]:
        """The winner and the pair, once the row is seen to be of this class's game."""
        for name, ours in self.setup.options.items():
            cell = self._cell(row, name)
            given = cells.whole("The goal", cell) if cell and name == "goal" else cell
            if cell and Setup.read(**self.setup.options | {name: given}).options[name] != ours:
                raise InvalidTally(f"It has another {name} than this class, so it cannot pool.")
        pair, game = self._cell(row, "pair"), self._cell(row, "game")
        if game and "code" not in self.names:
            pair = f"{pair} game {game}".strip()
        return read_winner(self._cell(row, "winner")), pair

    def _across(self, row: Row) -> Tally:
        """A whole tally in one row."""
        if code := self._cell(row, "code"):
            return read_code(code, self.setup, self._cell(row, "pair"))
        last = max(at for at, cell in enumerate(self.heading.cells) if cell)
        beyond = list(filter(None, row.cells[last + 1 :]))
        if "rolls" in self.names and (self.names[last] == "rolls" or not beyond):
            written = [cell for cell, name in zip(row.cells, self.names) if name == "rolls"]
            rolls = read_rolls(" ".join(written + beyond))
            tally = Tally.of_rolls(self.setup, rolls, *self._facts(row))
        elif any(map(cells.is_number, beyond)):
            raise InvalidTally("It has more numbers than there are headings.")
        else:
            counts = [cells.whole(f"The count of {f}s", self._cell(row, str(f))) for f in FACES]
            tally = Tally.of_counts(self.setup, counts, *self._facts(row))
        if (total := self._cell(row, "total")) and cells.whole("The total", total) != tally.turns:
            raise InvalidTally(f"The total says {total}, but the rolls add up to {tally.turns}.")
        return tally

    def _down(self, rows: list[Row], column: int | None = None) -> Entry:
        """A tally with a row for each roll, or for each face and its count."""
        if column is None and "count" in self.names:
            column = self.names.index("count")
        faces, counts = [], [0] * len(FACES)
        for row in rows:
            try:
                faces.append(cells.whole("The face", self._cell(row, "face")))
                if faces[-1] not in FACES:
                    raise InvalidTally(f"A die shows 1 to 6, not {faces[-1]}.")
                cell = "1" if column is None else "".join(row.cells[column : column + 1])
                counts[faces[-1] - 1] += cells.whole("The count", cell)
            except InvalidTally as error:
                return row, partial(_refuse, f"{error} That pair's other rows were left out too.")

        def make() -> Tally:
            winner, pair = self._facts(rows[0])
            if code := self._cell(rows[0], "code"):
                tally = read_code(code, self.setup, pair)
                if list(tally.counts) != counts:
                    raise InvalidTally("This game's rows no longer agree with its code.")
                return tally
            if column is not None:
                if self.names[column] != "count":
                    pair = self.heading.cells[column]
                return Tally.of_counts(self.setup, counts, winner, pair)
            order: Sequence[int] = range(len(rows))
            if "turn" in self.names:
                order = [cells.whole("The turn", self._cell(row, "turn")) for row in rows]
                if len(set(order)) < len(order):
                    raise InvalidTally("This pair has a turn twice. Add a game column.")
            return Tally.of_rolls(
                self.setup, [f for _, f in sorted(zip(order, faces))], winner, pair
            )

        return rows[0], make

    def _pairs_across(self, body: list[Row], columns: list[int]) -> Iterator[Entry]:
        """Faces down the side, and a column of counts for each pair."""
        rows = [row for row in body if not self._is_summary(row)]
        for column in columns:
            is_filled = any(cells.is_number("".join(r.cells[column : column + 1])) for r in rows)
            if is_filled and not SUMMARY.fullmatch(self.heading.cells[column]):
                yield self._down(rows, column)


def _refuse(reason: str) -> Tally:
    raise InvalidTally(reason)
