"""Codes, limits, expiry and the stored format."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import stonehenge_nb as sh
from stonehenge_nb import limits
from stonehenge_nb.limits import OverLimit
from stonehenge_nb.rooms import RoomError, RoomTable, codes, directory, new_token
from stonehenge_nb.rooms.roster import NoSuchRoom
from stonehenge_nb.rooms.schema import KEPT_SECONDS
from tests.rooms.company import play_out, token_of

FIXTURE = Path(__file__).parents[1] / "fixtures" / "rooms-1.sql"


@pytest.mark.parametrize(
    "typed",
    [
        "BSZGVK",
        " bsz gvk\n",
        "bsz-gvk",
        "B S Z\u00a0G V K.",
        "\ufeffｂｓｚｇｖｋ\u200b",
        "852 6uk",
        "http://192.168.1.5:8866/#room/BSZGVK",
        "http://192.168.1.5:8866/#room/bsz%20gvk/",
    ],
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert codes.read_code(typed) == "BSZGVK"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("  ", "Type the room's code"),
        ("BCDFG", "6 letters, and 'BCDFG' has 5"),
        ("BCDFG0", "has '0' in it"),
        ("BCDFGÉ", "has 'É' in it"),
        ("B" * 1_000_000, "has 6 letters"),
    ],
    ids=["empty", "short", "digit", "accent", "huge"],
)
def test_what_cannot_be_a_code_is_explained(typed, message):
    with pytest.raises(RoomError, match=message):
        codes.read_code(typed)


def test_new_codes_read_back_and_spell_no_words():
    for code in (codes.new_code() for _ in range(200)):
        assert codes.read_code(codes.spaced(code).lower()) == code
        assert not set(code) & set("AEIOUYL")


def test_a_code_in_use_is_not_given_again(company, monkeypatch):
    drawn = iter(["BBBBBB", "BBBBBB", "CCCCCC"])
    monkeypatch.setattr(directory, "new_code", lambda: next(drawn))
    assert [company.host().code, company.host().code] == ["BBBBBB", "CCCCCC"]


def wrong_code(kernel, code):
    with pytest.raises(NoSuchRoom, match="There is no room"):
        kernel.enter("BBBBBB" if code != "BBBBBB" else "CCCCCC", new_token())


def guess(company, times, client):
    """Each from a page of its own, as after a reload."""
    for letter in codes.LETTERS[:times]:
        with pytest.raises(NoSuchRoom):
            company.kernel(client=client).enter(f"BBBBB{letter}", new_token())


def test_an_address_that_keeps_guessing_must_wait_and_hinders_nobody(company, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_AT_AN_ADDRESS", 3)
    code, guesser = company.host().code, company.kernel(client="school")
    own = guesser.create("stones", 2, {}, new_token(), "").code
    guess(company, 3, "school")
    with pytest.raises(OverLimit, match="Too many wrong codes"):
        guesser.enter(code, new_token())
    assert company.kernel(client="school").enter(own, new_token()).code == own
    assert company.kernel(client="elsewhere").enter(code, new_token()).code == code
    company.wait(limits.WRONG_SECONDS)
    assert guesser.enter(code, new_token()).code == code


def test_a_page_that_keeps_guessing_must_wait_a_minute(company):
    code, guesser = company.host().code, company.kernel()
    for letter in codes.LETTERS[: limits.WRONG_ON_A_PAGE]:
        with pytest.raises(NoSuchRoom):
            guesser.enter(f"BBBBB{letter}", new_token())
    with pytest.raises(OverLimit):
        guesser.enter(code, new_token())
    assert company.visit(code, "Ben").code == code
    company.wait(60)
    assert guesser.enter(code, new_token()).code == code


def test_a_program_cannot_search_for_the_codes_that_its_address_knows(company, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_AT_AN_ADDRESS", 0)
    monkeypatch.setattr(limits, "REFUSED_AT_AN_ADDRESS", 2)
    code = company.host().code
    for tried in ("BBBBBB", "CCCCCC", code):
        with pytest.raises(OverLimit):
            company.kernel().enter(tried, new_token())


def test_guessing_from_many_addresses_stops_newcomers_but_not_players(company, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_IN_ALL", 5)
    code = company.seated()[0].code
    for number in range(5):
        guess(company, 1, f"guesser {number}")
    newcomer = company.kernel(client="elsewhere")
    with pytest.raises(OverLimit, match="Too many wrong codes"):
        newcomer.enter(code, token_of("Cy"))
    assert newcomer.enter(code, token_of("Ben")).roster.seat == 1


def test_the_number_of_rooms_is_limited(company, monkeypatch):
    monkeypatch.setattr(directory, "MOST_ROOMS", 3)
    monkeypatch.setitem(limits.STARTED_A_DAY, "rooms", 2)

    def start():
        return company.kernel(client="school").create("stones", 2, {}, new_token(), "")

    first, _ = start(), start()
    with pytest.raises(OverLimit, match="started 2 rooms in a day"):
        start()
    company.host()
    with pytest.raises(RoomError, match="holds 3 rooms"):
        company.host()
    first.close()
    company.wait(24 * 60 * 60)
    assert start().roster.stage == "lobby"


def test_a_bad_set_up_leaves_no_room_behind(company):
    kernel = company.kernel()
    with pytest.raises(sh.InvalidSetup, match="2, 4 or 6 players"):
        kernel.create("sun_moon", 3, {}, new_token(), "Zoë")
    with pytest.raises(RoomError, match="Choose another name"):
        kernel.create("sun_moon", 2, {}, new_token(), "you")
    with kernel.store.reading() as db:
        assert db.execute("SELECT count(*) FROM rooms").fetchone() == (0,)


def test_a_room_expires_after_its_last_move_and_leaves_nothing(company):
    zoe, ben = company.seated()
    company.wait(KEPT_SECONDS - 1, zoe, ben)
    RoomTable(zoe).play("roll")
    company.wait(KEPT_SECONDS - 1, zoe, ben)  # Being there keeps no room alive.
    company.now += 1
    with pytest.raises(NoSuchRoom, match="after 14 days"):
        ben.refresh()
    kernel = company.kernel()
    with pytest.raises(NoSuchRoom):
        kernel.roster_of(zoe.code, token_of("Zoë"))
    wrong_code(kernel, zoe.code)
    with kernel.store.reading() as db:
        for table in ("rooms", "seats", "visitors"):
            assert db.execute(f"SELECT count(*) FROM {table}").fetchone() == (0,)


def test_tokens_are_long_and_never_stored(company):
    assert len({new_token() for _ in range(100)}) == 100 and len(new_token()) >= 32
    company.seated()
    stored = b"".join(file.read_bytes() for file in company.folder.iterdir())
    assert "Zoë".encode() in stored and b"secret-token" not in stored


def test_a_store_of_format_1_still_opens_and_plays(company):
    with closing(sqlite3.connect(company.folder / "rooms.sqlite3")) as db:
        db.executescript(FIXTURE.read_text(encoding="utf-8"))
    zoe, ben = (company.visit("BCDFGH", name) for name in ("Zoë", "Ben"))
    assert (zoe.roster.is_host, zoe.roster.deal, ben.roster.seat) == (True, 2, 1)
    assert [(p.name, p.bot) for p in ben.roster.places][1:] == [("Ben", None), ("Cedar", "normal")]
    assert sh.Match.from_json(ben.finished_record()).state.is_over
    assert RoomTable(ben).events[0].move == sh.start("stones").parse("roll")
    assert play_out([zoe, ben])[1].is_over


def test_a_store_of_format_2_still_opens_and_plays(company):
    with closing(sqlite3.connect(company.folder / "rooms.sqlite3")) as db:
        db.executescript(FIXTURE.with_name("rooms-2.sql").read_text(encoding="utf-8"))
    zoe, ben = (company.visit("BCDFGH", name) for name in ("Zoë", "Ben"))
    assert ben.roster.is_removed and ben.roster.was_abandoned and not zoe.roster.is_removed
    ben.sit(None, "Ben")
    zoe.start()
    ben.refresh()
    assert play_out([zoe, ben])[1].is_over
