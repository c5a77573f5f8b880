"""The screen that lays out a game, one kind of piece at a time."""

from stonehenge_nb.drawing import plain_names, scene_of
from stonehenge_nb.drawing.scene import Display
from stonehenge_nb.engine import checks
from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_nb.engine.match import Match
from stonehenge_nb.engine.parts import loaded
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.words import count
from stonehenge_nb.learning.box import pictured
from stonehenge_widgets.kept.keys import BOX, Layout
from stonehenge_widgets.markup import Html, Rendering, button, icon, link, select, tag
from stonehenge_widgets.markup.board import BoardMarkup, cited, status
from stonehenge_widgets.screens.screen import Action, Screen, Visit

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

    def _turn_to(self, players: int, index: int) -> None:
        self._lay_out(players, index)
        self.page.browser.kept.set(BOX / self.game, Layout(players, index))

    def on_players(self, action: Action) -> None:
        players = checks.whole("Players", action.value, 1, max(self._entry.players))
        self._turn_to(players, self._index)

    def on_stage(self, action: Action) -> None:
        self._turn_to(self._players, checks.whole("The step", action.value, 0, len(self.stages)))

    def render(self) -> Rendering:
        stage, number = self.stages[self._index], self._index + 1
        board = BoardMarkup(pictured(self._opening, self.stages[:number]), self._display)
        counts = [(players, count(players, "player")) for players in self._entry.players]
        heading = tag(
            "div.sh-box-top",
            tag("h2", tag("small", f"Real pieces, {number} of {len(self.stages)} "), stage.title),
            counts[1:]
            and select(
                "players", counts, self._players, aria_label="Players", data_change="players"
            ),
            data_key="heading",
        )
        pieces = (tag("span", icon(art), f"× {many}") for art, many in stage.pieces)
        return board.layout(
            heading,
            tag("div.sh-pieces", pieces, aria_hidden="true"),
            status(tag("span.sh-box-words", stage.text)),
            tools=self._tools(),
            more=tag("p.sh-small", cited(stage.rule)),
        )

    def _tools(self) -> tuple[Html, ...]:
        back = button("Back", "stage", self._index - 1, disabled=not self._index, data_key="back")
        if self._index + 1 == len(self.stages):
            look = "sh-button sh-primary"
            return back, link("Learn to play", f"learn/{self.game}", class_=look, data_first=True)
        look = "sh-primary"
        return back, button("Next", "stage", self._index + 1, class_=look, data_first=True)
