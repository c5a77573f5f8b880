"""The usual table screen, for a game that other kernels move on too."""

import asyncio
from collections.abc import Callable

from stonehenge_nb.errors import StonehengeError
from stonehenge_nb.rooms import Room, RoomTable
from stonehenge_widgets.markup import button, tag
from stonehenge_widgets.rooms.entrance import explained
from stonehenge_widgets.screen import Host
from stonehenge_widgets.screens.table import TableScreen

_CLAIM_SECONDS = 0.1
_RETRY_SECONDS = 3


class RoomTableScreen(TableScreen):
    table: RoomTable

    def __init__(self, page: Host, room: Room, details: Callable[[], object]) -> None:
        """`details` renders the room's seats and invitation, which go under the log."""
        super().__init__(page, RoomTable(room))
        self.trouble = ""  # why the bots' moves cannot be stored
        self._room, self._details = room, details
        self._followed = self.table.revision

    def catch_up(self) -> None:
        self.table.sync()
        if self.table.revision != self._followed:
            self.changed()

    def changed(self) -> None:
        if self.table.revision != self._followed:
            self.trouble = ""
        self._followed = self.table.revision
        super().changed()

    def play(self, move: str) -> None:
        try:
            super().play(move)
        finally:
            if self.table.revision != self._followed:  # Overtaken: the refusal must outlast this.
                self.changed()

    async def step(self) -> None:
        revision = self.table.revision
        try:
            while not self.table.claim_step():
                await asyncio.sleep(_CLAIM_SECONDS)
                if self.table.revision != revision:
                    return
            await super().step()
        except StonehengeError as error:
            self.trouble = explained(error)
            self.page.refresh()
            await asyncio.sleep(_RETRY_SECONDS)

    @property
    def is_hurried(self) -> bool:
        """The quickest kernel sets everybody's pace, so a watcher's never hurries."""
        return super().is_hurried and not self.table.is_watching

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
