"""A table with a role for each column, and what every shape reads in the same way."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from stonehenge_nb.classroom import cells, codes
from stonehenge_nb.classroom.importing import words
from stonehenge_nb.classroom.importing.grid import Row
from stonehenge_nb.classroom.importing.result import Gathering
from stonehenge_nb.classroom.importing.table import Column, Table
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.tallies import InvalidTally
from stonehenge_nb.classroom.typed import read_winner
from stonehenge_nb.engine.errors import quoted

_RULES = ("goal", "die", "track")


class Layout:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.roles: dict[int, str] = {}

    def give(self, role: str, columns: Iterable[Column]) -> None:
        self.roles |= {column.at: role for column in columns}

    def columns(self, role: str) -> list[Column]:
        return [column for column in self.table.columns if self.roles.get(column.at) == role]

    def at(self, role: str) -> int | None:
        return next((at for at, given in self.roles.items() if given == role), None)

    def spare(self, *meanings: str) -> list[Column]:
        """Columns that hold something and have no role yet, whose headings mean one of these."""
        return [c for c in self.table.meaning(*meanings) if c.cells and not self.roles.get(c.at)]

    def spare_numbers(self) -> list[Column]:
        """Numbers that no role or heading explains."""
        vague = self.spare("", "face", "result", "roll", "rolls", "die", "nth", "count")
        return [column for column in vague if column.is_numeric]

    def give_facts(self) -> None:
        """The columns that say whose game it was, and how it went."""
        for role in ("game", "winner", "goal", "track"):
            self.give(role, self.spare(role)[:1])
        dies = self.spare("die", "weights")
        self.give("die", [c for c in dies if not c.is_numeric and c.cells[0][0].isdigit()][:1])
        coded = [c for c in self.spare("code") if any(codes.find(" ; ".join(c.cells[:5])[:5000]))]
        self.give("code", coded[:1])
        names = sorted(self.spare("pair"), key=lambda c: "name" in c.heading.lower()[:5])
        first = min(self.roles, default=len(self.table.columns))
        unknown = [c for c in self.spare("") if c.at < first and not c.is_numeric]
        if self.at("code") is None or names:
            self.give("pair", (names or unknown)[:1])

    def only(self, role: str, rows: Sequence[Row]) -> str:
        """What the rows of one game say in a column. Some may leave it empty."""
        if (at := self.at(role)) is None:
            return ""
        said = list(dict.fromkeys(filter(None, (row.cell(at) for row in rows))))
        if len({cell.lower() for cell in said}) > 1:
            raise InvalidTally(f"Its {role} is both {quoted(said[0])} and {quoted(said[1])}.")
        return said[0] if said else ""

    def winner(self, rows: Sequence[Row], setup: Setup) -> int | None:
        """Once the rows are seen to be of this class's game."""
        for rule in _RULES:
            if (cell := self.only(rule, rows)) and not _agrees(setup, rule, cell):
                raise InvalidTally(f"It has another {rule} than this class, so it cannot pool.")
        return read_winner(self.only("winner", rows))

    def games(self) -> list[tuple[str, list[Row]]]:
        """Each game's name and rows. A name stands for the rows below it, as in a merged cell."""
        keys = [self.at(role) for role in ("pair", "game", "code")]
        found: dict[tuple[str, ...], tuple[str, list[Row]]] = {}
        body, pair, game, code = {row.number for row in self.table.body}, "", "", ""
        for row in self.table.rows:
            if row.number not in body and row.filled != [row.cell(keys[0])]:
                continue
            given = [row.cell(at) for at in keys]
            if keys[2] is not None and given[1]:  # as in an export, where pairs may have no name
                pair, game, code = given[0], given[1], ""
            else:
                pair, game, code = given[0] or pair, given[1] or game, given[2] or code
            if row.number in body:
                name = f"{pair} game {game}".strip() if game else pair
                found.setdefault((pair.casefold(), game, code), (name, []))[1].append(row)
        return list(found.values())

    def name(self, row: Row) -> str:
        pair, game = row.cell(self.at("pair")), row.cell(self.at("game"))
        return f"{pair} game {game}".strip() if game else name_in(pair)


@dataclass(frozen=True)
class Shape:
    name: str
    title: str
    roles: Sequence[str]  # those that it has a use for
    needs: Sequence[str]
    guess: Callable[[Layout], bool]  # gives out roles as well as it can, and says if they fit
    read: Callable[[Layout, Gathering], None]
    several: str = ""  # the role that more than one column may have


def name_in(label: str) -> str:
    """`Frequency` names no pair."""
    return (
        "" if words.meaning(label) in ("count", "result", "roll", "rolls", "face", "die") else label
    )


def check_total(total: str, rolls: int) -> None:
    if total and cells.whole("The total", total) != rolls:
        raise InvalidTally(f"The total says {total}, but the rolls add up to {rolls}.")


@lru_cache(maxsize=64)
def _agrees(setup: Setup, rule: str, cell: str) -> bool:
    given = cells.whole("The goal", cell) if rule == "goal" else cell
    return Setup.read(**setup.options | {rule: given}) == setup
