"""The scene of Sun & Moon, with the panels and the words beside its board."""

from collections import Counter
from collections.abc import Sequence

from stonehenge_nb.drawing import Display, Event, Item, Panel, Row, Scene, art
from stonehenge_nb.toolbox import CARDS, COLOURS, TRILITHON_COLOURS, count, seat_name

from ..board import BUILDING_QUARTER, PARTS, TEAMS, Cards, quarter_name, team_of
from ..state import SunMoonView
from . import board
from .choices import choices

_SPREAD = 4  # more cards than this are stacked by colour


def scene(view: SunMoonView, events: Sequence[Event], display: Display) -> Scene:
    menus, spots = choices(view, display)
    return Scene(
        still=board.still(view.track_length),
        live=tuple(board.pieces(view, events)),
        description=_description(view),
        places=board.places(view),
        panels=_panels(view, display),
        spots=spots,
        menus=menus,
    )


def _description(view: SunMoonView) -> tuple[str, ...]:
    return (
        f"The sun has {view.steps[0]} of {view.last_step} steps and the moon {view.steps[1]}.",
        f"The building quarter is {quarter_name(BUILDING_QUARTER)}.",
        *(
            f"{colour.title()} stands on {view.cultists.of(colour)}; its trilithon has "
            f"{view.parts.of(colour)} of {PARTS} parts."
            for colour in TRILITHON_COLOURS
        ),
    )


def _panels(view: SunMoonView, display: Display) -> tuple[Panel, ...]:
    piles = (
        Row("Deck", (Item(art.card_back(str(view.deck_size)), count(view.deck_size, "card")),)),
        Row("Discards", _cards(tuple(view.discards.spread()), "discarded", spread=0)),
    )
    seats = (_seat(view, seat, display.names[seat]) for seat in range(view.players))
    return (*seats, Panel("", piles, name="piles"))


def _cards(cards: Cards, name: str, spread: int = _SPREAD) -> tuple[Item, ...]:
    held = Counter(sorted(cards, key=COLOURS.index))
    stacks = held.items() if len(cards) > spread else ((colour, 1) for colour in held.elements())
    return tuple(
        Item(art.counted(art.colour_card(colour), n), f"{n} {colour}", f"{name} {colour}")
        for colour, n in stacks
    )


def _seat(view: SunMoonView, seat: int, name: str) -> Panel:
    team, is_own, size = team_of(seat), seat == view.seat, view.hand_sizes[seat]
    hidden = (Item(art.card_back(str(size)), count(size, "hidden card")),) if size else ()
    rows = [
        Row("Hand", _cards(view.hand, "hand") if is_own else hidden),
        Row("Face up", _cards(view.shown[seat], seat_name(seat))),
    ]
    holder = view.seat if view.seat is not None and team_of(view.seat) == team else team
    if seat == holder and team < len(view.secrets):
        colour = view.secrets[team]
        face = art.card_face(CARDS[f"T{colour}"]) if colour else art.card_back("?")
        label = f"{colour} trilithon" if colour else "unknown"
        rows.append(Row("Secret", (Item(face, label, f"{TEAMS[team]} secret"),)))
    is_active = seat == view.turn and not view.is_over
    return Panel(
        name, tuple(rows), board.team_token(team), TEAMS[team], is_active, is_own, seat_name(seat)
    )
