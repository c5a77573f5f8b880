"""A game with a board, a bot, puzzles and a walkthrough, all in one cell."""

from random import Random

import pytest

import stonehenge_nb as sh
from stonehenge_nb.drawing import Display, scene_of
from stonehenge_nb.drawing.motion import motions
from stonehenge_widgets import Board, play
from tests.tab import Tab

NOUGHTS = """
import stonehenge_nb as sh

CELLS = [column + row for column in "abc" for row in "123"]
LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]

class Mark(sh.Move):
    notation = "mark {cell:cell}"
    cell: str

class Noughts(sh.State):
    game, move_types = "noughts", (Mark,)
    signs: str = " " * 9

    def choices(self):
        return [Mark(cell) for cell, sign in zip(CELLS, self.signs) if sign == " "]

    def play_mark(self, move):
        at, sign = CELLS.index(move.cell), "XO"[self.to_move]
        signs = self.signs[:at] + sign + self.signs[at + 1 :]
        after = self.but(signs=signs, to_move=1 - self.to_move)
        if any(all(signs[int(n)] == sign for n in line) for line in LINES):
            return after.won_by(self.to_move)
        return after if " " in signs else after.won_by(0, 1)

def draw(view):
    pieces = dict(zip(CELLS, view.signs), p1="X", p2="O")
    return sh.Grid(3, 3, pieces=pieces, click="mark {cell}")

GAME = sh.Game(
    name="noughts", title="Noughts and crosses", players=(2,), opening=Noughts, draw=draw,
    bots={"normal": lambda view, rng: str(view.legal_moves()[-1])},
    walkthrough=[
        sh.Step("Start", Noughts(players=2), marks=["b2"], script=[sh.Task("Mark it.", "mark b2")])
    ],
    puzzles=[
        sh.Puzzle(Noughts(players=2, signs="XO  X  O "), "Win in one", solutions=[("mark c3",)]),
        sh.Puzzle(Noughts(players=2, signs="XO X  O  "), "Win in two", level=2,
                  solutions=[("mark b2", "mark c3", "mark b3")], hint="Make two threats."),
    ],
)
"""

FROGS = """
import stonehenge_nb as sh

class Hop(sh.Move):
    notation = "hop {start:int} {end:int}"
    start: int
    end: int

class Frogs(sh.State):
    game, move_types = "frogs", (Hop,)
    frogs: tuple[int, ...] = (1, 10)

    def choices(self):
        return [Hop(frog, frog + n) for frog in self.frogs for n in (1, 2)]

    def play_hop(self, move):
        return self.but(frogs=tuple(move.end if f == move.start else f for f in self.frogs))

def draw(view):
    pieces = dict.fromkeys(view.frogs, "green") | {20: ["red disk", 3], "middle": "Go"}
    return sh.Ring(pieces=pieces, click="hop {start} {end}")

GAME = sh.Game(name="frogs", title="Frogs", players=(1,), opening=Frogs, draw=draw)
"""


@pytest.fixture
def noughts(cell):
    return cell(source=NOUGHTS)["GAME"]


def test_a_grid_has_places_words_and_a_picture(noughts):
    assert sh.check("noughts")
    state = sh.start("noughts").apply("mark b2").apply("mark a1").apply("mark c3")
    board = Board(state, marks=["a3"], shades={"c1": 0.5})
    assert len(board.places) == 9
    assert "O: a1. X: b2 and c3." in board.svg
    assert "X: b2 and c3." in state._repr_svg_()


def test_a_move_between_two_spaces_takes_two_clicks_and_slides(cell):
    cell(source=FROGS)

    def shown(state, selection=""):
        return scene_of(state.view(0), (), Display(("Al",), selection=selection))

    start = sh.start("frogs")
    assert [spot.pick for spot in shown(start).spots] == ["space 1", "space 10"]
    moves = [spot.move for spot in shown(start, "space 10").spots if spot.move]
    assert moves == ["hop 10 11", "hop 10 12"]
    [motion] = motions(shown(start), shown(start.apply("hop 10 12")))
    assert motion["effect"] == "move"
    assert motion["path"] == [shown(start).places[f"space {n}"][:2] for n in (10, 12)]
    assert shown(start).description[:2] == (
        "Green figure: space 1 and space 10.",
        "Red disk: space 20.",
    )


