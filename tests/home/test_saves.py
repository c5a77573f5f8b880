"""Saved games can be told apart, resumed and deleted, and show no secret."""

import base64
import json
import re
from random import Random

import pytest

import stonehenge_nb as sh
from stonehenge_widgets.screens.play import saves_in
from tests.playing import nearly_over, play_on, played
from tests.tab import Tab


def names_of(tab, action):
    return re.findall(f'data-action="{action}" data-value="(.*?)"', tab.html)


def kept(tab):
    return [sh.Match.from_json(save.text) for save in saves_in(tab.page.browser)]


async def test_a_save_shows_its_board_players_score_and_date(shelved):
    match = played(sh.Match("stones", seats=["Ann", "You"], seed=3), 60)
    tab = shelved("saved", match)
    mover = ("Ann's", "Your")[match.state.to_move]
    first, second = match.state.scores
    assert f"Stones Ann and you {first} – {second} · {mover} move 14 Nov 2023, 22:13" in tab.text
    other = shelved("saved", played(match, 20))
    assert len(set(tab.all("drawn")) ^ set(other.all("drawn"))) == 2  # the pieces, not the board


@pytest.mark.parametrize("name", [name for name, game in sh.GAMES.items() if game.has_secrets])
@pytest.mark.parametrize("route", ["", "saved", "new/{}"])
async def test_a_card_is_the_same_whatever_the_secrets(shelved, name, route):
    state = played(sh.Match(name, seed=2), 9).state
    twin = state.view(None).sample(Random(1))
    assert twin != state

    def sent(position):
        frames = shelved(route.format(name), sh.Match(position, seed=1)).frames
        assert "sh-save" in frames[0]["html"]
        whole = [frame | {"fragments": None} for frame in frames]
        return re.sub('"[0-9a-f]{16}', "", json.dumps(whole))

    assert sent(state) == sent(twin)


async def test_a_deleted_game_can_be_put_back_and_is_not_resumed():
    tab = Tab("play/beanfield")
    tab.act("move", tab.all("move")[0])
    [save] = saves_in(tab.page.browser)
    tab.go("saved")
    [name] = names_of(tab, "delete")
    tab.act("delete", name)
    tab.force("delete", name)
    assert saves_in(tab.page.browser) == [] and "Deleted" in tab.text
    tab.act("put_back", name)
    assert saves_in(tab.page.browser) == [save]
    tab.act("delete", name)
    tab.go("play/beanfield")
    assert tab.page.screen.match.to_json() != save.text and kept(tab) == []


@pytest.mark.parametrize("name", sh.GAMES)
async def test_undo_keeps_the_finished_game_beside_the_new_line(shelved, name):
    finished = played(nearly_over(name, 1), 999)
    tab = shelved("saved", finished)
    tab.act("resume", names_of(tab, "resume")[0])
    tab.act("undo")
    assert [match.state.is_over for match in kept(tab)] == [False, True]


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
    assert {stranger, broken} == {save.text for save in saves_in(tab.page.browser)}


async def test_a_long_shelf_comes_a_few_at_a_time_and_follows_other_tabs(shelved):
    tab = shelved("new/stones", *(sh.Match("stones", seed=seed) for seed in range(8)))
    assert len(names_of(tab, "resume")) == 6
    tab.act("turn", names_of(tab, "turn")[-1])
    _, last = names_of(tab, "resume")
    assert "7–8 of 8" in tab.text
    tab.tell(type="stored", changes=dict.fromkeys(tab.stored))
    tab.force("resume", last)
    assert tab.route == "new/stones" and "Nothing yet" in tab.text


def move(tab, which=0):
    play_on(tab.page.screen.table)
    tab.act("pick")
    tab.act("move", str(tab.page.screen.state.legal_moves()[which]))


def new_tab(route, tab):
    return Tab(route, {name: text for name, text in tab.stored.items() if ":tab-" not in name})


async def test_every_played_game_is_kept_once_and_an_untouched_one_lasts_only_for_its_tab():
    tab = Tab("new/beanfield")
    for seed in range(30):
        tab.go("new/beanfield")
        tab.act("start", seed=str(seed))
        for _ in range(3 * (seed % 2 == 0)):
            move(tab)
    assert [match.seed for match in kept(tab)] == [*range(28, -1, -2)]
    assert Tab("play/beanfield", tab.stored).page.screen.match.seed == 29
    assert new_tab("play/beanfield", tab).page.screen.match.seed == 28


async def test_opening_a_save_changes_neither_its_date_nor_what_play_opens(shelved):
    tab = shelved("saved", *(played(sh.Match("beanfield", seed=seed), 9) for seed in (1, 2)))
    before = saves_in(tab.page.browser)
    tab.act("resume", before[1].name)
    assert Tab(tab.route, tab.stored).page.screen.match.seed == tab.page.screen.match.seed == 2
    tab.go("play/beanfield")
    assert tab.page.screen.match.seed == 1 and saves_in(tab.page.browser) == before

    tab.go("saved/beanfield")
    move(tab)
    played_on = tab.page.screen.state
    tab.go("play/beanfield")
    assert tab.page.screen.state == played_on and [match.seed for match in kept(tab)] == [2, 1]


async def test_a_bot_that_moves_in_an_opened_save_does_not_redate_it(shelved):
    match = sh.Match("stones", seats=["Ann", "normal"], seed=1)
    while match.state.to_move == 0:
        match.play(match.state.legal_moves()[0])
    tab = shelved("saved", match)
    [before] = saves_in(tab.page.browser)
    tab.act("resume", before.name)
    await tab.until(lambda: saves_in(tab.page.browser) != [before])
    assert [save.time for save in saves_in(tab.page.browser)] == [before.time]


async def test_two_tabs_that_hear_nothing_of_each_other_keep_a_game_each(shelved):
    first = shelved("play/beanfield", played(sh.Match("beanfield", seed=1), 4))
    second = Tab("play/beanfield", first.stored)
    move(first, 0)
    for _ in range(2):
        move(second, -1)
    states = {match.state for match in kept(Tab("", first.stored))}
    assert states == {first.page.screen.state, second.page.screen.state}


async def test_a_long_list_can_be_narrowed(shelved):
    over = played(sh.Match("beanfield", seed=1), 99)
    tab = shelved("saved", over, *(sh.Match("stones", seed=seed) for seed in range(199)))
    for only, words in (("", "1–12 of 200"), ("not over", "of 199"), ("beanfield", "Final score")):
        tab.act("only", only)
        assert words in tab.text
    assert len(names_of(tab, "resume")) == 1
