"""The notebooks in JupyterLab."""

import nbformat
from playwright.sync_api import expect

import stonehenge_nb as sh
from tests.browser.harness import run_all_cells, wait_for_app
from tests.browser.playing import Mouse, expect_painted, painted
from tests.browser.test_lesson import Visitor
from tests.playing import nearly_over


def board(page, number):
    wait_for_app(page)
    return Mouse(page, f".sh-page >> nth={number}")


def hurry(page):
    wait_for_app(page)
    page.evaluate(
        """localStorage["stonehenge:2:hurry"] = "true";
        dispatchEvent(new StorageEvent("storage", { key: "stonehenge:2:hurry" }))"""
    )


def test_the_walkthrough_the_live_example_and_a_games_end(open_notebook):
    page = open_notebook("learn/sun_moon.ipynb", reduced_motion=True)
    hurry(page)
    for part in (".sh-stage", "[data-key=next]"):
        expect(board(page, 0).board.locator(part)).to_be_in_viewport(ratio=0.99)
    expect(board(page, 1).board).to_contain_text("2 quarters + 1 part = 3 cards")

    page.locator(".noUi-handle").nth(1).press("ArrowRight")
    expect(board(page, 2).board).to_contain_text("3 quarters + 1 part = 4 cards")
    expect(board(page, 2).board).to_contain_text("The sun goes to 1.")

    player = board(page, 0)
    player.finish_the_walkthrough()
    player.press("Play a game")
    player.sit_down_to(nearly_over("sun_moon", 5))
    player.play_to_the_end()


def test_another_walkthrough_an_example_the_lesson_and_rooms(open_notebook):
    page = open_notebook("index.ipynb", reduced_motion=True)
    player = board(page, 0)
    hurry(page)
    player.use('[aria-label="Learn: The Star Gate"]')
    assert player.finish_the_walkthrough() >= 5
    player.press("Example")
    player.press("Next")
    expect(player.status).to_contain_text("5 night: yes")
    player.use(".sh-home")
    expect(player.board).to_contain_text("To play on a device each")
    player.use("[href='#lesson']")
    pupil = Visitor(page)
    pupil.press("Start")
    pupil.play(rolls=2)
    pupil.sees("rolled")


def test_lab_opens_on_the_index_and_run_all_leaves_the_reader_at_the_first_board(lab, pages):
    page = pages.open(f"{lab.url}?token={lab.token}", ready=".jp-Notebook")
    page.get_by_role("link", name="build with the board").click()
    expect(page.get_by_role("heading", name="Build with the board")).to_be_visible()
    run_all_cells(page)
    expect(page.locator(".sh-page[data-ready]")).to_have_count(7)
    expect(board(page, 0).board).to_be_in_viewport(ratio=0.99)

    race, chart = board(page, 5), page.locator(".widget-hbox .jp-RenderedImage img")
    expect(race.board).to_contain_text("space 20, 36%")
    before = chart.get_attribute("src")
    race.choose("move", "roll")
    expect(chart).not_to_have_attribute("src", before)
    expect(race.board).not_to_contain_text("space 20, 36%")
    assert chart.bounding_box()["x"] > race.board.bounding_box()["width"]
    page.close()
    lab.end_sessions()


def test_run_all_leaves_an_essays_reader_at_its_title(open_notebook):
    page = open_notebook("essays/which_bobby.ipynb")
    expect(page.get_by_role("heading", name="Where should this card go?")).to_be_in_viewport()


def test_every_game_fits_a_laptop_beside_the_file_browser(open_notebook):
    page = open_notebook("play/stones.ipynb", reduced_motion=True)
    player, room = board(page, 0), page.locator(".jp-WindowedPanel-outer").bounding_box()

    def fits():
        assert player.board.bounding_box()["height"] <= room["height"]
        assert player.board.locator(".sh-panels").evaluate("e => e.scrollWidth <= e.clientWidth")

    for name in sh.GAMES:
        player.upload(nearly_over(name, 3).to_json())
        expect(player.board.locator("h1")).to_have_text(sh.GAMES[name].title)
        expect_painted(player.board)
        player.play_to_the_end(fits)
    expect(page.get_by_text("Jupyter news")).to_have_count(0)


def with_cells(lab, name, *sources):
    cells = list(map(nbformat.v4.new_code_cell, sources))
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), lab.notebooks / name)
    return name


def test_a_board_that_is_shown_twice_is_painted_in_both_places(lab, open_notebook):
    source = 'from stonehenge_widgets import play\ntable = play("beanfield", seed=1)\ntable'
    page = open_notebook(with_cells(lab, "twice.ipynb", source, "table"))
    for number in (0, 1):
        expect_painted(board(page, number).board)
    before = painted(board(page, 0).board)
    board(page, 1).use(".sh-choices [data-move]")
    assert before != painted(board(page, 0).board) == painted(board(page, 1).board)


def test_two_boards_stay_apart_through_a_reload_and_a_restart(lab, open_notebook, pages):
    pages.allow(r"widget|Widget|Kernel|comm")  # Lab grumbles about outputs of the old kernel
    source = 'from stonehenge_widgets import play\nplay("beanfield", seats=["$x$"])'
    page = open_notebook(with_cells(lab, "two.ipynb", source, source))

    def logs():
        for number in (0, 1):
            board(page, number).board.scroll_into_view_if_needed()
            expect_painted(board(page, number).board)
        return page.locator(".sh-log").all_inner_texts()

    untouched = logs()
    box = board(page, 1).board.get_by_label("Type a move")
    box.press_sequentially("play 3\n")
    board(page, 1).settle()
    before = logs()
    assert before[0] == untouched[0]
    assert before[1] != untouched[1]
    assert "$x$" in before[1]
    board(page, 1).use(".sh-theme")  # settings, unlike games, are shared
    expect(board(page, 0).board).to_have_attribute("data-theme", "dark")

    page.evaluate("jupyterapp.commands.execute('docmanager:save')")
    page.reload()
    assert logs() == before

    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(page.locator(".sh-banner").first).to_contain_text("run the cell again")
    run_all_cells(page)
    assert logs() == before


def test_a_board_rejoins_its_kernel_after_lab_has_given_up(lab, open_notebook):
    source = 'from stonehenge_widgets import play\nplay("stones", seed=7)'
    page = open_notebook(with_cells(lab, "dropped.ipynb", source))
    player = board(page, 0)
    banner = page.evaluate(
        """() => {
            const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
            kernel._clearSocket();
            kernel._updateConnectionStatus("disconnected");
            return document.querySelector(".sh-banner").textContent;
        }"""
    )
    assert banner.startswith("The connection is lost")
    expect(player.board.locator(".sh-banner")).to_be_empty()
    player.choose("move", "roll")
    expect(player.board).to_contain_text("rolled")
