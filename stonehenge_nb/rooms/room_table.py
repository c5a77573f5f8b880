"""A room's game as a table for one visitor: one seat's view, or the public's."""

from contextlib import suppress

from stonehenge_nb.bots.brain import Thinking
from stonehenge_nb.engine import record
from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_nb.engine.match import Match
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.state import Poll
from stonehenge_nb.rooms.room import NO_RECORD_YET, Overtaken, Room
from stonehenge_nb.rooms.roster import RoomError
from stonehenge_nb.tables.base import Table


class RoomTable(Table):
    """Holds one deal. A move is in the store before it is on this table, and stays there."""

    def __init__(self, room: Room) -> None:
        if room.roster.stage == "lobby":
            raise RoomError("The game has not started.")
        super().__init__(Match.from_json(record.write(room.saved)))
        self._room = room
        self.code, self.deal = room.code, room.roster.deal
        self.passes_at: int | None = None  # the `turn_in_poll` at which the viewer means to pass
        self._synced = (room.roster, len(room.saved.moves))
        self._take_seats()

    def sync(self) -> None:
        """Catch up with the room. After a rematch this table stays at the end of its own game."""
        room = self._room
        room.refresh()
        if room.roster.deal != self.deal or (room.roster, len(room.saved.moves)) == self._synced:
            return
        moves, before = room.saved.moves, (self.move_number, self.seats, self.viewer)
        if len(moves) != self.move_number:
            self._follow(moves)
        self._take_seats()
        self._synced = (room.roster, len(moves))
        self.revision += (self.move_number, self.seats, self.viewer) != before

    def play(self, move: Move | str) -> None:
        if self.is_watching:
            raise RoomError("You are watching, so you cannot move.")
        try:
            super().play(move)
        except Overtaken:
            self.sync()
            raise

    @property
    def open_poll(self) -> Poll | None:
        """A question that is going round the table, which the viewer has yet to answer."""
        state = self._match.state
        poll = state.asking().poll if isinstance(state.to_move, int) else None
        is_playing = self.viewer is not None and self.seats[self.viewer].is_person
        return poll if poll and is_playing and self.viewer in poll.seats else None

    @property
    def turn_in_poll(self) -> int | None:
        """The move number at which `open_poll` reaches the viewer."""
        poll = self.open_poll
        return self.move_number + poll.seats.index(self.viewer) if poll else None

    def pass_if_due(self) -> None:
        """Play a pass that was chosen early. Until its turn, only this table knows of it."""
        if (poll := self.open_poll) and self.passes_at == self.turn_in_poll == self.move_number:
            with suppress(Overtaken):
                self.play(poll.pass_move)

    def advance(self) -> Thinking[None]:
        """As at one screen, but it gives up quietly if another page moves first."""
        revision, thinking = self.revision, super().advance()
        try:
            for _ in thinking:
                yield
                if self.revision != revision:
                    return
        except Overtaken:
            self.sync()

    def record(self) -> str:
        if not self.is_over:
            raise RoomError(NO_RECORD_YET)
        return self._match.to_json()

    def _commit(self, move: Move | str) -> None:
        match, number, by_bot = self._match, self.move_number, self.is_moving_itself
        match.play(move)
        try:
            self._room.write_move(self.deal, number, match, by_bot=by_bot)
        except BaseException:
            match.rewind(number)
            raise
        self.revision += 1
        with suppress(StonehengeError):  # The move counts, whatever befalls the store next.
            self.sync()

    def _follow(self, moves: list[str]) -> None:
        """Play the new moves; or start afresh, if the store is not this game carried on."""
        match = self._match
        with suppress(StonehengeError):
            while match.move_number < len(moves):
                match.play(moves[match.move_number])
        if list(map(str, match.history)) != moves:
            self._match = Match.from_json(record.write(self._room.saved))

    def _take_seats(self) -> None:
        roster = self._room.roster
        self.seats = self._match.seats = roster.seats
        self.viewer = roster.seat
        self.people = () if roster.seat is None else (roster.seat,)
        self.names = tuple("You" if n == roster.seat else s.name for n, s in enumerate(self.seats))
        self.is_watching = roster.seat is None
        self.gives_hints = roster.hints and not self.is_watching
