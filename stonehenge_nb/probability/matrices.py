"""Sparse matrices, with the little that a chain needs of them, in NumPy alone.

Indices are `intp`, the widest that NumPy indexes with. It has 32 bits in a browser.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from stonehenge_nb.bots.brain import Thinking

Array = NDArray[Any]

_LINKS_IN_A_SLICE = 20_000


class Matrix:
    """A square matrix to multiply by many times. Entries at the same place add up."""

    def __init__(self, size: int, rows: Array, columns: Array, values: Array) -> None:
        # Rows are cut into pieces of one width, which NumPy can sum as a single dense block.
        lengths = np.bincount(rows, minlength=size)
        width = max(1, -(-len(rows) // size))
        pieces = -(-lengths // width)
        padding = pieces * width - lengths
        order = np.argsort(rows, kind="stable")
        places = np.arange(len(rows)) + np.repeat(padding.cumsum() - padding, lengths)

        def block(entries: Array) -> Array:
            padded = np.zeros(int(pieces.sum()) * width, entries.dtype)
            padded[places] = entries[order]
            return padded.reshape(-1, width).T.copy()

        self._size, self._rows = size, np.repeat(np.arange(size), pieces)
        self._columns, self._values = block(columns), block(values)
        self._picked = np.empty_like(self._values)

    def __matmul__(self, vector: Array) -> Array:
        vector.take(self._columns, out=self._picked, mode="clip")  # "clip" spares a copy
        sums = np.einsum("ij,ij->j", self._values, self._picked)
        return np.bincount(self._rows, sums, self._size).astype(float, copy=False)


def merged(size: int, rows: Array, columns: Array, values: Array) -> Thinking[tuple[Array, ...]]:
    """The entries in order of row and then column, with those at one place added up."""
    places = rows.astype(np.int64) * size + columns  # the product can pass 32 bits
    order = np.argsort(places, kind="stable")
    yield
    firsts = np.flatnonzero(np.diff(places[order], prepend=-1))
    return rows[order[firsts]], columns[order[firsts]], np.add.reduceat(values[order], firsts)


def reached(size: int, sources: Array, targets: Array, starts: list[int]) -> Thinking[Array]:
    """The states to which links lead from `starts`, breadth first."""
    # In Python, since a long thin chain has too many levels to call NumPy for each.
    onward = targets[np.argsort(sources, kind="stable")].data
    bounds = [0, *np.bincount(sources, minlength=size).cumsum().tolist()]
    found, is_found, work = list(starts), bytearray(size), _LINKS_IN_A_SLICE
    for state in starts:
        is_found[state] = True
    for state in found:  # grows as it is read
        if work >= _LINKS_IN_A_SLICE:
            work = 0
            yield
        afters = onward[bounds[state] : bounds[state + 1]]
        work += 1 + len(afters)
        for after in afters:
            if not is_found[after]:
                is_found[after] = True
                found.append(after)
    return np.array(found, np.intp)
