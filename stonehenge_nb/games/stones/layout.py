"""Stones as numbers."""

from stonehenge_nb.toolbox.layout import Layout, counts, every, number, one_of, rows

from .board import ALL_STONES, CELLS, FACES, PLACINGS, Board
from .moves import Die, Pass, Place, Remove, Roll, Take


def layout(start: Board) -> Layout:
    players, seats = start.players, range(start.players)
    return Layout(
        moves=(
            Roll(),
            *every(Place, CELLS),
            *every(Remove, seats, CELLS),
            *every(Take, seats, CELLS),
            Pass(),
        ),
        outcomes=every(Die, FACES),
        steps=("roll", "die", "place", "remove", "take"),
        features={
            "turn": one_of(seats),
            "pawns": rows(players, one_of(range(len(start.track)))),
            "piles": rows(players, number(ALL_STONES)),
            "areas": rows(players, counts(CELLS)),
            "box": number(ALL_STONES),
            "to_place": number(max(PLACINGS.values())),
        },
        best_score=start.goal,
    )
