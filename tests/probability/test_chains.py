import contextlib
from fractions import Fraction as F
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from stonehenge_nb.bots.brain import finish
from stonehenge_nb.probability import (
    InvalidChain,
    chains,
    expected_steps,
    means,
    steps_distribution,
)
from stonehenge_nb.probability.matrices import Matrix, merged


def sixes(wanted, chance=F(1, 6)):
    return lambda run: {} if run == wanted else {run + 1: chance, 0: 1 - chance}


def drunkard(length):
    return lambda at: {} if at in (0, length) else {at - 1: F(1, 2), at + 1: F(1, 2)}


def test_small_chains_give_fractions():
    assert expected_steps(0, sixes(2)) == 42
    coupons = expected_steps(0, lambda n: {} if n == 6 else {n: F(n, 6), n + 1: F(6 - n, 6)})
    assert coupons == F(147, 10)


def test_float_chances_and_large_chains_give_floats():
    assert expected_steps(0, sixes(2, 1 / 6)) == pytest.approx(42)
    assert expected_steps(700, drunkard(2000)) == pytest.approx(700 * 1300)


def test_starting_at_an_end_takes_no_steps():
    assert expected_steps("done", lambda _: {}) == 0
    assert list(steps_distribution("done", lambda _: {})) == [1]


def test_a_tiny_way_out_keeps_its_precision():
    assert expected_steps(0, sixes(1, 1e-15)) == pytest.approx(1e15)


def test_a_large_tangled_chain_is_solved():
    def step(state):
        rng = Random(state)
        return {} if state < 0 else {-1: 0.1} | dict.fromkeys(rng.sample(range(12_000), 3), 0.3)

    assert expected_steps(0, step) == pytest.approx(10)


def test_the_distribution_is_geometric_for_one_six():
    chances = steps_distribution(0, sixes(1))
    assert chances[:4] == pytest.approx([0, 1 / 6, 5 / 36, 25 / 216])
    assert chances.sum() == pytest.approx(1, abs=1e-11)


@given(st.lists(st.lists(st.integers(0, 4), min_size=5, max_size=5), min_size=5, max_size=5))
def test_fractions_floats_and_the_distribution_agree(weights):
    def step(state, number=F):
        row = [*weights[state], 1] if state < 5 else []
        return {after: number(weight) / sum(row) for after, weight in enumerate(row)}

    exact = expected_steps(0, step)
    assert isinstance(exact, F)
    assert expected_steps(0, lambda state: step(state, float)) == pytest.approx(exact)
    chances = steps_distribution(0, step)
    assert chances @ np.arange(len(chances)) == pytest.approx(exact)


@pytest.mark.parametrize("solve", [expected_steps, steps_distribution])
@pytest.mark.parametrize("half", [0.5, F(1, 2)])
def test_a_trap_is_named(solve, half):
    links = {"start": {"pit": half, "end": half}, "pit": {"pit": 1, "end": 0}, "end": {}}
    with pytest.raises(InvalidChain, match="no end can be reached from 'pit'"):
        solve("start", links.get)
    with pytest.raises(InvalidChain, match="may never end"):
        solve(0, lambda state: {1 - state: half * 2})


@pytest.mark.parametrize(
    ("step", "words"),
    [
        (lambda n: {n + 1: 1}, "still growing"),
        (lambda n: {n + 1: 0.5}, "add up to 0.5, not 1. If two outcomes"),
        (lambda n: {1: 2, 2: -1}, "from 0 to 1"),
        (lambda n: {1: float("nan")}, "from 0 to 1"),
        (lambda n: {1: "half"}, "from 0 to 1"),
        (lambda n: None, "returned None"),
        ({}, "must be a function"),
    ],
)
def test_a_wrong_chain_is_explained(step, words, monkeypatch):
    monkeypatch.setattr(chains, "MOST_STATES", 500)
    with pytest.raises(InvalidChain, match=words):
        expected_steps(0, step)


def test_a_state_that_grows_is_stopped_by_its_size():
    with pytest.raises(InvalidChain, match=r"still growing after \d{3} states"):
        expected_steps("", lambda text: {text + "x" * 1000: 1})


