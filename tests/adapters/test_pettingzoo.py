import pickle
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import stonehenge_nb as sh
from stonehenge_nb.adapters.pettingzoo import env

TABLES = [(name, players) for name, game in sh.GAMES.items() for players in game.players]

# PettingZoo says this of every environment with an action mask that is not on its own list.
pytestmark = pytest.mark.filterwarnings(
    "error", "ignore:Observation is not a NumPy array", "ignore:Observation space for each agent"
)


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_pettingzoos_own_checks_pass(name, players):
    api_test(env(name, players), num_cycles=100)
    seed_test(lambda: env(name, players), num_cycles=30)


@pytest.mark.parametrize("name", sh.GAMES)
def test_an_episode_is_the_match_with_that_seed(name):
    game, match, rng = env(name), sh.Match(name, seed=5), Random(1)
    game.reset(seed=5)
    rewards = {}
    for agent in game.agent_iter():
        seen, rewards[agent], terminated, _, _ = game.last()
        legal = {game.moves[action] for action in np.flatnonzero(seen["action_mask"])}
        assert legal == set(match.state.legal_moves())
        if terminated:
            game.step(None)
        else:
            move = sh.bot(name, "random")(game.view(agent), rng)
            match.play(move)
            game.step(game.action(move))
    assert game.match.history == match.history
    by_seat = [rewards[agent] for agent in game.possible_agents]
    if len(by_seat) == 1:
        assert tuple(by_seat) == match.state.scores
    else:
        assert {
            s for s, reward in enumerate(by_seat) if reward == max(by_seat)
        } == match.state.winners


@pytest.mark.parametrize("name", [name for name, game in sh.GAMES.items() if game.has_secrets])
def test_an_observation_holds_no_other_seats_secret(name):
    game, rng = env(name), Random(1)
    game.reset(seed=1)
    state, seen = game.match.state, game.observe("player_1")
    theirs = set()
    for _ in range(5):
        game._match = sh.Match(state.view(1).sample(rng))
        np.testing.assert_equal(game.observe("player_1"), seen)
        theirs.add(game.observe("player_0")["observation"].tobytes())
    assert len(theirs) > 1


def test_resets_follow_from_the_first_seed():
    def deals():
        game = env("beanfield")
        return [(game.reset(seed), game.match.history)[1] for seed in (3, None, None)]

    assert deals() == deals()
    assert len(set(deals())) == 3


def test_the_cap_truncates():
    game = env("stones", max_moves=1)
    game.reset(seed=1)
    game.step(game.action("roll"))
    assert game.last()[1:4] == (0, False, True)


def test_a_bad_action_names_its_cause_and_changes_nothing():
    game = env("stones")
    with pytest.raises(sh.StonehengeError, match="reset"):
        game.step(0)
    game.reset(seed=1)
    with pytest.raises(sh.IllegalMove):
        game.step(game.action("place a1"))
    for action in (-1, len(game.moves), None, 0.5):
        with pytest.raises(sh.StonehengeError, match="whole number from 0 to"):
            game.step(action)
    assert game.match.history == ()


def test_rendering_tells_what_is_new(capsys):
    quiet, aloud = env("stones", render_mode="ansi"), env("stones", render_mode="human")
    for game in (quiet, aloud):
        game.reset(seed=1)
        game.step(game.action("roll"))
    told = quiet.render()
    assert "p1" in told
    assert (quiet.render(), capsys.readouterr().out) == ("", told + "\n")


def test_a_game_in_play_can_be_copied():
    game = env("sun_moon")
    game.reset(seed=1)
    np.testing.assert_equal(pickle.loads(pickle.dumps(game)).last(), game.last())
