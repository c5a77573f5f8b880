"""Where the pupils' and the teacher's pages keep things: in the browser, and on the server."""

import json
import os
import secrets
from contextlib import suppress
from typing import Any

from stonehenge_nb.classroom.leading.classes import Class, ClassError
from stonehenge_nb.classroom.leading.kept import from_parts, older_parts, parts_of
from stonehenge_nb.classroom.leading.served import ServedClass, open_store
from stonehenge_nb.classroom.stored import UNREADABLE
from stonehenge_nb.classroom.work import Work
from stonehenge_widgets.kept.store import ASIDE, Entries, Key, Store, declare, exactly
from stonehenge_widgets.screens.screen import Visit

SHEET = declare("sheet", Work.read, vars)  # /voter: one pair's work at one sitting
TAB_SHEET = declare("tab-sheet", exactly(str))  # the voter of the pair at this tab
CLASS: Key[Any] = declare("class", lambda part: part)  # /key/part: see `leading.kept`
LAST_CLASS = declare("last-class", exactly(str))  # the key of the one that the projector shows
# Versions 1 and 2 had one text for all sheets and one for all classes, or set them aside.
_OLDER = {"lesson": "sheets", "lesson-teacher": "classes"}


def served_class(page: Visit, code: str, key: str | None = None) -> ServedClass:
    """A code may be a guess, whether it was typed or the browser says that it has kept it."""
    try:
        served = ServedClass(open_store(), code, key)
    except ClassError:
        page.limits.try_code(code[:40], is_right=False)
        raise
    if key is None:
        page.limits.try_code(served.code, is_right=True)
    return served


def hosts_key() -> str:
    """What the host requires of anybody who starts a class, if anything."""
    return os.environ.get("STONEHENGE_CLASS_KEY", "").strip()


def serve_class(page: Visit, own: Class, typed_key: str) -> ServedClass:
    if needed := hosts_key():
        is_right = secrets.compare_digest(ascii(typed_key.strip()), ascii(needed))
        if typed_key:  # Each try counts under a name of its own, and no key is stored.
            page.limits.try_code(secrets.token_hex(8), is_right=is_right)
        if not is_right:
            raise ClassError("Type the right key for starting classes. This server's host has it.")
    page.limits.may_start("classes")
    served = ServedClass.create(open_store(), own)
    page.limits.note_started("classes", served.code)
    return served


def _older(name: str, text: str) -> tuple[int, str, list[Any]]:
    """An older text's format, the name of its list, and the list. A class may have had no key."""
    if not (kind := _OLDER.get(name.removesuffix("-unread"))):
        return 0, "", []
    saved = json.loads(text)
    if saved["format"] > 2:
        raise ValueError("a later format")
    for number, old in enumerate(saved[kind] if kind == "classes" else ()):
        old["key"] = old["key"] or f"first{number}"
    return saved["format"], kind, saved[kind]


def take_older(page: Visit) -> None:
    def convert(name: str, text: str) -> Entries:
        format, kind, listed = _older(name, text)
        for number, old in enumerate(listed):
            if kind == "classes":
                parts = older_parts(old, number).items()
                yield from ((CLASS / old["key"] / part, value) for part, value in parts)
                yield LAST_CLASS, old["key"]
            else:
                with suppress(*UNREADABLE):
                    yield SHEET / old["voter"], Work.read(old | {"used": number}, format)

    if page.browser.kept.take_older("lesson", convert):
        page.notice = "Some lesson work from another version cannot be read. It has been kept."


def wipe(kept: Store, kind: Key[Any], identity: str) -> None:
    """Delete a sheet or a class, with what an older version kept of it."""

    def without_it(name: str, text: str) -> str:
        format, kind, listed = _older(name, text)
        rest = [old for old in listed if identity not in (old.get("voter"), old.get("key"))]
        return text if rest == listed else json.dumps({"format": format, kind: rest})

    kept.clear(kind / identity)
    kept.clear(ASIDE / kind.name / identity)
    kept.revise_older("lesson", without_it)


def load_class(kept: Store, key: str | None) -> Class | None:
    with suppress(ClassError):
        own = from_parts(kept.all(CLASS / key))
        return own if own.key == key else None
    return None


def all_classes(kept: Store) -> dict[str, Class | None]:
    """By their keys, the newest first. One that is too damaged to open is None."""
    keys = {name.partition("/")[0] for name in kept.all(CLASS)}
    found = [(key, load_class(kept, key)) for key in keys]
    return dict(sorted(found, key=lambda each: -each[1].began if each[1] else 1))


def save_class(kept: Store, own: Class, before: Class | None) -> None:
    """Write only the parts that have changed, so that another tab's changes stand."""
    old, new = parts_of(before) if before else {}, parts_of(own)
    if before and before.pacing.round != own.pacing.round:
        wipe(kept, CLASS, own.key)
        old = {}
    for name in old | new:
        if new.get(name) != old.get(name):
            kept.set(CLASS / own.key / name, new.get(name))
