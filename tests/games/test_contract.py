"""What every game promises, at every player count and with every option."""

import json
import pickle
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import stonehenge_nb as sh
from stonehenge_nb.games.events import event
from tests.playing import setups, walk

pytestmark = pytest.mark.parametrize("name", sh.GAMES)


@cache
def steps_of(name):
    steps = [
        step
        for seed, (players, options) in enumerate(setups(name))
        for step in walk(sh.start(name, players, **options), Random(seed))
    ]
    for seed in range(100, 160):  # a rare kind of move may need more games
        missing = set(sh.start(name).move_types) - {type(move) for _, move, _ in steps}
        more = list(walk(sh.start(name), Random(seed))) if missing else []
        if any(type(move) in missing for _, move, _ in more):
            steps += more
    return steps


@cache
def moves_of(name):
    """Every move that was legal anywhere: a stock of plausible wrong moves."""
    return list(dict.fromkeys(m for state, _, _ in steps_of(name) for m in state.legal_moves()))


def seats_of(state):
    return [None, *range(state.players)]


def refusal(state, move):
    with pytest.raises(sh.IllegalMove) as caught:
        state.apply(move)
    return caught.value.rule, str(caught.value)


def rebuilt(state):
    game = sh.GAMES[state.game]
    keywords = json.loads(json.dumps(state.keywords() | game.options_of(state)))
    return game.position(state.players, **keywords)


def test_every_kind_of_move_gets_played(name):
    assert {type(move) for _, move, _ in steps_of(name)} == set(sh.start(name).move_types)


def test_listed_moves_apply_and_no_other_does(name):
    rng = Random(1)
    for state, _, _ in steps_of(name)[::3]:
        legal = state.legal_moves()
        assert len(set(legal)) == len(legal)
        for move in legal:
            assert isinstance(state.apply(move), sh.State)
        for move in rng.choices(moves_of(name), k=12):
            if move not in legal:
                rule, reason = refusal(state, move)
                assert rule in sh.GAMES[name].rules.values()
                assert reason.endswith(".")


def test_notation_round_trips_however_it_is_typed(name):
    state = sh.start(name)
    for move in moves_of(name):
        assert state.parse(str(move)) is move
        assert state.parse(f" {str(move).upper().replace(' ', '  ')}\n") is move
        assert pickle.loads(pickle.dumps(move)) is move


def test_no_position_is_stuck(name):
    for _, _, state in steps_of(name):
        assert bool(state.legal_moves()) != state.is_over
        assert bool(state.winners) == state.is_over
        assert len(state.scores) == state.players
        if state.to_move is sh.CHANCE:
            assert tuple(state.chances()) == state.legal_moves()
            assert all(type(weight) is int and weight > 0 for weight in state.chances().values())


def test_components_are_conserved(name):
    """A built position works out the deck, the box or the supply from everything else."""
    for _, _, state in steps_of(name):
        assert rebuilt(state) == state


def test_states_and_views_are_values(name):
    for _, _, state in steps_of(name)[::40]:
        for value in (state, state.view(0), state.view(None)):
            copy = pickle.loads(pickle.dumps(value))
            assert (copy, hash(copy)) == (value, hash(value))
            with pytest.raises(AttributeError):
                value.players = 9


def test_a_sample_agrees_with_its_view(name):
    rng = Random(2)
    for _, _, state in steps_of(name):
        seat = rng.choice(seats_of(state))
        view = state.view(seat)
        twin = view.sample(rng)
        assert twin.view(seat) == view
        assert rebuilt(twin) == twin
        assert view.legal_moves() == (state.legal_moves() if seat == state.to_move else ())


def test_samples_differ_only_in_games_with_secrets(name):
    rng = Random(3)
    hidden = any(state.view(None).sample(rng) != state for state, _, _ in steps_of(name)[::5])
    assert hidden == sh.GAMES[name].has_secrets


def test_what_a_seat_cannot_know_changes_nothing_that_it_is_told(name):
    rng = Random(4)
    for state, move, after in steps_of(name):
        seat = rng.choice(seats_of(state))
        twin = state.view(seat).sample(rng)
        told = event(state, move, after, seat)
        for other in [move] if told.move else rng.choices(twin.legal_moves(), k=2):
            if other in twin.legal_moves() and twin.apply(other).view(seat) == after.view(seat):
                assert event(twin, other, twin.apply(other), seat) == told
        if seat == state.to_move:
            for wrong in rng.choices(moves_of(name), k=6):
                if wrong not in state.legal_moves():
                    assert refusal(twin, wrong) == refusal(state, wrong)


def test_a_move_that_a_seat_sees_is_no_secret(name):
    """Any other move in its place leaves that seat a different view."""
    rng = Random(5)
    for state, move, after in steps_of(name):
        seat, other = rng.choice(seats_of(state)), rng.choice(state.legal_moves())
        if event(state, move, after, seat).move and state.apply(other) != after:
            assert state.apply(other).view(seat) != after.view(seat)


def test_a_public_step_offers_the_same_whatever_the_secrets(name):
    def offer(state):
        asking = state.asking()
        hidden = asking.aliases.values()
        moves = None if asking.private else [m for m in state.legal_moves() if m not in hidden]
        plays_itself = not asking.deliberate and len(state.legal_moves()) == 1
        return moves, list(asking.aliases), asking.poll, plays_itself

    rng = Random(6)
    for state, _, _ in steps_of(name):
        if isinstance(state.to_move, int):
            assert offer(state.view(None).sample(rng)) == offer(state)


def test_every_position_is_put_into_words(name):
    game = sh.GAMES[name]
    for _, _, state in steps_of(name):
        if state.to_move is not sh.CHANCE:
            for seat in (None, state.to_move):
                words = game.verdict if state.is_over else game.prompt
                assert words(state.view(seat)).endswith((".", "?", "!"))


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
    state = steps_of(name)[data.draw(st.integers(0, len(steps_of(name)) - 1))][0]
    keywords = state.keywords() | sh.GAMES[name].options_of(state)
    keywords[data.draw(st.sampled_from(list(keywords)))] = data.draw(JUNK)
    try:
        edited = sh.position(name, state.players, **keywords)
    except sh.InvalidSetup:
        return
    for before, move, after in walk(edited, Random(0), limit=25):
        event(before, move, after, 0)
        assert after.view(0).sample(Random(0)).view(0) == after.view(0)
