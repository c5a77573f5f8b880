"""The widgets as citizens of a notebook: bound to Python, in boxes, and where they cannot run."""

import subprocess
import sys
from base64 import b64decode

import pytest
from playwright.sync_api import expect

import stonehenge_nb as sh
from tests.browser.harness import (
    PHONE,
    Process,
    accessibility_violations,
    free_port,
    prepare_lab_settings,
    run_all_cells,
)
from tests.browser.playing import Mouse, expect_painted, painted
from tests.browser.test_lab import board, with_cells

IMPORTS = "import ipywidgets as w, stonehenge_nb as sh\nfrom stonehenge_widgets import *\n"


@pytest.fixture
def notebook_of(lab, open_notebook, request):
    def open_with(first, *others, **options):
        name = with_cells(lab, f"{request.node.originalname}.ipynb", IMPORTS + first, *others)
        return open_notebook(name, reduced_motion=True, **options)

    return open_with


def python(page, code):
    """Run it in the notebook's kernel, and return what it prints."""
    return page.evaluate(
        """async (code) => {
            const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
            const run = kernel.requestExecute({ code });
            let printed = "";
            run.onIOPub = ({ content }) => (printed += content.text ?? content.evalue ?? "");
            await run.done;
            return printed.trim();
        }""",
        code,
    )


def test_two_seats_and_a_table_follow_each_other_and_python(notebook_of):
    page = notebook_of(
        'm = sh.Match("sun_moon", seats=["Ann", "normal"], seed=1)\n'
        "ann, bo, heard = Board(m, seat=0), Board(m, seat=1), []\n"
        "m.observe(lambda m: 1 / 0); ann.on_move(heard.append)\n"
        "w.HBox([ann, bo])"
    )
    ann, bo = board(page, 0), board(page, 1)
    ann.choose("pick", "red")
    ann.choose("move", "move red 7")
    expect(bo.status).to_contain_text("Ann moved red")
    expect(bo.board.locator("[data-move]")).to_have_count(0)
    expect(bo.board.locator(".sh-words")).to_contain_text("3 hidden cards")
    assert python(page, "print(*heard, ann.state is m.state)") == "move red 7 True"
    assert "ZeroDivisionError" in python(page, "m.undo()")
    expect(ann.status).to_contain_text("Choose a cultist")

    page.evaluate(
        """() => jupyterapp.shell.currentWidget.model.sharedModel.addCell(
            { cell_type: "code", source: "table = play(m); table" })"""
    )
    page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 1")
    page.evaluate("jupyterapp.commands.execute('notebook:run-cell')")
    expect_painted(board(page, 2).board)
    python(page, 'm.play("move red 8"); m.play(m.state.legal_moves()[0])')
    for player in (board(page, 2), ann, bo):
        expect(player.status).to_contain_text("Birch moved")


def test_a_thousand_moves_send_a_few_frames_and_end_on_the_last(notebook_of):
    page = notebook_of('m = sh.Match("sun_moon", seed=1); b = Board(m); b', "t = play(m); t")
    expect(page.locator(".sh-page[data-ready]")).to_have_count(2)
    python(
        page,
        "frames = []\n"
        "for each in (b, t):\n"
        "    each.send = lambda frame, send=each.send: (frames.append(frame), send(frame))\n"
        "for _ in range(1000):\n"
        '    m.play(next(move for move in m.state.legal_moves() if move.kind != "build"))',
    )
    last = python(page, "print(m.state.cultists.of('red'), m.events(None)[-1].text[3:])")
    for number in (0, 1):
        expect(board(page, number).board).to_contain_text(f"Red stands on {last.split()[0]};")
        expect(board(page, number).status).to_contain_text(last.partition(" ")[2])
    assert 2 <= int(python(page, "print(len(frames))")) <= 50


def test_a_board_takes_chance_marks_shades_sliders_and_links(notebook_of):
    page = notebook_of(
        'b, twin = Board(sh.position("stones")), Board(sh.position("stones"))\n'
        'w.link((b, "state"), (twin, "state"))\n'
        'w.interact(lambda n: setattr(b, "shades", {n: 0.25, "b3": 1}), n=(0, 8))\n'
        "w.HBox([b, twin])"
    )
    first, twin = board(page, 0), board(page, 1)
    expect(first.board.locator(".sh-bar, .sh-log, [data-action=hint]")).to_have_count(0)
    expect(first.board.get_by_label("Shades run from 0.25 to 1.00")).to_be_visible()
    page.locator(".noUi-handle").press("ArrowRight")
    python(page, 'b.marks = ["c2"]')
    first.use(".sh-words summary")
    expect(first.board.get_by_text("Shaded: space 5, 0.25; b3, 1.00.")).to_be_visible()
    expect(first.board.locator(".sh-legend")).to_contain_text("c2")
    assert painted(first.board)[1] > painted(twin.board)[1]
    first.choose("move", "roll")
    twin.choose("move", "die 2")
    expect(first.status).to_contain_text("Choose a cell")
    assert accessibility_violations(page, ".sh-page") == []


