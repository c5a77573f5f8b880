"""What a page, and its network address, may try and start on a shared server.

An address may be a whole school. Its counts are in a store, so that kernels keep the same ones.
"""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_nb.storage import Store, StoreError, shared_store

WRONG_ON_A_PAGE = 10  # in a minute
WRONG_SECONDS = 10 * 60  # for which the other wrong codes count
WRONG_AT_AN_ADDRESS = 50  # and then only the codes that it already knows work
REFUSED_AT_AN_ADDRESS = 500  # more, which takes a program, and then none does
WRONG_IN_ALL = 1000
STARTED_A_DAY = {"rooms": 300, "classes": 100}

_DAY = 24 * 60 * 60
_SCHEMA = [
    """
    CREATE TABLE counts (
        client TEXT NOT NULL,
        kind TEXT NOT NULL,  -- 'right', 'wrong', 'refused', or what was started
        code TEXT NOT NULL,
        until REAL NOT NULL,
        PRIMARY KEY (client, kind, code)
    );
    """
]


class OverLimit(StonehengeError):
    """Too much has been tried or started."""


def open_store(folder: Path | None = None) -> Store:
    return shared_store("limits", _SCHEMA, folder)


def expire() -> None:
    with open_store().writing() as db:
        db.execute("DELETE FROM counts WHERE until <= ?", (time.time(),))


class Limits:
    """One page's. `client` is its network address, if it has come to a server of ours."""

    def __init__(
        self, client: str = "", folder: Path | None = None, clock: Callable[[], float] = time.time
    ) -> None:
        self.client, self._folder, self._clock = client, folder, clock
        self._wrong_at = deque([0.0], maxlen=WRONG_ON_A_PAGE)
        self._last_wrong = ""

    def try_code(self, code: str, *, is_right: bool) -> None:
        """Count a guess. After too many, a right one is refused too, or it could be told apart."""
        if not is_right and code == self._last_wrong:
            return  # A pair's page keeps asking for a class that has gone.
        # A full disk need not keep people out of their rooms.
        with suppress(StoreError):
            if self._clock() - self._wrong_at[0] < 60 or not self._allows(code, is_right):
                raise OverLimit(
                    "Too many wrong codes have been tried. Check yours, and wait a few minutes."
                )
            self._note("right" if is_right else "wrong", code)
        if not is_right:
            self._wrong_at.append(self._clock())
            self._last_wrong = code

    def _allows(self, code: str, is_right: bool) -> bool:
        """Known codes work on, so that one pupil's guessing does not shut the class out."""
        is_under = self._count("wrong") < WRONG_AT_AN_ADDRESS
        if is_under and self._count("wrong", client="%") < WRONG_IN_ALL:
            return True
        if self._count("refused") >= REFUSED_AT_AN_ADDRESS:
            return False
        if is_right and self._count("right", code=code):
            return True
        self._note("refused", code)
        return False

    def may_start(self, kind: str) -> None:
        if self._count(kind) >= STARTED_A_DAY[kind]:
            raise OverLimit(
                f"Your network has started {STARTED_A_DAY[kind]} {kind} in a day, which is the "
                "limit. Use one of those, or try tomorrow."
            )

    def note_started(self, kind: str, code: str) -> None:
        with suppress(StoreError):
            self._note(kind, code)
            self._note("right", code)

    def _count(self, kind: str, *, client: str | None = None, code: str = "%") -> int:
        query = "SELECT count(*) FROM counts WHERE client LIKE ? AND kind = ? AND code LIKE ?"
        with open_store(self._folder).reading() as db:
            values = client or self.client, kind, code, self._clock()
            return int(db.execute(f"{query} AND until > ?", values).fetchone()[0])

    def _note(self, kind: str, code: str) -> None:
        seconds = WRONG_SECONDS if kind in ("wrong", "refused") else _DAY
        with open_store(self._folder).writing(is_durable=False) as db:
            row = self.client, kind, code.encode(errors="replace").decode(), self._clock() + seconds
            db.execute("REPLACE INTO counts VALUES (?, ?, ?, ?)", row)
