"""Puzzles of The Star Gate."""

from collections.abc import Sequence

from stonehenge_nb.learning.puzzles.kind import Kind, Try
from stonehenge_nb.learning.puzzles.puzzle import mined
from stonehenge_nb.toolbox import Card, count, listed

from . import rules
from .moves import Guess, Query
from .notepad import trait_words
from .state import StarGateView
from .traits import saying_yes, shared_traits, true_answer

_Try = Try[StarGateView]


def _card(tried: _Try) -> Card | None:
    move = tried.moves[0]
    return move.card if isinstance(move, Guess | Query) else None


def _named(card: Card) -> str:
    return f"{card.name} ({card.colour})".replace(" ", "\N{NO-BREAK SPACE}")


def _answered(view: StarGateView, answer: str) -> list[Card]:
    return [query for query, said in zip(view.queries, view.answers) if said == answer]


class _Decoding(Kind[StarGateView]):
    players, left_out, is_aided = (3,), ("last_round", "discards"), False


class Deduce(_Decoding):
    name, title = "deduce", "Name the clue"
    steps = ("guess",)
    rules = (rules.ANSWER, rules.TRAITS, rules.DIGITS)
    method = (
        "Start with each no: the clue has none of that card's traits. "
        "Then it must share a trait with every yes."
    )
    order = "Only one card fits these answers: guess it."

    def setting(self, view: StarGateView) -> str:
        said = (
            f"{word.title()} to {listed(map(_named, cards))}."
            for word in ("no", "yes")
            if (cards := _answered(view, word))
        )
        return " ".join([*said, "It is not in your hand."])

    def worth(self, tried: _Try) -> int:
        return int(tried.before.candidates() == [_card(tried)])

    def looks(self, tried: _Try) -> float:
        """Guess any card that shares nothing with a no."""
        card = _card(tried)
        return bool(
            card and not any(shared_traits(no, card) for no in _answered(tried.before, "no"))
        )

    def outcome(self, tried: _Try) -> str:
        view, card = tried.before, _card(tried)
        if card is None:
            return "There is no need to wait: these answers are enough."
        if note := view.notepad().get(card):
            return note.reason
        shared = (
            f"{trait_words(shared_traits(yes, card))} with {yes.name}"
            for yes in _answered(view, "yes")
        )
        return f"{card.name} shares nothing with any no. It shares {'; '.join(shared)}."

    def pointer(self, right: _Try) -> str:
        return f"The clue is {right.before.candidates()[0].colour}."

    def marks(self, tried: _Try) -> Sequence[str]:
        card = _card(tried)
        note = tried.before.notepad().get(card) if card else None
        return [each for each in (card, note and note.query) if each]

    def suits(self, view: StarGateView) -> bool:
        # With another decoder still in, a wrong guess does not turn the clue over.
        return (
            len(view.still_in()) > 1
            and {"yes", "no"} <= set(view.answers)
            and len(view.candidates()) == 1
        )

    def is_dull(self, right: Sequence[_Try], wrong: Sequence[_Try]) -> bool:
        return _card(right[0]) in right[0].before.queries or sum(map(self.looks, wrong)) > 12


class Split(_Decoding):
    name, title = "split", "Split what is left"
    steps = ("query",)
    rules = (rules.ANSWER, rules.TRAITS, rules.QUERY)
    method = (
        "Look for a colour and digits that, between them, catch half of the cards. "
        "Your query need not be one of them."
    )
    short = "Another query splits them more evenly."
    order = "Make the query that splits these cards most evenly."

    def setting(self, view: StarGateView) -> str:
        return f"The clue is {listed(map(_named, view.candidates()), 'or')}."

    def worth(self, tried: _Try) -> int:
        """The cards that either answer is sure to rule out."""
        left = tried.before.candidates()
        yes = saying_yes(tried.after.queries[-1], left)
        return min(yes, len(left) - yes)

    def looks(self, tried: _Try) -> float:
        """Query a card that could be the clue; failing that, one that some of them would answer."""
        return (_card(tried) in tried.before.candidates()) + (self.worth(tried) > 0)

    def outcome(self, tried: _Try) -> str:
        query, left = tried.after.queries[-1], tried.before.candidates()
        yes = [card for card in left if true_answer(query, card) == "yes"]
        if len(yes) in (0, len(left)):
            return f"All {len(left)} say {'yes' if yes else 'no'} to {query.name}: no news."
        names = listed(card.name for card in yes)
        return f"{query.name} splits them {len(yes)} to {len(left) - len(yes)}: yes from {names}."

    def pointer(self, right: _Try) -> str:
        query, left = right.after.queries[-1], right.before.candidates()
        return (
            f"A {query.colour} query can get a yes from {count(saying_yes(query, left), 'card')}."
        )

    def marks(self, tried: _Try) -> Sequence[str]:
        query = tried.after.queries[-1]
        return [card for card in tried.before.candidates() if true_answer(query, card) == "yes"]

    def suits(self, view: StarGateView) -> bool:
        return 4 <= len(view.candidates()) <= 8

    def is_dull(self, right: Sequence[_Try], wrong: Sequence[_Try]) -> bool:
        return len(right) > 6


KINDS = (Deduce(), Split())
PUZZLES = mined("star_gate", __package__, KINDS)
