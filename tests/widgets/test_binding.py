"""Widgets and their matches, in this process. tests/browser/test_widgets.py has the browser."""

import asyncio
import gc
import html
import json
import pickle
import re
import subprocess
import sys
import threading
import weakref
from fractions import Fraction
from random import Random
from xml.etree import ElementTree

import ipywidgets
import numpy as np
import pytest
import traitlets

import stonehenge_nb as sh
from stonehenge_nb.learning.walkthroughs import steps_of
from stonehenge_widgets import Board, app, example, learn, play
from stonehenge_widgets.jupyter.canvases import new_layers
from stonehenge_widgets.screens.play import in_hand, saves_in
from tests.frames import Reader
from tests.playing import played
from tests.tab import with_saves


class Shown:
    """A browser's view of a widget."""

    def __init__(self, widget):
        self.widget, self.frames = widget, []
        reader = Reader()
        widget.send = lambda frame: self.frames.append(reader.read(frame))
        self.tell(type="hello", stored={"hurry": "yes"})

    def tell(self, **message):
        self.widget._handle_custom_msg(message, [])
        assert "Something went wrong" not in self.text

    def act(self, action, value=""):
        self.tell(type="act", action=action, value=value, at="".join(self.all("at")))

    def all(self, attribute):
        return [
            *map(html.unescape, re.findall(f' data-{attribute}="(.*?)"', self.frames[-1]["html"]))
        ]

    @property
    def text(self):
        return html.unescape(re.sub("<.*?>", "", self.frames[-1]["html"]))

    async def until(self, words):
        async with asyncio.timeout(30):
            while words not in self.text:
                await asyncio.sleep(0.005)


async def test_a_table_follows_python_wakes_its_bot_and_ignores_a_click_on_the_old_board():
    match = sh.Match("sun_moon", seats=["You", "normal"], seed=1)
    table = Shown(play(match))
    stale = table.all("at")[0]
    match.play("move red 7")
    assert (table.widget.match, table.widget.state) == (match, match.state)
    table.tell(type="act", action="move", value=str(match.state.legal_moves()[0]), at=stale)
    assert match.state.step == "show"
    match.play(match.state.legal_moves()[0])
    await table.until("Birch moved")
    match.rewind(0)
    await table.until("Choose a cultist")
    assert "Birch moved" not in table.text
    browser = table.widget._page.browser
    assert in_hand(browser, "sun_moon").text == match.to_json() and saves_in(browser) == []


async def test_moves_from_another_thread_are_shown():
    match = sh.Match("stones", seed=7)
    board = Shown(Board(match))
    threading.Thread(target=match.play, args=["roll"]).start()
    await board.until("Player 1 rolled")


async def test_the_rules_tab_keeps_the_match_and_a_rematch_changes_it():
    match = played(sh.Match("stones", seed=1, goal=1), 99)
    table = Shown(play(match))
    table.tell(type="go", route="rules/stones")
    assert table.widget.match is match
    table.tell(type="go", route="play/stones")
    table.act("rematch", False)
    assert table.widget.match is not match and not table.widget.state.is_over
    match.undo()
    assert table.widget.state == table.widget.match.state


async def test_a_saved_game_does_not_replace_one_that_python_has_moved_in():
    saved = played(sh.Match("stones", seed=3), 9)
    for is_moved in (False, True):
        table = play("stones", seed=7)
        own = table.match
        if is_moved:
            own.play("roll")
        table._handle_custom_msg({"type": "hello", "stored": with_saves(saved)}, [])
        assert table.match.history == (own if is_moved else saved).history
        table.close()


async def test_an_examples_figure_shows_its_sums_and_follows_an_update():
    def table(parts):
        hands = {0: "red red red black"}
        return sh.position("sun_moon", cultists={"red": 16}, parts={"red": parts}, hands=hands)

    moves = ("build red 4", "pay hand=3 black=1 shown=0")
    figure = example(table(1), *moves, controls=False)
    shown = Shown(figure)
    assert "2 quarters + 1 part = 3 cards" in shown.text and "BeforeAfter" in shown.text
    assert "3 in hand + 1 black = 4 cards" in repr(figure) and figure.state.scores == (2, 0)
    figure.update(table(3), *moves)
    await shown.until("Red needs 5 cards")
    assert "After" not in shown.text and figure.state == table(3)
    with pytest.raises(sh.InvalidSetup, match=r"starts from sh\.position"):
        figure.update("sun_moon")


