"""What both adapters share: action numbers, observation arrays and rewards."""

import operator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stonehenge_nb.engine.errors import InvalidSetup, StonehengeError, quoted
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.parts import loaded
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.state import CHANCE, OVER, State, View
from stonehenge_nb.toolbox.layout import Layout, counts, one_of
from stonehenge_nb.tournaments.schedule import sides


class Encoding:
    """Fixed for one game, number of players and set of options."""

    def __init__(self, start: State) -> None:
        self.start = start
        game = GAMES[start.game]
        if game.layout is None:
            raise InvalidSetup(f"{game.title} has no layout, which the adapters need.")
        self.layout: Layout = loaded(game.layout)(start)
        self.moves, self.outcomes = self.layout.moves, self.layout.outcomes
        self.numbers = {
            move: number
            for moves in (self.moves, self.outcomes)
            for number, move in enumerate(moves)
        }
        seats = range(start.players)
        self.features = {
            "seat": one_of(seats),
            "to_move": one_of((*seats, CHANCE)),
            "step": one_of((*self.layout.steps, OVER)),
            "winners": counts(seats),
            **self.layout.features,
        }
        self.size = sum(feature.size for feature in self.features.values())
        self._sides = sides(start)
        self.is_solo = self._sides == 1
        self.worst = 0.0 if self.is_solo else -1 / (self._sides - 1)
        self.best = float(self.layout.best_score) if self.is_solo else 1.0

    def __reduce__(self) -> tuple[Any, ...]:
        return Encoding, (self.start,)

    def move(self, action: Any, by_chance: bool = False) -> Move:
        moves: tuple[Move, ...] = self.outcomes if by_chance else self.moves
        try:
            number: int = operator.index(action)
        except TypeError:
            number = -1
        if not 0 <= number < len(moves):
            raise StonehengeError(
                f"An action is a whole number from 0 to {len(moves) - 1}, not {quoted(action)}."
            )
        return moves[number]

    def action(self, move: Move | str) -> int:
        parsed = self.start.parse(move)
        if parsed not in self.numbers:
            raise StonehengeError(f"{quoted(str(parsed))} is never legal, so it has no number.")
        return self.numbers[parsed]

    def observe(self, view: View) -> NDArray[np.float32]:
        values: list[float] = []
        for name, feature in self.features.items():
            value = getattr(view, name)
            values += feature.encode(value() if callable(value) else value)
        return np.array(values, np.float32)

    def parts(self, observation: NDArray[np.float32]) -> dict[str, NDArray[np.float32]]:
        """An observation's features by name, in their own shapes, sharing its memory."""
        named, first = {}, 0
        for name, feature in self.features.items():
            named[name] = observation[first : first + feature.size].reshape(feature.shape)
            first += feature.size
        return named

    def rewards(self, state: State) -> list[float]:
        """A solo game's final score. Otherwise 1 for an outright win, and they sum to 0."""
        if not state.is_over:
            return [0.0] * state.players
        if self.is_solo:
            return list(map(float, state.scores))
        tied = len({seat % self._sides for seat in state.winners})
        won = (self._sides / tied - 1) / (self._sides - 1)
        return [won if seat in state.winners else self.worst for seat in range(state.players)]
