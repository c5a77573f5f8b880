"""A class's files: those that are broken lose, and the rest are ranked."""

import base64
import re
import time

import pytest
from click.testing import CliRunner

import stonehenge_nb as sh
from stonehenge_widgets.cli import main

FIRST = "def bot(view, rng):\n    return view.legal_moves()[0]\n"
BROKEN = {
    "syntax": ("x = 1\ndef bot(:", "will not load: it raised SyntaxError: .*line 2"),
    "unnamed": (FIRST.replace("bot", "my_bot"), "has no bot. .*Did you mean 'my_bot'"),
    "exits": ("import sys\nsys.exit()", r"will not load: it raised SystemExit \(line 2"),
    "raises": ("def bot(view, rng):\n    return rng.choice([])", r"IndexError.*\(line 2, in bot"),
    "loops": ("def bot(view, rng):\n    while True: pass", r"more than 0.3 s \(line 2, in bot"),
    "sleeps": ("import time\ndef bot(v, r):\n    time.sleep(999)", r"never answered \(line 3"),
    "misspells": ("def bot(v, r):\n    v.sample(r).but(pawn=1)", r"no .*field.*\(line 2"),
    "marked&up": ("def bot(view, rng): return '<script>'", "unreadable"),
}


def test_broken_entries_lose_with_their_reason_and_change_nobody_elses_result(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("stonehenge_nb.tournaments.IMPORT_SECONDS", 2)
    for name, (code, _) in BROKEN.items():
        (tmp_path / f"{name}.py").write_text(code)
    (tmp_path / "ann.py").write_text(FIRST)
    page = tmp_path / "league.html"
    flags = "--against random -n 60 -o goal=3 --move-seconds 0.3 --html"
    said = CliRunner().invoke(
        main, ["tournament", "stones", str(tmp_path), *flags.split(), str(page)]
    )
    for name, (_, reason) in BROKEN.items():
        assert re.search(rf"{name} .*{reason}", said.stdout), name
        assert re.search(rf"2= +{name} +60 +0.0%", said.stdout), name
    alone = sh.tournament("stones", [tmp_path / "ann.py"], 60, against="random", goal=3, workers=1)
    assert re.search(rf"1 +ann +60 +{re.escape(format(alone['ann'].wins, '.1%'))}", said.stdout)

    html = page.read_text(encoding="utf-8")
    assert "<script>" not in html and "&lt;script&gt;" in html and str(tmp_path) not in html
    saved = re.search(r'<h2>ann</h2>.*?base64,(.*?)"', html)[1]
    assert sh.Match.from_json(base64.b64decode(saved)).state.is_over


def test_a_game_up_to_a_fault_waits_there_for_a_person(tmp_path):
    def stubborn(view, rng):
        return "place a1" if view.step == "place" else view.legal_moves()[0]

    results = sh.tournament("stones", [stubborn, "normal"], 2, workers=1)
    results.save_page(page := tmp_path / "league.html")
    saved = re.search(r'<h2>stubborn</h2>.*?base64,(.*?)"', page.read_text("utf-8"), re.S)[1]
    match, view = sh.Match.from_json(base64.b64decode(saved)), results.faults[0].view
    assert match.state.view(view.seat) == view
    assert match.seats[view.seat] == sh.Seat("stubborn")


def test_a_bot_that_catches_the_stop_still_loses_every_game():
    def stubborn(view, rng):
        try:
            while view.seat == 1:
                pass
        except BaseException:
            pass
        return view.legal_moves()[0]

    results = sh.tournament("stones", [stubborn, "random"], 8, move_seconds=0.1, workers=1)
    assert (results["stubborn"].faults, results["random"].wins.mean) == (8, 1)


def test_the_game_kept_of_a_bot_that_overruns_is_its_first_whichever_worker_ends_first():
    def runaway(view, rng):
        if view.seat == 0:
            time.sleep(1)
        while True:
            pass

    alone, shared = (
        sh.tournament("stones", [runaway], 4, against="random", move_seconds=0.1, workers=workers)
        for workers in (1, 2)
    )
    assert [game.moves for game in shared.games] == [game.moves for game in alone.games]


def test_files_of_one_name_are_named_by_their_folders_and_equals_are_tied(tmp_path):
    for name in ("ann", "bob"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "bot.py").write_text(FIRST)
    results = sh.tournament(
        "beanfield", [*tmp_path.glob("*/bot.py")], 10, against="random", workers=1
    )
    assert results.places == {"ann/bot": 1, "bob/bot": 1, "random": 3}
    assert len(results.games) == 30


def test_a_games_own_dead_end_is_blamed_on_no_bot(monkeypatch):
    state = type(sh.start("stones"))
    moves = state.choices
    monkeypatch.setattr(state, "choices", lambda self: () if self.step == "place" else moves(self))
    with pytest.raises(sh.StonehengeError, match="game is not over"):
        sh.tournament("stones", [lambda view, rng: rng.choice(view.legal_moves())], 2, workers=1)
    with pytest.raises(sh.StonehengeError, match="game is not over"):
        sh.tournament(
            "stones", [lambda view, rng: sh.bot("stones", "strong")(view, rng)], workers=1
        )
