"""Whole games and walkthroughs, by every means of input. Each game is played on both hosts."""

import pytest
from playwright.sync_api import expect

import stonehenge_nb as sh
from stonehenge_nb.tables.local import LocalTable
from tests.browser.harness import PHONE, wait_for_app
from tests.browser.playing import (
    Finger,
    Keyboard,
    Mouse,
    expect_painted,
    on_both_hosts,
    on_the_site,
    overflow,
    small_targets,
)
from tests.playing import deal, nearly_over

TABLET = (820, 1180)
SHORT = {"sun_moon": {"track_length": 6}, "stones": {"goal": 3}}


def hurried(player):
    player.page.evaluate("localStorage.setItem('stonehenge:2:hurry', 'true')")
    player.page.reload()
    wait_for_app(player.page)
    return player


def wrongly_painted(player):
    """Pixels in which a board patched up move by move differs from one painted afresh."""
    pixels = """() => {
        const layers = [...document.querySelectorAll(".sh-page canvas")].slice(0, 2);
        const { width, height } = layers[0];
        const both = new OffscreenCanvas(width, height).getContext("2d");
        for (const layer of layers) both.drawImage(layer, 0, 0);
        return both.getImageData(0, 0, width, height).data;
    }"""
    patched, route = player.page.evaluate_handle(pixels), player.page.url.partition("#")[2]
    player.go("learn/sun_moon" if "stones" in route else "learn/stones")
    player.go(route)
    return player.page.evaluate(
        "([a, b]) => a.filter((value, at) => Math.abs(value - b[at]) > 90).length",
        [patched, player.page.evaluate_handle(pixels)],
    )


@pytest.mark.parametrize("name", sh.GAMES)
@on_the_site
def test_a_whole_game_by_clicks_fits_a_laptop(open_app, name):
    player = Mouse(open_app(f"#play/{name}"))
    player.sit_down_to(deal(name, **SHORT.get(name, {})))
    expect_painted(player.board)

    def fits():
        assert overflow(player.page) == [0, 0, 0]

    player.play_to_the_end(fits)
    assert wrongly_painted(player) == 0
    finished = player.saved()
    player.press("Rematch")
    assert player.saved().seed != finished.seed
    assert set(player.saved().seats) == set(finished.seats)


@pytest.mark.parametrize("name", sh.GAMES)
def test_a_walkthrough_and_a_game_by_touch_on_a_phone(open_app, name):
    page = open_app(f"#learn/{name}", size=PHONE, touch=True, reduced_motion=True)
    player = hurried(Finger(page))

    def fits():
        assert (small_targets(page), overflow(page)[0]) == ([], 0)

    assert player.finish_the_walkthrough(fits) >= 5
    player.press("Play a game")
    player.sit_down_to(nearly_over(name, 12))
    player.play_to_the_end(fits)


def test_learning_and_playing_on_a_tablet(open_app):
    page = open_app("#learn/stones", size=TABLET, touch=True, reduced_motion=True)
    player = hurried(Finger(page))
    player.press("Next")
    player.choose("move", "roll")
    player.press("Play")
    player.sit_down_to(deal("stones", goal=3))
    player.play_to_the_end()
    assert (small_targets(page), overflow(page)[0]) == ([], 0)


@on_the_site
def test_from_the_home_page_through_the_walkthrough_by_clicks(open_app):
    player = Mouse(open_app())
    player.use('[aria-label="Learn: Sun & Moon"]')
    player.press("Next")
    player.choose("pick", "red")
    player.choose("pick", "red move")
    player.choose("try", "move red 20")
    expect(player.status).to_contain_text("next quarter, 5–11, not to 20")
    player.choose("pick", "blue")
    player.choose("pick", "blue move")
    player.choose("move", "move blue 9")
    expect(player.status).to_contain_text("this time replenish with red")
    player.press("Try again")

    hurried(player)  # which reloads
    expect(player.board.get_by_label("Step", exact=True)).to_have_value("1")
    expect_painted(player.board)
    player.finish_the_walkthrough()
    player.press("Play a game")
    expect(player.status).to_contain_text("Choose a cultist")
    assert player.page.url.endswith("#play/sun_moon")
    player.page.go_back()
    expect(player.board.locator(".sh-progress .sh-done")).to_have_count(10)


def test_a_walkthrough_and_a_game_by_keyboard_alone(open_app):
    player = hurried(Keyboard(open_app("#learn/sun_moon", reduced_motion=True)))
    player.finish_the_walkthrough()
    player.press("Play a game")
    player.sit_down_to(deal("sun_moon", track_length=5))
    player.play_to_the_end()


def test_every_game_can_be_finished_by_keyboard_alone(open_app):
    player = Keyboard(open_app(reduced_motion=True))
    for name in sh.GAMES:
        player.go(f"play/{name}")
        player.sit_down_to(nearly_over(name, 3))
        player.play_to_the_end()


@on_both_hosts
def test_a_game_by_typed_moves_and_the_board_in_words(open_app):
    player = Mouse(open_app("#play/stones"))
    player.sit_down_to(deal("stones", goal=2))
    player.press("Hurry")
    box = player.board.get_by_label("Type a move")
    box.fill("rol")
    box.press("Enter")
    expect(player.status).to_contain_text("Did you mean 'roll'?")
    expect(box).to_have_value("rol")

    def type_it(move, table):
        box.fill(f" {move.upper()} ")
        box.press("Enter")
        player.settle()

    player.make = type_it
    player.play_turn()
    expect(box).to_have_value("")
    expect(box).to_be_focused()
    player.play_to_the_end()
    player.use("summary:text-is('The board in words')")
    for seat in LocalTable(player.saved()).names:
        expect(player.board.locator(".sh-words ul")).to_contain_text(seat)
