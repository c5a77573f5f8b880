"""Many games of Stones in step, as arrays: the one copy of the rules, tested against the model.

An area is 16 bits, one for each cell in the model's order.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stonehenge_nb.games.stones import board
from stonehenge_nb.games.stones.state import StonesState

Array = NDArray[Any]
# (games, which of the turn's two choices) → a number in [0, 1) for each of those games
Draw = Callable[[Array, int], Array]

_CELLS = len(board.CELLS)
_FULL = 2**_CELLS - 1
_AREAS = np.arange(_FULL + 1, dtype=np.int32)
_HOLDS = np.unpackbits(_AREAS.astype("<u2").view(np.uint8).reshape(-1, 2), 1, bitorder="little")
_COUNT = _HOLDS.sum(axis=1, dtype=np.int8)
# [byte, n] is the byte's n-th lowest set bit.
_NTH_OF_BYTE = 1 << np.argsort(1 - _HOLDS[:256, :8], axis=1, kind="stable").astype(np.int32)


def _nth(cells: Array, n: Array) -> Array:
    """The bit of the n-th cell in each set of cells."""
    in_low = _COUNT[cells & 255]
    is_high = n >= in_low
    shift = is_high.astype(np.int32) << 3
    bits: Array = _NTH_OF_BYTE.take((cells >> shift & 255) * 8 + n - in_low * is_high) << shift
    return bits


def _lines(diagonals: bool) -> list[int]:
    lines = board.lines(diagonals).values()
    return [sum(1 << board.CELLS.index(cell) for cell in line) for line in lines]


@cache
def _loose(diagonals: bool) -> Array:
    """By area, its stones that are not locked."""
    loose = _AREAS.copy()
    for line in _lines(diagonals):
        loose[_AREAS & line == line] &= ~line
    return loose


@cache
def _wanted(strategy: str, diagonals: bool) -> Array:
    """By area, the empty cells among which this strategy picks."""
    if strategy not in ("lock_rows", "scatter"):
        empty: Array = _FULL ^ _AREAS
        return empty
    # A cell's score is led by its fullest line: 4 is more than the lines through any cell.
    scores = np.zeros((_CELLS, len(_AREAS)), np.int16)
    for line in _lines(diagonals):
        progress = 4 ** _COUNT[_AREAS & line].astype(np.int16)
        scores[_HOLDS[line] == 1] += progress if strategy == "lock_rows" else -progress
    scores[_HOLDS.T == 1] = np.iinfo(np.int16).min
    best, wanted = scores.max(axis=0), np.zeros_like(_AREAS)
    for cell in range(_CELLS):
        wanted[scores[cell] == best] |= 1 << cell
    wanted &= ~_AREAS
    return wanted


class Batch:
    """Games from one opening. All are on the same turn, so they have the same mover."""

    def __init__(self, opening: StonesState, strategies: Sequence[str], games: int) -> None:
        self.players, self.goal, self.strategies = opening.players, opening.goal, strategies
        self.turns = 0
        column = [0, opening.box, *opening.pawns, *opening.piles, *[0] * self.players]
        self._rows = np.repeat(np.array(column, np.int32)[:, None], games, axis=1)
        self._rows[0] = np.arange(games)
        self._name_rows()

        def by_space(worth: dict[str, int]) -> Array:
            return np.array([worth.get(word, 0) for word in opening.track], np.int32)

        size = len(opening.track)
        self._wrapped = np.arange(size + max(board.FACES), dtype=np.int32) % size
        self._gains = by_space(board.GAINS | {board.LOSE: -1})
        self._placings = by_space(board.PLACINGS)
        self._is_take = by_space({board.TAKE: 1}) > 0
        self._is_raid = by_space({board.TAKE: 1, board.REMOVE: 1}) > 0
        self._exposed = _FULL - by_space({board.SAFE: _FULL})
        self._loose = _loose(opening.diagonals)
        self._wanted = [_wanted(strategy, opening.diagonals) for strategy in strategies]

    def __len__(self) -> int:
        return len(self.numbers)

    def _name_rows(self) -> None:
        self.numbers, self.box = self._rows[:2]
        seats = self.players
        self.pawns, self.piles, self.areas = (
            self._rows[first : first + seats] for first in range(2, len(self._rows), seats)
        )

    def play_turn(self, faces: Array, draw: Draw) -> Array:
        """Play one roll in every game. Returns where, in the arrays, the games just won are."""
        seat = self.turns % self.players
        self.turns += 1
        spaces, piles = self._wrapped.take(self.pawns[seat] + faces), self.piles[seat]
        self.pawns[seat] = spaces
        spaces = spaces.astype(np.intp)  # converted once, not by every look-up

        gains = np.minimum(np.maximum(self._gains.take(spaces), -piles), self.box)
        piles += gains
        self.box -= gains
        if self.players > 1:
            raiding = np.flatnonzero(self._is_raid.take(spaces))
            self._raid(seat, raiding, self._is_take.take(spaces[raiding]), draw(raiding, 0))

        due = np.minimum(self._placings.take(spaces), piles)
        placing = np.flatnonzero(due > 0)
        has_won = self._place(seat, placing, draw(placing, 0))
        again = placing[(due[placing] > 1) & ~has_won]
        return np.concatenate([placing[has_won], again[self._place(seat, again, draw(again, 1))]])

    def drop(self, games: Array) -> None:
        """Forget these games, moving others from the end into their places."""
        left = len(self) - len(games)
        stays = np.ones(len(games), bool)
        stays[games[games >= left] - left] = False
        self._rows[:, games[games < left]] = self._rows[:, left + np.flatnonzero(stays)]
        self._rows = self._rows[:, :left]
        self._name_rows()

    def _place(self, seat: int, games: Array, luck: Array) -> Array:
        areas = self.areas[seat].take(games)
        cells = self._wanted[seat].take(areas)
        areas |= _nth(cells, (luck * _COUNT.take(cells)).astype(np.int32))
        self.areas[seat][games] = areas
        self.piles[seat][games] -= 1
        has_won: Array = _COUNT.take(areas) == self.goal
        return has_won

    def _raid(self, seat: int, games: Array, is_take: Array, luck: Array) -> None:
        areas = self.areas.take(games, axis=1)
        targets = np.where(is_take, areas, self._loose.take(areas))
        targets &= self._exposed.take(self.pawns.take(games, axis=1))
        targets[seat] = 0
        may_pass = is_take
        if self.strategies[seat] == "hit_leader":
            scores = _COUNT.take(areas) * (targets > 0)
            targets *= scores == scores.max(axis=0)
            may_pass = np.zeros_like(is_take)

        # Choices are numbered as the model lists them: by seat, then by cell, then pass.
        counts = _COUNT.take(targets)
        choice = (luck * (counts.sum(axis=0, dtype=np.int8) + may_pass)).astype(np.int32)
        for victim in range(self.players):
            if victim == seat:
                continue
            hit = np.flatnonzero((choice >= 0) & (choice < counts[victim]))
            where, taken = games[hit], is_take[hit]
            self.areas[victim][where] ^= _nth(targets[victim][hit], choice[hit])
            self.piles[seat][where] += taken
            self.box[where] += ~taken
            choice -= counts[victim]
