"""How Battle of the Beanfield is played, step by step."""

from __future__ import annotations

from functools import cache
from random import Random
from typing import Any, ClassVar, Self

from stonehenge_nb import CHANCE, Asking, Move, State, View
from stonehenge_nb.toolbox import DEALS, PUBLIC, Deal

from . import rules
from .board import BOBBIES, FITS_ON, FREES, HIPPIE_COLOURS, LINE, ROUNDS, Board, Line, left_behind
from .moves import Dump, Hippie, Play
from .refusals import refusal

_HIPPIES = tuple(map(Hippie, HIPPIE_COLOURS))
_HIPPIE_INDEX = {hippie: index for index, hippie in enumerate(_HIPPIES)}
_PLAYS = {bobby: Play(bobby) for bobby in BOBBIES}
_LINED_UP = len(BOBBIES) * LINE


@cache
def _dumps(waiting: tuple[int, ...]) -> tuple[Move, ...]:
    return tuple(map(Dump, waiting))


@cache
def _others(waiting: tuple[int, ...], bobby: int) -> tuple[int, ...]:
    return tuple(other for other in waiting if other != bobby)


@cache
def _joined(line: Line, colour: str) -> Line:
    return tuple(sorted((*line, colour)))


class BeanfieldState(Board, State):
    """Steps: hippie, 64 times; then card and place, 64 times."""

    move_types = (Hippie, Deal, Play, Dump)
    ending = rules.SCORE
    refusal = refusal

    # A deck with its odds, handed from state to state: copying them takes a tenth of the time.
    _listed: ClassVar[tuple[object, dict[Move, int]]] = None, {}

    def odds(self) -> dict[Move, int]:
        if self.step == "card":
            deck, odds = self._listed
            return odds.copy() if deck is self.deck else {DEALS[card]: 1 for card in self.deck}
        odds = {}
        for hippie, left in zip(_HIPPIES, self.bag):  # quicker than a comprehension
            if left:
                odds[hippie] = left
        return odds

    def choices(self) -> tuple[Move, ...]:
        if not self.round:
            return tuple(map(_PLAYS.__getitem__, self.waiting))
        card, cards = self.card, self.cards
        plays = [
            _PLAYS[bobby]
            for bobby in self.waiting
            if card in FITS_ON[cards[bobby - 1]]  # type: ignore[index]  # all have one by now
        ]
        return (*plays, *_dumps(self.waiting))

    def play_hippie(self, move: Hippie) -> Self:
        bag, lines = [*self.bag], [*self.lines]
        placed = _LINED_UP + 1 - sum(bag)
        bag[_HIPPIE_INDEX[move]] -= 1
        index = placed % len(BOBBIES)
        lines[index] = _joined(lines[index], move.colour)
        if placed + 1 < _LINED_UP:
            return self.but(bag=tuple(bag), lines=tuple(lines))
        return self.but(bag=(), lines=tuple(lines), step="card")

    def play_deal(self, move: Deal) -> Self:
        deck, odds = [*self.deck], self.odds()
        del deck[self.legal_moves().index(move)], odds[move]  # moves compare faster than cards
        after = self.but(deck=tuple(deck), card=move.card, step="place", to_move=0)
        after.__dict__["_listed"] = after.deck, odds
        return after

    def play_play(self, move: Play) -> Self:
        assert self.card
        colour, line = FREES[self.card], self.lines[move.bobby - 1]
        if colour not in line or not (self.round or self.setup_frees):
            return self._placed(move.bobby, self.lines)
        lines = list(self.lines)
        lines[move.bobby - 1] = left_behind(line, colour)
        return self._placed(move.bobby, tuple(lines))

    def play_dump(self, move: Dump) -> Self:
        return self._placed(move.bobby, self.lines)

    def _placed(self, bobby: int, lines: tuple[Line, ...]) -> Self:
        cards = [*self.cards]
        cards[bobby - 1] = self.card
        waiting = _others(self.waiting, bobby)
        after = self.but(
            lines=lines, cards=tuple(cards), waiting=waiting, card=None, step="card", to_move=CHANCE
        )
        if waiting:
            return after
        if self.round < ROUNDS:
            return after.but(round=self.round + 1, waiting=BOBBIES)
        return after.won_by(0)

    def asking(self) -> Asking:
        return PUBLIC

    def view(self, seat: int | None) -> BeanfieldView:
        return self.as_view(BeanfieldView, seat)

    def keywords(self) -> dict[str, Any]:
        return {
            "lines": [" ".join(line) for line in self.lines],
            "cards": [card and str(card) for card in self.cards],
            "card": self.card and str(self.card),
            "waiting": list(self.waiting),
            "deck": " ".join(self.deck),
            "step": self.step,
        }


class BeanfieldView(Board, View):
    """The whole state: the deck has no order until a card is turned, so nothing is hidden."""

    def sample(self, rng: Random) -> BeanfieldState:
        return self.as_state(BeanfieldState)