def test_figures_stand_two_abreast_and_an_example_shows_all_six_players(notebook_of):
    page = notebook_of(
        'six = sh.Match("sun_moon", 6, seed=1).state\n'
        "w.HBox([Board(six, controls=False), Board(six, controls=False)])",
        'example(six, "move red 7")',
        "Board(six)",
    )
    expect(page.locator(".sh-page[data-ready]")).to_have_count(4)
    left, right = (board(page, number).board.bounding_box() for number in (0, 1))
    assert left["y"] == right["y"] and min(left["width"], right["width"]) > 400
    hidden = "(all) => all.map((each) => each.scrollHeight - each.clientHeight)"
    assert page.locator(".sh-panels").evaluate_all(hidden) == [0] * 4
    page.evaluate("jupyterapp.shell.collapseLeft()")
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    width = "document.querySelector('.sh-figure').offsetWidth"
    page.wait_for_function(f"{width} > 250 && {width} < {PHONE[0]}")  # one above the other


BOXES = {
    "HBox": "w.HBox([{}, w.IntSlider()])",
    "nested": "w.HBox([w.VBox([{}]), w.Button()])",
    "Tab": "w.Tab([w.Label(), {}])",
    "Accordion": "w.Accordion([{}], selected_index=0)",
    "AppLayout": "w.AppLayout(center={}, left_sidebar=w.Button())",
    "Output": "out = w.Output()\nwith out:\n    display({})\nout",
    "side panel": 'w.Box([{}], layout={{"width": "350px"}})',
}
WIDGETS = [
    'Board(sh.Match("hippie_festival"))',
    'play("star_gate")',
    'learn("sun_moon")',
    'example(sh.position("stones"), "roll")',
]
SPILL = """(page) => {
    const cell = page.closest(".jp-Cell").getBoundingClientRect();
    const own = page.getBoundingClientRect();
    return Math.max(page.scrollWidth - page.clientWidth, Math.round(own.right - cell.right));
}"""


@pytest.mark.parametrize("widget", WIDGETS)
def test_every_widget_fits_every_box(notebook_of, widget):
    page = notebook_of(*(box.format(widget) for box in BOXES.values()))
    page.locator(".widget-tab .lm-TabBar-tab").nth(1).click()
    expect(page.locator(".sh-page[data-ready]")).to_have_count(len(BOXES))
    for number, name in enumerate(BOXES):
        shown = board(page, number).board
        shown.scroll_into_view_if_needed()
        expect_painted(shown)
        assert shown.locator(".sh-stage").bounding_box()["width"] >= 270, name
        assert shown.evaluate(SPILL) <= 0, name
    assert page.locator(".widget-slider").bounding_box()["width"] > 280


def test_every_game_is_a_board_on_a_phone_and_layout_is_obeyed(notebook_of):
    boards = (f'Board(sh.Match("{name}"))' for name in sh.GAMES)
    page = notebook_of('b = play("stones"); b', *boards)
    root = page.locator(".sh-widget").first
    expect_painted(root)
    python(page, 'b.layout.width, b.layout.height = "920px", "400px"')
    expect(root).to_have_css("width", "920px")
    page.wait_for_function("document.querySelector('.sh-page').offsetHeight <= 400")
    assert root.bounding_box()["height"] == 400
    python(page, 'b.layout.display = "none"')
    expect(root).to_be_hidden()

    page.evaluate("jupyterapp.shell.collapseLeft()")
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    for number in range(1, 1 + len(sh.GAMES)):
        shown = board(page, number).board
        shown.scroll_into_view_if_needed()
        expect_painted(shown)
        assert shown.evaluate(SPILL) <= 0


def test_two_views_save_and_download_once_and_close_removes_both(notebook_of):
    page = notebook_of('m = sh.Match("beanfield", seed=1); t = play(m); t', "t")
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    expect(page.locator(".sh-page[data-ready]")).to_have_count(2)
    for number in (0, 1, 0):
        board(page, number).use(".sh-choices [data-move]")
    with page.expect_download():
        board(page, 1).press("Download")
    assert (
        page.evaluate("Object.keys(localStorage).filter((k) => k.includes(':save/')).length") == 1
    )
    python(page, "t.close()")
    expect(page.locator(".sh-page")).to_have_count(0)
    assert python(page, "print(m._observers)") == "()"
    assert len(downloads) == 1


