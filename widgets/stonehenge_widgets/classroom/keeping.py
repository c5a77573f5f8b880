"""Where the pupils' and the teacher's pages keep things: in the browser, and on the server."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

from stonehenge_nb.classroom.leading.served import open_store
from stonehenge_nb.classroom.work import UnreadableWork
from stonehenge_widgets.screens.screen import Visit

_Kept = TypeVar("_Kept")

store = cache(open_store)  # one connection a kernel


def recall(page: Visit, key: str, read: Callable[[str], _Kept]) -> _Kept | None:
    """What the browser has under a key. What cannot be read is set aside, so it is not lost."""
    text = page.browser.get(key)
    try:
        return read(text) if text else None
    except UnreadableWork as error:
        page.browser.set(set_aside(key), text)
        page.browser.set(key, None)
        page.notice = f"{error} They have been set aside, and this is a fresh start."
        return None


def set_aside(key: str) -> str:
    return f"{key}-unread"
