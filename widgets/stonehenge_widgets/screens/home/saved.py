"""Every saved game of this browser."""

from stonehenge_widgets.markup import Rendering, tag
from stonehenge_widgets.screens.screen import Visit
from stonehenge_widgets.screens.shelf import Shelf


class SavedScreen(Shelf):
    title = "Saved games"

    def __init__(self, page: Visit, address: str = "") -> None:
        super().__init__(page)

    def render(self) -> Rendering:
        return Rendering(tag("div.sh-sheet.sh-narrow", self.listing(tag("h1", self.title))))
