"""A room's seats as HTML: the list, with what this visitor may do to each, and the lobby."""

from collections.abc import Iterator, Mapping

from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.seats import LEVELS, LONGEST_NAME
from stonehenge_nb.engine.words import count, listed
from stonehenge_nb.learning.walkthroughs import has_walkthrough
from stonehenge_nb.rooms import Place, Roster
from stonehenge_widgets.markup import Html, button, field, link, select, tag
from stonehenge_widgets.markup.board import status
from stonehenge_widgets.screens.rules import house_rules

STAND_IN = "normal"


def name_box(name: str) -> Html:
    return tag("input", name="name", value=name, maxlength=LONGEST_NAME, autocomplete="nickname")


def free_seats(roster: Roster) -> list[int]:
    """Those that this visitor could move to."""
    if roster.seat is not None and roster.stage != "lobby":
        return []
    seats = range(len(roster.places))
    return [seat for seat in seats if seat != roster.seat and not roster.why_not_sit(seat)]


def sitting_down(name: str, label: str, seat: int | None = None) -> Html:
    return tag(
        "form.sh-sitting",
        field("Your name", name_box(name)),
        seat is not None and tag("input", type="hidden", name="seat", value=seat),
        tag("button.sh-primary", label, type="submit"),
        data_submit="sit",
        data_key="sitting",
    )


def hand_over_buttons(roster: Roster, seat: int) -> list[Html]:
    if roster.why_not_hand_over(seat):
        return []
    to_bot = button("Give it to a bot", "hand_over", f"{seat}:{STAND_IN}")
    to_person = button("Open the seat", "hand_over", f"{seat}:")
    return [to_bot] if roster.places[seat].is_open else [to_bot, to_person]


def seat_list(roster: Roster) -> Html:
    rows = (_row(roster, seat, place) for seat, place in enumerate(roster.places))
    watching = roster.watchers > 0 and tag(
        "p.sh-small", f"{count(roster.watchers, 'person is', 'people are')} watching."
    )
    return tag("div", tag("ol.sh-places", rows, aria_label="Seats"), watching, data_key="seats")


def _row(roster: Roster, seat: int, place: Place) -> Html:
    teams = GAMES[roster.game].teams
    facts = {
        "you": seat == roster.seat,
        "host": place.is_host,
        "away": place.is_away,
        f"{place.bot} bot" + " standing in" * place.is_owned: place.bot,
        f"team {seat % (teams or 1) + 1}": teams,
    }
    who = tag(
        "span.sh-who",
        tag("b", "Open seat" if place.is_open else place.name),
        tag("small", " ", " · ".join(fact for fact, applies in facts.items() if applies)),
    )
    look = "sh-here" if place.is_owned and not place.is_away else "sh-open" * place.is_open
    controls = list(_controls(roster, seat, place))
    return tag(
        "li",
        tag("span.sh-seat-number", seat + 1, class_=look),
        who,
        controls and tag("span.sh-buttons", controls),
        data_key=seat,
    )


def _controls(roster: Roster, seat: int, place: Place) -> Iterator[Html]:
    is_lobby = roster.stage == "lobby"
    if roster.seat is not None and seat in free_seats(roster):
        yield button("Sit here", "sit", seat, aria_label=f"Sit here, in seat {seat + 1}")
    if roster.why_not_hand_over(seat):
        return
    if seat == roster.seat:
        if is_lobby:
            yield button("Just watch", "hand_over", f"{seat}:")
        elif not place.bot:
            yield button("Let a bot play for me", "hand_over", f"{seat}:{STAND_IN}")
    elif not place.is_owned or place.bot:
        person = "Somebody else" if place.is_owned else "A friend"
        kinds = [(f"{seat}:", person), *((f"{seat}:{lv}", f"Bot: {lv}") for lv in LEVELS)]
        chosen, label = f"{seat}:{place.bot or ''}", f"Who plays seat {seat + 1}"
        yield select(f"seat{seat}", kinds, chosen, data_change="hand_over", aria_label=label)
    elif is_lobby:
        yield button("Remove", "hand_over", f"{seat}:", aria_label=f"Remove {place.name}")
    else:
        yield from hand_over_buttons(roster, seat)


def lobby(roster: Roster, options: Mapping[str, object], name: str, invitation: Html) -> Html:
    is_joining = roster.seat is None and bool(free_seats(roster))
    hints = tag("input", type="checkbox", name="hints", checked=roster.hints)
    hosting = roster.is_in_charge and (
        tag("form", tag("label.sh-check", hints, "Players may ask for hints"), data_change="hints"),
        tag("div.sh-buttons", button("Start the game", "start", class_="sh-primary")),
        roster.is_host and closing(),
    )
    seats = tag(
        "section.sh-card",
        tag("h2", "Who is playing"),
        status(_lobby_news(roster)),
        is_joining and sitting_down(name, "Take a seat"),
        seat_list(roster),
        _house_rules(roster, options),
        hosting,
        has_walkthrough(roster.game)
        and tag(
            "p.sh-small", "New to it? ", link("Learn it while you wait", f"learn/{roster.game}")
        ),
        data_key="who",
    )
    inviting = tag("section.sh-card", tag("h2", "Invite friends"), invitation, data_key="invite")
    cards = (inviting, seats) if roster.is_host else (seats, inviting)
    return tag("div.sh-sheet.sh-lobby", cards)


def closing() -> Html:
    return _folded("Close the room", button("Delete it for everybody", "close"))


def abandoning(deal: int) -> Html:
    return _folded("Abandon this game", button("End it for everybody", "abandon", deal))


def _folded(summary: str, action: Html) -> Html:
    """So that one stray tap ends nothing."""
    return tag("details.sh-closing", tag("summary", summary), action, data_key=summary)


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
