"""The public facts of Stonehenge Hippie Festival, and where a dude can go."""

from functools import cache
from typing import NamedTuple

from stonehenge_nb import Situation
from stonehenge_nb.toolbox import (
    COLOURS,
    DECK,
    SPACES,
    ByColour,
    Card,
    checks,
    clockwise,
    space_colour,
)

from .goals import Goal, goals, wins

SNACKS_A_COLOUR = 10
OWN_SNACKS = 2  # of the dude's colour, at the start
OFF_BOARD = 0  # where a dude is until the set-up places it
DUDE_COLOURS = COLOURS  # by seat
SNACK_NAMES = dict(
    zip(COLOURS, ("sandwich", "water bottle", "granola bar", "banana", "apple", "brownie"))
)
TRILITHONS = {1: range(3, 9), 2: range(8, 14), 3: range(13, 19), 4: range(18, 24), 5: range(23, 29)}

STALLS = {space: space_colour(space) for space in SPACES}
NEAR = {space: tuple(n for n, near in TRILITHONS.items() if space in near) for space in SPACES}
NEIGHBOURS = {space: (clockwise(space, -1), clockwise(space, 1)) for space in SPACES}

Flags = tuple[int | None, ...]  # the seat whose flag is on each trilithon, from trilithon 1


@cache
def card_spaces(card: Card) -> tuple[int, ...]:
    """Where a card lets a dude start or jump."""
    if card.is_trilithon:
        return tuple(space for space in SPACES if STALLS[space] == card.colour)
    return (card.number,)


@cache
def slide_spaces(start: int, colour: str) -> tuple[int, ...]:
    """Where a dude can slide with an action card of that colour, in clockwise order."""
    sides = []
    for way in (-1, 1):
        line = [clockwise(start, way * steps) for steps in range(1, len(COLOURS) + 1)]
        sides.append(line[: [STALLS[space] for space in line].index(colour)])
    return (*reversed(sides[0]), *sides[1])


def colours_in(snacks: ByColour) -> tuple[str, ...]:
    return tuple([colour for colour, number in zip(COLOURS, snacks) if number])


def flagged(flags: Flags, seat: int) -> tuple[int, ...]:
    """The trilithons that fly a seat's flag."""
    return tuple(number for number, owner in zip(TRILITHONS, flags) if owner == seat)


class Cut(NamedTuple):
    owners: tuple[int, ...]  # the seat of each card dealt, and of those still due in this round
    starter: int | None  # None until it is settled


def cut(players: int, dealt: tuple[Card, ...]) -> Cut:
    """How the deal for who starts stands after these cards."""
    seats = tuple(range(players))
    owners: tuple[int, ...] = ()
    while True:
        numbers = [card.number for card in dealt[len(owners) :][: len(seats)]]
        owners += seats
        if len(numbers) < len(seats):
            return Cut(owners, None)
        seats = tuple(seat for seat, number in zip(seats, numbers) if number == min(numbers))
        if len(seats) == 1 or len(owners) + len(seats) > len(DECK):
            return Cut(owners, seats[0])


class Board(Situation):
    game = "hippie_festival"

    turn: int = 0  # whose turn it is or will be; in the cut, who gets the next card
    dudes: tuple[int, ...]  # spaces by seat
    snacks: tuple[ByColour, ...]  # by seat
    centre: ByColour  # the snacks still for sale
    flags: Flags = (None,) * len(TRILITHONS)
    discards: tuple[Card, ...] = ()  # the top one last
    dealt: tuple[Card, ...] = ()  # face up, to settle who starts and where
    # What led to this step: "flip", "swap" or "dance" in a dance; else "shop", "jump" or "steal".
    cause: str | None = None
    partner: int | None = None  # in a couples dance

    @property
    def mover(self) -> int:
        """The seat to choose, which is not always the one whose turn it is."""
        return self.to_move if isinstance(self.to_move, int) else self.turn

    @property
    def action_card(self) -> Card | None:
        """The top discard, once this turn's card has been flipped."""
        return self.discards[-1] if self.discards and self.step != "flip" else None

    def goals(self, seat: int, card: Card) -> tuple[Goal, Goal]:
        """How far a seat would be towards the two goals of `card`."""
        return goals(card, self.snacks[seat], self.dudes[seat], self.flags.count(seat))

    def would_win(self, seat: int, card: Card) -> bool:
        """Whether a seat would win if its turn ended now with `card` as its secret."""
        seat, card = checks.seat(seat, self.players), checks.card("card", card)
        return wins(card, self.snacks[seat], self.dudes[seat], self.flags.count(seat))

    def on_offer(self, stall: str) -> tuple[str, ...]:
        """The snacks that a stall of that colour can hand over."""
        return (stall,) if self.centre.of(stall) else colours_in(self.centre)

    def company(self, seat: int) -> list[int]:
        """The other seats on this seat's space."""
        seat = checks.seat(seat, self.players)
        here = self.dudes[seat]
        return [other for other, space in enumerate(self.dudes) if space == here and other != seat]

    def eaters(self, partner: int | None = None) -> list[int]:
        """Who must eat, in order, when the player whose turn it is leads a dance."""
        seats = (*range(self.turn + 1, self.players), *range(self.turn))
        return [seat for seat in seats if seat != partner and any(self.snacks[seat])]
