"""What the scene of Stones shows."""

from itertools import combinations

import pytest

import stonehenge_nb as sh
from stonehenge_nb.drawing import plain_names, scene_of
from stonehenge_nb.drawing.scene import SIZE, Display, Sprite
from stonehenge_nb.engine.events import event
from stonehenge_nb.games.stones.scene import pieces, track


def scene(state, events=(), selection=""):
    view = state.view(0)
    offered = tuple(map(str, view.legal_moves()))
    return scene_of(view, events, Display(plain_names(state.players), offered, selection))


def sprites(shown):
    return {each.key: each for each in shown.live if isinstance(each, Sprite)}


def overlap(a, b):
    gaps = abs(a.x - b.x) - (a.width + b.width) / 2, abs(a.y - b.y) - (a.height + b.height) / 2
    return max(gaps) < -0.2


@pytest.mark.parametrize("length", [4, 8, 36, 60, 200])
def test_spaces_run_clockwise_round_the_edge_without_overlapping(length):
    boxes = [track.space_box(length, space) for space in range(length)]
    corners = [(box.x > SIZE / 2, box.y > SIZE / 2) for box in boxes[:: length // 4]]
    assert corners == [(False, False), (True, False), (True, True), (False, True)]
    assert not any(overlap(a, b) for a, b in combinations([*boxes, track.INSIDE], 2))


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_nothing_on_the_board_covers_anything_else(players):
    places = scene(sh.start("stones", players, starts=[0] * players)).places
    boxes = [box for name, box in places.items() if name.endswith(("area", "pile", "die", "box"))]
    boxes += [box for name, box in places.items() if name.startswith("space")]
    assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
    assert len({places[f"p{seat + 1} pawn"] for seat in range(players)}) == players


def test_locks_and_safe_pawns_are_plain_to_see():
    shown = scene(sh.position("stones", pawns=(1, 18), areas={0: "a1 b1 c1 d1 c3"}))
    drawn = sprites(shown)
    assert (drawn["stone 0 a1"].art, drawn["stone 0 c3"].art) == (
        pieces.stone(True),
        pieces.stone(),
    )
    assert ("safe 0" in drawn, "safe 1" in drawn) == (False, True)
    assert "Locked: row 1." in shown.description[1]


def test_each_roll_is_a_new_die_and_the_pawn_steps_along_the_track():
    state, events, dice = sh.start("stones"), [], []
    for move in map(state.parse, ["roll", "die 3"] * 2):
        events.append(event(state, move, state := state.apply(move), 0))
        dice += [key for key in sprites(scene(state, events)) if key.startswith("die")]
    assert len(set(dice)) == 2
    assert len(sprites(scene(state, events))["pawn 1"].via) == 3


def test_a_cell_says_what_it_would_lock():
    (menu,) = scene(sh.position("stones", pawns={0: 2}, areas={0: "a3 b3 d3"}, step="place")).menus
    assert [choice.spoken for choice in menu.choices if "locks" in choice.spoken] == [
        "Place on c3: locks row 3"
    ]


def test_a_raid_opens_on_the_best_placed_opponent_who_can_be_hit():
    areas = ("", "a1 a2 a3", "a1", "a1 b2")
    state = sh.position("stones", 4, pawns=(5, 0, 1, 1), areas=areas, step="remove")
    tabs, cells = scene(state).menus
    assert [(tab.detail, tab.pressed) for tab in tabs.choices] == [
        ("on SAFE", False),
        ("1 placed", False),
        ("2 placed", True),
    ]
    assert cells.choices[0].move == "remove p4 a1"
    assert scene(state, selection="p3").menus[1].choices[0].move == "remove p3 a1"


def test_the_board_says_whose_track_it_is():
    assert "Our reconstruction" in scene(sh.start("stones")).panels[-1].words
    assert "Your own" in scene(sh.start("stones", track="SAFE +2 P2 R1")).panels[-1].words
