"""Where a turn can leave a dude who is alone at the festival, found by playing the rules."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from stonehenge_nb import Move
from stonehenge_nb.toolbox import Card

from ..board import OFF_BOARD, colours_in, flagged
from ..moves import Jump
from ..positions import build
from ..state import HippieFestivalState
from .turns import endings, flipped

_EMPTY_HANDED = build(3)


class Ending(NamedTuple):
    space: int
    gain: str | int | None  # the colour of a snack, or a trilithon tagged


def _alone(space: int, card: Card) -> HippieFestivalState:
    return replace(_EMPTY_HANDED, dudes=(space, OFF_BOARD, OFF_BOARD), discards=(card,))


def _reach(state: HippieFestivalState, moves: Iterable[Move]) -> list[Ending]:
    found = []
    for end in (end for move in moves for end in endings(state.apply(move))):
        gains: tuple[str | int, ...] = (*colours_in(end.snacks[0]), *flagged(end.flags, 0))
        found.append(Ending(end.dudes[0], gains[0] if gains else None))
    return found


def by_jumping(card: Card) -> list[Ending]:
    """The same from every space."""
    state = _alone(1, card)
    return _reach(state, (move for move in state.legal_moves() if isinstance(move, Jump)))


def on_foot(space: int, card: Card) -> list[Ending]:
    """By every other action. The same for every card of a colour."""
    state = _alone(space, card)
    return _reach(state, (move for move in state.legal_moves() if not isinstance(move, Jump)))


def by_dancing(space: int, card: Card) -> list[int]:
    """Where flipping this card lets a dude go before acting; nowhere if it starts no dance."""
    state = flipped(_alone(space, card), 0, card)
    moves = state.legal_moves() if state.step == "lead" else ()
    return [state.apply(move).dudes[0] for move in moves]
