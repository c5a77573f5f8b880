"""Where the server keeps what visitors share, and the one way to open it.

rooms = Store("rooms", ["CREATE TABLE rooms (code TEXT PRIMARY KEY, record TEXT)"])
with rooms.writing() as db:
    db.execute("INSERT INTO rooms VALUES (?, ?)", (code, record))
"""

from __future__ import annotations

import os
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from functools import lru_cache
from pathlib import Path

from stonehenge_nb.engine.errors import StonehengeError


class StoreError(StonehengeError):
    """A store that is locked, full, read-only, damaged or from a newer release."""


class Damaged(Exception):
    """For a transaction to raise on reading a value that it could never have written."""


def data_folder() -> Path:
    import platformdirs

    chosen = os.environ.get("STONEHENGE_DATA")
    if chosen:
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("stonehenge-nb", appauthor=False)


def is_shared() -> bool:
    """Whether other visitors see the same stores, as under `stonehenge serve` and on Binder."""
    return os.environ.get("STONEHENGE_SHARED") == "1"


_BEGIN_WRITING = "BEGIN IMMEDIATE"
_DAMAGED = "is damaged. It has been left as it is: move it away to start an empty one."
_READ_ONLY = "cannot be written. Check the permissions of the file and its folder."
_LOCKED = "is locked by another program. Close that program, or try again in a moment."
_TROUBLES = {
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_PROTOCOL: _LOCKED,
    sqlite3.SQLITE_FULL: "cannot grow, because the disk is full. Free some space and try again.",
    sqlite3.SQLITE_IOERR: "cannot be read or written. The disk may be full or failing.",
    sqlite3.SQLITE_READONLY: f"is read-only and {_READ_ONLY}",
    sqlite3.SQLITE_PERM: f"is read-only and {_READ_ONLY}",
    sqlite3.SQLITE_CANTOPEN: f"cannot be opened or {_READ_ONLY}",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


class Store:
    """A versioned SQLite file, `<name>.sqlite3`, that several processes use at once.

    `schema[n]` is the SQL script that takes version n to version n + 1: add to the list, and
    never change an entry that has been released. The file is opened and checked on first use,
    and afresh after any trouble but a lock. A writer waits `patience` seconds for another.
    """

    def __init__(
        self, name: str, schema: Sequence[str], *, folder: Path | None = None, patience: float = 3
    ) -> None:
        self.path = (folder or data_folder()) / f"{name}.sqlite3"
        self._schema = schema
        self._patience = patience
        self._db: sqlite3.Connection | None = None
        self._is_locked = False
        self._turn = threading.RLock()  # JupyterLab delivers widget messages on other threads.

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        """One consistent snapshot. It neither waits for a writer nor holds one up."""
        return self._transaction("BEGIN")

    def writing(self, *, is_durable: bool = True) -> AbstractContextManager[sqlite3.Connection]:
        """The only writer until the block ends: then all of it is on disk, or none of it.

        What pages send again anyway need not be durable: a power cut may then undo it.
        """
        synchronous = f"PRAGMA synchronous = {'FULL' if is_durable else 'NORMAL'}"
        # Every page of a process waits together, so they do not wait twice for one lock.
        timeout = f"PRAGMA busy_timeout = {0 if self._is_locked else 1000 * self._patience:.0f}"
        return self._transaction(synchronous, timeout, _BEGIN_WRITING)

    def empty_log(self) -> None:
        """What has been deleted would otherwise linger in the `-wal` file."""
        with self._turn, suppress(sqlite3.Error):
            if self._db:
                self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with self._turn:
            if self._db is not None:
                self._db.close()
                self._db = None

    @contextmanager
    def _transaction(self, *opening: str) -> Iterator[sqlite3.Connection]:
        with self._turn:
            try:
                db = self._db or self._open()
                for statement in opening:
                    db.execute(statement)
                self._is_locked &= _BEGIN_WRITING not in opening
                with db:
                    self._version(db)  # A newer release may have upgraded it meanwhile.
                    yield db
            except (sqlite3.Error, UnicodeDecodeError, Damaged) as error:
                trouble = _DAMAGED if _is_garbled(error) else _TROUBLES.get(_code(error))
                if trouble is None:
                    raise  # A broken constraint or a mistake in the SQL is the caller's.
                self._is_locked = trouble == _LOCKED
                if not self._is_locked:
                    self.close()
                raise self._error(trouble) from error

    def _open(self) -> sqlite3.Connection:
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise self._error(f"has no folder, and none can be made: {error.strerror}.") from error
        if self.path.is_file() and self.path.stat().st_size == 1:
            raise Damaged  # SQLite would take it for empty, and write over it.
        db = sqlite3.connect(
            self.path, timeout=self._patience, isolation_level=None, check_same_thread=False
        )
        try:
            db.execute("BEGIN")
            with db:
                version = self._version(db)  # First, so that a stranger's file is left untouched.
                if not (_has_schema(db, self._schema[:version]) and _is_sound(db)):
                    raise Damaged
            self._use_write_ahead_log(db)
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA foreign_keys = ON")
            db.execute("PRAGMA secure_delete = ON")
            if version < len(self._schema):
                self._upgrade(db)
        except BaseException:
            db.close()
            raise
        self._db = db
        return db

    def _use_write_ahead_log(self, db: sqlite3.Connection) -> None:
        """SQLite does not wait its turn for this, and a class may open a new store together."""
        deadline = time.monotonic() + self._patience
        while True:
            try:
                db.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)

    def _version(self, db: sqlite3.Connection) -> int:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > len(self._schema):
            raise self._error(
                f"was written by a newer release (format {version}; this one reads up to "
                f"{len(self._schema)}). Upgrade stonehenge-nb to open it."
            )
        if version < 1 and db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise self._error("holds something else. Move it away to start an empty one.")
        return version

    def _upgrade(self, db: sqlite3.Connection) -> None:
        db.execute(_BEGIN_WRITING)
        with db:
            for script in self._schema[self._version(db) :]:
                for statement in _statements(script):
                    db.execute(statement)
            db.execute(f"PRAGMA user_version = {len(self._schema)}")

    def _error(self, trouble: str) -> StoreError:
        # Visitors read this, so it names the file and not where the server keeps it.
        return StoreError(f"The file {self.path.name} in the server's data folder {trouble}")


