"""Click to paint in Voilà, beside a canvas that draws one rectangle; and late in a long game.

python -m benchmarks.clicks
"""

import contextlib
import statistics
import tempfile
import tracemalloc
from pathlib import Path

import nbformat
from playwright.sync_api import sync_playwright

import stonehenge_nb as sh
from stonehenge_nb.engine.seats import against_bots
from tests.browser.harness import Pages, Server, launch_chromium
from tests.browser.playing import Mouse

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


def p95(laps):
    return statistics.quantiles(laps, n=20)[-1]


def laps_of(page):
    return page.evaluate("laps.splice(0)")


def rectangle(pages, folder):
    notebook = folder / "rectangle.ipynb"
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(RECTANGLE)]), notebook)
    with Server(folder / "rectangle", notebook=notebook) as server:
        page = pages.open(server.url, ready="canvas")
        page.evaluate("document.querySelector('.host-screen')?.remove()")
        page.evaluate(STOPWATCH, False)
        mouse = PatientMouse(page)
        for _ in range(CLICKS):
            mouse._use(page.get_by_role("button", name="Draw"))
        with contextlib.closing(page):
            return laps_of(page)


def whole_games(player, name):
    player.go(f"play/{name}")
    laps = []
    for seed in range(CLICKS):
        seats = against_bots(sh.GAMES[name].usual_players)
        player.sit_down_to(sh.Match(name, seats=seats, seed=seed))
        while len(laps) < CLICKS and player.play_turn():
            laps += laps_of(player.page)
        if len(laps) >= CLICKS:
            break
    return laps


def long_game(turns):
    """Sun & Moon between two who never build, so that it lasts as long as we like."""
    match = sh.Match("sun_moon", seats=["You", "normal"], seed=1)
    while match.move_number < turns or match.state.to_move or match.state.step != "action":
        match.play(next(move for move in match.state.legal_moves() if move.kind != "build"))
    return match


def move_and_undo(player, match):
    """Each click also autosaves."""
    player.sit_down_to(match)
    moves, undos = [], []
    for _ in range(15):
        player.choose("pick", "red")
        laps_of(player.page)
        player.use(".sh-spots [data-move]")
        moves += laps_of(player.page)
        player.wait_for_turn()
        player.press("Undo")
        undos += laps_of(player.page)
    return statistics.median(moves), statistics.median(undos)


def kilobytes(steps):
    tracemalloc.start()
    match = long_game(steps)
    match.events(0)
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / 1000


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        pages = Pages(launch_chromium(playwright))
        times = {"One rectangle": rectangle(pages, Path(scratch))}
        with Server(Path(scratch, "app"), "--max-visitors", 50) as server:
            player = PatientMouse(pages.open(f"{server.url}#play/sun_moon"))
            player.press("Hurry")
            player.page.evaluate(STOPWATCH, True)
            for game in sh.GAMES.values():
                times[game.title] = whole_games(player, game.name)
            player.go("play/sun_moon")
            lengths = {steps: move_and_undo(player, long_game(steps)) for steps in (250, 2500)}
            pages.close()

    print("| Click to paint | p50 (ms) | p95 (ms) | × the rectangle's p95 |\n|---|---|---|---|")
    for name, laps in times.items():
        ratio = p95(laps) / p95(times["One rectangle"])
        print(f"| {name} | {statistics.median(laps):.0f} | {p95(laps):.0f} | {ratio:.1f} |")
    print("\n| Steps played | Move (ms) | Undo (ms) | Memory (kB) |\n|---|---|---|---|")
    for steps, (move, undo) in lengths.items():
        print(f"| {steps:,} | {move:.0f} | {undo:.0f} | {kilobytes(steps):,.0f} |")


if __name__ == "__main__":
    main()
