"""What the words of a heading or a label say."""

import re
from functools import lru_cache

from stonehenge_nb.classroom import cells

FACES = tuple("123456")
_PAIR = "pair|group|team|table"
_MEANINGS = {
    "pair": f"(what is |which )?(your |our )?({_PAIR})('?s)?( (names?|no|number|id))?|"
    f"name of ({_PAIR})",
    "game": "game( no| number| id)?",
    "code": r"(.* )?codes?( .*)?",
    "winner": "winner|who won",
    "person": r".*\b((sur|fore|user|nick)?names?|e?mail|pupils?|students?|members?|who)\b.*",
    "goal": "goal",
    "track": "track",
    "die": "die",
    "rolls": "rolls|throws",
    "roll n": r"(roll|throw|turn) ?\d+",
    "turn": "turn|(roll|throw|turn) (no|number)",
    "face": "face|score|outcome|result",
    "count": "counts?|frequency|freq|observed",
    "total": "(grand |class |row )?(totals?|sums?)( rolls| throws)?",
    "worked": r"class|all|mean|average|deviation|difference|probability|(expected|relative|"
    r"cumulative|running|percent)\w*( .*)?|if fair|.*%.*",
    "aside": r"time ?stamp|(start |completion )?(time|date)|notes?|comments?|dice|player|space|"
    "landed on",
}
_PATTERNS = {name: re.compile(words) for name, words in _MEANINGS.items()}
_FACES = {
    spelt: face
    for face, word in zip(FACES, ("one", "two", "three", "four", "five", "six"))
    for spelt in (face, f"{face}s", f"{face}'s", word, f"{word}s", f"{word}es")
}


@lru_cache(maxsize=4096)
def meaning(cell: str) -> str:
    """A key of `_MEANINGS`, or "" for a pair's name or anything else."""
    text = _plain(cell)
    return next((name for name, words in _PATTERNS.items() if words.fullmatch(text)), "")


@lru_cache(maxsize=4096)
def face(cell: str) -> str:
    """The face that `3`, `3.0`, `Threes` or `How many 3s?` stands for, or ""."""
    if cells.is_number(cell):
        return _FACES.get(str(cells.whole_or_none(cell)), "")
    return _FACES.get(re.sub("^(face|rolled a|how many|number of) ", "", _plain(cell)), "")


def names_a_pair(cell: str) -> bool:
    """As `Pair 3` and `Team Red` do."""
    is_like = re.fullmatch(rf"({_PAIR})( \w+|\d+)", _plain(cell))
    return bool(is_like) and not meaning(cell) and not meaning(cell.split()[-1])


def _plain(cell: str) -> str:
    return " ".join(re.sub(r'[-_:?*.()"“”]', " ", cell[:80].lower().replace("’", "'")).split())
