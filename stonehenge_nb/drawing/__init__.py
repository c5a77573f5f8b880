"""Scenes: pure functions from a view to what is drawn. No widget is imported here.

Each game's module has `scene(view, events, display)`, and `cover()` for the home page. A game
without them gets the plain ones.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from stonehenge_nb.drawing import facts
from stonehenge_nb.drawing.art import highlight
from stonehenge_nb.drawing.scene import Display, Scene
from stonehenge_nb.drawing.shapes import Art
from stonehenge_nb.drawing.svg import still_picture
from stonehenge_nb.engine.events import Event
from stonehenge_nb.engine.registry import GAMES, game_part, has_part
from stonehenge_nb.engine.state import View


def _drawn_as(game: str) -> str:
    return GAMES[game].varies or game


def has_scene(game: str) -> bool:
    return has_part("scene", _drawn_as(game), "scene")


def scene_of(view: View, events: Sequence[Event], display: Display) -> Scene:
    draw = game_part("scene", _drawn_as(view.game), "scene") or facts.scene
    scene: Scene = draw(view, events, display)
    marks = [highlight(scene.places[name]) for name in display.marks if name in scene.places]
    return replace(scene, live=(*scene.live, *marks)) if marks else scene


def cover_of(game: str) -> Art:
    draw = game_part("scene", _drawn_as(game), "cover")
    cover: Art = draw() if draw else facts.cover(GAMES[game].title)
    return cover


def plain_names(players: int) -> tuple[str, ...]:
    return tuple(f"Player {seat + 1}" for seat in range(players))


def picture(view: View) -> str:
    """A view as SVG, for the end of a notebook cell."""
    return still_picture(scene_of(view, (), Display(plain_names(view.players))))


def mark_names(view: View, events: Sequence[Event]) -> set[str]:
    """What a walkthrough can point at: the places, the panels and their items."""
    display = Display(plain_names(view.players), tuple(map(str, view.legal_moves())))
    scene = scene_of(view, events, display)
    items = (item.name for panel in scene.panels for row in panel.rows for item in row.items)
    return {*scene.places, *(panel.name for panel in scene.panels), *items} - {""}


def picks_to(move: str, view: View, events: Sequence[Event], display: Display) -> list[str] | None:
    """The fewest picks after which the open menus show `move`, or None if they never do."""
    routes: deque[list[str]] = deque([[]])
    seen = {display.selection}
    while routes:
        route = routes.popleft()
        shown = replace(display, selection=route[-1]) if route else display
        for menu in scene_of(view, events, shown).menus:
            for choice in () if menu.folded else menu.choices:
                if choice.move == move:
                    return route
                if choice.pick is not None and choice.pick not in seen:
                    seen.add(choice.pick)
                    routes.append([*route, choice.pick])
    return None
