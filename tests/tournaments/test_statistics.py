from math import inf
from random import Random

import pytest
from scipy import stats

from stonehenge_nb.tournaments.statistics import mean, rate


def test_a_mean_is_students_interval_over_deals():
    deals = [[3, 5], [1, 2], [8, 6], [4, 4], [0, 7]]
    expected = stats.ttest_1samp([4, 1.5, 7, 4, 3.5], 0).confidence_interval()
    assert mean(deals) == pytest.approx((4, *expected))


def test_a_rate_over_separate_games_is_close_to_wilsons_interval():
    expected = stats.binomtest(130, 200).proportion_ci(method="wilson")
    assert rate([[1]] * 130 + [[0]] * 70) == pytest.approx((0.65, *expected), abs=0.001)


def test_winning_every_game_still_leaves_doubt():
    assert 0.75 < rate([[1, 1]] * 10).low < 0.85


def test_one_deal_sets_no_bounds():
    assert mean([[3, 5]]) == (4, -inf, inf)
    assert rate([[1, 0]]) == (0.5, 0, 1)
    assert f"{mean([[3, 5]]):.1f}" == "4.0"


@pytest.mark.parametrize("skill", [0.25, 0.5, 0.9])
@pytest.mark.parametrize("bond", ["none", "same result", "opposite result"])
def test_intervals_hold_the_true_rate_however_a_deal_binds_its_games(skill, bond):
    rng = Random(1)

    def deal():
        luck = rng.random()
        other = {"none": rng.random(), "same result": luck, "opposite result": 1 - luck}[bond]
        return [luck < skill, other < skill]

    estimates = [rate([deal() for _ in range(40)]) for _ in range(1500)]
    assert sum(each.low <= skill <= each.high for each in estimates) / 1500 > 0.91
