import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from stonehenge_nb import StonehengeError, storage
from stonehenge_nb.storage import Store, StoreError

FIRST = "CREATE TABLE notes (text TEXT UNIQUE DEFAULT ';'); CREATE TABLE spare (n)"
SECOND = "ALTER TABLE notes ADD COLUMN author TEXT"


@pytest.fixture
def open_store(tmp_path):
    stores = []

    def make(*schema, patience=0.05):
        stores.append(Store("notes", schema or [FIRST], folder=tmp_path, patience=patience))
        return stores[-1]

    yield make
    for store in stores:
        store.close()


@pytest.fixture
def store(open_store):
    """Closed, with one note in it."""
    store = open_store()
    add(store, "kept")
    store.close()
    return store


def add(store, text):
    with store.writing() as db:
        db.execute("INSERT INTO notes (text) VALUES (?)", (text,))


def notes(store):
    with store.reading() as db:
        return [text for (text,) in db.execute("SELECT text FROM notes ORDER BY rowid")]


def assert_refused_and_untouched(store, message):
    before = store.path.read_bytes()
    with pytest.raises(StoreError, match=message) as refusal:
        add(store, "new")
    assert isinstance(refusal.value, StonehengeError)
    assert "notes.sqlite3" in str(refusal.value)
    assert str(store.path.parent) not in str(refusal.value)
    assert store.path.read_bytes() == before


def test_the_environment_chooses_the_folder_and_the_sharing(monkeypatch, tmp_path):
    monkeypatch.delenv("STONEHENGE_DATA", raising=False)
    monkeypatch.delenv("STONEHENGE_SHARED", raising=False)
    assert (storage.data_folder().name, storage.is_shared()) == ("stonehenge-nb", False)
    monkeypatch.setenv("STONEHENGE_DATA", str(tmp_path / "Données de l'école?"))
    monkeypatch.setenv("STONEHENGE_SHARED", "1")
    assert storage.is_shared()
    with closing(Store("notes", [FIRST])) as store:
        add(store, "a")
    assert (tmp_path / "Données de l'école?" / "notes.sqlite3").exists()


def test_commits_are_durable_and_logged_ahead(store):
    with store.reading() as db:
        assert db.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert db.execute("PRAGMA synchronous").fetchone() == (2,)


def test_a_block_that_fails_writes_nothing_and_keeps_its_own_error(store):
    with pytest.raises(sqlite3.IntegrityError), store.writing() as db:
        db.execute("INSERT INTO notes VALUES ('half')")
        db.execute("INSERT INTO notes VALUES ('kept')")
    assert notes(store) == ["kept"]


def test_a_class_can_create_a_store_together(open_store):
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(lambda n: add(open_store(patience=60), str(n)), range(12)))
    assert sorted(map(int, notes(open_store()))) == list(range(12))


def test_an_older_store_is_upgraded_with_its_contents(store, open_store):
    with open_store(FIRST, SECOND).reading() as db:
        assert db.execute("SELECT text, author FROM notes").fetchall() == [("kept", None)]


def test_an_upgrade_that_fails_changes_nothing(store, open_store):
    with pytest.raises(sqlite3.OperationalError):
        notes(open_store(FIRST, "DROP TABLE notes; DROP TABLE missing"))
    assert notes(store) == ["kept"]


def test_a_newer_store_is_refused_even_by_a_kernel_that_has_it_open(store, open_store):
    assert notes(store) == ["kept"]
    notes(open_store(FIRST, SECOND))
    assert_refused_and_untouched(store, r"newer release \(format 2; this one reads up to 1\)")
    assert_refused_and_untouched(open_store(), "newer release")


def test_pages_wait_for_a_lock_once_and_then_not_until_it_has_gone(open_store):
    store = open_store(patience=0.05)

    def waits():
        with store.reading() as db:
            return db.execute("PRAGMA busy_timeout").fetchone()[0]

    add(store, "first")
    with open_store().writing():
        for milliseconds in (50, 0):
            with pytest.raises(StoreError, match="locked"):
                add(store, "refused")
            assert waits() == milliseconds
    add(store, "second")
    add(store, "third")
    assert waits() == 50


def test_a_locked_store_can_be_read_and_is_written_once_free(store, open_store):
    with open_store().writing():
        assert_refused_and_untouched(store, "locked by another program")
        assert notes(store) == ["kept"]
    add(store, "later")
    assert notes(store) == ["kept", "later"]


def test_a_full_store_keeps_what_it_had(store):
    with pytest.raises(StoreError, match="disk is full"), store.writing() as db:
        db.execute("PRAGMA max_page_count = 1")  # SQLite then fails as it does on a full disk.
        db.execute("INSERT INTO notes VALUES (?)", ("x" * 100_000,))
    add(store, "later")
    assert notes(store) == ["kept", "later"]


def test_a_read_only_store_can_still_be_read(store):
    # Root ignores permissions, but SQLite honours this byte of the header for everybody.
    content = bytearray(store.path.read_bytes())
    content[18] = 3
    store.path.write_bytes(content)
    assert_refused_and_untouched(store, "read-only")
    assert notes(store) == ["kept"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"This is not a database. " * 200,
        lambda content: content[:5000],
        lambda content: content[:1],
        lambda content: content[:4096] + b"\xff" * (len(content) - 4096),
    ],
    ids=["overwritten", "cut short", "one byte left", "pages spoilt"],
)
def test_a_damaged_store_is_left_as_it_is(store, damage):
    store.path.write_bytes(damage(store.path.read_bytes()))
    assert_refused_and_untouched(store, "is damaged")


@pytest.mark.parametrize("text", [b"kept", b"CREATE TABLE notes"])
def test_a_spoilt_byte_in_stored_text_is_reported_as_damage(store, text):
    store.path.write_bytes(store.path.read_bytes().replace(text, b"\xff" + text[1:]))
    with pytest.raises(StoreError, match="is damaged"):
        notes(store)


@pytest.mark.parametrize(
    ("whole", "spoilt"),
    [
        (b"(text TEXT", b"(tent TEXT"),
        (b"\2\x15kept", b"\2\x14kept"),  # The row's header now says that it holds bytes.
        (b"\x09kept", b"\x09kelp"),
    ],
    ids=["a column's name", "a value's type", "an index"],
)
def test_damage_that_sqlite_would_read_without_complaint_is_reported(store, whole, spoilt):
    store.path.write_bytes(store.path.read_bytes().replace(whole, spoilt))
    assert_refused_and_untouched(store, "is damaged")


def test_another_programs_database_is_left_as_it_is(open_store):
    store = open_store()
    with closing(sqlite3.connect(store.path)) as db:
        db.execute("CREATE TABLE marks (pupil)")
    assert_refused_and_untouched(store, "holds something else")


def test_a_folder_that_cannot_be_made_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StoreError, match="none can be made"):
        notes(Store("notes", [FIRST], folder=tmp_path / "file" / "data"))
