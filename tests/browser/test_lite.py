"""The notebooks in JupyterLite, built from an installed wheel and served under a sub-path."""

import pytest
from playwright.sync_api import expect

from tests.browser import lite
from tests.browser.harness import run_all_cells, wait_for_app
from tests.browser.playing import Mouse, expect_painted

# Preloading reads no metadata. So take away what it loaded, and have pip work it all out.
INSTALL = """
import importlib.metadata, micropip, piplite
names = {"stonehenge-nb", "anywidget", "cloudpickle", "ipycanvas", "ipywidgets", "psygnal", "segno"}
def present():
    return names & {each.name for each in importlib.metadata.distributions()}
micropip.uninstall(list(names))
assert not present(), present()
await piplite.install("stonehenge-nb")
assert present() == names, present()
"""
TOURNAMENT = """
results = sh.tournament("stones", ["normal", "random"], games=4, goal=2, workers=2)
assert len(results.games) == 4 and not results.faults
assert "image/svg+xml" in results._repr_html_()
from stonehenge_nb.homework import Exercise, Homework
sealed = Homework("Sums", [Exercise("two", "Two", solution="1 + 1")]).notebook(solved=True)
for cell in __import__("json").loads(sealed)["cells"]:
    exec("".join(cell["source"]) * (cell["cell_type"] == "code"))
"""
CHECK = """
def margin(p, n):
    return {} * (p * (1 - p) / n) ** 0.5

lesson.check("first", margin)
"""


@pytest.fixture(scope="module")
def address(tmp_path_factory, installed):
    with lite.serve(lite.build_site(tmp_path_factory.mktemp("lite"), **installed)) as url:
        yield url


def test_the_wheel_installs_and_a_board_is_painted_and_takes_a_click(address, pages):
    page = lite.open_notebook(pages, address, "learn/sun_moon.ipynb", reduced_motion=True)
    lite.execute(page, INSTALL)
    run_all_cells(page)
    wait_for_app(page)
    walkthrough = Mouse(page)
    expect_painted(walkthrough.board)
    walkthrough.press("Next")
    expect(walkthrough.board.get_by_role("button", name="Back")).to_be_enabled()
    said = lite.execute(page, TOURNAMENT)
    assert "Played 4 games." in said and "✓ Right." in said and "Warning" not in said


def test_lesson_2_runs_with_no_install_and_checks_an_answer(address, pages):
    page = lite.open_notebook(pages, address, "classroom/lesson-2.ipynb")
    run_all_cells(page)
    assert lite.execute(page, CHECK.format(1)).startswith("✗")
    assert lite.execute(page, CHECK.format(1.96)).startswith("✓ Right")
