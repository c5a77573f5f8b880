"""Classes on the server, shared by all its pages. A pair writes only its own report."""

from __future__ import annotations

import hashlib
import json
import re
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

from stonehenge_nb.classroom import codes, stored
from stonehenge_nb.classroom.leading.classes import Class, ClassError
from stonehenge_nb.classroom.leading.pacing import Pacing
from stonehenge_nb.classroom.leading.reports import Report, name_for
from stonehenge_nb.classroom.leading.schema import SCHEMA
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.tallies import Tally
from stonehenge_nb.engine.errors import quoted
from stonehenge_nb.storage import Damaged, Store, shared_store

KEPT_DAYS = 180
MOST_CLASSES = 2000
_CODE_LETTERS, _CODE_LENGTH = "BCDFGHJKMNPQRSTWXZ", 5  # no vowels, so no words
_LONG_REPORT = 20_000  # characters
_PUT_REPORT = (
    "INSERT INTO reports VALUES (?, ?, ?) "
    "ON CONFLICT (class, voter) DO UPDATE SET report = excluded.report"
)

_Read = TypeVar("_Read")


def open_store() -> Store:
    return shared_store("classes", SCHEMA)


def expire() -> None:
    with open_store().writing() as db:
        db.execute("DELETE FROM books WHERE used < ?", (_oldest(),))


def _oldest() -> float:
    return time.time() - KEPT_DAYS * 24 * 60 * 60


class ServedClass:
    """One class, as a pupil reaches it by its code, or its teacher with the private key too."""

    def __init__(self, store: Store, code: str, key: str | None = None) -> None:
        self._store, self.code, self.key = store, codes.plain(code[:40]), key
        with store.reading() as db:
            self.setup = Setup.from_slug(self._column(db, "setup"))
            if key is not None:
                self._require_teacher(db)

    @classmethod
    def create(cls, store: Store, own: Class) -> ServedClass:
        """Put a class on the server. It keeps its code if that is free, so its pairs carry on."""
        code = own.code
        with store.writing() as db:
            taken = {code for (code,) in db.execute("SELECT code FROM books")}
            if len(taken) >= MOST_CLASSES:
                raise ClassError(f"This server already holds {MOST_CLASSES:,} classes.")
            while code in taken or not re.fullmatch(f"[{_CODE_LETTERS}]{{{_CODE_LENGTH}}}", code):
                code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
            row = (code, _hash(own.key), own.setup.slug, time.time(), *_written(own))
            db.execute("INSERT INTO books VALUES (?, ?, ?, ?, ?, ?)", row)
            db.executemany(_PUT_REPORT, (_row(code, report) for report in own.live))
        return cls(store, code, own.key)

    def pacing(self) -> Pacing:
        """Cheap enough for every pair to poll."""
        with self._store.reading() as db:
            return self._pacing(db)

    def tallies(self) -> list[Tally]:
        with self._store.reading() as db:
            return self._whole(db).tallies

    def send(self, report: Report, round: int) -> str:
        """Keep a pair's report, and give their name. A first answer to a question stands."""
        with self._store.writing(is_durable=False) as db:
            if self._pacing(db).round != round:
                raise ClassError("Your teacher has started the class again.")
            if report.voter in self._book(db).removed:
                raise ClassError("Your teacher has taken you out of the class.")
            query = "SELECT report FROM reports WHERE class = ? AND voter = ?"
            row = db.execute(query, (self.code, report.voter)).fetchone()
            earlier = _parsed(Report, row[0]) if row else Report(report.voter)
            name = earlier.name or name_for(report.voter, {p.name for p in self._whole(db).live})
            answers = report.answers | earlier.answers
            report = replace(report, name=name, answers=answers, seen=time.time())
            db.execute(_PUT_REPORT, _row(self.code, report))
            if not row or len(report.codes) > len(earlier.codes):
                self._whole(db).require_room()
                db.execute("UPDATE books SET used = ? WHERE code = ?", (time.time(), self.code))
        return name

    def read(self) -> Class:
        with self._store.reading() as db:
            self._require_teacher(db)
            return self._whole(db)

    @contextmanager
    def changing(self) -> Iterator[Class]:
        """The class, to be changed. If the block raises, nothing is."""
        with self._store.writing() as db:
            self._require_teacher(db)
            round = (own := self._whole(db)).pacing.round
            yield own
            query = "UPDATE books SET lead = ?, book = ?, used = ? WHERE code = ?"
            db.execute(query, (*_written(own), time.time(), self.code))
            if own.pacing.round != round:
                db.execute("DELETE FROM reports WHERE class = ?", (self.code,))

    def try_writing(self) -> None:
        """Raise what stops pairs from sending. On a full disk, they have no way to say so."""
        with self._store.writing(is_durable=False) as db:
            db.execute(_PUT_REPORT, (self.code, "", " " * _LONG_REPORT))
            db.execute("DELETE FROM reports WHERE class = ? AND voter = ''", (self.code,))

    def delete(self) -> None:
        with self._store.writing() as db:
            self._require_teacher(db)
            db.execute("DELETE FROM books WHERE code = ?", (self.code,))

    def _pacing(self, db: sqlite3.Connection) -> Pacing:
        return _parsed(Pacing, self._column(db, "lead"))

    def _book(self, db: sqlite3.Connection) -> Class:
        """Without its pacing and its live pairs."""
        book = self._column(db, "book")
        return _parsed(Class, book, setup=self.setup, code=self.code, key=self.key or "")

    def _whole(self, db: sqlite3.Connection) -> Class:
        rows = db.execute("SELECT report FROM reports WHERE class = ? ORDER BY rowid", (self.code,))
        live = tuple(_parsed(Report, text) for (text,) in rows)
        return replace(self._book(db), pacing=self._pacing(db), live=live)

    def _column(self, db: sqlite3.Connection, name: str) -> str:
        query = f"SELECT {name} FROM books WHERE code = ? AND used >= ?"
        row = db.execute(query, (self.code, _oldest())).fetchone() if self.code.isascii() else None
        if row is None:
            raise ClassError(f"There is no class {quoted(self.code)}. Check the code on the board.")
        return str(row[0])

    def _require_teacher(self, db: sqlite3.Connection) -> None:
        if not secrets.compare_digest(_hash(self.key or ""), self._column(db, "key_hash")):
            raise ClassError("Only the teacher's private link can do that, and this is not it.")


def _row(code: str, report: Report) -> tuple[str, str, str]:
    return code, report.voter, json.dumps(vars(report))


def _written(own: Class) -> tuple[str, str]:
    """The pacing is kept apart, so that a pair's poll need not read the rest."""
    book = {name: getattr(own, name) for name in ("name", "entries", "removed", "handed", "picked")}
    return json.dumps(vars(own.pacing)), json.dumps(book, default=vars)


def _parsed(kind: type[_Read], text: str, **given: object) -> _Read:
    try:
        return stored.read(kind, json.loads(text), **given)
    except stored.UNREADABLE as error:
        raise Damaged from error


def _hash(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
