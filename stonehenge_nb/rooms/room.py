"""One room, as one visitor reaches it. Every change checks their right inside its own write."""

import hashlib
import secrets
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from stonehenge_nb.engine import checks, record
from stonehenge_nb.engine.match import LARGEST_SEED, Match
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.seats import LEVELS, starting_with
from stonehenge_nb.rooms.roster import RoomError, Roster
from stonehenge_nb.rooms.rows import Rows, Sitter
from stonehenge_nb.storage import Store
from stonehenge_nb.tables.base import plays_itself

NO_RECORD_YET = "The record holds every secret, so it comes when the game is over."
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


class Room:
    roster: Roster  # as of the last `refresh`
    saved: record.Record  # likewise. It holds every secret, and is for `RoomTable` alone.

    def __init__(self, store: Store, code: str, token: str, clock: Callable[[], float]) -> None:
        self.code = code
        self.clock = clock
        self._store = store
        self._visitor = hashed(token)
        self._revision: int | None = None
        self._read_at = self._attended_at = 0.0

    def refresh(self) -> None:
        """Catch up with the store. With no news it reads one number, so it can be polled."""
        now = self.clock()
        with self._reading() as rows:
            (revision,) = rows.get("revision")
            if revision != self._revision:
                self.saved = record.read(rows.record())
            elif 0 <= now - self._read_at < _PRESENCE_SECONDS:
                return
            self.roster = rows.roster(self._visitor)
        self._revision, self._read_at = revision, now

    def attend(self) -> None:
        """This visitor's browser has shown a sign of life."""
        if not 0 <= self.clock() - self._attended_at < _ATTEND_SECONDS:
            self._attended_at = self.clock()
            with self._writing(is_durable=False) as rows:
                rows.see(self._visitor)
                rows.forget()
            self._read_at = 0

    def become(self, token: str) -> None:
        """A watcher turns out to hold another token. They are one visitor, not two."""
        with self._writing() as rows:
            rows.forget(self._visitor)
        self._visitor, self._read_at = hashed(token), 0
        self.refresh()

    def found(self, db: sqlite3.Connection, match: Match, name: str) -> None:
        """Write a new room, within the directory's transaction."""
        rows = Rows(db, self.code, self.clock())
        rows.create(self._visitor, match)
        rows.see(self._visitor)
        rows.seat(0, Sitter(rows.roster(self._visitor).read_name(name, 0), owner=self._visitor))

    def sit(self, seat: int | str | None = None, name: str = "") -> None:
        """Take an open seat (by default the first), or one's own back from a bot, or move."""
        with self._changing() as (rows, roster):
            seat = roster.first_choice() if seat is None else _read_seat(seat, roster)
            _refuse(roster.why_not_sit(seat))
            if roster.seat is not None:
                name = name or roster.places[roster.seat].name
                rows.seat(roster.seat, Sitter(roster.spare_name(roster.seat)))
            rows.seat(seat, Sitter(roster.read_name(name, seat), owner=self._visitor))
            rows.note(self._visitor, is_removed=False)

    def hand_over(self, seat: int | str, bot: str | None) -> None:
        """Give a seat to a bot of that level; or, with None, open it to another person."""
        level = None if bot is None else checks.one_of("bot level", bot, LEVELS)
        with self._changing() as (rows, roster):
            seat = _read_seat(seat, roster)
            _refuse(roster.why_not_hand_over(seat))
            name, _, owner = rows.sitters()[seat]
            if owner and owner != self._visitor and (roster.stage == "lobby" or not level):
                rows.note(owner, is_removed=True)
            if roster.stage == "lobby":
                name, owner = roster.spare_name(seat, for_bot=bool(level)), None
            # In a game, the owner may come back for a seat that a bot has.
            rows.seat(seat, Sitter(name, level, owner if level else None))

    def allow_hints(self, hints: bool) -> None:
        with self._changing() as (rows, roster):
            _require(roster.is_in_charge, "Only the host can turn hints on or off.")
            _require(roster.stage == "lobby", "Hints are settled before the game starts.")
            rows.set(hints=hints)

    def start(self) -> None:
        """Leave the lobby. Bots take the seats that are still open."""
        with self._changing() as (rows, roster):
            _require(roster.is_in_charge, "Only the host can start the game.")
            if roster.stage == "lobby":
                self._begin(rows, first=0)

    def rematch(self, *, via_lobby: bool = False) -> None:
        """A new deal with the same players and options. The next player sits first."""
        with self._changing() as (rows, roster):
            _require(roster.is_in_charge, "Only the host can start a rematch.")
            _require(roster.stage == "over", "A rematch comes when the game is over.")
            _deal_again(rows, roster)
            if not via_lobby:
                self._begin(rows, first=1)

    def abandon(self) -> None:
        """End the game with no result, and go back to the lobby."""
        with self._changing() as (rows, roster):
            _require(roster.is_in_charge, "Only the host can abandon the game.")
            if roster.stage == "playing":
                _deal_again(rows, roster)

    def close(self) -> None:
        """Delete the room, with its names and games."""
        with self._writing() as rows:
            roster = rows.roster(self._visitor)
            _require(roster.is_host, "Only the host can close the room.")
            _require(roster.stage != "playing", "A room cannot be closed during its game.")
            rows.delete()

    def finished_record(self) -> str:
        """The room's latest game that is over or was abandoned. No other ever leaves the server."""
        with self._reading() as rows:
            stage, last = rows.get("stage, last_record")
            text: str | None = rows.record() if stage == "over" else last
        if text is None:
            raise RoomError(NO_RECORD_YET)
        return text

    def write_move(self, deal: int, move_number: int, match: Match, *, by_bot: bool) -> None:
        """Store `match`, which has gone one player's move beyond `move_number`."""
        before = match.state_at(move_number)
        with self._writing() as rows:
            if rows.get("stage, deal, move_number") != ("playing", deal, move_number):
                raise Overtaken("Another move got there first, so that one does not count.")
            roster = rows.roster(self._visitor)
            assert roster.mover is not None
            has_bot = roster.places[roster.mover].bot is not None
            is_entitled = has_bot if by_bot else roster.seat == roster.mover and not has_bot
            if not (is_entitled or plays_itself(before)):
                raise Overtaken("That seat has changed hands, so the move does not count.")
            match.seats = roster.seats
            rows.save(match)
            rows.touch(stage="over" if match.state.is_over else "playing")

    def _begin(self, rows: Rows, first: int) -> None:
        roster = rows.roster(self._visitor)
        for seat, place in enumerate(roster.places):
            if place.is_open:
                name = rows.roster(self._visitor).spare_name(seat, for_bot=True)
                rows.seat(seat, Sitter(name, "normal"))
        sitters = rows.sitters()
        if GAMES[roster.game].draws_lots:
            first = secrets.randbelow(len(sitters))
        rows.seat_all(starting_with(first, sitters))
        rows.set(stage="playing")

    @contextmanager
    def _reading(self) -> Iterator[Rows]:
        with self._store.reading() as db:
            yield Rows(db, self.code, self.clock())

    @contextmanager
    def _writing(self, *, is_durable: bool = True) -> Iterator[Rows]:
        with self._store.writing(is_durable=is_durable) as db:
            yield Rows(db, self.code, self.clock())

    @contextmanager
    def _changing(self) -> Iterator[tuple[Rows, Roster]]:
        with self._writing() as rows:
            rows.see(self._visitor)
            yield rows, rows.roster(self._visitor)
            if rows.get("stage") == ("playing",):
                for seat, sitter in enumerate(rows.sitters()):
                    if sitter.owner:
                        rows.note(sitter.owner, known_seat=seat)
            rows.touch()
        self.refresh()


def _deal_again(rows: Rows, roster: Roster) -> None:
    """Back to the lobby with a new deal. A bot that stood in gives its seat back."""
    text = rows.record()
    last = record.read(text)
    rows.save(secret_match(last.game, last.players, last.options))
    was_abandoned = roster.stage == "playing"
    rows.set(stage="lobby", deal=roster.deal + 1, last_record=text, was_abandoned=was_abandoned)
    rows.seat_all([each._replace(bot=None) if each.owner else each for each in rows.sitters()])
    rows.clear_known_seats()


def _read_seat(seat: int | str, roster: Roster) -> int:
    return checks.whole("The seat", seat, 0, len(roster.places) - 1)


def _require(condition: bool, reason: str) -> None:
    _refuse(None if condition else reason)


def _refuse(reason: str | None) -> None:
    if reason:
        raise RoomError(reason)
