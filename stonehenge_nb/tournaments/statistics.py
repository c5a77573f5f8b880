"""95% intervals. Games on one deal share their luck, so the deal is the unit of evidence."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from math import fsum, inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

from stonehenge_nb.probability.estimates import critical_t

_CONFIDENCE = 0.95
_IMAGINED_GAMES = NormalDist().inv_cdf((1 + _CONFIDENCE) / 2) ** 2

ByDeal = Collection[Sequence[float]]  # for each deal, a value for each of its games


class Average(NamedTuple):
    """A mean with its 95% interval. A format applies to all three: f"{estimate:.1%}"."""

    mean: float
    low: float
    high: float

    def __format__(self, spec: str) -> str:
        if self.high == inf:
            return f"{self.mean:{spec or '.3f'}}"
        return "{0:{3}} ({1:{3}} to {2:{3}})".format(*self, spec or ".3f")

    def __repr__(self) -> str:
        return format(self)


@dataclass(frozen=True)
class Standing:
    """One bot's figures. A bot with several seats at a table gets their mean."""

    name: str
    games: int
    wins: Average | None  # its share of wins; None in a solo game, or with no games
    score: Average | None
    faults: int
    seconds_a_move: float = field(compare=False)  # CPU time, over moves where it had a choice


def mean(deals: ByDeal) -> Average:
    """Student's interval, with the variance taken between deals. One deal sets no bounds."""
    total, games = _totals(deals)
    centre = total / games
    margin = _margin(deals, _squares(deals, centre), games)
    return Average(centre, centre - margin, centre + margin)


def rate(deals: ByDeal) -> Average:
    """The same for values from 0 to 1.

    As in Agresti and Coull's interval, about two imagined wins and two imagined losses keep it
    honest when a bot has won every game or none.
    """
    total, games = _totals(deals)
    centre = (total + _IMAGINED_GAMES / 2) / (games + _IMAGINED_GAMES)
    imagined = _IMAGINED_GAMES / 2 * (centre**2 + (1 - centre) ** 2)
    margin = _margin(deals, _squares(deals, centre) + imagined, games + _IMAGINED_GAMES)
    return Average(total / games, max(0.0, centre - margin), min(1.0, centre + margin))


def _totals(deals: ByDeal) -> tuple[float, int]:
    return fsum(map(fsum, deals)), sum(map(len, deals))


def _squares(deals: ByDeal, centre: float) -> float:
    return fsum((fsum(deal) - centre * len(deal)) ** 2 for deal in deals)


def _margin(deals: ByDeal, squares: float, games: float) -> float:
    freedom = len(deals) - 1
    if not freedom:
        return inf
    return critical_t(_CONFIDENCE, freedom) * sqrt(squares * len(deals) / freedom) / games
