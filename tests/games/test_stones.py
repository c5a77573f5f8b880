"""The rules of Stones, one example or more for each, and the tracks that owners type in."""

from random import Random

import pytest

import stonehenge_nb as sh
from stonehenge_nb.engine.events import event
from stonehenge_nb.games.stones.board import CELLS, TRACK
from tests.playing import after, refused, setups, walk

ONLY = {face: [int(each == face) for each in range(1, 7)] for face in range(1, 7)}
ROW_1 = "a1 b1 c1 d1"


def about_to_land(word, players=2, others=19, **keywords):
    """p1 has rolled, and a 1 would land on `word`. The other pawns stand on `others`."""
    pawns = [(TRACK.index(word) - 1) % len(TRACK)] + [others] * (players - 1)
    return sh.position("stones", players, pawns=pawns, step="die", **keywords)


def landed(word, players=2, **keywords):
    return about_to_land(word, players, **keywords).apply("die 1")


def offered(state):
    return [str(move) for move in state.legal_moves()]


def told(state, move):
    return event(state, state.parse(move), state.apply(move), None).text


def test_turns_go_round_from_the_first_seat():
    state, movers = sh.start("stones", 3), []
    for _ in range(4):
        movers.append(state.to_move)
        state = after(state, "roll", "die 1" if state.to_move != 1 else "die 2")
        state = state.apply("place a1") if state.step == "place" else state
    assert movers == [0, 1, 2, 0]
    with pytest.raises(sh.InvalidSetup, match="not 5"):
        sh.start("stones", 5)


@pytest.mark.parametrize("word", ["R1", "TAKE"])
def test_a_player_alone_has_nobody_to_raid(word):
    state = landed(word, 1, areas=["a1"])
    assert (state.step, state.to_move, state.areas) == ("roll", 0, (("a1",),))


@pytest.mark.parametrize(
    ("players", "pawns", "box"),
    [(1, (0,), 68), (2, (0, 18), 64), (3, (0, 9, 18), 60), (4, (0, 9, 18, 27), 56)],
)
def test_the_opening(players, pawns, box):
    state = sh.start("stones", players)
    assert (state.pawns, state.piles, state.box) == (pawns, (4,) * players, box)
    assert state == sh.position("stones", players)


def test_the_track_has_safe_and_take_on_its_corners():
    track = sh.start("stones").track
    assert (len(track), track[::9]) == (36, ("SAFE", "TAKE", "SAFE", "TAKE"))


def test_a_roll_moves_the_pawn_clockwise_and_round_the_end():
    state = sh.position("stones", pawns=(34, 18))
    refused(state, "die 6", "roll", "cannot choose")
    refused(state, "place a1", "roll")
    assert state.asking().deliberate
    rolling = state.apply("roll")
    assert list(rolling.chances().values()) == [1] * 6
    refused(rolling, "die 7", "roll", "1 to 6")
    assert rolling.apply("die 3").pawns == (1, 18)


def test_a_loaded_die():
    rolling = sh.start("stones", die="0 0 1, 1, 1, 5").apply("roll")
    odds = {move.face: weight for move, weight in rolling.chances().items()}
    assert odds == {3: 1, 4: 1, 5: 1, 6: 5}
    refused(rolling, "die 1", "roll", "never shows 1")


def test_pawns_share_a_space():
    assert landed("+1", others=1).pawns == (1, 1)


@pytest.mark.parametrize(
    ("word", "box", "gain", "words"),
    [
        ("+1", 9, 1, "making a pile of 5."),
        ("+2", 9, 2, "making a pile of 6."),
        ("+2", 1, 1, "5 with the box's last stone"),
        ("+1", 0, 0, "the box was empty"),
    ],
)
def test_gains_come_from_the_box_while_it_lasts(word, box, gain, words):
    before = about_to_land(word, piles=(4, 68 - box))
    state = before.apply("die 1")
    assert (state.piles[0], state.box, state.to_move) == (4 + gain, box - gain, 1)
    assert words in told(before, "die 1")


