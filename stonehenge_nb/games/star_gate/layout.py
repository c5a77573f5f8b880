"""The Star Gate as numbers."""

from stonehenge_nb.toolbox import NUMBER_CARDS, Deal
from stonehenge_nb.toolbox.layout import CARD, Layout, counts, every, number, one_of, rows

from .board import HAND, PENALTY, Board, reward
from .moves import ANSWERS, WAIT, Clue, Guess, Query


def layout(start: Board) -> Layout:
    players, seat, cards = start.players, one_of(range(start.players)), counts(NUMBER_CARDS)
    points = number(start.rounds * reward(start.disks), low=-start.rounds * PENALTY)
    return Layout(
        moves=(
            *every(Clue, NUMBER_CARDS),
            *every(Query, NUMBER_CARDS),
            *ANSWERS.values(),
            *every(Guess, NUMBER_CARDS),
            WAIT,
        ),
        outcomes=every(Deal, NUMBER_CARDS),
        steps=("deal", "clue", "query", "answer", "guess", "draw"),
        features={
            "round": one_of(range(1, start.rounds + 1)),
            "encoder": seat,
            "lead": seat,
            "points": rows(players, points),
            "queries": rows(start.disks, CARD),
            "answers": rows(start.disks, one_of(ANSWERS)),
            "disks_left": number(start.disks),
            "guessed_at": rows(players, one_of(range(start.disks))),
            "discards": cards,
            "hand": cards,
            "hand_sizes": rows(players, number(HAND)),
            "clue": CARD,
            "guess": CARD,
            "candidates": cards,
        },
        left_out=("last_round",),
    )
