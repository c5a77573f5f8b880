"""Stonehenge Hippie Festival, rule by rule."""

from collections import Counter
from random import Random

import pytest

import stonehenge_nb as sh
from stonehenge_nb.engine.components import COLOURS, DECK, ByColour
from stonehenge_nb.engine.events import event
from tests.playing import after, refused, walk

GAME = sh.GAMES["hippie_festival"]
EVERY_COLOUR = " ".join(COLOURS)


def position(players=3, **keywords):
    return sh.position("hippie_festival", players, **keywords)


def dealt(players, cards):
    return after(sh.start("hippie_festival", players), *(f"card {c}" for c in cards.split()))


def moves(state, kind=None):
    return [str(move) for move in state.legal_moves() if kind in (None, move.kind)]


def told(state, move, seat=None):
    move = state.parse(move)
    return event(state, move, state.apply(move), seat).text


def all_but(*cards):
    return [card for card in DECK if card not in cards]


@pytest.mark.parametrize("players", [2, 7])
def test_three_to_six_play(players):
    with pytest.raises(sh.InvalidSetup, match="3, 4, 5 or 6 players"):
        sh.start("hippie_festival", players)


def test_the_lowest_card_starts_and_cards_place_the_dudes():
    state = dealt(3, "12n 5d 30d")
    assert (state.step, state.turn, state.dudes) == ("deal", 1, (12, 5, 30))
    assert len(state.chances()) == 65


def test_starting_snacks_are_two_of_your_colour_and_one_of_your_space():
    state = dealt(3, "7n 5d 30d")
    assert state.snacks == (ByColour(white=3), ByColour(blue=2, red=1), ByColour(green=2, black=1))
    assert state.centre == ByColour(white=7, blue=8, green=8, yellow=10, red=9, black=9)


def test_only_the_tied_draw_again_and_the_first_card_still_places_them():
    tied = dealt(4, "9d 4d 20n 4n")
    assert (tied.step, tied.turn, len(tied.chances())) == ("cut", 1, 61)
    refused(tied, "card 4d", "first", "4 day")
    state = after(tied, "card 25d", "card 25n", "card 30d", "card Tred")
    assert (state.step, state.turn, state.dudes) == ("deal", 3, (9, 4, 20, 4))


def test_a_tie_that_the_deck_cannot_break_goes_to_the_earlier_seat():
    pairs = " ".join(f"{number}d {number}n" for number in range(1, 31))
    state = dealt(3, f"Twhite Tblue Tgreen 1d Tred Tyellow {pairs[6:]}")
    assert (state.step, state.turn, len(state.deck)) == ("start", 1, 1)


def test_trilithon_cards_pick_a_space_in_play_order():
    state = dealt(4, "Tred 9d Tblue Twhite 8d 3d 20n")
    assert (state.to_move, moves(state)) == (2, [f"start {n}" for n in (2, 8, 14, 20, 26)])
    refused(state, "start 3", "start", "2, 8, 14, 20 or 26")
    assert not state.asking().private
    state = after(state, "start 8", "start 1", "start 29")
    assert (state.step, state.turn, state.dudes) == ("deal", 2, (29, 9, 8, 1))
    assert state.snacks[0] == ByColour(white=2, red=1)


def test_secrets_are_dealt_from_seat_0_and_seen_by_their_holder_alone():
    dealing = dealt(3, "12n 5d 30d")
    assert "6 black snacks or every colour on space 12" in told(dealing, "card 12n", 0)
    assert told(dealing, "card 12n", 1) == ""
    state = after(dealing, "card 12n", "card Tred", "card 1d")
    assert (state.step, state.turn, len(state.chances())) == ("flip", 1, 62)
    assert state.view(1).secrets == (None, "Tred", None)
    assert state.view(None).progress() == ()


def test_keeping_acts_with_the_flipped_card():
    state = after(position(step="flip"), "card 7d")
    assert moves(state) == ["keep", "swap"]
    refused(state, "shop", "swap")
    assert moves(state.apply("keep"), "jump") == ["jump 7"]


