"""Sun & Moon as numbers."""

from stonehenge_nb.toolbox import COLOURS, SPACES, TRILITHON_CARDS, TRILITHON_COLOURS, Deal
from stonehenge_nb.toolbox.layout import Layout, counts, every, number, one_of, rows

from .board import BUILDING_QUARTER, CARDS_A_COLOUR, PARTS, TEAMS, Board
from .moves import Build, Draw, Pay, Replenish, Show, Strip

ALL_CARDS = CARDS_A_COLOUR * len(COLOURS)
DRAWN = 2


def layout(start: Board) -> Layout:
    players, seats, amounts = start.players, range(start.players), range(CARDS_A_COLOUR + 1)
    cards, colour = counts(COLOURS, CARDS_A_COLOUR), one_of(TRILITHON_COLOURS)
    by_colour = rows(len(COLOURS), number(CARDS_A_COLOUR))
    return Layout(
        moves=(
            *every(Replenish, TRILITHON_COLOURS, SPACES),
            *every(Show, COLOURS),
            *every(Build, TRILITHON_COLOURS, BUILDING_QUARTER),
            *(
                Pay(hand, black, shown)
                for hand in amounts
                for black in amounts
                for shown in amounts[: len(amounts) - black]
            ),
            *every(Strip, seats),
        ),
        outcomes=every(Draw, COLOURS) + every(Deal, TRILITHON_CARDS),
        steps=("deal", "secret", "action", "draw", "show", "pay", "strip", "refill"),
        features={
            "turn": one_of(seats),
            "cultists": rows(len(TRILITHON_COLOURS), one_of(SPACES)),
            "parts": rows(len(TRILITHON_COLOURS), one_of(range(PARTS + 1))),
            "steps": rows(len(TEAMS), number(start.last_step)),
            "shown": rows(players, cards),
            "discards": by_colour,
            "building": colour,
            "due": number(CARDS_A_COLOUR),
            "hand": cards,
            "hand_sizes": rows(players, number(ALL_CARDS)),
            "secrets": rows(len(TEAMS), colour),
            "deck_size": number(ALL_CARDS),
            "drawn": counts(COLOURS, DRAWN),
            "drawn_size": number(DRAWN),
            "unseen": by_colour,
        },
    )
