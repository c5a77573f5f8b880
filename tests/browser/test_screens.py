"""The screens round the games, and what every screen owes to every visitor."""

import re

import pytest
from playwright.sync_api import expect

import stonehenge_nb as sh
from stonehenge_widgets.screens.rules import card
from tests.browser.harness import LAPTOP, PHONE, accessibility_violations
from tests.browser.playing import Mouse, expect_painted, on_both_hosts, overflow, small_targets
from tests.playing import nearly_over, played


@pytest.mark.parametrize(("scheme", "size"), [("light", LAPTOP), ("dark", PHONE)])
def test_every_screen_is_accessible(open_app, scheme, size):
    player = Mouse(open_app(scheme=scheme, size=size, reduced_motion=True))
    page = player.page
    expect(player.board).to_have_attribute("data-theme", scheme)

    def check():
        assert accessibility_violations(page) == [], page.url
        assert (small_targets(page), overflow(page)[0]) == ([], 0), page.url
        assert player.status.count() <= 1

    check()
    examples = ("example/sun_moon", "example/star_gate", "example/star_gate/2")
    for route in (*examples, "box/hippie_festival", "puzzles", "puzzles/stones", "progress"):
        player.go(route)
        check()
    for name in sh.GAMES:
        for word in ("learn", "rules", "new"):
            player.go(f"{word}/{name}")
            check()
        player.go(f"play/{name}")
        player.sit_down_to(nearly_over(name, 3))
        check()

    player.sit_down_to(played(sh.Match("stones", goal=1, seed=1), 99))
    check()
    player.press("Review")
    check()
    player.go("play/sun_moon")
    player.sit_down_to(sh.Match("sun_moon", 6, seed=1))
    check()
    player.press("Show my cards")
    player.choose("pick", "red")
    player.choose("try", "move red 20")
    check()
    for route in ("saved", ""):
        player.go(route)
        check()


def test_a_full_table_in_a_low_window_is_accessible(open_app):
    player = Mouse(open_app("#play/sun_moon", size=(1366, 560), reduced_motion=True))
    player.sit_down_to(sh.Match("sun_moon", seats=["You", *["normal"] * 5], seed=1))
    panels = player.board.locator(".sh-panels")
    assert panels.evaluate("(column) => column.scrollHeight > column.clientHeight")
    assert accessibility_violations(player.page) == []


def test_the_example_is_a_calculator(open_app):
    player = Mouse(open_app("#rules/sun_moon"))
    player.press("Example")
    stages = player.board.locator(".sh-stages")
    expect(stages).to_contain_text(re.compile("Cost 3.*6 cards.*4 steps.*discards.*draw"))
    expect_painted(player.board)
    player.board.get_by_label("Parts standing").select_option("2")
    expect(stages).to_contain_text(re.compile("Cost 4.*6 cards.*3 steps"))
    player.board.locator("[name=blue]").select_option("10")
    expect(stages).to_contain_text("is illegal. Red passes no other cultist between 16 and 30")
    player.board.locator("[name=blue]").select_option("16")
    expect(player.status).to_contain_text("cannot share space 16")
    player.use("[data-action=reset]")
    expect(stages).to_contain_text("Cost 3")


@on_both_hosts
def test_the_rules_are_one_click_away_and_can_be_searched(open_app):
    player = Mouse(open_app("#play/sun_moon"))
    player.press("Rules")
    player.board.get_by_label("Search the rules").fill("BLACK strip")
    expect(player.board.locator(".sh-rule")).to_have_count(1)
    expect(player.board.locator(".sh-rule")).to_contain_text("ruling")
    player.press("Print the card")
    expect(player.page.frame_locator(".sh-printer").locator("h1")).to_have_text("Sun & Moon")
    player.use(".sh-theme")
    expect(player.board).to_have_attribute("data-theme", "dark")


@on_both_hosts
def test_a_wrong_address_says_so_and_shows_the_way(open_app):
    player = Mouse(open_app("#play/sunmoon"))
    expect(player.board.locator(".sh-notice")).to_contain_text("Did you mean 'sun_moon'?")
    expect(player.board.locator(".sh-tile")).to_have_count(len(sh.GAMES))


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_each_card_prints_on_one_page(pages, paper):
    page = pages.new_context().new_page()
    for game in sh.GAMES.values():
        page.set_content(card(game))
        assert len(re.findall(rb"/Type /Page\b(?!s)", page.pdf(format=paper))) == 1, game.name
