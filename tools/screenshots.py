"""Takes the README's pictures from the real app.

python -m tools.screenshots
"""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import stonehenge_nb as sh
from tests.browser.harness import Pages, Server, launch_chromium
from tests.browser.playing import Mouse

FOLDER = Path(__file__).parents[1] / "docs" / "images"
# The game, its players, how far through it is, and the step to stop at.
GAMES = (
    ("sun_moon", 4, 0.6, "action"),
    ("star_gate", 3, 0.45, "query"),
    ("hippie_festival", 4, 0.6, "action"),
    ("beanfield", 1, 0.5, "place"),
    ("stones", 4, 0.6, "place"),
)


def mid_game(name, players, share, step):
    match = sh.Match(name, seats=["You", *["normal"] * (players - 1)], seed=4)
    while not match.state.is_over:
        match.play(sh.bot(name)(match.state.view(match.state.to_move), match.bot_rng()))
    states = map(match.state_at, range(match.move_number))
    ours = [n for n, state in enumerate(states) if (state.to_move, state.step) == (0, step)]
    match.rewind(min(ours, key=lambda number: abs(number - share * match.move_number)))
    return match


def shoot(player, name):
    player.page.mouse.move(0, 0)
    player.page.wait_for_timeout(500)
    player.page.screenshot(path=FOLDER / f"{name}.jpg", quality=85)


def main():
    FOLDER.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        Server(Path(scratch)) as server,
    ):
        pages = Pages(launch_chromium(playwright))
        player = Mouse(pages.open(server.url, scheme="dark", reduced_motion=True))
        for name, *moment in GAMES:
            player.go(f"play/{name}")
            player.sit_down_to(mid_game(name, *moment))
            shoot(player, name)
        pages.close()


if __name__ == "__main__":
    main()
