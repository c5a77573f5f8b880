"""A game with rules alone, written in a cell."""

import json
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from random import Random

import pytest

import stonehenge_nb as sh
from stonehenge_nb.games import INCLUDED
from stonehenge_widgets import Board, learn, play
from tests.playing import after, played


def test_it_joins_the_registry_after_ours(pig):
    assert list(sh.GAMES) == [*INCLUDED, "pig"]
    assert repr(sh.GAMES["pig"]) == "<Pig; players: 2>"
    for part in ("draw", "cover", "bots", "walkthrough", "puzzles", "box", "layout"):
        assert [name for name, game in sh.GAMES.items() if not getattr(game, part)] == ["pig"]
    with pytest.raises(sh.InvalidSetup, match="Pig has no walkthrough"):
        learn("pig")


def test_one_of_ours_loads_alone_and_without_metadata():
    code = """import sys, stonehenge_nb as sh
sys.modules["importlib.metadata"] = None
sh.Match("stones")
print(*{name.split(".")[2] for name in sys.modules if name.startswith("stonehenge_nb.games.")})"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "stones\n"


def test_a_cell_runs_twice(cell):
    first = cell()
    old = sh.Match("pig", seed=1)
    cell(("30", "50"))
    assert sh.start("pig").goal == 50
    assert list(sh.GAMES).count("pig") == 1
    assert played(old, 500).state.is_over
    assert sh.start("pig").apply(first["Roll"]()).to_move is sh.CHANCE


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"pig"', '"stones"', "'stones' is the name of a built-in game"),
        ('"pig"', '"Pig/2"', "small letters"),
        ('game = "pig"', "", 'Pig needs game = "pig"'),
        ("def play_hold", "def hold", r"Pig needs a method play_hold\(self, move\)"),
        ("{face:int}", "{face}", "notation of Die.* must name each of its fields"),
        ("players=(2,)", "players=(12,)", "from 1 to 9, not 12"),
        ("30", '"thirty"', "The option goal is no flag or count"),
        ("opening=Pig", "opening=dict", "opening must give an sh.State"),
    ],
)
def test_a_wrong_game_is_refused(cell, old, new, words):
    with pytest.raises(sh.InvalidSetup, match=words):
        cell((old, new))
    assert list(sh.GAMES) == list(INCLUDED)
    assert sh.GAMES["stones"].title == "Stones"


def test_moves_are_refused_and_told_in_plain_words(pig):
    with pytest.raises(sh.IllegalMove, match=r"“hold” is not allowed now. Choose “roll”."):
        sh.start("pig").apply("hold")
    match = sh.Match("pig", seed=7)
    match.play("roll")
    assert [*map(str, match.events(0))] == ["p1 chose “roll”.", "Chance brought “die 6”."]
    view = match.state.view(1)
    assert (view.pot, view.scores, view.legal_moves()) == (6, (0, 0), ())


def test_games_and_positions_are_saved(pig):
    position = sh.position("pig", goal=12, scores=[3, 4], pot=5)
    assert after(position, "hold").scores == (8, 4)
    assert sh.position("pig", to_move=None, winners=[1]).winners == {1}
    for match in (sh.Match("pig", goal=12), sh.Match(position)):
        again = sh.Match.from_json(played(match, 9).to_json())
        assert (again.state, again.history) == (match.state, match.history)


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"pots": 1}, "no Pig keyword 'pots'. Did you mean 'pot'"),
        ({"pot": "1"}, "pot must be like 0, not '1'"),
        ({"scores": [1]}, "one score for each player"),
        ({"scores": ["a", "b"]}, "one score for each player, as a number"),
        ({"scores": None}, r"scores must be like \(0, 0\), not None"),
        ({"to_move": 2}, "from 0 to 1, not 2"),
        ({"to_move": None}, "winners must hold seats"),
    ],
)
def test_a_wrong_position_is_refused(pig, keywords, words):
    with pytest.raises(sh.InvalidSetup, match=words):
        sh.position("pig", **keywords)


def test_a_save_of_a_missing_game_says_so_and_opens_later(cell, tmp_path):
    saved = json.loads(sh.Match("stones").to_json()) | {"game": "pig", "options": {}}
    (file := tmp_path / "pig.json").write_text(json.dumps(saved | {"moves": ["roll", "die 5"]}))
    with pytest.raises(sh.InvalidRecord, match="'pig', which is not installed"):
        sh.Match.load(file)
    cell()
    assert sh.Match.load(file).state.pot == 5


def test_the_searching_bot_takes_a_win(pig):
    view = sh.position("pig", scores=(25, 28), pot=5).view(0)
    assert str(sh.bot("pig", "strong")(view, Random(1))) == "hold"


NOUGHTS = """
import stonehenge_nb as sh

LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]

class Mark(sh.Move):
    notation = "mark {square:int}"
    square: int

class Grid(sh.State):
    game = "noughts"
    move_types = (Mark,)
    squares: str = "." * 9

    def choices(self):
        return (Mark(n) for n, sign in enumerate(self.squares) if sign == ".")

    def play_mark(self, move):
        sign = "XO"[self.to_move]
        squares = self.squares[: move.square] + sign + self.squares[move.square + 1 :]
        after = self.but(squares=squares, to_move=1 - self.to_move)
        if any(all(squares[int(n)] == sign for n in line) for line in LINES):
            return after.won_by(self.to_move)
        return after if "." in squares else after.won_by(0, 1)

GAME = sh.Game(name="noughts", title="Noughts and crosses", players=(2,), opening=Grid)
"""


def test_the_searching_bot_needs_no_scores_to_block_and_to_beat_random(cell):
    cell(source=NOUGHTS)
    sh.check("noughts")
    threatened = sh.position("noughts", squares="XX..O....", to_move=1).view(1)
    assert str(sh.bot("noughts", "strong")(threatened, Random(1))) == "mark 2"
    results = sh.tournament("noughts", ["normal", "random"], 20, workers=1)
    assert results.lead("normal", "random").low > 0


def test_a_game_from_a_cell_reaches_worker_processes(pig):
    hold = pig["Hold"]

    def careful(view, rng):
        return hold() if view.pot >= 8 or view.scores[1] > 25 else "roll"

    here = sh.tournament("pig", [careful, "random"], 8, workers=1)
    assert here.faults
    with ProcessPoolExecutor(1, get_context("spawn")) as plain_pickles:
        for where in ({"workers": 2}, {"executor": plain_pickles}):
            there = sh.tournament("pig", [careful, "random"], 8, **where)
            assert there.games == here.games
            assert there.replay(0).history == here.replay(0).history


def test_it_has_a_board_and_a_table(pig):
    board = Board(sh.position("pig", scores=(3, 4), pot=5), marks=["pot"], shades={"p1": 1})
    assert set(board.places) == {"p1", "p2", "goal", "pot"}
    assert "Pot: 5." in board.svg
    assert play(board.state).state == board.state


def test_rules_text_is_a_dict(pig):
    game = replace(pig["GAME"], rules={"Rolling": "A 1 loses the pot."})
    assert [rule.statement for rule in game.rules.values()] == ["A 1 loses the pot."]
