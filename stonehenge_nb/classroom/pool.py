"""A class's pooled games and predictions, shared by every kernel of one server. No names."""

from __future__ import annotations

import hashlib
import secrets
import sqlite3
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from stonehenge_nb.classroom import codes
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.tallies import MOST_TALLIES, InvalidTally, Tally, read_code
from stonehenge_nb.errors import StonehengeError, quoted
from stonehenge_nb.storage import Store

KEPT_DAYS = 180
MOST_CLASSES = 2000
MOST_VOTES = 10_000
_CODE_LETTERS, _CODE_LENGTH = "BCDFGHJKMNPQRSTWXZ", 5  # no vowels, so no words
_SCHEMA = [
    """
    CREATE TABLE classes (
        code TEXT PRIMARY KEY, key_hash TEXT NOT NULL, setup TEXT NOT NULL,
        revision INTEGER NOT NULL, used REAL NOT NULL
    );
    CREATE TABLE tallies (
        class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE, identity TEXT NOT NULL,
        code TEXT NOT NULL, pair TEXT NOT NULL, is_removed INTEGER NOT NULL,
        PRIMARY KEY (class, identity)
    );
    CREATE TABLE votes (
        class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE, voter TEXT NOT NULL,
        question TEXT NOT NULL, choice INTEGER NOT NULL, PRIMARY KEY (class, voter, question)
    );
    """
]


class PoolError(StonehengeError):
    """A class that does not exist or is full, or a change that only its teacher may make."""


@dataclass
class Pooled:
    """What a class has gathered. Without a shared server, the teacher's browser keeps it."""

    setup: Setup
    by_identity: dict[str, Tally] = field(default_factory=dict)
    votes: dict[str, dict[int, int]] = field(default_factory=dict)  # question → choice → pairs

    @property
    def tallies(self) -> list[Tally]:
        return list(self.by_identity.values())

    def add(self, tallies: Iterable[Tally]) -> list[Tally]:
        """Add them all or none. Returns those that were new, or had been played further."""
        kept, changed = dict(self.by_identity), {}
        for tally in tallies:
            if tally.setup != self.setup:
                raise InvalidTally(f"That game cannot pool here: this class has {self.setup}.")
            known = kept.get(tally.identity)
            if known is None or _progress(tally) > _progress(known):
                kept[tally.identity] = changed[tally.identity] = tally
        if len(kept) > MOST_TALLIES:
            raise PoolError(f"A class can hold {MOST_TALLIES} games. Nothing was added.")
        self.by_identity = kept
        return list(changed.values())


def _progress(tally: Tally) -> tuple[int, bool]:
    return tally.turns, tally.winner is not None


def open_store() -> Store:
    return Store("classes", _SCHEMA)


