"""Looking something up: the search, and the rules that open over a screen."""

import pytest

import stonehenge_nb as sh
from tests.tab import Tab


@pytest.mark.parametrize(
    ("game", "query", "first"),
    [
        ("sun_moon", "wild", "payment"),
        ("sun_moon", "Steal", "strip"),
        ("sun_moon", "BLACK strip", "strip"),
        ("stones", "-1", "lose"),
        ("stones", "–1", "lose"),
        ("stones", "+2", "gain"),
        ("stones", "stealing", "take"),
        ("stones", "lock", "lock"),
        ("stones", "diag", "diagonals"),
        ("stones", "rule 16", "safe"),
        ("star_gate", "can I lie?", "errors"),
        ("star_gate", "what happens if it's a tie", "ties"),
        ("hippie_festival", "steal", "steal"),
        ("hippie_festival", "apples", "board"),
        ("hippie_festival", "sold out = wild", "sold_out"),
        ("hippie_festival", "heart", "date"),
        ("stones", "loose", "lock"),
        ("star_gate", "notepad", "traits"),
        ("beanfield", "wild", "trilithon"),
        ("beanfield", "jokers", "trilithon"),
    ],
)
def test_a_players_words_find_the_rule(game, query, first):
    assert sh.GAMES[game].rules.search(query)[0].id == first


@pytest.mark.parametrize("game", sh.GAMES.values(), ids=list(sh.GAMES))
def test_every_game_answers_the_usual_questions(game):
    for rule in game.rules.values():
        assert rule in game.rules.search(rule.title)[:2]
    assert game.rules.search("how do I win?")[0].id in ("winning", "score")
    assert game.rules.search("how many players")[0].id == "players"
    assert game.rules.search("zebra") == game.rules.search("?") == []


def test_whole_words_come_before_parts_of_words():
    has_word = ["locked" in str(r).lower() for r in sh.GAMES["stones"].rules.search("lock")]
    assert has_word == sorted(has_word, reverse=True) and set(has_word) == {True, False}


def beneath(tab):
    return tab.html.partition("<main")[2].partition(">")[2]


@pytest.mark.parametrize("word", ["play", "learn", "example", "new"])
async def test_the_rules_open_over_a_screen_and_leave_it_as_it_was(word):
    tab = Tab(f"{word}/sun_moon")
    if word == "learn":
        tab.act("step", 1)
    tab.force("pick", "red")
    before = beneath(tab)
    tab.go("rules/sun_moon")
    assert tab.route == f"{word}/sun_moon?rules" and beneath(tab) == before
    tab.act("search", query="wild")
    assert "1 rule found" in tab.text
    assert 'role="dialog"' in Tab(tab.route).html
    tab.go(f"{word}/sun_moon")
    assert 'role="dialog"' not in tab.html and beneath(tab) == before


async def test_the_rules_show_the_options_of_the_game_beneath():
    tab = Tab("new/stones")
    tab.act("start", goal="6", diagonals="")
    tab.go("rules/stones")
    assert "In this game. Stones to place: 6. A full diagonal locks: no." in tab.text
    tab.act("search", query="win")
    assert "wins at once.In this game. Stones to place: 6." in tab.text


async def test_the_rules_have_an_address_of_their_own():
    tab = Tab("rules/stones")
    for route in ("rules/stones", "rules/sun_moon", "", "rules/stones"):
        tab.go(route)
        assert tab.route == route and 'role="dialog"' not in tab.html
    assert "Locked stones" in tab.text and "In this game" not in tab.text
