"""The game of `inventing.ipynb`, shared as its last section says."""

import os

from playwright.sync_api import expect

from tests.authors.inventing import procession_file
from tests.authors.packages import install_pig
from tests.browser.harness import PHONE, accessibility_violations
from tests.browser.playing import Mouse, expect_painted
from tests.browser.test_rooms import open_a_room, take_a_seat
from tests.serving.test_install import run

ON_THE_BOARD = ".sh-stage button[data-move]"


def test_it_is_played_from_the_single_file_by_tapping_its_board(installed, site, pages, tmp_path):
    """Built without Node, which is quick, from the downloads that `site` has made."""
    env = os.environ | installed["env"] | {"PYTHONPATH": str(install_pig(tmp_path / "packages"))}
    env["PATH"] = ""
    command = installed["python"].with_name("stonehenge")
    run(command, "site", "made", "--game", procession_file(tmp_path), cwd=tmp_path, env=env)
    context = pages.new_context(PHONE, touch=True, reduced_motion=True)
    context.set_offline(True)
    page = pages.open((tmp_path / "made" / "stonehenge.html").as_uri(), context=context)
    player = Mouse(page)
    expect(page.get_by_label("Play: Pig")).to_be_visible()
    page.get_by_label("Learn: Procession").tap()
    page.locator('.sh-stage [data-move="walk 1"]').tap()
    expect(page.get_by_role("status")).to_contain_text("You walked to 1 and took 5.")

    player.go("play/procession")
    expect_painted(player.board)
    assert accessibility_violations(page) == []
    over = page.get_by_role("status").filter(has_text="Game over")
    while True:
        page.locator(ON_THE_BOARD).or_(over).first.wait_for()
        if over.count():
            break
        page.locator(ON_THE_BOARD).last.tap()
        player.settle()
    expect(player.board.locator(".sh-log")).to_contain_text("You walked to 30")
    player.go("puzzles/procession")
    page.locator('.sh-stage [data-move="walk 21"]').tap()
    expect(page.get_by_role("status")).to_contain_text("Solved.")


def test_a_server_has_it_with_rooms(private_server, pages, tmp_path):
    server = private_server("--game", str(procession_file(tmp_path)))
    zoe, link = open_a_room(lambda to, **how: pages.open(server.url + to, **how), "procession")
    ben = Mouse(pages.open(link))
    take_a_seat(ben, "Ben")
    expect(zoe.status).to_contain_text("Zoë and Ben have seats")
    zoe.press("Start the game")
    zoe.page.locator(ON_THE_BOARD).first.click()
    expect(ben.board.locator(".sh-log")).to_contain_text("Zoë walked to 1")
