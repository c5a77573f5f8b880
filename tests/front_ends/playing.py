"""Plays in other front ends. `make front-ends` makes their environments, and runs this."""

import os
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import browser, pages  # noqa: F401
from tests.browser.harness import APP, Lab, Process, Server, free_port, run_all_cells
from tests.browser.playing import Mouse, expect_painted, painted
from tests.browser.test_lab import hurry

COLAB, OTHERS = (Path(sys.prefix, name, "bin", "python") for name in ("colab", "others"))
QUIET = {"MARIMO_SKIP_UPDATE_CHECK": "1", "SOLARA_TELEMETRY_MIXPANEL_ENABLE": "False"}
SET_UP = """
import stonehenge_nb as sh
from stonehenge_widgets import Board, learn, play
match = sh.Match("stones", seed=7)
board, table, lesson = Board(match), play("stones", seed=1, goal=2), learn("beanfield")
roll = lambda *_: match.play("roll")
"""
MARIMO = f"""
import marimo
app = marimo.App(width="full")

@app.cell
def _():
    import marimo as mo{SET_UP.replace(chr(10), chr(10) + "    ")}
    shown, button = mo.ui.anywidget(board), mo.ui.button(on_click=roll, label="From Python")
    mo.vstack([shown, table, lesson, button])

@app.cell
def _(mo, shown):
    mo.md(f"Pawns: {{shown.state.pawns}}")
"""
SOLARA = f"""
import ipywidgets, solara

def boxed():{SET_UP.replace(chr(10), chr(10) + "    ")}
    button = ipywidgets.Button(description="From Python")
    button.on_click(roll)
    return [board, table, lesson, button]

@solara.component
def Page():
    solara.Column(children=solara.use_memo(boxed, []))
"""
PANEL = f"""
import panel as pn
pn.extension("ipywidgets"){SET_UP}
button = pn.widgets.Button(name="From Python", on_click=roll)
boards = [pn.pane.IPyWidget(each, width=1100) for each in (board, table, lesson)]
pn.Column(*boards, button).servable()
"""


def serve(folder, python, command, ready, source=""):
    port = free_port()
    (folder / "app.py").write_text(source)
    env = {
        "XDG_CONFIG_HOME": str(folder),
        "XDG_STATE_HOME": str(folder),
        "BOKEH_ALLOW_WS_ORIGIN": f"127.0.0.1:{port}",
        "SOLARA_APP": "app.py",
        **QUIET,
        "SOLARA_ASSETS_CDN": f"http://127.0.0.1:{port}/static/absent/",
    }
    return Process(
        folder, [python, "-m", *command.split(), f"--port={port}"], ready, port=port, env=env
    )


def play_everything(page, roll_from_python):
    expect(page.locator(APP)).to_have_count(3)
    hurry(page)
    board, table, lesson = (Mouse(page, f".sh-page >> nth={number}") for number in range(3))
    expect_painted(board.board)
    before = board.board.locator("canvas").last.evaluate("(canvas) => canvas.toDataURL()")
    roll_from_python()
    expect(board.status).to_contain_text("Player 1 rolled 6")
    assert board.board.locator("canvas").nth(1).evaluate("(canvas) => canvas.toDataURL()") != before
    board.choose("move", "roll")
    expect(board.status).to_contain_text("Player 2 rolled")
    table.play_to_the_end()
    assert lesson.finish_the_walkthrough() >= 5
    assert min(painted(lesson.board)) > 500
    expect(page.get_by_text("This is a still picture").locator("visible=true")).to_have_count(0)
    return board


def press_the_button(page):
    return page.get_by_role("button", name="From Python").click


def test_installing_replaced_none_of_colabs_packages():
    pins = Path(__file__).with_name("colab.txt").read_text().splitlines()
    installed = subprocess.check_output([COLAB, "-m", "pip", "freeze", "--all"], text=True)
    assert {pin for pin in pins if pin[0] != "#"} <= set(installed.splitlines())
    assert "jupyterlab==" in installed and "voila==" in installed
    subprocess.check_call([COLAB, "-m", "pip", "check"])


