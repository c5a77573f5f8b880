"""Looking something up never costs a place in a room, and whoever loses one is told."""

import asyncio
import time

import pytest

from stonehenge_nb import GAMES
from stonehenge_nb.rooms import RoomError, RoomTable
from stonehenge_widgets.rooms import open_rooms
from stonehenge_widgets.rooms.news import ABANDONED, REMOVED
from tests.rooms.company import play_out
from tests.rooms.pages import Tab, host, started

pytestmark = pytest.mark.usefixtures("shared")


async def pass_the_turn(tab, other):
    while "It is your move" not in other.text:
        await tab.until(lambda: tab.all("move") or "It is your move" in other.text)
        if tab.all("move"):
            tab.act("move", tab.all("move")[0])


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize("route", ["rules/stones", "learn/stones", "rules/sun_moon", ""])
async def test_a_player_who_looks_elsewhere_is_here_and_is_called_back(route, reloads):
    zoe, ben = await started()
    place = ben.route
    ben.go(route)
    if reloads:
        ben.page.close()
        ben = Tab(ben.route, ben.stored)
    assert "Zoë is playing" in ben.text and ben.all("pulse")
    if "stones" in route:
        assert f'href="#{place}"' in ben.html.partition("</header>")[0]

    rooms = zoe.page.screen.room, ben.page.screen_at(place).room
    for room in rooms:
        room.clock = lambda: time.time() + 60
    ben.tell(type="pulse")
    rooms[0].refresh()
    assert [each.is_away for each in rooms[0].roster.places] == [True, False]

    await pass_the_turn(zoe, ben)
    ben.go(place)
    assert "roll" in ben.all("move") and "sh-reminder" not in ben.html
    assert ben.frames[-1]["title"].startswith("Your move")


async def test_the_bots_play_on_while_the_only_person_is_elsewhere():
    zoe = host()
    zoe.act("start")
    while "Birch is playing" not in zoe.text:
        await zoe.until(lambda: zoe.all("move") or "Birch is playing" in zoe.text)
        zoe.act("move", [*zoe.all("move"), "roll"][0])
    zoe.go("")
    await zoe.until("It is your move")


async def test_a_place_is_held_for_no_watcher_and_can_be_let_go():
    zoe, ben = await started()
    cy = Tab(zoe.route)
    cy.go("learn/stones")
    ben.go("learn/stones")
    ben.act("let_go")
    for tab in (cy, ben, Tab("learn/stones", ben.stored)):
        assert "sh-reminder" not in tab.html and not tab.all("pulse")


async def test_a_place_in_a_room_that_has_gone_is_forgotten():
    zoe = host()
    stored = dict(zoe.stored)
    zoe.act("close_room")
    tab = Tab("learn/stones", stored)
    assert "sh-reminder" not in tab.html and not tab.page.notice


async def test_the_rules_over_a_room_show_its_options():
    zoe = host(goal="3")
    zoe.go("rules/stones")
    assert "In this game. Stones to place: 3." in zoe.text


async def test_a_browsers_open_rooms_are_listed_with_their_news():
    zoe, ben = await started()
    [zoes], [bens] = open_rooms(zoe.page), open_rooms(ben.page)
    assert f'href="#{zoe.route}"' in zoes and "Stones" in zoes and "It is your move." in zoes
    assert "Zoë is playing." in bens
    assert open_rooms(Tab(zoe.route).page) == []


async def test_a_room_whose_game_has_left_the_server_costs_no_other(monkeypatch):
    zoe = host("sun_moon")
    first = zoe.route
    zoe.go("room/new/stones")
    zoe.act("start", name="Zoë")
    monkeypatch.setattr("stonehenge_nb.rooms.rows.GAMES", {"stones": GAMES["stones"]})
    assert len(open_rooms(zoe.page)) == 1
    text = Tab(first, zoe.stored).text
    assert "'sun_moon', is not on this server" in text and "damaged" not in text


async def test_one_page_of_a_process_thinks_for_a_bot_and_another_takes_over(monkeypatch):
    zoe, ben = await started()
    thinkers, advance = [], RoomTable.advance

    def think_until_two_have_tried(table):
        thinkers.append(table)
        while len(thinkers) < 2:
            yield
        yield from advance(table)

    monkeypatch.setattr(RoomTable, "advance", think_until_two_have_tried)
    zoe.page.screen.room.hand_over(0, "normal")
    await zoe.until(lambda: thinkers)
    await asyncio.sleep(0.3)
    assert len(thinkers) == 1
    thinker, other = (zoe, ben) if thinkers[0].viewer == 0 else (ben, zoe)
    thinker.page.close()
    await other.until(lambda: other.page.screen.room.roster.mover == 1)


async def test_a_removed_guest_is_told_wherever_they_are_until_they_sit_again():
    zoe = host()
    ben = Tab(zoe.route)
    ben.act("sit", name="Ben")
    ben.go("learn/stones")
    await zoe.until("Ben")
    zoe.act("hand_over", "1:")
    await ben.until(REMOVED)
    ben = Tab(zoe.route, ben.stored)
    assert REMOVED in ben.text and REMOVED not in zoe.text
    ben.act("sit", name="Ben")
    ben.act("hand_over", "1:")
    assert REMOVED not in ben.text


async def test_the_host_abandons_a_game_and_everybody_is_back_in_the_lobby():
    zoe, ben = await started()
    assert "abandon" in zoe.all("action") and "abandon" not in ben.all("action")
    zoe.act("move", "roll")
    zoe.act("abandon", 1)
    await ben.until(ABANDONED)
    assert "Zoë and Ben have seats" in ben.text and "close_room" in zoe.all("action")
    zoe.act("start")
    zoe.force("abandon", 1)  # a press meant for the last game
    assert "roll" in zoe.all("move") and "rolled" not in zoe.text


def test_a_guest_cannot_abandon_the_game(company):
    _, ben = company.seated()
    with pytest.raises(RoomError, match="Only the host"):
        ben.abandon()


@pytest.mark.parametrize("via_lobby", [False, True])
def test_a_stand_in_gives_the_seat_back_in_the_next_game(company, via_lobby):
    zoe, ben = company.seated(players=3, goal=1)
    ben.hand_over(1, "normal")
    zoe.refresh()
    play_out([zoe, ben])
    zoe.rematch(via_lobby=via_lobby)
    bots = {place.name: place.bot for place in zoe.roster.places}
    assert bots == {"Zoë": None, "Ben": None, "Cedar": "normal"}


async def test_no_room_is_offered_to_one_player():
    tab = Tab("room/new/beanfield")
    assert "for one player" in tab.text and not tab.all("submit")
    assert "beanfield" not in Tab("room").html
