"""What a game is drawn with: pure data, from which come the canvas, the buttons and still pictures.

A game's `draw` returns a `Grid`, a `Ring` or a whole `Scene`. `art` has the figures, disks and
cards, `shapes` what they are made of, and `henge` the Stonehenge board.
"""

import inspect
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

from stonehenge_nb.drawing import art, facts, henge, shapes
from stonehenge_nb.drawing.boards import Grid, Ring
from stonehenge_nb.drawing.scene import (
    CENTRE,
    SIZE,
    Box,
    Choice,
    Choices,
    Display,
    Item,
    Menu,
    Panel,
    Piece,
    Row,
    Scene,
    Spot,
    Sprite,
)
from stonehenge_nb.drawing.shapes import Art, Ellipse, Group, Path, Point, Shape, Text
from stonehenge_nb.drawing.svg import still_picture
from stonehenge_nb.engine.errors import InvalidSetup, quoted
from stonehenge_nb.engine.events import Event
from stonehenge_nb.engine.parts import loaded
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.state import View

__all__ = [
    "CENTRE", "SIZE", "Art", "Box", "Choice", "Choices", "Display", "Ellipse", "Event", "Grid",
    "Group", "Item", "Menu", "Panel", "Path", "Piece", "Point", "Ring", "Row", "Scene", "Shape",
    "Spot", "Sprite", "Text", "art", "henge", "shapes",
]  # fmt: skip


@lru_cache(maxsize=64)
def _takes_display(draw: Callable[..., object]) -> bool:
    return "display" in inspect.signature(draw).parameters


def scene_of(view: View, events: Sequence[Event], display: Display) -> Scene:
    """What the game draws, or else its facts in words, with the display's marks."""
    draw = loaded(GAMES[view.game].draw or facts.scene)
    scene = draw(view, events, display) if _takes_display(draw) else draw(view)
    if isinstance(scene, Grid | Ring):
        scene = scene.scene(view, display)
    elif not isinstance(scene, Scene):
        raise InvalidSetup(f"draw must return a Grid, a Ring or a Scene, not {quoted(scene)}.")
    if not display.suggests:
        scene = replace(scene, menus=tuple(map(_impartial, scene.menus)))
    marks = [art.highlight(scene.places[name]) for name in display.marks if name in scene.places]
    return replace(scene, live=(*scene.live, *marks)) if marks else scene


def _impartial(menu: Menu) -> Menu:
    return menu._replace(choices=tuple(each._replace(primary=False) for each in menu.choices))


def cover_of(name: str) -> Art:
    """The game's own; or else its opening board, or its title."""
    game = GAMES[name]
    if game.cover:
        return loaded(game.cover)
    if not game.draw:
        return facts.cover(game.title)
    start = game.start()
    scene = scene_of(start.view(None), (), Display(plain_names(start.players)))
    side = art.COVER_HEIGHT
    board = (*scene.background, *scene.live_shapes)
    return art.cover(Group(board, (art.COVER_WIDTH - side) / 2, 0, side / SIZE))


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
