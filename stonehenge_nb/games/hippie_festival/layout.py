"""Stonehenge Hippie Festival as numbers."""

from stonehenge_nb.toolbox import COLOURS, DECK, SPACES, Deal
from stonehenge_nb.toolbox.layout import CARD, Layout, counts, every, number, one_of, rows

from . import moves
from .board import OFF_BOARD, SNACKS_A_COLOUR, TRILITHONS, Board


def layout(start: Board) -> Layout:
    players, seats = start.players, range(start.players)
    seat, snacks = one_of(seats), rows(len(COLOURS), number(SNACKS_A_COLOUR))
    return Layout(
        moves=(
            *every(moves.Start, SPACES),
            moves.Keep(),
            moves.Swap(),
            moves.Shop(),
            *every(moves.Jump, SPACES),
            *every(moves.Slide, SPACES),
            *every(moves.Dance, seats),
            *every(moves.Steal, seats, COLOURS),
            *every(moves.Tag, TRILITHONS),
            *every(moves.Retag, TRILITHONS, TRILITHONS),
            *every(moves.Snack, COLOURS),
            *every(moves.Step, SPACES),
            moves.Stay(),
            *every(moves.Eat, COLOURS),
        ),
        outcomes=every(Deal, DECK),
        steps=(
            *("cut", "start", "deal"),
            *("flip", "choose", "draw", "action", "snack", "step", "lead", "eat"),
        ),
        features={
            "turn": seat,
            "dudes": rows(players, one_of((OFF_BOARD, *SPACES))),
            "snacks": rows(players, snacks),
            "centre": snacks,
            "flags": rows(len(TRILITHONS), seat),
            "discards": counts(DECK),
            "action_card": CARD,
            "dealt": counts(DECK),
            "cause": one_of(("flip", "swap", "dance", "shop", "jump", "steal")),
            "partner": seat,
            "secret": CARD,
            "has_secret": rows(players, number(1)),
            "deck_size": number(len(DECK)),
        },
        left_out=("secrets",),  # it adds to `secret` only once the game is over
    )
