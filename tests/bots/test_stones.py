"""The bots of Stones in clear positions, their table of shapes, and the coach's numbers."""

from random import Random

import pytest

import stonehenge_nb as sh
from stonehenge_nb.bots.brain import finish
from stonehenge_nb.games.stones.board import CELLS, lines
from stonehenge_nb.games.stones.bots import BRAIN, shapes

SPACES = {"place": 2, "remove": 5, "take": 9}
both_levels = pytest.mark.parametrize("level", ["normal", "strong"])


def view(step, *areas, others=19, **keywords):
    pawns = keywords.pop("pawns", [SPACES.get(step, 0)] + [others] * (len(areas) - 1))
    return sh.position("stones", len(areas), step=step, pawns=pawns, areas=areas, **keywords).view(
        0
    )


def choice(level, seen):
    return str(sh.bot("stones", level)(seen, Random(0)))


def reason(seen, move):
    return BRAIN.reason(seen, seen.sample().parse(move))


@both_levels
def test_a_line_is_locked_when_it_can_be(level):
    assert choice(level, view("place", "a3 b3 d3", "")) == "place c3"


@both_levels
def test_two_locks_beat_one(level):
    assert choice(level, view("place", "a1 a2 b2 c3 d1 d2 d3", "")) == "place d4"


@both_levels
def test_r1_spoils_the_line_that_is_nearly_full(level):
    assert choice(level, view("remove", "", "a2 b2 d2 c4")) != "remove p2 c4"


@both_levels
def test_take_breaks_two_locks_at_their_crossing(level):
    assert choice(level, view("take", "", "a2 b2 c2 d2 b1 b3 b4")) == "take p2 b2"


@both_levels
def test_the_leader_is_raided(level):
    assert choice(level, view("take", "", "a1 b1", CELLS[:14], "a1")).startswith("take p3")


def test_the_symmetries_turn_lines_into_lines():
    found = shapes.symmetries()
    assert len(set(map(tuple, found))) == 32
    for diagonals in (True, False):
        every = set(lines(diagonals).values())
        for moved in found:
            assert {
                frozenset(CELLS[moved[CELLS.index(c)]] for c in line) for line in every
            } == every


def test_the_table_of_shapes_agrees_with_a_case_worked_by_hand():
    # With a goal of 2, raids at rate r cost a lone stone: one = (1 + r (1 + one)) / (1 + r).
    table = finish(shapes.solve((2, True, 0.2, 0.1)))
    assert table.cost(shapes.mask(["c2"])) == pytest.approx(1.3, abs=1e-4)
    assert table.cost(0) == pytest.approx(2.3, abs=1e-4)


def test_a_lock_is_appraised_above_a_stray_stone():
    seen = view("place", "a3 b3 d3", "", others=21)
    lock, stray = map(seen.sample().parse, ("place c3", "place a1"))
    worth = finish(BRAIN.appraise(seen, Random(0), 100, (lock, stray)))
    assert worth[lock] - worth[stray] > BRAIN.noticeable


def test_the_coach_gives_the_chance_of_an_r1():
    def danger(*pawns, **keywords):
        areas = ["a1"] + [""] * len(pawns)
        return reason(view("place", *areas, pawns=[2, *pawns], **keywords), "place b1")

    assert danger(19) == (
        "Brings row 1 within 2 stones of a lock. That leaves 2 stones loose, with a 1 in 6 "
        "chance that an opponent lands on R1 before your next turn."
    )
    assert "an 11 in 36 chance" in danger(19, 20)
    assert "a 1 in 2 chance" in danger(17, die=(1, 1, 1, 1, 1, 5))
    assert "no opponent can reach R1" in danger(15)


def test_the_coach_names_the_locks_made_and_broken():
    assert reason(view("place", "a3 b3 d3", ""), "place c3") == (
        "Locks row 3. All your stones are then locked, so R1 cannot touch you."
    )
    raid = reason(view("take", "", "a2 b2 c2 d2 b1 b3 b4"), "take p2 b2")
    assert "breaks row 2 and column b, opening 6 more stones to R1" in raid
    assert "1 in 2 chance" in raid  # from space 19: P1, P2 and P1 lie 1, 3 and 6 ahead


def test_a_nudge_does_not_name_the_cell():
    seen = view("place", "a3 b3 d3", "")
    nudge = BRAIN.nudge(seen, seen.sample().parse("place c3"))
    assert "lock" in nudge and "c3" not in nudge
