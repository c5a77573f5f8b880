"""All the rooms of a server: starting one, finding one by its code, and expiry."""

import secrets
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.rooms.codes import new_code, read_code
from stonehenge_nb.rooms.room import Room, hashed, secret_match
from stonehenge_nb.rooms.roster import RoomError, Roster
from stonehenge_nb.rooms.rows import Rows, no_such_room
from stonehenge_nb.rooms.schema import KEPT_DAYS, KEPT_SECONDS, SCHEMA
from stonehenge_nb.storage import Damaged, Store, StoreError

MOST_ROOMS = 1000
MOST_ROOMS_EACH = 40  # started from one page: enough for a teacher to prepare a class's
WRONG_CODES_EACH = 10  # in a minute
WRONG_CODES_IN_ALL = 100


class Directory:
    """One kernel's way in."""

    def __init__(self, store: Store | None = None, clock: Callable[[], float] = time.time) -> None:
        self.store = store or Store("rooms", SCHEMA)
        self._clock = clock
        self._kernel = secrets.token_hex(8)
        self._created = 0

    def create(
        self, game: str, players: int, options: Mapping[str, Any], token: str, name: str
    ) -> Room:
        """A room in its lobby, with the holder of `token` as its host and in its first seat."""
        if self._created >= MOST_ROOMS_EACH:
            raise RoomError(f"You have started {MOST_ROOMS_EACH} rooms. Use one of those.")
        match = secret_match(game, players, options)
        self._expire()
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
        self._created += 1
        room.refresh()
        return room

    def find(self, typed: str, token_for: Callable[[str], str]) -> str:
        """The code of a room that exists. After too many wrong ones, only one's own are found."""
        code = read_code(typed)
        self._expire()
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
        return Room(self.store, code, token, self._kernel, self._clock)

    def _try_code(self, code: str) -> None:
        now = self._clock()
        with self.store.reading() as db:
            in_all, own = db.execute(
                "SELECT count(*), total(kernel = ?) FROM wrong_codes WHERE tried BETWEEN ? AND ?",
                (self._kernel, now - 60, now + 1),
            ).fetchone()
            exists = db.execute("SELECT 1 FROM rooms WHERE code = ?", (code,)).fetchone()
        # A right code is refused too, or the refusal would still tell the two apart.
        if own >= WRONG_CODES_EACH or in_all >= WRONG_CODES_IN_ALL:
            raise RoomError("Too many wrong codes have been tried. Wait a minute, and try again.")
        if not exists:
            with self.store.writing() as db:
                db.execute("DELETE FROM wrong_codes WHERE tried < ?", (now - 60,))
                db.execute("INSERT INTO wrong_codes VALUES (?, ?)", (self._kernel, now))
            raise no_such_room(code)

    def _expire(self) -> None:
        oldest = (self._clock() - KEPT_SECONDS,)
        with self.store.reading() as db:
            is_due = db.execute("SELECT 1 FROM rooms WHERE changed <= ?", oldest).fetchone()
        if is_due:
            # A store that cannot be written can still be read, and hides what has expired.
            with suppress(StoreError), self.store.writing() as db:
                db.execute("DELETE FROM rooms WHERE changed <= ?", oldest)
