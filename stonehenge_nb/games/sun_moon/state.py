"""How Sun & Moon is played, step by step, and what each seat sees of it."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Collection, Sequence
from random import Random
from typing import Any, Self

from stonehenge_nb import CHANCE, Asking, IllegalMove, Move, State, View
from stonehenge_nb.toolbox import (
    COLOURS,
    DEALS,
    PRIVATE,
    PUBLIC,
    TRILITHON_CARDS,
    TRILITHON_COLOURS,
    ByColour,
    Deal,
    checks,
)

from . import rules
from .board import CARDS_A_COLOUR, HAND_DEALT, PARTS, SECRET_STEPS, Board, Cards, team_of
from .legal import actions, payments, shows
from .moves import Build, Draw, Pay, Replenish, Show, Strip
from .refusals import refusal

_DRAWS = tuple(map(Draw, COLOURS))
_NO_CARDS = ByColour()


def tally(cards: Collection[str]) -> ByColour:
    return ByColour(*map(list(cards).count, COLOURS))


def _with(piles: tuple[Cards, ...], seat: int, card: str) -> tuple[Cards, ...]:
    changed, pile = [*piles], [*piles[seat], card]
    pile.sort()
    changed[seat] = tuple(pile)
    return tuple(changed)


def _less(cards: Cards, colour: str, number: int) -> Cards:
    if not number:
        return cards
    first = bisect_left(cards, colour)
    return cards[:first] + cards[first + number :]


def _secret_odds(dealt: tuple[str, ...]) -> dict[Move, int]:
    """Apart from `odds`, where a comprehension's closure would slow every draw."""
    return {DEALS[card]: 1 for card in TRILITHON_CARDS if card.colour not in dealt}


