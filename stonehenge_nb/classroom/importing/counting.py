"""The tallies in a sheet whose layout is known. One bad row stops no other."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import accumulate

from stonehenge_nb.classroom import cells
from stonehenge_nb.classroom.importing import words
from stonehenge_nb.classroom.importing.files import NO_VALUE, Sheet
from stonehenge_nb.classroom.importing.grid import Row
from stonehenge_nb.classroom.importing.layout import RULES, SHAPES, Choices, Column, Layout, Table
from stonehenge_nb.classroom.importing.words import FACES
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.tallies import (
    MOST_TALLIES,
    InvalidTally,
    Tally,
    read_code,
    read_rolls,
    read_winner,
)
from stonehenge_nb.engine.errors import StonehengeError, quoted

ROLES = sorted({role for shape in SHAPES.values() for role in (*shape.needs, *shape.takes)})
_MOST_LOST = 50  # that a count which cannot be read is taken to be


@dataclass
class Reading:
    tallies: list[Tally] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # what may be a tally, but is not counted
    # The rows and columns that have a problem, and whether it is a question that a tick settles.
    faulty: dict[int | str, bool] = field(default_factory=dict, repr=False)

    def __copy__(self) -> Reading:
        return deepcopy(self)

    def records(self) -> list[dict[str, object]]:
        """A flat dict for each tally, for pandas or polars."""
        return [tally.record() for tally in self.tallies]


def read(sheet: Sheet, chosen: Choices, setup: Setup) -> tuple[Layout, Reading]:
    """As the shape that was chosen, or that the words say, or else that fits the numbers best."""
    table = Table(sheet, chosen.rows)
    layouts = [Layout(table, shape, chosen) for shape in SHAPES if chosen.shape in ("", shape)]
    layouts = [layout for layout in layouts if not layout.doubt] or layouts
    return min(((each, _Counter(each, setup).read()) for each in layouts), key=_misfit)


def _misfit(tried: tuple[Layout, Reading]) -> tuple[bool, float]:
    layout, reading = tried
    unused = sum(column.is_numeric and not column.meaning for column in layout.having(""))
    faults = len(reading.problems) - sum(reading.faulty.values())
    return not reading.tallies, unused / 8 + faults / (faults + len(reading.tallies) or 1)


class _Counter:
    def __init__(self, layout: Layout, setup: Setup) -> None:
        self.layout, self.table, self.setup = layout, layout.table, setup
        self.at = {role: column.at for column, role in layout.roles.items()}
        self.reading = Reading()
        self.numbers: dict[int | str, list[int | None]] = {}  # each row's, as far as they read
        self.found: list[tuple[Row | Column, Tally, bool]] = []  # and whether it came as a code

    def read(self) -> Reading:
        table, reading = self.table, self.reading
        if unsaved := next((row for row in table.kept if NO_VALUE in row.cells), None):
            reading.problems.append(
                f"Row {unsaved.number} has a formula with no saved value. Open the workbook in a "
                "spreadsheet, and save it again."
            )
        try:
            for row, code in ((each, code) for each in table.kept for code in each.codes):
                with self._blaming(row):
                    self.found.append((row, read_code(code, self.setup, self._label(row)), True))
            if table.body:
                self._read_table()
        except InvalidTally as error:
            reading.problems.insert(0, str(error))
        if len(self.found) <= MOST_TALLIES:
            self._gather()
        return reading

    def _read_table(self) -> None:
        shape, name = SHAPES[self.layout.shape], self.layout.shape
        for role in ROLES:
            columns, what = self.layout.having(role), f"the {role}" + "s" * (role in FACES)
            if role in shape.needs and not columns:
                raise InvalidTally(f"No column holds {what}.")
            if len(columns) > 1 and role != shape.several:
                raise InvalidTally(f"Only one column can hold {what}.")
            if role in ("pair", "game") and columns and columns[0].is_personal:
                raise InvalidTally(f"{columns[0]} names people, so it cannot label a tally.")
        if name == "by column":
            self._by_column()
            return
        read_game = {"by row": self._by_row, "long": self._long, "rolls along": self._rolls_along}
        is_down = name in ("long", "rolls down")
        for rows in self._games() if is_down else [[row] for row in self.table.body]:
            with self._blaming(rows[0]):
                read_game.get(name, self._rolls_down)(rows)

    @contextmanager
    def _blaming(self, place: Row | Column) -> Iterator[None]:
        """A refusal inside this becomes a problem that names the row or column."""
        try:
            yield
        except StonehengeError as error:
            self.reading.problems.append(f"{place}: {error}")
            self.reading.faulty[_key(place)] = False
        if max(len(self.found), len(self.reading.problems)) > MOST_TALLIES:
            raise InvalidTally(f"That is more than the {MOST_TALLIES} tallies that a class holds.")

    def _gather(self) -> None:
        """Each game once. Numbers may raise a question about their row, and never settle one."""
        games: dict[str, Tally] = {}
        unnamed, ticked = Counter[Tally](), {*self.layout.chosen.rows, *self.layout.chosen.columns}
        slips = (self.numbers.get(place, []) for place in self.reading.faulty)
        above: list[Sequence[int | None]] = [six for six in slips if six and six.count(None) < 2]
        for place, tally, is_coded in self.found:
            others = above or [each.counts for _, each, _ in self.found[1:] if each is not tally]
            is_settled = is_coded or tally.rolls or _key(place) in ticked
            if not is_settled and _looks_worked_out(tally, others):
                self.reading.problems.append(f"{place}: It looks worked out from the others.")
                self.reading.faulty[_key(place)] = True
                continue
            above.append(tally.counts)
            if not (tally.pair or is_coded):  # two unnamed rows that match are still two pairs
                unnamed[tally] += 1
                tally = replace(tally, serial=unnamed[tally] - 1)
            tally.put_in(games)
        self.reading.tallies = list(games.values())

    def _label(self, row: Row) -> str:
        """Only what is plainly a pair's label, since the other words of a chat name pupils."""
        given = [row.cell(column.at) for column in self.table.columns if column.meaning == "pair"]
        given += filter(words.names_a_pair, re.split(":| - ", row.cells[0])[:1])
        return _no_address(next((each for each in given if row.codes[0] not in each), ""))

    def _by_column(self) -> None:
        face = self.at["face"]
        facts = {words.meaning(row.cell(face)): row for row in self.table.rows}
        total, winner = (facts.get(fact, Row(0, [])) for fact in ("total", "winner"))
        rows = _by_face([row for row in self.table.body if row is not winner], face)
        for column in (each for each in self.layout.having("count") if each.cells):
            with self._blaming(column):
                counts = _counts([row.cell(column.at) for row in rows])
                _check_total(total.cell(column.at), sum(counts))
                won = read_winner(winner.cell(column.at))
                tally = Tally.of_real_dice(self.setup, (), won, _name(column), counts=counts)
                self.found.append((column, tally, False))

    def _by_row(self, rows: list[Row]) -> None:
        [row] = rows
        six = [row.cell(self.at[face]) for face in FACES]
        self.numbers[row.number] = list(map(cells.whole_or_none, six))
        if self.table.is_typed and not row.is_typed and row.cells[0]:
            raise InvalidTally("Write a name, a colon and six counts, as in Pair 1: 4 6 3 5 5 7.")
        for column in filter(self.layout.is_stray, self.layout.having("")):
            if cells.is_number(row.cell(column.at)):
                raise InvalidTally("It has more numbers than there are headings or faces.")
        self._add(rows, _counts(six) if any(six) or not self._only("code", rows) else ())

    def _long(self, rows: list[Row]) -> None:
        face, count = self.at["face"], self.at["count"]
        if not self._only("code", rows):
            self._add(rows, _counts([row.cell(count) for row in _by_face(rows, face)]))
            return
        sums = Counter[str]()  # an export may have a row for each roll
        for row in rows:
            sums[words.face(row.cell(face))] += cells.whole_or_none(row.cell(count)) or 0
        self._add(rows, tuple(sums[each] for each in FACES))

    def _rolls_along(self, rows: list[Row]) -> None:
        first, *rest = (rows[0].cell(column.at) for column in self.layout.having("rolls"))
        rolls = _one_each([first, *rest]) if any(rest) else read_rolls(first.removesuffix(".0"))
        self._add(rows, rolls=rolls)

    def _rolls_down(self, rows: list[Row]) -> None:
        if (turn := self.at.get("turn")) is not None:
            numbers = [cells.whole_or_none(row.cell(turn)) or 0 for row in rows]
            if sorted(numbers) != [*range(1, len(rows) + 1)]:
                raise InvalidTally(f"Its turns are not numbered from 1 to {len(rows)}.")
            rows = [row for _, row in sorted(zip(numbers, rows))]
        columns = self.layout.having("rolls")
        for column in columns:
            with self._blaming(column if columns[1:] else rows[0]):
                rolls = _one_each([row.cell(column.at) for row in rows])
                self._add(rows, rolls=rolls, more=_name(column) if columns[1:] else "")

    def _games(self) -> list[list[Row]]:
        """Each game's rows. A name stands for the rows below it, as in a merged cell."""
        people = (column.at for column in self.table.columns if column.is_personal)
        keys = [self.at.get("pair", next(people, None)), self.at.get("game"), self.at.get("code")]
        games: dict[tuple[str, ...], list[Row]] = {}
        key = ("", "", "")
        for row in self.table.body:
            given = [row.cell(at).casefold() for at in keys]
            if "code" in self.at and given[1]:  # as in an export, where pairs may have no name
                key = (given[0], given[1], "")
            else:
                key = (given[0] or key[0], given[1] or key[1], given[2] or key[2])
            games.setdefault(key, []).append(row)
        return list(games.values())

    def _add(
        self, rows: list[Row], counts: Sequence[int] = (), rolls: Sequence[int] = (), more: str = ""
    ) -> None:
        for rule in RULES:
            if (cell := self._only(rule, rows)) and not _agrees(self.setup, rule, cell):
                raise InvalidTally(f"It has another {rule} than this class, so it cannot pool.")
        pair, game, code = (self._only(role, rows) for role in ("pair", "game", "code"))
        winner = read_winner(self._only("winner", rows))
        name = " ".join([_no_address(pair), more, f"game {game}" * bool(game)]).strip()
        if code:
            tally = read_code(code, self.setup, _no_address(pair))
            if counts not in ((), tally.counts) or winner not in (None, tally.winner):
                raise InvalidTally("This game's rows no longer agree with its code.")
        else:
            tally = Tally.of_real_dice(self.setup, rolls, winner, name, counts=counts)
        _check_total(self._only("total", rows), tally.turns)
        self.found.append((rows[0], tally, bool(code)))

    def _only(self, role: str, rows: Sequence[Row]) -> str:
        """What the rows of one game say in a column. Some may leave it empty."""
        at = self.at.get(role)
        said = list(dict.fromkeys(filter(None, (row.cell(at) for row in rows))))
        if len({cell.casefold() for cell in said}) > 1:
            raise InvalidTally(f"Its {role} is both {quoted(said[0])} and {quoted(said[1])}.")
        return said[0] if said else ""


