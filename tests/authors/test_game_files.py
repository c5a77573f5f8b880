"""`--game FILE.py`."""

import subprocess
import sys

import pytest
from click.testing import CliRunner

import stonehenge_nb as sh
from stonehenge_widgets.cli import main
from stonehenge_widgets.site.added_games import added_games
from tests.authors.conftest import PIG
from tests.authors.inventing import procession_file


def test_a_tournament_plays_it_in_other_processes_which_find_it_too(tmp_path):
    file = str(procession_file(tmp_path))
    words = ["tournament", "procession", "strong", "random", "--games", "4", "--workers", "2"]
    done = CliRunner().invoke(main, [*words, "--game", file])
    assert done.exit_code == 0 and "Procession, 2 players: 4 games" in done.output
    code = "import stonehenge_nb as sh; print(sh.puzzles('procession')[0].id)"
    kernel = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert kernel.strip() == sh.puzzles("procession")[0].id


@pytest.mark.parametrize(
    ("source", "words"),
    [(PIG, "It must call sh.register"), ("x = 1\ny = z", "NameError: name 'z' is not defined")],
)
def test_a_wrong_file_is_named_before_anything_starts(tmp_path, source, words):
    (file := tmp_path / "mine.py").write_text(source)
    done = CliRunner().invoke(main, ["site", str(tmp_path / "made"), "--game", str(file)])
    assert done.exit_code == 1 and "mine.py" in done.output and words in done.output
    assert not (tmp_path / "made").exists()


def test_a_site_refuses_a_file_that_needs_what_a_page_lacks(tmp_path):
    (file := tmp_path / "mine.py").write_text(f"import click\n{PIG}\nsh.register(GAME)")
    sh.GAMES.add_file(str(file))
    with pytest.raises(sh.StonehengeError, match="Pig imports click, which a site lacks"):
        added_games()
