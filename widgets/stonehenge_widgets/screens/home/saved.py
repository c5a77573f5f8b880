"""Every saved game of this browser."""

from stonehenge_nb.engine.registry import GAMES
from stonehenge_widgets.kept.keys import Save
from stonehenge_widgets.markup import Html, blocks, forms, tag
from stonehenge_widgets.screens.play import PlayScreen
from stonehenge_widgets.screens.screen import Screen, Visit
from stonehenge_widgets.screens.shelf import Shelf

_UNFINISHED = "not over"


def open_saved(page: Visit, game: str) -> Screen:
    """An opened save has a table of its own, so that Play still leads to the game in hand."""
    return PlayScreen(page, game, is_table=False) if game else SavedScreen(page)


class SavedScreen(Screen):
    title = "Saved games"

    def __init__(self, page: Visit) -> None:
        super().__init__(page)
        self._only, self._shelf = "", Shelf(page, at_a_time=12)
        self._shelf.lists = self._lists

    def _lists(self, save: Save) -> bool:
        return self._only in ("", save.game, save.is_under_way and _UNFINISHED)

    def enter(self) -> None:
        self._shelf.enter()

    def only(self, kind: str) -> None:
        self._only = kind
        self.enter()

    def render(self) -> Html:
        games = ((name, game.title) for name, game in GAMES.items())
        kinds = (("", "All"), (_UNFINISHED, "Unfinished"), *games)
        only = forms.select("only", kinds, self._only, self.only, aria_label="Show")
        is_long = bool(self._only) or len(self._shelf.saves) > self._shelf.at_a_time
        heading = tag("div.sh-form-top", tag("h1", self.title), is_long and only)
        return blocks.sheet(self._shelf.listing(heading))
