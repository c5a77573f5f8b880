from fractions import Fraction as F
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from stonehenge_nb.probability import InvalidChain, chains, expected_steps, steps_distribution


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
