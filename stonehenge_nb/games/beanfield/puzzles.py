"""Puzzles of Battle of the Beanfield."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from random import Random

from stonehenge_nb.learning.puzzles.kind import Kind, Try, Worth
from stonehenge_nb.learning.puzzles.puzzle import mined
from stonehenge_nb.toolbox import Card, listed

from . import rules
from .board import FITS_ON, FREES, ROUNDS
from .moves import Dump, Play
from .state import BeanfieldState, BeanfieldView

_Try = Try[BeanfieldView]


def _bobby(tried: _Try) -> int:
    assert isinstance(tried.moves[0], Play | Dump)
    return tried.moves[0].bobby


def _freed(tried: _Try) -> int:
    return tried.after.scores[0] - tried.before.scores[0]


def _still_to_free(view: BeanfieldView) -> Worth:
    """On average in the rest of the last round, with the best play."""
    known: dict[object, Worth] = {}

    def ahead(state: BeanfieldState) -> Worth:
        # A waiting bobby's line and card are untouched, so nothing else tells positions apart.
        key = state.waiting, state.deck
        if key not in known:
            turned = [state.apply(card) for card in state.legal_moves()]
            known[key] = Fraction(sum(map(best, turned)), len(turned)) if turned else 0
        return known[key]

    def best(state: BeanfieldState) -> Worth:
        afters = map(state.apply, state.legal_moves())
        return max(after.scores[0] - state.scores[0] + ahead(after) for after in afters)

    return ahead(view.sample(Random(0)))


def _uses(view: BeanfieldView, bobby: int) -> dict[Card, int]:
    """The cards to come that would free hippies from this bobby, and how many."""
    under, line = view.card_of(bobby), view.line(bobby)
    assert under
    return {c: line.count(FREES[c]) for c in view.deck if c in FITS_ON[under] and FREES[c] in line}


def _named(card: Card) -> str:
    return "a trilithon" if card.is_trilithon else f"{card.colour}\N{NO-BREAK SPACE}{card.number}"


def _to_come(view: BeanfieldView) -> str:
    names = Counter(map(_named, sorted(view.deck, key=lambda card: card.number)))
    return listed(name if n == 1 else f"{name} ×{n}" for name, n in names.items())


def _given_up(tried: _Try) -> str:
    uses, bobby = _uses(tried.before, _bobby(tried)), _bobby(tried)
    if not uses:
        return f"No card to come was any use on bobby {bobby}."
    lost = listed((f"{freed} with {_named(card)}" for card, freed in uses.items()), "or")
    return f"Bobby {bobby} could have given you {lost}."


class _Placing(Kind[BeanfieldView]):
    steps, players = ("place",), (1,)
    rules = (rules.ROUND, rules.DAY, rules.NIGHT, rules.FREEING, rules.ORANGE)

    def idea(self, tried: _Try) -> str:
        return f"Bobby {_bobby(tried)}"

    def looks(self, tried: _Try) -> float:
        """Free the most now; failing that, give the card to the shortest line."""
        return 10 * _freed(tried) - len(tried.before.line(_bobby(tried)))

    def pointer(self, right: _Try) -> str:
        view = right.before
        others = [bobby for bobby in view.waiting if bobby != _bobby(right)]
        kept = max(others, key=lambda bobby: sum(_uses(view, bobby).values()))
        return f"Keep bobby {kept} for a later card."

    def marks(self, tried: _Try) -> Sequence[str]:
        return [f"bobby {_bobby(tried)}"]

    def is_dull(self, right: Sequence[_Try], wrong: Sequence[_Try]) -> bool:
        return not all(map(right[0].before.line, right[0].before.waiting))


class Average(_Placing):
    name, title = "average", "The last cards"
    margin = Fraction(1, 3)
    method = (
        "For each waiting bobby, see which cards to come would fit and free somebody. "
        "A bobby who takes this card can take none of those."
    )
    short = "You can expect more."
    odds = "Hippies freed, on average"
    order = "Place this card to free the most hippies by the end, on average."

    def setting(self, view: BeanfieldView) -> str:
        return f"The deck holds {_to_come(view)}. One is never turned."

    def worth(self, tried: _Try) -> Worth:
        return _freed(tried) + _still_to_free(tried.after)

    def outcome(self, tried: _Try) -> str:
        later = f"{float(_still_to_free(tried.after)):.3g}"
        return f"That frees {_freed(tried)} now, and {later} later on average. {_given_up(tried)}"

    def suits(self, view: BeanfieldView) -> bool:
        is_late = view.round == ROUNDS and len(view.waiting) in (3, 4)
        return is_late and any(map(view.would_free, view.waiting))


class Spare(_Placing):
    name, title = "spare", "Who can you spare?"
    margin = Fraction(1, 12)
    method = "Give it to the bobby with the fewest useful cards that no other bobby could use."
    short = "Another bobby is less of a loss."
    odds, format = "Chance that the next card frees somebody", ".0%"
    order = "Place this card to give the next one the best chance of freeing somebody."

    def setting(self, view: BeanfieldView) -> str:
        return f"This card frees nobody. The deck holds {_to_come(view)}."

    def _useful(self, view: BeanfieldView) -> list[Card]:
        state = view.sample(Random(0))
        turned = map(state.apply, state.legal_moves())
        return [t.card for t in turned if t.card and any(map(t.would_free, t.waiting))]

    def worth(self, tried: _Try) -> Worth:
        return Fraction(len(self._useful(tried.after)), len(tried.after.deck))

    def outcome(self, tried: _Try) -> str:
        useful, bobby = self._useful(tried.after), _bobby(tried)
        lost = [_named(card) for card in _uses(tried.before, bobby) if card not in useful]
        cost = (
            f"Only bobby {bobby} could use {listed(lost)}."
            if lost
            else f"None of them needed bobby {bobby}."
        )
        return f"{len(useful)} of the {len(tried.after.deck)} cards can now free somebody. {cost}"

    def suits(self, view: BeanfieldView) -> bool:
        is_short = len(view.deck) <= 6 and len(view.waiting) >= 3
        return is_short and not any(map(view.would_free, view.waiting))


KINDS = (Average(), Spare())
PUZZLES = mined("beanfield", __package__, KINDS)
