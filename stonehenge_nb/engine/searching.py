"""Finding short texts by the words that somebody types."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import TypeVar

_Found = TypeVar("_Found")

_WORD = re.compile(r"(?<!\w)[-+]\d+|[^\W_]+")
_ENDING = re.compile(r"(?<=\w{3})(ies|ie|y|ing|ed|es|e|(?<!s)s)$")
_DOUBLED = re.compile(r"(?<=\w\w)(\w)\1$")
_OF_A_QUESTION = re.compile(
    "a|an|the|i|my|we|you|it|is|are|do|does|can|may|how|what|when|who|why|if|to|of|s|happens|mean"
)
_WHOLE, _START, _INSIDE = 100, 10, 1


def _words(text: str) -> list[str]:
    return _WORD.findall(re.sub("[−–]", "-", unicodedata.normalize("NFKC", text).casefold()))


def _stem(word: str) -> str:
    """The same for lock, locks and locked; and for win and winning."""
    return _DOUBLED.sub(r"\1", _ENDING.sub("", word)) if word.isalpha() else word


def _likeness(wanted: str, word: str) -> int:
    if _stem(wanted) == _stem(word):
        return _WHOLE
    if word.startswith(wanted):
        return _START
    return _INSIDE if len(wanted) > 3 and wanted in word else 0


def _score(wanted: str, texts: Sequence[str]) -> int:
    """An earlier text counts for more, but never a part of a word for more than a whole one."""
    weighted = zip(texts, range(len(texts), 0, -1))
    scores = (
        weight * _likeness(wanted, word) for text, weight in weighted for word in _words(text)
    )
    return max(scores, default=0)


def ranked(query: str, entries: Mapping[_Found, Sequence[str]]) -> list[_Found]:
    """The entries that match the most of the query's words, the best first."""
    words = _words(query)
    wanted = [word for word in words if not _OF_A_QUESTION.fullmatch(word)] or words
    scores = {entry: [_score(word, texts) for word in wanted] for entry, texts in entries.items()}
    matched = {entry: sum(map(bool, each)) for entry, each in scores.items()}
    most = max([1, *matched.values()])
    return sorted((e for e in entries if matched[e] == most), key=lambda e: -sum(scores[e]))
