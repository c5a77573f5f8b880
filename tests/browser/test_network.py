"""The static site on a real network: slow, dropping, half uploaded, and inside a course's page."""

import hashlib

import pytest
from playwright.sync_api import expect

import stonehenge_nb as sh
from stonehenge_nb.learning.walkthroughs import steps_of
from tests.browser.harness import APP, PHONE, wait_for_app, wait_until
from tests.browser.network import IS_KEPT, Link
from tests.browser.playing import Finger, Mouse, painted

CHANGES = """() => {
    window.changes = new Set();
    const note = () => changes.add(document.querySelector("main").innerText);
    note();
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
}"""
SNIPPET = b"<script>window.visits = 1</script></body>"


@pytest.fixture
def link(site, pages):
    pages.allow("Console error")  # each failed download is one
    with Link(site) as link:
        yield link


def note(page):
    return page.locator(".sh-starting")


def seen(player):
    return player.board.locator("main").inner_text(), player.board.locator(".sh-done").count()


def test_every_walkthrough_begins_without_python_which_carries_on_unseen(link, pages):
    link.slowed = "core"
    page = pages.open(link.url, size=PHONE, touch=True, reduced_motion=True, ready=".sh-tile")
    player, left_at = Finger(page), {}
    for name, game in sh.GAMES.items():
        player.use(f'[aria-label="Learn: {game.title}"]')
        player.press("Next")
        player.do_step(steps_of(name)[1])
        player.press("Next")
        player.wait_for_turn()
        player.press("Hint")
        left_at[name] = seen(player)
        player.use(".sh-home")
    player.go(f"learn/{name}")
    before = painted(player.board)
    assert (seen(player), page.locator(APP).count()) == (left_at[name], 0)

    page.evaluate(CHANGES)
    link.slowed = "nothing"
    wait_for_app(page)
    assert page.evaluate("changes.size") == 1
    assert painted(player.board) == pytest.approx(before, rel=0.01)
    for name in sh.GAMES:
        player.go(f"learn/{name}")
        assert seen(player) == left_at[name]
    player.do_step(steps_of(name)[2])

    page.goto("about:blank")
    page.add_init_script(
        """new MutationObserver(() => (window.wasNew ||= document.querySelector(".sh-thumb b")))
            .observe(document, { subtree: true, childList: true })"""
    )
    page.goto(link.url)
    expect(page.locator(".sh-resume")).to_contain_text("Learning: step 3")
    assert not page.evaluate("window.wasNew")


def test_a_press_that_was_not_recorded_shows_that_it_waits_and_then_counts_once(link, pages):
    link.slowed = "core"
    page = pages.open(f"{link.url}#learn/stones", ready=".sh-lesson")
    Mouse(page).press("Next")
    page.get_by_label("Step", exact=True).select_option("6")
    expect(note(page)).to_contain_text("Waiting for the games")
    link.slowed = "nothing"
    expect(page.locator(".sh-lesson h2")).to_have_text(steps_of("stones")[6].title)
    expect(note(page)).to_be_empty()
    expect(page.locator(".sh-banner")).to_be_empty()


@pytest.mark.parametrize("fault", ["missing", "filtered", "stalled"])
def test_a_download_that_fails_says_so_and_is_tried_again(link, pages, fault):
    whole = dict(link.files)
    del link.files[link.named("rules-stones")]  # which the site can do without
    if fault == "stalled":
        link.stalled = "wasm"
    else:
        name = link.named("wasm" if fault == "filtered" else "runtime")
        link.files[name] = b"A school's filter says no." * (fault == "filtered")
    context = pages.new_context()
    context.clock.install()
    page = pages.open(f"{link.url}#rules/stones", context=context, ready=".sh-stand-in")
    banner = page.locator(".sh-banner")
    wait_until(lambda: context.clock.run_for(1000) or banner.inner_text(), "the banner")
    expect(banner).to_contain_text("could not be downloaded. Check the connection")
    link.files, link.stalled = whole, "nothing"
    expect(page.locator(f"{APP} .sh-rule").first).to_be_visible()
    expect(banner).to_be_empty()


