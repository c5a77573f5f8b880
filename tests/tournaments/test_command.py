import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import stonehenge_nb as sh
from stonehenge_widgets.cli import main

MINE = """
from tournament_neighbour import pick

def my_bot(view, rng):
    return pick(view.legal_moves())

def flawed(view, rng):
    return {"roll": "roll"}[view.step]
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("my bots").mkdir()
    Path("my bots/mine.py").write_text(MINE, encoding="utf-8-sig", newline="\r\n")
    Path("my bots/tournament_neighbour.py").write_text("def pick(moves): return moves[0]")
    Path("broken.py").write_text("def my_bot(:")


def run(*arguments):
    return CliRunner().invoke(main, ["tournament", *arguments], catch_exceptions=False)


def test_a_bot_from_a_file_plays_on_all_cores_and_its_games_are_saved():
    flags = "-n 6 -o goal=4 -o diagonals=false --chart wins.svg --save games"
    result = run("stones", "my bots/mine.py:my_bot", "random", *flags.split())
    bots = {"my_bot": lambda view, rng: view.legal_moves()[0], "random": "random"}
    expected = sh.tournament("stones", bots, 6, goal=4, diagonals=False, workers=1)
    assert (result.exit_code, result.stdout) == (0, f"{expected}\n")
    assert Path("wins.svg").read_text() == expected.chart().svg
    assert sh.Match.load("games/game-5.json").history == expected.replay(5).history


def test_a_fault_prints_python_that_rebuilds_its_position():
    result = run("stones", "my bots/mine.py:flawed", "random", "-n", "2", "--workers", "1")
    assert result.exit_code == 1
    assert 'mine.py", line 8, in flawed' in result.stderr
    names = {"sh": sh}
    exec(result.stderr.splitlines()[-1], names)
    assert f"KeyError: '{names['view'].step}'" in result.stdout


def test_a_file_that_raises_is_reported_with_its_line():
    Path("early.py").write_text("known = 1\nmy_bot = unknown\n")
    assert "'unknown' is not defined (line 2" in run("stones", "early.py:my_bot").stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["stonez", "random"], "Did you mean 'stones'?"),
        (["stones", "strong:lots"], "budget must be a whole number"),
        (["stones", "my_bot"], "FILE.py:FUNCTION"),
        (["stones", "mine:my_bot"], "FILE.py:FUNCTION"),
        (["stones", "random", "goal=4"], "after -o"),
        (["stones", "absent.py:my_bot"], "There is no file"),
        (["stones", "random", "--html", "mine.py"], "must end in .html"),
        (["stones", "random", "-o", "goal"], "NAME=VALUE"),
        (["stones", "random", "-o", "seed=1"], "no Stones option 'seed'"),
        (["stones", "random", "--chart", "wins.png"], "must end in .svg"),
        (["stones", "random", "--chart", "absent/wins.svg"], "no folder absent"),
        (["stones", "random", "--save", "my bots"], "already holds files"),
    ],
)
def test_bad_input_gets_one_clear_line(arguments, words):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert words in result.stderr
