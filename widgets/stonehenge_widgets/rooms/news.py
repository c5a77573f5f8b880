"""What is going on in a browser's rooms, for somebody who is looking at something else."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_nb.rooms import Roster
from stonehenge_nb.rooms.codes import spaced
from stonehenge_widgets.rooms.keyring import Keyring, directory_of
from stonehenge_widgets.screens.home import OpenRoom
from stonehenge_widgets.screens.screen import Visit

REMOVED = "You have been removed from your seat."
ABANDONED = "The last game was abandoned."
_LISTED = 12


def news_of(roster: Roster) -> str:
    if roster.is_removed:
        return REMOVED
    if roster.stage == "over":
        return "The game is over."
    if roster.mover is None:
        return ABANDONED if roster.was_abandoned else "Waiting to start."
    if roster.seat is not None and roster.places[roster.seat].bot:
        return "A bot is playing for you."
    place = roster.places[roster.mover]
    if place.is_open:
        return "Waiting for a player."
    return "It is your move." if roster.is_my_move else f"{place.name} is playing."


def own_rooms(page: Visit) -> list[OpenRoom]:
    """Where this browser is the host or has a seat, the latest first."""
    keyring = Keyring(page.browser)

    def find() -> Iterator[OpenRoom]:
        for code in keyring.codes:
            if roster := directory_of(page).roster_of(code, keyring.token(code)):
                facts = news_of(roster), roster.is_my_move, roster.stage == "over"
                yield OpenRoom(f"room/{code}", spaced(code), roster.game, *facts)

    return list(islice(find(), _LISTED))


def open_rooms(page: Visit) -> list[OpenRoom]:
    """Those with a game still to play. What is wrong with the store is told at `#room`."""
    with suppress(StonehengeError):
        return [room for room in own_rooms(page) if not room.is_over]
    return []
