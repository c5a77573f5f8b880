"""Who is in a room, and what one visitor may do there. It holds no secret."""

import unicodedata
from dataclasses import dataclass, field
from typing import Literal

from stonehenge_nb.engine.errors import StonehengeError, quoted
from stonehenge_nb.engine.seats import BOT_NAMES, Seat

AWAY_SECONDS = 30  # without a sign of life from the browser
STALLED_SECONDS = 120  # for which the game has waited for one person

Stage = Literal["lobby", "playing", "over"]


class RoomError(StonehengeError):
    """A room that is not there, or something that this visitor may not do in it."""


class NoSuchRoom(RoomError):
    """A code that names no room, or no longer does."""


@dataclass(frozen=True)
class Place:
    """A seat. With both an owner and a bot, the bot is standing in."""

    name: str
    bot: str | None
    is_owned: bool
    is_host: bool
    is_away: bool
    is_stalling: bool

    @property
    def is_open(self) -> bool:
        return not self.is_owned and self.bot is None

    @property
    def is_abandoned(self) -> bool:
        return self.is_away or self.is_stalling


@dataclass(frozen=True)
class Roster:
    game: str
    stage: Stage
    deal: int  # 1 for the room's first game, and one more for each rematch
    hints: bool
    places: tuple[Place, ...]
    mover: int | None
    watchers: int
    is_host_away: bool
    was_abandoned: bool = field(default=False, kw_only=True)  # the game before this one
    # The rest is about the visitor who reads it.
    is_host: bool
    seat: int | None
    known_seat: int | None  # the seat whose secrets they have seen in this game
    is_removed: bool = False  # from their seat, by somebody else

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(Seat(place.name, place.bot) for place in self.places)

    @property
    def is_member(self) -> bool:
        return self.is_host or self.seat is not None

    @property
    def is_in_charge(self) -> bool:
        """Players act for an absent host, but not for one who is off sending the invitation."""
        has_begun = self.stage != "lobby" or self.deal > 1
        return self.is_host or (has_begun and self.is_host_away and self.seat is not None)

    @property
    def is_my_move(self) -> bool:
        return self.seat is not None and self.seat == self.mover and not self.places[self.seat].bot

    def first_choice(self) -> int:
        """The visitor's own seat, or else the first that is open."""
        for seat in (self.seat, *(n for n, place in enumerate(self.places) if place.is_open)):
            if seat is not None:
                return seat
        raise RoomError("The last seat has just been taken, but you can watch.")

    def why_not_sit(self, seat: int) -> str | None:
        if self.stage == "over":
            return "The game is over. Seats can change before the next one."
        if seat != self.seat and not self.places[seat].is_open:
            return f"Seat {seat + 1} is taken."
        if self.stage == "playing" and self.known_seat not in (None, seat):
            return "You have played another seat in this game, so you cannot take this one."
        return None

    def why_not_hand_over(self, seat: int) -> str | None:
        place = self.places[seat]
        if self.stage == "over":
            return "The game is over. Seats can change before the next one."
        if seat == self.seat:
            return None
        if not self.is_in_charge:
            return "Only the host can change another seat."
        if self.stage == "playing" and place.is_owned and not (place.is_abandoned or place.bot):
            return f"{place.name} is still playing, so the seat stays theirs."
        return None

    def read_name(self, typed: str, seat: int) -> str:
        """A person's name for `seat`, unlike any other at the table."""
        name = " ".join(unicodedata.normalize("NFC", typed).split())
        if not name:
            return self.spare_name(seat)
        name = Seat(name).name
        if name.casefold() == "you":
            raise RoomError("“You” would confuse the others. Choose another name.")
        if name.casefold() in self._names_beside(seat, self.seat):
            raise RoomError(f"Somebody here is called {quoted(name)} already. Add an initial.")
        return name

    def spare_name(self, seat: int, *, for_bot: bool = False) -> str:
        usual = [*BOT_NAMES[seat:], *BOT_NAMES] if for_bot else []
        numbered = [f"Player {seat + 1 + more}" for more in range(len(self.places))]
        taken = self._names_beside(seat)
        return next(name for name in usual + numbered if name.casefold() not in taken)

    def _names_beside(self, *seats: int | None) -> set[str]:
        return {p.name.casefold() for seat, p in enumerate(self.places) if seat not in seats}
