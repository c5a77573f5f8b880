"""Battle of the Beanfield as numbers."""

from stonehenge_nb.engine.components import DECK
from stonehenge_nb.engine.layout import CARD, Layout, counts, every, number, one_of, rows
from stonehenge_nb.engine.moves import Deal
from stonehenge_nb.games.beanfield.board import (
    ALL_HIPPIES,
    BOBBIES,
    HIPPIE_COLOURS,
    LINE,
    ROUNDS,
    SUPPLY,
    Board,
)
from stonehenge_nb.games.beanfield.moves import Dump, Hippie, Play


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
