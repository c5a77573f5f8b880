"""Install each released commit, use it in a browser, upgrade it in place, and carry on.

python -m tests.serving.upgrade [COMMIT[=PYTHON]]...

PYTHON is one that has the commit already. It is left as it is, and this Python takes over.
"""

import csv
import json
import os
import re
import sys
import tempfile
import venv
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

import stonehenge_nb as sh
from tests.browser.harness import FileHost, Pages, Server, launch_chromium
from tests.browser.test_lesson import Visitor
from tests.playing import played
from tests.serving.test_install import ROOT, run

# Two games have retired puzzles, which the menu no longer counts. The progress page still does.
RETIRED_COUNTS = re.compile(r"((?:Festival|Stones) Level \d · )\d+ of \d+ solved")
# A release's daily puzzles need not be today's, so it is asked for its own answers.
RELEASED_DAILY = """
import datetime, json, stonehenge_nb as sh
from stonehenge_nb.practice.daily import puzzle_of
print(json.dumps({game: puzzle_of(datetime.date.today(), game).solutions[0] for game in sh.GAMES}))
"""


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
    pair.press("Yes, carry on")
    pair.open("tally")
    pair.sees("You said: Yes, exactly")


def a_led_class(visit, *, is_served=True):
    """By a class code on a server, or else by codes handed in on the static site."""
    teacher = visit("lesson/teacher", is_served)
    teacher.use("summary:has-text('Change the goal')")
    teacher.page.get_by_label("Stones to place").fill("3")
    teacher.press("Start a class")
    word = "goal3"
    if is_served:
        projector = visit("lesson/projector", context=teacher.page.context)
        word = projector.board.locator(".sh-invite code").inner_text()
        projector.page.close()
    pair = visit(f"lesson/{word}", is_served)
    pair.play()
    if is_served:
        teacher.press("Next: A few rolls")
        pair.predict("Yes, exactly")
    else:
        pair.open("tally", "Yes, exactly")
    teacher.press("Games")
    sheet = "pair,1,2,3,4,5,6\nZoë,4,6,3,5,5,7".encode()
    file = {"name": "8B.csv", "mimeType": "text/csv", "buffer": sheet}
    teacher.board.locator("input[type=file]").set_input_files(file)
    teacher.use("[data-key=import-preview] .sh-primary")
    before = exported(teacher)
    yield [teacher, pair]
    teacher.press("Games")
    assert exported(teacher) == before and len(before[0]) == 1 + is_served
    teacher.sees("Zoë")
    pair.press("Yes, carry on")
    pair.sees("You said: Yes, exactly")


def an_offline_class(visit):
    yield from a_led_class(visit, is_served=False)


def saves_and_progress(visit):
    parts = ".sh-save-words, .sh-achieved, .sh-entries, .sh-share p, .sh-box-top h2, textarea"

    def shown():
        texts = []
        for route in ("saved", "progress", "daily", "puzzles", "box/stones", "new/stones"):
            player.go(route)
            found = player.board.locator(parts).all_text_contents()
            texts.append([RETIRED_COUNTS.sub(r"\1", text) for text in found])
        return texts

    player = visit("play/beanfield")
    for seed, moves in enumerate((5, 999, 20)):
        player.upload(played(sh.Match("beanfield", seats=["Ann"], seed=seed), moves).to_json())
        player.sees(f"Deal number {seed}")
    player.go("learn/sun_moon")
    player.press("Next")
    player.choose("pick", "red")
    player.use(".sh-spots [data-move]")
    player.use(".sh-choices [data-move]")
    player.press("Next")
    for game, moves in json.loads(run(visit.python, "-I", "-c", RELEASED_DAILY)).items():
        player.go(f"daily/{game}")
        for move in moves:
            player.board.locator("input[name=move]").evaluate(TYPE, str(move))
            player.settle()
        player.sees("Solved.")
    player.go("daily/deal")
    for _ in range(3):
        player.use(".sh-choices [data-move]")
    dealt = log(player)
    player.go("box/stones")
    player.press("Next")
    player.go("new/stones")
    player.use("summary")
    player.board.locator("textarea").fill("SAFE +2 P2 R1")
    player.sees("· changed")
    player.use(".sh-theme")
    before = shown()
    player.go("progress")
    file = player.download("Download")
    yield [player]
    assert (after := shown()) == before, (before, after)
    assert all(before) and "🟩🟩🟩🟩🟩" in str(before), before
    expect(player.board).to_have_attribute("data-theme", "dark")
    player.go("learn/sun_moon")
    expect(player.board.get_by_label("Step", exact=True)).to_have_value("2")
    expect(player.board.locator(".sh-progress .sh-done")).to_have_count(2)
    player.go("daily/deal")
    assert log(player) == dealt
    elsewhere = visit("progress")
    chosen = {"name": "progress.json", "mimeType": "application/json", "buffer": file.encode()}
    elsewhere.board.locator("input[type=file]").set_input_files(chosen)
    elsewhere.sees("streak: 1 day")
    assert elsewhere.board.locator(".sh-achieved").all_text_contents() == before[1]


TYPE = "(box, move) => { box.value = move; box.form.requestSubmit(); }"
STORIES = {
    "ae9f9ea": (saved_game, room, a_class),
    "4f384b1": (saved_game, saves_and_progress, room, a_led_class, an_offline_class),
}


def check(pages, scratch, commit, installed=""):
    python = Path(scratch, "env/bin/python")
    if not installed:
        venv.create(Path(scratch, "env"), with_pip=True)  # which fetches a site's NumPy
        install(python, commit)
    server = Server(Path(scratch, "server"), python=installed or python)

    site = FileHost(Path(scratch, "host"), tempfile.mkdtemp(dir=scratch))

    def build(python):
        run(Path(python).with_name("stonehenge"), "site", site.site, cwd=scratch)

    def visit(route, is_served=True, **options):
        url = f"{(server if is_served else site).url}#{route}"
        # By a plain http:// name, so that no service worker holds on to the older site.
        return Visitor(pages.open(url, reduced_motion=True, lan=not is_served, **options))

    visit.python = installed or python
    stories = [story(visit) for story in STORIES[commit]]
    if has_site := an_offline_class in STORIES[commit]:
        build(installed or python)
    with server, site:
        visitors = [visitor for story in stories for visitor in next(story)]
    if installed:
        server._command[0] = str(Path(sys.executable).with_name("stonehenge"))
    else:
        install(python, run("git", "rev-parse", "HEAD", cwd=ROOT).strip())
    if has_site:
        build(sys.executable if installed else python)
    with server, site:
        for visitor in visitors:
            visitor.reload()
        for story in stories:
            next(story, None)
            print(f"{story.__name__}: made by {commit}, and opened whole")
    pages.close()


def main():
    os.environ.pop("PYTHONPATH", None)
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for release in sys.argv[1:] or STORIES:
            with tempfile.TemporaryDirectory() as scratch:
                check(Pages(browser), scratch, *release.split("="))


if __name__ == "__main__":
    main()
