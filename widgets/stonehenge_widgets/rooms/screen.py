"""A room on screen: its lobby and then its table, kept up with what the others do."""

import asyncio
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from stonehenge_nb import GAMES, StonehengeError
from stonehenge_nb.rooms import Room, RoomError, RoomTable
from stonehenge_nb.rooms.codes import read_code, spaced
from stonehenge_nb.rooms.roster import AWAY_SECONDS, NoSuchRoom
from stonehenge_widgets.markup import Content, Html, blocks, button, forms, link, tag
from stonehenge_widgets.rooms.entrance import JoinScreen, explained
from stonehenge_widgets.rooms.invitation import invitation, join_address
from stonehenge_widgets.rooms.keyring import Keyring, directory_of
from stonehenge_widgets.rooms.news import news_of
from stonehenge_widgets.rooms.playing import RoomTableScreen
from stonehenge_widgets.rooms.seating import Seating, alert
from stonehenge_widgets.screens.screen import Job, Screen, Visit

POLL_SECONDS = 0.05
BETWEEN_GAMES_SECONDS = 0.2
DOZING_SECONDS = 0.5  # between polls while the page is out of sight, or the store is in trouble
# A page's pulse keeps its kernel, so one left on in a room where nothing happens falls silent.
FORGOTTEN_SECONDS = 60 * 60


