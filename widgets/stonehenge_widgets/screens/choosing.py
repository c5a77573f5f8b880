"""A screen with a playable board: picks, clicks and typed moves go to its table."""

from typing import Generic, Protocol, TypeVar

from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_widgets.kept.keys import SOUND
from stonehenge_widgets.markup import Html, button
from stonehenge_widgets.markup.board import MOVE_BOX
from stonehenge_widgets.screens.screen import Action, Screen, Visit


class Playable(Protocol):
    revision: int

    def play(self, move: str) -> None: ...


_Table = TypeVar("_Table", bound=Playable)


class ChoosingScreen(Screen, Generic[_Table]):
    def __init__(self, page: Visit, table: _Table) -> None:
        super().__init__(page)
        self.at = "0"  # names the position on show: a click on any other is stale
        self.show(table)

    def show(self, table: _Table) -> None:
        self.table, self._followed = table, table.revision
        self.at, self.selection = str(int(self.at) + 1), ""
        self.refused: StonehengeError | None = None

    def keep_up(self) -> None:
        if self.table.revision != self._followed:
            self.show(self.table)
            self.changed()

    def changed(self) -> None:
        """The table has moved on: by a click, a bot, another device or Python."""

    def act(self, action: Action) -> None:
        self.keep_up()
        self.refused = None
        super().act(action)
        self.keep_up()

    def on_pick(self, action: Action) -> None:
        if action.at == self.at:
            self.selection = action.value

    def on_move(self, action: Action) -> None:
        if action.at == self.at:
            self._play(action.value)

    def on_typed(self, action: Action) -> None:
        text = action.form.get("move", "").strip()
        if text and action.at == self.at:
            self._play(text)
            if not self.refused:
                self.page.browser.clear(MOVE_BOX)

    def on_sound(self, action: Action) -> None:
        self.page.browser.kept.set(SOUND, not self.page.browser.kept.get(SOUND))

    def sound_button(self) -> Html:
        is_on = bool(self.page.browser.kept.get(SOUND))
        return button("Sound", "sound", aria_pressed=str(is_on).lower())

    def sound(self, cue: str) -> str | None:
        """For `data-sound`: None is silence, and otherwise the browser plays each new cue."""
        if not self.page.browser.kept.get(SOUND):
            return None
        return "wrong" if self.refused else cue

    def _play(self, move: str) -> None:
        try:
            self.table.play(move)
        except StonehengeError as error:
            self.keep_up()  # A move that another overtook: its refusal must outlast the change.
            self.refused = error
