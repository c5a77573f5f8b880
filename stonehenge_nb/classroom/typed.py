"""Tallies as people type them: rolls, a winner, a code, or a label and six counts."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import partial

from stonehenge_nb.classroom import cells, codes
from stonehenge_nb.classroom.cells import Row
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.tallies import SHORTEST_CODE, InvalidTally, Tally, read_code
from stonehenge_nb.errors import quoted
from stonehenge_nb.games.stones.board import FACES

Entry = tuple[Row, Callable[[], Tally]]  # read later, so that one bad row stops no other
PAIR = "pair|pairs|group|team|table|name|names|pupil|pupils|student|students"
SUMMARY = re.compile(r"((class|grand) )?(totals?|sum|mean|average)\W*|all|class", re.IGNORECASE)
_WINNERS = {
    0: r"(p|player ?)?1(\.0+|,0+)?|1st( player)?|first( player)?",
    1: r"(p|player ?)?2(\.0+|,0+)?|2nd( player)?|second( player)?",
    None: r"|-|–|none|nobody|no one|unfinished|n/?a",
}
_CODE = re.compile(r"(?<![\w-])\w{4}(?: ?[-‐-―−] ?\w{4}){2,}(?![\w-])")
_CODE_LIKE = re.compile(r"(?<![\w-])\w{3,5}-\w{3,5}(?:-\w{1,5})*(?![\w-])(?<!20\d\d-\d\d-\d\d)")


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


def loose_entries(text: str, setup: Setup) -> Iterator[Entry]:
    """Lines without a heading: codes, or a label and six counts."""
    has_begun = False
    for number, line in enumerate(text.splitlines(), 1):
        parts = [part.strip(" \"'") for part in re.split("[,;\t:|]", line)]
        row = Row(number, parts)
        if found := coded(row, setup):
            yield from found
        elif not any(parts) or SUMMARY.fullmatch(next(filter(None, parts))):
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
    if len(parts) != len(FACES) or re.fullmatch(PAIR, pair.lower()):
        raise InvalidTally("Write a tally code, or six counts as in: Pair 1: 4 6 3 5 5 7.")
    counts = [cells.whole(f"The count of {face}s", part) for face, part in zip(FACES, parts)]
    if pair.isdigit() and int(pair) + sum(counts[:-1]) == counts[-1]:
        raise InvalidTally("The last number may be a total. Add a row of headings to say.")
    return Tally.of_counts(setup, counts, None, pair)


def _has_counts(parts: list[str]) -> bool:
    """Whether a row is a tally of counts, so that a name with dashes in it is no code."""
    return sum(word.isdigit() for word in " ".join(parts).split()) >= len(FACES)


def codes_in(row: Row) -> list[str]:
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


def coded(row: Row, setup: Setup) -> list[Entry]:
    return [(row, partial(read_code, code, setup)) for code in codes_in(row)]
