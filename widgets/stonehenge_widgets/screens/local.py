"""A table at one screen: undo, and passing the screen from one person to the next."""

from stonehenge_nb.engine.match import Match
from stonehenge_nb.engine.state import State, View
from stonehenge_nb.engine.words import seat_name
from stonehenge_nb.tables.local import NO_RETURN, LocalTable
from stonehenge_widgets.markup import Html, button, tag
from stonehenge_widgets.markup.board import MOVE_BOX
from stonehenge_widgets.screens.replay import Replay
from stonehenge_widgets.screens.screen import Action, Visit
from stonehenge_widgets.screens.table import TableScreen


class LocalScreen(TableScreen[LocalTable]):
    def __init__(self, page: Visit, match: Match) -> None:
        super().__init__(page, LocalTable(match, page.refresh))
        self._undone_at: str | None = None
        self._had_secrets_up = False

    def sit_at(self, match: Match) -> None:
        self.close()
        self.show(LocalTable(match, self.page.refresh))
        self.replay = Replay(self.page, self.table)

    def close(self) -> None:
        self.stop()
        self.table.close()

    @property
    def match(self) -> Match:
        return self.table.match

    @property
    def state(self) -> State:
        return self.match.state

    @property
    def keeps_secrets(self) -> bool:
        return self.table.looking.keeps_secrets

    def changed(self) -> None:
        self.replay.close()
        if self._had_secrets_up and not self.table.looking.may_hide:
            self.page.browser.request("wipe", selector=MOVE_BOX)  # it may name a secret
        self._had_secrets_up = self.table.looking.may_hide
        super().changed()

    def look_away(self) -> None:
        self.table.hide()

    def on_hide(self, action: Action) -> None:
        self.table.hide()

    def on_look(self, action: Action) -> None:
        if action.at == self.at:
            self.table.look()

    def on_poll(self, action: Action) -> None:
        if action.at == self.at:
            self.table.answer_poll(int(action.value) if action.value else None)

    def on_undo(self, action: Action) -> None:
        # Bots may have moved since the click, so only a repeat of the last click is stale.
        if action.at != self._undone_at:
            self.table.undo()
            self._undone_at = action.at
            self.stop()

    def on_play_from_here(self, action: Action) -> None:
        if self.replay.at is not None:
            self.table.return_to(self.replay.at)

    def undo_button(self) -> object:
        return self._hide_button(), button("Undo", "undo", disabled=not self.table.can_undo)

    def _hide_button(self) -> Html | None:
        """It keeps its place while there is nothing to hide, or Undo would slide under the tap."""
        if not self.keeps_secrets or self.table.is_over:
            return None
        is_idle = not self.table.looking.may_hide
        return button("Hide", "hide", aria_label="Hide my cards", data_hides=True, disabled=is_idle)

    def replay_buttons(self, is_at_the_end: bool) -> object:
        is_open = self.table.can_return_to(self.replay.at or 0)
        why_not = None if is_open or is_at_the_end else NO_RETURN
        play_on = button("Play on from here", "play_from_here", disabled=not is_open, title=why_not)
        return self._hide_button(), play_on

    def next_step(self, view: View) -> str:
        looking = self.table.looking
        if looking.poll:
            return looking.poll.question
        if looking.needs_handover:
            return self.say(f"Pass the screen to {seat_name(looking.chooser or 0)}.")
        return super().next_step(view)

    def cover(self) -> object:
        return self.table.looking.needs_handover and (
            tag("p", "Next to look"),
            tag("p.sh-big", self.table.names[self.table.chooser or 0]),
            self._look_button("Show my cards", class_="sh-primary", data_first=True),
            tag("p", "Everybody else, look away."),
        )

    def questions(self) -> object:
        looking = self.table.looking
        if poll := looking.poll:
            takers = (
                button(self.say(poll.taking_part.format(seat_name(seat))), "poll", seat)
                for seat in poll.seats
            )
            nobody = button(poll.declining, "poll", "", class_="sh-primary")
            return tag("div.sh-buttons", nobody, takers, role="group", data_deliberate=True)
        if looking.may_look and not looking.needs_handover:
            return self._look_button(self.say(f"Show {seat_name(looking.chooser or 0)}'s cards"))
        return None

    def _look_button(self, label: str, **attributes: object) -> Html:
        look = button(label, "look", **attributes)
        return tag("div", look, role="group", aria_label=label, data_deliberate=True)
