"""A store in trouble, and a page and a server that die in the middle of a move."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

from benchmarks.faults import Trial
from stonehenge_nb.rooms import RoomTable
from stonehenge_nb.storage import StoreError
from stonehenge_widgets.rooms import playing as table_screen
from tests.rooms.pages import Tab, host, started


@contextmanager
def locked(path, tabs):
    for tab in tabs:
        tab.store.close()
        tab.store._patience = 0.01
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(path, tabs):
    """SQLite fails at its page limit as on a full disk. The trigger makes every move need pages."""
    with closing(sqlite3.connect(path)) as db:
        db.executescript(
            "CREATE TABLE ballast (weight); CREATE TRIGGER heavy AFTER UPDATE ON rooms "
            "BEGIN INSERT INTO ballast VALUES (zeroblob(100000)); END"
        )
    with pytest.MonkeyPatch.context() as patch:

        def open_limited(open_store=tabs[0].store._open):
            db = open_store()
            db.execute("PRAGMA max_page_count = 1")
            return db

        tabs[0].store.close()
        patch.setattr(tabs[0].store, "_open", open_limited)
        yield
    for tab in tabs:
        tab.store.close()


@contextmanager
def rewritten(path, tabs, change):
    for tab in tabs:
        tab.store.close()
    whole = path.read_bytes()
    path.write_bytes(change(whole))
    yield
    for tab in tabs:
        tab.store.close()
    assert path.read_bytes() == change(whole), "The file was replaced or written to"
    path.write_bytes(whole)


def read_only(path, tabs):
    # Root ignores permissions, but SQLite honours this byte of the header for everybody.
    return rewritten(path, tabs, lambda content: content[:18] + b"\3" + content[19:])


def damaged(path, tabs):
    return rewritten(path, tabs, lambda content: content[:4096].ljust(len(content), b"\xff"))


TROUBLES = pytest.mark.parametrize(
    ("trouble", "message"),
    [
        (locked, "locked by another program"),
        (full, "the disk is full"),
        (read_only, "is read-only"),
        (damaged, "is damaged"),
    ],
    ids=["locked", "full", "read-only", "damaged"],
)


@TROUBLES
async def test_a_store_in_trouble_says_so_and_play_goes_on_once_it_is_mended(
    shared, trouble, message
):
    zoe, ben = await started()
    cy = Tab("room/new/stones")
    with trouble(shared, [zoe, ben, cy]):
        zoe.act("move", "roll")
        assert message in zoe.text and "rolled" not in zoe.text
        cy.act("start")
        assert message in cy.text and "Play on one screen still works" in cy.text
        cy.go("play/stones")
        cy.act("move", "roll")
        assert "You rolled" in cy.text
    zoe.act("move", "roll")
    assert message not in zoe.text
    await ben.until("Zoë rolled")


@TROUBLES
async def test_bots_wait_for_a_store_in_trouble(shared, trouble, message, monkeypatch):
    monkeypatch.setattr(table_screen, "_RETRY_SECONDS", 0.05)
    zoe, ben = await started()
    zoe.act("hand_over", "0:normal")
    with trouble(shared, [zoe, ben]):
        await ben.until(message)
        assert "rolled" not in ben.text and 'href="#new/stones"' in ben.html
    await ben.until(lambda: "Zoë rolled" in ben.text and message not in ben.text)


@pytest.mark.parametrize(
    "spoiling",
    [
        "UPDATE rooms SET record = substr(record, 1, 90)",
        """UPDATE rooms SET record = replace(record, '"goal": 16', '"goal": 15')""",
        "UPDATE rooms SET game = 'stoned'",
        "UPDATE rooms SET mover = 9",
        "UPDATE seats SET name = char(7)",
        "UPDATE seats SET bot = 'formal'",
        "UPDATE visitors SET seen = 'never'",
    ],
)
async def test_a_room_with_a_spoilt_value_is_explained_and_left_alone(shared, spoiling):
    zoe = host()
    route = zoe.route
    zoe.leave()
    with closing(sqlite3.connect(shared, isolation_level=None)) as db:
        db.execute(spoiling)
        before = list(db.iterdump())
        assert "rooms.sqlite3 in the server's data folder is damaged" in Tab(route, zoe.stored).text
        assert list(db.iterdump()) == before


def test_a_move_that_cannot_be_stored_is_not_on_the_table(company):
    zoe, _ = company.seated()
    table = RoomTable(company.visit(zoe.code, "Zoë"))
    view, revision = table.view, table.revision
    with company.kernel().store.writing(), pytest.raises(StoreError):
        table.play("roll")
    assert (table.view, table.revision, table.events) == (view, revision, ())


async def test_no_accepted_move_is_lost_when_a_page_or_the_server_is_killed(private_server):
    trial = Trial(private_server())
    await trial.kill("page")
    await trial.kill("server")
    await trial.finish()
    assert trial.counts["lines"] > 0
