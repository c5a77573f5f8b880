"""How soon a move in a room reaches the other screens, and what waiting for one costs.

python -m benchmarks.rooms [--moves 100] [--rooms 15] [--seconds 30] [--release VENV]

First three Chromium pages share a game of Stones: two players and a watcher. The time runs from
the click to the first animation frame after another page has the move in its log. Then a class
of scripted pairs, which draw nothing, plays in many rooms at once. All of it is on loopback.
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from random import Random

from playwright.sync_api import sync_playwright

from benchmarks import release
from benchmarks.classroom_load import cpu_seconds
from tests.browser.harness import PHONE, Pages, Server, launch_chromium, wait_until
from tests.rooms.players import Player, start_room
from tests.serving.client import Guest

IDLE_SECONDS = 10
MOVE = ".sh-choices [data-move]"
_NEWEST = "Number(document.querySelector('.sh-log li')?.dataset.key ?? -1)"
_AWAIT_NEWS = f"""() => {{
    const before = {_NEWEST};
    window.shownAt = null;
    new MutationObserver((_, observer) => {{
        if ({_NEWEST} === before) return;
        observer.disconnect();
        requestAnimationFrame(() => (window.shownAt = Date.now()));
    }}).observe(document.body, {{ subtree: true, childList: true }});
}}"""
_CLICK = "(button) => { const now = Date.now(); button.click(); return now; }"


def report(label, milliseconds):
    p95 = statistics.quantiles(milliseconds, n=20)[-1]
    print(
        f"{label}: {statistics.median(milliseconds):.0f} ms at p50 and {p95:.0f} ms at p95, "
        f"over {len(milliseconds)} sightings"
    )


def open_game(pages, server):
    code, tokens = start_room(server, "stones", 2, people=2)
    screens = []
    for token in [*tokens, "a watcher"]:
        context = pages.new_context(PHONE)
        keep = f"localStorage['stonehenge:1:value:rooms:token:{code}'] = '{token}'"
        context.add_init_script(f"if (location.protocol === 'http:') {keep}")
        screens.append(pages.open(f"{server.join}#room/{code}", context=context))
    return screens


def in_browsers(server, moves, label=""):
    waits, rng = [], Random(0)
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        while len(waits) < 2 * moves:
            pages = Pages(browser)
            screens = open_game(pages, server)
            while len(waits) < 2 * moves and (mover := next_mover(screens)):
                time.sleep(rng.uniform(0.7, 0.9))  # for the last move's animation to end
                others = [screen for screen in screens if screen is not mover]
                for other in others:
                    other.evaluate(_AWAIT_NEWS)
                clicked = mover.locator(MOVE).first.evaluate(_CLICK)
                for other in others:
                    shown = other.wait_for_function(
                        "() => window.shownAt", polling=200
                    ).json_value()
                    waits.append(shown - clicked)
            problems = pages.close()
            assert not problems, problems
    report(f"Click to another browser's screen{label}", waits)


def next_mover(screens):
    """The page that has a move to click; None once the game is over."""

    def look():
        for screen in screens:
            if screen.locator(".sh-result").count():
                return [None]
            if screen.locator(MOVE).count():
                return [screen]
            if (picks := screen.locator(".sh-choices [data-pick]")).count():
                picks.first.click()
        return None

    return wait_until(look, "somebody's move")[0]


async def play_pair(pair, seconds, rng):
    """About a move a second. Returns how long each took to reach the other player."""
    waits, end = [], time.monotonic() + seconds
    while time.monotonic() < end:
        await asyncio.sleep(rng.uniform(0.5, 1.5))
        for mover, other in (pair, pair[::-1]):
            mover.link.tell({"type": "pulse"})
            if click := mover.choice(rng):
                before, sent = mover.newest, time.perf_counter()
                await mover.click(**click)
                if (line := min((n for n in mover.seen if n > before), default=None)) is not None:
                    await other.until(lambda other=other, line=line: line in other.seen)
                    waits.append(1000 * (other.seen[line][1] - sent))
                break
    return waits


async def in_a_class(server, rooms, seconds):
    started = (start_room(server, "stones", 2, people=2) for _ in range(rooms))
    pairs = [
        [Player(Guest(server.url), code, token) for token in tokens] for code, tokens in started
    ]
    everybody = [player for pair in pairs for player in pair]
    await asyncio.gather(*(player.enter() for player in everybody))
    plays = (play_pair(pair, seconds, Random(n)) for n, pair in enumerate(pairs))
    waits = [wait for each in await asyncio.gather(*plays) for wait in each]
    report(f"Move to the other script, {rooms} rooms at once", waits)

    await asyncio.sleep(3)  # for forced steps
    cpu = cpu_seconds(server)
    for _ in range(IDLE_SECONDS // 5):
        for player in everybody:
            player.link.tell({"type": "pulse"})
        await asyncio.sleep(5)
    share = (cpu_seconds(server) - cpu) / IDLE_SECONDS / len(everybody)
    print(f"Waiting for a move: {share:.2%} of a core a player, server included")
    await asyncio.gather(*(player.leave() for player in everybody))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--moves", type=int, default=100, choices=range(2, 1001), metavar="N")
    parser.add_argument("--rooms", type=int, default=15, choices=range(1, 301), metavar="N")
    parser.add_argument("--seconds", type=int, default=30, choices=range(5, 301), metavar="N")
    release.add_option(parser)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
    ):
        in_browsers(server, options.moves)
        asyncio.run(in_a_class(server, options.rooms, options.seconds))
    if options.release:
        with (
            tempfile.TemporaryDirectory() as folder,
            Server(folder, python=options.release) as server,
        ):
            server.join = server.url  # It has no guests.
            in_browsers(server, options.moves, ", release")


if __name__ == "__main__":
    main()
