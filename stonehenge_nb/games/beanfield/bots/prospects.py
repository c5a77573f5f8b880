"""How many hippies a line will cost in the end, as judged between two rounds.

There is a small network for each number of rounds left, applied to each colour in the line.
`python -m tools.fit_beanfield` fits them, and writes prospects.json.
"""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from stonehenge_nb.toolbox import DECK, Card

from ..board import FITS_ON, FREES, HIPPIE_COLOURS, Line

Array: TypeAlias = NDArray[Any]

NUMBER = {card: number for number, card in enumerate(DECK)}
FITS = np.array([[card in FITS_ON[under] for card in DECK] for under in DECK], float)
HUE = np.array([[FREES[card] == colour for colour in HIPPIE_COLOURS] for card in DECK], float)


class Network(NamedTuple):
    first: Array  # by feature and hidden unit
    shift: Array
    second: Array  # by hidden unit
    base: float  # for the whole board

    def loss(self, rows: Array) -> Array:
        found: Array = np.maximum(rows @ self.first + self.shift, 0) @ self.second
        return found


@cache
def networks() -> Sequence[Network]:
    """By the rounds left, less one."""
    stored = json.loads((files(__package__) / "prospects.json").read_bytes())
    return [Network(*map(np.array, each)) for each in stored]  # type: ignore[arg-type]


def numbers(cards: Sequence[Card | None]) -> list[int]:
    return [NUMBER[card] for card in cards if card]


def sizes(lines: Sequence[Line]) -> Array:
    return np.array([[line.count(colour) for colour in HIPPIE_COLOURS] for line in lines], float)


def present(cards: Sequence[Card]) -> Array:
    """1 for each of these among all the cards."""
    return np.bincount(numbers(cards), minlength=len(DECK)).astype(float)


def rivals(groups: Array) -> Array:
    """For each line and colour: the other lines that want it, their hippies, and their colours."""
    held = groups > 0
    wants = np.stack([held, groups, held * held.sum(-1, keepdims=True)], axis=-1)
    return np.asarray(wants.sum(-3, keepdims=True) - wants)


def features(groups: Array, unders: Array, decks: Array, others: Array) -> tuple[Array, Array]:
    """A row for each group of one colour, and the line that it is in.

    Each argument has an item for each line: its sizes by colour, its card, the cards `present` in
    the deck, and its `rivals`.
    """
    decks = decks * (8 / decks.sum(1, keepdims=True))  # as cards to expect in a round
    supply, fitting = decks @ HUE, (FITS[unders] * decks) @ HUE
    held, wanted = groups > 0, others[:, :, 0]
    share = supply / (1 + wanted)
    line, colour = held.nonzero()
    size = groups[line, colour]

    def own_and_rest(values: Array) -> tuple[Array, Array]:
        own = values[line, colour]
        return own, ((held * values).sum(1)[line] - own) / 2

    rows = [
        *own_and_rest(groups / 2),
        *own_and_rest(supply),
        *own_and_rest(3 * share),
        *own_and_rest(fitting),
        *own_and_rest(groups * fitting / 2),
        *(others[line, colour] / (2, 4, 8)).T,
        held.sum(1)[line] / 2,
        (groups[line] > size[:, None]).sum(1) / 2,
        np.minimum(fitting[line, colour], 0.3) * 3,
        fitting.sum(1)[line] / 4,
        wanted.sum(1)[line] / 10,
    ]
    return np.stack(rows, axis=1), line


def of_boards(groups: Array, unders: Array, decks: Array) -> tuple[Array, Array]:
    """`features` for whole boards, and the board that each row is of."""
    boards, lines, colours = groups.shape
    rows, line = features(
        groups.reshape(-1, colours),
        unders.ravel(),
        decks.repeat(lines, axis=0),
        rivals(groups).reshape(boards * lines, colours, -1),
    )
    return rows, line // lines
