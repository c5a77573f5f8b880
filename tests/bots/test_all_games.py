"""What every game's bots and coach promise."""

import json
import math
import os
import subprocess
import sys
from functools import cache
from pathlib import Path
from random import Random

import pytest

import stonehenge_nb as sh
from stonehenge_nb.bots import brain
from stonehenge_nb.bots.brain import finish
from stonehenge_nb.engine.seats import LEVELS
from stonehenge_nb.learning.coach import Review
from tests.playing import setups, walk

TABLES = [(name, players) for name, game in sh.GAMES.items() for players in game.players]
BUDGET = 4  # these tests are about legal, repeatable play; benchmarks/strength.py measures skill
every_game = pytest.mark.parametrize("name", sh.GAMES)


def play(name, level, players=None, moves=5_000):
    """One game, with that level in every seat."""
    bot = sh.bot(name, level, budget=BUDGET if level == "strong" else None)
    match = sh.Match(name, players, seed=7)
    for _ in range(moves):
        if match.state.is_over:
            break
        match.play(bot(match.state.view(match.state.to_move), match.bot_rng()))
    return match


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("name", "players"), TABLES)
def test_every_level_finishes_at_every_player_count(name, players, level):
    assert play(name, level, players).state.is_over


def transcripts():
    return {
        f"{name} {level}": list(map(str, play(name, level, moves=moves).history))
        for name in sh.GAMES
        for level, moves in zip(LEVELS, (300, 300, 40))
    }


def test_the_same_seed_gives_the_same_game_in_any_process():
    def elsewhere(hash_seed):
        code = "import json, tests.bots.test_all_games as t; print(json.dumps(t.transcripts()))"
        return json.loads(
            subprocess.check_output(
                [sys.executable, "-c", code],
                cwd=Path(__file__).parents[2],
                env=os.environ | {"PYTHONHASHSEED": hash_seed},
            )
        )

    # This process has played other games, so a cache that leaks into play would show too.
    assert elsewhere("1") == elsewhere("2") == transcripts()


@cache
def decisions(name):
    """Views for each kind of step and of move, at every player count and with every option."""
    found = []
    for seed, (players, options) in enumerate(setups(name)):
        rng, by_kind = Random(seed), {}
        for state, move, _ in walk(sh.start(name, players, **options), rng):
            if state.to_move is not sh.CHANCE:
                by_kind.setdefault((state.step, type(move)), []).append(state.view(state.to_move))
        found += map(rng.choice, by_kind.values())
    return found


@every_game
def test_every_level_moves_legally_at_every_kind_of_step(name):
    for view in decisions(name):
        for bot in (sh.bot(name, "normal"), sh.bot(name, "strong", budget=BUDGET)):
            assert bot(view, Random(1)) in view.legal_moves()


@every_game
def test_the_coach_has_words_for_every_kind_of_step_and_move(name):
    coach = brain(name)
    for view in decisions(name):
        advised = sh.bot(name, "normal")(view, Random(1))
        one_of_a_kind = {type(move): move for move in view.legal_moves()}
        sayings = [coach.nudge(view, advised)]
        sayings += [coach.reason(view, move) for move in one_of_a_kind.values()]
        for saying in sayings:
            assert saying.endswith((".", "?", "!")), saying
            assert not {"None", "nan", "inf"} & set(saying.replace(".", " ").split()), saying


@pytest.mark.parametrize(
    ("area", "praised"), [("a1 a2 a3", ["place a4"]), ("a1 a2 a3 b1 b2 b3 c1 c2 c3", [])]
)
def test_a_review_praises_a_move_only_for_beating_the_runner_up(area, praised):
    """In the second, every cell but d4 locks a line and is as good as the next."""
    keywords = {"areas": [area, ""], "pawns": [2, 19], "step": "place", "diagonals": False}
    match = sh.Match(sh.position("stones", **keywords), seed=1)
    match.play("place a4")
    review = Review(match, [0])
    finish(review.weigh_next())
    assert [str(moment.played) for moment in review.moments if moment.swing > 0] == praised


def test_a_built_in_bot_asks_for_an_rng_by_name():
    with pytest.raises(sh.StonehengeError, match=r"rng must be a random\.Random"):
        sh.bot("stones")(sh.start("stones").view(0), 7)


@every_game
def test_the_coach_appraises_the_moves_it_is_given(name):
    for view in decisions(name):
        moves = tuple(dict.fromkeys((view.legal_moves()[-1], view.legal_moves()[0])))
        worth = finish(brain(name).appraise(view, Random(1), BUDGET, moves))
        assert set(worth) == set(moves)
        assert all(map(math.isfinite, worth.values()))
