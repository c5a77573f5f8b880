"""The pieces that every screen is made of."""

import json

import numpy as np
import pytest

import stonehenge_nb as sh
from stonehenge_nb.drawing import scene_of
from stonehenge_nb.drawing.motion import motions
from stonehenge_nb.drawing.scene import Display
from stonehenge_nb.drawing.shapes import circle
from stonehenge_nb.engine.seats import read_seats
from stonehenge_widgets import example, learn, play
from stonehenge_widgets.markup import tag
from stonehenge_widgets.page.painter import commands
from stonehenge_widgets.screens.play import dealt


def test_text_stays_text():
    html = tag("p.note", "<b>", [tag("i", 1), None], title='"><', hidden=True, lang=None)
    assert html == '<p class="note" title="&quot;&gt;&lt;" hidden="">&lt;b&gt;<i>1</i></p>'


def test_nothing_reaches_the_canvas_that_would_stop_it():
    sent = json.loads(json.dumps(commands(circle(np.int64(3), 4, -5, "#ffffff"))))
    assert sent[1][1][:4] == [3, 4, 5, 5]
    with pytest.raises(ValueError, match="nan"):
        commands(circle(float("nan"), 0, 1))


def test_only_the_piece_that_moved_is_animated_and_it_follows_the_ring():
    match, display = sh.Match("sun_moon", seed=1), Display(("A", "B"))
    before = scene_of(match.state.view(0), match.events(0), display)
    after = scene_of(match.play("move red 11").view(0), match.events(0), display)
    [motion] = motions(before, after)
    assert motion["effect"] == "move"
    assert {round(abs(complex(x - 360, y - 360))) for x, y in motion["path"]} == {299}


def test_lots_turn_the_table_by_the_deal_number():
    seats = read_seats(["A", "B", "C"])

    def order(seed, by_lot=True):
        return "".join(seat.name for seat in dealt("star_gate", seats, by_lot, seed).seats)

    assert {order(seed) for seed in range(20)} == {"ABC", "BCA", "CAB"}
    assert {order(seed, by_lot=False) for seed in range(20)} == {"ABC"}
    assert order(5) == order(5)


def test_a_notebook_draws_lots_unless_it_is_given_the_seats():
    assert len({repr(play("star_gate", seed=seed)) for seed in range(8)}) == 3
    assert len({repr(play("star_gate", seats=["A", "B"], seed=seed)) for seed in range(8)}) == 1


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: learn("chess"), "no game 'chess'"),
        (lambda: play("stones", 5), "not 5"),
        (lambda: play("stones", gaol=3), "Did you mean 'goal'"),
        (lambda: play(sh.Match("stones"), seed=1), "already has"),
        (lambda: example("sun_moon"), "sh.position"),
        (lambda: example(sh.position("sun_moon"), "mvoe red 7"), "Did you mean 'move red 7'"),
    ],
)
def test_a_wrong_call_fails_in_the_cell(call, words):
    with pytest.raises(sh.StonehengeError, match=words):
        call()
