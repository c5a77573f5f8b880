"""The two goals on a secret card, and how far a player has got with each."""

from typing import NamedTuple

from stonehenge_nb.toolbox import COLOUR_INDEX, COLOURS, RING, ByColour, Card

SNACKS_TO_STOCK = 6
FLAGS_EACH = 3


class Goal(NamedTuple):
    kind: str  # "stock", "date" or "flags", which is also the id of its rule
    have: int  # snacks of the colour, different colours, or flags flying
    need: int
    missing: tuple[str, ...] = ()  # one colour for each snack still wanted
    colour: str = ""  # to stock up on
    space: int = 0  # of the date
    distance: int = 0  # to the date, the shorter way round

    @property
    def is_met(self) -> bool:
        return self.have >= self.need and not self.distance

    def __str__(self) -> str:
        if self.kind == "stock":
            return f"{self.need} {self.colour} snacks"
        if self.kind == "date":
            return f"every colour on space {self.space}"
        return f"flags on {self.need} trilithons"


def distance(start: int, end: int) -> int:
    return min((end - start) % RING, (start - end) % RING)


def goals(card: Card, snacks: ByColour, space: int, flags: int) -> tuple[Goal, Goal]:
    """The card's goals, stocking up first, for a dude on `space` with that many flags flying."""
    held = snacks.of(card.colour)
    wanted = (card.colour,) * (SNACKS_TO_STOCK - held)
    stock = Goal("stock", held, SNACKS_TO_STOCK, wanted, colour=card.colour)
    if card.is_trilithon:
        return stock, Goal("flags", flags, FLAGS_EACH)
    missing = tuple(colour for colour, number in zip(COLOURS, snacks) if not number)
    have, away = len(COLOURS) - len(missing), distance(space, card.number)
    return stock, Goal("date", have, len(COLOURS), missing, space=card.number, distance=away)


def wins(card: Card, snacks: ByColour, space: int, flags: int) -> bool:
    """Whether either of `goals` is met, without the cost of building them."""
    if snacks[COLOUR_INDEX[card.colour]] >= SNACKS_TO_STOCK:
        return True
    if card.is_trilithon:
        return flags >= FLAGS_EACH
    return space == card.number and 0 not in snacks
