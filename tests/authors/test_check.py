"""`sh.check` passes sound games, and names each mistake that authors make."""

import pytest

import stonehenge_nb as sh

GUESS = """
import stonehenge_nb as sh

class Hide(sh.Move):
    notation = "hide {hand:word}"
    hand: str

class Guess(sh.Move):
    notation = "guess {hand:word}"
    hand: str

class Seen(sh.View):
    game = "which_hand"
    coin: str | None

    def sample(self, rng):
        is_hidden = self.coin is None and self.to_move == 1
        return self.as_state(Hands, coin=rng.choice(["left", "right"]) if is_hidden else self.coin)

class Hands(sh.State):
    game = "which_hand"
    move_types = (Hide, Guess)
    coin: str | None = None

    def choices(self):
        return [(Guess if self.coin else Hide)(hand) for hand in ("left", "right")]

    def play_hide(self, move):
        return self.but(coin=move.hand, to_move=1)

    def play_guess(self, move):
        return self.won_by(int(move.hand == self.coin))

    def witnesses(self, move):
        return [0] if move.kind == "hide" else None

    def view(self, seat):
        return self.as_view(Seen, seat, coin=self.coin if seat == 0 or self.is_over else None)

GAME = sh.Game(name="which_hand", title="Which hand?", players=2, opening=Hands, has_secrets=True)
"""


def test_a_sound_game_passes(pig):
    assert sh.check("pig").startswith("Pig keeps every promise")


def test_a_game_with_secrets_passes_and_keeps_them(cell):
    cell(source=GUESS)
    sh.check("which_hand")
    match = sh.Match("which_hand")
    match.play("hide left")
    assert str(match.events(1)[0]) == "p1 made a secret move."
    assert match.state.view(1).coin is None


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("return self.but(to_move=sh", "self.but(to_move=sh", "play_roll must return a state"),
        ("pot=0, turn", "pott=0, turn", "no Pig field 'pott'. Did you mean 'pot'"),
        ("scores=tuple(scores)", "scores=scores", r"scores holds \[.*Use a tuple"),
        ("Die(face): 1", "Die(face): 1 / 6", "whole-number weight"),
        ("else [Roll()]", 'else ["roll"]', r"choices\(\) gave 'roll', which is no move"),
        ("else [Roll()]", "else []", r"choices\(\) is empty"),
        ("[Roll(), Hold()]", "[Roll(), Hold(), Hold()]", "listed twice"),
        ("+ move.face", "+ __import__('random').randint(2, 6)", "Leave luck to a step"),
        ("after.won_by(self.turn)", "after.but(to_move=None)", "End with won_by"),
        (">= self.goal", "< 0", "No random game ended"),
        ("to_move=1 - self.turn", "to_move=self.turn + 1", "to_move is 2"),
        ('"hold"', '"roll"', "Give each kind its own notation"),
        ("def odds", "def chance", r"needs an odds\(\) method"),
        ("pot: int = 0", "pot: int = 0\n    moves: int = 0", "already use the name moves"),
        ("pot: int = 0", "pot: int = 0\n    spare: range = range(2)", "spare holds range"),
        ("players=(2,)", "players=(2, 3)", "must be a tuple of 3 numbers"),
        ("opening=Pig", "opening=Pig, has_secrets=True", "They show everything"),
    ],
)
def test_a_mistake_is_named(cell, old, new, words):
    cell((old, new))
    with pytest.raises(sh.StonehengeError, match=f"(?s)^Pig breaks a promise.*({words})"):
        sh.check("pig")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("def witnesses", "def unused", r"Have witnesses\(move\) return"),
        (", has_secrets=True", "", "set has_secrets=True"),
        ("if is_hidden else", "if True else", "contradicts what it can see"),
    ],
)
def test_a_mistake_about_secrets_is_named(cell, old, new, words):
    cell((old, new), source=GUESS)
    with pytest.raises(sh.StonehengeError, match=words):
        sh.check("which_hand")


def test_an_authors_own_error_comes_with_its_position_and_move(cell):
    cell(("self.pot + move.face", "self.pot + 12 // (6 - move.face)"))
    with pytest.raises(sh.StonehengeError, match=r"(?s)Position: .*pot=.*Move: die 6") as caught:
        sh.check("pig")
    assert isinstance(caught.value.__cause__, ZeroDivisionError)
    with pytest.raises(ZeroDivisionError):
        caught.value.state.apply("die 6")
