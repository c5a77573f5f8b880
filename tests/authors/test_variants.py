"""House rules."""

import pickle
from collections import Counter
from itertools import product
from random import Random

import pytest

import stonehenge_nb as sh
from stonehenge_nb.learning.walkthroughs import has_walkthrough
from tests.playing import after, played


@pytest.fixture
def two_dice():
    class TwoDice:
        """Roll two dice, and move by their sum."""

        faces = range(2, 13)

        def odds(self):
            totals = Counter()
            for (one, weight), (two, other) in product(super().odds().items(), repeat=2):
                totals[self.parse(f"die {one.face + two.face}")] += weight * other
            return totals

    sh.register(sh.variant("stones", TwoDice, name="two_dice", title="Two dice"))


def test_only_the_variant_changes(two_dice):
    rolling = sh.start("two_dice", goal=3).apply("roll")
    assert list(rolling.chances().values()) == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    assert rolling.apply("die 12").pawns == (12, 18)
    assert rolling.view(0).sample(Random(0)) == rolling
    assert len(sh.start("stones").apply("roll").chances()) == 6
    assert sh.GAMES["two_dice"].rules["two_dice"].statement.startswith("Roll two dice")
    assert "two_dice" not in sh.GAMES["stones"].rules
    assert sh.GAMES["two_dice"].draw
    assert not sh.GAMES["two_dice"].bots and not has_walkthrough("two_dice")


def test_it_keeps_the_contract_and_travels(two_dice):
    sh.check("two_dice")
    match = played(sh.Match(sh.position("two_dice", pawns=[3, 4])), 20)
    assert sh.Match.from_json(match.to_json()).state == match.state
    for value in (match.state, match.state.view(1)):
        assert pickle.loads(pickle.dumps(value)) == value
    here, there = (sh.tournament("two_dice", ["random"], 3, goal=2, workers=n) for n in (1, 2))
    assert here.games == there.games


def test_a_strangers_game_takes_a_house_rule_too(pig):
    class KindSix:
        def play_die(self, move):
            return super().play_die(move).but(pot=50) if move.face == 6 else super().play_die(move)

    sh.register(sh.variant("pig", KindSix, name="kind", title="Kind Pig"))
    assert after(sh.start("kind"), "roll", "die 6", "hold").winners == {0}
    assert sh.start("kind").view(0).game == "kind"
