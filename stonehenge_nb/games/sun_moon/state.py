"""How Sun & Moon is played, step by step, and what each seat sees of it."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from itertools import product
from random import Random
from typing import Any, Self

from stonehenge_nb.errors import IllegalMove
from stonehenge_nb.games.components import (
    COLOURS,
    SPACES,
    TRILITHON_CARDS,
    TRILITHON_COLOURS,
    ByColour,
)
from stonehenge_nb.games.moves import DEALS, Deal, Move
from stonehenge_nb.games.state import CHANCE, OVER, PRIVATE, PUBLIC, Asking, State, View
from stonehenge_nb.games.sun_moon import rules
from stonehenge_nb.games.sun_moon.board import (
    BUILDING_QUARTER,
    CARDS_A_COLOUR,
    HAND_DEALT,
    PARTS,
    QUARTERS,
    SECRET_STEPS,
    Board,
    Cards,
    build_spaces,
    mask,
    next_quarter,
    on_the_way,
    quarters_to_build,
    team_of,
)
from stonehenge_nb.games.sun_moon.moves import Build, Draw, Pay, Replenish, Show, Strip
from stonehenge_nb.games.sun_moon.refusals import refusal

_DRAWS = tuple(Draw(colour) for colour in COLOURS)
_NO_CARDS = ByColour()


def tally(cards: Collection[str]) -> ByColour:
    return ByColour(*map(list(cards).count, COLOURS))


def _with(piles: tuple[Cards, ...], seat: int, *cards: str) -> tuple[Cards, ...]:
    changed = list(piles)
    changed[seat] = tuple(sorted(piles[seat] + cards))
    return tuple(changed)


def _without(piles: tuple[Cards, ...], seat: int, colour: str, number: int) -> tuple[Cards, ...]:
    if not number:
        return piles
    changed = list(piles)
    first = piles[seat].index(colour)
    changed[seat] = piles[seat][:first] + piles[seat][first + number :]
    return tuple(changed)


# For a cultist on each space: the quarters to pay for, its next quarter, and its way to the
# building quarter. Only the cultists on those spaces matter, which keeps the caches small.
_ROUTES = {
    start: (
        quarters_to_build(start),
        mask(next_quarter(start)),
        on_the_way(start, BUILDING_QUARTER[0]),
    )
    for start in SPACES
}
_BUILDING = mask(BUILDING_QUARTER)


@cache
def _replenishes(colour: str, quarter: int, occupied: int) -> tuple[Move, ...]:
    free = quarter ^ occupied
    return tuple(Replenish(colour, space) for space in sum(QUARTERS, ()) if free >> space & 1)


@cache
def _builds(colour: str, start: int, occupied: int) -> tuple[Move, ...]:
    return tuple(Build(colour, space) for space in build_spaces(start, occupied))


@cache
def _shows(drawn: Cards) -> tuple[Move, ...]:
    return tuple(map(Show, dict.fromkeys(drawn)))


@cache
def _payments(hand: int, black: int, shown: int, least: int) -> tuple[Move, ...]:
    choices = product(range(hand + 1), range(black + 1), range(shown + 1))
    return tuple(Pay(*cards) for cards in choices if sum(cards) >= least)


@dataclass(frozen=True, kw_only=True, repr=False)
class SunMoonState(Board, State):
    """Steps: deal, secret; then action, followed by draw and show, or by pay, strip and refill."""

    move_types = (Draw, Deal, Replenish, Show, Build, Pay, Strip)
    ending = rules.WINNING

    hands: tuple[Cards, ...]
    secrets: tuple[str, ...]  # the sun's colour and the moon's, once dealt
    deck: ByColour
    drawn: Cards = ()  # while replenishing

    def _chances(self) -> dict[Move, int]:
        if self.step == "secret":
            return {DEALS[card]: 1 for card in TRILITHON_CARDS if card.colour not in self.secrets}
        if 0 not in self.deck:
            return dict(zip(_DRAWS, self.deck))
        return {draw: left for draw, left in zip(_DRAWS, self.deck) if left}

    def _moves(self) -> tuple[Move, ...]:
        step = self.step
        if step == "action":
            return self._actions()
        if step == "show":
            return _shows(self.drawn)
        if step == "pay":
            hand, colour = self.hands[self.turn], self.building or ""
            shown = self.shown[self.turn].count("black")
            least = self.due - self.team_shown(colour)
            return _payments(hand.count(colour), hand.count("black"), shown, least)
        return tuple(map(Strip, self.strippable()))

    def _actions(self) -> tuple[Move, ...]:
        cultists, hand, shown = self.cultists, self.hands[self.turn], self.shown
        blacks = hand.count("black") + shown[self.turn].count("black")
        pool = sum(shown[team_of(self.turn) :: 2], hand)
        a, b, c, d, e = cultists
        occupied = 1 << a | 1 << b | 1 << c | 1 << d | 1 << e
        moves: tuple[Move, ...] = ()
        for colour, start, parts in zip(TRILITHON_COLOURS, cultists, self.parts):
            quarters, ahead, way = _ROUTES[start]
            moves += _replenishes(colour, ahead, occupied & ahead)
            if pool.count(colour) + blacks >= quarters + parts:
                # If anyone is on the way, it does not matter where.
                passed = way & ~_BUILDING if occupied & way & ~_BUILDING else 0
                moves += _builds(colour, start, occupied & _BUILDING | passed)
        return moves

    def _play_draw(self, move: Draw) -> Self:
        deck = self.deck.plus(move.colour, -1)
        if self.step == "draw":
            if self.drawn:
                drawn = tuple(sorted((*self.drawn, move.colour)))
                return self._but(deck=deck, drawn=drawn, step="show", to_move=self.turn)
            if deck != _NO_CARDS:
                return self._but(deck=deck, drawn=(move.colour,))
            return self._drawing("draw", deck, self.discards, drawn=(move.colour,))
        hands = _with(self.hands, self.turn, move.colour)
        if self.step == "refill":
            return self._next_turn(deck=deck, hands=hands)
        step = "secret" if len(hands[-1]) == HAND_DEALT else "deal"
        return self._but(deck=deck, hands=hands, step=step, turn=(self.turn + 1) % self.players)

    def _play_deal(self, move: Deal) -> Self:
        secrets = (*self.secrets, move.card.colour)
        if len(secrets) == 1:
            return self._but(secrets=secrets)
        return self._but(secrets=secrets, step="action", to_move=0)

    def _play_replenish(self, move: Replenish) -> Self:
        cultists = self.cultists.but(move.colour, move.space)
        return self._drawing("draw", self.deck, self.discards, cultists=cultists)

    def _play_show(self, move: Show) -> Self:
        kept = self.drawn[self.drawn[0] == move.colour]
        return self._next_turn(
            hands=_with(self.hands, self.turn, kept),
            shown=_with(self.shown, self.turn, move.colour),
        )

    def _play_build(self, move: Build) -> Self:
        cultists = self.cultists.but(move.colour, move.space)
        due = self.cost(move.colour)
        return self._but(cultists=cultists, building=move.colour, due=due, step="pay")

    def _play_pay(self, move: Pay) -> Self:
        colour, turn = self.building or "", self.turn
        standing = self.parts.of(colour)
        steps = list(self.steps)
        steps[team_of(turn)] += self.gain(self.counted(move), self.due)
        if max(steps) < self.last_step and standing == PARTS - 1 and colour in self.secrets:
            steps[self.secrets.index(colour)] += SECRET_STEPS

        hands = _without(_without(self.hands, turn, colour, move.hand), turn, "black", move.black)
        shown = _without(self.shown, turn, "black", move.shown)
        spent = move.hand
        for seat, cards in enumerate(self.shown):
            if colour in cards:
                spent += cards.count(colour)
                shown = _without(shown, seat, colour, cards.count(colour))
        blacks = move.black + move.shown
        paid = self._but(
            parts=self.parts.but(colour, min(standing + 1, PARTS)),
            steps=(min(steps[0], self.last_step), min(steps[1], self.last_step)),
            hands=hands,
            shown=shown,
            discards=self.discards.plus(colour, spent).plus("black", blacks),
            building=None,
        )
        if self.last_step in paid.steps:
            winners = frozenset(range(paid.steps.index(self.last_step), self.players, 2))
            return paid._but(step=OVER, to_move=None, winners=winners, due=0)
        return paid._stripping(blacks)

    def _play_strip(self, move: Strip) -> Self:
        shown = _without(self.shown, move.seat, "black", 1)
        return self._but(shown=shown, discards=self.discards.plus("black", 1))._stripping(
            self.due - 1
        )

    def _stripping(self, blacks: int) -> Self:
        if blacks and self.strippable():
            return self._but(step="strip", due=blacks)
        return self._drawing("refill", self.deck, self.discards, due=0)

    def _drawing(self, step: str, deck: ByColour, discards: ByColour, **changes: Any) -> Self:
        """Go on to draw a card, or end the turn if there is none to be had."""
        if deck == _NO_CARDS:
            deck, discards = discards, _NO_CARDS
        if deck == _NO_CARDS:
            hands = _with(self.hands, self.turn, *changes.pop("drawn", ()))
            return self._next_turn(deck=deck, hands=hands, **changes)
        return self._but(step=step, to_move=CHANCE, deck=deck, discards=discards, **changes)

    def _next_turn(self, **changes: object) -> Self:
        turn = (self.turn + 1) % self.players
        return self._but(step="action", turn=turn, to_move=turn, drawn=(), **changes)

    def _refusal(self, move: Move) -> IllegalMove:
        return refusal(self, self.hands[self.turn], self.drawn, move)

    def witnesses(self, move: Move) -> Collection[int] | None:
        if isinstance(move, Deal):
            return range(len(self.secrets), self.players, 2)
        return (self.turn,) if isinstance(move, Draw) else None

    def reveals(self, move: Move) -> bool:
        # A third part tells whether or not its colour is a secret.
        return isinstance(move, Pay) and self.parts.of(self.building or "") == PARTS - 1

    def asking(self) -> Asking:
        return PUBLIC if self.step == "strip" else PRIVATE

    def view(self, seat: int | None) -> SunMoonView:
        self._check_seat(seat)
        own = None if seat is None else team_of(seat)
        return self._view(
            SunMoonView,
            seat,
            hand=() if seat is None else self.hands[seat],
            hand_sizes=tuple(map(len, self.hands)),
            secrets=tuple(
                colour if team == own or self.is_over or self.parts.of(colour) == PARTS else None
                for team, colour in enumerate(self.secrets)
            ),
            deck_size=sum(self.deck),
            drawn=self.drawn if seat == self.turn else (),
            drawn_size=len(self.drawn),
        )

    def keywords(self) -> dict[str, Any]:
        return {
            "cultists": self.cultists._asdict(),
            "parts": self.parts._asdict(),
            "steps": list(self.steps),
            "hands": [" ".join(hand) for hand in self.hands],
            "shown": [" ".join(cards) for cards in self.shown],
            "discards": self.discards._asdict(),
            "secrets": list(self.secrets),
            "turn": self.turn,
            "step": self.step,
            "drawn": " ".join(self.drawn),
            "building": self.building,
            "due": self.due,
        }


@dataclass(frozen=True, kw_only=True, repr=False)
class SunMoonView(Board, View):
    hand: Cards
    hand_sizes: tuple[int, ...]
    secrets: tuple[str | None, ...]  # None for one that this seat does not know
    deck_size: int
    drawn: Cards  # empty unless this seat drew them
    drawn_size: int

    def unseen(self) -> ByColour:
        """The cards in the deck and in other players' hands."""
        seen = tally(sum(self.shown, self.hand + self.drawn))
        return ByColour(*(CARDS_A_COLOUR - a - b for a, b in zip(seen, self.discards, strict=True)))

    def sample(self, rng: Random) -> SunMoonState:
        pool = self.unseen().spread()
        rng.shuffle(pool)
        hands = [list(self.hand) if seat == self.seat else [] for seat in range(self.players)]
        if self.building and self.seat != self.turn:
            # The builder has shown that they can pay.
            owed = max(0, self.due - self.spendable((), self.building))
            hands[self.turn] = [card for card in pool if card in (self.building, "black")][:owed]
            for card in hands[self.turn]:
                pool.remove(card)
            rng.shuffle(pool)
        for hand, size in zip(hands, self.hand_sizes, strict=True):
            hand.extend([pool.pop() for _ in range(size - len(hand))])
        drawn = self.drawn or [pool.pop() for _ in range(self.drawn_size)]
        possible = [
            colour
            for colour in TRILITHON_COLOURS
            if colour not in self.secrets and self.parts.of(colour) < PARTS
        ]
        rng.shuffle(possible)
        return self._as(
            SunMoonState,
            hands=tuple(tuple(sorted(hand)) for hand in hands),
            secrets=tuple(colour or possible.pop() for colour in self.secrets),
            deck=tally(pool),
            drawn=tuple(sorted(drawn)),
        )
