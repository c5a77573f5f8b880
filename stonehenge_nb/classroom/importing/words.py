"""What the words of a heading or a label mean."""

import re
from functools import lru_cache

from stonehenge_nb.classroom import cells

FACE_ROLES = tuple("123456")
_PAIR = "pair|group|team|table|name|pupil|student"
_SUM = "totals?|sums?|subtotals?|altogether|overall|combined|pooled|everyone"
_SHARE = "%|percent|percentage|per cent|pct|expected|expectation|theoretical|theory|predicted"
_WORKED = (
    f"{_SUM}|{_SHARE}|all|class|mean|average|avg|median|mode|range|relative|rel|cumulative|running|"
    "probability|proportion|fraction|share|difference|diff|prediction"
)
_FILLER = (
    "how|many|times|did|do|you|we|get|got|roll|rolls|rolled|throw|throws|threw|thrown|a|an|the|of|"
    "number|no|face|score|side|die|dice|count|counts|frequency|freq|tally|was|were|came|up|on"
)
_MEANINGS = {
    "pair": f"(what is |what's |which )?(your |our |the )?({_PAIR})('?s)?( (names?|no|number|id))?"
    "|who",
    "game": "game( no| number| id)?",
    "code": r"(.* )?codes?( .*)?",
    "winner": "winner|won|who won",
    "goal": "goal",
    "track": "track",
    "weights": "die weights",
    "die": "die|dice",
    "rolls": r"(all |your |our |the )?(dice )?(rolls|throws|results|scores)( in order)?|sequence",
    "nth": r"(roll|throw|turn) ?\d+|\d+(st|nd|rd|th)( roll| throw)?",
    "turn": "turn|go|trial|attempt|n|no|#|id|index|(roll|throw|turn|trial) (no|number|#)",
    "face": "(die |dice )?(face|side|pips|spots)s?( value)?|(number|score) on (the )?(die|dice)",
    "result": "(die |dice )?(score|outcome|result|value)|(number )?rolled|number thrown",
    "roll": "(die |dice )?(roll|throw|number)",  # either what it showed, or which roll it was
    "count": "(observed |actual )?(counts?|frequency|freq|f)|times|tally( marks)?|observed|actual|"
    "how many( times)?|(number|no) of times|times rolled",
    "total": rf"((grand|class|row) )?({_SUM})( rolls| throws)?|turns|(number|no) of (rolls|turns)",
    "worked": rf"(({_FILLER}|grand|whole|pairs|groups|per) )*({_WORKED})"
    rf"( ({_WORKED}|{_FILLER}|pairs|groups|value))*|.* ({_SHARE})|(expected|% of) .*",
    "aside": r"time ?stamp|(start |completion )?(time|date)|e ?mail( address)?|user ?name|notes?|"
    "comments?|remarks?|player|space|landed on",
}
_MEANING = re.compile("|".join(f"(?P<{name}>{words})" for name, words in _MEANINGS.items()))
_SPELLINGS = ("one", "two", "three", "four", "five", "six")
_FACES = {
    spelt: face
    for face, word, pips in zip(FACE_ROLES, _SPELLINGS, "⚀⚁⚂⚃⚄⚅")
    for spelt in (face, f"{face}s", f"{face}'s", word, f"{word}s", f"{word}es", f"{word}'s", pips)
}


@lru_cache(maxsize=4096)
def meaning(cell: str) -> str:
    """A key of `_MEANINGS`, or "" for a name or anything else."""
    found = _MEANING.fullmatch(_plain(cell))
    return (found.lastgroup or "") if found else ""


@lru_cache(maxsize=4096)
def face(cell: str) -> str:
    """The face that `3`, `3.0`, `Threes` or `How many 3s?` stands for, or ""."""
    if cells.is_number(cell):
        return _FACES.get(str(cells.whole_or_none(cell)), "")
    rest = [word for word in _plain(cell).split() if not re.fullmatch(_FILLER, word)]
    return _FACES.get(rest[0], "") if len(rest) == 1 else ""


def is_summary(cell: str) -> bool:
    return meaning(cell) in ("total", "worked")


def is_label(cell: str) -> bool:
    """Whether it is a pair's name, if it stands among pairs: `Team Red`, or a numbered one."""
    return is_numbered(cell) or bool(re.fullmatch(f"({_PAIR}|game) .+", _plain(cell)))


def is_numbered(cell: str) -> bool:
    """`Pair 3`, `Team B`, `B` or `12`. Unlike `Team colour`, these head no column of names."""
    return bool(re.fullmatch(rf"(({_PAIR}|game)( |(?=\d)))?([a-z]|[a-z]?\d+)", _plain(cell)))


def _plain(cell: str) -> str:
    text = re.sub(r"\([^%]*?\)", " ", cell[:80].lower()).replace("’", "'").replace("%", " % ")
    return " ".join(re.sub(r"[-_:?*.()\[\]\"“”‘]|^# ?(?=\w)", " ", text).split())
