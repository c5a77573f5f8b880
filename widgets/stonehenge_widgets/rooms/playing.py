"""The usual table screen, for a game that other pages move on too."""

import asyncio
from collections.abc import Callable

from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_nb.rooms import Room, RoomTable
from stonehenge_widgets.markup import Html, button, tag
from stonehenge_widgets.rooms.entrance import explained
from stonehenge_widgets.screens.screen import Action, Visit
from stonehenge_widgets.screens.table import TableScreen

_CLAIM_SECONDS = 0.1
_RETRY_SECONDS = 3


class RoomTableScreen(TableScreen[RoomTable]):
    def __init__(self, page: Visit, room: Room, details: Callable[[], object]) -> None:
        """`details` renders the room's seats and invitation, which go under the log."""
        super().__init__(page, RoomTable(room))
        self.trouble = ""  # why the bots' moves cannot be stored
        self._room, self._details = room, details

    def catch_up(self) -> None:
        self.table.sync()
        self.table.pass_if_due()
        self.keep_up()

    def changed(self) -> None:
        self.trouble = ""
        super().changed()

    async def step(self) -> None:
        revision = self.table.revision
        try:
            while not self.table.claim_step():
                await asyncio.sleep(_CLAIM_SECONDS)
                if self.table.revision != revision:
                    return
            await super().step()
            self.table.pass_if_due()
        except StonehengeError as error:
            self.trouble = explained(error)
            self.page.refresh()
            await asyncio.sleep(_RETRY_SECONDS)

    @property
    def is_hurried(self) -> bool:
        """The quickest page sets everybody's pace, so a watcher's never hurries."""
        return super().is_hurried and not self.table.is_watching

    def on_pass_early(self, action: Action) -> None:
        """Others move meanwhile, so it is the turn in the poll that tells a stale click."""
        turn = self.table.turn_in_poll
        self.table.passes_at = turn if action.value == str(turn) else None

    def questions(self) -> Html | None:
        """Those who are asked later can pass now, so that nobody waits for them."""
        table = self.table
        poll, turn = table.open_poll, table.turn_in_poll
        if poll is None or turn == table.move_number:
            return None
        is_chosen = table.passes_at == turn
        choice = button(
            f"Not me: I will {poll.pass_move}",
            "pass_early",
            "" if is_chosen else turn,
            aria_pressed=str(is_chosen).lower(),
        )
        note = "Press again to take it back." if is_chosen else "Answer now, or on your turn."
        return tag(
            "div.sh-menu",
            tag("p.sh-note", f"{poll.question} {note}"),
            tag("div.sh-buttons", choice),
            data_key="early",
        )

    def extras(self) -> object:
        return self._details()

    def result_buttons(self) -> object:
        if not self._room.roster.is_in_charge:
            waiting = tag(
                "p.sh-small.sh-room-hint", "Stay here, and the host's rematch takes you along."
            )
            return waiting, button("Download", "download")
        return (
            button("Rematch", "rematch", class_="sh-primary"),
            button("Change seats", "rematch", "lobby"),
            button("Download", "download"),
        )