def test_no_key_pressed_at_a_board_reaches_the_notebook(notebook_of):
    cells = 'play("stones", seed=7)', 'Board(sh.Match("beanfield", seed=1))', 'learn("stones")'
    page = notebook_of(*cells, "1")
    table, bare, lesson = (board(page, number) for number in range(3))
    sources = (
        "jupyterapp.shell.currentWidget.model.toJSON().cells.map((c) => c.cell_type + c.source)"
    )
    before = page.evaluate(sources)
    for player, target in (
        (table, ".sh-spots [data-move]"),
        (table, ".sh-choices [data-move]"),
        (table, "[data-action=undo]"),
        (table, ".sh-status"),
        (table, "nav a:text-is('Rules')"),
        (bare, ".sh-spots [data-move]"),
        (bare, ".sh-panel"),
        (lesson, "[data-key=next]"),
        (lesson, ".sh-stage"),
    ):
        page.locator(".jp-InputArea-editor").last.click()  # from edit mode, as after typing
        player.use(target)
        page.wait_for_timeout(150)
        for key in ("d", "d", "m", "a", "x", "Escape", "b"):
            page.keyboard.press(key)
        assert player.board.evaluate("(board) => board.contains(document.activeElement)"), target
    assert page.evaluate(sources) == before


STILLS = (
    'm = sh.Match("sun_moon", seed=1)\nBoard(m, seat=1)',
    "import matplotlib.pyplot as plt\nchart = w.Output()\n"
    "with chart:\n    plt.plot([1, 2]); plt.show()\n"
    'w.HBox([play("stones"), w.VBox([w.IntSlider(3, description="Rolls"), chart])])',
    'hidden = Board(m, seat=0)\ndisplay(example(sh.position("stones"), "roll", "die 2"))',
)


def expect_stills(page):
    """Two boards, a chart, and an example's two stages."""
    pictures = page.locator(".sh-still img")
    expect(pictures).to_have_count(5)
    assert all(pictures.evaluate_all("(all) => all.map((each) => each.naturalWidth > 400)"))
    first = b64decode(pictures.first.get_attribute("src").partition(",")[2])
    assert first.count(b"3 hidden cards") == 1
    for words in ("Rolls: 3", "where the example begins", "Player 1 rolled 2"):
        expect(page.locator(".sh-still").get_by_text(words)).to_be_visible()
    expect(page.locator("pre:visible", has_text="Board(<")).to_have_count(0)
    return pictures


def test_a_reopened_notebook_shows_pictures_until_it_is_run(lab, notebook_of, pages):
    pages.allow("widget model not found")
    page = notebook_of(*STILLS)
    expect_painted(board(page, 0).board)
    expect(page.locator(".sh-still:visible")).to_have_count(0)
    page.evaluate("jupyterapp.commands.execute('docmanager:save')")
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    page.reload()
    complaints = page.get_by_text("model not found")
    expect(complaints).to_have_count(3)
    expect(expect_stills(page).first).to_be_visible()
    expect(complaints.first).to_be_hidden()
    run_all_cells(page)
    expect_painted(board(page, 0).board)
    expect(page.locator(".sh-still:visible")).to_have_count(0)


@pytest.mark.parametrize("form", ["html", "slides"])
def test_an_export_has_a_picture_of_each_board_that_was_shown(lab, pages, form, tmp_path):
    pages.allow("Outside request|Failed to load|require|Reveal|mermaid")  # nbconvert's own scripts
    name = with_cells(lab, "exported.ipynb", IMPORTS + STILLS[0], *STILLS[1:])
    options = ["--execute", "--to", form, "--stdout", lab.notebooks / name]
    exported = subprocess.check_output([sys.executable, "-m", "nbconvert", *options])
    (tmp_path / "export.html").write_bytes(exported)
    page = pages.open((tmp_path / "export.html").as_uri(), ready=None)
    expect(expect_stills(page).first).to_be_visible()


def test_in_notebook_7_the_theme_is_followed_and_keys_are_held(pages, tmp_path):
    pages.allow("(?s)reading 'schema'.*notebook_core")  # Notebook's own, as it starts
    port = free_port()
    options = ["--no-browser", "--allow-root", f"--port={port}", "--IdentityProvider.token=t"]
    server = Process(
        tmp_path, [sys.executable, "-m", "notebook", *options], "running at", port=port
    )
    server.notebooks = tmp_path
    prepare_lab_settings(server.env["JUPYTER_CONFIG_DIR"])
    name = with_cells(server, "dark.ipynb", IMPORTS + 'Board(sh.Match("stones"))', 'play("stones")')
    with server:
        page = pages.open(f"{server.url}notebooks/{name}?token=t", ready=".jp-Notebook")
        run_all_cells(page)
        for theme in ("Dark", "Light"):
            change = "(theme) => jupyterapp.commands.execute('apputils:change-theme', { theme })"
            page.evaluate(change, f"JupyterLab {theme}")
            expect(page.locator(f".sh-page[data-theme={theme.lower()}]")).to_have_count(2)
        Mouse(page).choose("move", "roll")
        page.keyboard.type("dd")
        Mouse(page).use(".sh-choices [data-move]")
        expect(page.locator(".jp-Cell")).to_have_count(2)
        pages.close()
