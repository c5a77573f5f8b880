"""The room's screens, by the frames that each visitor's browser is sent."""

import asyncio
import base64
import json
import re
import sqlite3
from contextlib import closing
from random import Random

import pytest
import segno

import stonehenge_nb as sh
from stonehenge_nb.bots import BuiltInBot
from stonehenge_nb.rooms import room as room_module
from stonehenge_widgets.kept.keys import SEAT
from stonehenge_widgets.rooms import screen
from stonehenge_widgets.rooms.invitation import is_loopback
from tests.rooms.pages import Tab, host, play_to_the_end, started

pytestmark = pytest.mark.usefixtures("shared")


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement, values).fetchall()


def downloads(tab):
    requests = [r for frame in tab.frames for r in frame["requests"] if r["kind"] == "download"]
    return [base64.b64decode(request["url"].partition(",")[2]) for request in requests]


@pytest.mark.parametrize("route", ["room", "room/new/stones", "room/BCDFGH"])
async def test_without_a_shared_server_the_page_says_why_and_what_to_do(route, shared, monkeypatch):
    monkeypatch.delenv("STONEHENGE_SHARED")
    tab = Tab(route)
    assert "must run stonehenge serve --host 0.0.0.0" in tab.text
    assert 'href="#new/stones"' in tab.html
    assert not shared.exists()


async def test_a_code_typed_or_linked_any_way_leads_to_the_room():
    zoe = host()
    code = zoe.route.removeprefix("room/")
    assert Tab(f"room/{code[:3].lower()}-{code[3:]}/").route == zoe.route
    ben = Tab("room/<b>x")
    assert "A room's code has 6 letters" in ben.text and "<b>x" not in ben.html
    ben.act("join", code="bbbbbb")
    assert "There is no room BBB BBB" in ben.text
    ben.act("join", code=f" {code.lower()} ")
    assert ben.route == zoe.route and "Zoë has a seat" in ben.text
    assert f'href="#{zoe.route}"' in Tab("room", zoe.stored).html
    assert code not in Tab("room").html


async def test_the_invitation_gives_an_address_that_others_can_reach(monkeypatch):
    route = host().route
    own = Tab(route, address="http://127.0.0.1:8866/")
    assert "Other devices cannot reach this address" in own.text and "sh-qr" not in own.html
    assert f"http://192.168.1.5:8866/join/#{route}" in Tab(route).text
    monkeypatch.setenv("STONEHENGE_ADDRESS", "http://10.0.0.7:8866/")
    told = Tab(route, address="http://127.0.0.1:8866/")
    url = f"http://10.0.0.7:8866/join/#{route}"
    assert url in told.text and "cannot reach" not in told.text
    assert segno.make_qr(url).svg_inline(omitsize=True, light="#fff") in told.html


def test_loopback_is_known_in_each_spelling():
    for name in ("localhost", "app.localhost", "127.0.1.1", "[::1]", "0.0.0.0"):
        assert is_loopback(f"http://{name}:8866/")
    assert not any(map(is_loopback, ["http://10.0.0.7/", "https://games.example/", "http://["]))


async def test_the_lobby_shows_house_rules_and_names_as_text():
    zoe = host(goal="3", diagonals="", seed="7", name="<i>Zoë")
    zoe.act("allow_hints", "")
    ben = Tab(zoe.route)
    assert "No hints. Stones to place: 3. A full diagonal locks: no." in ben.text
    assert "<i>Zoë" in ben.text and "<i>Zoë" not in ben.html
    assert "start" not in ben.all("action")
    ben.force("start")
    assert ben.page.screen.room.roster.stage == "lobby"


