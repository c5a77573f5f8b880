"""The public facts of Sun & Moon, and the sums that follow from them."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from stonehenge_nb import InvalidSetup, Situation
from stonehenge_nb.toolbox import COLOUR_INDEX, RING, ByColour, clockwise, unknown

from .moves import Pay

TEAMS = ("sun", "moon")
QUARTERS = (
    (27, 28, 29, 30, 1, 2, 3, 4),
    tuple(range(5, 12)),
    tuple(range(12, 20)),
    tuple(range(20, 27)),
)
BUILDING_QUARTER = QUARTERS[0]
QUARTER_OF = {space: index for index, quarter in enumerate(QUARTERS) for space in quarter}
CARDS_A_COLOUR = 10
HAND_DEALT = 3
PARTS = 3
SECRET_STEPS = 2

Cards = tuple[str, ...]  # colour names in alphabetical order


class ByCultist(NamedTuple):
    """A number for each cultist's colour: `cultists.red`, or `cultists.of("red")`."""

    white: int = 0
    blue: int = 0
    green: int = 0
    yellow: int = 0
    red: int = 0

    def of(self, colour: str) -> int:
        try:
            return self[COLOUR_INDEX[colour]]
        except (LookupError, TypeError):
            raise InvalidSetup(unknown("colour", colour, self._fields)) from None

    def but(self, colour: str, value: int) -> "ByCultist":
        values = [*self[:]]
        values[COLOUR_INDEX[colour]] = value
        return tuple.__new__(ByCultist, values)


def team_of(seat: int) -> int:
    return seat % 2


def quarter_name(quarter: tuple[int, ...]) -> str:
    return f"{quarter[0]}–{quarter[-1]}"


def next_quarter(space: int) -> tuple[int, ...]:
    return QUARTERS[(QUARTER_OF[space] + 1) % len(QUARTERS)]


def quarters_to_build(space: int) -> int:
    return len(QUARTERS) - QUARTER_OF[space]


def build_distance(start: int, end: int) -> int:
    """Spaces moved from `start` to `end` of the building quarter."""
    entry = BUILDING_QUARTER[0]
    return ((entry - start) % RING or RING) + (end - entry) % RING


def mask(spaces: Iterable[int]) -> int:
    """A set of spaces as bits, which makes a cheap cache key."""
    return sum(1 << space for space in spaces)


@cache
def on_the_way(start: int, end: int) -> int:
    """The spaces that a builder passes between `start` and `end` of the building quarter."""
    distance = build_distance(start, end)
    return mask({clockwise(start, steps) for steps in range(1, distance)} - {start})


def build_spaces(start: int, occupied: int) -> list[int]:
    """The free spaces of the building quarter that a builder passes another cultist to reach."""
    return [
        end
        for end in BUILDING_QUARTER
        if (end == start or not occupied >> end & 1) and occupied & on_the_way(start, end)
    ]


class Board(Situation):
    game = "sun_moon"

    track_length: int
    turn: int = 0  # whose turn it is; during the deal, who gets the next card
    cultists: ByCultist  # spaces
    parts: ByCultist
    steps: tuple[int, int] = (0, 0)  # sun, moon
    shown: tuple[Cards, ...]  # face-up cards by seat
    discards: ByColour
    building: str | None = None  # the colour being paid for
    due: int = 0  # its cost, or the blacks left to strip

    @property
    def scores(self) -> tuple[int, ...]:
        return self.steps * (self.players // 2)

    @property
    def last_step(self) -> int:
        return self.track_length - 1

    def cost(self, colour: str) -> int:
        """The cards needed to build with this cultist from where it stands."""
        return quarters_to_build(self.cultists.of(colour)) + self.parts[COLOUR_INDEX[colour]]

    def cost_from(self, space: int, colour: str) -> int:
        """What `cost` would be if this cultist stood on `space`."""
        return quarters_to_build(space) + self.parts.of(colour)

    def team_shown(self, colour: str) -> int:
        """Face-up cards of a colour on the team whose turn it is."""
        if not isinstance(colour, str):
            raise InvalidSetup(unknown("colour", colour, COLOUR_INDEX))
        return sum(self.shown[team_of(self.turn) :: 2], ()).count(colour)

    def blacks(self, hand: Cards) -> int:
        """The blacks that the mover, holding `hand`, can pay with."""
        return hand.count("black") + self.shown[self.turn].count("black")

    def spendable(self, hand: Cards, colour: str) -> int:
        """The most cards that the mover, holding `hand`, can count towards a colour."""
        return self.team_shown(colour) + hand.count(colour) + self.blacks(hand)

    def counted(self, pay: Pay) -> int:
        """All the cards that count in this payment for the build under way."""
        return self.team_shown(self.building or "") + pay.hand + pay.black + pay.shown

    def gain(self, cards: int, cost: int) -> int:
        return 1 + cards - cost

    def finishes(self, colour: str) -> bool:
        """Whether a build would add this trilithon's last part."""
        return self.parts.of(colour) == PARTS - 1

    def would_win(self, colour: str, gain: int, secret: str | None) -> bool:
        """Whether a build that gains so much wins for the mover's team, whose secret is given."""
        bonus = SECRET_STEPS if colour == secret and self.finishes(colour) else 0
        return self.steps[team_of(self.turn)] + gain + bonus >= self.last_step

    def build_spaces(self, colour: str) -> list[int]:
        """Where this cultist could build, if the mover can pay."""
        return build_spaces(self.cultists.of(colour), mask(self.cultists))

    def strippable(self) -> list[int]:
        """The mover's opponents who show a black."""
        opponents = range(1 - team_of(self.turn), self.players, 2)
        return [seat for seat in opponents if "black" in self.shown[seat]]
