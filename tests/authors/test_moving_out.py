"""One of our games is taken out of the tree, and installed again as a stranger's package."""

import os
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from stonehenge_nb.learning.puzzles import daily

ROOT = Path(__file__).parents[2]
DAY = date(2027, 1, 2)
PRELUDE = """
import asyncio, datetime, stonehenge_nb as sh
from stonehenge_nb.learning.puzzles import daily
from tests.tab import Tab

async def visit(*routes):
    for route in routes:
        tab = Tab(route)
        assert tab.route == route and "There is no " not in tab.text, (route, tab.text)
    return tab.text
"""


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tree")
    ignored = shutil.ignore_patterns("__pycache__")
    games = shutil.copytree(ROOT / "stonehenge_nb", folder / "stonehenge_nb", ignore=ignored)
    games /= "games"
    (folder / "theirs").mkdir()
    package = (games / "sun_moon").rename(folder / "theirs" / "eclipse_game")
    lines = (games / "__init__.py").read_text().splitlines(keepends=True)
    (games / "__init__.py").write_text("".join(line for line in lines if "sun_moon" not in line))
    for file in package.rglob("*.py"):
        source = file.read_text().replace("stonehenge_nb.games.sun_moon", "eclipse_game")
        file.write_text(source.replace('"sun_moon"', '"eclipse"'))
    (info := folder / "theirs" / "eclipse-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: eclipse\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[stonehenge.games]\neclipse = eclipse_game.game:GAME\n")
    return folder


def run(code, *folders):
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [*folders, ROOT]))}
    done = subprocess.run(
        [sys.executable, "-c", PRELUDE + code], env=env, cwd=folders[0], capture_output=True
    )
    assert not done.returncode, done.stderr.decode()
    return done.stdout.decode()


def test_the_rest_work_without_it_and_keep_their_daily_puzzles(tree):
    code = f"""
assert list(sh.GAMES) == ["star_gate", "hippie_festival", "beanfield", "stones"]
words = ("learn", "play", "puzzles", "daily")
pages = [f"{{word}}/{{game}}" for game in sh.GAMES for word in words]
asyncio.run(visit("", "puzzles", "daily", "progress", "lesson", *pages))
print(*(daily.puzzle_of({DAY!r}, game).id for game in daily.games()))"""
    assert run(code, tree).split() == [daily.puzzle_of(DAY, game).id for game in daily.games()[1:]]


def test_under_another_name_it_has_all_its_parts(tree):
    code = """
from random import Random
from stonehenge_nb.adapters.pettingzoo import env
from stonehenge_nb.bots import brain
from eclipse_game.bots import BRAIN

assert list(sh.GAMES)[-1] == "eclipse" and "eclipse" not in daily.games()
assert brain("eclipse") is BRAIN
match = sh.Match("eclipse", seed=1)
match.play(sh.bot("eclipse")(match.state.view(0), Random(1)))
assert "trilithon" in match._repr_svg_().lower()
env("eclipse").reset(seed=1)
pages = [f"{word}/eclipse" for word in ("learn", "play", "rules", "example", "box", "puzzles")]
link = f"puzzles/eclipse/{sh.puzzles('eclipse')[0].id}"
print(asyncio.run(visit("", *pages, link, "puzzles")))"""
    assert "Sun & Moon" in run(code, tree, tree / "theirs")
