"""`sh.Step`, `sh.Task` and `learn([...])`."""

import pytest

import stonehenge_nb as sh
from stonehenge_widgets import learn
from tests.tab import Tab

PLACING = sh.position("stones", areas=["a3 b3 d3", ""], pawns=[2, 18], step="place")
LOCK = sh.Task("Lock the row.", "place c3", hints="Look along row 3.")


def anything(before, move, after):
    return None


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ({"script": sh.Task("Go.", "place a3")}, "“place a3” cannot be played. You already have"),
        ({"script": sh.Task("Go.", "plaec c3")}, "Did you mean 'place c3'"),
        ({"script": [LOCK, "pass"]}, "“pass” cannot be played"),
        ({"script": [LOCK, LOCK]}, "comes when p2 is to move"),
        ({"script": [LOCK, "roll", LOCK]}, "comes when chance is to move"),
        ({"script": [3]}, "holds tasks and moves, not 3"),
        ({"script": sh.Task("Go.", "place c3", judge=lambda *_: True)}, "turns down its own"),
        (
            {"script": [sh.Task("Go.", "place c3", judge=anything), "roll", "die 9"]},
            "cannot be played. The die has faces 1 to 6",
        ),
        ({"marks": ["c3", "e9"]}, "no place 'e9'"),
        ({"marks": "p1 pil"}, "Did you mean 'p1 pile'"),
        ({"teaches": "locks"}, "no rule 'locks'"),
        ({"seat": 2}, "no seat 2"),
        ({"text": 7}, "7 is not text"),
        ({"position": "stones"}, "needs an sh.position"),
    ],
)
def test_a_wrong_step_is_refused_with_its_title(parts, words):
    with pytest.raises(sh.InvalidSetup, match=f"^Step “Rows”: .*{words}"):
        sh.Step(**{"title": "Rows", "position": PLACING} | parts)


def test_an_accepted_move_must_leave_the_script_playable():
    position = sh.position("stones", pawns=[4, 18], step="place")
    script = [sh.Task("One.", "place a1", judge=anything), sh.Task("Two.", "place a2")]
    with pytest.raises(sh.InvalidSetup, match="accepts “place a2”, which leads nowhere"):
        sh.Step("Two stones", position, script=script)


@pytest.mark.parametrize(("steps", "words"), [([], "at least one"), ([LOCK], "or sh.Steps")])
def test_learn_takes_steps_alone(steps, words):
    with pytest.raises(sh.InvalidSetup, match=words):
        learn(steps)


class Cell(Tab):
    """A widget's own page."""

    def __init__(self, widget):
        self.stored, self.frames, self.requests, self.others = {}, [], [], []
        self.page, widget.show = widget._page, self.show
        self.tell(type="hello", stored={})


async def test_it_is_played_and_its_text_stays_text():
    def said(what):
        return f"<img src=x> {{{what}}} & *so*"

    task = sh.Task(said("goal"), "place c3", [said("hint")], said("miss"))
    first = sh.Step(said("step"), PLACING, said("text"), script=task, success=said("done"))
    widget = learn([first, sh.Step("Rest", PLACING, marks=["c3", 4])], title=said("title"))
    cell, seen = Cell(widget), ""
    for action in [("hint",), ("move", "place a1"), ("retry",), ("move", "place c3")]:
        cell.act(*action)
        assert "<img" not in cell.html
        seen += cell.text
    for what in ("title", "step", "text", "goal", "hint", "miss", "done"):
        assert said(what) in seen
    assert widget.state.locked(0)
    cell.act("step", 1)
    assert widget.state == PLACING
    assert not cell.stored


def test_a_strangers_game_can_be_taught(pig):
    script = [sh.Task("Roll.", "roll"), "die 5", sh.Task("Bank it.", "hold")]
    assert learn([sh.Step("Bank", sh.start("pig"), marks="pot", script=script)]).state.pot == 0
