"""Our games keep the contract that `sh.check` tests, and promise a little more."""

import pickle
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import stonehenge_nb as sh
from stonehenge_nb.contract.sample import Sample
from stonehenge_nb.engine.events import event
from stonehenge_nb.games import INCLUDED
from tests.playing import walk

pytestmark = pytest.mark.parametrize("name", INCLUDED)


@cache
def sample_of(name):
    return Sample(sh.GAMES[name])


def test_the_contract_is_kept(name):
    assert "keeps every promise" in sh.check(name)


def test_every_refusal_cites_a_rule(name):
    sample, rng = sample_of(name), Random(1)
    for state, _, _ in sample.steps[::3]:
        for move in set(rng.choices(sample.moves, k=12)) - set(state.legal_moves()):
            with pytest.raises(sh.IllegalMove) as caught:
                state.apply(move)
            assert caught.value.rule


def test_states_views_and_moves_are_frozen_and_can_be_pickled(name):
    for state, move, _ in sample_of(name).steps[::40]:
        for value in (state, state.view(0), move):
            assert pickle.loads(pickle.dumps(value)) == value
            with pytest.raises(AttributeError):
                value.players = 9


def test_rules_state_their_standing(name):
    game = sh.GAMES[name]
    for rule in game.rules.values():
        assert bool(rule.evidence) == (rule.standing != "printed")
        assert rule.option in (None, *(option.name for option in game.options))


JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 70)
    | st.sampled_from(["", "red", "29d", "a1", "x"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text("0red"), inner, max_size=2),
    max_leaves=5,
)


@settings(max_examples=150)
@given(data=st.data())
def test_an_edited_position_is_playable_or_refused(name, data):
    steps = sample_of(name).steps
    state = steps[data.draw(st.integers(0, len(steps) - 1))].before
    keywords = state.keywords() | sh.GAMES[name].options_of(state)
    keywords[data.draw(st.sampled_from(list(keywords)))] = data.draw(JUNK)
    try:
        edited = sh.position(name, state.players, **keywords)
    except sh.InvalidSetup:
        return
    for before, move, after in walk(edited, Random(0), limit=25):
        event(before, move, after, 0)
        assert after.view(0).sample(Random(0)).view(0) == after.view(0)