def test_an_example_says_who_has_won():
    position = sh.position(
        "hippie_festival", 3, dudes=[5, 9, 14], snacks={0: {"red": 5}}, secrets={0: "Tred"}
    )
    assert "The end" not in repr(example(position, "shop"))
    assert "The end. Player 1" in repr(example(position, "shop", "step 6"))


async def test_a_walkthrough_and_an_example_have_their_position():
    position = sh.position("stones")
    staged = Shown(example(position, "roll", "die 2"))
    assert (staged.widget.state, staged.widget.match) == (position, None)
    staged.act("stage", "1")
    assert staged.widget.state == position.apply("roll").apply("die 2")
    lesson = Shown(learn("sun_moon"))
    lesson.act("step", "1")
    lesson.act("move", "move red 7")
    assert lesson.widget.state.cultists.of("red") == 7
    assert app().state is None
    with pytest.raises(traitlets.TraitError, match="read-only"):
        lesson.widget.state = position


@pytest.mark.parametrize("name", sh.GAMES)
async def test_a_bare_state_can_be_played_from_before_the_deal_by_its_buttons(name):
    board, moves, rng = Shown(Board(sh.start(name))), [], Random(0)
    board.widget.on_move(moves.append)
    for _ in range(260):
        state = board.widget.state
        if state.is_over:
            break
        if state.to_move is sh.CHANCE:
            assert set(board.all("move")) == set(map(str, state.chances()))
        kind = "move" if board.all("move") else "pick"
        board.act(kind, rng.choice(board.all(kind)))
    replayed = sh.start(name)
    for move in moves:
        replayed = replayed.apply(move)
    assert (replayed, board.widget.match) == (board.widget.state, None)
    assert len(moves) > 80


async def test_chance_can_be_left_to_itself():
    board = Shown(Board(sh.start("beanfield")))
    board.act("leave_to_chance")
    assert board.widget.state.to_move == 0


@pytest.mark.parametrize("name", [name for name in sh.GAMES if sh.GAMES[name].has_secrets])
async def test_nothing_that_a_seats_browser_gets_depends_on_the_others_secrets(name):
    match, steps = played(sh.Match(name, seed=2), 40), {}
    for number in range(match.move_number):
        steps[match.state_at(number).step] = match.state_at(number)
    assert any(state.to_move is sh.CHANCE for state in steps.values())
    for state in steps.values():
        boards = [Board(state.view(0).sample(Random(seed)), seat=0) for seed in (1, 2, 3)]
        sent = {
            (json.dumps(Shown(board).frames), board.get_state()["_stand_in"]) for board in boards
        }
        assert len(sent) == 1, state.step
    assert not {"state", "match", "marks", "shades"} & set(boards[0].get_state())


async def test_each_seat_moves_on_its_own_board_and_hears_only_of_that():
    match, heard = sh.Match("stones", seed=7), []
    first, second = (Shown(Board(match, seat=seat)) for seat in (0, 1))
    second.widget.on_move(heard.append)
    first.widget.on_move(lambda move: 1 / 0)
    second.act("move", "roll")
    assert "not your move" in second.text and not second.all("move")
    while match.state.to_move == 0:
        first.act("move", first.all("move")[0])
    await second.until("Player 2: Roll")
    second.act("move", "roll")
    match.undo()
    assert [str(move) for move in heard] == ["roll"]
    second.widget.on_move(heard.append, remove=True)
    second.widget.seat = None
    await second.until("Player 2 to move")


def test_the_usual_seat_shows_a_matchs_secrets_to_the_first_seat_alone():
    seats = [Board(each).seat for each in (sh.Match("sun_moon"), sh.Match("stones"))]
    assert [*seats, Board(sh.position("sun_moon")).seat] == [0, "mover", "mover"]


def test_assigning_a_state_lets_go_of_the_match_and_assigning_a_match_takes_hold():
    match, seen = sh.Match("stones", seed=7), []
    board = Board(match)
    board.observe(lambda change: seen.append(change.new), "state")
    match.play("roll")
    board.state = board.state
    match.undo()
    assert board.match is None and seen == [board.state] != [match.state]
    board.state = other = sh.position("beanfield")
    assert "bus" in board.places and seen[1:] == [other]
    board.match = match
    match.play("roll")
    assert board.state is match.state


