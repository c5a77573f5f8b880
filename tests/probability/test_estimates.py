import numpy as np
import pytest
from scipy import stats

import stonehenge_nb as sh
from stonehenge_nb.probability import estimate_mean, estimate_share, games_to_tell


@pytest.mark.parametrize(("hits", "trials"), [(0, 10), (10, 10), (3, 30), (5114, 10_000)])
@pytest.mark.parametrize("confidence", [0.95, 0.99])
def test_a_share_has_wilsons_interval(hits, trials, confidence):
    ours = estimate_share(hits, trials, confidence)
    theirs = stats.binomtest(hits, trials).proportion_ci(confidence, "wilson")
    assert (ours.low, ours.high) == pytest.approx(tuple(theirs))
    assert hits / trials in ours


@pytest.mark.parametrize("size", [2, 3, 4, 15, 1001, 1002, 50_000])
def test_a_mean_has_students_interval(size):
    sample = np.random.default_rng(size).exponential(size=size)
    ours = estimate_mean(sample)
    theirs = stats.t.interval(0.95, size - 1, sample.mean(), stats.sem(sample))
    assert (ours.low, ours.high) == pytest.approx(theirs)


def test_one_value_rules_nothing_out():
    assert 1e9 in estimate_mean([4])


def test_an_estimate_shows_only_the_digits_it_has_earned():
    assert repr(estimate_share(3, 30)) == "0.10 (95% interval 0.03 to 0.26)"
    assert repr(estimate_share(51_140, 100_000)) == "0.5114 (95% interval 0.5083 to 0.5145)"


def test_games_to_tell_is_where_the_interval_first_leaves_a_half_out():
    assert games_to_tell(0.51) == 9604
    assert 0.5 in estimate_share(4590, 9000)
    assert 0.5 not in estimate_share(5100, 10_000)


@pytest.mark.parametrize(
    "call",
    [
        lambda: estimate_share(4, 3),
        lambda: estimate_share(0, 0),
        lambda: estimate_share(1, 2, 95),
        lambda: estimate_mean([]),
        lambda: estimate_mean([1, float("nan")]),
        lambda: estimate_mean(["a"]),
        lambda: games_to_tell(0.5),
        lambda: games_to_tell(51),
    ],
)
def test_bad_samples_are_refused(call):
    with pytest.raises(sh.StonehengeError):
        call()
