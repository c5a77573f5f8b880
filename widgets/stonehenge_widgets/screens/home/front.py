"""The home page: what to carry on with, and where to start."""

import os
from collections.abc import Callable, Iterator, Sequence
from urllib.parse import quote

from stonehenge_nb import GAMES, Game, storage
from stonehenge_nb.drawing import cover_of
from stonehenge_nb.engine.words import listed
from stonehenge_nb.learning.walkthroughs import has_walkthrough, steps_of
from stonehenge_widgets.kept.keys import PLACE
from stonehenge_widgets.markup import Html, blocks, icon, link, link_button, tag
from stonehenge_widgets.screens.achievements import Progress
from stonehenge_widgets.screens.home.tiles import doors, game_tile
from stonehenge_widgets.screens.screen import Screen, Visit
from stonehenge_widgets.screens.shelf import Shelf, card_words

SINGLE_FILE = "stonehenge.html"
NO_ROOMS = tag(
    "span.sh-no-rooms",
    "To play on a device each, somebody on your network must run ",
    tag("code", "stonehenge serve --host 0.0.0.0"),
)
_RESUMED = 3  # saved games; the rest are a tap away


def _easiest_first() -> list[Game]:
    """Those for company before a solitaire. Games that do not say come last."""
    return sorted(GAMES.values(), key=lambda game: (game.difficulty or 9, max(game.players) == 1))


def way_back(game: str, route: str, *lines: str) -> Html:
    words = card_words(GAMES[game].title, *lines)
    return link((tag("span.sh-thumb", icon(cover_of(game))), words), route, class_="sh-save")


class HomeScreen(Screen):
    title = "Stonehenge: learn, play and teach five board games"

    def __init__(
        self,
        page: Visit,
        address: str = "",
        rooms: Callable[[Visit], Sequence[Html]] = lambda page: (),
    ) -> None:
        """`rooms` gives a way back to each open room where this browser has a seat."""
        super().__init__(page)
        self._shelf, self._progress = Shelf(page), Progress(page.browser)
        self._find_rooms = rooms
        self._rooms: Sequence[Html] = ()

    def enter(self) -> None:
        self._shelf.enter()
        self._rooms = self._find_rooms(self.page)

    def render(self) -> Html:
        games, progress = _easiest_first(), self._progress
        unfinished = list(self._unfinished())
        is_newcomer = not unfinished and not any(map(progress.has_learned, GAMES))
        invitation = "Learn one in ten minutes by playing it. Then take on a bot, or your family."
        welcome = tag(
            "div.sh-welcome",
            tag("h1", "Carry on" if unfinished else "Five games among the stones"),
            tag("div.sh-resume", unfinished) if unfinished else tag("p", invitation),
        )
        to_learn = (
            g for g in games if has_walkthrough(g.name) and not progress.has_learned(g.name)
        )
        first = next(to_learn, None)
        tiles = (
            game_tile(game, progress, is_next=game is first, is_first=game is first and is_newcomer)
            for game in games
        )
        is_daily_done = progress.daily(self.page.browser.today()) is not None
        ways = tag("div.sh-tiles", tiles), doors(progress, is_daily_done=is_daily_done)
        return blocks.sheet(welcome, ways, self._together(games), self._footer(), look="sh-front")

    def _unfinished(self) -> Iterator[Html]:
        yield from self._rooms
        saves = [save for save in self._shelf.saves if save.is_under_way and save.game in GAMES]
        for save in saves[:_RESUMED]:
            yield self._shelf.card(save, is_dated=False)
        for game in GAMES:
            place = self.page.browser.kept.get(PLACE / game)
            if place and has_walkthrough(game) and not self._progress.has_learned(game):
                steps = steps_of(game)
                for number, step in enumerate(steps[1:], 2):
                    if step.id == place.step:
                        words = f"Learning: step {number} of {len(steps)}"
                        yield way_back(game, f"learn/{game}", words, step.title)

    def _together(self, games: list[Game]) -> Html:
        one_screen = (
            link_button(game.title, f"new/{game.name}") for game in games if max(game.players) > 1
        )
        joining = link("Join a room", "room", class_="sh-button")
        return tag(
            "details.sh-together",
            tag("summary.sh-button", "Play with friends"),
            tag("div.sh-buttons", one_screen, storage.is_shared() and joining),
            not storage.is_shared() and tag("p.sh-small", NO_ROOMS),
        )

    def _footer(self) -> Html:
        links = dict(self.page.browser.links)
        # Binder and JupyterHub run Lab beside the app, but not for guests.
        folder = os.environ.get("STONEHENGE_LAB_PATH")
        if folder is not None and not self.page.limits.client:
            notebook = quote(f"{folder}/learn/{next(iter(GAMES))}.ipynb".lstrip("/"))
            address = f"{self.page.browser.base_url}lab/tree/{notebook}"
            links["Open the live cells in JupyterLab"] = address
        hosts = (
            tag("a", words, href=to, target="_blank", download=to == SINGLE_FILE)
            for words, to in links.items()
        )
        publishers = listed(dict.fromkeys(g.publisher for g in GAMES.values() if g.is_unofficial))
        return tag(
            "div.sh-footer",
            tag("div", link("Saved games", "saved"), link("Your progress", "progress"), hosts),
            tag(
                "p.sh-small",
                f"An unofficial companion to {publishers}. The games belong to their designers "
                "and publishers; the words and pictures here are our own.",
            ),
        )
