"""Clear positions for the festival's bots, the solved race against the rules, and the coach."""

from dataclasses import replace
from itertools import cycle
from random import Random

import pytest

import stonehenge_nb as sh
from stonehenge_nb.bots.brain import finish
from stonehenge_nb.engine.components import COLOURS, DECK, SPACES
from stonehenge_nb.games.hippie_festival.board import flagged
from stonehenge_nb.games.hippie_festival.bots import BRAIN
from stonehenge_nb.games.hippie_festival.bots.race import COLUMN, KINDS, PATIENCE, Race
from stonehenge_nb.games.hippie_festival.bots.reach import by_jumping, on_foot
from stonehenge_nb.games.hippie_festival.bots.turns import endings, flipped

ALL_BUT_GREEN = "white blue yellow red black"


def position(space, held, secret, card=None, rivals=("blue", "green"), **keywords):
    usual = {"dudes": [space, 22, 28], "snacks": [held, *rivals], "secrets": {0: secret}}
    return sh.position("hippie_festival", 3, action_card=card, **usual | keywords)


def choice(level, state):
    bot = sh.bot("hippie_festival", level, budget=280 if level == "strong" else None)
    return str(bot(state.view(state.to_move), Random(1)))


def reason(state, move):
    return BRAIN.reason(state.view(state.to_move), state.parse(move))


@pytest.mark.parametrize("level", ["normal", "strong"])
@pytest.mark.parametrize(
    ("state", "move"),
    [
        (position(2, "red " * 5, "17d", "11n"), "jump 11"),
        (position(14, " ".join(COLOURS), "17d", "1n"), "slide 17"),
        (position(13, "", "Tred", "1n", flags={1: 0, 2: 0, 3: 1}), "tag 3"),
        (position(22, "red " * 5, "17d", "1n", ("blue red", "")), "steal p2 red"),
        (position(2, "red red red red blue", "17d", "1n"), "slide 5"),
        (position(10, "red " * 5, "17d", "Tblue", step="lead"), "step 11"),
        (position(2, "red " * 5, "17d", "11n", step="choose"), "keep"),
        (position(2, "red " * 5 + "blue", "16d", "1n", step="choose"), "swap"),
        (position(2, "red red red red blue", "17d", step="eat", turn=1, eater=0), "eat blue"),
        (
            position(16, ALL_BUT_GREEN, "17d", rivals=("yellow " * 9, ""), step="snack"),
            "snack green",
        ),
    ],
)
def test_a_clear_best_move_is_found(level, state, move):
    assert choice(level, state) == move


def test_strong_robs_a_rival_who_is_about_to_win():
    state = position(22, "red blue", "17d", "1n", ("yellow " * 5, "green"))
    assert choice("strong", state) == "steal p2 yellow"


@pytest.mark.parametrize(
    "state",
    [
        position(9, "white red red red red", "17d"),
        position(26, "white blue blue yellow", "28d"),
        position(12, "green green", "Tgreen", flags={2: 0, 3: 1}),
    ],
)
def test_the_solved_race_agrees_with_a_turn_played_by_the_rules(state):
    race, secret = Race(3), state.secrets[0]
    finish(race.prepare())

    def promise(end):
        promises = race.keeping(end.snacks[0], flagged(end.flags, 0))
        return promises[end.dudes[0] - 1, COLUMN[secret]]

    def turn(held):
        # The race is run alone, so it knows no dancing partner and no theft.
        start = replace(state, snacks=(held, *state.snacks[1:]), dudes=alone)
        best = {card: max(map(promise, endings(flipped(start, 0, card)))) for card in KINDS}
        return sum(times * best[card] for card, times in KINDS.items()) / len(DECK)

    held, alone, dance = state.snacks[0], (state.dudes[0], 0, 0), 2 * 5 / 65
    fed = max(turn(held.plus(colour, -1)) for colour in set(held.spread()))
    expected = PATIENCE * ((1 - dance) * turn(held) + dance * fed)
    assert promise(state) == pytest.approx(expected, rel=0.01)


def test_the_race_may_share_actions_between_spaces_and_between_cards_of_a_colour():
    empty_handed = position(2, "", "17d", "1n")
    for space, card in zip(cycle(SPACES), DECK):
        like = next(other for other in DECK if other.colour == card.colour)
        ends = endings(replace(empty_handed, dudes=(space, 0, 0), discards=(card,)))
        found = {
            (end.dudes[0], *(end.snacks[0].spread() or flagged(end.flags, 0) or [None]))
            for end in ends
        }
        assert found == {*by_jumping(card), *on_foot(space, like)}


def test_a_win_is_appraised_as_certain_and_passing_it_up_as_worse():
    view = position(2, "red " * 5, "17d", "11n").view(0)
    shop, jump = view.legal_moves()[:2]
    worth = finish(BRAIN.appraise(view, Random(1), 70, (shop, jump)))
    assert worth[jump] == 100 > worth[shop] + BRAIN.noticeable


def test_the_coach_counts_the_unseen_cards_that_offer_a_needed_snack():
    # Of 11 red cards, one is the secret and one the action card.
    said = reason(position(2, "red red blue", "17d", "11n"), "jump 11")
    assert "3 of 6 red snacks" in said
    assert "9 of the 63 unseen cards (14%)" in said


def test_the_coach_counts_the_flips_that_win_next_turn():
    # From 15, a slide to 17 fails with yellow or red. But 17 night jumps there, and so does the red
    # trilithon; the yellow one dances to 16 first. That leaves 10 yellow and 8 red number cards.
    said = reason(position(14, " ".join(COLOURS), "17d", "1n"), "slide 15")
    assert "45 of the 63 unseen cards (71%) would win" in said


def test_the_coach_weighs_a_swap_over_every_card_that_it_might_bring():
    # Five red snacks at a red stall: each of the 11 red cards wins at once.
    said = reason(position(5, "red " * 5, "16d", "1n", step="choose"), "swap")
    assert "Of the 63 cards" in said
    assert int(said.split("bring, ")[1].split()[0]) >= 11


def test_a_nudge_names_the_goal_but_not_the_move():
    view = position(2, "red red red red", "17d", "1n").view(0)
    said = BRAIN.nudge(view, view.legal_moves()[-1])
    assert "6 red snacks" in said
    assert "slide" not in said.lower()