def _looks_worked_out(tally: Tally, others: Sequence[Sequence[int | None]]) -> bool:
    """Whether it may be the others' running total, percentages, total or expected counts."""
    counts, columns = list(tally.counts), list(zip(*others))
    known = [sum(filter(None, column)) for column in columns]
    lost = [None in column for column in columns]
    for guess in range(_MOST_LOST if any(lost) else 1):
        total = [each + guess * is_lost for each, is_lost in zip(known, lost)]
        rolls = sum(total)
        is_shares = rolls and all(abs(c - 100 * t / rolls) <= 0.5 for c, t in zip(counts, total))
        is_even = counts == [rolls / len(FACES)] * len(FACES)
        # Two pairs may well roll alike, so to be asked about, a match needs more than one above.
        if (
            is_shares
            or counts == [*accumulate(total)]
            or (others[1:] and (is_even or counts == total))
        ):
            return True
    return False


def _key(place: Row | Column) -> int | str:
    return place.number if isinstance(place, Row) else place.letter


def _no_address(label: str) -> str:
    return "" if re.search(r"\w@[\w-]+\.\w", label) else label


def _name(column: Column) -> str:
    """`Frequency` names no pair."""
    return "" if column.meaning else _no_address(column.heading)


def _counts(six: Sequence[str]) -> tuple[int, ...]:
    return tuple(cells.whole(f"The count of {face}s", cell) for face, cell in zip(FACES, six))


