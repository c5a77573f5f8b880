"""What every screen with a playable board does with picks, clicks and typed moves."""

from stonehenge_nb.errors import StonehengeError
from stonehenge_widgets.screen import Action, Host, Screen
from stonehenge_widgets.screens.board import MOVE_BOX


class ChoosingScreen(Screen):
    def __init__(self, page: Host) -> None:
        super().__init__(page)
        self.selection = ""
        self.refused: StonehengeError | None = None

    @property
    def revision(self) -> str:
        """Names the position on show. A click on any other is stale."""
        raise NotImplementedError

    def play(self, move: str) -> None:
        raise NotImplementedError

    def act(self, action: Action) -> None:
        self.refused = None
        super().act(action)

    def on_pick(self, action: Action) -> None:
        if action.at == self.revision:
            self.selection = action.value

    def on_move(self, action: Action) -> None:
        if action.at == self.revision:
            self._attempt(action.value)

    def on_typed(self, action: Action) -> None:
        text = action.form.get("move", "").strip()
        if text and action.at == self.revision:
            self._attempt(text)
            if not self.refused:
                self.page.browser.clear(MOVE_BOX)

    def _attempt(self, move: str) -> None:
        try:
            self.play(move)
        except StonehengeError as error:
            self.refused = error
        else:
            self.selection = ""
