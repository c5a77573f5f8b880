"""An author's mistakes are named, and are laid at the author's door."""

from random import Random

import pytest

import stonehenge_nb as sh
from stonehenge_nb.engine.errors import BrokenRules
from stonehenge_nb.engine.words import with_names
from stonehenge_widgets import Board

DEAD_END = ("[Roll(), Hold()] if self.pot else", "[] if self.pot else")


def test_a_misspelt_field_or_argument(pig):
    with pytest.raises(BrokenRules, match=r"no Pig field 'pto'. Did you mean 'pot'"):
        sh.start("pig").but(pto=3)
    with pytest.raises(sh.InvalidSetup, match=r"no Board argument 'shade'. Did you mean 'shades'"):
        Board(sh.start("pig"), shade={"pot": 1})


def test_a_dead_end_is_the_games_fault(cell):
    cell(DEAD_END)
    words = r"Pig.choices\(\) is empty, but the game is not over.*pot=[2-6]"
    match = sh.Match("pig", seed=7)
    with pytest.raises(BrokenRules, match=words):
        match.play("roll")
    assert match.history == ()
    with pytest.raises(BrokenRules, match=words):
        sh.tournament("pig", ["random", "normal"], 4, workers=1)
    assert sh.position("pig", pot=3).legal_moves() == ()  # which the rules themselves may ask


def test_a_dead_end_that_only_a_search_reaches_is_not_the_bots_fault(cell):
    cell(("return [Roll(), Hold()]", "return [] if self.pot > 40 else [Roll(), Hold()]"))
    with pytest.raises(BrokenRules):
        sh.tournament("pig", ["strong", "normal"], 2, workers=1)


def test_chance_that_never_stops(cell):
    cell(("if move.face == 1", "if False"), ("to_move=self.turn)", "to_move=sh.CHANCE)"))
    match = sh.Match("pig")
    with pytest.raises(BrokenRules, match="Chance has moved 10,000 times in a row"):
        match.play("roll")
    assert match.history == ()


def test_a_bug_in_the_authors_code_is_not_blamed_on_an_argument(cell):
    cell(("    def choices(self):", "    def choices(self):\n        self.pot and [][self.pot]"))
    with pytest.raises(IndexError):
        sh.Match(sh.position("pig", pot=1), seed="7", seats=("Al", "Bo"))


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("p1 wins.", "You win."),
        ("p2 wins.", "Ash wins."),
        ("p2 passes, so p1 tries again.", "Ash passes, so you try again."),
        ("p1 finally reaches home. p1 goes on.", "You finally reach home. You go on."),
        ("p1 loses. p1 has 3, as p1 does.", "You lose. You have 3, as you do."),
        ("p2 gave p1 cards, and p1's turn ended.", "Ash gave you cards, and your turn ended."),
        ("p1 and p2 cross. p1 as well.", "You and Ash cross. You as well."),
        ("Type “take p1 cards”.", "Type “take p1 cards”."),
    ],
)
def test_verbs_agree_with_you(written, said):
    assert with_names(written, ["You", "Ash"]) == said


WIDE = """
import stonehenge_nb as sh

class Pick(sh.Move):
    notation = "pick {number:int}"
    number: int

LISTED = []

class Wide(sh.State):
    game, move_types = "wide", (Pick,)
    left: int = 40

    def choices(self):
        LISTED.append(1)
        return MOVES

    def play_pick(self, move):
        after = self.but(left=self.left - 1, to_move=1 - self.to_move)
        return after if after.left and move.number != 777 else after.won_by(self.to_move)

MOVES = [Pick(n) for n in range(1000)]
GAME = sh.Game(name="wide", title="Wide", players=(2,), opening=Wide)
"""


@pytest.mark.parametrize("budget", [20, 1000])
def test_a_search_among_a_thousand_moves_keeps_its_budget_and_takes_the_win(cell, budget):
    listed = cell(source=WIDE)["LISTED"]
    move = sh.bot("wide", "strong", budget=budget)(sh.start("wide").view(0), Random(1))
    assert str(move) == "pick 777"
    assert len(listed) < 3 * budget
