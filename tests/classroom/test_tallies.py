import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import stonehenge_nb as sh
from stonehenge_nb.classroom import codes
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.tallies import InvalidTally, Tally, fresh_seed, read_code, read_rolls
from tests.classroom.helpers import FIXTURES, LOADED, ODD_SETUPS, USUAL, played

winners = st.sampled_from([None, 0, 1])


@pytest.mark.parametrize("setup", [USUAL, *ODD_SETUPS])
def test_twelve_characters_carry_every_roll_and_landing_of_a_game(setup):
    match = played(77, setup)
    code = Tally.of_match(match).code
    tally = read_code(code, setup)
    turns = [n for n, move in enumerate(match.history) if move.kind == "die"]
    assert len(codes.plain(code)) == 12
    assert list(tally.rolls) == [match.history[n].face for n in turns]
    assert list(tally.spaces) == [
        match.state_at(n + 1).pawns[match.state_at(n).turn] for n in turns
    ]
    assert {tally.winner} == match.state.winners
    assert Setup.from_slug(setup.slug) == setup


@given(st.lists(st.integers(1, 6), min_size=1, max_size=80), winners, st.text())
def test_real_rolls_survive_their_code(rolls, winner, pair):
    tally = Tally.of_real_dice(USUAL, rolls, winner, pair)
    assert read_code(tally.code, USUAL) == tally
    assert tally.counts == tuple(Counter(rolls)[face] for face in range(1, 7))


@given(st.lists(st.integers(0, 32767), min_size=6, max_size=6).filter(any), winners)
def test_real_counts_survive_their_code(counts, winner):
    tally = Tally.of_real_dice(USUAL, winner=winner, counts=counts)
    assert read_code(tally.code, USUAL) == tally


def test_every_wrong_character_and_every_swap_of_neighbours_is_caught():
    code = codes.plain(Tally.of_match(played(5)).code)
    slips = {code[:at] + c + code[at + 1 :] for at in range(12) for c in codes.ALPHABET}
    slips |= {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(11)}
    for slip in slips - {code}:
        with pytest.raises(InvalidTally, match="miscopied"):
            read_code(slip, USUAL)


def test_a_code_is_read_as_people_copy_it():
    tally = Tally.of_match(played(1))
    assert {"0", "1"} & set(tally.code)
    typed = tally.code.lower().replace("0", "O").replace("1", "l").replace("-", " – ")
    assert read_code(f" {typed} ", USUAL) == tally


@pytest.mark.parametrize(
    ("other", "words"),
    [
        (Setup.read(goal=4), "had a goal of 6. This class plays to 4"),
        (Setup.read(die="1 1 1 1 1 2"), "another track or die"),
        (Setup.read(("P1", *USUAL.track[1:])), "another track or die"),
    ],
)
def test_a_code_knows_its_track_die_and_goal(other, words):
    with pytest.raises(InvalidTally, match=words):
        read_code(Tally.of_match(played(3)).code, other)


def test_a_die_is_the_same_whatever_its_weights_are_scaled_by():
    assert Setup.read(die="3 3 3 3 3 3") == USUAL


def test_pairs_get_different_dice():
    assert len({Tally.of_match(played(fresh_seed())).rolls for _ in range(6)}) == 6


@given(st.integers(0, 2**200))
def test_any_number_with_a_good_check_digit_is_a_tally_or_a_clear_refusal(number):
    ours = codes.read(Tally.of_match(played(3)).code) % 2**22 >> 4 << 4
    try:
        tally = read_code(codes.spell(number >> 22 << 22 | ours | number % 16, 12), USUAL)
    except InvalidTally as error:
        assert "miscopied" in str(error)
    else:
        assert len(tally.spaces) in (0, tally.turns)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: read_rolls("1 7"), "digits 1 to 6"),
        (lambda: Tally.of_real_dice(USUAL, [1] * 1024), "1,023 rolls"),
        (lambda: Tally.of_real_dice(USUAL, counts=[0] * 6), "no rolls"),
        (lambda: Tally.of_real_dice(LOADED, [2]), "never shows 2"),
        (lambda: read_code("ABCD", USUAL), "too short"),
        (lambda: Setup.from_slug("goal6-trackzz"), "damaged"),
    ],
)
def test_impossible_tallies_are_refused(make, words):
    with pytest.raises(sh.StonehengeError, match=words):
        make()


@pytest.mark.parametrize("saved", json.loads((FIXTURES / "codes-1.json").read_text()))
def test_codes_of_the_first_format_still_open(saved):
    tally = read_code(saved["code"], Setup.from_slug(saved["setup"]))
    assert (list(tally.counts), "".join(map(str, tally.rolls))) == (saved["counts"], saved["rolls"])
    assert (tally.winner, tally.code) == (saved["winner"], saved["code"])
