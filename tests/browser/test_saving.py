"""Nothing is lost: reloads, restarts, other tabs, and files."""

import json
from datetime import datetime
from pathlib import Path

from playwright.sync_api import expect

import stonehenge_nb as sh
from tests.browser.harness import kernel_id, wait_for_app, wait_until
from tests.browser.playing import Mouse, expect_painted, on_both_hosts
from tests.playing import played

STORAGE = Path(__file__).parents[1] / "fixtures" / "browser-storage-1.json"


def log(player):
    return player.board.locator(".sh-log").inner_text()


def reloaded(player):
    player.page.reload()
    wait_for_app(player.page)
    return log(player)


@on_both_hosts
def test_two_tabs_each_keep_their_own_game_through_reloads(open_app):
    first = Mouse(open_app("#play/beanfield"))
    first.play_turn()
    second = Mouse(open_app("#play/beanfield", context=first.page.context))
    assert log(second) == log(first)

    second.use(".sh-choices [data-move] >> nth=-1")
    second.use(".sh-choices [data-move]")
    first.use(".sh-choices [data-move]")
    logs = log(first), log(second)
    assert logs[0] != logs[1]
    assert (reloaded(first), reloaded(second)) == logs
    expect_painted(first.board)
    first.press("New game")
    expect(first.board.locator(".sh-shelf .sh-save")).to_have_count(2)


def test_saves_made_in_one_tick_of_the_clock_keep_their_order(open_app):
    player = Mouse(open_app())
    player.page.evaluate("const now = Date.now(); Date.now = () => now; 0")
    player.go("play/beanfield")
    names = ["Ann", "Ben", "Cy", "Di", "Ed"]
    for seed, name in enumerate(names):
        player.upload(played(sh.Match("beanfield", seats=[name], seed=seed), 1).to_json())
        expect(player.board.locator(".sh-deal")).to_have_text(f"Deal number {seed}")

    later = Mouse(open_app("#play/beanfield", context=player.page.context))
    expect(later.board.locator(".sh-deal")).to_have_text("Deal number 4")
    later.press("New game")
    expect(later.board.locator(".sh-shelf .sh-save")).to_contain_text(names[::-1])


def test_a_tab_follows_the_progress_and_theme_of_another(open_app):
    first = Mouse(open_app("#learn/sun_moon"))
    second = Mouse(open_app("#learn/sun_moon", context=first.page.context))
    second.press("Next")
    second.choose("pick", "red")
    second.choose("pick", "red move")
    second.use(".sh-spots [data-move]")
    second.use(".sh-choices [data-move]")
    second.use(".sh-theme")
    expect(first.board.locator(".sh-progress .sh-done")).to_have_count(1)
    expect(first.board).to_have_attribute("data-theme", "dark")
    expect(first.board.get_by_label("Step", exact=True)).to_have_value("0")


def test_a_lost_kernel_or_server_is_rejoined_and_the_game_comes_back(pages, private_server):
    pages.allow(r"WebSocket|ERR_CONNECTION|ERR_SOCKET|404|Kernel|kernel")
    server = private_server()
    player = Mouse(pages.open(f"{server.url}#play/beanfield"))
    for fail in (lambda: server.kernel_process(kernel_id(player.page)).kill(), server.restart):
        player.play_turn()
        before = log(player)
        with player.page.expect_navigation():
            fail()
        wait_for_app(player.page)
        assert log(player) == before


def test_text_typed_while_the_server_is_away_is_there_when_it_is_back(pages, private_server):
    pages.allow(r"WebSocket|ERR_CONNECTION|ERR_SOCKET|404|Kernel|kernel")
    server = private_server()
    player = Mouse(pages.open(f"{server.url}#new/stones"))
    server.stop()
    for seat, name in enumerate(("Zoë", "Ben"), 1):
        player.page.get_by_label(f"Name for seat {seat}").fill(name)
    expect(player.board.locator(".sh-banner")).to_contain_text("keeps what you type")
    with player.page.expect_navigation():
        server.start()
    wait_for_app(player.page)
    wait_until(lambda: "Ben" in player.page.evaluate("JSON.stringify(localStorage)"), "the draft")
    expect(player.board.locator(".sh-banner")).to_be_empty()
    later = pages.open(f"{server.url}#new/stones", context=player.page.context)
    expect(later.get_by_label("Name for seat 1")).to_have_value("Zoë")


