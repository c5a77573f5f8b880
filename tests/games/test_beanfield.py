"""Battle of the Beanfield, rule by rule."""

from collections import Counter
from random import Random

import pytest

import stonehenge_nb as sh
from stonehenge_nb.engine.components import DECK
from tests.playing import after, any_move, refused, walk

GAME = sh.GAMES["beanfield"]


def position(**keywords):
    return sh.position("beanfield", **keywords)


def texts(state):
    return [str(move) for move in state.legal_moves()]


def told(state, move):
    match = sh.Match(state, seed=1)
    match.play(move)
    return match.events(0)[0].text


@pytest.mark.parametrize("setup_frees", [False, True])
def test_what_a_card_would_leave_is_what_playing_it_leaves(setup_frees):
    for state, _, _ in walk(sh.start("beanfield", setup_frees=setup_frees), Random(1)):
        for move in state.legal_moves() if state.step == "place" else ():
            if move.kind == "play" or not state.fits(move.bobby):
                assert state.would_leave(move.bobby) == state.apply(move).line(move.bobby)


def test_one_plays():
    with pytest.raises(sh.InvalidSetup, match="for 1 player, not 2"):
        sh.start("beanfield", 2)


def test_hippies_line_up_one_to_each_bobby_in_turn():
    state = sh.start("beanfield")
    assert sorted(state.chances().values()) == [5, 10, 10, 10, 10, 10, 10]
    state = after(state, *["hippie orange"] * 5, *["hippie red"] * 4)
    assert state.lines == (("orange", "red"), *[("orange",)] * 4, *[("red",)] * 3)
    assert state.chances()[state.parse("hippie red")] == 6
    assert state.scores == (1,)
    refused(state, "hippie orange", "hippies", "All 5 orange")
    refused(state, "play 1", "hippies")


def test_the_last_hippie_drives_without_a_step():
    match = sh.Match("beanfield", seed=3)
    assert [move.kind for move in match.history] == ["hippie"] * 64 + ["card"]
    assert [len(line) for line in match.state.lines] == [8] * 8
    assert (len(match.state.bus), match.state.scores) == (1, (1,))


def test_a_set_up_card_goes_to_any_bobby_without_one():
    state = position(round=0, cards={2: "30d"}, card="5n")
    assert texts(state) == [f"play {bobby}" for bobby in (1, 3, 4, 5, 6, 7, 8)]
    refused(state, "play 2", "first_cards", "already has a card")
    refused(state, "dump 1", "first_cards", "set-up")


@pytest.mark.parametrize(("setup_frees", "score"), [(False, 1), (True, 4)])
def test_set_up_cards_free_nobody_unless_the_option_says_so(setup_frees, score):
    state = position(round=0, card="5n", setup_frees=setup_frees)
    assert state.line(1).count("red") == 3
    assert state.would_free(1) == score - 1
    assert state.apply("play 1").scores == (score,)


@pytest.mark.parametrize(
    ("under", "card", "broken"),
    [
        ("12d", "13d", None),
        ("12d", "12n", None),
        ("12d", "30n", None),
        ("12d", "11d", "day"),
        ("30d", "1d", "day"),
        ("12n", "11n", None),
        ("12n", "12d", None),
        ("12n", "1d", None),
        ("12n", "13n", "night"),
        ("1n", "30n", "night"),
        ("30d", "Tred", None),
        ("1n", "Tred", None),
        ("Tred", "1n", None),
        ("Tred", "30d", None),
        ("Tred", "Tblue", None),
    ],
)
def test_what_fits(under, card, broken):
    state = position(cards={3: under}, card=card)
    assert ("play 3" in texts(state)) == state.fits(3) == (broken is None)
    if broken:
        refused(state, "play 3", broken, f"{under[:-1]} or", f"{card[:-1]} does not fit")


def test_a_play_frees_the_played_cards_colour_from_that_line_alone():
    state = position(lines={1: "red red blue", 2: "red"}, cards={1: "2d"}, card="5n")
    played = state.apply("play 1")
    assert played.lines[:2] == (("blue",), ("red",))
    assert played.scores[0] == state.scores[0] + 2 == 63
    assert told(state, "play 1") == (
        "p1 played the 5 night on bobby 1 and freed 2 red hippies: 63 in the bus."
    )


def test_a_play_may_free_nobody():
    state = position(lines={1: "blue"}, cards={1: "2d"}, card="5n")
    assert state.apply("play 1") == state.apply("dump 1")
    assert "held no red hippie" in told(state, "play 1")


def test_a_trilithon_frees_orange_and_not_its_own_colour():
    state = position(lines={1: "red orange orange"}, card="Tred")
    assert state.apply("play 1").line(1) == ("red",)