def test_swapping_acts_with_the_old_secret():
    choosing = position(step="choose", action_card="7d", secrets={0: "20n"})
    assert [choosing.reveals(move) for move in choosing.legal_moves()] == [False, True]
    state = after(choosing, "swap", "card 9n")
    assert (state.secrets[0], state.discards) == ("9n", ("7d", "20n"))
    assert moves(state, "jump") == ["jump 20"]
    refused(state, "swap", "swap")


def test_an_empty_deck_takes_all_but_the_top_discard():
    secrets = ["1d", "2d", "3d"]
    last = position(secrets=secrets, discards=all_but(*secrets, "9d"), action_card="9d")
    assert "new deck" in told(last, "jump 9")
    flipping = last.apply("jump 9")
    assert (flipping.discards, len(flipping.deck)) == (("9d",), 61)
    drawing = position(**last.keywords() | {"step": "choose"}).apply("swap")
    assert drawing.discards == ("1d",)
    assert "9d" in drawing.deck


def test_a_flipped_trilithon_makes_the_others_eat_clockwise():
    snacks = ["red blue", "", "red", "white"]
    state = after(position(4, step="flip", turn=2, dudes={2: 30}, snacks=snacks), "card Tred")
    assert moves(state) == ["step 29", "step 1", "stay"]
    state = state.apply("step 1")
    assert (state.to_move, moves(state), state.asking().private) == (3, ["eat white"], False)
    state = state.apply("eat white")
    assert (state.to_move, moves(state)) == (0, ["eat blue", "eat red"])
    refused(state, "eat green", "singles", "blue or red")
    state = state.apply("eat red")
    assert (state.to_move, state.step, state.snacks[2].red) == (2, "choose", 1)
    assert (state.centre.white, state.centre.red) == (10, 9)


def test_three_dances_in_one_turn():
    state = position(
        step="flip", dudes=[4, 5, 20], snacks={1: "red " * 3, 2: "blue " * 3}, secrets={0: "Tblue"}
    )
    state = after(state, "card Tred", "step 5", "eat red", "eat blue", "swap")
    assert state.step == "draw"
    state = after(state, "card 9n", "stay", "eat red", "eat blue", "dance p2", "step 6", "eat blue")
    assert state.snacks[1:] == (ByColour(red=1), ByColour())
    assert (state.step, state.turn, state.dudes) == ("flip", 1, (6, 5, 20))


def test_shopping_takes_a_snack_and_must_step():
    state = position(dudes={0: 1}).apply("shop")
    assert (state.snacks[0], moves(state)) == (ByColour(white=1), ["step 30", "step 2"])
    refused(state, "stay", "shop", "30 or 2")
    refused(state, "step 3", "shop", "not 3")
    assert state.apply("step 30").turn == 1


def test_jumping_takes_a_snack_and_ends_the_turn():
    state = position(action_card="29d")
    refused(state, "jump 5", "jump", "29 day")
    state = state.apply("jump 29")
    assert (state.dudes[0], state.snacks[0], state.turn) == (29, ByColour(red=1), 1)


def test_a_trilithon_jumps_to_any_space_of_its_colour_even_your_own():
    state = position(action_card="Tred", dudes={0: 11})
    assert moves(state, "jump") == [f"jump {n}" for n in (5, 11, 17, 23, 29)]
    assert state.apply("jump 11").snacks[0].red == 1


@pytest.mark.parametrize(("action", "next_step"), [("shop", "step"), ("jump 11", "flip")])
def test_a_sold_out_snack_is_wild(action, next_step):
    state = position(dudes={0: 5}, action_card="11d", snacks={1: {"red": 10}, 2: {"blue": 10}})
    state = state.apply(action)
    assert moves(state) == ["snack white", "snack green", "snack yellow", "snack black"]
    refused(state, "snack blue", "sold_out", "Blue is sold out")
    state = state.apply("snack black")
    assert (state.snacks[0], state.step) == (ByColour(black=1), next_step)


