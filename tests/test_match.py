import copy
import pickle
import subprocess
import sys
from collections import Counter

import pytest

import stonehenge_nb as sh
from stonehenge_nb.engine.words import with_names
from tests.playing import any_move, played


def test_the_same_seed_gives_the_same_game_and_another_a_different_one():
    games = [played(sh.Match("sun_moon", seed=seed), 20).history for seed in (7, 7, 8)]
    assert games[0] == games[1] != games[2]


@pytest.mark.parametrize("name", sh.GAMES)
def test_undo_cannot_change_the_luck(name):
    match = sh.Match(name, seed=3)
    for _ in range(30):
        before, move = match.state, any_move(match.state, match.bot_rng())
        after = match.play(move)
        assert match.undo() is move
        assert match.state == before
        assert match.play(move) == after
        assert len(match.events(0)) == len(match.history)


def test_the_dice_follow_their_weights():
    rolls = Counter()
    for seed in range(3000):
        match = sh.Match("stones", seed=seed, die=(1, 0, 0, 0, 2, 3))
        match.play("roll")
        rolls[str(match.history[1])] += 1
    expected = {"die 1": 500, "die 5": 1000, "die 6": 1500}
    assert dict(rolls) == pytest.approx(expected, abs=90)


def test_an_illegal_move_changes_nothing():
    match = sh.Match("sun_moon", seed=1)
    before = match.to_json()
    with pytest.raises(sh.IllegalMove) as caught:
        match.play("move red 20")
    assert match.to_json() == before
    assert pickle.loads(pickle.dumps(caught.value)).rule == caught.value.rule


def test_unreadable_text_suggests_the_nearest_move():
    with pytest.raises(sh.UnreadableMove, match="Did you mean 'move red 7'") as caught:
        sh.Match("sun_moon", seed=1).play("moev red 7")
    assert caught.value.suggestion == "move red 7"


def test_there_is_nothing_to_undo_at_the_start():
    with pytest.raises(sh.StonehengeError, match="no move to undo"):
        sh.Match("sun_moon").undo()


def test_a_seat_is_told_of_its_own_cards_alone():
    match = sh.Match("sun_moon", seed=1)
    seen = [[told.move is not None for told in match.events(seat)] for seat in (0, 1, None)]
    assert seen == [[True, False] * 4, [False, True] * 4, [False] * 8]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: sh.start("sunmoon"), "Did you mean 'sun_moon'"),
        (lambda: sh.start("sun_moon", players=3), "2, 4 or 6 players, not 3"),
        (lambda: sh.start("sun_moon", track_lenght=9), "Did you mean 'track_length'"),
        (lambda: sh.start("stones", diagonals="no"), "True or False"),
        (lambda: sh.start("stones").view(2), "seats run from 0 to 1"),
        (lambda: sh.Match("stones", seed=-1), "whole number from 0"),
        (lambda: sh.Match("stones", 3, seats=["A", "B"]), "3 players but 2 seats"),
        (lambda: sh.Match("stones", seats="AB"), "must be a list"),
        (lambda: sh.Match(sh.start("stones"), goal=3), "already has"),
        (lambda: sh.Seat("x" * 31), "1 to 30 characters"),
        (lambda: sh.bot("stones", "stronk"), "Did you mean 'strong'"),
        (lambda: sh.bot("stones", "normal", budget=5), "Only the strong bot"),
    ],
)
def test_a_wrong_set_up_names_the_cause(make, words):
    with pytest.raises(sh.InvalidSetup, match=words):
        make()


def test_importing_the_package_and_playing_loads_nothing_heavy():
    program = (
        "import sys, stonehenge_nb as sh\n"
        "for name in sh.GAMES: sh.Match(name).state._repr_svg_()\n"
        "print(sorted({'numpy', 'scipy', 'ipywidgets', 'matplotlib'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("p1 took p2's stone.", "You took \\1 p1's stone."),
        ("p2 took p1's stone. p1 has none.", "\\1 p1 took your stone. You have none."),
        ("p1 may play “strip p2”.", "You may play “strip p2”."),
        ("P1 places a stone; p3 is unknown.", "P1 places a stone; p3 is unknown."),
    ],
)
def test_names_go_into_sentences_as_typed(text, said):
    assert with_names(text, ["You", "\\1 p1"]) == said


def test_observers_hear_of_each_play_undo_and_rewind_but_of_no_refusal():
    match, heard = sh.Match("stones", seed=7), []

    def note(changed):
        heard.append((changed, changed.move_number))

    match.observe(note)
    match.observe(note)
    match.play("roll")
    with pytest.raises(sh.StonehengeError):
        match.play("take p2 a1")
    match.undo()
    match.play("roll")
    match.rewind(0)
    match.unobserve(note)
    match.play("roll")
    assert heard == [(match, number) for number in (2, 0, 2, 0)]
    with pytest.raises(sh.InvalidSetup, match="An observer is a function"):
        match.observe("note")


def test_an_observer_that_raises_is_logged_and_stops_nothing(caplog):
    match, heard = sh.Match("stones", seed=7), []
    match.observe(lambda match: 1 / 0)
    match.observe(heard.append)
    assert match.play("roll") is match.state
    assert (heard, match.move_number) == ([match], 2)
    assert "ZeroDivisionError" in caplog.text


def test_an_observer_can_play_on_for_longer_than_the_stack_is_deep():
    match, heard = sh.Match("sun_moon", seed=1), []
    moves = 2 * sys.getrecursionlimit()

    def never_build(match):
        heard.append(match)
        if len(heard) < moves:
            match.play(next(move for move in match.state.legal_moves() if move.kind != "build"))

    match.observe(never_build)
    match.play("move red 7")
    assert len(heard) == moves < match.move_number


@pytest.mark.parametrize(
    "copied", [copy.copy, copy.deepcopy, lambda m: pickle.loads(pickle.dumps(m))]
)
def test_a_copy_of_an_observed_match_has_its_own_history_and_no_observers(copied):
    match, heard = played(sh.Match("stones", seed=7), 5), []
    match.observe(lambda match: heard.append(match))
    twin, history = copied(match), match.history
    assert (twin.history, twin.events(0)) == (history, match.events(0))
    played(twin, 3)
    assert (heard, match.history) == ([], history)
