"""Every saved game of this browser."""

from stonehenge_nb.engine.registry import GAMES
from stonehenge_widgets.kept.keys import Save
from stonehenge_widgets.markup import Rendering, select, tag
from stonehenge_widgets.screens.play import PlayScreen
from stonehenge_widgets.screens.screen import Action, Screen, Visit
from stonehenge_widgets.screens.shelf import Shelf

_UNFINISHED = "not over"


def open_saved(page: Visit, game: str) -> Screen:
    """An opened save has a table of its own, so that Play still leads to the game in hand."""
    return PlayScreen(page, game, is_table=False) if game else SavedScreen(page)


class SavedScreen(Shelf):
    title = "Saved games"
    at_a_time = 12
    _only = ""

    def lists(self, save: Save) -> bool:
        return self._only in ("", save.game, save.is_under_way and _UNFINISHED)

    def on_only(self, action: Action) -> None:
        self._only = action.value
        self.enter()

    def render(self) -> Rendering:
        games = ((name, game.title) for name, game in GAMES.items())
        kinds = (("", "All"), (_UNFINISHED, "Unfinished"), *games)
        only = select("only", kinds, self._only, aria_label="Show", data_change="only")
        is_long = bool(self._only) or len(self.saves) > self.at_a_time
        heading = tag("div.sh-form-top", tag("h1", self.title), is_long and only)
        return Rendering(tag("div.sh-sheet.sh-narrow", self.listing(heading)))