class SunMoonState(Board, State):
    """Steps: deal, secret; then action, followed by draw and show, or by pay, strip and refill."""

    move_types = (Draw, Deal, Replenish, Show, Build, Pay, Strip)
    ending = rules.WINNING

    hands: tuple[Cards, ...]
    secrets: tuple[str, ...]  # the sun's colour and the moon's, once dealt
    deck: ByColour
    drawn: Cards = ()  # while replenishing

    def odds(self) -> dict[Move, int]:
        if self.step == "secret":
            return _secret_odds(self.secrets)
        odds: dict[Move, int] = {}
        index = 0
        for left in self.deck:
            if left:
                odds[_DRAWS[index]] = left
            index += 1  # noqa: SIM113  (quicker than zip or enumerate)
        return odds

    def choices(self) -> Sequence[Move]:
        step = self.step
        if step == "action":
            turn, shown = self.turn, self.shown
            mates: Cards = ()
            if self.players > 2:
                mates = sum((shown[turn:] + shown[:turn])[2::2], ())
            return actions(self.cultists, self.parts, self.hands[turn], shown[turn], mates)
        if step == "show":
            return shows(self.drawn)
        if step == "pay":
            hand, colour = self.hands[self.turn], self.building or ""
            blacks = self.shown[self.turn].count("black")
            least = max(0, self.due - self.team_shown(colour))
            return payments(hand.count(colour), hand.count("black"), blacks, least)
        return tuple(map(Strip, self.strippable()))

    def play_draw(self, move: Draw) -> Self:
        colour, turn = move.colour, self.turn
        deck = self.deck.plus(colour, -1)
        if self.drawn:
            (first,) = self.drawn
            drawn = (first, colour) if first <= colour else (colour, first)
            return self.but(deck=deck, drawn=drawn, step="show", to_move=turn)
        if self.step == "draw":
            after = self.but(deck=deck, drawn=(colour,))
            return after if deck != _NO_CARDS else after._reshuffled()
        hands, turn = _with(self.hands, turn, colour), (turn + 1) % self.players
        if self.step == "refill":
            return self.but(deck=deck, hands=hands, turn=turn, step="action", to_move=turn)
        step = "secret" if len(hands[-1]) == HAND_DEALT else self.step
        return self.but(deck=deck, hands=hands, turn=turn, step=step)

    def play_deal(self, move: Deal) -> Self:
        secrets = (*self.secrets, move.card.colour)
        if len(secrets) == 1:
            return self.but(secrets=secrets)
        return self.but(secrets=secrets, step="action", to_move=0)

    def play_replenish(self, move: Replenish) -> Self:
        cultists = self.cultists.but(move.colour, move.space)
        after = self.but(cultists=cultists, step="draw", to_move=CHANCE)
        return after if self.deck != _NO_CARDS else after._reshuffled()

    def play_show(self, move: Show) -> Self:
        turn, (first, second) = self.turn, self.drawn
        following = (turn + 1) % self.players
        return self.but(
            hands=_with(self.hands, turn, second if first == move.colour else first),
            shown=_with(self.shown, turn, move.colour),
            step="action",
            drawn=(),
            turn=following,
            to_move=following,
        )

    def play_build(self, move: Build) -> Self:
        cultists, due = self.cultists.but(move.colour, move.space), self.cost(move.colour)
        return self.but(cultists=cultists, step="pay", building=move.colour, due=due)

    def play_pay(self, move: Pay) -> Self:
        colour, turn, last = self.building or "", self.turn, self.last_step
        team, standing = team_of(turn), self.parts.of(colour)
        steps = list(self.steps)
        steps[team] = min(last, steps[team] + self.gain(self.counted(move), self.due))
        if standing == PARTS - 1 and colour in self.secrets and last not in steps:
            holder = self.secrets.index(colour)
            steps[holder] = min(last, steps[holder] + SECRET_STEPS)

        hands, shown, spent = [*self.hands], [*self.shown], move.hand
        hands[turn] = _less(_less(hands[turn], colour, move.hand), "black", move.black)
        shown[turn] = _less(shown[turn], "black", move.shown)
        for seat, cards in enumerate(shown):
            if number := cards.count(colour):
                shown[seat] = _less(cards, colour, number)
                spent += number
        blacks, discards = move.black + move.shown, self.discards.plus(colour, spent)
        paid = self.but(
            parts=self.parts.but(colour, standing + 1) if standing < PARTS else self.parts,
            steps=tuple(steps),
            hands=tuple(hands),
            shown=tuple(shown),
            discards=discards.plus("black", blacks) if blacks else discards,
            building=None,
            step="refill",
            to_move=CHANCE,
            due=0,
        )
        if last in steps:
            return paid.won_by(*range(steps.index(last), self.players, 2))
        return paid._stripping(blacks)

    def play_strip(self, move: Strip) -> Self:
        shown = list(self.shown)
        shown[move.seat] = _less(shown[move.seat], "black", 1)
        discards = self.discards.plus("black", 1)
        after = self.but(
            shown=tuple(shown), discards=discards, step="refill", to_move=CHANCE, due=0
        )
        return after._stripping(self.due - 1)

    def _stripping(self, blacks: int) -> Self:
        """This refill step, unless blacks must be stripped or the deck made up first."""
        if blacks and self.strippable():
            return self.but(step="strip", to_move=self.turn, due=blacks)
        return self if self.deck != _NO_CARDS else self._reshuffled()

    def _reshuffled(self) -> Self:
        """Make the discards the deck, or end the turn if there is no card to be had."""
        if any(self.discards):
            return self.but(deck=self.discards, discards=_NO_CARDS)
        hands = _with(self.hands, self.turn, *self.drawn) if self.drawn else self.hands
        turn = (self.turn + 1) % self.players
        return self.but(hands=hands, drawn=(), step="action", turn=turn, to_move=turn)

    def refusal(self, move: Move) -> IllegalMove:
        return refusal(self, self.hands[self.turn], self.drawn, move)

    def witnesses(self, move: Move) -> Collection[int] | None:
        if isinstance(move, Deal):
            return range(len(self.secrets), self.players, 2)
        return (self.turn,) if isinstance(move, Draw) else None

    def reveals(self, move: Move) -> bool:
        # A third part tells whether or not its colour is a secret, and the end shows both secrets.
        return isinstance(move, Pay) and (
            self.finishes(self.building or "") or self.apply(move).is_over
        )

    def asking(self) -> Asking:
        return PUBLIC if self.step == "strip" else PRIVATE

    def view(self, seat: int | None) -> SunMoonView:
        self._check_seat(seat)
        own = None if seat is None else team_of(seat)
        return self.as_view(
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


class SunMoonView(Board, View):
    hand: Cards
    hand_sizes: tuple[int, ...]
    secrets: tuple[str | None, ...]  # None for one that this seat does not know
    deck_size: int
    drawn: Cards  # empty unless this seat drew them
    drawn_size: int

    def kept(self, shown: str) -> str:
        """Which of the two cards just drawn goes to the hand if `shown` is laid face up."""
        first, second = self.drawn
        return second if first == shown else first

    def unseen(self) -> ByColour:
        """The cards in the deck and in other players' hands."""
        seen = tally(sum(self.shown, self.hand + self.drawn))
        return ByColour(*(CARDS_A_COLOUR - a - b for a, b in zip(seen, self.discards, strict=True)))

    def sample(self, rng: Random) -> SunMoonState:
        checks.rng(rng)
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
        return self.as_state(
            SunMoonState,
            hands=tuple(tuple(sorted(hand)) for hand in hands),
            secrets=tuple(colour or possible.pop() for colour in self.secrets),
            deck=tally(pool),
            drawn=tuple(sorted(drawn)),
        )
