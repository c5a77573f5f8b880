"""Battle of the Beanfield as numbers."""

from stonehenge_nb.toolbox import DECK, Deal
from stonehenge_nb.toolbox.layout import CARD, Layout, counts, every, number, one_of, rows

from .board import ALL_HIPPIES, BOBBIES, HIPPIE_COLOURS, LINE, ROUNDS, SUPPLY, Board
from .moves import Dump, Hippie, Play


def layout(start: Board) -> Layout:
    return Layout(
        moves=every(Play, BOBBIES) + every(Dump, BOBBIES),
        outcomes=every(Hippie, HIPPIE_COLOURS) + every(Deal, DECK),
        steps=("hippie", "card", "place"),
        features={
            "round": one_of(range(ROUNDS + 1)),
            "lines": rows(len(BOBBIES), counts(HIPPIE_COLOURS, LINE)),
            "cards": rows(len(BOBBIES), CARD),
            "waiting": counts(BOBBIES),
            "card": CARD,
            "deck": counts(DECK),
            "bag": rows(len(SUPPLY), number(max(SUPPLY.values()))),
        },
        best_score=ALL_HIPPIES,
    )
