"""A whole class as its teacher keeps it: in her browser, or in a file.

Both hold the same named parts, each a small JSON value. A part that is damaged, or changed in
another tab, costs no other. The names and values are a stored format:

    about             the set-up, the class code, the private key and when the class began
    name, pacing, picked
    game/CODE         a game that she added: its place in the list, and its label
    removed/ID        a game or a pair that she took out
    handed/ID         a pair's predictions that came by code: their place, and their report
    live/ID           the same, for a pair who joined on a server
"""

import json
import re
from collections.abc import Mapping
from typing import Any

from stonehenge_nb.classroom import stored
from stonehenge_nb.classroom.leading.classes import Class, ClassError, Entry
from stonehenge_nb.classroom.leading.reports import Report
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.tallies import read_code

FILE_FORMAT = 1
LARGEST_FILE = 5_000_000
TOO_LARGE = "That file is too large to be a class."
_FILE_KIND = "stonehenge class"


def parts_of(own: Class) -> dict[str, Any]:
    about = {"setup": own.setup.slug, "code": own.code, "key": own.key, "began": own.began}
    parts: dict[str, Any] = {"about": about, "name": own.name}
    parts |= {"pacing": vars(own.pacing), "picked": own.picked}
    parts |= {f"game/{code}": (place, label) for place, (code, label) in enumerate(own.entries)}
    parts |= {f"removed/{identity}": True for identity in own.removed}
    for kind, reports in (("handed", own.handed), ("live", own.live)):
        for place, report in enumerate(reports):
            parts[f"{kind}/{report.voter}"] = place, vars(report) | {"seen": 0}
    return own.unread | parts


def from_parts(parts: Mapping[str, Any]) -> Class:
    try:
        about = {name: parts["about"][name] for name in ("code", "key", "began")}
        own = stored.read(Class, about, setup=Setup.from_slug(parts["about"]["setup"]))
        if not re.fullmatch("[0-9a-z]{1,64}", own.key):
            raise ValueError("no key")
    except stored.UNREADABLE as error:
        raise ClassError("That class is damaged: its set-up or its key is missing.") from error
    for name, value in sorted(parts.items(), key=lambda part: (_place(part[1]), part[0])):
        try:
            _take(own, name, value)
        except stored.UNREADABLE:
            own.unread[name] = value
    return own


def _place(value: object) -> int:
    return value[0] if isinstance(value, list) and value and isinstance(value[0], int) else 0


def _take(own: Class, name: str, value: Any) -> None:
    match name.split("/", 1), value:
        case ["name" | "pacing" | "picked"], _:
            read = stored.read(Class, {name: value}, setup=own.setup)
            _ = [each.trial.words(own.setup) for each in read.picked if each.trial]
            setattr(own, name, getattr(read, name))
        case ["game", code], [int(), str(label)]:
            own.entries += (Entry(read_code(code, own.setup).code, label),)
        case ["removed", identity], True:
            own.removed += (identity,)
        case ["handed" | "live" as kind, voter], [int(), saved]:
            report = stored.read(Report, saved, voter=voter)
            report.check(own.setup)
            setattr(own, kind, (*getattr(own, kind), report))
        case _ if name != "about":
            raise ValueError("an unknown part")


def write_file(own: Class) -> bytes:
    return json.dumps({"kind": _FILE_KIND, "format": FILE_FORMAT, "parts": parts_of(own)}).encode()


def read_file(data: bytes) -> Class:
    if len(data) > LARGEST_FILE:
        raise ClassError(TOO_LARGE)
    try:
        saved = json.loads(data)
        kind, is_newer, parts = saved["kind"], saved["format"] > FILE_FORMAT, saved["parts"]
        if kind != _FILE_KIND:
            raise ValueError("another kind of file")
    except stored.UNREADABLE as error:
        raise ClassError(
            "That is not a whole class file, as Download the class makes. "
            "To add a CSV or a spreadsheet of games, start a class and use Games."
        ) from error
    if is_newer:
        raise ClassError("That class is from a later version. Upgrade to open it.")
    own = from_parts(parts)
    own.require_room()
    return own


def older_parts(old: dict[str, Any], number: int) -> dict[str, Any]:
    """Of a class in a browser's format 1 or 2. The first had no book but its entries."""
    book = old.get("book") or old
    return {
        "about": {"setup": old["slug"], "code": old["code"], "key": old["key"], "began": number},
        "name": book.get("name", ""),
        "pacing": book.get("lead", {}),
        "picked": book.get("picked", []),
        **{f"game/{code}": [at, label] for at, (code, label) in enumerate(book["entries"])},
        **{f"removed/{identity}": True for identity in book.get("removed", ())},
        **{f"handed/{each['voter']}": [at, each] for at, each in enumerate(book.get("handed", ()))},
    }
