"""One room, as one visitor reaches it. Every change checks their right inside its own write."""

import hashlib
import secrets
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from stonehenge_nb import record
from stonehenge_nb.games import GAMES, reading
from stonehenge_nb.match import LARGEST_SEED, Match
from stonehenge_nb.rooms.codes import spaced
from stonehenge_nb.rooms.roster import (
    AWAY_SECONDS,
    STALLED_SECONDS,
    NoSuchRoom,
    Place,
    RoomError,
    Roster,
)
from stonehenge_nb.rooms.schema import KEPT_DAYS, KEPT_SECONDS
from stonehenge_nb.seats import LEVELS
from stonehenge_nb.storage import Store
from stonehenge_nb.table import plays_itself

THINKING_SECONDS = 4  # a kernel's claim on a bot's move lapses, in case it has died
_PRESENCE_SECONDS = 2  # between looks at who is still here
_ATTEND_SECONDS = 8  # between writes to say that this visitor is


class Overtaken(RoomError):
    """A move for a position that the room has already left."""


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def secret_match(game: str, players: int, options: Mapping[str, Any]) -> Match:
    """A short deal number could be found from one's own hand, by trying them all."""
    return Match(game, players, seed=secrets.randbelow(LARGEST_SEED), **options)


def no_such_room(code: str) -> NoSuchRoom:
    return NoSuchRoom(
        f"There is no room {spaced(code)}. Check the code. A room goes when its host closes it, "
        f"or after {KEPT_DAYS} days unused."
    )


