"""What every game's scene promises."""

from dataclasses import replace
from functools import cache
from random import Random
from xml.etree import ElementTree

import pytest

import stonehenge_nb as sh
from stonehenge_nb.drawing import cover_of, plain_names, scene_of, svg
from stonehenge_nb.drawing.scene import SIZE, Display, Sprite
from stonehenge_nb.engine.events import event
from stonehenge_widgets.page.painter import commands
from tests.playing import setups, walk

pytestmark = pytest.mark.parametrize("name", sh.GAMES)


@cache
def moments(name):
    """A few positions for each step of each set-up, with the last event that led there."""
    found, rng = [], Random(0)
    for players, options in setups(name):
        by_step = {}
        for before, move, state in walk(sh.start(name, players, **options), rng, limit=300):
            by_step.setdefault(state.step, []).append((before, move, state))
        for steps in by_step.values():
            found += dict.fromkeys([steps[0], rng.choice(steps)])
    return found


def display_of(view):
    return Display(plain_names(view.players), tuple(map(str, view.legal_moves())))


def reachable(view):
    """Every scene that picks in the menus lead to."""
    selections = [""]
    for selection in selections:
        scene = scene_of(view, (), replace(display_of(view), selection=selection))
        yield scene
        picks = [c.pick for menu in scene.menus if not menu.folded for c in menu.choices]
        selections += [p for p in dict.fromkeys(picks) if p is not None and p not in selections]


def test_every_position_can_be_painted_pictured_and_described(name):
    rng = Random(1)
    for before, move, state in moments(name):
        seat = rng.choice([None, *range(state.players)])
        view = state.view(seat)
        scene = scene_of(view, [event(before, move, state, seat)], display_of(view))
        assert all(commands(shape) for shape in scene.ground + scene.live_shapes)
        assert scene.description
        keys = [each.key for each in scene.live if isinstance(each, Sprite)]
        assert len(keys) == len(set(keys))
        assert scene.still is scene_of(view, (), display_of(view)).still
    assert all(commands(shape) for shape in scene.still)
    assert ElementTree.fromstring(state._repr_svg_()).get("aria-label")
    assert ElementTree.fromstring(svg.icon(cover_of(name))).get("viewBox") == "-200 -110 400 220"


def test_the_menus_reach_every_legal_move(name):
    for _, _, state in moments(name):
        if isinstance(state.to_move, int):
            view, shown = state.view(state.to_move), set()
            for scene in reachable(view):
                shown |= {
                    choice.move
                    for menu in scene.menus
                    if not menu.folded
                    for choice in menu.choices
                }
                for spot in scene.spots:
                    assert 0 < spot.box.x < SIZE and 0 < spot.box.y < SIZE
                    assert spot.move is None or str(state.parse(spot.move)) == spot.move
            assert shown >= set(map(str, view.legal_moves()))


def test_a_secret_changes_nothing_in_the_scene(name):
    rng = Random(2)
    for _, _, state in moments(name):
        seat = rng.choice([None, *range(state.players)])
        views = state.view(seat), state.view(seat).sample(rng).view(seat)
        first, second = (scene_of(view, (), display_of(view)) for view in views)
        assert first == second


def test_a_stray_selection_does_no_harm(name):
    for _, _, state in moments(name)[:20]:
        view = state.view(state.to_move if isinstance(state.to_move, int) else None)
        for selection in ("nonsense", "99 x y", "red"):
            assert scene_of(view, (), replace(display_of(view), selection=selection)).description
