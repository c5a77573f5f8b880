"""Tallies in from typed text and spreadsheets, and out as tidy CSV."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice

from stonehenge_nb.classroom import cells, codes
from stonehenge_nb.classroom.cells import Row
from stonehenge_nb.classroom.setups import KIND_NAMES, PLAYERS, Setup
from stonehenge_nb.classroom.tallies import SHORTEST_CODE, InvalidTally, Tally, read_code
from stonehenge_nb.errors import StonehengeError, quoted
from stonehenge_nb.games.stones.board import FACES

MOST_TALLIES = 500
TEMPLATE = "pair,1,2,3,4,5,6,winner\r\n"
_TITLE_ROWS = 30
_FACE_WORDS = ("one", "two", "three", "four", "five", "six")
_HEADINGS = {
    "pair": "pair|pairs|group|team|table|name|names|pupil|pupils|student|students",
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
_SUMMARY = re.compile(r"((class|grand) )?(totals?|sum|mean|average)\W*|all|class", re.IGNORECASE)
_WINNERS = {
    0: r"(p|player ?)?1(\.0+|,0+)?|1st( player)?|first( player)?",
    1: r"(p|player ?)?2(\.0+|,0+)?|2nd( player)?|second( player)?",
    None: r"|-|–|none|nobody|no one|unfinished|n/?a",
}
_Entry = tuple[Row, Callable[[], Tally]]


@dataclass
class Reading:
    tallies: list[Tally] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # each names its row


def read_tallies(data: bytes | str, setup: Setup) -> Reading:
    """Every good tally in the text, and what was wrong with each of the others."""
    entries = list(islice(_entries(cells.decode(data), setup), MOST_TALLIES + 1))
    if len(entries) > MOST_TALLIES:
        raise InvalidTally(f"That is more than the {MOST_TALLIES} tallies that a class can hold.")
    if not entries:
        raise InvalidTally(
            "No tallies were found. Give tally codes, or a row for each pair under the headings "
            "pair, 1, 2, 3, 4, 5, 6."
        )
    reading, alike = Reading(), Counter[str]()
    for row, make in entries:
        try:
            tally = make()
        except StonehengeError as error:
            reading.problems.append(f"Row {row.number}, {quoted(str(row))}: {error}")
            continue
        if tally.is_real and not tally.pair and not _codes_in(row):
            # Two unnamed rows that happen to match are still two pairs.
            alike[tally.code] += 1
            tally = replace(tally, serial=alike[tally.code] - 1)
        reading.tallies.append(tally)
    return reading


def read_rolls(text: str) -> list[int]:
    """Rolls in order, with or without anything between them."""
    text = cells.decode(text)
    if wrong := re.search(r"[^1-6\s,;/|-]", text):
        raise InvalidTally(f"Rolls are the digits 1 to 6, and {quoted(wrong[0])} is not one.")
    return [int(digit) for digit in re.findall("[1-6]", text)]


def read_winner(cell: str) -> int | None:
    for winner, pattern in _WINNERS.items():
        if re.fullmatch(pattern, cell.lower().rstrip(".")):
            return winner
    raise InvalidTally(f"The winner is first, second or left empty, not {quoted(cell)}.")


def write_tallies(tallies: Iterable[Tally]) -> str:
    """One row a roll. Where only counts were kept, one row a face, with no turn or landing."""
    out = io.StringIO(newline="")
    out.write(
        "game,code,pair,dice,turn,player,face,count,space,landed_on,winner,goal,die,track\r\n"
    )
    for number, tally in enumerate(tallies, 1):
        setup = tally.setup
        game = [number, tally.code, cells.guarded(tally.pair), "real" if tally.is_real else "app"]
        winner = "" if tally.winner is None else tally.winner + 1
        rules = [setup.goal, " ".join(map(str, setup.die)), cells.guarded(" ".join(setup.track))]
        rolls: list[Sequence[object]] = [
            (turn + 1, turn % PLAYERS + 1, roll, 1, space, KIND_NAMES[setup.track[space]])
            for turn, (roll, space) in enumerate(zip(tally.rolls, tally.spaces))
        ] or [("", "", face, count, "", "") for face, count in zip(FACES, tally.counts)]
        csv.writer(out).writerows([*game, *roll, winner, *rules] for roll in rolls)
    return out.getvalue()


def _entries(text: str, setup: Setup) -> Iterator[_Entry]:
    found = []
    for delimiter in cells.DELIMITERS + " ":
        for row in islice(cells.rows(text, delimiter), _TITLE_ROWS):
            if names := _read_heading(row, is_typed=delimiter == " "):
                found.append((sum(map(bool, names)), -row.number, delimiter, names))
            elif sum(map(cells.is_number, row.cells)) >= len(FACES):
                break  # the tallies have begun, and a later 1, 2, 3, 4, 5, 6 is one of them
    if not found:
        yield from _loose_entries(text, setup)
        return
    _, above, delimiter, names = max(found, key=lambda each: each[:2])
    rows = list(cells.rows(text, delimiter))
    heading = next(row for row in rows if row.number == -above)
    for row in rows[: rows.index(heading)]:
        yield from ((row, partial(read_code, code, setup)) for code in _codes_in(row))
    body = [
        row
        for row in rows[rows.index(heading) + 1 :]
        if str(row).lower() != str(heading).lower() and not re.fullmatch(r"#.*\D|[-:, ]+", str(row))
    ]
    yield from _Table(setup, heading, names).entries(body)


def _read_heading(row: Row, is_typed: bool) -> list[str] | None:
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
class _Table:
    setup: Setup
    heading: Row
    names: list[str]

    def entries(self, body: list[Row]) -> Iterator[_Entry]:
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
            if "code" not in self.names and (found := _codes_in(row)):
                yield from ((row, partial(read_code, code, self.setup)) for code in found)
            elif str(row) != self._cell(row, "pair") or re.search(r"\d\W+\d+\W+\d", str(row)):
                yield row, partial(self._across, row)  # a label alone is a row not yet filled in

    def _cell(self, row: Row, name: str) -> str:
        at = self.names.index(name) if name in self.names else len(row.cells)
        return row.cells[at] if at < len(row.cells) else ""

    def _is_summary(self, row: Row) -> bool:
        return bool(_SUMMARY.fullmatch(self._cell(row, "pair") or next(filter(None, row.cells))))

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

    def _down(self, rows: list[Row], column: int | None = None) -> _Entry:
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

    def _pairs_across(self, body: list[Row], columns: list[int]) -> Iterator[_Entry]:
        """Faces down the side, and a column of counts for each pair."""
        rows = [row for row in body if not self._is_summary(row)]
        for column in columns:
            is_filled = any(cells.is_number("".join(r.cells[column : column + 1])) for r in rows)
            if is_filled and not _SUMMARY.fullmatch(self.heading.cells[column]):
                yield self._down(rows, column)


def _loose_entries(text: str, setup: Setup) -> Iterator[_Entry]:
    """Lines without a heading: codes, or a label and six counts."""
    has_begun = False
    for number, line in enumerate(text.splitlines(), 1):
        parts = [part.strip(" \"'") for part in re.split("[,;\t:|]", line)]
        row = Row(number, parts)
        if found := _codes_in(row):
            yield from ((row, partial(read_code, code, setup)) for code in found)
        elif not any(parts) or _SUMMARY.fullmatch(next(filter(None, parts))):
            continue
        elif has_begun or len(re.findall(r"\d+", line)) > 4 or _CODE_LIKE.search(line):
            yield row, partial(_read_loose, parts, setup)
        else:
            continue  # a title
        has_begun = True


def _read_loose(parts: list[str], setup: Setup) -> Tally:
    if not _has_counts(parts) and (like := _CODE_LIKE.search(" ".join(parts))):
        return read_code(like[0], setup)
    parts = list(filter(None, parts))
    if len(parts) <= 2:
        parts = [*parts[:-1], *parts[-1].split()]
    pair = "" if len(parts) == len(FACES) and cells.is_number(parts[0]) else parts.pop(0)
    if len(parts) != len(FACES) or re.fullmatch(_HEADINGS["pair"], pair.lower()):
        raise InvalidTally("Write a tally code, or six counts as in: Pair 1: 4 6 3 5 5 7.")
    counts = [cells.whole(f"The count of {face}s", part) for face, part in zip(FACES, parts)]
    if pair.isdigit() and int(pair) + sum(counts[:-1]) == counts[-1]:
        raise InvalidTally("The last number may be a total. Add a row of headings to say.")
    return Tally.of_counts(setup, counts, None, pair)


_CODE = re.compile(r"(?<![\w-])\w{4}(?: ?[-‐-―−] ?\w{4}){2,}(?![\w-])")
_CODE_LIKE = re.compile(r"(?<![\w-])\w{3,5}-\w{3,5}(?:-\w{1,5})*(?![\w-])(?<!20\d\d-\d\d-\d\d)")


def _has_counts(parts: list[str]) -> bool:
    """Whether a row is a tally of counts, so that a name with dashes in it is no code."""
    return sum(word.isdigit() for word in " ".join(parts).split()) >= len(FACES)


def _codes_in(row: Row) -> list[str]:
    """Codes written with their dashes, or without them and with a good check digit."""
    found = []
    for cell in () if _has_counts(row.cells) else row.cells:
        if dashed := _CODE.findall(cell):
            found += dashed
        elif re.fullmatch(r"\w{4}( ?\w{4}){2}", cell) and (len(row.cells) == 1 or " " not in cell):
            is_word = cell.isalpha() or cell.isdigit()
            if codes.read(cell) is not None if is_word else len(str(row)) <= SHORTEST_CODE + 2:
                found.append(cell)
    return found


def _refuse(reason: str) -> Tally:
    raise InvalidTally(reason)
