"""Puzzles, the daily set and progress; and a game from somebody else's package."""

from pathlib import Path

from playwright.sync_api import expect

import stonehenge_nb as sh
from stonehenge_nb.drawing import picks_to
from stonehenge_nb.learning.puzzles.attempt import Attempt
from tests.authors.packages import install_pig
from tests.browser.harness import PHONE, accessibility_violations, wait_until
from tests.browser.playing import Finger, expect_painted, on_both_hosts, overflow, small_targets


def solve(player, puzzle):
    attempt = Attempt(puzzle)
    for move in puzzle.solutions[0]:
        for pick in picks_to(move, attempt.view, attempt.events, attempt.display()):
            player.choose("pick", pick)
        player.choose("move", move)
        attempt.play(move)
    expect(player.status).to_contain_text("Solved.")


def on_show(player):
    _, game, id = player.board.locator("[data-copy]").get_attribute("data-copy").rsplit("/", 2)
    return next(puzzle for puzzle in sh.puzzles(game) if puzzle.id == id)


@on_both_hosts
def test_the_daily_set_starts_a_streak_that_moves_to_another_browser(open_app):
    player = Finger(open_app(size=PHONE, touch=True, reduced_motion=True))
    player.use("[href='#daily']")
    player.use(".sh-entries a")
    for _ in sh.GAMES:
        expect_painted(player.board)
        solve(player, on_show(player))
        assert (small_targets(player.page), overflow(player.page)[:2]) == ([], [0, 0])
        player.press("Next")
    expect(player.board.locator(".sh-share")).to_contain_text("🟩" * 5)
    assert accessibility_violations(player.page, ".sh-page") == []
    player.go("daily/deal")
    expect(player.status).to_contain_text("Par is")

    player.go("progress")
    with player.page.expect_download() as download:
        player.press("Download")
    other = Finger(open_app("#progress"))
    other.board.locator("[type=file]").set_input_files(Path(download.value.path()))
    expect(other.board).to_contain_text("streak: 1 day")
    other.go("puzzles")
    expect(other.board.locator(".sh-entries li", has_text="· 1 of")).to_have_count(5)


def test_a_game_from_another_package_is_played_to_its_end(private_server, pages, tmp_path):
    server = private_server(env={"PYTHONPATH": str(install_pig(tmp_path / "packages"))})
    player = Finger(pages.open(server.url, size=PHONE, touch=True, reduced_motion=True))
    player.use('[aria-label="Play: Pig"]')
    player.press("Hurry")

    def play_on():
        player.wait_for_turn()
        if player.board.locator(".sh-result").count():
            return True
        player.use(".sh-choices [data-move] >> nth=-1")  # hold, once there is a pot
        return False

    wait_until(play_on, "the game to end")
    expect(player.status).to_contain_text("Game over")
    assert accessibility_violations(player.page, ".sh-page") == []