@pytest.mark.parametrize(("pile", "left"), [(3, 2), (0, 0)])
def test_minus_one_comes_from_the_pile_and_never_the_area(pile, left):
    state = landed("-1", piles=(pile, 0), areas={0: "a1"})
    assert (state.piles[0], state.box, state.scores) == (left, 71 - left, (1, 0))


@pytest.mark.parametrize(
    ("word", "pile", "placed"), [("P1", 3, 1), ("P2", 3, 2), ("P2", 1, 1), ("P2", 0, 0)]
)
def test_stones_are_placed_while_the_pile_lasts(word, pile, placed):
    state = landed(word, piles=(pile, 4))
    while state.to_move == 0:
        state = state.apply(state.legal_moves()[0])
    assert (state.scores, state.piles[0]) == ((placed, 0), pile - placed)


def test_a_stone_goes_on_an_empty_cell_and_must_be_placed():
    state = landed("P1", areas=("b2", "a1"))
    assert offered(state) == [f"place {cell}" for cell in CELLS if cell != "b2"]
    refused(state, "place b2", "place", "already")
    refused(state, "place e1", "stones", "a1 to d4")
    refused(state, "pass", "place", "1 stone")


def test_r1_must_send_an_opponents_stone_to_the_box():
    state = landed("R1", 3, areas=("a1", "b2", "c3"))
    assert offered(state) == ["remove p2 b2", "remove p3 c3"]
    refused(state, "pass", "remove", "cannot pass")
    refused(state, "remove p1 a1", "remove", "your own")
    refused(state, "remove p2 c3", "remove", "no stone on c3")
    refused(state, "remove p4 c3", "remove", "Only 3")
    removed = state.apply("remove p3 c3")
    assert (removed.scores, removed.box, removed.piles) == ((1, 1, 0), state.box + 1, (4, 4, 4))


@pytest.mark.parametrize(
    ("line", "rule", "name"),
    [
        (ROW_1, "lock", "row 1"),
        ("a1 a2 a3 a4", "lock", "column a"),
        ("a1 b2 c3 d4", "diagonals", "a1–d4"),
        ("a4 b3 c2 d1", "diagonals", "a4–d1"),
    ],
)
def test_a_full_line_is_safe_from_r1(line, rule, name):
    state = landed("R1", areas={1: f"{line} d2"})
    assert offered(state) == ["remove p2 d2"]
    refused(state, f"remove p2 {line[:2]}", rule, name)
    assert landed("R1", areas={1: line}).step == "roll"


def test_diagonals_can_be_turned_off_and_broken_ones_never_lock():
    assert len(offered(landed("R1", areas={1: "a1 b2 c3 d4"}, diagonals=False))) == 4
    assert len(offered(landed("R1", areas={1: "a2 b3 c4 d1"}))) == 4


def test_take_moves_even_a_locked_stone_to_the_pile_and_unlocks_the_rest():
    state = landed("TAKE", areas={1: ROW_1})
    assert told(state, "take p2 b1") == "p1 took p2's stone on b1, breaking row 1."
    taken = state.apply("take p2 b1")
    assert (taken.piles, taken.box, taken.loose(1)) == ((5, 4), state.box, ("a1", "c1", "d1"))


def test_take_is_optional_and_only_from_an_opponent():
    state = landed("TAKE", areas=("a1", "b2"))
    assert offered(state) == ["take p2 b2", "pass"]
    refused(state, "take p1 a1", "opponents")
    refused(state, "remove p2 b2", "take")
    assert (state.apply("pass").scores, state.apply("pass").to_move) == ((1, 1), 1)
    assert landed("TAKE", areas={0: "a1"}).step == "roll"


