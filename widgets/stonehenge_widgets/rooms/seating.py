"""A room's seats as HTML, with what this visitor may do to each: in the lobby, and over a game."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.seats import LONGEST_NAME
from stonehenge_nb.engine.words import count, listed
from stonehenge_nb.learning.walkthroughs import has_walkthrough
from stonehenge_nb.rooms import Place, Room, Roster
from stonehenge_nb.rooms.codes import spaced
from stonehenge_widgets.markup import Content, Html, blocks, button, forms, link, tag
from stonehenge_widgets.markup.board import status
from stonehenge_widgets.rooms.news import ABANDONED, REMOVED
from stonehenge_widgets.screens.rules import house_rules
from stonehenge_widgets.screens.setup import BOTS

STAND_IN = "normal"


def name_field(name: str, help: str = "") -> Html:
    box = forms.text_box("name", name, maxlength=LONGEST_NAME, autocomplete="nickname")
    return forms.field("Your name", box, help)


def alert(key: str, words: str, *buttons: Content) -> Html:
    return tag("div.sh-room-alert", tag("p", words), buttons, data_key=key)


class Seating:
    def __init__(self, room: Room, name: str, sit: Callable[[forms.Fields], None]) -> None:
        """`name` is the one that this visitor last used, and `sit` gives a watcher a seat."""
        self._room, self._name, self._sit = room, name, sit
        self._roster = roster = room.roster
        may_move = roster.seat is None or roster.stage == "lobby"
        others = (seat for seat in range(len(roster.places)) if seat != roster.seat)
        self._free = [seat for seat in others if may_move and not roster.why_not_sit(seat)]

    def lobby(self, options: Mapping[str, object], invitation: Html, closing: Content) -> Html:
        room, roster = self._room, self._roster
        hosting = roster.is_in_charge and (
            forms.checkbox("hints", "Players may ask for hints", roster.hints, room.allow_hints),
            blocks.buttons(button("Start the game", room.start, class_="sh-primary")),
            closing,
        )
        learn = link("Learn it while you wait", f"learn/{roster.game}")
        seats = blocks.card(
            "Who is playing",
            status(_lobby_news(roster)),
            roster.seat is None and bool(self._free) and self._sitting_down("Take a seat"),
            self.seats(),
            _house_rules(roster, options),
            hosting,
            has_walkthrough(roster.game) and blocks.small("New to it? ", learn),
            data_key="who",
        )
        inviting = blocks.card("Invite friends", invitation, data_key="invite")
        cards = (inviting, seats) if roster.is_host else (seats, inviting)
        return blocks.sheet(cards, look="sh-lobby")

    def seats(self) -> Html:
        rows = (self._row(seat, place) for seat, place in enumerate(self._roster.places))
        watchers = count(self._roster.watchers, "person is", "people are")
        watching = self._roster.watchers > 0 and blocks.small(f"{watchers} watching.")
        return tag("div", tag("ol.sh-places", rows, aria_label="Seats"), watching, data_key="seats")

    def alerts(self) -> Iterator[Html]:
        """What concerns this visitor's own seat, and what holds the game up."""
        roster, free = self._roster, self._free
        removed = f"{REMOVED} " * roster.is_removed
        if roster.stage == "lobby" and (removed or roster.was_abandoned):
            yield alert("own", removed.strip() or ABANDONED)
        if roster.mover is None:
            return
        if free:
            taking = self._sitting_down("Take the seat", free[0])
            yield alert("own", f"{removed}{roster.places[free[0]].name}'s seat is open.", taking)
        elif roster.seat is None:
            yield alert("own", f"{removed}You are watching, and see only what is public.")
        elif roster.places[roster.seat].bot:
            back = button("Take my seat back", self._room.sit, roster.seat, class_="sh-primary")
            yield alert("own", "A bot is playing for you.", back)
        place = roster.places[roster.mover]
        if roster.mover != roster.seat and not place.bot:
            buttons = self._handing_over(roster.mover)
            if place.is_open and (buttons or not free):
                waiting = f"The game waits for somebody to take seat {roster.mover + 1}."
                yield alert("mover", f"{waiting} The code is {spaced(self._room.code)}.", buttons)
            elif place.is_abandoned:
                why = "seem to be away" if place.is_away else "have not moved for a while"
                yield alert("mover", f"It is {place.name}'s move, but they {why}.", buttons)

    def _sitting_down(self, label: str, seat: int | None = None) -> Html:
        which = seat is not None and tag("input", type="hidden", name="seat", value=seat)
        parts = name_field(self._name), which, forms.submit(label)
        return forms.form(parts, submit=self._sit, class_="sh-sitting", data_key="sitting")

    def _handing_over(self, seat: int) -> list[Html]:
        if self._roster.why_not_hand_over(seat):
            return []
        to_bot = button("Give it to a bot", self._room.hand_over, seat, STAND_IN)
        to_person = button("Open the seat", self._room.hand_over, seat, None)
        return [to_bot] if self._roster.places[seat].is_open else [to_bot, to_person]

    def _row(self, seat: int, place: Place) -> Html:
        teams = GAMES[self._roster.game].teams
        facts = {
            "you": seat == self._roster.seat,
            "host": place.is_host,
            "away": place.is_away,
            f"{place.bot} bot" + " standing in" * place.is_owned: place.bot,
            f"team {seat % (teams or 1) + 1}": teams,
        }
        name = tag("b", "Open seat" if place.is_open else place.name)
        about = tag("small", " ", " · ".join(fact for fact, applies in facts.items() if applies))
        look = "sh-here" if place.is_owned and not place.is_away else "sh-open" * place.is_open
        number, controls = (
            tag("span.sh-seat-number", seat + 1, class_=look),
            [*self._controls(seat)],
        )
        buttons = controls and tag("span.sh-buttons", controls)
        return tag("li", number, tag("span.sh-who", name, about), buttons, data_key=seat)

    def _controls(self, seat: int) -> Iterator[Html]:
        room, roster, place = self._room, self._roster, self._roster.places[seat]
        is_lobby = roster.stage == "lobby"
        if roster.seat is not None and seat in self._free:
            yield button("Sit here", room.sit, seat, aria_label=f"Sit here, in seat {seat + 1}")
        if roster.why_not_hand_over(seat):
            return
        if seat == roster.seat:
            if is_lobby:
                yield button("Just watch", room.hand_over, seat, None)
            elif not place.bot:
                yield button("Let a bot play for me", room.hand_over, seat, STAND_IN)
        elif not place.is_owned or place.bot:
            kinds = [(None, "Somebody else" if place.is_owned else "A friend"), *BOTS]
            hand_over, label = partial(room.hand_over, seat), f"Who plays seat {seat + 1}"
            yield forms.select(f"seat{seat}", kinds, place.bot, hand_over, aria_label=label)
        elif is_lobby:
            yield button("Remove", room.hand_over, seat, None, aria_label=f"Remove {place.name}")
        else:
            yield from self._handing_over(seat)


def _lobby_news(roster: Roster) -> str:
    people = [place.name for place in roster.places if place.is_owned]
    spare = sum(place.is_open for place in roster.places)
    have = "has a seat" if len(people) == 1 else "have seats"
    seated = f"{listed(people)} {have}. " if people else ""
    if roster.is_in_charge:
        if spare:
            filling = "a bot takes the open seat" if spare == 1 else "bots take the open seats"
            return f"{seated}If you start now, {filling}."
        return f"{seated}Start when you are ready."
    if roster.seat is not None:
        return f"{seated}Waiting for the host to start."
    return seated + (
        "Take one, or stay and watch." if spare else "No seat is open, but you can watch."
    )


def _house_rules(roster: Roster, options: Mapping[str, object]) -> Html | None:
    """What a guest might not expect."""
    game = GAMES[roster.game]
    changes = [] if roster.hints or roster.is_in_charge else ["No hints"]
    changes += ["Lots are drawn at the start for who sits first"] * game.draws_lots
    changes += house_rules(game, options)
    return tag("p.sh-note", ". ".join(changes), ".") if changes else None
