"""The rules of The Star Gate, each by example."""

from random import Random

import pytest

import stonehenge_nb as sh
from stonehenge_nb.engine.components import CARDS, NUMBER_CARDS
from stonehenge_nb.engine.events import event
from stonehenge_nb.games.star_gate.traits import shared_traits, traits, true_answer
from tests.playing import after, refused, walk

SEVEN = "1d 2d 3d 4d 5d 6d 7d"


def at(players=3, **keywords):
    return sh.position("star_gate", players, **keywords)


def legal(state):
    return [str(move) for move in state.legal_moves()]


def told(state, move, seat):
    return event(state, state.parse(move), state.apply(move), seat)


def test_players():
    assert sh.GAMES["star_gate"].players == (2, 3, 4, 5, 6, 7)
    with pytest.raises(sh.InvalidSetup, match="not 8"):
        sh.start("star_gate", 8)


@pytest.mark.parametrize(("players", "disks"), [(2, 7), (3, 8), (4, 8), (5, 9), (6, 9), (7, 9)])
def test_pieces_and_codestone(players, disks):
    assert sh.start("star_gate", players).disks_left == disks - 1
    assert sh.start("star_gate", players, spare_codestone=True).disks_left == disks


def test_cards_are_dealt_one_at_a_time():
    state = sh.start("star_gate", 2)
    assert list(state.chances().values()) == [1] * 60
    refused(state, "card Tred", "cards", "not used")
    refused(state.apply("card 1d"), "card 1d", "cards", "not in the deck")
    state = after(state, *(f"card {number}d" for number in range(1, 7)))
    assert state.hands == (("1d", "3d", "5d"), ("2d", "4d", "6d"))
    assert (state.step, state.to_move) == ("clue", 0)


def test_the_clue_comes_from_the_hand_and_is_secret():
    state = at(hands={0: "29d 1n 2n"})
    assert legal(state) == ["clue 29d", "clue 1n", "clue 2n"]
    refused(state, "clue 3n", "clue", "3 night is not in your hand")
    assert told(state, "clue 29 day", 0).text == "p1 hid 29 day as the clue for round 1 of 6."
    assert told(state, "clue 29d", 1).move is None
    hidden = state.apply("clue 29d")
    assert [hidden.view(seat).clue for seat in (0, 1, None)] == ["29d", None, None]


def test_a_number_is_queried_once():
    state = at(clue="29d", queries="12d")
    assert (state.disks_left, len(legal(state))) == (6, 58)
    refused(state, "query 12n", "query", "12 day was queried")
    refused(state, "guess 29d", "query", "must make a query")


def test_traits_and_digits():
    assert traits(CARDS["29d"]) == ("day", "red", "2", "9")
    assert traits(CARDS["5n"]) == ("night", "red", "5")
    assert traits(CARDS["22n"]) == ("night", "yellow", "2")
    assert shared_traits(CARDS["10d"], CARDS["30n"]) == ("0",)
    assert shared_traits(CARDS["5d"], CARDS["30n"]) == ()
    assert shared_traits(CARDS["12d"], CARDS["21n"]) == ("1", "2")


def test_every_answer_against_the_rule_written_out():
    for query in NUMBER_CARDS:
        for clue in NUMBER_CARDS:
            shares = (
                query[-1] == clue[-1]
                or (int(query[:-1]) - int(clue[:-1])) % 6 == 0
                or set(query[:-1]) & set(clue[:-1])
            )
            assert true_answer(query, clue) == ("yes" if shares else "no")


@pytest.mark.parametrize(
    ("query", "answer", "lie"), [("5n", "yes", "no"), ("12d", "yes", "no"), ("3n", "no", "yes")]
)
def test_the_worked_queries(query, answer, lie):
    state = at(clue="29d").apply(f"query {query}")
    assert legal(state) == [answer, "silence"]
    refused(state, lie, "answer", f"true answer is {answer}")


def test_silence_is_once_a_round_and_spends_the_disk_and_number():
    state = after(at(clue="29d"), "query 5n", "silence", "wait", "wait")
    assert state.disks_left == 6
    refused(state, "query 5d", "query")
    refused(state.apply("query 6d"), "silence", "silence", "5 night")
    state = after(state, "query 6d", "yes", "guess 1d", "guess 1d", "card 1d")
    state = after(state, state.legal_moves()[0], "query 5n")
    assert "silence" in legal(state)


