"""The usual table screen, for a game that other pages move on too."""

import asyncio
from weakref import WeakValueDictionary

from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_nb.rooms import RoomTable
from stonehenge_widgets.markup import Html, blocks, button, tag
from stonehenge_widgets.rooms.entrance import explained
from stonehenge_widgets.screens.playing.screen import TableScreen

_RETRY_SECONDS = 3
# By room: one page of a process at a time thinks for a bot. It saves CPU; it guards nothing.
_thinking: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


class RoomTableScreen(TableScreen[RoomTable]):
    trouble = ""  # why the bots' moves cannot be stored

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
            async with _thinking.setdefault(self.table.code, asyncio.Lock()):
                self.table.sync()
                if self.table.revision == revision:
                    await super().step()
            self.table.pass_if_due()
        except StonehengeError as error:
            self.trouble = explained(error)
            self.page.refresh()
            await asyncio.sleep(_RETRY_SECONDS)

    def pass_early(self, turn: int | None) -> None:
        self.table.passes_at = turn

    def questions(self) -> Html | None:
        """Those who are asked later can pass now, so that nobody waits for them."""
        table = self.table
        poll, turn = table.open_poll, table.turn_in_poll
        if poll is None or turn == table.move_number:
            return None
        is_chosen = table.passes_at == turn
        label = f"Not me: I will {poll.pass_move}"
        choice = button(label, self.pass_early, None if is_chosen else turn, pressed=is_chosen)
        how = "Press again to take it back." if is_chosen else "Answer now, or on your turn."
        note = tag("p.sh-note", f"{poll.question} {how}")
        return tag("div.sh-menu", note, blocks.buttons(choice), data_key="early")
