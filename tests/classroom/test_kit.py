import io
import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from stonehenge_nb import probability
from stonehenge_nb.bots.brain import finish
from stonehenge_nb.classroom.first_lesson.steps import Plan
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.probability.batch import Batch
from stonehenge_widgets.classroom.kit import contents
from stonehenge_widgets.classroom.kit.command import kit as command
from tests.classroom.helpers import LOADED, ODD_SETUPS


def run(*arguments):
    return CliRunner().invoke(command, list(map(str, arguments)))


def test_one_command_makes_the_kit_for_the_teachers_track(tmp_path):
    track = " ".join(LOADED.track)
    assert run(tmp_path, "--track", track, "--die", "1 0 1 1 2 5", "--goal", 5).exit_code == 0
    pages = {path.name: path.read_text(encoding="utf-8") for path in tmp_path.iterdir()}
    assert len(pages) == 14
    assert "R1 fills 1 of the 12 spaces" in pages["follow-up-worksheet.html"]
    assert "the chance of 12 is 1/4" in pages["follow-up-answers.html"]
    assert "1/4" not in pages["follow-up-worksheet.html"]
    assert not any(re.search("(of|the) 36", text) for text in pages.values())
    assert "stonehenge serve" not in pages["lesson-1-plan.html"]
    assert "marked 1, 3, 4, 5 (2 copies) and 6 (5 copies)" in pages["board.html"]
    assert (
        f"{probability.expected_turns(**LOADED.ring):.2f} turns" in pages["lesson-2-answers.html"]
    )
    names = {}
    exec("".join(json.loads(pages["lesson-2.ipynb"])["cells"][1]["source"]), names)
    assert (names["track"].words, names["track"].die) == (LOADED.track, LOADED.die)


def test_a_track_too_poor_for_a_whole_game_keeps_the_classs_goal():
    archive = zipfile.ZipFile(io.BytesIO(finish(contents.making_zip(Plan(ODD_SETUPS[1])))))
    assert b"a goal of 1." in archive.read("stones-kit/lesson-2-answers.html")


def test_an_edited_file_is_not_replaced_unasked(tmp_path, monkeypatch):
    monkeypatch.setattr(contents, "files", lambda setup: {"a.html": "new", "b.html": "new"})
    (tmp_path / "b.html").write_text("mine")
    assert "nothing was written" in run(tmp_path).output
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    assert run(tmp_path, "--force").exit_code == run(tmp_path).exit_code == 0


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("--track=SAFE P1 X +1", "Space 2"),
        ("--goal=17", "from 1 to 16"),
        ("--steps=ply", "no step"),
    ],
)
def test_a_bad_option_is_named(tmp_path, option, words):
    result = run(tmp_path / "kit", option)
    assert (result.exit_code, words in result.output) == (1, True)
    assert not (tmp_path / "kit").exists()


def test_the_board_has_a_place_for_every_space_and_stone():
    page = finish(contents.making_page("board", Plan(Setup.read())))
    paper, way_round = 1, 1
    assert page.count("<path") == paper + way_round + 36 + 4
    assert page.count("<ellipse") == 4 * 16


def test_no_slice_of_the_kit_plays_more_than_one_turn_of_a_batch(monkeypatch):
    turns, play_turn = [], Batch.play_turn
    monkeypatch.setattr(Batch, "play_turn", lambda *given: turns.append(1) or play_turn(*given))
    by_slice = []
    for _ in contents.making_zip(Plan(Setup.read("P1 +2 P2 +2", "3 1 4 1 5 9", 2))):
        by_slice.append(len(turns))
        turns.clear()
    assert (max(by_slice), turns) == (1, [])


WITH_NUMPY_ALONE = """
import json, sys
sys.modules.update(dict.fromkeys(["scipy", "matplotlib", "PIL"]))
from stonehenge_nb.classroom.first_lesson.steps import Plan
from stonehenge_nb.classroom.setups import Setup
from stonehenge_widgets.classroom.kit.contents import files

made = files(Plan(Setup.read()))
for cell in json.loads(made["lesson-2-solutions.ipynb"])["cells"]:
    # The warm-up is a Jupyter widget, and ipycanvas imports Pillow.
    if cell["cell_type"] == "code" and not cell["source"][0].startswith("play("):
        exec("".join(cell["source"]))
print(f"{len(made)} files, {probability.expected_steps((0, 4, 0), step):.2f} turns")
"""


def test_the_kit_and_the_solutions_need_no_scipy_matplotlib_or_pillow():
    command = [sys.executable, "-X", "utf8", "-c", WITH_NUMPY_ALONE]
    said = subprocess.check_output(command, cwd=Path(__file__).parents[2], encoding="utf-8")
    assert said.count("✓ Right") == said.count("✓ As you predicted") == 7
    assert said.endswith("14 files, 35.40 turns\n")
