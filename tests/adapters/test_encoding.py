"""Each game's layout, against real play."""

import json
import os
from dataclasses import fields
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

import stonehenge_nb as sh
from stonehenge_nb.adapters.encoding import Encoding
from tests.playing import setups, walk

STORED = Path(__file__).parents[1] / "fixtures" / "encodings-v0.json"
every_game = pytest.mark.parametrize("name", sh.GAMES)


@every_game
def test_every_move_has_a_number_and_every_view_fits(name):
    for seed, (players, options) in enumerate(setups(name)):
        encoding, rng = Encoding(sh.start(name, players, **options)), Random(seed)
        assert len(encoding.numbers) == len(encoding.moves) + len(encoding.outcomes)
        for before, _, after in walk(encoding.start, rng):
            for move in before.legal_moves():
                assert encoding.move(encoding.numbers[move], before.to_move is sh.CHANCE) is move
            seen = encoding.observe(after.view(rng.randrange(players)))
            assert seen.shape == (encoding.size,)
            assert 0 <= seen.min() <= seen.max() <= 1


@every_game
def test_no_field_of_a_view_is_forgotten(name):
    encoding = Encoding(sh.start(name))
    fixed = {"players", "moves", *(option.name for option in sh.GAMES[name].options)}
    declared = {*encoding.features, *encoding.layout.left_out, *fixed}
    assert {field.name for field in fields(encoding.start.view(0))} <= declared


@every_game
def test_moves_that_differ_leave_the_mover_different_observations(name):
    encoding = Encoding(sh.start(name))
    for state, _, _ in list(walk(encoding.start, Random(1), limit=200))[::3]:
        if isinstance(seat := state.to_move, int):
            views = [state.apply(move).view(seat) for move in state.legal_moves()]
            seen = {encoding.observe(view).tobytes() for view in views}
            assert len(seen) == len({kept(encoding, view) for view in views})


def kept(encoding, view):
    return tuple(
        getattr(view, f.name) for f in fields(view) if f.name not in encoding.layout.left_out
    )


def test_features_say_what_the_view_says():
    state = sh.position("stones", 2, areas=["a1 a3", "d4"], piles=[18, 0], pawns=[5, 20])
    encoding = Encoding(state)
    parts = encoding.parts(encoding.observe(state.view(1)))
    assert parts["seat"].tolist() == [0, 1]
    assert parts["piles"].tolist() == [18 / 72, 0]
    assert parts["pawns"].argmax(axis=1).tolist() == [5, 20]
    assert [row.nonzero()[0].tolist() for row in parts["areas"]] == [[0, 2], [15]]


@pytest.mark.parametrize(
    ("name", "players", "winners", "rewards"),
    [
        ("stones", 2, {1}, [-1, 1]),
        ("star_gate", 3, {0}, [1, -0.5, -0.5]),
        ("star_gate", 3, {0, 2}, [0.25, -0.5, 0.25]),
        ("star_gate", 2, {0, 1}, [0, 0]),
        ("sun_moon", 4, {1, 3}, [-1, 1, -1, 1]),
    ],
)
def test_rewards_follow_the_winners(name, players, winners, rewards):
    start = sh.start(name, players)
    encoding = Encoding(start)
    assert encoding.rewards(start) == [0] * players
    assert encoding.rewards(start.but(to_move=None, winners=frozenset(winners))) == rewards


def fingerprint(name):
    encoding = Encoding(sh.start(name))
    match = sh.Match(name, seed=1)
    for _ in range(12):
        match.play(min(match.state.legal_moves(), key=str))
    moves = " ".join(map(str, encoding.moves + encoding.outcomes))
    return {
        "actions": len(encoding.moves),
        "moves": sha256(moves.encode()).hexdigest()[:16],
        "features": " ".join(f"{key}:{each.size}" for key, each in encoding.features.items()),
        "observation": sha256(encoding.observe(match.state.view(0)).tobytes()).hexdigest()[:16],
    }


def test_trained_models_keep_their_meaning():
    """A new game adds its entry with UPDATE_GOLDEN=1. A changed entry needs a new version."""
    found = {name: fingerprint(name) for name in sh.GAMES}
    if os.environ.get("UPDATE_GOLDEN"):
        STORED.write_text(json.dumps(found, indent=1) + "\n")
    assert found == json.loads(STORED.read_text())
