"""Click to paint in Voilà, beside a canvas that draws one rectangle.

python -m benchmarks.clicks [--clicks 80] [--release VENV]
"""

import argparse
import json
import statistics
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

import stonehenge_nb as sh
from benchmarks import release
from stonehenge_nb.engine.seats import against_bots
from tests.browser.harness import Pages, Server, launch_chromium
from tests.browser.playing import Mouse
from tests.serving.probe import write_notebook

CLICKS = 80
SETTLE_MS = 120
RECTANGLE = """
from ipycanvas import Canvas, hold_canvas
from ipywidgets import Button, VBox

canvas, button = Canvas(width=680, height=680), Button(description="Draw")
places = iter(range(10**6))

def draw(_):
    with hold_canvas():
        canvas.clear()
        canvas.fill_rect(next(places) % 600, 10, 50, 50)

button.on_click(draw)
VBox([button, canvas])
"""
# From the click to the end of the first frame that has both the answer's HTML and its canvas.
STOPWATCH = """(isApp) => {
    window.laps = [];
    let began = null;
    const stop = () => {
        const from = began;
        began = null;
        if (from === null) return;
        requestAnimationFrame(() => {
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => laps.push(performance.now() - from);
            port2.postMessage(0);
        });
    };
    addEventListener("click", () => (began = performance.now()), true);
    if (isApp) {
        // The canvas batch is sent first, and is drawn before the next message is read.
        const page = document.querySelector(".sh-page");
        new MutationObserver(() => page.dataset.unanswered === "0" && stop())
            .observe(page, { attributeFilter: ["data-unanswered"] });
    } else {
        const context = document.querySelector("canvas").getContext("2d");
        const draw = context.drawImage;
        context.drawImage = (...image) => (draw.apply(context, image), stop());
    }
}"""


class PatientMouse(Mouse):
    """Leaves a moment between clicks, as a person does."""

    def _use(self, target):
        target.hover()
        self.page.wait_for_timeout(SETTLE_MS)
        self.page.mouse.down()
        self.page.mouse.up()
        self.page.wait_for_timeout(SETTLE_MS)  # asking the page anything now would slow it

    def _last_save(self):
        """Version 0.1.0 keeps its saves under other keys."""
        kept = self.page.evaluate("Object.entries(localStorage)")
        older = [json.loads(text) for key, text in kept if ":game:" in key]
        return max(older, key=lambda save: save["time"])["text"] if older else super()._last_save()


def p95(laps):
    return statistics.quantiles(laps, n=20)[-1]


def laps_of(page):
    return page.evaluate("laps.splice(0)")


def rectangle(server, pages):
    page = pages.open(server.url, ready="canvas")
    page.evaluate("document.querySelector('.host-screen')?.remove()")
    page.evaluate(STOPWATCH, False)
    return PatientMouse(page)


def draw(mouse, clicks):
    for _ in range(clicks):
        mouse._use(mouse.page.get_by_role("button", name="Draw"))
    return laps_of(mouse.page)


def player_at(server, pages):
    player = PatientMouse(pages.open(f"{server.url}#play/sun_moon"))
    player.press("Hurry")
    player.page.evaluate(STOPWATCH, True)
    return player


def whole_games(player, name, clicks=CLICKS):
    player.go(f"play/{name}")
    laps = []
    for seed in range(clicks):
        seats = against_bots(sh.GAMES[name].usual_players)
        player.sit_down_to(sh.Match(name, seats=seats, seed=seed))
        while len(laps) < clicks and player.play_turn():
            laps += laps_of(player.page)
        if len(laps) >= clicks:
            break
    player.go("")  # so that its bots rest while the next page is timed
    return laps


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--clicks", type=int, default=CLICKS, choices=range(5, 1001), metavar="N")
    release.add_option(parser)
    options = parser.parse_args()
    pythons = {"": sys.executable} | ({", release": options.release} if options.release else {})
    with ExitStack() as stack:
        work = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        pages = Pages(launch_chromium(stack.enter_context(sync_playwright())))
        peer = Server(work / "peer", notebook=write_notebook(work / "peer.ipynb", RECTANGLE))
        mouse, players = rectangle(stack.enter_context(peer), pages), {}
        for label, python in pythons.items():
            server = Server(work / f"app{len(players)}", python=python)
            players[label] = player_at(stack.enter_context(server), pages)
        times = {"One rectangle": []}
        for game in sh.GAMES.values():  # They take turns, so that a slow spell falls on all.
            times["One rectangle"] += draw(mouse, options.clicks // len(sh.GAMES))
            for label, player in players.items():
                times[game.title + label] = whole_games(player, game.name, options.clicks)
        pages.close()

    print("| Click to paint | p50 (ms) | p95 (ms) | × the rectangle's p95 |\n|---|---|---|---|")
    for name, laps in times.items():
        ratio = p95(laps) / p95(times["One rectangle"])
        print(f"| {name} | {statistics.median(laps):.0f} | {p95(laps):.0f} | {ratio:.2f} |")


if __name__ == "__main__":
    main()