async def test_link_dlink_and_interact():
    one, other, label = (
        Board(sh.position("stones")),
        Board(sh.position("stones")),
        ipywidgets.Label(),
    )
    ipywidgets.link((one, "state"), (other, "state"))
    ipywidgets.link((one, "marks"), (other, "marks"))
    ipywidgets.dlink((one, "state"), (label, "value"), lambda state: state.step)
    Shown(other).act("move", "roll")
    assert one.state.to_move is sh.CHANCE and label.value == one.state.step
    sliders = ipywidgets.interactive(lambda space: setattr(one, "marks", [space]), space=(0, 9))
    sliders.children[0].value = 7
    assert other.marks == [7] and "Marked: space 7" in other.svg


def test_marks_and_shades_have_a_legend_and_words_and_the_picture_saves(tmp_path):
    board = Board(sh.Match("stones"), marks="b3")
    plain = Board(sh.Match("stones")).svg
    board.shades = {"B3": 0.25, np.int64(4): Fraction(1, 6), "p2 a1": np.float32(-2)}
    board.save(tmp_path / "board.svg")
    picture = ElementTree.parse(tmp_path / "board.svg").getroot()
    assert "Shaded: b3, 0.25; space 4, 0.17; p2 a1, −2.00. Marked: b3." in picture.get("aria-label")
    words = list(picture.itertext())
    assert (words.count("0.17"), words.count("0.25"), words.count("−2.00")) == (1, 2, 2)
    board.marks, board.shades = [], {}
    assert board.svg == plain


@pytest.mark.parametrize(
    ("values", "style", "written"),
    [
        ([0.91, 0.99], "", "0.91; b1, 0.99"),
        ([0.9991, 0.9996], "", "0.9991; b1, 0.9996"),
        ([2.5e-05, 0.36], "", "<0.01; b1, 0.36"),
        ([2e-07, 3e-07], "", "2e−07; b1, 3e−07"),
        ([Fraction(1, 6), 1], "", "1/6; b1, 1"),
        ([Fraction(1, 6), Fraction(1, 216)], "", "0.17; b1, <0.01"),
        ([-0.001, 12.34], "", "0.0; b1, 12.3"),
        ([2.0, 7.0], "", "2; b1, 7"),
        ([Fraction(1, 4), 1], ".0%", "25%; b1, 100%"),
    ],
)
def test_a_charts_numbers_are_written_alike(values, style, written):
    shades = dict(zip(("a1", "b1"), values))
    board = Board(sh.position("stones"), shades=shades, legend="Chance", format=style)
    assert f"Chance: a1, {written}." in html.unescape(board.svg)


def test_narrow_places_have_numbers_and_near_values_have_the_scales_two_ends():
    picture = Board(sh.position("star_gate"), shades={"5n": 0.91, "5d": 0.99}).svg
    inks = [re.findall(f'fill="(#\\w+)"[^>]*>{number}<', picture) for number in ("0.91", "0.99")]
    assert inks == [["#14172b"] * 2, ["#ffffff"] * 2]  # on the place, and on the scale


async def test_a_board_without_controls_has_nothing_to_press_until_it_is_given_them():
    board = Shown(Board(sh.Match("sun_moon", seed=1), marks=[4], controls=False))
    assert not re.search("<(button|input|summary)", board.frames[-1]["html"])
    assert "Player 2" in board.text and "space 4" in board.text
    board.widget.controls = True
    await board.until("Choose a cultist")


async def test_a_step_has_shades_until_its_task_is_done():
    placing, task = sh.position("stones", step="place", pawns=[2, 18]), sh.Task("Go.", "place b3")
    step = sh.Step("One", placing, shades={"B3": 0.5}, legend="Risk", format=".0%", script=[task])
    lesson = Shown(learn([step]))
    assert "Risk: b3, 50%." in lesson.text
    lesson.act("move", "place b3")
    assert "Risk" not in lesson.text
    with pytest.raises(sh.InvalidSetup, match="Step “One”: There is no place 'b9'"):
        sh.Step("One", placing, shades={"b9": 1})