def test_a_tab_left_overnight_shows_the_new_day(pages, voila):
    context = pages.new_context()
    context.clock.set_fixed_time(datetime(2031, 3, 14, 12))
    page = pages.open(f"{voila.url}#daily", context=context)
    expect(page.locator("h1")).to_have_text("Friday 14 March")
    context.clock.set_fixed_time(datetime(2031, 3, 15, 12))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("h1")).to_have_text("Saturday 15 March")


@on_both_hosts
def test_download_and_upload_and_bad_files_leave_the_game_in_hand(open_app):
    match = played(sh.Match("beanfield", seats=["Zoë"], seed=8), 12)
    player = Mouse(open_app("#play/stones"))
    player.upload(match.to_json().replace("\n", "\r\n").encode("utf-16"))
    expect(player.board.locator("h1")).to_have_text(match.game.title)
    with player.page.expect_download() as download:
        player.press("Download")
    assert sh.Match.load(download.value.path()).to_json() == match.to_json()

    before = log(player)
    for data, words in (
        (match.to_json()[:-30], "cut off"),
        (match.to_json().replace('"format": 1', '"format": 9'), "newer version"),
        (match.to_json().replace('"play ', '"play 9', 1), "Move 66"),
        (b" " * 12_000_000, "limit of 1 MB"),
    ):
        player.upload(data)
        expect(player.board.get_by_role("alert").filter(has_text=words)).to_be_visible()
        assert log(player) == before


@on_both_hosts
def test_what_format_1_stored_in_a_browser_still_opens(open_app):
    player = Mouse(open_app("#rules/stones"))
    stored = json.loads(STORAGE.read_text(encoding="utf-8"))
    player.page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)
    player.page.reload()
    wait_for_app(player.page)
    expect(player.board).to_have_attribute("data-theme", "dark")
    player.go("learn/sun_moon")
    expect(player.board.get_by_label("Step", exact=True)).to_have_value("2")
    expect(player.board.locator(".sh-progress .sh-done")).to_have_count(1)
    player.go("play/beanfield")
    expect(player.board.locator(".sh-deal")).to_have_text("Deal number 1985")


def test_work_that_is_deleted_goes_from_what_an_older_version_stored(open_app):
    pair = Mouse(open_app("#rules/stones"))
    stored = json.loads((STORAGE.parent / "classroom/browser-2.json").read_text(encoding="utf-8"))
    pair.page.evaluate(
        "(text) => (localStorage['stonehenge:1:value:lesson'] = text)", stored["lesson"]
    )
    pair.page.reload()
    wait_for_app(pair.page)
    pair.go("lesson")
    pair.press("Yes, carry on")
    pair.choose("action", "our_work")
    pair.use('summary:text-is("Delete our work")')
    assert "settle" in pair.page.evaluate("JSON.stringify(localStorage)")
    pair.press("Yes, delete")
    assert "settle" not in pair.page.evaluate("JSON.stringify(localStorage)")


def test_a_full_browser_asks_loses_no_save_and_catches_up_once_there_is_room(open_app):
    player = Mouse(open_app("#play/beanfield"))
    for seed, name in enumerate(("Ann", "Cy", "Bo")):
        player.sit_down_to(played(sh.Match("beanfield", seats=[name], seed=seed), 5))
    player.page.evaluate(
        """() => { for (let size = 2 ** 22, n = 0; size >= 1; n++) {
            try { localStorage[`filler${n}`] = "x".repeat(size); } catch { size /= 2; } } }"""
    )
    player.play_turn()
    banner, before = player.board.locator(".sh-banner"), log(player)
    expect(banner).to_contain_text("will not save")
    assert player.page.evaluate("Object.keys(localStorage).join().split(':save/').length - 1") == 3
    banner.get_by_role("button", name="Saved games").click()
    for name in ("Ann", "Cy"):
        player.board.get_by_label(f"Delete the game of {name}").click()
    expect(banner).to_be_empty()
    assert log(Mouse(open_app("#play/beanfield", context=player.page.context))) == before


def test_a_browser_that_will_not_store_says_so_and_plays_on(pages, voila):
    context = pages.new_context()
    context.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    player = Mouse(pages.open(f"{voila.url}#play/beanfield", context=context))
    player.use(".sh-choices [data-move]")
    expect(player.board.locator(".sh-banner")).to_contain_text("will not save")
    expect(player.board.locator(".sh-log li").first).to_be_visible()