def test_a_late_part_that_stalls_can_be_left_and_one_that_fails_can_be_asked_for_again(link, pages):
    link.stalled = "more"
    del link.files["offline.js"]
    page = pages.open(link.url)
    page.get_by_role("link", name="Start the lesson").click()
    note(page).get_by_role("button", name="Cancel").click()
    Mouse(page).settle()
    expect(note(page)).to_be_empty()
    link.stalled, link.is_down = "nothing", True
    page.get_by_role("link", name="Start the lesson").click()
    expect(page.locator(".sh-notice")).to_contain_text("one more download, which failed")
    link.is_down = False
    page.get_by_role("link", name="Start the lesson").click()
    expect(page.locator('[data-key="#lesson"]')).to_be_visible()


def test_the_offline_copy_outlasts_a_snippet_a_drop_and_another_app_clearing_it(link, pages):
    link.files["index.html"] = link.files["index.html"].replace(b"</body>", SNIPPET)
    link.stalled = "numpy"
    page = pages.open(link.url)
    wait_until(lambda: any("numpy" in name for name, _ in link.asked), "the copy to begin")
    link.is_down, link.stalled = True, "nothing"
    page.wait_for_timeout(5000)
    expect(page.locator(".sh-offline")).to_have_text("Not ready to use offline yet.")
    link.is_down = False
    expect(note(page)).to_have_text("Ready to use offline.")

    page.evaluate("async () => { for (const name of await caches.keys()) caches.delete(name) }")
    page.reload()
    page.wait_for_function(IS_KEPT)
    link.is_down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto("about:blank")
    page.goto(f"{link.url}#lesson")
    expect(page.locator(f'{APP} [data-key="#lesson"]')).to_be_visible()
    assert page.evaluate("visits") == 1


def test_a_visit_during_an_upload_keeps_the_old_version_until_the_new_is_whole(link, pages):
    def is_cached(name):
        return page.evaluate("async (name) => Boolean(await caches.match(name))", name)

    page = pages.open(link.url)
    page.wait_for_function(IS_KEPT)
    old = link.named("worker")
    worker = link.files.pop(old) + b"// newer"
    new = f"parts/worker-{hashlib.sha256(worker).hexdigest()[:12]}.js"
    index = link.files["index.html"].replace(old.encode(), new.encode())
    link.files |= {"index.html": index.replace(b"</body>", SNIPPET), new: worker[:100]}
    page.reload()
    wait_until(lambda: [name for name, _ in link.asked].count(new) == 2, "the half-sent part")
    assert not is_cached(new)

    link.files[new] = worker
    page.reload()
    wait_for_app(page)
    assert page.evaluate("window.visits") is None
    wait_until(lambda: page.evaluate("fetch('./').then((r) => r.text())").count(new), "the update")
    assert is_cached(old)  # which this tab may still need
    link.is_down = True
    page.reload()
    wait_for_app(page)
    assert page.evaluate("visits") == 1
    link.is_down = False
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_until(lambda: not is_cached(old), "the old part to go")


def framed(link, pages, sandbox, fragment=""):
    frame = f'<iframe sandbox="{sandbox}" src="{link.url}{fragment}" width=1200 height=700>'
    link.files["course.html"] = f'<link rel=icon href="icon.png">{frame}</iframe>'.encode()
    page = pages.open(f"{link.url}course.html", lan=True, ready=None)
    return page, page.frame_locator("iframe")


def test_in_a_course_page_it_plays_and_owns_up_to_what_may_be_blocked(link, pages):
    _, frame = framed(link, pages, "allow-scripts allow-same-origin", "#play/stones")
    frame.locator(f"{APP} .sh-choices [data-move=roll]").click()
    expect(frame.locator(".sh-banner")).to_contain_text("lets nothing be saved here")
    frame.get_by_role("button", name="Download", exact=True).click()
    expect(frame.locator(".sh-banner")).to_contain_text("blocks printing and downloads")
    expect(frame.locator(".sh-banner code")).to_contain_text("/games/#play/stones")
    frame.get_by_label("Home").click()
    frame.get_by_role("link", name="For teachers").click()
    frame.locator("[data-value=board]").dispatch_event("click")
    expect(frame.locator(".sh-banner code")).to_contain_text("#lesson/teacher")


@pytest.mark.parametrize("scripts", ["allow-scripts", ""])
def test_in_a_stricter_sandbox_it_offers_a_new_tab(link, pages, scripts):
    page, frame = framed(link, pages, f"{scripts} allow-popups allow-popups-to-escape-sandbox")
    with page.context.expect_page() as opened:
        frame.get_by_role("link", name="new tab").click()
    expect(opened.value.locator(".sh-tile").first).to_be_visible()
