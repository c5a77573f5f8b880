"""What is going on in a browser's rooms, for somebody who is looking at something else."""

from contextlib import suppress

from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_nb.rooms import Roster
from stonehenge_nb.rooms.codes import spaced
from stonehenge_nb.rooms.roster import NoSuchRoom
from stonehenge_widgets.markup import Html
from stonehenge_widgets.rooms.keyring import Keyring, directory_of
from stonehenge_widgets.screens.home.front import way_back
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


def own_rooms(page: Visit) -> dict[str, Roster]:
    """Where this browser is the host or has a seat, by code, the latest first."""
    keyring, directory, found = Keyring(page.browser), directory_of(page), dict[str, Roster]()
    for code in keyring.codes:
        with suppress(NoSuchRoom):
            if (roster := directory.roster_of(code, keyring.token(code))).is_member:
                found[code] = roster
        if len(found) == _LISTED:
            break
    return found


def open_rooms(page: Visit) -> list[Html]:
    """Those with a game still to play. What is wrong with the store is told at `#room`."""
    with suppress(StonehengeError):
        return [
            way_back(roster.game, f"room/{code}", f"Room {spaced(code)}", news_of(roster))
            for code, roster in own_rooms(page).items()
            if roster.stage != "over"
        ]
    return []
