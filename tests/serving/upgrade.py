"""Install the released commit, use it in a browser, upgrade it in place, and carry on.

python -m tests.serving.upgrade
"""

import csv
import os
import sys
import tempfile
import venv
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browser.harness import Pages, Server, launch_chromium
from tests.browser.test_lesson import Visitor
from tests.serving.test_install import ROOT, run

RELEASED = "ae9f9ea"


def install(python, commit):
    pip, source = (sys.executable, "-m", "pip", "--python", python), ROOT.as_uri()
    run(*pip, "uninstall", "--yes", "stonehenge-nb")
    run(*pip, "install", f"git+{source}@{commit}")


def log(player):
    return player.board.locator(".sh-log li").all_text_contents()


def exported(teacher):
    rows = list(csv.DictReader(teacher.download("Export CSV").splitlines()))
    codes = {row["code"] for row in rows} - {""}
    return codes, sorted((row["turn"], row["face"], row["count"]) for row in rows)


def saved_game(visit):
    """Each of these uses the released app, yields for the upgrade, and then uses today's."""
    player = visit("play/beanfield")
    for _ in range(12):
        player.use(".sh-choices [data-move]")
    before, file = log(player), player.download("Download")
    yield [player]
    assert log(player) == before and len(before) >= 12
    elsewhere = visit("play/stones")
    elsewhere.upload(file)
    expect(elsewhere.board.locator("h1")).to_contain_text("Beanfield")
    assert log(elsewhere) == before


def room(visit):
    def hands():
        cards = "(items) => items.map((item) => item.title).sort()"
        return [each.board.locator(".sh-own .sh-item").evaluate_all(cards) for each in (zoe, ben)]

    def take_a_turn(player):
        player.wait_for_turn()
        player.choose("pick", "red")
        for _ in range(2):
            player.use(".sh-choices [data-move]")

    zoe = visit("room/new/sun_moon")
    zoe.page.get_by_label("Your name").fill("Zoë")
    zoe.press("Open the room")
    ben = visit(zoe.board.locator(".sh-room-link").inner_text().partition("#")[2])
    ben.page.get_by_label("Your name").fill("Ben")
    ben.press("Take a seat")
    expect(zoe.status).to_contain_text("Zoë and Ben")
    zoe.press("Start the game")
    take_a_turn(zoe)
    ben.wait_for_turn()
    before, held = log(ben), hands()
    yield [zoe, ben]
    ben.wait_for_turn()
    assert log(ben) == before and list(map(set, hands())) == list(map(set, held)) and all(held)
    take_a_turn(ben)
    zoe.sees("Ben moved red")


def a_class(visit):
    teacher = visit("lesson/teacher")
    teacher.use("summary")
    teacher.page.get_by_label("Stones to place").fill("3")
    teacher.press("Start a class")
    pair = visit(f"lesson/{teacher.board.locator('.sh-invite code').inner_text()}")
    pair.open("play", "Yes, exactly")
    while not pair.board.locator(".sh-result").count():
        pair.use(".sh-choices [data-move]")
        pair.wait_for_turn()
    teacher.press("Tallies")
    sheet = "pair,1,2,3,4,5,6\nZoë,4,6,3,5,5,7".encode()
    file = {"name": "8B.csv", "mimeType": "text/csv", "buffer": sheet}
    teacher.board.locator("input[type=file]").set_input_files(file)
    teacher.sees("Zoë")
    before = exported(teacher)
    yield [teacher, pair]
    teacher.press("Games")
    assert exported(teacher) == before and len(before[0]) == 2
    teacher.sees("Zoë")
    teacher.press("Print")
    assert "Yes, exactly" in teacher.download("Answers as CSV")
    pair.open("tally")
    pair.sees("You said: Yes, exactly")


def main():
    os.environ.pop("PYTHONPATH", None)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        venv.create(Path(scratch, "env"))
        python, pages = Path(scratch, "env/bin/python"), Pages(launch_chromium(playwright))
        server = Server(Path(scratch, "server"), python=python)

        def visit(route):
            return Visitor(pages.open(f"{server.url}#{route}", reduced_motion=True))

        stories = [story(visit) for story in (saved_game, room, a_class)]
        install(python, RELEASED)
        with server:
            visitors = [visitor for story in stories for visitor in next(story)]
        install(python, run("git", "rev-parse", "HEAD", cwd=ROOT).strip())
        with server:
            for visitor in visitors:
                visitor.reload()
            for story in stories:
                next(story, None)
                print(f"{story.__name__}: made by {RELEASED}, and opened whole")


if __name__ == "__main__":
    main()
