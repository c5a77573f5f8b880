"""All the rooms of a server: starting one, finding one by its code, and expiry."""

import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from stonehenge_nb.limits import Limits
from stonehenge_nb.rooms.codes import new_code, read_code
from stonehenge_nb.rooms.room import Room, hashed, secret_match
from stonehenge_nb.rooms.roster import NoSuchRoom, RoomError, Roster
from stonehenge_nb.rooms.rows import Rows
from stonehenge_nb.rooms.schema import KEPT_DAYS, KEPT_SECONDS, SCHEMA
from stonehenge_nb.storage import Store, StoreError, shared_store

MOST_ROOMS = 5000


class Directory:
    """One page's way in."""

    def __init__(
        self,
        store: Store | None = None,
        clock: Callable[[], float] = time.time,
        limits: Limits | None = None,
    ) -> None:
        self.store = store or shared_store("rooms", SCHEMA)
        self._clock = clock
        self._limits = limits or Limits("", self.store.path.parent, clock)

    def create(
        self, game: str, players: int, options: Mapping[str, Any], token: str, name: str
    ) -> Room:
        """A room in its lobby, with the holder of `token` as its host and in its first seat."""
        self._limits.may_start("rooms")
        match = secret_match(game, players, options)
        self.expire()
        with self.store.writing() as db:
            taken = {code for (code,) in db.execute("SELECT code FROM rooms")}
            if len(taken) >= MOST_ROOMS:
                raise RoomError(
                    f"This server holds {MOST_ROOMS:,} rooms, which is its limit. A room goes when "
                    f"its host closes it, or after {KEPT_DAYS} days unused."
                )
            while (code := new_code()) in taken:
                pass
            room = Room(self.store, code, token, self._clock)
            room.found(db, match, name)
        self._limits.note_started("rooms", code)
        room.refresh()
        return room

    def find(self, typed: str, token_for: Callable[[str], str]) -> str:
        """The code of a room that exists. After too many wrong ones, only one's own are found."""
        code = read_code(typed)
        self.expire()
        try:
            roster = self.roster_of(code, token_for(code))
        except NoSuchRoom:
            self._limits.try_code(code, is_right=False)
            raise
        if not roster.is_member:
            self._limits.try_code(code, is_right=True)
        return code

    def enter(self, typed: str, token: str) -> Room:
        room = Room(self.store, self.find(typed, lambda code: token), token, self._clock)
        room.refresh()
        return room

    def roster_of(self, code: str, token: str) -> Roster:
        """This counts no guess, so show it only to a member."""
        with self.store.reading() as db:
            return Rows(db, code, self._clock()).roster(hashed(token))

    def expire(self) -> None:
        oldest = (self._clock() - KEPT_SECONDS,)
        with self.store.reading() as db:
            is_due = db.execute("SELECT 1 FROM rooms WHERE changed <= ?", oldest).fetchone()
        if is_due:
            # A store that cannot be written can still be read, and hides what has expired.
            with suppress(StoreError), self.store.writing() as db:
                db.execute("DELETE FROM rooms WHERE changed <= ?", oldest)