@pytest.mark.parametrize(("word", "verb"), [("R1", "remove"), ("TAKE", "take")])
def test_nobody_touches_a_player_on_safe(word, verb):
    before = about_to_land(word, others=18, areas={1: "a1"})
    assert told(before, "die 1").endswith("every opponent's stone was safe.")
    assert before.apply("die 1").step == "roll"
    state = sh.position("stones", 3, pawns=(TRACK.index(word), 0, 1), areas=["a1"] * 3, step=verb)
    refused(state, f"{verb} p2 a1", "safe", "SAFE")
    assert state.apply(f"{verb} p3 a1").scores == (1, 1, 0)


@pytest.mark.parametrize("goal", [1, 5, 16])
def test_the_last_stone_wins_even_halfway_through_a_p2(goal):
    state = landed("P2", goal=goal, areas={0: CELLS[: goal - 1]}).apply("place d4")
    assert (state.winners, state.scores, state.piles[0]) == ({0}, (goal, 0), 3)
    refused(state, "roll", "winning")


@pytest.mark.parametrize(("players", "options"), list(setups("stones")))
def test_there_are_always_72_stones(players, options):
    for _, _, state in walk(sh.start("stones", players, **options), Random(players), limit=1500):
        assert state.box + sum(state.piles) + sum(len(set(area)) for area in state.areas) == 72
        assert min(state.box, *state.piles) >= 0


@pytest.mark.parametrize(
    "typed",
    [
        "safe +1 p1 -1 take +2 p2 r1",
        "SAFE,+1,P1,−1,TAKE,+2,P2,R1,",
        "Safe; +1; P1; –1;\r\nTake;\t+2; P2; R1.\r\n\r\n",
        "\ufeffSAFE\n+ 1\nP 1\n— 1\nTAKE\xa0+2\u200b P2 R 1",
        '"SAFE","1","P1","-1"\n"TAKE","2","P2","R1"',
        "['SAFE', '+1', 'P1', '-1', 'TAKE', '+2', 'P2', 'R1']",
        "| ＳＡＦＥ | ＋１ | P1 | ‑1 | TAKE | +2 | P2 | R1 |",
        ["safe", 1, " p1", -1, "Take", "+ 2", "P2", "R1"],
    ],
)
def test_a_track_is_read_however_it_is_typed(typed):
    state = sh.start("stones", track=typed)
    assert state.track == ("SAFE", "+1", "P1", "-1", "TAKE", "+2", "P2", "R1")
    assert state.pawns == (0, 4)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"track": ""}, "0 spaces"),
        ({"track": "SAFE +1 P1 R1 SAFE"}, "5 spaces.*multiple of 4"),
        ({"track": "SAFE +1 P3 R1"}, "Space 2 .*'p3'"),
        ({"track": "SAFE +1 P1 -2"}, "Space 3 .*'-2'"),
        ({"track": "1. SAFE 2. +1 3. P1 4. R1"}, "'3'"),
        ({"track": "+1 P1 " * 102}, "at most 200 spaces. This has 204"),
        ({"track": "x" * 10**7}, "at most 200"),
        ({"track": 36}, "must be a list"),
        ({"starts": "0"}, "2 starting spaces"),
        ({"starts": "0 36"}, "no space 36"),
        ({"starts": (0, -1)}, "whole number"),
        ({"die": "1 1 1"}, "6 weights"),
        ({"die": [0] * 6}, "above 0"),
        ({"die": [0.5] * 6}, "face 1 must be a whole number"),
        ({"goal": 17}, "from 1 to 16"),
    ],
)
def test_a_malformed_set_up_is_refused(options, reason):
    with pytest.raises(sh.InvalidSetup, match=reason):
        sh.start("stones", **options)


