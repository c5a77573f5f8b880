"""Saved games can be told apart, resumed and deleted, and show no secret."""

import base64
import json
import re
from random import Random

import pytest

import stonehenge_nb as sh
from tests.playing import nearly_over, played
from tests.tab import Tab


def names_of(tab, action):
    return re.findall(f'data-action="{action}" data-value="(.*?)"', tab.html)


def kept(tab):
    return [sh.Match.from_json(save.text) for save in tab.page.browser.saves]


async def test_a_save_shows_its_board_players_score_and_date(shelved):
    match = played(sh.Match("stones", seats=["Ann", "You"], seed=3), 60)
    tab = shelved("saved", match)
    mover = ("Ann's", "Your")[match.state.to_move]
    first, second = match.state.scores
    assert f"Stones Ann and you {first} – {second} · {mover} move 14 Nov 2023, 22:13" in tab.text
    other = shelved("saved", played(match, 20))
    assert len(set(tab.all("own")) ^ set(other.all("own"))) == 2  # the pieces, not the board


@pytest.mark.parametrize("name", [name for name, game in sh.GAMES.items() if game.has_secrets])
@pytest.mark.parametrize("route", ["", "saved", "new/{}"])
async def test_a_card_is_the_same_whatever_the_secrets(shelved, name, route):
    state = played(sh.Match(name, seed=2), 9).state
    twin = state.view(None).sample(Random(1))
    assert twin != state

    def sent(position):
        frames = shelved(route.format(name), sh.Match(position, seed=1)).frames
        assert "sh-save" in frames[0]["html"]
        return re.sub('"[0-9a-f]{16}', "", json.dumps(frames))

    assert sent(state) == sent(twin)


async def test_a_deleted_game_can_be_put_back_and_is_not_resumed():
    tab = Tab("play/beanfield")
    tab.act("move", tab.all("move")[0])
    [save] = tab.page.browser.saves
    tab.go("saved")
    [name] = names_of(tab, "delete")
    tab.act("delete", name)
    tab.act("delete", name)
    assert tab.page.browser.saves == [] and "Deleted" in tab.text
    tab.act("put_back", name)
    assert tab.page.browser.saves == [save]
    tab.act("delete", name)
    tab.go("play/beanfield")
    assert [match.to_json() != save.text for match in kept(tab)] == [True]


@pytest.mark.parametrize("name", sh.GAMES)
async def test_undo_keeps_the_finished_game_beside_the_new_line(shelved, name):
    finished = played(nearly_over(name, 1), 999)
    tab = shelved("saved", finished)
    tab.act("resume", names_of(tab, "resume")[0])
    tab.act("undo")
    assert [match.state.is_over for match in kept(tab)] == [False, True]
    assert tab.requests[-1]["isNew"]


async def test_a_save_that_will_not_open_says_why_and_can_be_downloaded(shelved):
    record = sh.Match("stones", seats=["Ann", "Bo"], seed=1).to_json()
    stranger, broken = record.replace("stones", "pig"), record.replace('s": []', 's": ["x"]')
    tab = shelved("saved", stranger, broken)
    assert "pig Ann and Bo This game is not installed here" in tab.text
    assert "Move 1 of the saved game" in tab.text
    tab.act("download_save", names_of(tab, "download_save")[0])
    assert base64.b64decode(tab.requests[-1]["url"].partition(",")[2]).decode() == stranger
    tab.go("")
    tab.go("play/stones")
    assert {stranger, broken} < {save.text for save in tab.page.browser.saves}


async def test_a_long_shelf_comes_a_few_at_a_time_and_follows_other_tabs(shelved):
    tab = shelved("new/stones", *(sh.Match("stones", seed=seed) for seed in range(8)))
    assert len(names_of(tab, "resume")) == 6
    tab.act("older")
    *_, last = names = names_of(tab, "resume")
    assert len(names) == 8
    tab.tell(type="stored", key="saves", text="[]")
    tab.act("resume", last)
    assert "deleted in another tab" in tab.text and "Nothing yet" in tab.text
