"""Every error that the package raises for bad input."""

from collections.abc import Iterable
from typing import Any

from stonehenge_nb.engine.rulebook import Rule


class StonehengeError(ValueError):
    """Bad input of any kind. The message names the cause."""


class IllegalMove(StonehengeError):
    """A readable move that is forbidden in this position: by `rule`, if the game cites one."""

    def __init__(self, rule: Rule | None, reason: str) -> None:
        super().__init__(reason)
        self.rule = rule

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.rule, str(self))


class UnreadableMove(StonehengeError):
    """Text that is not a move of this game. `suggestion` is the nearest legal move, if any."""

    def __init__(self, reason: str, suggestion: str | None = None) -> None:
        super().__init__(reason)
        self.suggestion = suggestion


class InvalidSetup(StonehengeError):
    """A wrong game name, player count, option or position. `rule` is set where one applies."""

    def __init__(self, reason: str, rule: Rule | None = None) -> None:
        super().__init__(reason)
        self.rule = rule


class BrokenRules(StonehengeError):
    """A slip in a game's own code, for which no player or bot is to blame."""


class InvalidRecord(StonehengeError):
    """A saved game that cannot be opened."""


def quoted(value: object) -> str:
    """Someone's input, short enough to repeat in a message."""
    text = repr(value)
    return text if len(text) <= 50 else text[:47] + "…"


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    import difflib

    by_lower = {name.lower(): name for name in known}
    found = difflib.get_close_matches(word[:80].lower(), by_lower, n=1, cutoff=cutoff)
    return by_lower[found[0]] if found else None


def unknown(kind: str, word: object, known: Iterable[str]) -> str:
    """The message for a name that is not among `known`."""
    names = list(known)
    close = nearest(str(word), names)
    guess = f" Did you mean {close!r}?" if close else ""
    choices = f" Choose from: {', '.join(names)}." if names else ""
    return f"There is no {kind} {quoted(word)}.{guess}{choices}"