def test_shopping_is_legal_with_everything_sold_out():
    state = position(snacks=["", (EVERY_COLOUR + " ") * 5, (EVERY_COLOUR + " ") * 5])
    assert "everything was sold out" in told(state, "shop")
    assert (state.apply("shop").step, state.apply("shop").snacks) == ("step", state.snacks)


def test_a_slide_stops_short_of_the_action_colour():
    state = position(dudes={0: 1}, action_card="17d")
    assert moves(state, "slide") == ["slide 30", "slide 2", "slide 3", "slide 4"]
    refused(state, "slide 5", "slide", "30 or 4")
    refused(state, "slide 1", "standing_still")
    assert state.apply("slide 4").snacks[0] == ByColour()


def test_a_slide_from_the_action_colour_has_ten_ends():
    state = position(dudes={0: 11}, action_card="Tred")
    assert moves(state, "slide") == [f"slide {n}" for n in range(6, 17) if n != 11]


def test_a_couples_dance_spares_only_the_named_partner():
    state = position(4, dudes=[7, 7, 7, 9], snacks=["red"] * 4)
    refused(state, "dance p4", "couples", "p4 is on 9 and you are on 7")
    refused(state, "dance p1", "couples", "yourself")
    refused(state, "dance p6", "couples", "Only 4")
    state = after(state, "dance p3", "stay", "eat red", "eat red")
    assert ([held.red for held in state.snacks], state.turn) == ([1, 0, 1, 0], 1)


def test_stealing_needs_company_and_a_snack_then_runs():
    state = position(4, dudes=[7, 7, 7, 9], snacks=["", "red blue", "", "red"])
    assert moves(state, "steal") == ["steal p2 blue", "steal p2 red"]
    refused(state, "steal p3 red", "steal", "p3 has no red")
    refused(state, "steal p4 red", "steal", "share a space")
    state = state.apply("steal p2 red")
    assert state.snacks[:2] == (ByColour(red=1), ByColour(blue=1))
    refused(state, "stay", "steal")


@pytest.mark.parametrize(
    ("space", "near"),
    {2: "", 3: "1", 8: "12", 9: "2", 13: "23", 18: "34", 23: "45", 28: "5", 29: ""}.items(),
)
def test_tagging_needs_a_trilithon_near(space, near):
    state = position(dudes={0: space})
    assert moves(state, "tag") == [f"tag {number}" for number in near]
    refused(state, "tag 5" if space < 23 else "tag 1", "tag", str(space))


def test_a_tag_pushes_out_a_rival_but_not_your_own_flag():
    state = position(dudes={0: 8}, flags={1: 0, 2: 1})
    refused(state, "tag 1", "retag", "already")
    refused(state, "tag 2 from 1", "retag", "2 flags")
    assert told(state, "tag 2") == "p1 tagged trilithon 2, pushing out p2's flag."
    assert state.apply("tag 2").flags == (0, 0, None, None, None)


def test_a_fourth_tag_moves_a_flag():
    state = position(dudes={0: 20}, flags={1: 0, 2: 0, 3: 0, 4: 2})
    assert moves(state, "tag") == ["tag 4 from 1", "tag 4 from 2", "tag 4 from 3"]
    refused(state, "tag 4", "retag", "1, 2 or 3")
    assert "from trilithon 2 to 4, pushing out p3's" in told(state, "tag 4 from 2")
    assert state.apply("tag 4 from 2").flags == (0, None, 0, 0, None)


@pytest.mark.parametrize("secret", ["29d", "Tred"])
def test_six_snacks_win_but_only_when_the_turn_ends(secret):
    state = position(dudes={0: 5}, snacks={0: {"red": 5}}, secrets={0: secret}).apply("shop")
    assert not state.is_over
    state = state.apply("step 6")
    assert (state.winners, state.scores, state.view(2).secrets[0]) == ({0}, (1, 0, 0), secret)
    assert GAME.verdict(state.view(None)).endswith("won with 6 red snacks.")
    refused(state, "shop", "winning")


