"""One room's rows, within one transaction. Who may change them is for `Room` to say."""

import sqlite3
import zlib
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from stonehenge_nb.engine import record
from stonehenge_nb.engine.errors import InvalidSetup, quoted
from stonehenge_nb.engine.match import Match
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.seats import Seat
from stonehenge_nb.rooms.codes import spaced
from stonehenge_nb.rooms.roster import AWAY_SECONDS, STALLED_SECONDS, NoSuchRoom, Place, Roster
from stonehenge_nb.rooms.schema import KEPT_DAYS, KEPT_SECONDS
from stonehenge_nb.storage import Damaged


class Sitter(NamedTuple):
    name: str
    bot: str | None = None
    owner: str | None = None


class Rows:
    def __init__(self, db: sqlite3.Connection, code: str, now: float) -> None:
        self._db, self._code, self._now = db, code, now

    def create(self, host: str, match: Match) -> None:
        self._run(
            "INSERT INTO rooms (code, changed, host, game, move_number, record, checksum) "
            "VALUES (:code, :now, :host, :game, 0, '', 0)",
            host=host,
            game=match.game.name,
        )
        self.save(match)
        self.seat_all([Sitter(seat.name) for seat in match.seats])

    def delete(self) -> None:
        self._run("DELETE FROM rooms WHERE code = :code")

    def get(self, columns: str) -> tuple[Any, ...]:
        query = f"SELECT {columns} FROM rooms WHERE code = :code AND changed > :now - :kept"
        row: tuple[Any, ...] | None = self._run(query, kept=KEPT_SECONDS).fetchone()
        if row is None:
            raise NoSuchRoom(
                f"There is no room {spaced(self._code)}. Check the code. A room goes when its host "
                f"closes it, or after {KEPT_DAYS} days unused."
            )
        return row

    def set(self, **columns: object) -> None:
        self._run(f"UPDATE rooms SET {_assigning(columns)} WHERE code = :code", **columns)

    def touch(self, **columns: object) -> None:
        """Make a change known to the pages that poll."""
        (revision,) = self.get("revision")
        self.set(revision=revision + 1, changed=self._now, **columns)

    def record(self) -> str:
        text, checksum = self.get("record, checksum")
        if checksum != zlib.crc32(str(text).encode()):
            raise Damaged
        return str(text)

    def save(self, match: Match) -> None:
        text = match.to_json()
        self.set(
            record=text,
            checksum=zlib.crc32(text.encode()),
            move_number=match.move_number,
            mover=match.state.to_move,
        )

    def sitters(self) -> list[Sitter]:
        query = "SELECT name, bot, owner FROM seats WHERE room = :code ORDER BY seat"
        return [Sitter(*row) for row in self._run(query)]

    def seat(self, seat: int, sitter: Sitter) -> None:
        self._run(
            "INSERT INTO seats VALUES (:code, :seat, :name, :bot, :owner) "
            "ON CONFLICT (room, seat) DO UPDATE SET name = :name, bot = :bot, owner = :owner",
            seat=seat,
            **sitter._asdict(),
        )

    def seat_all(self, sitters: Sequence[Sitter]) -> None:
        self._run("DELETE FROM seats WHERE room = :code")
        for seat, sitter in enumerate(sitters):
            self.seat(seat, sitter)

    def see(self, visitor: str) -> None:
        self.get("revision")  # The room may have gone.
        self.note(visitor, seen=self._now)

    def note(self, visitor: str, **columns: object) -> None:
        new = "INSERT OR IGNORE INTO visitors (room, visitor, seen) VALUES (:code, :me, 0)"
        change = f"UPDATE visitors SET {_assigning(columns)} WHERE room = :code AND visitor = :me"
        for query in (new, change):
            self._run(query, me=visitor, **columns)

    def forget(self, visitor: str | None = None) -> None:
        """That watcher, and any who have left. Whoever has had a seat is remembered."""
        self._run(
            "DELETE FROM visitors WHERE room = :code AND known_seat IS NULL AND NOT is_removed "
            "AND (visitor = :visitor OR seen < :now - :away)",
            visitor=visitor,
            away=AWAY_SECONDS,
        )

    def clear_known_seats(self) -> None:
        self._run("UPDATE visitors SET known_seat = NULL, is_removed = 0 WHERE room = :code")

    def roster(self, reader: str) -> Roster:
        game, stage, deal, hints, mover, host, changed, was_abandoned = self.get(
            "game, stage, deal, hints, mover, host, changed, was_abandoned"
        )
        sitters = self.sitters()
        if game not in GAMES and game == record.read(self.record()).game:
            raise NoSuchRoom(f"That room's game, {quoted(game)}, is not on this server just now.")
        if not _is_a_table(game, mover, sitters):
            raise Damaged
        query = "SELECT visitor, seen, known_seat, is_removed FROM visitors WHERE room = :code"
        visitors = self._run(query).fetchall()
        here = {visitor for visitor, seen, *_ in visitors if self._now - seen < AWAY_SECONDS}
        known_seat, is_removed = next((row[2:] for row in visitors if row[0] == reader), (None, 0))
        owners = [sitter.owner for sitter in sitters]
        stalled = mover if stage == "playing" and self._now - changed >= STALLED_SECONDS else None
        places = (
            Place(
                name,
                bot,
                is_owned=owner is not None,
                is_host=owner == host,
                is_away=owner is not None and owner not in here,
                is_stalling=owner is not None and bot is None and seat == stalled,
            )
            for seat, (name, bot, owner) in enumerate(sitters)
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
            is_host=host == reader,
            seat=owners.index(reader) if reader in owners else None,
            known_seat=known_seat,
            is_removed=bool(is_removed),
            was_abandoned=bool(was_abandoned),
        )

    def _run(self, query: str, **values: object) -> sqlite3.Cursor:
        return self._db.execute(query, {"code": self._code, "now": self._now, **values})


def _assigning(columns: Iterable[str]) -> str:
    return ", ".join(f"{name} = :{name}" for name in columns)


def _is_a_table(game: str, mover: int | None, sitters: list[Sitter]) -> bool:
    try:
        seats = [Seat(sitter.name, sitter.bot) for sitter in sitters]
        return len(seats) in GAMES[game].players and mover in (None, *range(len(seats)))
    except InvalidSetup:
        return False
