"""The home page."""

import os
from urllib.parse import quote

from stonehenge_nb import storage
from stonehenge_nb.games import GAMES
from stonehenge_nb.games.game import Game
from stonehenge_nb.games.words import listed
from stonehenge_nb.walkthroughs.examples import has_examples
from stonehenge_widgets.markup import Html, Rendering, icon, link, tag
from stonehenge_widgets.scenes import art, cover_of
from stonehenge_widgets.scenes.shapes import Art, Shape, Text, rect
from stonehenge_widgets.screens.screen import Screen, Visit

SINGLE_FILE = "stonehenge.html"
NO_ROOMS = tag(
    "span.sh-no-rooms",
    "To play on a device each, somebody on your network must run ",
    tag("code", "stonehenge serve --host 0.0.0.0"),
)


def _player_counts(game: Game) -> str:
    low, high = min(game.players), max(game.players)
    if high == 1:
        return "Solo"
    is_run = len(game.players) == high - low + 1
    return (f"{low}–{high}" if is_run else listed(game.players, "or")) + " players"


def _lesson_cover() -> Art:
    """The 36 ways that two dice fall."""
    bars: list[Shape] = []
    for total in range(2, 13):
        x, height = 200 + 28 * (total - 7), 22 * (6 - abs(total - 7))
        bars += [
            rect(x, 184 - height / 2, 22, height, art.GOLD if total == 7 else "#8fb4f0", radius=4),
            Text(x, 200, str(total), 15, art.CHALK),
        ]
    return art.cover(*bars)


class HomeScreen(Screen):
    title = "Stonehenge: learn, play and teach five board games"

    def __init__(self, page: Visit, address: str = "", rooms: object = None) -> None:
        super().__init__(page)

    def render(self) -> Rendering:
        welcome = tag(
            "div.sh-welcome",
            tag("h1", "Five games among the stones"),
            tag(
                "p",
                "Learn one in ten minutes by playing it. Then take on the computer, or pass the "
                "tablet round the table. ",
                storage.is_shared() and link("Start or join a room", "room"),
            ),
        )
        lesson = self._tile(
            _lesson_cover(),
            "The probability lesson",
            "Ages 12–14 · 45 minutes",
            "Pupils play Stones, pool their rolls, and set them beside the exact answer.",
            link("Start the lesson", "lesson", class_="sh-button sh-primary"),
            link("For teachers", "lesson/teacher", class_="sh-button"),
        )
        publishers = listed(dict.fromkeys(game.publisher for game in GAMES.values()))
        footer = tag(
            "p.sh-small",
            self._host_links(),
            not storage.is_shared() and NO_ROOMS,
            f"An unofficial companion to {publishers}. The games belong to their designers and "
            "publishers; the words and pictures here are our own.",
        )
        tiles = tag("div.sh-tiles", map(self._game, GAMES.values()), lesson)
        return Rendering(tag("div.sh-sheet.sh-front", welcome, tiles, footer))

    def _game(self, game: Game) -> Html:
        def way(label: str, word: str, look: str = "") -> Html:
            spoken = f"{label}: {game.title}"
            return link(label, f"{word}/{game.name}", class_=look, aria_label=spoken)

        return self._tile(
            cover_of(game.name),
            game.title,
            f"{_player_counts(game)} · {game.designer}",
            game.tagline,
            way("Learn", "learn", "sh-button sh-primary"),
            way("Play", "play", "sh-button"),
            way("Set up", "new"),
            way("Rules", "rules"),
            has_examples(game.name) and way("Example", "example"),
        )

    def _tile(self, cover: Art, title: str, facts: str, text: str, *links: object) -> Html:
        words = (tag("h2", title), tag("p.sh-small", facts), tag("p", text))
        return tag("section.sh-tile", icon(cover), tag("div", words, tag("div.sh-ways", links)))

    def _host_links(self) -> Html:
        links = dict(self.page.browser.links)
        # Binder and JupyterHub run Lab beside the app.
        if (folder := os.environ.get("STONEHENGE_LAB_PATH")) is not None:
            notebook = quote(f"{folder}/learn/{next(iter(GAMES))}.ipynb".lstrip("/"))
            address = f"{self.page.browser.base_url}lab/tree/{notebook}"
            links["Open the live cells in JupyterLab"] = address
        buttons = (
            tag("a.sh-button", words, href=to, target="_blank", download=to == SINGLE_FILE)
            for words, to in links.items()
        )
        return tag("span.sh-buttons", buttons)
