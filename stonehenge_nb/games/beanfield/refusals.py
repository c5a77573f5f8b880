"""Why a move of Battle of the Beanfield is illegal."""

from stonehenge_nb import IllegalMove, Move
from stonehenge_nb.toolbox import Card, Deal, listed

from . import rules
from .board import BOBBIES, SUPPLY, Board, no_such_bobby
from .moves import Dump, Hippie, Play

_WHAT_COMES_NOW = {
    "hippie": (rules.HIPPIES, "The hippies are still lining up."),
    "card": (rules.ROUND, "A card must be turned up now."),
    "place": (rules.ROUND, "First give the card you turned up to a bobby."),
}


def takes(under: Card) -> str:
    """The numbers that fit on a card: "12 or higher"."""
    if under.is_trilithon:
        return "any card"
    return f"{under.number} or {'higher' if under.is_day else 'lower'}"


def refusal(board: Board, move: Move) -> IllegalMove:
    match board.step, move:
        case "place", Play(bobby) | Dump(bobby):
            return _placing_refusal(board, bobby)
        case "hippie", Hippie(colour) if colour in SUPPLY:
            reason = f"All {SUPPLY[colour]} {colour} hippies are already in line."
            return IllegalMove(rules.HIPPIES, reason)
        case "card", Deal(card):
            return IllegalMove(rules.ROUND, f"The {card.name} has already been turned up.")
    return IllegalMove(*_WHAT_COMES_NOW[board.step])


def _placing_refusal(board: Board, bobby: int) -> IllegalMove:
    if bobby not in BOBBIES:
        return IllegalMove(rules.BOBBIES, no_such_bobby(bobby))
    if bobby not in board.waiting:
        others = f"Choose bobby {listed(board.waiting, 'or')}."
        if not board.round:
            return IllegalMove(rules.FIRST_CARDS, f"Bobby {bobby} already has a card. {others}")
        return IllegalMove(rules.ROUND, f"Bobby {bobby} has had a card this round. {others}")
    under, card = board.card_of(bobby), board.card
    if under is None or card is None:
        reason = f"Nothing is dumped in the set-up. Play the card on bobby {bobby}."
        return IllegalMove(rules.FIRST_CARDS, reason)
    return IllegalMove(
        rules.DAY if under.is_day else rules.NIGHT,
        f"Bobby {bobby} holds {under.name}, which takes {takes(under)}, so {card.number} does "
        "not fit. You may still dump it there.",
    )
