"""The screen that lays out a game, one kind of piece at a time."""

from stonehenge_nb import GAMES, Match, StonehengeError
from stonehenge_nb.drawing import plain_names, scene_of
from stonehenge_nb.drawing.scene import Display
from stonehenge_nb.engine.parts import loaded
from stonehenge_nb.engine.words import count
from stonehenge_nb.learning.box import pictured
from stonehenge_widgets.kept.keys import BOX, Layout
from stonehenge_widgets.markup import Html, blocks, forms, icon, link_button, tag
from stonehenge_widgets.markup.board import BoardMarkup, cited, onward, status, stepper
from stonehenge_widgets.screens.screen import Screen, Visit

_DEAL = 5  # at no table's size does it ask for a choice before the pieces are out


class BoxScreen(Screen):
    def __init__(self, page: Visit, game: str) -> None:
        super().__init__(page)
        self._entry = GAMES[game]
        if self._entry.box is None:
            raise StonehengeError(f"{self._entry.title} has no pictures of its real pieces.")
        self._stages_of = loaded(self._entry.box)
        self.game, self.title = game, f"Lay out {self._entry.title}"
        self._lay_out(self._entry.usual_players, 0)

    def enter(self) -> None:
        place = self.page.browser.kept.get(BOX / self.game)
        if place and place.players in self._entry.players:
            self._lay_out(place.players, max(place.stage, 0))

    def _lay_out(self, players: int, index: int) -> None:
        view = Match(self._entry.name, players, seed=_DEAL).state.view(None)
        self._display = Display(plain_names(players))
        self._opening = scene_of(view, (), self._display)
        self.stages = self._stages_of(view, self._opening)
        self._players, self._index = players, min(index, len(self.stages) - 1)

    def stage(self, index: int) -> None:
        self._index = index

    def players(self, players: int) -> None:
        self._lay_out(players, self._index)

    def acted(self) -> None:
        self.page.browser.kept.set(BOX / self.game, Layout(self._players, self._index))

    def render(self) -> Html:
        stage, number, total = self.stages[self._index], self._index + 1, len(self.stages)
        board = BoardMarkup(pictured(self._opening, self.stages[:number]), self._display)
        counts = [(players, count(players, "player")) for players in self._entry.players]
        size = forms.select("players", counts, self._players, self.players, aria_label="Players")
        heading = tag("h2", tag("small", f"Real pieces, {number} of {total} "), stage.title)
        pieces = (tag("span", icon(art), f"× {many}") for art, many in stage.pieces)
        learn = link_button("Learn to play", f"learn/{self.game}", **onward(leads=True))
        return board.layout(
            tag("div.sh-box-top", heading, len(counts) > 1 and size, data_key="heading"),
            tag("div.sh-pieces", pieces, aria_hidden="true"),
            status(tag("span.sh-box-words", stage.text)),
            tools=stepper(self.stage, range(total), self._index, learn),
            more=blocks.small(cited(stage.rule)),
        )
