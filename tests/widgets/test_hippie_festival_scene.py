"""What the festival's scene shows and offers."""

from itertools import combinations
from math import dist

import pytest

import stonehenge_nb as sh
from stonehenge_nb.drawing import plain_names, scene_of
from stonehenge_nb.drawing.scene import Display, Sprite
from stonehenge_nb.engine.events import event
from stonehenge_nb.games.hippie_festival.scene import props


def position(players=3, **keywords):
    return sh.position("hippie_festival", players, **keywords)


def scene(state, seat=0, selection="", events=()):
    view = state.view(seat)
    offered = tuple(map(str, view.legal_moves()))
    return scene_of(view, events, Display(plain_names(view.players), offered, selection))


def sprites(shown):
    return {each.key: each for each in shown.live if isinstance(each, Sprite)}


def test_only_your_own_goals_and_date_are_shown():
    state = position(dudes={0: 2}, snacks={0: "red red blue"}, secrets={0: "29d"})

    def hearts(shown):
        return [s for s in shown.live_shapes if getattr(s, "shapes", None) == props.heart().shapes]

    own, public = scene(state), scene(state, None)
    assert "2 of 6 red snacks" in own.panels[0].words
    assert "2 of 6 colours, 3 spaces from 29; lacking white, green" in own.panels[0].words
    assert (len(hearts(own)), hearts(public)) == (1, [])
    assert "Goal" not in public.panels[0].words


def test_all_six_actions_say_what_they_would_do():
    state = position(dudes=[8, 8, 20], snacks={1: "red"}, action_card="29d")
    assert {c.label: (c.detail, c.move or c.pick) for c in scene(state).menus[0].choices} == {
        "Shop": ("take blue, step", "shop"),
        "Jump": ("to 29, take red", "jump 29"),
        "Slide": ("within 6–10", "slide"),
        "Dance": ("with Player 2", "dance p2"),
        "Steal": ("red from Player 2", "steal p2 red"),
        "Tag": ("trilithon 1 or 2", "tag"),
    }


def test_an_impossible_action_leads_to_its_own_rule():
    state, cited = position(dudes={0: 1}), []
    for choice in scene(state).menus[0].choices[3:]:
        with pytest.raises(sh.IllegalMove) as caught:
            state.apply(choice.move)
        cited.append(caught.value.rule.id)
    assert cited == ["couples", "steal", "tag"]


def test_a_space_on_the_board_plays_the_action_that_ends_there():
    state = position(dudes={0: 9}, action_card="9d")
    moves = {spot.move for spot in scene(state).spots}
    assert {"shop", "slide 10", "tag 2"} <= moves
    assert "jump 9" in {spot.move for spot in scene(state, selection="jump").spots}


@pytest.mark.parametrize("crowd", [2, 3, 6])
def test_dudes_on_one_space_do_not_hide_each_other(crowd):
    found = sprites(scene(position(6, dudes=[7] * crowd + [20, 22, 24, 26][: 6 - crowd])))
    points = [(found[f"p{seat}"].x, found[f"p{seat}"].y) for seat in range(1, 7)]
    assert min(dist(*pair) for pair in combinations(points, 2)) > 35


def test_a_stolen_snack_flies_from_its_owner():
    before = position(dudes=[8, 8, 20], snacks={1: "red"})
    move = before.parse("steal p2 red")
    after = before.apply(move)
    found = sprites(scene(after, events=[event(before, move, after, 0)]))
    (snack,) = (each for each in found.values() if each.art == props.snack("red"))
    assert snack.origin == (found["p2"].x, found["p2"].y)