class Pool:
    """One class, as a pupil reaches it by its code, or its teacher with the private key too."""

    def __init__(self, store: Store, code: str, key: str | None = None) -> None:
        self._store, self.code, self.key = store, codes.plain(code[:40]), key
        with store.reading() as db:
            self.setup = Setup.from_slug(self._class(db)[1])
            if key is not None:
                self._require_teacher(db)

    @classmethod
    def create(cls, store: Store, setup: Setup) -> Pool:
        key = secrets.token_hex(16)
        with store.writing() as db:
            db.execute("DELETE FROM classes WHERE used < ?", (time.time() - KEPT_DAYS * 86400,))
            taken = {code for (code,) in db.execute("SELECT code FROM classes")}
            if len(taken) >= MOST_CLASSES:
                raise PoolError(f"This server already holds {MOST_CLASSES:,} classes.")
            while (
                code := "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
            ) in taken:
                pass
            row = (code, _hash(key), setup.slug, time.time())
            db.execute("INSERT INTO classes VALUES (?, ?, ?, 0, ?)", row)
        return cls(store, code, key)

    def revision(self) -> int:
        """Changes whenever the class does, and is cheap enough to poll."""
        with self._store.reading() as db:
            return self._class(db)[2]

    def read(self) -> Pooled:
        with self._store.reading() as db:
            pooled = self._tallies(db)
            for question, choice, pairs in db.execute(
                "SELECT question, choice, count(*) FROM votes WHERE class = ? AND choice >= 0 "
                "GROUP BY 1, 2",
                (self.code,),
            ):
                pooled.votes.setdefault(question, {})[choice] = pairs
        return pooled

    def add(self, tallies: Iterable[Tally]) -> list[Tally]:
        """As `Pooled.add`. A game that the teacher took out comes back only by the teacher."""
        with self._store.writing() as db:
            query = "SELECT identity FROM tallies WHERE class = ? AND is_removed"
            barred = set() if self.key else {each for (each,) in db.execute(query, (self.code,))}
            changed = self._tallies(db).add(t for t in tallies if t.identity not in barred)
            db.executemany(
                "INSERT INTO tallies VALUES (?, ?, ?, ?, 0) ON CONFLICT (class, identity) DO "
                "UPDATE SET code = excluded.code, pair = excluded.pair, is_removed = 0",
                [(self.code, t.identity, t.code, t.pair) for t in changed],
            )
            if changed:
                self._touch(db)
        return changed

    def vote(self, voter: str, choices: Mapping[str, int]) -> None:
        """Record a pair's predictions. A prediction cannot be changed."""
        with self._store.writing() as db:
            self._touch(db)
            (held,) = db.execute(
                "SELECT count(*) FROM votes WHERE class = ? AND choice >= 0", (self.code,)
            ).fetchone()
            if held + len(choices) > MOST_VOTES:
                raise PoolError("This class holds all the predictions that it can.")
            rows = [(self.code, voter, question, choice) for question, choice in choices.items()]
            db.executemany("INSERT OR IGNORE INTO votes VALUES (?, ?, ?, ?)", rows)

    def remove(self, identity: str) -> None:
        with self._store.writing() as db:
            self._require_teacher(db)
            query = "UPDATE tallies SET is_removed = 1 WHERE class = ? AND identity = ?"
            db.execute(query, (self.code, identity))
            self._touch(db)

    def reset(self) -> None:
        """Empty the class. Pages still open cannot send their old games and votes again."""
        with self._store.writing() as db:
            self._require_teacher(db)
            db.execute("UPDATE tallies SET is_removed = 1, pair = '' WHERE class = ?", (self.code,))
            db.execute("UPDATE votes SET choice = -1 WHERE class = ?", (self.code,))
            self._touch(db)

    def _tallies(self, db: sqlite3.Connection) -> Pooled:
        self._class(db)
        rows = db.execute(
            "SELECT identity, code, pair FROM tallies WHERE class = ? AND NOT is_removed "
            "ORDER BY rowid",
            (self.code,),
        )
        tallies = {identity: read_code(code, self.setup, pair) for identity, code, pair in rows}
        return Pooled(self.setup, tallies)

    def _class(self, db: sqlite3.Connection) -> tuple[str, str, int]:
        query = "SELECT key_hash, setup, revision FROM classes WHERE code = ?"
        row = db.execute(query, (self.code,)).fetchone() if self.code.isascii() else None
        if row is None:
            raise PoolError(f"There is no class {quoted(self.code)}. Check the code on the board.")
        return row[0], row[1], row[2]

    def _require_teacher(self, db: sqlite3.Connection) -> None:
        if not secrets.compare_digest(_hash(self.key or ""), self._class(db)[0]):
            raise PoolError("Only the teacher's private link can do that, and this is not it.")

    def _touch(self, db: sqlite3.Connection) -> None:
        self._class(db)
        query = "UPDATE classes SET revision = revision + 1, used = ? WHERE code = ?"
        db.execute(query, (time.time(), self.code))


def _hash(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
