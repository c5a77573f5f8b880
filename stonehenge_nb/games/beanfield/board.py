"""The facts of Battle of the Beanfield, which are all public, and the sums that follow."""

from collections import Counter
from functools import lru_cache

from stonehenge_nb import InvalidSetup, Situation
from stonehenge_nb.toolbox import COLOURS, DECK, Card, checks, quoted

from . import rules

BOBBIES = (1, 2, 3, 4, 5, 6, 7, 8)
LINE = 8
ROUNDS = 7
SUPPLY = dict.fromkeys(COLOURS, 10) | {"orange": 5}
HIPPIE_COLOURS = tuple(SUPPLY)
ALL_HIPPIES = sum(SUPPLY.values())

Line = tuple[str, ...]  # colour names in alphabetical order


def _fits(card: Card, under: Card) -> bool:
    if card.is_trilithon or under.is_trilithon:
        return True
    return card.number >= under.number if under.is_day else card.number <= under.number


# For each card: the cards that fit on it, and the colour of the hippies that it frees.
FITS_ON = {under: frozenset(card for card in DECK if _fits(card, under)) for under in DECK}
FREES = {card: "orange" if card.is_trilithon else card.colour for card in DECK}


@lru_cache(4096)
def left_behind(line: Line, colour: str) -> Line:
    """A line after a card that frees that colour."""
    return tuple([hippie for hippie in line if hippie != colour])


class Board(Situation):
    game = "beanfield"

    setup_frees: bool
    round: int = 0  # 0 during the set-up, then 1 to 7
    lines: tuple[Line, ...] = ((),) * len(BOBBIES)  # the hippies still held, from bobby 1
    cards: tuple[Card | None, ...] = (None,) * len(BOBBIES)  # each bobby's card, likewise
    waiting: tuple[int, ...] = BOBBIES  # the bobbies who have had no card this round
    card: Card | None = None  # turned up, and yet to be placed
    deck: tuple[Card, ...] = DECK  # the unseen cards, in the order of a new pack
    bag: tuple[int, ...] = ()  # while the hippies line up: how many of each colour are left

    @property
    def scores(self) -> tuple[int, ...]:
        return (1 if self.step == "hippie" else ALL_HIPPIES - sum(map(len, self.lines)),)

    @property
    def bus(self) -> Line:
        """The hippies aboard. The driver's colour is known once the lines are complete."""
        if self.step == "hippie":
            return ()
        return tuple(sorted((Counter(SUPPLY) - Counter(sum(self.lines, ()))).elements()))

    @property
    def discards(self) -> tuple[Card, ...]:
        """The cards that later ones have covered."""
        elsewhere = {*self.deck, *self.cards, self.card}
        return tuple(card for card in DECK if card not in elsewhere)

    def line(self, bobby: int) -> Line:
        return self.lines[_index(bobby)]

    def card_of(self, bobby: int) -> Card | None:
        return self.cards[_index(bobby)]

    def fits(self, bobby: int) -> bool:
        """Whether the turned card may be played on this bobby."""
        under = self.card_of(bobby)
        if self.card is None or bobby not in self.waiting:
            return False
        return under is None or self.card in FITS_ON[under]

    def would_free(self, bobby: int) -> int:
        """How many hippies the turned card frees if played on this bobby; 0 where it cannot be."""
        if self.card and self.fits(bobby) and (self.round or self.setup_frees):
            return self.line(bobby).count(FREES[self.card])
        return 0

    def would_leave(self, bobby: int) -> Line:
        """This bobby's line if the turned card is played there; as it is where that cannot be."""
        line = self.line(bobby)
        return left_behind(line, FREES[self.card]) if self.card and self.would_free(bobby) else line

    def fitting(self, under: Card) -> tuple[Card, ...]:
        """The unseen cards that fit on a card."""
        fits = FITS_ON[checks.card("under", under)]
        return tuple(card for card in self.deck if card in fits)


def no_such_bobby(bobby: object) -> str:
    return f"There is no bobby {quoted(bobby)}: they are numbered 1 to {len(BOBBIES)}."


def _index(bobby: int) -> int:
    try:
        return BOBBIES.index(bobby)
    except ValueError:
        raise InvalidSetup(no_such_bobby(bobby), rules.BOBBIES) from None