def _by_face(rows: Sequence[Row], at: int) -> list[Row]:
    """The rows for faces 1 to 6, if there is just one for each."""
    found: dict[str, Row] = {}
    for row in rows:
        if not (face := words.face(cell := row.cell(at))):
            raise InvalidTally(f"A die shows 1 to 6, but row {row.number} has {quoted(cell)}.")
        if (first := found.setdefault(face, row)) is not row:
            raise InvalidTally(f"Rows {first.number} and {row.number} both count the {face}s.")
    for face in FACES:
        if face not in found:
            raise InvalidTally(f"There is no row for the {face}s. Write 0 if there were none.")
    return [found[face] for face in FACES]


def _one_each(written: list[str]) -> list[int]:
    """Rolls from a cell each. A gap would put every later landing on the wrong pawn."""
    while written and not written[-1]:
        written.pop()
    for turn, cell in enumerate(written, 1):
        if not words.face(cell):
            what = quoted(cell) if cell else "empty"
            raise InvalidTally(f"A die shows 1 to 6, but roll {turn} is {what}.")
    return [int(words.face(cell)) for cell in written]


def _check_total(total: str, rolls: int) -> None:
    if cells.is_number(total) and cells.whole("The total", total) != rolls:
        raise InvalidTally(f"The total says {total}, but the rolls add up to {rolls}.")


@lru_cache(maxsize=64)
def _agrees(setup: Setup, rule: str, cell: str) -> bool:
    given = cells.whole("The goal", cell) if rule == "goal" else cell
    return Setup.read(**setup.options | {rule: given}) == setup
