"""Readers for a typed track, starting spaces and a loaded die."""

import re
import unicodedata

from stonehenge_nb.toolbox import checks, count, listed, quoted, require, tidy

from . import rules
from .board import CORNERS, FACES, SPACE_WORDS

LONGEST_TRACK = 200
HEAVIEST_FACE = 1_000_000
_LONGEST_TEXT = 20_000

# A spreadsheet drops the sign of +1 and +2.
_SPELLINGS = {word.lower(): word for word in SPACE_WORDS} | {"1": "+1", "2": "+2"}
_DASHES = re.compile("[−‐‑‒–—―]")
_PUNCTUATION = re.compile(r"""[|"'‘’“”()\[\]]|\.(?!\S)""")
_SPLIT_WORD = re.compile(r"(?<![^ ,;])([-+pr]) (?=\d)")


def read_track(name: str, value: object) -> tuple[str, ...]:
    too_long = f"A track can have at most {LONGEST_TRACK} spaces."
    if isinstance(value, str):
        require(len(value) <= _LONGEST_TEXT, too_long, rules.TRACK)
        value = _SPLIT_WORD.sub(r"\1", _plain(value))
    typed = checks.items("The track", value)
    require(len(typed) <= LONGEST_TRACK, f"{too_long} This has {len(typed)}.", rules.TRACK)
    track = tuple(_read_space(space, word) for space, word in enumerate(typed))
    require(
        track and len(track) % CORNERS == 0,
        f"The track has {count(len(track), 'space')}, but four equal sides need a multiple of 4. "
        "Type every outer space once, clockwise from a corner.",
        rules.TRACK,
    )
    return track


def _plain(text: str) -> str:
    """Without what word processors, spreadsheets and Python lists add."""
    visible = "".join(char for char in text if unicodedata.category(char) != "Cf")
    return tidy(_PUNCTUATION.sub(" ", _DASHES.sub("-", tidy(visible))))


def _read_space(space: int, word: object) -> str:
    spelling = _plain(str(word)[:80]).replace(" ", "")
    require(
        spelling in _SPELLINGS,
        f"Space {space} of the track, counting from 0, is {quoted(word)}. "
        f"Each space must be {listed(SPACE_WORDS, 'or')}.",
        rules.TRACK,
    )
    return _SPELLINGS[spelling]


def read_starts(name: str, value: object) -> tuple[int, ...] | None:
    spaces = [] if value is None else checks.items("The starting spaces", value)
    require(len(spaces) <= CORNERS, f"There are at most {CORNERS} starting spaces.", rules.STARTS)
    last = LONGEST_TRACK - 1
    return tuple(checks.whole("A starting space", n, 0, last, rules.STARTS) for n in spaces) or None


def read_die(name: str, value: object) -> tuple[int, ...]:
    weights = checks.items("The die's weights", value)
    require(
        len(weights) == len(FACES),
        f"The die needs {len(FACES)} weights, one for each face, not {len(weights)}.",
        rules.ROLL,
    )
    die = tuple(
        checks.whole(f"The weight of face {face}", weight, 0, HEAVIEST_FACE, rules.ROLL)
        for face, weight in zip(FACES, weights)
    )
    require(any(die), "At least one face of the die needs a weight above 0.", rules.ROLL)
    return die
