"""What a query shares with a clue. Sets of cards are bits here, which keeps deduction cheap."""

from collections.abc import Iterable

from stonehenge_nb.toolbox import BIT, NUMBER_CARDS, Card, bits


def traits(card: Card) -> tuple[str, ...]:
    """29 day has ("day", "red", "2", "9")."""
    return ("day" if card.is_day else "night", card.colour, *dict.fromkeys(str(card.number)))


def shared_traits(query: Card, clue: Card) -> tuple[str, ...]:
    return tuple(trait for trait in traits(query) if trait in traits(clue))


EVERY_CARD = bits(NUMBER_CARDS)
_TRAITS = {card: set(traits(card)) for card in NUMBER_CARDS}
# For each query, the clues that say yes to it.
YES_TO = {
    query: bits(clue for clue, theirs in _TRAITS.items() if not own.isdisjoint(theirs))
    for query, own in _TRAITS.items()
}


def true_answer(query: Card, clue: Card) -> str:
    return "yes" if YES_TO[query] & BIT[clue] else "no"


def saying_yes(query: Card, clues: Iterable[Card]) -> int:
    """How many of these clues would say yes to the query."""
    return (bits(clues) & YES_TO[query]).bit_count()


def agreeing(queries: Iterable[Card], answers: Iterable[str]) -> int:
    """The clues for which all these answers are true. Silence rules nothing out."""
    clues = EVERY_CARD
    for query, answer in zip(queries, answers):
        if answer != "silence":
            clues &= YES_TO[query] if answer == "yes" else ~YES_TO[query]
    return clues


def false_answers(queries: Iterable[Card], answers: Iterable[str], clue: Card) -> list[Card]:
    """The queries that were answered falsely, if this is the clue."""
    return [
        query
        for query, answer in zip(queries, answers)
        if answer != "silence" and answer != true_answer(query, clue)
    ]
