"""Progress as a file: JSON, format 1. Reading one adds to a browser, and takes nothing away."""

import json
from collections.abc import Iterator
from datetime import date
from typing import Any

from stonehenge_nb.engine import checks
from stonehenge_nb.engine.errors import StonehengeError, quoted, unknown
from stonehenge_nb.engine.seats import LEVELS
from stonehenge_widgets.screens.browser import Browser

FORMAT = 1
LARGEST_BYTES = 500_000
TOO_LARGE = "That file is over the limit of 500 kB. Years of progress take less."
_MOST_ENTRIES = 10_000

_MARK = "stonehenge_progress"
_KINDS = {dict: "an object", list: "a list", str: "text", bool: "true or false"}
# A game's lists in the file → where a browser keeps each item, and what it stores there.
_LISTS = {
    "steps": ("learn/", "done"),
    "solved": ("progress/solved/", "yes"),
    "beaten": ("progress/beaten/", "yes"),
}
_ENTRIES = ("learned", "level", *_LISTS)


def write(browser: Browser) -> str:
    """Games that are not installed here are written too."""
    games: dict[str, dict[str, Any]] = {}
    for game in browser.under("progress/learned/"):
        games.setdefault(game, {})["learned"] = True
    for game, level in browser.under("progress/level/").items():
        games.setdefault(game, {})["level"] = float(level)
    for name, (prefix, _) in _LISTS.items():
        for key in sorted(browser.under(prefix)):
            game, _, item = key.partition("/")
            if item:
                games.setdefault(game, {}).setdefault(name, []).append(item)
    fields = {_MARK: FORMAT, "games": games, "daily": browser.under("progress/daily/")}
    # In ASCII, which any editor saves back unharmed.
    return json.dumps(fields, indent=1, sort_keys=True) + "\n"


def merge(browser: Browser, data: bytes) -> int:
    """Returns how many achievements were new. A file with a fault changes nothing."""
    fields = _parse(data)
    games = _checked('"games"', fields.get("games"), dict)
    entries = dict(_daily(_checked('"daily"', fields.get("daily"), dict)))
    levels = {}
    for game, facts in games.items():
        entries |= dict(_achievements(game, _checked(quoted(game), facts, dict)))
        # Of two levels, the one that rests on more puzzles stands.
        is_ahead = len(facts.get("solved", ())) > len(browser.under(f"progress/solved/{game}/"))
        key = f"progress/level/{game}"
        if "level" in facts and (is_ahead or browser.get(key) is None):
            levels[key] = str(facts["level"])
    if len(entries) > _MOST_ENTRIES:
        raise StonehengeError(f"That file is over the limit of {_MOST_ENTRIES:,} achievements.")
    new = {key: text for key, text in entries.items() if browser.get(key) is None}
    for key, text in (new | levels).items():
        browser.set(key, text)
    return len(new)


def _parse(data: bytes) -> dict[str, Any]:
    if len(data) > LARGEST_BYTES:
        raise StonehengeError(TOO_LARGE)
    if not data.strip():
        raise StonehengeError("That file is empty.")
    try:
        fields = json.loads(data)
    except json.JSONDecodeError as error:
        raise StonehengeError(
            f"That file is not JSON, or is damaged or cut off, at line {error.lineno}, "
            f"column {error.colno}: {error.msg}."
        ) from error
    except (ValueError, RecursionError) as error:
        raise StonehengeError("That file cannot be read as JSON. Save it as UTF-8.") from error
    if not isinstance(fields, dict) or _MARK not in fields:
        is_game = isinstance(fields, dict) and "moves" in fields
        raise StonehengeError(
            "That is a saved game: open it under Saved games."
            if is_game
            else f'That is not a file of progress: it has no "{_MARK}" entry.'
        )
    if (version := checks.whole("That file's format", fields[_MARK], 1, 999)) != FORMAT:
        raise StonehengeError(
            f"That progress was saved in format {version}, and this version reads {FORMAT}. "
            "Update stonehenge-nb."
        )
    return fields


def _checked(what: str, value: object, kind: type) -> Any:
    if not isinstance(value, kind):
        raise StonehengeError(f"In that file, {what} must be {_KINDS[kind]}, not {quoted(value)}.")
    return value


def _daily(days: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for text, result in days.items():
        try:
            day = date.fromisoformat(text)
        except ValueError as error:
            message = f"In that file, {quoted(text)} is not a date like 2026-12-29."
            raise StonehengeError(message) from error
        yield f"progress/daily/{day}", _checked(f"the result of {day}", result, str)


def _achievements(game: str, facts: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for name in facts:
        if name not in _ENTRIES:
            raise StonehengeError(unknown("entry of progress", name, _ENTRIES))
    level = facts.get("level", 0)
    if type(level) not in (int, float) or not abs(level) < 1e9:
        raise StonehengeError(f"In that file, {game}'s level is not a number: {quoted(level)}.")
    if _checked(f'{game}\'s "learned"', facts.get("learned", False), bool):
        yield f"progress/learned/{game}", "yes"
    for name, (prefix, text) in _LISTS.items():
        for item in _checked(f'{game}\'s "{name}"', facts.get(name, []), list):
            _checked(f'each of {game}\'s "{name}"', item, str)
            known = checks.one_of("bot level", item, LEVELS) if name == "beaten" else item
            yield f"{prefix}{game}/{known}", text