def test_nbclassic_on_colabs_versions(pages, tmp_path):  # noqa: F811
    pages.allow("status of 404|nbextensions/(voila|widgets)/|favicon")  # optional files of its own
    cells = [SET_UP + "board", "table", "lesson"]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    notebook = nbformat.v4.new_notebook(
        cells=[*map(nbformat.v4.new_code_cell, cells)], metadata=kernel
    )
    nbformat.write(notebook, tmp_path / "a.ipynb")
    command = "nbclassic --no-browser --allow-root --IdentityProvider.token=t"
    with serve(tmp_path, COLAB, command, "running at") as server:
        page = pages.open(f"{server.url}notebooks/a.ipynb?token=t", ready="#notebook .cell")
        page.wait_for_function("window.Jupyter?.notebook?.kernel?.widget_manager")
        page.wait_for_function("Jupyter.notebook.kernel.is_connected()")
        for _ in range(3):  # It removes any view that is made while it looks for older widgets.
            page.evaluate(
                "new Promise((done) => Jupyter.notebook.kernel.kernel_info(() => done()))"
            )
        page.evaluate("Jupyter.notebook.execute_all_cells()")
        board = play_everything(
            page, lambda: page.evaluate("Jupyter.notebook.kernel.execute('roll()')")
        )
        page.keyboard.type("dd")
        expect(page.locator("#notebook .cell")).to_have_count(3)
        # Colab and VS Code cannot be run here, so their marks are put on this page.
        for mark, theme in (
            ("document.documentElement.setAttribute('theme', 'dark')", "dark"),
            ("document.documentElement.setAttribute('theme', 'light')", "light"),
            ("document.body.classList.add('vscode-dark')", "dark"),
        ):
            page.evaluate(mark)
            expect(board.board).to_have_attribute("data-theme", theme)
        pages.close()


def test_our_own_server_and_lab_on_colabs_versions(pages, tmp_path):  # noqa: F811
    pages.allow(r"version \^1.2.0 is not registered")  # Lab 4 has no Layout for ipywidgets 7
    with Server(tmp_path / "app", python=COLAB) as server:
        player = Mouse(pages.open(f"{server.url}#play/beanfield"))
        player.play_turn()
        expect_painted(player.board)
        player.page.close()
    with Lab(tmp_path / "lab", python=COLAB) as lab:
        page = pages.open(lab.address("play/stones.ipynb"), ready=".jp-Notebook")
        run_all_cells(page)
        expect_painted(page.locator(APP))
        pages.close()


def test_marimo_where_state_is_reactive(pages, tmp_path):  # noqa: F811
    with serve(tmp_path, OTHERS, "marimo run app.py --headless", "URL", MARIMO) as server:
        page = pages.open(server.url)
        expect(page.get_by_text("Pawns: (0, 18)")).to_be_visible()
        play_everything(page, press_the_button(page))
        expect(page.get_by_text("Pawns: (6, ")).to_be_visible()
        expect(page.get_by_text("Pawns: (6, 18)")).to_have_count(0)
        pages.close()


def test_a_marimo_export_shows_pictures_and_says_so(pages, tmp_path):  # noqa: F811
    pages.allow("")  # marimo's own complaints that there is no kernel
    (tmp_path / "app.py").write_text(MARIMO)
    export = [OTHERS, "-m", "marimo", "export", "html", "app.py", "-o", "app.html"]
    subprocess.check_call(export, cwd=tmp_path, env=os.environ | QUIET)
    context = pages.new_context()
    [static] = OTHERS.parents[1].glob("lib/*/site-packages/marimo/_static")
    context.route(
        "https://*/npm/@marimo-team/*/dist/**",
        lambda route: route.fulfill(path=static / route.request.url.partition("/dist/")[2]),
    )
    page = pages.open((tmp_path / "app.html").as_uri(), context=context, ready=None)
    expect(page.get_by_text("This is a still picture").locator("visible=true")).to_have_count(3)
    expect(page.get_by_alt_text("Board(")).to_be_visible()


@pytest.mark.parametrize(
    ("command", "ready", "source"),
    [
        pytest.param("uvicorn solara.server.starlette:app", "running on", SOLARA, id="solara"),
        pytest.param(
            "panel serve app.py --address=127.0.0.1",
            "process id",
            PANEL,
            id="panel",
        ),
    ],
)
def test_an_app_framework(pages, tmp_path, command, ready, source):  # noqa: F811
    pages.allow("https://")  # their own typefaces and icons
    with serve(tmp_path, OTHERS, command, ready, source) as server:
        context = pages.new_context()
        # Panel fetches anywidget's script from a CDN, so that is given the installed copy.
        script = OTHERS.parents[1] / "share/jupyter/nbextensions/anywidget/index.js"
        context.route("https://*/anywidget@*/**", lambda route: route.fulfill(path=script))
        page = pages.open(server.url, context=context)
        play_everything(page, press_the_button(page))
        pages.close()