def test_its_own_bot_is_normal_and_the_search_is_strong(noughts):
    view = sh.position("noughts", signs="XX OO    ").view(0)
    assert str(sh.bot("noughts")(view, Random(1))) == "mark c3"
    assert str(sh.bot("noughts", "strong")(view, Random(1))) == "mark a3"
    values = sh.bot("noughts", "strong").values(view, Random(1))
    assert set(values) == set(view.legal_moves())
    assert str(next(iter(values))) == "mark a3"


async def test_the_app_has_its_walkthrough_and_puzzles_but_the_same_daily_set(noughts):
    tab = Tab("learn/noughts")
    tab.act("move", "mark b2")
    assert "You chose “mark b2”" in tab.text
    tab.go("puzzles")
    assert "Noughts and crosses" in tab.text
    tab.go("daily")
    assert "Noughts" not in tab.text
    tab.go("puzzles/noughts")
    tab.act("move", "mark c1")
    assert "it is not the way" in tab.text
    tab.act("retry")
    tab.act("move", "mark c3")
    assert "Solved." in tab.text
    tab.act("print")
    tab.go(f"puzzles/noughts/{sh.puzzles('noughts')[1].id}")
    tab.act("hint")
    assert "Make two threats." in tab.text
    tab.act("move", "mark b2")
    await tab.until(lambda: "mark b3" in tab.all("move"))
    tab.act("move", "mark b3")
    assert "Solved." in tab.text


async def test_rules_alone_give_a_hint_and_a_review(noughts, monkeypatch):
    monkeypatch.setattr("stonehenge_nb.engine.match._FRESH_SEEDS", [1])
    tab = Tab("play/noughts")
    tab.act("hint")
    await tab.until("Think what each move leaves")
    for move in ("mark a1", "mark b1", "mark a3"):  # the last, where c1 would have won
        tab.act("move", move)
        await tab.until(lambda: tab.all("move") or "Game over" in tab.text)
    tab.act("review")
    await tab.until("Move 5: “mark a3” Cost about")


def test_any_puzzle_plays_in_a_cell(noughts):
    for puzzle in (sh.puzzles("noughts")[0], sh.puzzles("stones")[0]):
        widget = play(puzzle)
        assert (widget.state, repr(widget)) == (puzzle.position, f"Puzzle: {puzzle.goal}")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('marks=["b2"]', 'marks=["d4"]', "Step “Start”: There is no place 'd4'"),
        ('[("mark c3",)]', '["mark a1"]', "Puzzle “Win in one”: “mark a1” fails"),
        ('p1="X"', 'z9="X"', "The board has no place 'z9'"),
        ('p1="X"', "p1={1}", "A piece is a text, a colour or a drawing"),
        ('click="mark {cell}"', 'click="mrak {cell}"', "Did you mean 'mark'"),
        ("return sh.Grid", "sh.Grid", "draw must return a Grid, a Ring or a Scene, not None"),
        ('{"normal"', '{"nromal"', "Did you mean 'normal'"),
        ("puzzles=[", "puzzles=[3,", "3 is no sh.Puzzle"),
    ],
)
def test_a_wrong_part_is_refused_and_nothing_is_registered(cell, old, new, words):
    with pytest.raises(sh.InvalidSetup, match=words):
        cell((old, new), source=NOUGHTS)
    assert "noughts" not in sh.GAMES


@pytest.mark.parametrize("game", sh.GAMES)
def test_our_bots_value_every_legal_move(game):
    match, bot = sh.Match(game, seed=3), sh.bot(game, "strong", budget=5)
    for _ in range(25):
        view, rng = match.state.view(match.state.to_move), match.bot_rng()
        assert set(bot.values(view, rng)) == set(view.legal_moves())
        if match.play(sh.bot(game)(view, rng)).is_over:
            break


def test_the_star_gate_answers_for_a_supposed_clue():
    view = sh.Match("star_gate", seed=1).state.view(1)
    assert (view.answer_if("29d", "2n"), view.answer_if("29d", "4n")) == ("yes", "no")