@pytest.mark.parametrize(
    ("players", "options", "reason"),
    [
        (2, {"track": "SAFE +1 +2 R1"}, "no P1 or P2"),
        (1, {"track": "SAFE P1 P2 TAKE", "goal": 5}, "only 4 of the 5"),
        (3, {"track": "SAFE P1 P2 TAKE", "goal": 13}, "only 12 of the 13"),
        # The die keeps a pawn off the spaces that it needs.
        (1, {"track": "+1 P1 +1 P1", "die": (0, 1, 0, 1, 0, 1)}, "rolls 2, 4 or 6 lands on no P1"),
        (2, {"track": "+1 +1 P1 +1", "die": ONLY[2], "starts": (0, 1)}, "Player 2 could never win"),
        (1, {"track": "SAFE +2 P1 +2", "die": ONLY[2]}, r"lands on no \+1 or \+2"),
        # It can be won, but bad luck can also lose the stones for good.
        (1, {"track": "SAFE P1 -1 P2", "goal": 1}, "lost on −1.*brings any back"),
        (2, {"track": "SAFE P1 R1 P2", "goal": 4}, "lost on R1.*brings any back"),
        # Every stone gained is lost again before it can be placed, or before it can be locked.
        (1, {"track": "SAFE +1 -1 P1", "die": ONLY[1]}, "cannot gain or place enough"),
        (1, {"track": ("P1" + " -1" * 7 + " +1" + " -1" * 7), "goal": 2}, "lost on −1"),
        (2, {"track": "+2 P1 R1 R1", "die": ONLY[1], "goal": 3}, "lost on R1"),
        # Each lands on TAKE only while the other is on SAFE.
        (2, {"track": "SAFE P1 TAKE SAFE", "die": ONLY[1], "goal": 5}, "TAKE does not bring"),
    ],
)
def test_a_track_that_cannot_be_won_is_refused(players, options, reason):
    with pytest.raises(sh.InvalidSetup, match=reason) as caught:
        sh.start("stones", players, **options)
    assert caught.value.rule.id == "track"


@pytest.mark.parametrize(
    ("players", "options"),
    [
        *((players, {"die": ONLY[face]}) for players in (1, 4) for face in (1, 2, 3, 5, 6)),
        (1, {"track": "P1 P1 P1 P1", "goal": 4}),
        (2, {"track": "SAFE P1 P2 TAKE", "goal": 8}),
        (2, {"track": "SAFE P1 R1 P2", "goal": 1}),
        (1, {"track": "SAFE P2 -1 -1", "die": ONLY[1], "goal": 2}),
        (1, {"track": "+2 +2" + " -1" * 6 + " P1 P2 SAFE SAFE"}),
        (4, {"track": "+1 P1 " * 100}),
    ],
)
def test_an_odd_track_that_can_be_won_is_accepted(players, options):
    *_, (_, _, end) = walk(sh.start("stones", players, **options), Random(1), limit=100_000)
    assert end.is_over


@pytest.mark.parametrize(
    ("keywords", "reason"),
    [
        ({"piles": (40, 30), "areas": {0: ROW_1}}, "74 stones"),
        ({"areas": {0: "a1 A1"}}, "two stones on a1"),
        ({"areas": {0: "e5"}}, "no cell 'e5'"),
        ({"areas": {1: ROW_1}, "goal": 4}, "p2 has placed 4"),
        ({"step": "over"}, "p1 has placed 0"),
        ({"pawns": (36, 0)}, "from 0 to 35"),
        ({"pawns": (1, 0), "die": ONLY[2]}, "cannot get from space 0 to 1"),
        ({"step": "place"}, "must be on P1 or P2, but space 0 is SAFE"),
        ({"step": "place", "pawns": {0: 2}, "piles": {0: 0}}, "no stone to place"),
        ({"step": "place", "pawns": {0: 2}, "to_place": 2}, "from 1 to 1"),
        ({"step": "remove", "pawns": (5, 1), "areas": {1: ROW_1}}, "no legal move"),
        ({"track": "P1 P1 P1 P1", "goal": 4, "piles": (3, 3)}, "nobody could win"),
    ],
)
def test_an_impossible_position_is_refused(keywords, reason):
    with pytest.raises(sh.InvalidSetup, match=reason):
        sh.position("stones", **keywords)
