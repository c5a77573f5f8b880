"""How Stones is played, step by step. Nothing is hidden."""

from __future__ import annotations

from functools import lru_cache
from random import Random
from typing import Any, Self

from stonehenge_nb import CHANCE, Asking, Move, State, View
from stonehenge_nb.toolbox import DELIBERATE, PUBLIC, with_item

from . import rules
from .board import CELLS, CORNERS, FACES, GAINS, LOSE, PLACINGS, REMOVE, TAKE, Board, Cells
from .moves import Die, Pass, Place, Remove, Roll, Take
from .refusals import refusal

_ROLL, _PASS = (Roll(),), Pass()
_PLACES = {cell: Place(cell) for cell in CELLS}
_REMOVES = [{cell: Remove(seat, cell) for cell in CELLS} for seat in range(CORNERS)]
_TAKES = [{cell: Take(seat, cell) for cell in CELLS} for seat in range(CORNERS)]


@lru_cache(maxsize=32)
def _odds(die: tuple[int, ...]) -> dict[Move, int]:
    return {Die(face): weight for face, weight in zip(FACES, die) if weight}


class StonesState(Board, State):
    """Steps: roll, die; then place, remove or take, if the space asks for a choice."""

    move_types = (Roll, Die, Place, Remove, Take, Pass)
    ending = rules.WINNING
    refusal = refusal

    def odds(self) -> dict[Move, int]:
        return _odds(self.die).copy()

    def choices(self) -> tuple[Move, ...]:
        step = self.step
        if step == "roll":
            return _ROLL
        if step == "place":
            places = _PLACES.copy()
            for cell in self.areas[self.turn]:
                del places[cell]
            return tuple(places.values())
        if step == "remove":
            return tuple([_REMOVES[s][cell] for s in self.exposed() for cell in self.loose(s)])
        takes = [_TAKES[seat][cell] for seat in self.exposed() for cell in self.areas[seat]]
        return (*takes, _PASS) if takes else ()

    def play_roll(self, move: Roll) -> Self:
        return self.but(step="die", to_move=CHANCE)

    def play_die(self, move: Die) -> Self:
        turn = self.turn
        space = self.ahead(self.pawns[turn], move.face)
        pawns, word, pile = with_item(self.pawns, turn, space), self.track[space], self.piles[turn]
        if word in PLACINGS and pile:
            to_place = min(PLACINGS[word], pile)
            return self.but(pawns=pawns, step="place", to_move=turn, to_place=to_place)
        if word in GAINS or word == LOSE:
            gain = -min(1, pile) if word == LOSE else min(GAINS[word], self.box)
            piles = with_item(self.piles, turn, pile + gain)
            return self._next_turn(pawns=pawns, piles=piles, box=self.box - gain)
        if word in (REMOVE, TAKE):
            raid = self.but(pawns=pawns, step="take" if word == TAKE else "remove", to_move=turn)
            if raid.legal_moves():
                return raid
        return self._next_turn(pawns=pawns)

    def play_place(self, move: Place) -> Self:
        turn = self.turn
        area = tuple(sorted((*self.areas[turn], move.cell)))
        areas = with_item(self.areas, turn, area)
        piles = with_item(self.piles, turn, self.piles[turn] - 1)
        if len(area) == self.goal:
            return self.but(areas=areas, piles=piles, to_place=0).won_by(turn)
        if self.to_place > 1:
            return self.but(areas=areas, piles=piles, to_place=self.to_place - 1)
        return self._next_turn(areas=areas, piles=piles, to_place=0)

    def play_remove(self, move: Remove) -> Self:
        return self._next_turn(areas=self._without(move.seat, move.cell), box=self.box + 1)

    def play_take(self, move: Take) -> Self:
        piles = with_item(self.piles, self.turn, self.piles[self.turn] + 1)
        return self._next_turn(areas=self._without(move.seat, move.cell), piles=piles)

    def play_pass(self, move: Pass) -> Self:
        return self._next_turn()

    def _without(self, seat: int, cell: str) -> tuple[Cells, ...]:
        area = self.areas[seat]
        index = area.index(cell)
        return with_item(self.areas, seat, area[:index] + area[index + 1 :])

    def _next_turn(self, /, **changes: object) -> Self:
        turn = (self.turn + 1) % self.players
        return self.but(step="roll", turn=turn, to_move=turn, **changes)

    def asking(self) -> Asking:
        return DELIBERATE if self.step == "roll" else PUBLIC

    def view(self, seat: int | None) -> StonesView:
        return self.as_view(StonesView, seat)

    def keywords(self) -> dict[str, Any]:
        return {
            "pawns": list(self.pawns),
            "piles": list(self.piles),
            "areas": [" ".join(area) for area in self.areas],
            "turn": self.turn,
            "step": self.step,
            "to_place": self.to_place,
        }


class StonesView(Board, View):
    def sample(self, rng: Random | None = None) -> StonesState:
        """The state itself, since a view of Stones leaves nothing out."""
        return self.as_state(StonesState)
