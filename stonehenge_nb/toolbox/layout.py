"""What a game declares so that its moves can be numbered and its views turned into arrays.

Trained models depend on the order of the moves and features, so that order is a stored format.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import Any, NamedTuple

from stonehenge_nb.engine.components import COLOURS, DECK, RING, Card
from stonehenge_nb.engine.moves import Move


class Feature(NamedTuple):
    shape: tuple[int, ...]
    encode: Callable[[Any], list[float]]  # a value → that many numbers from 0 to 1, flat

    @property
    def size(self) -> int:
        return prod(self.shape)


@dataclass(frozen=True, kw_only=True)
class Layout:
    moves: tuple[Move, ...]  # every move that a player could make
    outcomes: tuple[Move, ...]  # and that chance could
    steps: tuple[str, ...]
    features: Mapping[str, Feature]  # by the name of the view's field, property or method
    left_out: tuple[str, ...] = ()  # fields of the view that have no bearing on the rest of a game
    best_score: int = 0  # in a solo game, where the score is the reward


def every(kind: type[Move], *values: Iterable[object]) -> tuple[Move, ...]:
    """All the moves of a kind, given the values that each of its fields can take."""
    return tuple(kind(*fields) for fields in product(*values))


def number(high: int, low: int = 0) -> Feature:
    """A quantity, scaled so that `low` is 0 and `high` is 1."""
    return Feature((1,), lambda value: [(value - low) / (high - low)])


def counts(kinds: Iterable[object], most: int = 1) -> Feature:
    """How many of each kind a collection holds, as a fraction of `most`."""
    place = {kind: index for index, kind in enumerate(kinds)}

    def encode(things: Iterable[object]) -> list[float]:
        found = [0.0] * len(place)
        for thing in things:
            found[place[thing]] += 1
        return found if most == 1 else [each / most for each in found]

    return Feature((len(place),), encode)


def one_of(kinds: Iterable[object]) -> Feature:
    """A 1 in the value's place; all 0 for None."""
    shape, encode = counts(kinds)
    return Feature(shape, lambda value: encode(() if value is None else (value,)))


def rows(length: int, feature: Feature) -> Feature:
    """A row for each item of a sequence, such as each seat. Missing rows are 0."""
    size = length * feature.size

    def encode(items: Iterable[object]) -> list[float]:
        found = [value for item in items for value in feature.encode(item)]
        return found + [0.0] * (size - len(found))

    return Feature((length,) if feature.shape == (1,) else (length, *feature.shape), encode)


_WHICH_CARD, _COLOUR = one_of(DECK), one_of(COLOURS)


def _card(card: Card | None) -> list[float]:
    if card is None:
        return [0.0] * CARD.size
    traits = [card.number / RING, card.is_day, card.is_night, card.is_trilithon]
    return _WHICH_CARD.encode(card) + _COLOUR.encode(card.colour) + traits


# Which card it is, and its traits, so that a learner can generalise from one card to another.
CARD = Feature((_WHICH_CARD.size + _COLOUR.size + 4,), _card)
