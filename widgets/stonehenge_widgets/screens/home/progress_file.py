"""All that a browser keeps for a player, as a JSON file. Reading one takes nothing away."""

import json
from datetime import date
from typing import Any

from stonehenge_nb.engine import checks
from stonehenge_nb.engine.errors import StonehengeError, quoted, unknown
from stonehenge_nb.engine.seats import LEVELS
from stonehenge_nb.learning.walkthroughs.steps import id_from
from stonehenge_widgets.kept import keys
from stonehenge_widgets.kept.store import ASIDE, Entries, Key, Store, digest

FORMAT = 2
LARGEST_BYTES = 8_000_000  # more than a browser stores, and less than a socket carries
TOO_LARGE = "That file is over the limit of 8 MB, which is more than a browser can keep."

_MARK = "stonehenge_progress"
_KINDS = {dict: "an object", list: "a list", str: "text", bool: "true or false"}
_CARRIED: dict[str, Key[Any]] = {key.name: key for key in (*keys.CARRIED, ASIDE)}


def write(kept: Store) -> str:
    """Games that are not installed here are written too, and so is what cannot be read."""
    values: dict[str, object] = {}
    for key in keys.CARRIED:
        found = {key.name: kept.get(key)} | {(key / n).name: v for n, v in kept.all(key).items()}
        values |= {name: key.write(value) for name, value in found.items() if value is not None}
        aside = {f"{key.name}/{name}": text for name, text in kept.all(ASIDE / key.name).items()}
        aside |= {f"{name}/{digest(text)}": text for name, text in kept.unreadable(key).items()}
        values |= {(ASIDE / name).name: text for name, text in aside.items()}
    # In ASCII, which any editor saves back unharmed.
    return json.dumps({_MARK: FORMAT, "kept": values}, indent=1, sort_keys=True) + "\n"


def merge(kept: Store, data: bytes) -> list[Key[Any]]:
    """Returns the keys that were new or further on. A file with a fault changes nothing."""
    version, fields = _parse(data)
    theirs = Store()
    entries = dict(_format_1(fields) if version == 1 else _format_2(fields))
    theirs.add(entries.items())
    further = [key for key in entries if _is_further(key, theirs, kept)]
    for key in further:
        kept.set(key, entries[key])
    return further


def _is_further(key: Key[Any], theirs: Store, ours: Store) -> bool:
    if (here := ours.get(key)) is None:
        return True
    (kind, _, game), there = key.name.partition("/"), theirs.get(key)
    # Of two levels, or two places in a walkthrough, the one that rests on more work stands.
    if work := {keys.LEVEL.name: keys.SOLVED, keys.PLACE.name: keys.STEP_DONE}.get(kind):
        return here != there and len(theirs.all(work / game)) > len(ours.all(work / game))
    if kind == keys.DAILY_TRY.name:
        return bool(there and there.is_done and not here.is_done)
    return kind == keys.DEAL.name and here != there and (there or [])[: len(here)] == here


def _format_2(fields: dict[str, Any]) -> Entries:
    for name, value in _checked('"kept"', fields.get("kept"), dict).items():
        kind, _, rest = name.partition("/")
        if kind not in _CARRIED:
            raise StonehengeError(unknown("entry of progress", kind, _CARRIED))
        key = _CARRIED[kind] / rest if rest else _CARRIED[kind]
        try:
            yield key, key.read(value)
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            message = f"In that file, {quoted(name)} cannot be {quoted(value)}."
            raise StonehengeError(message) from error


def _parse(data: bytes) -> tuple[int, dict[str, Any]]:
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
    if (version := checks.whole("That file's format", fields[_MARK], 1, 999)) > FORMAT:
        raise StonehengeError(
            f"That progress was saved in format {version}, and this version reads {FORMAT}. "
            "Update stonehenge-nb."
        )
    return version, fields


def _checked(what: str, value: object, kind: type) -> Any:
    if not isinstance(value, kind):
        raise StonehengeError(f"In that file, {what} must be {_KINDS[kind]}, not {quoted(value)}.")
    return value


def _format_1(fields: dict[str, Any]) -> Entries:
    for text, result in _checked('"daily"', fields.get("daily"), dict).items():
        try:
            day = date.fromisoformat(text)
        except ValueError as error:
            message = f"In that file, {quoted(text)} is not a date like 2026-12-29."
            raise StonehengeError(message) from error
        yield keys.DAILY / day, _checked(f"the result of {day}", result, str)
    for game, facts in _checked('"games"', fields.get("games"), dict).items():
        for name, value in _checked(quoted(game), facts, dict).items():
            yield from _achievements(game, name, value)


def _achievements(game: str, name: str, value: Any) -> Entries:
    lists = {"steps": keys.STEP_DONE, "solved": keys.SOLVED, "beaten": keys.BEATEN}
    if name == "level":
        if type(value) not in (int, float) or not 0 <= value < 1e9:
            raise StonehengeError(f"In that file, {game}'s level is not a number: {quoted(value)}.")
        yield keys.LEVEL / game, value
    elif name == "learned":
        if _checked(f'{game}\'s "learned"', value, bool):
            yield keys.LEARNED / game, True
    elif name in lists:
        for item in _checked(f'{game}\'s "{name}"', value, list):
            _checked(f'each of {game}\'s "{name}"', item, str)
            known = checks.one_of("bot level", item, LEVELS) if name == "beaten" else item
            yield lists[name] / game / (id_from(item) if name == "steps" else known), True
    else:
        raise StonehengeError(unknown("entry of progress", name, ("learned", "level", *lists)))
