"""The static site and the single file, beside `stonehenge serve` and our JupyterLite.

python -m benchmarks.site [link] [starts] [lite] [clicks] [bots] [memory] [--site FOLDER]
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

import stonehenge_nb as sh
from benchmarks import clicks
from benchmarks.first_board import BOARD_PAINTED, EMPTY_SHOWN, plain_voila, seconds_until
from stonehenge_nb.engine.seats import against_bots
from tests.browser import lite
from tests.browser.harness import APP, PHONE, FileHost, Pages, Server, launch_chromium
from tests.browser.network import IS_KEPT, Link
from tests.browser.playing import Mouse
from tests.serving.probe import write_notebook

ROUNDS, SETTLE_SECONDS = 5, 1
MEGABITS = 4
BOARD = "#play/sun_moon"
HOME_SHOWN = "document.querySelector('.sh-tile a')"
IS_OVER = "document.querySelector('.sh-result') !== null"
DECISIONS = 10  # of each game
SLOWER = 4
PRESS_NEXT = """(function look() {
    const title = document.querySelector(".sh-lesson h2")?.textContent;
    if (title && !window.first) document.querySelector("[data-first]").click();
    window.first ??= title;
    if (title !== window.first) window.answeredAt = performance.now();
    else requestAnimationFrame(look);
})()"""
# The strong bot's move, asked for as a hint; and the longest that the page went without a frame.
THINK = """async () => {
    const began = performance.now();
    let [last, longest] = [began, 0];
    document.querySelector("[data-action=hint]").click();
    while (/^$|thinking/.test(document.querySelector(".sh-advice")?.textContent ?? "")) {
        await new Promise(requestAnimationFrame);
        [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
    }
    return [(last - began) / 1000, longest];
}"""


def link(playwright, work, site):
    """A newcomer on a phone opens each walkthrough's link, and presses Next as soon as it shows."""
    browser = launch_chromium(playwright)
    print(f"At {MEGABITS} Mbit/s: the first answer to a press, Python's arrival, and the download")
    for route in (*(f"#learn/{name}" for name in sh.GAMES), BOARD):
        with Link(site.site, MEGABITS) as host:
            del host.files["offline.js"]  # The offline copy is fetched only once Python has come.
            pages = Pages(browser)
            context = pages.new_context(PHONE, touch=True)
            context.add_init_script(PRESS_NEXT)
            page = pages.open(host.url + route, context=context, ready=APP)
            answered, ready = page.evaluate("[window.answeredAt, performance.now()]")
            size = sum(size for _, size in host.asked)
            pages.close()
        print(
            f"{route:30}{(answered or ready) / 1e3:6.2f} s{ready / 1e3:6.1f} s{size / 1e6:6.2f} MB"
        )
    print(f"The single file: {(site.site / 'stonehenge.html').stat().st_size / 1e6:.2f} MB")
    browser.close()


def starts(playwright, work, site):
    browser, single = launch_chromium(playwright), site.site / "stonehenge.html"

    def visit(pages, context):
        page = pages.open(site.url, context=context)
        page.wait_for_function(IS_KEPT)
        page.close()
        time.sleep(SETTLE_SECONDS)

    with plain_voila(work / "empty", write_notebook(work / "empty.ipynb", "pass")) as empty:
        cases = {
            "Empty Voilà page": (empty.url, EMPTY_SHOWN),
            "Site: something to read and click": (site.url, HOME_SHOWN),
            "Site: first board, empty cache": (site.url + BOARD, BOARD_PAINTED),
            "Site: first board, second visit": (site.url + BOARD, BOARD_PAINTED, visit),
            "Single file: first board": (single.as_uri() + BOARD, BOARD_PAINTED),
        }
        times = {name: [] for name in cases}
        for _ in range(ROUNDS + 1):
            for name, case in cases.items():
                time.sleep(SETTLE_SECONDS)
                times[name].append(seconds_until(browser, *case))
    medians = {name: statistics.median(seconds[1:]) for name, seconds in times.items()}
    for name, median in medians.items():
        print(f"{name:40}{median:6.2f} s{median / medians['Empty Voilà page']:7.2f} × the first")
    browser.close()


def in_lite(playwright, work, site):
    browser, times = launch_chromium(playwright), []
    with lite.serve(lite.build_site(work / "lite")) as url:
        for _ in range(3):
            pages = Pages(browser)
            times.append(lite.first_board(pages, url).evaluate("performance.now() / 1000"))
            pages.close()
    print(f"{'JupyterLite: first board':40}{statistics.median(times):6.2f} s")
    browser.close()


def click_times(playwright, work, site):
    with Server(work / "served", "--max-visitors", 50) as served:
        compare_clicks(launch_chromium(playwright), served, site)


def compare_clicks(browser, served, site):
    pages, players = Pages(browser), []
    for server in (served, site):
        players.append(player := clicks.PatientMouse(pages.open(server.url + BOARD)))
        player.press("Hurry")
        player.page.evaluate(clicks.STOPWATCH, True)
    print("Click to paint, p95: served, static")
    for name, game in sh.GAMES.items():
        there, here = (clicks.p95(clicks.whole_games(player, name)) for player in players)
        print(f"{game.title:40}{there:5.0f} ms{here:5.0f} ms{here / there:6.2f} ×")
    browser.close()


def renderers():
    """Of the browser that this process started."""
    ours = psutil.Process().children(recursive=True)
    return [each for each in ours if "--type=renderer" in " ".join(each.cmdline())]


@contextmanager
def slowed(processes):
    """Chromium's own throttle spares workers, so the tab's process is paused most of the time."""
    done = threading.Event()

    def stutter():
        while not done.wait(0.004):
            for action in (psutil.Process.suspend, psutil.Process.resume):
                for process in processes:
                    with suppress(psutil.NoSuchProcess):
                        action(process)
                time.sleep(0.004 * (SLOWER - 1) * (action is psutil.Process.suspend))

    (thread := threading.Thread(target=stutter)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def bots(playwright, work, site):
    browser = launch_chromium(playwright)
    player = Mouse(Pages(browser).open(site.url + BOARD, reduced_motion=True))
    player.press("Hurry")
    print(f"A strong bot's move, {SLOWER} times slowed: p95, and the page's longest pause")
    for name, game in sh.GAMES.items():
        player.go(f"play/{name}")
        player.sit_down_to(sh.Match(name, seats=against_bots(game.usual_players), seed=3))
        laps = []
        while len(laps) < DECISIONS and player.play_turn():
            player.wait_for_turn()
            if len(player.saved().state.legal_moves()) > 1:
                with slowed(renderers()):
                    laps.append(player.page.evaluate(THINK))
        seconds, pauses = zip(*laps)
        slowest = statistics.quantiles(seconds, n=20, method="inclusive")[-1]
        print(f"{game.title:40}{slowest:5.1f} s{max(pauses):6.0f} ms   first {seconds[0]:.1f} s")
    browser.close()


def mebibytes():
    return max(each.memory_full_info().pss for each in renderers()) / 2**20


def memory(playwright, work, site):
    browser = launch_chromium(playwright)
    player = Mouse(Pages(browser).open(site.url + BOARD))
    player.press("Hurry")
    for lap in range(2):
        for name, game in sh.GAMES.items():
            player.go(f"play/{name}")
            player.sit_down_to(sh.Match(name, seats=["normal"] * game.usual_players, seed=lap))
            player.page.wait_for_function(IS_OVER, polling=500, timeout=600_000)
        time.sleep(SETTLE_SECONDS)
        print(f"The tab after {(lap + 1) * len(sh.GAMES)} games: {mebibytes():.0f} MiB (PSS)")
    player.page.context.new_cdp_session(player.page).send("HeapProfiler.collectGarbage")
    time.sleep(SETTLE_SECONDS)
    print(f"And once its garbage is collected: {mebibytes():.0f} MiB")
    browser.close()


PARTS = {"link": link, "starts": starts, "lite": in_lite, "clicks": click_times}
PARTS |= {"bots": bots, "memory": memory}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    parser.add_argument("--site", type=Path, help="one that is already built")
    options = parser.parse_args()
    with ExitStack() as stack:
        work = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if not (built := options.site):
            command = [sys.executable, "-m", "stonehenge_widgets", "site", built := work / "site"]
            subprocess.run(command, check=True)
        site = stack.enter_context(FileHost(work / "host", built))
        playwright = stack.enter_context(sync_playwright())
        for name in options.parts or PARTS:
            PARTS[name](playwright, work, site)
            sys.stdout.flush()


if __name__ == "__main__":
    main()