async def test_nothing_sent_to_a_browser_holds_the_seed_or_anothers_hand_or_token(shared):
    zoe, ben = await started("star_gate", players="2", seed="7")
    cy = Tab(zoe.route)
    by_name = {"Zoë": zoe, "Ben": ben}
    tabs = {seat: by_name[name] for seat, name in sql(shared, "SELECT seat, name FROM seats")}
    tabs[None] = cy
    for tab in tabs.values():
        for action in ("look", "download", "review", "undo", "answer_poll", "replay"):
            tab.force(action)
        for seat in "01":
            tab.force("seek", "0")
            tab.force("see_as", seat)
        tab.force("leave_replay")
    match = sh.Match.from_json(sql(shared, "SELECT record FROM rooms")[0][0])
    assert match.seed > 2**64
    for seat, tab in tabs.items():
        sent = json.dumps(tab.frames)
        assert str(match.seed) not in sent and not downloads(tab) and "packed" not in sent
        for owner, hand in enumerate(match.state.hands):
            held = [card for card in hand if re.search(rf"[Hh]and: [^<]*\b{card.name}", tab.html)]
            assert held == (list(hand) if owner == seat else [])
            token = tabs[owner].kept.get(SEAT / zoe.route.removeprefix("room/")).token
            assert (token in sent) == (owner == seat)


async def test_a_seat_comes_back_in_a_new_page_and_a_watcher_cannot_move():
    zoe, ben = await started()
    cy = Tab(zoe.route)
    for other in (ben, cy):
        other.act("move", "roll")
    assert "not your move" in ben.text and "You are watching, so you cannot move" in cy.text
    again = Tab(zoe.route, zoe.stored)
    again.act("move", "roll")
    await ben.until("Zoë rolled")
    await zoe.until("You rolled")


@pytest.mark.parametrize("has_begun", [False, True])
async def test_a_tab_that_was_watching_gets_the_seat_that_another_tab_takes(has_begun):
    zoe = host()
    if has_begun:
        zoe.act("start")
        zoe.act("hand_over:1", "")
    ben, older = Tab(zoe.route), Tab(zoe.route)
    ben.act("sit", name="Ben")
    older.tell(type="stored", changes=ben.stored)
    await older.until("Ben you")
    assert "watching" not in older.text


async def test_a_decoder_who_is_asked_later_can_wait_at_once(shared):
    zoe = host("star_gate", players="3")
    tabs = [zoe, Tab(zoe.route), Tab(zoe.route)]
    for tab in tabs[1:]:
        tab.act("sit")
    zoe.act("start")

    def asked_later():
        for tab in tabs:
            action = "move" if tab.all("move") else "pick"
            if (
                tab.all(action)
                and "wait" not in tab.all("move")
                and "aria-disabled" not in tab.html
            ):
                tab.act(action, tab.all(action)[0])
        return [tab for tab in tabs if "pass_early" in tab.all("action")]

    await zoe.until(lambda: asked_later() and any("wait" in tab.all("move") for tab in tabs))
    [second], [first] = asked_later(), [tab for tab in tabs if "wait" in tab.all("move")]
    turn = re.search(r'"pass_early" data-value="(\d+)"', second.html)[1]
    second.act("pass_early", turn)
    assert "take it back" in second.text
    first.act("move", "wait")
    await second.until(lambda: sql(shared, "SELECT record FROM rooms")[0][0].count('"wait"') == 2)
    assert not any('data-move="wait"' in frame["html"] for frame in second.frames)


@pytest.mark.parametrize("name", [name for name in sh.GAMES if max(sh.GAMES[name].players) > 1])
async def test_every_game_for_company_plays_on_three_screens(name):
    zoe, ben = await started(name)
    tabs, rng = [zoe, ben, Tab(zoe.route)], Random(0)

    def click_until_both_have_moved():
        for tab in (zoe, ben):
            action = "move" if tab.all("move") else "pick"
            if "aria-disabled" not in tab.html and tab.all(action):
                tab.act(action, rng.choice(tab.all(action)))
                moved[tab] += action == "move"
        return min(moved.values()) > 0

    moved = {zoe: 0, ben: 0}
    await zoe.until(click_until_both_have_moved)
    await tabs[2].until(lambda: re.search('<ol class="sh-log".*Ben.*</ol>', tabs[2].html))
    assert not any('data-move="' in frame["html"] for frame in tabs[2].frames)
    assert not any("sh-notice" in frame["html"] for tab in tabs for frame in tab.frames)