def test_a_dump_is_always_allowed_and_frees_nobody():
    state = position(lines={1: "red", 2: "red"}, cards={1: "2d", 2: "9d"}, card="5n")
    for bobby in (1, 2):
        dumped = state.apply(f"dump {bobby}")
        assert (dumped.lines, dumped.card_of(bobby)) == (state.lines, "5n")


def test_a_bobby_takes_one_card_a_round():
    state = position(waiting=[4, 7], card="Tred")
    assert texts(state) == ["play 4", "play 7", "dump 4", "dump 7"]
    refused(state, "play 1", "round", "Choose bobby 4 or 7")
    refused(state, "dump 1", "round")
    refused(state, "play 9", "bobbies", "1 to 8")
    refused(state, "dump 0", "bobbies")
    refused(state, "card 3d", "round", "First give")
    refused(state.apply("play 4"), "card Tred", "round", "already been turned")


def test_next_round_must_fit_the_new_card():
    state = position(cards={1: "2d"}, waiting=[1], card="5n").apply("play 1")
    assert (state.round, len(state.waiting), "2d" in state.discards) == (2, 8, True)
    high = next(card for card in state.deck if card.number > 5)
    refused(state.apply(f"card {high}"), "play 1", "night", "5 night")


def test_all_seven_rounds_are_played_even_with_everybody_free():
    steps = list(walk(position(lines={}), Random(1)))
    end = steps[-1][2]
    assert len(steps) == 7 * 8 * 2
    assert (end.scores, end.winners, len(end.deck)) == ((65,), {0}, 1)
    assert "perfect" in GAME.verdict(end.view(0))
    refused(end, "play 1", "score")


@pytest.mark.parametrize("setup_frees", [False, True])
def test_hippies_and_cards_are_conserved(setup_frees):
    lined_up, turned, freed = Counter(), [], Counter()
    for before, move, state in walk(sh.start("beanfield", setup_frees=setup_frees), Random(4)):
        if move.kind == "hippie":
            lined_up[move.colour] += 1
        elif move.kind == "card":
            turned.append(move.card)
        elif move.kind == "play" and (len(turned) > 8 or setup_frees):
            colour = "orange" if turned[-1].startswith("T") else turned[-1].colour
            freed[colour] += before.lines[move.bobby - 1].count(colour)
        assert Counter(sum(state.lines, ())) + freed == lined_up
        assert state.scores == (1 + freed.total(),)
        assert sorted([*turned, *state.deck]) == sorted(DECK)
    assert state.is_over
    assert (len(state.bus), len(state.discards)) == (state.scores[0], 56)


def test_a_deal_number_gives_the_same_deal_however_it_is_played():
    def deal(style):
        match, rng = sh.Match("beanfield", seed=1985), Random(style)
        while not match.state.is_over:
            match.play(any_move(match.state, rng))
        return [move for move in match.history if move.kind in ("hippie", "card")], match.state

    (first, one_end), (second, other_end) = deal(1), deal(2)
    assert first == second
    assert one_end != other_end


def test_a_position_fills_in_what_it_does_not_name():
    assert [len(position(round=n).deck) for n in (0, 1, 4, 7)] == [65, 57, 33, 9]
    state = position(cards="1d, 2 night, TRED 4d 5d 6d 7d 8d", card="9d", waiting="1 2", round=7)
    assert (state.cards[:3], len(state.deck)) == (("1d", "2n", "Tred"), 2)
    assert position(deck="3d 4d", card="9d", waiting=[1, 2]).round == 7


@pytest.mark.parametrize(
    ("keywords", "reason"),
    [
        ({"lines": {1: "orange " * 6}}, "6 orange hippies"),
        ({"lines": {1: "red " * 9}}, "9 hippies"),
        ({"lines": {1: "purple"}}, "purple"),
        ({"lines": {9: "red"}}, "from 1 to 8"),
        ({"cards": "1d 2d"}, "8 entries"),
        ({"cards": {1: "5d"}, "card": "5d"}, "only one 5 day"),
        ({"card": "31d"}, "not a card"),
        ({"round": 8}, "from 0 to 7"),
        ({"round": 3, "deck": "1d 2d"}, "holds 41 cards, not 2"),
        ({"waiting": []}, "some bobby is waiting"),
        ({"round": 0, "waiting": [1]}, "without a card"),
        ({"round": 0, "lines": {1: "red"}}, "Nobody has been freed"),
        ({"step": "hippie", "lines": {2: "red"}}, "in turn"),
        ({"step": "over", "round": 3}, "round 7"),
        ({"step": "place"}, "card goes with"),
    ],
)
def test_an_impossible_position_is_refused(keywords, reason):
    with pytest.raises(sh.InvalidSetup, match=reason):
        position(**keywords)


def test_bobbies_are_asked_for_by_their_number():
    with pytest.raises(sh.InvalidSetup, match="no bobby 0"):
        position().line(0)