class Room:
    roster: Roster  # as of the last `refresh`
    saved: record.Record  # likewise. It holds every secret, and is for `RoomTable` alone.

    def __init__(
        self, store: Store, code: str, token: str, kernel: str, clock: Callable[[], float]
    ) -> None:
        self.code = code
        self.clock = clock
        self._store = store
        self._visitor = hashed(token)
        self._kernel = kernel
        self._revision: int | None = None
        self._read_at = self._attended_at = 0.0

    @property
    def options(self) -> Mapping[str, Any]:
        return self.saved.options

    def refresh(self) -> None:
        """Catch up with the store. With no news it reads one number, so it can be polled."""
        now = self.clock()
        with self._store.reading() as db:
            (revision,) = self._row(db, "revision")
            if revision != self._revision:
                self.saved = record.read(self._row(db, "record")[0])
            elif 0 <= now - self._read_at < _PRESENCE_SECONDS:
                return
            self.roster = self._roster(db)
        self._revision, self._read_at = revision, now

    def attend(self) -> None:
        """This visitor's browser has shown a sign of life."""
        if not 0 <= self.clock() - self._attended_at < _ATTEND_SECONDS:
            self._attended_at = self.clock()
            with self._store.writing() as db:
                self._row(db, "revision")
                self._see(db)
                db.execute(
                    "DELETE FROM visitors WHERE room = ? AND seen < ? AND known_seat IS NULL",
                    (self.code, self.clock() - AWAY_SECONDS),
                )
            self._read_at = 0

    def found(self, db: sqlite3.Connection, match: Match, name: str) -> None:
        """Write a new room, within the directory's transaction."""
        db.execute(
            "INSERT INTO rooms (code, changed, host, game, move_number, record) "
            "VALUES (?, ?, ?, ?, 0, '')",
            (self.code, self.clock(), self._visitor, match.game.name),
        )
        self._save(db, match)
        db.executemany(
            "INSERT INTO seats (room, seat, name) VALUES (?, ?, ?)",
            [(self.code, number, seat.name) for number, seat in enumerate(match.seats)],
        )
        self._see(db)
        self._seat(db, 0, self._roster(db).read_name(name, 0), None, self._visitor)

    def sit(self, seat: int | str | None = None, name: str = "") -> None:
        """Take an open seat (by default the first), or one's own back from a bot, or move."""
        with self._changing() as (db, roster):
            seat = roster.first_choice() if seat is None else _read_seat(seat, roster)
            _refuse(roster.why_not_sit(seat))
            if roster.seat is not None:
                name = name or roster.places[roster.seat].name
                self._seat(db, roster.seat, roster.spare_name(roster.seat), None, None)
            self._seat(db, seat, roster.read_name(name, seat), None, self._visitor)

    def hand_over(self, seat: int | str, bot: str | None) -> None:
        """Give a seat to a bot of that level; or, with None, open it to another person."""
        level = None if bot is None else reading.one_of("bot level", bot, LEVELS)
        with self._changing() as (db, roster):
            seat = _read_seat(seat, roster)
            _refuse(roster.why_not_hand_over(seat))
            if roster.stage == "lobby":
                self._seat(db, seat, roster.spare_name(seat, for_bot=bool(level)), level, None)
            elif level:  # The owner may come back for it.
                query = "UPDATE seats SET bot = ? WHERE room = ? AND seat = ?"
                db.execute(query, (level, self.code, seat))
            else:
                self._seat(db, seat, roster.places[seat].name, None, None)

    def allow_hints(self, hints: bool) -> None:
        with self._changing() as (db, roster):
            _require(roster.is_in_charge, "Only the host can turn hints on or off.")
            _require(roster.stage == "lobby", "Hints are settled before the game starts.")
            self._set(db, hints=hints)

    def start(self) -> None:
        """Leave the lobby. Bots take the seats that are still open."""
        with self._changing() as (db, roster):
            _require(roster.is_in_charge, "Only the host can start the game.")
            if roster.stage == "lobby":
                self._begin(db)

    def rematch(self, *, via_lobby: bool = False) -> None:
        """A new deal in the same room, with the same seats and options."""
        with self._changing() as (db, roster):
            _require(roster.is_in_charge, "Only the host can start a rematch.")
            _require(roster.stage == "over", "A rematch comes when the game is over.")
            (text,) = self._row(db, "record")
            last = record.read(text)
            self._save(db, secret_match(last.game, last.players, last.options))
            self._set(db, stage="lobby", deal=roster.deal + 1, last_record=text)
            db.execute("UPDATE visitors SET known_seat = NULL WHERE room = ?", (self.code,))
            if not via_lobby:
                self._begin(db)

    def close(self) -> None:
        """Delete the room, with its names and games."""
        with self._store.writing() as db:
            roster = self._roster(db)
            _require(roster.is_host, "Only the host can close the room.")
            _require(roster.stage != "playing", "A room cannot be closed during its game.")
            db.execute("DELETE FROM rooms WHERE code = ?", (self.code,))

    def finished_record(self) -> str:
        """The room's latest game that is over. No other ever leaves the server."""
        with self._store.reading() as db:
            stage, current, last = self._row(db, "stage, record, last_record")
        text: str | None = current if stage == "over" else last
        if text is None:
            raise RoomError("The record holds every secret, so it comes when the game is over.")
        return text

    def claim_thinking(self, deal: int, move_number: int) -> bool:
        """Take or renew the sole right to work out that move. It saves CPU; it guards nothing."""
        now = self.clock()
        is_free = (
            "code = ? AND deal = ? AND move_number = ? "
            "AND (thinker IS ? OR thinking_until NOT BETWEEN ? AND ?)"
        )
        values = (self.code, deal, move_number, self._kernel, now, now + 2 * THINKING_SECONDS)
        with self._store.reading() as db:
            if not db.execute(f"SELECT 1 FROM rooms WHERE {is_free}", values).fetchone():
                return False
        with self._store.writing() as db:
            query = f"UPDATE rooms SET thinker = ?, thinking_until = ? WHERE {is_free}"
            return db.execute(query, (self._kernel, now + THINKING_SECONDS, *values)).rowcount == 1

    def write_move(self, deal: int, move_number: int, match: Match, *, by_bot: bool) -> None:
        """Store `match`, which has gone one player's move beyond `move_number`."""
        before = match.state_at(move_number)
        with self._store.writing() as db:
            if self._row(db, "stage, deal, move_number") != ("playing", deal, move_number):
                raise Overtaken("Another move got there first, so that one does not count.")
            roster = self._roster(db)
            assert roster.mover is not None
            has_bot = roster.places[roster.mover].bot is not None
            is_entitled = has_bot if by_bot else roster.seat == roster.mover and not has_bot
            if not (is_entitled or plays_itself(before)):
                raise Overtaken("That seat has changed hands, so the move does not count.")
            match.seats = roster.seats
            self._save(db, match)
            self._touch(db, stage="over" if match.state.is_over else "playing")

    @contextmanager
    def _changing(self) -> Iterator[tuple[sqlite3.Connection, Roster]]:
        with self._store.writing() as db:
            self._row(db, "revision")
            self._see(db)
            yield db, self._roster(db)
            if self._row(db, "stage") == ("playing",):
                db.execute(
                    "INSERT INTO visitors SELECT room, owner, 0, seat FROM seats "
                    "WHERE room = ? AND owner IS NOT NULL "
                    "ON CONFLICT (room, visitor) DO UPDATE SET known_seat = excluded.known_seat",
                    (self.code,),
                )
            self._touch(db)
        self.refresh()

    def _begin(self, db: sqlite3.Connection) -> None:
        for seat, place in enumerate(self._roster(db).places):
            if place.is_open:
                self._seat(
                    db, seat, self._roster(db).spare_name(seat, for_bot=True), "normal", None
                )
        if GAMES[self._roster(db).game].draws_lots:
            query = "SELECT name, bot, owner FROM seats WHERE room = ? ORDER BY seat"
            sitters = db.execute(query, (self.code,)).fetchall()
            first = secrets.randbelow(len(sitters))
            db.execute("UPDATE seats SET owner = NULL WHERE room = ?", (self.code,))
            for seat, sitter in enumerate(sitters[first:] + sitters[:first]):
                self._seat(db, seat, *sitter)
        self._set(db, stage="playing")

    def _roster(self, db: sqlite3.Connection) -> Roster:
        now = self.clock()
        game, stage, deal, hints, mover, host, changed = self._row(
            db, "game, stage, deal, hints, mover, host, changed"
        )
        query = "SELECT visitor, seen, known_seat FROM visitors WHERE room = ?"
        visitors = db.execute(query, (self.code,)).fetchall()
        here = {visitor for visitor, seen, _ in visitors if now - seen < AWAY_SECONDS}
        query = "SELECT name, bot, owner FROM seats WHERE room = ? ORDER BY seat"
        seats = db.execute(query, (self.code,)).fetchall()
        owners = [owner for _, _, owner in seats]
        stalled = mover if stage == "playing" and now - changed >= STALLED_SECONDS else None
        places = (
            Place(
                name,
                bot,
                is_owned=owner is not None,
                is_host=owner == host,
                is_away=owner is not None and owner not in here,
                is_stalling=owner is not None and bot is None and seat == stalled,
            )
            for seat, (name, bot, owner) in enumerate(seats)
        )
        is_host_stalling = stalled is not None and owners[stalled] == host
        return Roster(
            game=game,
            stage=stage,
            deal=deal,
            hints=bool(hints),
            places=tuple(places),
            mover=mover if stage == "playing" else None,
            watchers=len(here - set(owners)),
            is_host_away=host not in here or is_host_stalling,
            is_host=host == self._visitor,
            seat=owners.index(self._visitor) if self._visitor in owners else None,
            known_seat=next((seat for who, _, seat in visitors if who == self._visitor), None),
        )

    def _row(self, db: sqlite3.Connection, columns: str) -> tuple[Any, ...]:
        row: tuple[Any, ...] | None = db.execute(
            f"SELECT {columns} FROM rooms WHERE code = ? AND changed > ?",
            (self.code, self.clock() - KEPT_SECONDS),
        ).fetchone()
        if row is None:
            raise no_such_room(self.code)
        return row

    def _set(self, db: sqlite3.Connection, **columns: object) -> None:
        names = ", ".join(f"{name} = ?" for name in columns)
        db.execute(f"UPDATE rooms SET {names} WHERE code = ?", (*columns.values(), self.code))

    def _touch(self, db: sqlite3.Connection, **columns: object) -> None:
        (revision,) = self._row(db, "revision")
        self._set(db, revision=revision + 1, changed=self.clock(), thinking_until=0, **columns)

    def _save(self, db: sqlite3.Connection, match: Match) -> None:
        mover = match.state.to_move
        self._set(db, record=match.to_json(), move_number=match.move_number, mover=mover)

    def _seat(
        self, db: sqlite3.Connection, seat: int, name: str, bot: str | None, owner: str | None
    ) -> None:
        query = "UPDATE seats SET name = ?, bot = ?, owner = ? WHERE room = ? AND seat = ?"
        db.execute(query, (name, bot, owner, self.code, seat))

    def _see(self, db: sqlite3.Connection) -> None:
        db.execute(
            "INSERT INTO visitors VALUES (?, ?, ?, NULL) "
            "ON CONFLICT (room, visitor) DO UPDATE SET seen = excluded.seen",
            (self.code, self._visitor, self.clock()),
        )


def _read_seat(seat: int | str, roster: Roster) -> int:
    return reading.whole("The seat", seat, 0, len(roster.places) - 1)


def _require(condition: bool, reason: str) -> None:
    _refuse(None if condition else reason)


def _refuse(reason: str | None) -> None:
    if reason:
        raise RoomError(reason)