def shared_store(name: str, schema: Sequence[str], folder: Path | None = None) -> Store:
    """This process's one connection, however many pages it has."""
    return _shared_store(name, tuple(schema), folder or data_folder())


@lru_cache(maxsize=8)
def _shared_store(name: str, schema: tuple[str, ...], folder: Path) -> Store:
    return Store(name, schema, folder=folder)


def _has_schema(db: sqlite3.Connection, schema: Sequence[str]) -> bool:
    """The tables' definitions are stored as text, and SQLite believes any that it can parse."""
    query = "SELECT name, sql FROM sqlite_master"
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript(";".join(schema))
        return set(model.execute(query)) <= set(db.execute(query))


def _is_sound(db: sqlite3.Connection) -> bool:
    """Whether the pages, indexes and constraints hold, and each value has its column's type."""
    if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        return False
    columns = db.execute(
        "SELECT t.name, c.name, lower(c.type) FROM sqlite_master t, pragma_table_info(t.name) c "
        "WHERE c.type IN ('INTEGER', 'REAL', 'TEXT')"
    ).fetchall()
    strays = 'SELECT 1 FROM "{}" WHERE typeof("{}") NOT IN (?, \'null\')'
    return not any(
        db.execute(strays.format(*names), (kind,)).fetchone() for *names, kind in columns
    )


def _is_garbled(error: Exception) -> bool:
    """SQLite does not check stored text, so it is Python that trips on a spoilt byte there."""
    return isinstance(error, Damaged | UnicodeDecodeError) or "Could not decode" in str(error)


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _statements(script: str) -> Iterator[str]:
    """`executescript` would commit first, so an upgrade could be left half done."""
    pending = ""
    for piece in script.split(";"):
        pending += piece + ";"
        if sqlite3.complete_statement(pending):
            yield pending
            pending = ""
