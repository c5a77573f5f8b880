"""A decoder's notes: which cards cannot be the clue, and why."""

from typing import NamedTuple

from stonehenge_nb.toolbox import NUMBER_CARDS, Card, listed

from .board import Board
from .traits import false_answers, shared_traits


class Note(NamedTuple):
    """Why a card is crossed out."""

    reason: str
    certain: bool = True  # False where it rests on an encoder who may have erred
    query: Card | None = None  # the first query that ruled it out


def trait_words(traits: tuple[str, ...]) -> str:
    """Traits as a phrase, such as "day and the digit 2" for ("day", "2")."""
    words = [trait for trait in traits if not trait.isdigit()]
    if digits := [trait for trait in traits if trait.isdigit()]:
        words.append(f"the digit{'s' * (len(digits) > 1)} {listed(digits)}")
    return listed(words)


def notes(board: Board, hand: tuple[Card, ...]) -> dict[Card, Note]:
    found = {}
    for card in NUMBER_CARDS:
        if card in hand:
            found[card] = Note(f"{card.name} is in your hand.")
        elif card in board.discards:
            found[card] = Note(f"{card.name} was the clue in an earlier round.")
        elif against := false_answers(board.queries, board.answers, card):
            found[card] = _answer_note(card, against[0], certain=not board.errors)
    return found


def _answer_note(card: Card, query: Card, certain: bool) -> Note:
    shared = shared_traits(query, card)
    if card == query:
        reason = f"{card.name} was queried, and got a no."
    elif shared:
        reason = f"{card.name} shares {trait_words(shared)} with {query.name}, which got a no."
    else:
        reason = f"{card.name} shares nothing with {query.name}, which got a yes."
    doubt = "" if certain else " It is out unless that answer was an error."
    return Note(reason + doubt, certain, query)