def test_a_date_needs_every_colour_and_the_very_space():
    def ends(snacks, move):
        state = position(dudes={0: 9}, snacks={0: snacks}, secrets={0: "10n"}, action_card="1d")
        return state.apply(move).is_over

    assert ends(EVERY_COLOUR, "slide 10")
    assert not ends(EVERY_COLOUR, "slide 11")
    assert not ends(EVERY_COLOUR.replace("red", "blue"), "slide 10")


@pytest.mark.parametrize(("secret", "wins"), [("Tblue", True), ("2d", False)])
def test_three_flags_win_only_with_a_trilithon_card(secret, wins):
    state = position(dudes={0: 20}, flags={1: 0, 2: 0}, secrets={0: secret})
    assert state.apply("tag 4").is_over == wins


def test_a_couples_dance_wins_after_the_eating():
    state = position(dudes=[9, 9, 1], snacks=[EVERY_COLOUR, "", "red"], secrets={0: "10n"})
    state = after(state, "dance p2", "step 10")
    assert state.to_move == 2
    assert state.apply("eat red").winners == {0}


def test_progress_counts_both_goals():
    state = position(dudes={0: 2}, snacks={0: "red red blue"}, secrets={0: "29d"})
    stock, date = state.view(0).progress()
    assert (stock.have, stock.need, stock.missing) == (2, 6, ("red",) * 4)
    assert (date.have, date.distance) == (2, 3)
    assert date.missing == ("white", "green", "yellow", "black")


def test_a_sample_gives_no_rival_a_card_that_would_already_have_won():
    view, rng = position(snacks={1: {"red": 6}}).view(0), Random(1)
    assert {view.sample(rng).secrets[1].colour for _ in range(100)} == set(COLOURS) - {"red"}


@pytest.mark.parametrize("players", GAME.players)
def test_nothing_is_made_or_lost_and_progress_agrees_with_winning(players):
    for before, _, state in walk(sh.start("hippie_festival", players), Random(players + 10)):
        cards = [*state.deck, *state.discards, *state.dealt, *filter(None, state.secrets)]
        assert Counter(cards) == Counter(DECK)
        assert [sum(column) for column in zip(state.centre, *state.snacks)] == [10] * 6
        assert min(map(min, (state.centre, *state.snacks))) >= 0
        assert all(state.flags.count(seat) <= 3 for seat in range(players))
        if state.step in ("flip", "over"):
            assert any(goal.is_met for goal in state.view(before.turn).progress()) == state.is_over


@pytest.mark.parametrize(
    ("keywords", "reason"),
    [
        ({"dudes": {0: 31}}, "from 1 to 30"),
        ({"snacks": [{"red": 6}, {"red": 5}, ""]}, "11 red snacks"),
        ({"snacks": {0: "orange"}}, "no colour"),
        ({"flags": [0, 0, 0, 0, None]}, "only 3 flags"),
        ({"flags": {6: 0}}, "from 1 to 5"),
        ({"secrets": {0: "7d"}, "action_card": "7 day"}, "only one 7 day"),
        ({"step": "over"}, "meets no goal"),
        ({"step": "snack"}, "Yellow is not sold out"),
        ({"step": "eat"}, "eater"),
        ({"step": "eat", "eater": 1}, "must have a snack"),
        ({"step": "lead", "action_card": "7d"}, "needs a trilithon"),
        ({"step": "lead", "partner": 1}, "same space"),
        ({"step": "draw", "secrets": {0: "7d"}}, "no secret"),
        ({"step": "deal", "secrets": {1: "7d"}}, "seat order"),
        ({"step": "start", "dealt": "1d 2d"}, "follows from dealt"),
        ({"step": "cut", "dealt": "1d 2d 3d 4d"}, "before the 4 day"),
    ],
)
def test_a_bad_position_is_refused(keywords, reason):
    with pytest.raises(sh.InvalidSetup, match=reason):
        position(**keywords)
