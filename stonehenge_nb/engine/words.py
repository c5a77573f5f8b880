"""Small helpers for sentences that players read."""

import re
from collections.abc import Iterable, Sequence
from unicodedata import bidirectional

_SEAT = re.compile(
    r"“[^”]*”|(?P<opening>^|[.!?] )?(?P<joint>(?:[,:;]|\b(?:and|but|so|then|when|if|as|because)) )?"
    r"\bp(?P<number>[1-9])\b(?P<ending>'s|(?: (?:always|also|now|then|still|never|\w+ly))? \w+s\b)?"
)
_IRREGULAR = {"has": "have", "is": "are", "was": "were"}
_NO_VERB = re.compile(r"as|vs|its|always|perhaps|sometimes|towards|\w*[isu]s")


def count(number: int, noun: str, plural: str | None = None) -> str:
    """`count(2, "card")` is "2 cards"."""
    return f"{number:,} {noun if abs(number) == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], joint: str = "and") -> str:
    """`listed([1, 2, 3])` is "1, 2 and 3"."""
    *rest, last = [str(item) for item in items] or [""]
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def company(names: Iterable[str]) -> str:
    """Names listed at the start of a sentence: "You and Ash", but "Ash and you"."""
    return listed("you" if name == "You" and place else name for place, name in enumerate(names))


def seat_name(seat: int) -> str:
    """How the model's sentences and moves name a seat; `with_names` puts real names in."""
    return f"p{seat + 1}"


def with_names(text: str, names: Sequence[str]) -> str:
    """Replace p1, p2, … by `names`, except in “quoted” notation, which must stay typeable.

    A seat may be called "You", and then its verb is bent to fit: "p1 wins" is "You win".
    """

    def replace(found: re.Match[str]) -> str:
        opening, joint, number, ending = found.groups("")
        if not number or int(number) > len(names):
            return found.group()
        name, starts_sentence = names[int(number) - 1], found["opening"] is not None and not joint
        # A name that runs from right to left would draw the numbers after it into its order.
        if not name.isascii() and any(bidirectional(char) in ("R", "AL") for char in name):
            name = f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
        if name != "You":
            return opening + joint + name + ending
        phrase = "your" if ending == "'s" else "you" + _bent(ending, starts_sentence or bool(joint))
        return opening + joint + (phrase.capitalize() if starts_sentence else phrase)

    return _SEAT.sub(replace, text)


def _bent(words: str, follows_subject: bool) -> str:
    """The words after "you". Only after a subject is a last word in -s surely a verb."""
    before, space, verb = words.rpartition(" ")
    if verb in _IRREGULAR:
        verb = _IRREGULAR[verb]
    elif follows_subject and not _NO_VERB.fullmatch(verb):
        verb = re.sub(r"(?<=\w\w)ies$", "y", verb)
        verb = re.sub(r"(?:(?<=ss|ch|sh|zz)|(?<=[xo]))es$|s$", "", verb)
    return before + space + verb
