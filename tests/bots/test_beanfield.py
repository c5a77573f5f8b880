"""The bots and the coach of Battle of the Beanfield."""

from random import Random
from statistics import mean

import pytest

import stonehenge_nb as sh
from stonehenge_nb.bots import brain
from stonehenge_nb.bots.brain import finish

BRAIN = brain("beanfield")
NORMAL, STRONG = sh.bot("beanfield"), sh.bot("beanfield", "strong", budget=60)
both_levels = pytest.mark.parametrize("bot", [NORMAL, STRONG], ids=["normal", "strong"])


def view_of(**keywords):
    return sh.position("beanfield", **keywords).view(0)


def reason(view, text):
    return BRAIN.reason(view, next(move for move in view.moves if str(move) == text))


def score(bot, seed, **options):
    match = sh.Match("beanfield", seed=seed, **options)
    while not match.state.is_over:
        match.play(bot(match.state.view(0), match.bot_rng()))
    return match.state.scores[0]


@both_levels
def test_frees_the_big_group_in_the_last_round(bot):
    view = view_of(
        lines={2: "red", 5: "red red red"}, cards={2: "1d", 5: "2d"}, card="11n", round=7
    )
    assert str(bot(view, Random(1))) == "play 5"


@both_levels
def test_dumps_on_a_bobby_with_nobody_left(bot):
    view = view_of(
        lines={1: "red blue green"},
        cards={1: "3n", 2: "4n"},
        card="30d",
        waiting=[1, 2],
        round=5,
    )
    assert str(bot(view, Random(1))) == "dump 2"


@both_levels
def test_counts_the_cards_and_keeps_a_bobby_for_a_sure_thing(bot):
    # Both unseen cards are blue, and fit on bobby 1.
    view = view_of(
        lines={1: "red red blue blue blue", 2: "red"},
        cards={1: "1d", 2: "3d"},
        card="11n",
        waiting=[1, 2],
        deck="8d 14n",
    )
    assert str(bot(view, Random(1))) == "play 2"


@both_levels
def test_gives_a_hard_first_card_to_the_line_of_fewest_colours(bot):
    view = view_of(
        lines=["red " * 8, "white blue green yellow black orange red red"]
        + [f"{colour} " * 8 for colour in ("white", "blue", "green", "yellow", "black")]
        + ["white blue green yellow black orange orange orange"],
        cards={3: "3d", 4: "4d", 5: "5d", 6: "6d", 7: "7d", 8: "8d"},
        card="30d",
        round=0,
    )
    assert str(bot(view, Random(1))) == "play 1"


def test_normal_beats_freeing_the_most_each_time():
    def greedy(view, rng):
        return max(view.moves, key=lambda m: view.would_free(m.bobby) if m.kind == "play" else -1)

    assert mean(score(NORMAL, seed) - score(greedy, seed) for seed in range(30)) > 2


def test_strong_finishes_when_set_up_cards_free():
    assert score(sh.bot("beanfield", "strong", budget=4), 1, setup_frees=True) > 55


def test_the_coach_counts_the_unseen_cards():
    # Only 1d and 2n are too low for 5 day; 8d, 14n and 20d are the blues that fit.
    view = view_of(
        lines={1: "red red red blue", 2: "green"},
        cards={1: "30n", 2: "10n"},
        card="5d",
        waiting=[1, 2],
        deck="1d 2n 8d 14n 20d 9d 21d 22d 24d Tred",
    )
    assert reason(view, "play 1") == (
        "Frees 3 red hippies, and 80% of the unseen cards will fit on this one; 30% would also "
        "free someone there."
    )
    # 9d is the one green that fits on 10 night.
    assert reason(view, "dump 2").endswith("would have freed anyone there is 10%.")
    assert "red" in BRAIN.nudge(view, view.moves[0])


def test_appraisal_is_the_final_score_when_the_rest_is_certain():
    view = view_of(
        lines={1: "red red blue blue blue", 2: "red"},
        cards={1: "1d", 2: "3d"},
        card="11n",
        waiting=[1, 2],
        deck="8d 14n",
    )
    worth = finish(BRAIN.appraise(view, Random(1), 20, view.moves))
    assert {str(move): value for move, value in worth.items()} == {
        "play 1": 61,
        "play 2": 63,
        "dump 1": 59,
        "dump 2": 62,
    }