class RoomScreen(Screen):
    is_table = True

    def __init__(self, page: Visit, typed: str) -> None:
        super().__init__(page)
        self.title = "Room"
        self._typed = typed
        self._keyring = Keyring(page.browser)
        self._token = ""
        self._room: Room | None = None
        self._table: RoomTableScreen | None = None
        self._door = JoinScreen(page)  # shown when there is no way in
        self._follower = Job(page)
        self._trouble = ""
        self._shown: object = None
        self._heard_at = self._stirred_at = time.monotonic()

    def enter(self) -> None:
        self._stirred_at = time.monotonic()
        try:
            code = read_code(self._typed)
            if code != self._typed:
                self.page.go(f"room/{code}")
                return
            self._token = self._token or self._keyring.token(code)
            self._room = self._room or directory_of(self.page).enter(code, self._token)
        except StonehengeError as error:
            self._shut_out(error)
            return
        self.game = self._room.roster.game
        if self._table:
            self._table.enter()
        self.pulse()
        self._catch_up()

    def close(self) -> None:
        self._follower.stop()
        if self._table:
            self._table.close()

    @property
    def options(self) -> Mapping[str, Any] | None:
        room = self._room
        return GAMES[room.roster.game].read_options(room.saved.options) if room else None

    @property
    def is_awaited(self) -> bool:
        roster = self._room and self._room.roster
        return bool(roster and roster.seat is not None and roster.stage != "over")

    def reminder(self) -> Html:
        self._shown, room = self._news(), self._room
        if room is None:
            return tag("span", "Your room has been closed.")
        return tag(
            "span",
            tag("b", news_of(room.roster)),
            tag("small", f" Room {spaced(room.code)}"),
            class_=room.roster.is_my_move and "sh-urgent",
            data_pulse=not self._is_forgotten,
        )

    def pulse(self) -> None:
        self._heard_at = time.monotonic()
        if self._room:
            if not self._follower.is_running:
                self._follower.start(self._follow())
            with suppress(StonehengeError):  # Polls and moves say what is wrong with the store.
                self._room.attend()

    async def _follow(self) -> None:
        while self._room:
            await asyncio.sleep(self._pause())
            self._catch_up()
            if self._news() != self._shown:
                self.page.refresh()

    def _pause(self) -> float:
        if self._trouble or time.monotonic() - self._heard_at > AWAY_SECONDS:
            return DOZING_SECONDS
        return POLL_SECONDS if self.room.roster.stage == "playing" else BETWEEN_GAMES_SECONDS

    def _news(self) -> tuple[object, ...]:
        table = self._table and (self._table.table.deal, self._table.table.revision)
        return self._room and self._room.roster, table, self._trouble, self._is_forgotten

    @property
    def _is_forgotten(self) -> bool:
        return time.monotonic() - self._stirred_at > FORGOTTEN_SECONDS

    def _catch_up(self) -> None:
        if self._room is None:
            return
        try:
            self._share_the_browsers_seat()
            table = self._table
            if table:
                at = table.chooser.at
                table.catch_up()
                if table.chooser.at != at:
                    self._stirred_at = time.monotonic()
            else:
                self._room.refresh()
            # Somebody who is looking over the last game may finish doing so.
            if table and table.table.deal != self._room.roster.deal and not table.looking_back:
                table.close()
                self._table = None
            if self._table is None and self._room.roster.stage != "lobby":
                self._table = RoomTableScreen(self.page, RoomTable(self._room))
                self._table.enter()
                if self.page.screen is self:
                    self.page.browser.request("top")
            roster, name = self._room.roster, f"Room {spaced(self._room.code)}"
            self.title = f"{'Your move' if roster.is_my_move else name}: {GAMES[roster.game].title}"
            self._trouble = ""
        except NoSuchRoom as error:
            if self._table and self._table.table.is_over:
                self._trouble = "This room has been closed."
            else:
                self._shut_out(error)
        except StonehengeError as error:
            self._trouble = explained(error)

    def _share_the_browsers_seat(self) -> None:
        """Another tab may have taken one since this tab began to watch."""
        kept = self._keyring.kept(self.room.code)
        if kept and kept != self._token and self.room.roster.seat is None:
            self.room.become(kept)
            self._token = kept

    def _shut_out(self, error: StonehengeError) -> None:
        if self._table:
            self._table.close()
        self._room = self._table = self.game = None
        self._door.enter()
        self._door.typed, self._door.problem = self._typed[:60], explained(error)

    def acted(self) -> None:
        self._stirred_at = time.monotonic()
        self.pulse()
        self._catch_up()

    @property
    def room(self) -> Room:
        assert self._room
        return self._room

    def sit(self, fields: forms.Fields) -> None:
        name = fields.get("name", "")
        self.room.sit(fields.get("seat"), name)
        self._keyring.keep(self.room.code, self._token, name)

    def rematch(self, via_lobby: bool) -> None:
        self.room.refresh()
        if self._table and self._table.table.deal == self.room.roster.deal:
            self.room.rematch(via_lobby=via_lobby)

    def abandon(self, deal: int) -> None:
        self.room.refresh()
        if deal == self.room.roster.deal:
            self.room.abandon()

    def close_room(self) -> None:
        self.room.close()
        self._shut_out(RoomError("You have closed this room."))
        self.page.go("room")

    def download(self) -> None:
        table = self._table and self._table.table
        text = table.record() if table and table.is_over else self.room.finished_record()
        self.page.browser.download(f"{self.game}-{self.room.code}.json", text, "application/json")

    def render(self) -> Html:
        self._shown, room, table = self._news(), self._room, self._table
        if room is None:
            return self._door.render()
        seating = Seating(room, self._keyring.name, self.sit)
        inviting, alerts = invitation(room.code, join_address(self.page.browser)), seating.alerts()
        if table:
            more = self._details(seating.seats(), inviting)
            body = table.layout(questions=table.questions(), result=self._ways_on(), more=more)
            if table.table.deal != room.roster.deal:
                join_in = button("Join in", table.leave_replay)
                alerts = iter([alert("rematch", "The host has dealt again.", join_in)])
        else:
            body = seating.lobby(self.options or {}, inviting, self._ending())
        trouble = self._trouble or (table.trouble if table else "")
        one_screen = link("Play on one screen", f"new/{self.game}")
        return tag(
            "div.sh-room",
            blocks.notice(trouble and (trouble, " ", one_screen)),
            tag("div.sh-room-news", alerts, aria_live="polite", data_key="news"),
            body,
            data_pulse=not self._is_forgotten,
        )

    def _ways_on(self) -> Content:
        download = button("Download", self.download)
        if not self.room.roster.is_in_charge:
            words = "Stay here, and the host's rematch takes you along."
            return tag("p.sh-small.sh-room-hint", words), download
        rematch = button("Rematch", self.rematch, False, class_="sh-primary")
        return rematch, button("Change seats", self.rematch, True), download

    def _details(self, *parts: Html) -> Html:
        roster = self.room.roster
        here = roster.watchers + sum(p.is_owned and not p.is_away for p in roster.places)
        summary = f"Room {spaced(self.room.code)} · {here} here · seats and invitation"
        has_last = roster.deal > 1 and roster.stage != "over"
        last = has_last and button("Download the last game", self.download)
        inside = tag("div.sh-stack", parts, last, self._ending())
        return blocks.folded(summary, inside, key="room", class_="sh-room-details")

    def _ending(self) -> Content:
        roster = self.room.roster
        if roster.stage == "playing":
            end = button("End it for everybody", self.abandon, roster.deal)
            return roster.is_in_charge and blocks.confirm("Abandon this game", end)
        delete = button("Delete it for everybody", self.close_room)
        return roster.is_host and blocks.confirm("Close the room", delete)
