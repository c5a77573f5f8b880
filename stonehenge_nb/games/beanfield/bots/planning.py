"""The best way through the rest of a round, over every card that may come."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

import numpy as np

from ..board import ROUNDS, Board
from . import prospects
from .prospects import FITS, HUE, Array, Network

_MOST_SOLVED = 9  # cards; only a built position has more in its last round


@cache
def _subsets(count: int) -> list[tuple[Array, Array, Array]]:
    """For each size from 1: the subsets of range(count) as bits, their members, each less one."""
    levels = []
    for size in range(1, count + 1):
        members = np.array([*combinations(range(count), size)])
        subsets = (1 << members).sum(1)
        levels.append((subsets, members, subsets[:, None] - (1 << members)))
    return levels


def _as_if_put_back(loss: Array) -> Array:
    """By subset of bobbies: the least loss to expect, if each card is drawn from the whole deck."""
    least = np.zeros(1 << len(loss))
    for subsets, members, rests in _subsets(len(loss)):
        least[subsets] = (loss[members] + least[rests][:, :, None]).min(1).mean(1)
    return least


def _exactly(loss: Array, to_come: int) -> Array:
    """The same, where each card comes once, for the subsets of `to_come` bobbies."""
    bobbies, cards = loss.shape
    least = np.zeros((1 << bobbies, 1 << cards))  # by the bobbies waiting and the cards left
    for size, (subsets, members, rests) in enumerate(_subsets(bobbies)[:to_come], 1):
        decks, drawn, after = _subsets(cards)[size + cards - to_come - 1]
        now = loss[members[:, :, None, None], drawn] + least[rests[:, :, None, None], after]
        least[subsets[:, None], decks] = now.min(1).mean(2)
    return least[:, -1]


class Plan:
    """Losses are hippies left behind at the end. A subset has a bit for each waiting bobby."""

    def __init__(self, board: Board, networks: Sequence[Network]) -> None:
        self._waiting = np.array(board.waiting) - 1
        self.everybody = (1 << len(board.waiting)) - 1
        self._groups = prospects.sizes(board.lines)
        self._unders = np.array([prospects.NUMBER[card] if card else 0 for card in board.cards])
        self._deck = prospects.present(board.deck)
        self._cards = np.array(prospects.numbers([*board.deck, board.card]))  # the turned one last
        self._unseen = len(board.deck)
        self._network = networks[ROUNDS - board.round - 1] if board.round < ROUNDS else None

        frees = FITS[self._unders[self._waiting]][:, self._cards]
        frees = frees if board.round else np.full_like(frees, board.setup_frees)
        # By waiting bobby and card: what is left of the line, and what that will cost.
        self._left = self._groups[self._waiting, None] * (1 - frees[:, :, None] * HUE[self._cards])
        self.loss = self._by_line() if self._network else self._left.sum(2)
        to_come, coming = len(board.waiting) - bool(board.card), self.loss[:, : self._unseen]
        is_solved = not self._network and self._unseen <= _MOST_SOLVED
        self.least = _exactly(coming, to_come) if is_solved else _as_if_put_back(coming)

    def _by_line(self) -> Array:
        """As if the other lines stayed as they are."""
        assert self._network
        bobbies, cards, colours = self._left.shape
        decks = np.tile(self._deck * (1 - np.eye(len(FITS))[self._cards]), (bobbies, 1))
        others = prospects.rivals(self._groups)[self._waiting].repeat(cards, axis=0)
        rows, line = prospects.features(
            self._left.reshape(-1, colours), np.tile(self._cards, bobbies), decks, others
        )
        return np.bincount(line, self._network.loss(rows), bobbies * cards).reshape(bobbies, cards)

    def roughly(self, first: int | None) -> float:
        """The waiting lines' loss, if the turned card goes to the `first`-th of them."""
        if first is None:
            return float(self.least[self.everybody])
        return float(self.loss[first, -1] + self.least[self.everybody - (1 << first)])

    def deals(self, number: int, seed: int) -> Array:
        luck = np.random.default_rng(seed).random((number, self._unseen))
        return luck.argsort(1)[:, : len(self._waiting)]

    def closely(self, first: int | None, deals: Array, *, is_dumped: bool = False) -> float:
        """The whole board's loss. The plan is followed through each deal, and the board that it
        leaves is judged whole: that adds what lines do to each other, and what the deck has lost.
        """
        left, given = self._left, self._followed(first, deals)
        if is_dumped:
            left = left.copy()
            left[first, -1] = self._groups[self._waiting[first]]
        games, each = np.arange(len(deals)), np.arange(len(self._waiting))
        groups = np.tile(self._groups, (len(deals), 1, 1))
        groups[:, self._waiting] = left[each, given]
        judged = groups.sum((1, 2))
        if self._network:
            unders, decks = (np.tile(row, (len(deals), 1)) for row in (self._unders, self._deck))
            unders[:, self._waiting] = self._cards[given]
            decks[games[:, None], self._cards[given]] = 0
            rows, board = prospects.of_boards(groups, unders, decks)
            judged = self._network.base + np.bincount(board, self._network.loss(rows), len(deals))
        # Only the plan's error is sampled, which is far steadier than the loss itself.
        return self.roughly(first) + float((judged - self.loss[each, given].sum(1)).mean())

    def _followed(self, first: int | None, deals: Array) -> Array:
        """By deal and waiting bobby, the card that the plan gives."""
        games, bits = np.arange(len(deals)), 1 << np.arange(len(self._waiting))
        given = np.full((len(deals), len(bits)), -1)
        subsets = np.full(len(deals), self.everybody - (0 if first is None else bits[first]))
        for cards in deals.T[: len(bits) - (first is not None)]:
            cost = self.loss[:, cards].T + self.least[subsets[:, None] ^ bits]
            chosen = np.where(subsets[:, None] & bits, cost.round(6), np.inf).argmin(1)
            given[games, chosen] = cards
            subsets -= bits[chosen]
        return given