async def test_the_loser_of_two_moves_at_once_is_told(shared):
    zoe, _ = await started()
    again = Tab(zoe.route, zoe.stored)
    for tab in (zoe, again):
        tab.act("move", "roll")
    await asyncio.sleep(0)
    assert "Another move got there first" in again.text
    assert json.loads(sql(shared, "SELECT record FROM rooms")[0][0])["moves"].count("roll") == 1


async def test_the_host_is_offered_an_abandoned_seat_and_a_watcher_takes_it(shared, monkeypatch):
    monkeypatch.setattr(room_module, "_PRESENCE_SECONDS", 0)
    zoe, ben = await started()
    cy = Tab(zoe.route)
    zoe.act("hand_over", "0:normal")
    await zoe.until(lambda: "Ben is playing" in zoe.text and ben.all("move"))
    ben.leave()
    sql(shared, "UPDATE visitors SET seen = 0 WHERE known_seat = 1")
    await zoe.until("Ben's move, but they seem to be away")
    assert "1:" in zoe.all("value")
    zoe.act("hand_over", "1:")
    await cy.until("Ben's seat is open")
    cy.act("sit", name="Cy", seat="1")
    assert cy.all("move")
    back = Tab(zoe.route, ben.stored)
    assert "You have been removed from your seat" in back.text and not back.all("move")


async def test_three_kernels_think_once_for_each_move_of_a_bot(monkeypatch):
    thought, think = [], BuiltInBot.think

    def slowly(bot, view, rng):
        if len(view.legal_moves()) > 1:
            thought.append(rng.getstate())  # which is the move's own
            yield from [None] * 200_000
        return (yield from think(bot, view, rng))

    monkeypatch.setattr(BuiltInBot, "think", slowly)
    zoe, ben = await started("sun_moon")
    cy = Tab(zoe.route, ben.stored)
    for seat, tab in enumerate((zoe, cy)):
        tab.page.screen.room.hand_over(seat, "random")
    await zoe.until(lambda: len(thought) >= 6)
    assert len(set(thought)) == len(thought)


async def test_a_rematch_takes_everybody_along_but_lets_a_review_finish():
    zoe, ben = await started(goal="1")
    cy = Tab(zoe.route)
    await play_to_the_end(zoe, ben, cy)
    assert "rematch" in zoe.all("action") and "rematch" not in ben.all("action")
    cy.act("download")
    assert sh.Match.from_json(downloads(cy)[0]).state.is_over
    ben.act("review")
    zoe.act("rematch")
    await cy.until("Ben is playing")
    await ben.until("The host has dealt again")
    await ben.until(lambda: "decision" in ben.text)
    ben.act("leave_replay")
    assert "roll" in ben.all("move")
    ben.act("download")
    assert downloads(ben) == downloads(cy)


async def test_a_closed_room_is_gone_for_everybody():
    zoe = host()
    ben = Tab(zoe.route)
    zoe.act("close_room")
    assert zoe.route == "room" and "Your rooms" not in zoe.text
    await ben.until("There is no room")
    ben.go("room/new/stones")
    ben.act("start")
    assert "Player 1 has a seat" in ben.text


async def test_an_idle_room_sends_nothing_and_in_the_end_lets_its_kernel_go(monkeypatch):
    zoe, _ = await started()
    frames = len(zoe.frames)
    zoe.tell(type="pulse")
    await asyncio.sleep(0.3)
    assert len(zoe.frames) == frames and zoe.all("pulse")
    monkeypatch.setattr(screen, "FORGOTTEN_SECONDS", 0)
    await zoe.until(lambda: not zoe.all("pulse"))


async def test_nothing_can_be_taken_back_and_no_deal_repeated(shared):
    zoe, ben = await started(goal="1")
    zoe.act("move", "roll")
    assert "undo" not in zoe.all("action")
    for back in ("undo", "replay", "seek", "play_from_here", "leave_replay"):
        zoe.force(back, "0" * ("replay" not in back))
        assert "play_from_here" not in zoe.all("action")
    assert "You rolled" in zoe.text and "Deal number" not in zoe.text
    await play_to_the_end(zoe, ben)
    zoe.act("rematch")
    room = zoe.page.screen.room
    assert room.saved.seed != json.loads(room.finished_record())["seed"]