def test_a_chain_too_long_to_list_is_refused(monkeypatch):
    monkeypatch.setattr(chains, "MOST_STEPS", 100)
    with pytest.raises(InvalidChain, match="too long to list"):
        steps_distribution(0, sixes(3))


def test_a_long_thin_chain_is_solved():
    assert expected_steps(700, drunkard(20_000)) == pytest.approx(700 * 19_300, rel=1e-9)


def test_a_very_long_wait_keeps_its_digits():
    assert expected_steps(0, sixes(100)) == pytest.approx((6**101 - 6) / 5, rel=1e-9)


def climb(ups, downs):
    """The mean time for a walk to climb past its top level."""
    total = step = 0
    for up, down in zip(ups, downs):
        total += (step := (1 + down * step) / up)
    return total


def test_flipping_one_coin_at_a_time_until_all_are_heads(coins=13):
    def step(heads):
        flips = {heads ^ 1 << coin: 1 / coins for coin in range(coins)}
        return {} if heads == 2**coins - 1 else flips

    wanted = climb([1 - k / coins for k in range(coins)], [k / coins for k in range(coins)])
    assert expected_steps(0, step) == pytest.approx(wanted, rel=1e-9)


def crowds(levels, width, rare):
    """Tangled crowds of states, with a rare way up and down from each crowd to the next."""

    def step(state):
        (level, at), rng = state, Random(repr(state))
        down = rare if level else 0
        inside = {(level, each): (1 - rare - down) / 3 for each in rng.sample(range(width), 3)}
        return {} if level == levels else inside | {(level + 1, at): rare, (level - 1, at): down}

    return step


@pytest.mark.parametrize(("levels", "width", "rare"), [(1, 10_000, 1e-6), (4, 2000, 1e-9)])
def test_crowds_of_states_that_are_seldom_left(levels, width, rare):
    wanted = climb([rare] * levels, [0] + [rare] * levels)
    assert expected_steps((0, 0), crowds(levels, width, rare)) == pytest.approx(wanted, rel=1e-9)


@pytest.mark.parametrize("dense", [1, 10], ids=["by iteration", "by elimination"])
def test_a_mean_is_right_or_refused_however_unequal_the_chances(dense, monkeypatch):
    monkeypatch.setattr(means, "_FEW", dense)
    monkeypatch.setattr(means, "_SOME", dense)
    monkeypatch.setattr(means, "_LINKS_TO_ELIMINATE", 10**6 * (dense > 1))
    monkeypatch.setattr(means, "_LINKS_TO_MULTIPLY", 10**7)
    answered = 0
    for seed in range(40):
        rng = Random(seed)
        weights = [
            {to: F(1, 10 ** rng.choice([0, 0, 3, 9])) for to in [at + 1, *rng.sample(range(16), 2)]}
            for at in range(16)
        ]
        rows = [{to: w / sum(row.values()) for to, w in row.items()} for row in weights] + [{}]
        floats = [{to: float(chance) for to, chance in row.items()} for row in rows]
        with contextlib.suppress(InvalidChain):
            mean = expected_steps(0, floats.__getitem__)
            assert mean == pytest.approx(expected_steps(0, rows.__getitem__), rel=1e-9)
            answered += 1
    assert answered >= (40 if dense > 1 else 15)


def test_a_chain_that_hardly_ever_ends_is_refused():
    with pytest.raises(InvalidChain, match="so rarely"):
        expected_steps(0, sixes(500))


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4), st.integers(-9, 9)), max_size=40))
def test_a_sparse_product_is_the_dense_one(entries):
    rows, columns, values = np.array(entries, np.intp).reshape(-1, 3).T
    dense, vector = np.zeros((5, 5)), 10.0 ** np.arange(5)
    np.add.at(dense, (rows, columns), values)
    assert list(Matrix(5, rows, columns, values.astype(float)) @ vector) == list(dense @ vector)


def test_links_stay_apart_where_indices_have_32_bits():
    rows, columns = np.array([[2**15, 0, 0], [1, 1, 1]], np.int32)
    links = finish(merged(2**17, rows, columns, np.ones(3)))
    assert [list(each) for each in links] == [[0, 2**15], [1, 1], [2, 1]]
