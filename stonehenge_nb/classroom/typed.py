"""Rolls and winners, as people type them."""

import re
import unicodedata

from stonehenge_nb.classroom.tallies import InvalidTally
from stonehenge_nb.engine.errors import quoted

_WINNERS = {
    0: r"(p|player ?)?1(\.0+|,0+)?|1st( player)?|first( player)?",
    1: r"(p|player ?)?2(\.0+|,0+)?|2nd( player)?|second( player)?",
    None: r"|-|–|none|nobody|no one|unfinished|n/?a",
}


def read_rolls(text: str) -> list[int]:
    """Rolls in order, with or without anything between them."""
    text = unicodedata.normalize("NFKC", text)
    if wrong := re.search(r"^-|[^1-6\s,;/|\ufeff\u200b-]", text):
        raise InvalidTally(f"Rolls are the digits 1 to 6, and {quoted(wrong[0])} is not one.")
    return list(map(int, re.sub("[^1-6]+", "", text)))


def read_winner(cell: str) -> int | None:
    for winner, pattern in _WINNERS.items():
        if re.fullmatch(pattern, cell.lower().rstrip(".")):
            return winner
    raise InvalidTally(f"The winner is first, second or left empty, not {quoted(cell)}.")
