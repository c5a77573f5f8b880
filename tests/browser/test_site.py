"""What only the static site does: start at once, work offline, update, and recover."""

import re
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

import stonehenge_nb as sh
from stonehenge_widgets.site import files, supplies
from tests.browser.harness import PHONE, FileHost, accessibility_violations, wait_for_app
from tests.browser.network import IS_KEPT
from tests.browser.playing import Mouse, expect_painted, overflow
from tests.browser.test_lesson import Visitor, go_through_by_codes
from tests.playing import deal


def site_files(links):
    with ThreadPoolExecutor() as pool:  # Playwright has this thread's event loop.
        return pool.submit(files.site_files, supplies.pyodide(), supplies.numpy(), links).result()


def log(player):
    return player.board.locator(".sh-log").inner_text()


def test_there_is_something_to_read_and_click_before_python_and_the_click_counts(static, pages):
    context, held, asked = pages.new_context(PHONE), [], []
    context.route("**/core-*", lambda route: held.append(route))
    context.route(
        "**/offline.js", lambda route: route.fulfill(body="", content_type="text/javascript")
    )
    context.on("request", lambda request: asked.append(request.url))
    page = pages.open(static.url, context=context, ready=".sh-tile")
    expect(page.get_by_role("progressbar")).to_be_in_viewport()
    assert (accessibility_violations(page), overflow(page)[0]) == ([], 0)
    for name, game in sh.GAMES.items():
        page.get_by_label(f"Learn: {game.title}").click()
        page.get_by_role("link", name="Rules").click()
        expect(page.locator(".sh-rule")).to_have_count(len(game.rules))
        page.get_by_role("link", name="Play").click()
        expect(page).to_have_url(re.compile(f"#play/{name}$"))
        expect_painted(page.locator(".sh-page"))
        page.get_by_label("Home").click()
    page.get_by_role("link", name="For teachers").click()
    expect(page.get_by_role("status")).to_have_text("Opening…")
    page.go_back()
    page.get_by_label("Learn: Stones").click()
    page.get_by_role("button", name="Next").click()
    assert page.locator(".sh-page[data-ready]").count() == 0

    held[-1].continue_()
    wait_for_app(page)
    expect(page.get_by_label("Step", exact=True)).to_have_value("1")
    expect(page.get_by_role("progressbar")).to_have_count(0)
    assert page.evaluate("Object.keys(localStorage).filter((key) => key.includes(':save/'))") == []

    player = Mouse(page)
    player.go("play/hippie_festival")
    for _ in range(4):
        player.play_turn()
    assert [url for url in asked if re.search("/(numpy|more|rest|snapshot)-", url)] == []
    player.wait_for_turn()
    player.press("Hint")
    expect(player.board.locator(".sh-advice")).not_to_contain_text("thinking")
    assert len([url for url in asked if "/numpy-" in url]) == 1


def test_every_bot_level_plays_and_no_link_leads_to_a_room(static, pages):
    player = Mouse(pages.open(static.url, reduced_motion=True))
    expect(player.board).to_contain_text("To play on a device each")
    with player.page.expect_download() as download:
        player.page.get_by_role("link", name="Download the app").click()
    assert download.value.suggested_filename == "stonehenge.html"
    player.go("new/stones")
    expect(player.board.locator("[href^='#room']")).to_have_count(0)
    player.go("play/stones")
    player.sit_down_to(sh.Match("stones", seats=["You", "random", "normal", "strong"], goal=2))
    player.play_to_the_end()


def test_it_opens_offline(site, pages, tmp_path):
    with FileHost(tmp_path, site) as server:
        player = Mouse(pages.open(f"{server.url}#play/beanfield"))
        page = player.page
        player.play_turn()
        page.wait_for_function(IS_KEPT)
        session = page.context.new_cdp_session(page)
        assert session.send("Page.getAppManifest")["errors"] == []
    pages.allow("offline.js|fetching the script|ERR_")
    before = log(player)
    page.reload()
    wait_for_app(page)
    assert log(player) == before
    pupil = Visitor(pages.open(f"{server.url}index.html?from=chat#lesson", context=page.context))
    pupil.open("pool", "It makes no difference")
    pupil.times(100)
    pupil.sees("The computer has played 100 games")


def test_when_the_browser_kills_the_worker_the_game_comes_back(static, pages):
    player = Mouse(pages.open(f"{static.url}#play/beanfield"))
    player.play_turn()
    before = log(player)
    player.page.workers[0].evaluate("setTimeout(close)")
    player.board.locator(".sh-choices [data-move]").first.click()
    expect(player.board.locator(".sh-banner")).to_contain_text("started again")
    player.settle()
    assert log(player).endswith(before)
    player.play_turn()
    assert log(player) != before
    expect_painted(player.board)


def test_a_snapshot_that_fails_is_done_without(static, pages):
    page = pages.open(f"{static.url}#play/stones")
    page.wait_for_function(IS_KEPT)
    page.evaluate(
        """async () => {
            const cache = await caches.open((await caches.keys())[0]);
            const snapshot = (await cache.keys()).find(({ url }) => url.includes("/snapshot-"));
            const zeros = new Blob([new Uint8Array(999)]).stream();
            const packed = zeros.pipeThrough(new CompressionStream("gzip"));
            await cache.put(snapshot, new Response(packed));
        }"""
    )
    pages.allow(".")
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.reload()
    wait_for_app(page)
    Mouse(page).choose("move", "roll")
    expect(page.locator(".sh-banner")).to_be_empty()
    assert len(workers) == 2


def test_the_single_file_plays_a_game_and_the_lesson_with_no_network(site, pages):
    address, context = (site / "stonehenge.html").as_uri(), pages.new_context(reduced_motion=True)
    context.set_offline(True)
    player = Mouse(pages.open(f"{address}#play/sun_moon", context=context))
    player.sit_down_to(deal("sun_moon", track_length=6))
    player.play_turn()
    player.page.reload()
    wait_for_app(player.page)
    expect(player.board.locator(".sh-log")).to_contain_text("You moved")
    expect_painted(player.board)
    player.play_to_the_end()
    player.go("lesson/teacher")
    ada = Visitor(pages.open(f"{address}#lesson", context=context))
    go_through_by_codes(Visitor(player.page), ada)


def test_a_site_built_without_node_works_too(site, pages, tmp_path, monkeypatch):
    with monkeypatch.context() as bare:
        bare.setenv("PATH", "")
        single = site_files({})["stonehenge.html"]
    (tmp_path / "slow.html").write_bytes(single)
    pupil = Visitor(pages.open((tmp_path / "slow.html").as_uri() + "#lesson"))
    pupil.open("pool", "It makes no difference")
    pupil.times(100)
    pupil.sees("The computer has played 100 games")
