from collections import Counter
from fractions import Fraction as F
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import stonehenge_nb as sh
from stonehenge_nb import probability
from stonehenge_nb.games.stones.board import SPACE_WORDS
from stonehenge_nb.probability import Track, risk_of_hit

dice = st.lists(st.integers(0, 3), min_size=6, max_size=6).filter(any)
tracks = st.sampled_from([4, 8, 12]).flatmap(
    lambda size: st.lists(st.sampled_from(SPACE_WORDS), min_size=size, max_size=size)
)


def test_the_next_roll_and_the_next_two():
    track = Track()
    assert track.next_roll(33) == dict.fromkeys([34, 35, 0, 1, 2, 3], F(1, 6))
    assert track.by_kind(track.next_roll(0))["+1"] == F(2, 6)
    assert track.after_rolls(0, 2) == {n: F(6 - abs(7 - n), 36) for n in range(2, 13)}
    assert Track(die="0 0 0 0 1 3").next_roll(0) == {5: F(1, 4), 6: F(3, 4)}


@given(tracks, dice, st.integers(0, 3))
def test_three_rolls_agree_with_listing_every_outcome(words, die, space):
    track, ends, met = Track(words, die), Counter(), 0
    for rolls in product(track.faces, repeat=3):
        chance = np.prod([F(die[roll - 1], sum(die)) for roll in rolls])
        spaces = (space + np.cumsum(rolls)) % len(words)
        ends[spaces[-1]] += chance
        met += chance * any(words[each] == "R1" for each in spaces)
    assert track.after_rolls(space, 3) == ends
    assert track.landing_within(space, 3, "r1") == met


def test_ever_landing_peaks_at_six_and_tends_to_two_sevenths():
    chances = [Track().ever_landing(ahead) for ahead in range(1, 60)]
    assert max(chances) == chances[5] == F(16807, 46656) == Track().landing_within(0, 6, 6)
    assert chances[-1] == pytest.approx(2 / 7)
    assert Track(die=[0, 1, 0, 1, 0, 0]).ever_landing(7) == 0


@given(tracks, dice, st.integers(0, 3))
def test_the_long_run_is_what_a_roll_leaves_unchanged(words, die, space):
    track = Track(words, die)
    shares, after = track.long_run(space), Counter()
    for here, share in shares.items():
        after.update({end: share * chance for end, chance in track.next_roll(here).items()})
    assert after == shares
    assert sum(shares.values()) == 1
    assert set(shares) == {end for n in range(13) for end in track.after_rolls(space, n)}


def test_expected_stones_heed_the_pile_and_the_box():
    track = Track()
    assert track.expected_gain(0) == F(1 + 2 + 1, 6)
    assert track.expected_gain() == F(6 * 1 + 6 * 2 - 2, 36)
    assert track.expected_gain(pile=0) == F(18, 36)
    assert track.expected_gain(pile=72) == F(-2, 36)
    assert track.expected_placed() == F(8 * 1 + 6 * 2, 36)
    assert track.expected_placed(pile=1) == F(14, 36)


@pytest.mark.parametrize(
    ("pawns", "area", "risk"),
    [
        ([1, 4], "a1", F(2, 6)),  # R1 and TAKE are both in reach
        ([1, 4], "a1 a2 a3 a4", F(1, 6)),  # a locked line stops R1
        ([0, 4], "a1", 0),  # on SAFE
        ([1, 4], "", 0),
        ([1, 15], "a1", 0),
        ([1, 4, 0], "a1", 1 - F(4, 6) * F(5, 6)),
    ],
)
def test_the_risk_of_a_hit(pawns, area, risk):
    for turn in (0, 1):
        state = sh.position("stones", len(pawns), pawns=pawns, areas={0: area}, turn=turn)
        assert risk_of_hit(state, 0) == risk_of_hit(state.view(0), 0) == risk


def test_the_usual_game_alone():
    assert probability.expected_turns(goal=16) == pytest.approx(35.402592, abs=1e-6)
    chances = probability.turns_distribution()
    assert chances.sum() == pytest.approx(1)
    assert chances @ np.arange(len(chances)) == pytest.approx(35.402592, abs=1e-6)


def test_a_die_with_one_face_gives_one_length():
    options = {"goal": 6, "track": "SAFE P2 +1 SAFE", "die": [1, 0, 0, 0, 0, 0]}
    assert list(probability.turns_distribution(**options)) == [0] * 9 + [1]  # P2 on 1, 5 and 9


def test_the_length_agrees_with_a_chain_of_the_models_own_states():
    options = {"goal": 5, "track": "P1 +2 -1 P2 R1 -1 +1 TAKE", "die": [3, 0, 1, 0, 0, 2]}
    options["starts"] = [3]

    def turn(state):
        if state.is_over:
            return {}
        rolling, afters = state.apply("roll"), Counter()
        for face, weight in rolling.chances().items():
            after = rolling.apply(face)
            while after.step == "place":
                after = after.apply(after.legal_moves()[0])
            afters[after] += weight / 6
        return afters

    by_states = probability.expected_steps(sh.start("stones", 1, **options), turn)
    assert probability.expected_turns(**options) == pytest.approx(by_states)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: probability.expected_turns(track="SAFE +1 +2 R1"), "no P1 or P2"),
        (lambda: probability.expected_turns(players=2), "one player alone"),
        (lambda: probability.expected_turns(17), "from 1 to 16"),
        (lambda: Track().next_roll(36), "from 0 to 35"),
        (lambda: Track().after_rolls(0, 10**9), "from 0 to 1000"),
        (lambda: risk_of_hit(sh.start("sun_moon"), 0), "position of Stones"),
    ],
)
def test_bad_questions_are_refused(call, words):
    with pytest.raises(sh.StonehengeError, match=words):
        call()
