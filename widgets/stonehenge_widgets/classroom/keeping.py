"""Where the pupils' and the teacher's pages keep things: in the browser, and on the server."""

import os
import secrets
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from stonehenge_nb.classroom.leading.kept import KeptClass, older_classes
from stonehenge_nb.classroom.leading.served import ServedClass, open_store
from stonehenge_nb.classroom.leading.state import ClassError
from stonehenge_nb.classroom.work import Work, older_sheets
from stonehenge_widgets.kept.store import Entries, Key, Store, declare, exactly
from stonehenge_widgets.screens.screen import Visit

SHEET = declare("sheet", Work.read, asdict)  # /voter: one pair's work at one sitting
TAB_SHEET = declare("tab-sheet", exactly(str))  # the voter of the pair at this tab
CLASS: Key[Any] = declare("class", lambda part: part)  # /key/part: see `leading.kept`
LAST_CLASS = declare("last-class", exactly(str))  # the key of the one that the projector shows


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


def serve_class(page: Visit, own: KeptClass, typed_key: str) -> ServedClass:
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


def take_older(page: Visit) -> None:
    """Versions 1 and 2 had one text for all sheets and one for all classes, or set them aside."""

    def convert(name: str, text: str) -> Entries:
        if name in ("lesson", "lesson-unread"):
            yield from ((SHEET / work.voter, work) for work in older_sheets(text))
        elif name in ("lesson-teacher", "lesson-teacher-unread"):
            for parts in older_classes(text):
                key = parts["about"]["key"]
                yield from ((CLASS / key / part, value) for part, value in parts.items())
                yield LAST_CLASS, key

    if page.browser.kept.take_older("lesson", convert):
        page.notice = "Some lesson work from another version cannot be read. It has been kept."


def load_class(kept: Store, key: str) -> KeptClass | None:
    with suppress(ClassError):
        own = KeptClass.from_parts(kept.all(CLASS / key))
        return own if own.key == key else None
    return None


def all_classes(kept: Store) -> dict[str, KeptClass | None]:
    """By their keys, the newest first. One that is too damaged to open is None."""
    keys = {name.partition("/")[0] for name in kept.all(CLASS)}
    found = [(key, load_class(kept, key)) for key in keys]
    return dict(sorted(found, key=lambda each: -each[1].began if each[1] else 1))


def save_class(kept: Store, own: KeptClass, before: KeptClass | None = None) -> None:
    """Write only the parts that have changed, so that another tab's changes stand."""
    old = before.parts if before else {}
    for name in old | own.parts:
        if own.parts.get(name) != old.get(name):
            kept.set(CLASS / own.key / name, own.parts.get(name))
