"""The Star Gate's bots in clear positions, and the coach's numbers."""

from random import Random

import pytest

import stonehenge_nb as sh
from stonehenge_nb.bots import brain
from stonehenge_nb.bots.brain import finish
from stonehenge_nb.games.star_gate.bots.beliefs import tickets
from stonehenge_nb.games.star_gate.traits import true_answer
from tests.playing import setups, walk

BRAIN = brain("star_gate")
BOTS = [sh.bot("star_gate", "normal"), sh.bot("star_gate", "strong", budget=120)]
either = pytest.mark.parametrize("bot", BOTS, ids=["normal", "strong"])
# Yes to 5 night and no to 3 night leave 5, 11, 17, 25 and 29 day.
FIVE_LEFT = {"round": 4, "clue": "29d", "queries": "5n 3n"}


def seen(players=3, **keywords):
    state = sh.position("star_gate", players, **keywords)
    return state.view(state.to_move)


def reason(view, move):
    return BRAIN.reason(view, sh.start("star_gate").parse(move))


@either
def test_it_hides_a_hard_card(bot):
    assert str(bot(seen(hands={0: "5n 2d 30d"}), Random(1))) == "clue 2d"


@either
def test_it_splits_what_is_left(bot):
    view = seen(**FIVE_LEFT)
    answers = [true_answer(bot(view, Random(1)).card, card) for card in view.candidates()]
    assert answers.count("yes") in (2, 3)


@either
def test_it_waits_in_the_dark_and_guesses_once_sure(bot):
    assert str(bot(seen(clue="29d", queries="12d", step="guess"), Random(1))) == "wait"
    sure = seen(**FIVE_LEFT | {"queries": "5n 3n 9n"}, step="guess")
    assert str(bot(sure, Random(1))) == "guess 29d"


@either
def test_it_gambles_only_when_it_must_to_win(bot):
    last = {"round": 6, "clue": "29d", "queries": "1d 5n 3n", "answers": "silence yes no"}
    last |= {"hands": {0: "5d 11d"}, "step": "guess"}
    assert bot(seen(2, points=[0, 6], **last), Random(1)).kind == "guess"
    assert bot(seen(2, points=[6, 6], **last), Random(1)).kind == "wait"


@either
def test_a_trailer_does_not_guess_blind_with_a_round_to_come(bot):
    view = seen(7, round=6, points=[4, 10, 7, 12, 5, 13, 5], clue="22n", queries="8n", step="guess")
    assert bot(view, Random(1)).kind == "wait"


@either
def test_it_keeps_silent_when_the_answer_gives_the_clue_away(bot):
    view = seen(**FIVE_LEFT | {"queries": "5n 3n 9n"}, step="answer")
    assert str(bot(view, Random(1))) == "silence"


@either
def test_it_tells_the_truth_though_errors_are_allowed(bot):
    view = seen(errors=True, clue="29d", queries="1d 3n", answers="silence")
    assert str(bot(view, Random(1))) == "no"


def test_strong_learns_whether_an_encoder_picks_hard_cards():
    def odds(first_clue):
        found = tickets(seen(round=4, discards=f"{first_clue} 10n 11n", clue="29d"))
        return found["2d"] / found["5d"]

    assert odds("1n") > odds("30n") > 1


@pytest.mark.parametrize(("players", "options"), list(setups("star_gate")))
def test_bots_finish_against_anyone(players, options):
    bots = [sh.bot("star_gate", "strong", budget=1), sh.bot("star_gate", "random")]
    bots += [BOTS[0]] * 5
    match = sh.Match("star_gate", players, seed=players, **options)
    for _ in range(1000):
        if (seat := match.state.to_move) is not None:
            match.play(bots[seat](match.state.view(seat), match.bot_rng()))
    assert match.state.winners


def test_the_review_values_guesses_in_points():
    view = seen(**FIVE_LEFT | {"queries": "5n 3n 9n"}, step="guess")
    worth = finish(BRAIN.appraise(view, Random(1), 10, view.legal_moves()))
    worth = {str(move): value for move, value in worth.items()}
    assert (worth["guess 29d"], worth["wait"], worth["guess 1d"]) == (5, 4, -0.5)


def test_the_coach_gives_the_odds():
    view = seen(**FIVE_LEFT)
    assert reason(view, "query 2n") == "2 night splits the 5 cards left: 2 would say yes and 3 no."
    assert "tells you nothing" in reason(view, "query 1d")
    view = seen(**FIVE_LEFT, step="guess")
    assert "a 20% chance of 6 points, or 1.2 on average" in reason(view, "guess 29d")
    assert "at most 3 cards, unless the encoder is silent" in reason(view, "wait")
    assert reason(view, "guess 23d") == "23 day shares the digit 3 with 3 night, which got a no."
    view = seen(**FIVE_LEFT | {"queries": "5n 3n 9n"}, step="answer")
    assert "keeps 5 cards in play, where the answer would leave 1" in reason(view, "silence")


def test_a_nudge_asks_for_no_split_of_a_single_card():
    view = seen(**FIVE_LEFT | {"queries": "5n 3n 9n"})
    assert "no query can tell you more" in BRAIN.nudge(view, view.legal_moves()[0])


def test_the_coach_has_words_for_every_move_and_its_nudge_names_none():
    for state, move, _ in walk(sh.start("star_gate", errors=True), Random(3)):
        if state.to_move is not sh.CHANCE:
            view = state.view(state.to_move)
            assert all(BRAIN.reason(view, each).endswith(".") for each in view.legal_moves())
            if hasattr(move, "card"):
                assert move.card.name not in BRAIN.nudge(view, move)
