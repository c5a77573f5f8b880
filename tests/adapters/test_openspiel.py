import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation, rl_environment
from open_spiel.python.algorithms import ismcts, mcts

import stonehenge_nb as sh
from stonehenge_nb.adapters.openspiel import spiel_state
from tests.playing import setups, walk

TABLES = [(name, players) for name, game in sh.GAMES.items() for players in game.players]
WITH_SECRETS = [name for name, game in sh.GAMES.items() if game.has_secrets]


def load(name, **parameters):
    return pyspiel.load_game(f"stonehenge_{name}", parameters)


def played(name, steps, seed=1):
    spiel = load(name).new_initial_state()
    for _, move, _ in walk(spiel.position, Random(seed), steps):
        spiel.apply_action(spiel.action(move))
    return spiel


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_openspiels_own_check_passes(name, players):
    game = load(name, players=players, max_moves=150)
    pyspiel.random_sim_test(game, num_sims=1, serialize=False, verbose=False)


@pytest.mark.parametrize("name", sh.GAMES)
def test_it_passes_with_serialisation(name):
    pyspiel.random_sim_test(load(name, max_moves=20), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("name", sh.GAMES)
def test_actions_and_odds_are_the_models(name):
    spiel = load(name).new_initial_state()
    for before, move, after in walk(sh.start(name), Random(2), limit=3000):
        told = {spiel.action_to_string(action) for action in spiel.legal_actions()}
        assert told == set(map(str, before.legal_moves()))
        if odds := before.chances():
            assert dict(spiel.chance_outcomes())[spiel.action(move)] == odds[move] / sum(
                odds.values()
            )
        spiel.apply_action(spiel.action(move))
        assert spiel.position == after
    assert spiel.is_terminal()
    assert np.argmax(spiel.returns()) in after.winners


@pytest.mark.parametrize("name", sh.GAMES)
def test_every_option_survives_a_game_string(name):
    for players, options in setups(name):
        start = sh.start(name, players, **options)
        game = pyspiel.load_game(str(spiel_state(start).get_game()))
        assert game.new_initial_state().position == start


@pytest.mark.parametrize("name", WITH_SECRETS)
def test_a_resampled_state_differs_only_in_what_the_player_cannot_know(name):
    spiel, rng = played(name, 30), Random(1)
    twins = [spiel.resample_from_infostate(0, rng.random) for _ in range(5)]
    for twin in twins:
        assert twin.information_state_string(0) == spiel.information_state_string(0)
        assert twin.observation_tensor(0) == spiel.observation_tensor(0)
    assert len({twin.observation_string(1) for twin in twins}) > 1


def test_an_information_state_recalls_the_order_of_what_was_seen_and_nothing_else():
    def dealt(*cards):
        spiel = load("sun_moon").new_initial_state()
        for card in cards:
            spiel.apply_action(spiel.action(f"card {card}"))
        return spiel

    one, other = dealt("red", "white", "blue"), dealt("blue", "white", "red")
    assert one.observation_string(0) == other.observation_string(0)
    assert one.information_state_string(0) != other.information_state_string(0)
    assert one.information_state_string(1) == other.information_state_string(1)


def test_the_public_observer_shows_no_hand():
    spiel = played("sun_moon", 10)
    nobody = pyspiel.PrivateInfoType.NONE
    kind = pyspiel.IIGObservationType(perfect_recall=False, private_info=nobody)
    for observed, has_hand in ((None, True), (kind, False)):
        observer = observation.make_observation(spiel.get_game(), observed)
        observer.set_from(spiel, 0)
        assert observer.dict["hand"].any() == has_hand


def test_copies_are_independent():
    spiel = played("stones", 10)
    before = str(spiel)
    for copy in (spiel.clone(), pickle.loads(pickle.dumps(spiel))):
        assert str(copy) == before
        copy.apply_action(copy.legal_actions()[0])
        assert str(spiel) == before != str(copy)


def test_the_cap_ends_a_game_as_a_draw():
    spiel = load("stones", max_moves=1).new_initial_state()
    spiel.apply_action(spiel.action("roll"))
    assert (spiel.is_terminal(), spiel.returns()) == (True, [0, 0])


def test_ismcts_finds_the_build_that_wins():
    state = sh.position(
        "sun_moon",
        2,
        hands=["red red", "blue blue"],
        steps=[18, 18],
        cultists={"red": 20, "blue": 21},
        secrets=["white", "green"],
    )
    spiel, luck = spiel_state(state), np.random.RandomState(1)
    evaluator = mcts.RandomRolloutEvaluator(random_state=luck)
    bot = ismcts.ISMCTSBot(spiel.get_game(), evaluator, 1.4, 600, random_state=luck)
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, luck.uniform))
    assert spiel.action_to_string(bot.step(spiel)).startswith("build red")


def test_the_learning_environment_runs():
    environment = rl_environment.Environment("stonehenge_beanfield")
    step = environment.reset()
    while not step.last():
        step = environment.step([step.observations["legal_actions"][0][0]])
    assert tuple(step.rewards) == environment.get_state.position.scores


@pytest.mark.parametrize(("extra", "module"), [("openspiel", "pyspiel"), ("pettingzoo",) * 2])
def test_a_missing_extra_says_how_to_get_it(extra, module):
    code = f"import sys; sys.modules[{module!r}] = None; import stonehenge_nb.adapters.{extra}"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert f"pip install {extra}" in run.stderr.replace("-", "")