def test_the_lead_passes_clockwise_over_the_encoder_and_those_who_guessed():
    state, leads, asked = at(4, round=3, clue="29d"), [], []
    for number in range(1, 6):
        leads.append(state.to_move)
        state = after(state, f"query {number}d", "yes")
        asked.append([])
        while state.step == "guess":
            asked[-1].append(state.to_move)
            state = state.apply("guess 1n" if (number, state.to_move) == (2, 1) else "wait")
    assert leads == [3, 0, 3, 0, 3]
    assert asked == [[3, 0, 1], [0, 1, 3], [3, 0], [0, 3], [3, 0]]


def test_a_guess_is_any_card_and_secret_even_from_the_encoder():
    state = at(clue="29d", queries="5n", step="guess")
    assert len(legal(state)) == 61
    assert told(state, "guess 3n", 0).text == "p2 made a guess, with 6 disks left."
    assert state.apply("guess 3n").view(0) == state.apply("guess 29d").view(0)
    assert state.apply("guess 3n").view(1).guess == "3n"


def test_nobody_waits_after_the_last_disk():
    state = at(clue="29d", queries=SEVEN)
    refused(state, "wait", "last_disk", "All 7 disks")
    assert after(state, "guess 29d", "guess 29n").scores == (1, 1, 0)


def test_the_worked_scoring():
    state = at(4, clue="29d", queries=SEVEN, guesses={1: ("9d", 3), 3: ("29d", 2)})
    assert state.apply("guess 23d").scores == (2, 0, 0, 3)
    assert told(state, "guess 23d", None).text == (
        "p3 made the last guess. The clue was 29 day. p2 wrongly guessed 9 day. p3 wrongly "
        "guessed 23 day. p4 guessed it with 2 disks left, and scored 3. p1 scored 2 for 2 wrong "
        "guesses."
    )


@pytest.mark.parametrize("answers", ["no yes no", "no no yes"])
def test_errors_cost_three_once_and_the_wrong_guesses(answers):
    state = at(errors=True, clue="29d", queries="5n 12d 3n", answers=answers, step="guess")
    state = state.apply("guess 29d")
    assert state.apply("guess 1d").scores == (-3, 5, 0)
    assert "5 night needed a yes" in told(state, "guess 1d", 1).text


def test_allowing_errors_does_not_punish_the_truth():
    state = at(errors=True, clue="29d", queries="5n", step="answer")
    assert legal(state) == ["yes", "no", "silence"]
    assert after(state, "yes", "guess 1d", "guess 2d").scores == (2, 0, 0)


def test_a_score_may_pass_thirty():
    state = at(2, points=[0, 28], clue="29d", queries="5n", step="guess")
    assert state.apply("guess 29d").scores == (0, 34)


def test_the_next_round():
    state = after(at(clue="29d", queries="5n", step="guess"), "guess 1d", "guess 2d")
    assert (state.to_move, len(state.chances())) == (sh.CHANCE, 60 - 8 - 1)
    refused(state, "card 29d", "cards")
    state = state.apply("card 1d")
    assert "1d" in state.hands[0]
    assert (state.round, state.encoder, state.to_move, state.disks_left) == (2, 1, 1, 7)
    assert state.view(None).last_round.guesses == (None, "1d", "2d")


@pytest.mark.parametrize(("players", "times"), [(2, 3), (3, 2), (4, 2), (5, 1), (6, 1), (7, 1)])
def test_a_whole_game_keeps_its_cards_and_has_its_rounds(players, times):
    encoders, draws = [], 0
    for before, move, state in walk(sh.start("star_gate", players), Random(players)):
        encoders += [before.to_move] * (move.kind == "clue")
        draws += move.kind == "card"
        cards = [*sum(state.hands, state.discards), *filter(None, [state.clue])]
        assert len(cards) == len(set(cards)) == draws
    assert encoders == list(range(players)) * times
    assert draws == 3 * players + len(encoders) - 1
    refused(state, "wait", "winning")


