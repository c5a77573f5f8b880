"""The bots and the coach of Sun & Moon."""

from random import Random

import pytest

import stonehenge_nb as sh
from stonehenge_nb.bots import brain
from stonehenge_nb.bots.brain import finish
from tests.playing import setups, walk

BRAIN = brain("sun_moon")
NORMAL, STRONG = sh.bot("sun_moon"), sh.bot("sun_moon", "strong", budget=150)
both_levels = pytest.mark.parametrize("bot", [NORMAL, STRONG], ids=["normal", "strong"])


def position(players=2, **keywords):
    return sh.position("sun_moon", players, **keywords)


def choice(bot, state):
    return bot(state.view(state.to_move), Random(1))


def take_turn(bot, state):
    match = sh.Match(state, seed=1)
    while match.state.to_move == state.to_move:
        match.play(choice(bot, match.state))
    return match.state


def reason(state, move):
    return BRAIN.reason(state.view(state.to_move), state.parse(move))


@both_levels
def test_takes_a_win_that_needs_every_black(bot):
    state = position(
        cultists={"red": 16}, steps=(16, 18), hands=["red red black black", "blue " * 5]
    )
    assert take_turn(bot, state).winners == {0}


@both_levels
def test_takes_a_win_that_needs_the_secret(bot):
    state = position(
        cultists={"green": 22},
        parts={"green": 2},
        steps=(16, 18),
        hands=["green green green", "blue " * 5],
    )
    assert take_turn(bot, state).winners == {0}


@both_levels
@pytest.mark.parametrize("players", [4, 6])
def test_builds_with_a_team_mates_cards(bot, players):
    state = position(players, cultists={"red": 22}, steps=(15, 17), shown={2: "red " * 4})
    assert take_turn(bot, state).winners == set(range(0, players, 2))


@both_levels
def test_sends_round_the_cultist_that_the_opponent_would_win_with(bot):
    state = position(cultists={"red": 22}, steps=(15, 16), shown={1: "red red red"})
    assert str(choice(bot, state)).startswith("move red")


@both_levels
def test_wipes_out_the_opponents_pile(bot):
    state = position(cultists={"red": 22}, hands={0: "red red red"}, shown={1: "red " * 5})
    assert str(choice(bot, state)).startswith("build red")


@both_levels
def test_shows_the_colour_that_the_opponent_is_not_about_to_build(bot):
    state = position(cultists={"red": 22}, shown={1: "red " * 5}, step="show", drawn="red blue")
    assert str(choice(bot, state)) == "show blue"


def test_normal_builds_when_there_is_nothing_left_to_draw():
    hands = [dict.fromkeys(["white", "blue", "green", "yellow", "red", "black"], 5)] * 2
    state = position(hands=hands, parts=dict.fromkeys(["white", "blue", "green", "yellow"], 3))
    assert choice(NORMAL, state).kind == "build"


@pytest.mark.parametrize(("players", "options"), list(setups("sun_moon")))
def test_bots_finish_every_kind_of_game(players, options):
    bots = [sh.bot("sun_moon", "strong", budget=4), NORMAL]
    match = sh.Match("sun_moon", players, seed=players, **options)
    while not match.state.is_over:
        seat = match.state.to_move
        match.play(bots[seat % 2](match.state.view(seat), match.bot_rng()))
        assert match.move_number < 1000


def test_the_coach_has_words_for_every_move():
    for state, move, _ in walk(sh.start("sun_moon", 4), Random(3)):
        if state.to_move is not sh.CHANCE:
            view = state.view(state.to_move)
            assert BRAIN.reason(view, move).endswith(".")
            assert getattr(move, "colour", "?!") not in BRAIN.nudge(view, move).replace("black", "")


def test_a_nudge_points_to_the_biggest_build_only_when_that_is_the_advice():
    state = position(cultists={"red": 22, "blue": 20}, hands={0: "red red red blue"})
    most, fewer = (BRAIN.nudge(state.view(0), state.parse(f"build {c} 4")) for c in ("red", "blue"))
    assert "the most cards above its cost" in most
    assert "not for the most steps" in fewer


def test_the_coach_explains_a_build_and_its_payment():
    state = position(
        cultists={"red": 16},
        parts={"red": 2, "white": 3},
        hands={0: "red red red red black black"},
        shown={1: "red black"},
    )
    # The moon's secret is not our green, nor the finished white: blue, yellow or red.
    assert reason(state, "build red 4") == (
        "Counts up to 6 cards for red against a cost of 4: 3 steps. The moon loses 1 face-up red. "
        "It finishes red, and the chance that this is the moon's secret is 33%."
    )
    paying = reason(state.apply("build red 4"), "pay hand=4 black=1 shown=0")
    assert "2 steps. The moon loses 1 face-up red and 1 face-up black. You keep 1 black" in paying


def test_the_coachs_odds_agree_with_sampled_hands():
    state = position(cultists={"red": 8}, hands=["red", "blue blue blue white"], shown={1: "red"})
    view, rng = state.view(0), Random(1)
    moved = [view.sample(rng).hands[1] for _ in range(2000)]
    share = sum("red" in hand or "black" in hand for hand in moved) / len(moved)
    text = reason(state, "move red 12")
    assert "cost goes from 3 to 2" in text
    assert int(text.removesuffix("%.").split()[-1]) == pytest.approx(100 * share, abs=3)


def test_throwing_away_a_win_is_appraised_as_a_big_loss():
    state = position(
        cultists={"red": 22}, steps=(17, 18), hands={0: "red red"}, shown={1: "red red"}
    )
    win, blunder = state.parse("build red 4"), state.parse("move blue 5")
    worth = finish(BRAIN.appraise(state.view(0), Random(1), 40, (win, blunder)))
    assert worth == {win: 100, blunder: 0}
