"""A match's moves, and the position after any number of them."""

from __future__ import annotations

from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.state import State

_STRETCH = 256  # moves between the positions that are always kept
_STRETCHES_KEPT = 8  # whole, which is more than an ordinary game has


class History:
    """Other positions are played again when asked for, so a long game takes little memory."""

    def __init__(self, start: State) -> None:
        self.moves: list[Move] = []
        self.last = start
        self._firsts = [start]
        self._stretches = {0: [start]}  # the latest used is last

    def push(self, move: Move) -> None:
        after = self.last.apply(move)
        self.moves.append(move)
        stretch, place = divmod(len(self.moves), _STRETCH)
        if not place:
            self._firsts.append(after)
        if len(states := self._stretch(stretch)) == place:
            states.append(after)
        self.last = after

    def __getitem__(self, number: int) -> State:
        stretch, place = divmod(number, _STRETCH)
        states = self._stretch(stretch)
        while len(states) <= place:
            states.append(states[-1].apply(self.moves[stretch * _STRETCH + len(states) - 1]))
        return states[place]

    def cut(self, number: int) -> None:
        """Keep that many moves."""
        self.last = self[number]
        stretch, place = divmod(number, _STRETCH)
        del self.moves[number:], self._firsts[stretch + 1 :]
        self._stretches = {stretch: self._stretches[stretch][: place + 1]} | {
            at: states for at, states in self._stretches.items() if at < stretch
        }

    def _stretch(self, number: int) -> list[State]:
        states = self._stretches.pop(number, None) or [self._firsts[number]]
        if len(self._stretches) >= _STRETCHES_KEPT:
            del self._stretches[next(iter(self._stretches))]
        self._stretches[number] = states
        return states

    def __copy__(self) -> History:
        copy = History(self._firsts[0])
        copy.moves, copy.last, copy._firsts = [*self.moves], self.last, [*self._firsts]
        return copy
