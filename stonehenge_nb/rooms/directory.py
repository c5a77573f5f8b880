"""All the rooms of a server: starting one, finding one by its code, and expiry."""

import secrets
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.limits import Limits
from stonehenge_nb.rooms.codes import new_code, read_code
from stonehenge_nb.rooms.room import Room, hashed, secret_match
from stonehenge_nb.rooms.roster import RoomError, Roster
from stonehenge_nb.rooms.rows import Rows, no_such_room
from stonehenge_nb.rooms.schema import KEPT_DAYS, KEPT_SECONDS, SCHEMA
from stonehenge_nb.storage import Damaged, Store, StoreError, shared_store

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
        self._page = secrets.token_hex(8)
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
            room = self._room(code, token)
            room.found(db, match, name)
        self._limits.note_started("rooms", code)
        room.refresh()
        return room

    def find(self, typed: str, token_for: Callable[[str], str]) -> str:
        """The code of a room that exists. After too many wrong ones, only one's own are found."""
        code = read_code(typed)
        self.expire()
        if not self.game_of(code, token_for(code)):
            self._try_code(code)
        return code

    def enter(self, typed: str, token: str) -> Room:
        room = self._room(self.find(typed, lambda code: token), token)
        room.refresh()
        return room

    def game_of(self, code: str, token: str) -> str | None:
        """What is played there, if the holder of `token` is its host or has a seat."""
        with self.store.reading() as db:
            row = db.execute(
                "SELECT game FROM rooms WHERE code = :code AND changed > :oldest AND "
                "(host = :me OR :me IN (SELECT owner FROM seats WHERE room = :code))",
                {"code": code, "me": hashed(token), "oldest": self._clock() - KEPT_SECONDS},
            ).fetchone()
            if row and row[0] not in GAMES:
                raise Damaged
        return str(row[0]) if row else None

    def roster_of(self, code: str, token: str) -> Roster | None:
        """Who is there, if the holder of `token` is its host or has a seat."""
        if not self.game_of(code, token):
            return None
        with self.store.reading() as db:
            return Rows(db, code, self._clock()).roster(hashed(token))

    def _room(self, code: str, token: str) -> Room:
        return Room(self.store, code, token, self._page, self._clock)

    def _try_code(self, code: str) -> None:
        with self.store.reading() as db:
            exists = db.execute("SELECT 1 FROM rooms WHERE code = ?", (code,)).fetchone()
        self._limits.try_code(code, is_right=bool(exists))
        if not exists:
            raise no_such_room(code)

    def expire(self) -> None:
        oldest = (self._clock() - KEPT_SECONDS,)
        with self.store.reading() as db:
            is_due = db.execute("SELECT 1 FROM rooms WHERE changed <= ?", oldest).fetchone()
        if is_due:
            # A store that cannot be written can still be read, and hides what has expired.
            with suppress(StoreError), self.store.writing() as db:
                db.execute("DELETE FROM rooms WHERE changed <= ?", oldest)