@pytest.mark.parametrize("name", sh.GAMES)
def test_a_walkthroughs_still_is_a_handout_of_every_step(name):
    still, steps = html.unescape(str(learn(name)._still())), steps_of(name)
    assert re.findall(r"<h4>\d+\. (.*?)</h4>", still) == [step.title for step in steps]
    assert still.count("<img") == len(steps) and not re.search(r" p\d\b", still)


@pytest.mark.parametrize("name", sh.GAMES)
def test_every_place_can_be_marked_and_shaded(name):
    board = Board(played(sh.Match(name, seed=1), 12))
    board.marks, board.shades = board.places, dict.fromkeys(board.places, 0)
    assert all(f"{place}, 0" in board.svg for place in board.places)


@pytest.mark.parametrize(
    ("trait", "value", "words"),
    [
        ("marks", ["b3", "spcae 4"], "no place 'spcae 4'. The nearest is 'space 4'"),
        ("shades", {"b9": 1}, "no place 'b9'. The nearest is 'b[1-4]'"),
        ("shades", {"b3": float("nan")}, "shade of b3 is nan, not a number"),
        ("shades", {"b3": "red"}, "not a number"),
        ("shades", [1, 2], "shades must be like"),
        ("format", "{:.0%}", "format must be like '.0%'"),
        ("legend", 3, "legend must be text"),
        ("controls", "no", "True or False"),
        ("seat", 2, "from 0 to 1, not 2"),
        ("state", "stones", "must be an sh.State"),
        ("match", 3, "must be an sh.Match"),
    ],
)
def test_a_wrong_value_is_named_and_changes_nothing(trait, value, words):
    match = sh.Match("stones")
    board = Board(match, marks=["a1"], shades={"a2": 1})
    before = board.svg
    with pytest.raises(sh.InvalidSetup, match=words):
        setattr(board, trait, value)
    assert (board.svg, board.match) == (before, match)


@pytest.mark.parametrize("make", [Board, play])
async def test_close_stops_the_bots_and_frees_the_widget_and_its_canvases(make):
    match = sh.Match("stones", seats=["normal", "normal"], seed=1)
    shown = Shown(make(match))
    assert pickle.loads(pickle.dumps(match)).history == match.history
    shown.widget._layers = new_layers()  # as in a kernel
    gone = [weakref.ref(each) for each in (shown.widget, *shown.widget._layers)]
    shown.widget.close()
    shown.widget.close()
    del shown
    await asyncio.sleep(0.3)
    gc.collect()
    assert match.move_number == 0 and [each() for each in gone] == [None] * 3


async def test_bots_rest_while_no_view_is_left():
    match = sh.Match("stones", seats=["normal", "normal"], seed=1)
    table = Shown(play(match))
    table.tell(type="hello", view="second")
    table.tell(type="goodbye")
    await table.until("rolled")
    table.tell(type="goodbye", view="second")
    number = match.move_number
    await asyncio.sleep(0.3)
    assert match.move_number == number


async def test_a_view_with_no_ipycanvas_is_sent_its_paint_and_told_of_real_moves():
    board = Shown(Board(sh.Match("stones", seed=7)))
    assert "paint" not in board.frames[-1]
    board.tell(type="hello", view="other", paintsItself=True)
    assert [layer for layer, _ in board.frames[-1]["paint"]] == [0, 1]
    board.act("move", "roll")
    assert board.frames[-1]["hasMoved"]
    board.widget.state = board.widget.state  # as a marimo cell may, which must not run for ever
    board.act("pick")
    assert not board.frames[-1]["hasMoved"]


def test_outside_a_kernel_a_widget_shows_as_a_picture():
    data, _ = Board(sh.position("stones"))._repr_mimebundle_()
    assert data["image/svg+xml"].startswith("<svg")


WITHOUT_JUPYTER = """
import asyncio, sys
sys.modules.update(dict.fromkeys("IPython anywidget ipycanvas ipywidgets traitlets".split()))
from tests.tab import Tab

async def visit():
    tab = Tab("")
    for route in "learn/stones example/sun_moon rules/stones new/stones room lesson".split():
        tab.go(route)
    tab.go("play/stones")
    tab.act("move", "roll")
    print(tab.text)
asyncio.run(visit())
"""


def test_a_page_runs_where_jupyter_cannot_be_imported():
    assert "You rolled" in subprocess.check_output(
        [sys.executable, "-c", WITHOUT_JUPYTER], text=True
    )
