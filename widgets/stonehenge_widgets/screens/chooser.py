"""The part of a screen that turns clicks on a board, and typed moves, into a table's moves."""

from typing import Protocol

from stonehenge_nb.drawing.scene import Display
from stonehenge_nb.engine.errors import IllegalMove, StonehengeError
from stonehenge_widgets.kept.keys import SOUND
from stonehenge_widgets.markup import Html, button, tag
from stonehenge_widgets.markup.board import MOVE_BOX, cited, status
from stonehenge_widgets.markup.controls import Control, Fields, given_fields, given_text
from stonehenge_widgets.screens.screen import Visit


class Playable(Protocol):
    revision: int  # grows with every change

    def play(self, move: str) -> None: ...


class Chooser:
    def __init__(self, page: Visit, table: Playable, name: str = "") -> None:
        """`name` tells its positions from those of another chooser on the same screen."""
        self._browser, self._name = page.browser, name
        self._table, self._revision, self._positions = table, table.revision, 1
        self.selection = ""
        self.refused: StonehengeError | None = None
        self._refused_at: object = None

    def follow(self, table: Playable) -> bool:
        """Whether the position is a new one, since the last call."""
        if (table, table.revision) == (self._table, self._revision):
            return False
        self._table, self._revision, self.selection = table, table.revision, ""
        self._positions += 1
        # The refusal of a move that another overtook must outlast that other move.
        if self._refused_at != (table, table.revision):
            self.refused = None
        return True

    @property
    def at(self) -> str:
        """Names the position on show. A click on any other does not count."""
        return f"{self._name}{self._positions}"

    @property
    def controls(self) -> tuple[Control, ...]:
        at = self.at
        return given_text(self.pick, at), given_text(self.move, at), given_fields(self.typed, at)

    def pick(self, selection: str) -> None:
        self.selection, self.refused = selection, None

    def move(self, move: str) -> None:
        self.refused = None
        try:
            self._table.play(move)
        except StonehengeError as error:
            self.refused, self._refused_at = error, (self._table, self._table.revision)

    def typed(self, fields: Fields) -> None:
        if text := fields.get("move", "").strip():
            self.move(text)
            if not self.refused:
                self._browser.clear(MOVE_BOX)

    def refusal(self, display: Display) -> Html | None:
        """The status line, if the last move was refused: why, and the rule that says so."""
        if not isinstance(error := self.refused, IllegalMove):
            return status(str(error), tone="refused") if error else None
        rule = error.rule is not None and (" ", tag("small.sh-cited", cited(error.rule)))
        return status(display.say(str(error)), rule, tone="refused")

    def sound(self, is_on: bool) -> None:
        self._browser.kept.set(SOUND, is_on)

    def sound_button(self) -> Html:
        is_on = bool(self._browser.kept.get(SOUND))
        return button("Sound", self.sound, not is_on, pressed=is_on)

    def cue(self, cue: str) -> str | None:
        """For `data-sound`: None is silence, and otherwise the browser plays each new cue."""
        if not self._browser.kept.get(SOUND):
            return None
        return "wrong" if self.refused else cue
