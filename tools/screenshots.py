"""Takes the README's pictures from the real app.

python -m tools.screenshots
"""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

import stonehenge_nb as sh
from tests.browser.harness import PHONE, Lab, Pages, Server, launch_chromium, run_all_cells
from tests.browser.playing import Mouse

FOLDER = Path(__file__).parents[1] / "docs" / "images"
GAP = 16
# The game, its players, how far through it is, and the step to stop at.
ON_A_LAPTOP = ("sun_moon", 4, 0.6, "action")
ON_A_PHONE = (
    ("star_gate", 3, 0.45, "query"),
    ("hippie_festival", 4, 0.6, "action"),
    ("beanfield", 1, 0.5, "place"),
)


def mid_game(name, players, share, step):
    match = sh.Match(name, seats=["You", *["normal"] * (players - 1)], seed=4)
    while not match.state.is_over:
        match.play(sh.bot(name)(match.state.view(match.state.to_move), match.bot_rng()))
    states = map(match.state_at, range(match.move_number))
    ours = [n for n, state in enumerate(states) if (state.to_move, state.step) == (0, step)]
    match.rewind(min(ours, key=lambda number: abs(number - share * match.move_number)))
    return match


def shot(player):
    player.page.mouse.move(0, 0)
    player.page.wait_for_timeout(500)
    return Image.open(io.BytesIO(player.page.screenshot())).convert("RGB")


def playing(player, name, *moment):
    player.go(f"play/{name}")
    player.sit_down_to(mid_game(name, *moment))
    return shot(player)


def on_phones(player):
    player.go("learn/sun_moon")
    player.press("Next")
    shots = [shot(player), *(playing(player, *game) for game in ON_A_PHONE)]
    player.go("puzzles/stones")
    shots.append(shot(player))
    width, height = shots[0].size
    strip = Image.new("RGB", ((width + GAP) * len(shots) - GAP, height), "white")
    for number, each in enumerate(shots):
        strip.paste(each, (number * (width + GAP), 0))
    return strip


def in_a_notebook(pages, lab):
    address = lab.address("learn/sun_moon.ipynb")
    page = pages.open(address, ready=".jp-Notebook", size=(1080, 980), reduced_motion=True)
    page.evaluate("jupyterapp.restored.then(() => jupyterapp.shell.collapseLeft())")
    run_all_cells(page)
    page.get_by_alt_text("After").first.wait_for()
    page.wait_for_timeout(2000)  # Run All ends by going back to the first board
    page.locator("p", has_text="Every build is three sums").evaluate("p => p.scrollIntoView()")
    return shot(Mouse(page))


def main():
    FOLDER.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        Server(Path(scratch)) as server,
        tempfile.TemporaryDirectory() as notebooks,
        Lab(Path(notebooks)) as lab,
    ):
        pages = Pages(launch_chromium(playwright))
        in_a_notebook(pages, lab).save(FOLDER / "notebook.jpg", quality=85)
        laptop = Mouse(pages.open(server.url, scheme="dark", reduced_motion=True))
        playing(laptop, *ON_A_LAPTOP).save(FOLDER / "laptop.jpg", quality=85)
        phone = Mouse(pages.open(server.url, size=PHONE, reduced_motion=True))
        on_phones(phone).save(FOLDER / "phones.jpg", quality=85)
        pages.close()


if __name__ == "__main__":
    main()