def test_the_highest_wins_and_a_tie_is_shared():
    state = at(2, round=6, points=[4, 10], clue="29d", queries="5n", step="guess")
    assert state.apply("guess 1d").winners == {1}
    tied = state.apply("guess 29d")
    assert tied.winners == {0, 1}
    assert "together, with 10 points each" in sh.GAMES["star_gate"].verdict(tied.view(None))


def test_one_screen_play():
    assert at().asking().private
    asked = at(4, clue="29d", queries="3n", step="answer")
    assert not at(clue="29d").asking().private
    assert not asked.asking().private
    assert {word: str(move) for word, move in asked.asking().aliases.items()} == {"answer": "no"}
    assert all(map(asked.reveals, asked.legal_moves()))
    assert not at(errors=True, clue="29d", queries="3n", step="answer").asking().aliases
    polled = after(asked, "no", "wait")
    assert (polled.asking().poll.seats, str(polled.asking().poll.pass_move)) == ((2, 3), "wait")
    last = at(clue="29d", queries=SEVEN)
    assert (last.asking().private, last.asking().poll) == (True, None)
    guess = last.parse("guess 1d")
    assert (last.reveals(guess), last.apply(guess).reveals(guess)) == (False, True)


def test_the_notepad_says_why():
    state = at(round=4, hands={1: "8d"}, discards="7d", clue="29d", queries="5n 3n")
    notes = state.view(1).notepad()
    assert notes["8d"].reason == "8 day is in your hand."
    assert notes["7d"].reason == "7 day was the clue in an earlier round."
    assert notes["1d"].reason == "1 day shares nothing with 5 night, which got a yes."
    assert notes["23d"].reason == "23 day shares the digit 3 with 3 night, which got a no."
    assert state.view(1).candidates() == ["5d", "11d", "17d", "25d", "29d"]
    assert set(notes) == set(NUMBER_CARDS) - {"5d", "11d", "17d", "25d", "29d"}
    assert state.view(0).notepad() == state.view(None).notepad()


def test_with_errors_the_notepad_doubts_the_answers():
    lies = {"queries": "1d 2n", "answers": "no no"}
    view = at(errors=True, hands={1: "8d"}, clue="29d", **lies).view(1)
    assert view.notepad()["8d"].certain
    assert not view.notepad()["29d"].certain
    assert "unless that answer was an error" in view.notepad()["29d"].reason
    assert len(view.notepad()) == 60
    assert "3d" in view.candidates()
    assert "12d" not in view.candidates()  # it would make both answers false


def test_the_notepad_never_crosses_out_the_clue_and_samples_agree_with_it():
    rng = Random(1)
    for _, _, state in walk(sh.start("star_gate", 5), rng):
        if state.clue:
            view = state.view(state.lead)
            assert state.clue not in view.notepad()
            assert view.sample(rng).clue not in view.notepad()


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"round": 7}, "from 1 to 6"),
        ({"clue": "Tred"}, "not used"),
        ({"clue": "29d", "hands": {1: "29d"}}, "only one 29 day"),
        ({"clue": "29d", "hands": {0: "1d 2d 3d"}}, "holds 2 cards"),
        ({"queries": "5n"}, "Name the clue"),
        ({"clue": "29d", "queries": "5n 5d"}, "number 5 is spent"),
        ({"clue": "29d", "queries": SEVEN + " 8d"}, "7 disks"),
        ({"clue": "29d", "queries": "5n", "answers": "no"}, "true answer is yes"),
        ({"clue": "29d", "queries": "5n 6n", "answers": "silence silence"}, "once a round"),
        ({"clue": "29d", "queries": "5n", "answers": "yes yes"}, "1 query cannot have 2"),
        ({"clue": "29d", "queries": "5n", "guesses": {0: "1d"}}, "encoder does not guess"),
        ({"clue": "29d", "queries": "5n", "guesses": {1: ("1d", 2)}}, "follows an answer"),
        ({"clue": "29d", "queries": "5n", "guesses": {1: "1d", 2: "1d"}}, "still be in"),
        ({"discards": "1d"}, "one clue"),
        ({"step": "over"}, "after round 6"),
        ({"round": 2, "last_round": {"clue": "1d", "queries": "2d"}}, "last decoder's guess"),
    ],
)
def test_bad_positions_are_refused(keywords, words):
    with pytest.raises(sh.InvalidSetup, match=words):
        at(**keywords)
