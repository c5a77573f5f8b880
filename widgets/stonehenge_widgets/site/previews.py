"""The frames that a site shows while Python starts, made when it is built, by the same screens."""

import asyncio
from typing import Any

from stonehenge_nb import GAMES, start
from stonehenge_nb.drawing import plain_names
from stonehenge_nb.drawing.scene import Display
from stonehenge_widgets.markup import Html, blocks
from stonehenge_widgets.markup.board import BoardMarkup, status
from stonehenge_widgets.page.frames import Frame, as_json
from stonehenge_widgets.page.page import Opener, Page
from stonehenge_widgets.screens.screen import Screen, Visit

ELSEWHERE = "*"


class _Waiting(Screen):
    """Stands in for a screen that depends on the visitor: their deal, or their saved game."""

    def __init__(self, page: Visit, game: str | None) -> None:
        super().__init__(page)
        self.game, self.title = game, GAMES[game].title if game else self.title

    def render(self) -> Html:
        if self.game is None:
            return blocks.sheet(status("Opening…"))
        view = start(self.game).view(None)
        board = BoardMarkup.of(view, (), Display(plain_names(view.players)))
        return board.layout(status("Setting up the table…"))


class _Camera:
    def show(self, frame: Frame) -> None:
        self.taken = as_json(frame) | {"requests": [], "isPreview": True}

    def follow(self, screen: Screen) -> None:
        pass


def preview(route: str, opener: Opener | None = None, **facts: object) -> dict[str, Any]:
    async def visit() -> None:
        page = Page(camera, route, is_app=True, opener=opener)
        page.receive({"type": "hello", **facts})
        page.close()

    camera = _Camera()
    asyncio.run(visit())
    return camera.taken


def previews() -> dict[str, dict[str, Any]]:
    """By address, apart from the home page."""

    def waiting(game: str | None) -> Opener:
        return lambda page: _Waiting(page, game)

    made = {ELSEWHERE: preview(ELSEWHERE, waiting(None))}
    for game in GAMES:
        pages = {"rules": GAMES[game].rules, "learn": GAMES[game].walkthrough}
        made |= {f"{word}/{game}": preview(f"{word}/{game}") for word in pages if pages[word]}
        made[f"play/{game}"] = preview(f"play/{game}", waiting(game))
    return made
