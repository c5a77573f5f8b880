"""The lines over a room: what concerns this visitor's own seat, and what holds the game up."""

from collections.abc import Iterator

from stonehenge_nb.rooms import Roster
from stonehenge_nb.rooms.codes import spaced
from stonehenge_widgets.markup import Html, button, tag
from stonehenge_widgets.rooms import seating
from stonehenge_widgets.rooms.news import ABANDONED, REMOVED


def alert(key: str, words: str, *buttons: object) -> Html:
    return tag("div.sh-room-alert", tag("p", words), buttons, data_key=key)


def alerts(roster: Roster, code: str, name: str) -> Iterator[Html]:
    """`name` is the one that this visitor last used."""
    removed = f"{REMOVED} " * roster.is_removed
    if roster.stage == "lobby" and (removed or roster.was_abandoned):
        yield alert("own", removed.strip() or ABANDONED)
    if roster.mover is None:
        return
    free = seating.free_seats(roster)
    if free:
        taking = seating.sitting_down(name, "Take the seat", free[0])
        yield alert("own", f"{removed}{roster.places[free[0]].name}'s seat is open.", taking)
    elif roster.seat is None:
        yield alert("own", f"{removed}You are watching, and see only what is public.")
    elif roster.places[roster.seat].bot:
        back = button("Take my seat back", "sit", roster.seat, class_="sh-primary")
        yield alert("own", "A bot is playing for you.", back)
    place = roster.places[roster.mover]
    if roster.mover != roster.seat and not place.bot:
        buttons = seating.hand_over_buttons(roster, roster.mover)
        if place.is_open and (buttons or not free):
            waiting = f"The game waits for somebody to take seat {roster.mover + 1}."
            yield alert("mover", f"{waiting} The code is {spaced(code)}.", buttons)
        elif place.is_abandoned:
            why = "seem to be away" if place.is_away else "have not moved for a while"
            yield alert("mover", f"It is {place.name}'s move, but they {why}.", buttons)
