import copy
import pickle
import subprocess
import sys
from random import Random

import pyspiel
import pytest

import stonehenge_nb as sh
from stonehenge_nb import probability
from stonehenge_nb.adapters.openspiel import spiel_state
from stonehenge_nb.classroom import Lesson, read_tallies
from tests.edge.calls import STATE, TRACK, begun, midway, simulated, tournament, view

COPIERS = [copy.copy, copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))]
copiers = pytest.mark.parametrize("copier", COPIERS, ids=["copy", "deepcopy", "pickle"])


def values():
    for game in sh.GAMES:
        match = midway(game, 2)
        yield from (match, match.state, view(game), match.history, match.events(0), match.seats)
        yield from (match.game, sh.bot(game, "strong"), sh.puzzles(game)[0])
    yield from (tournament(), tournament().standings, TRACK, simulated(), simulated().win_rate())
    yield from (read_tallies("A: 1 2 3 4 5 9"), sh.CHANCE)
    yield sh.Step("Rows", STATE, "Lock one.", script=[sh.Task("Lock it.", "place c3")])


@copiers
def test_a_copy_is_equal(copier):
    assert [each for each in values() if copier(each) != each] == []


def test_all_come_back_from_another_process():
    others = [pyspiel.load_game("stonehenge_stones"), spiel_state(STATE), begun(), Lesson()]
    echo = "import pickle, sys; pickle.dump(pickle.load(sys.stdin.buffer), sys.stdout.buffer)"
    sent = pickle.dumps(([*values()], others))
    back, twins = pickle.loads(subprocess.check_output([sys.executable, "-c", echo], input=sent))
    assert back == [*values()]
    assert [str(each) for each in twins] == [str(each) for each in others]


@copiers
def test_a_match_and_its_copy_go_their_own_ways(copier):
    match, heard = midway(), []
    match.observe(heard.append)
    twin = copier(match)
    twin.rewind(2)
    twin.play(twin.state.legal_moves()[-1])
    assert (match, heard) == (midway(), [])
    assert twin != match


@copiers
@pytest.mark.parametrize("game", sh.GAMES)
def test_openspiels_games_and_states_play_on(copier, game):
    loaded = pyspiel.load_game(f"stonehenge_{game}", {"max_moves": 77})
    twin = copier(loaded)
    assert (str(twin), twin.max_game_length()) == (str(loaded), 77)
    state = twin.new_initial_state()
    other = copier(state)
    other.apply_action(other.legal_actions()[0])
    assert str(state) == str(loaded.new_initial_state()) != str(other)


@copiers
def test_an_environment_a_lesson_and_a_reading_are_independent(copier, capsys):
    environment, lesson, reading = begun(), Lesson(), read_tallies("A: 1 2 3 4 5 9")
    copier(environment).step(environment.action("roll"))
    copier(lesson).predict("ever", "a")
    copier(reading).tallies.clear()
    lesson.reveal("ever")
    assert (environment.match.move_number, len(reading.tallies)) == (0, 1)
    assert "Predict first" in capsys.readouterr().out


@copiers
def test_a_simulation_under_way_comes_to_the_same_results(copier):
    run = probability.Simulation(500, seed=1, goal=2)
    next(share for share in run if share > 0.6)
    twin = copier(run)
    for each in (run, twin):
        list(each)
    assert twin.results() == run.results() == probability.simulate(500, seed=1, goal=2)


def test_a_long_match_keeps_few_positions_and_finds_the_others(monkeypatch):
    monkeypatch.setattr("stonehenge_nb.engine.match._LATEST", 8)
    match, rng = sh.Match("hippie_festival", seed=1), Random(1)
    for _ in range(400):
        if rng.random() < 0.05:
            match.rewind(max(0, match.move_number - rng.randrange(12)))
        match.play(rng.choice(match.state.legal_moves()))
    states = [match.state_at(0)]
    for move in match.history:
        states.append(states[-1].apply(move))
    for number in rng.sample(range(len(states)), 200):
        assert match.state_at(number) == states[number]
    assert len(match._kept) <= 32
    assert sh.Match.from_json(match.to_json()) == match
