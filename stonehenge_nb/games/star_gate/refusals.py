"""Why a move of The Star Gate is illegal, from what the mover can see."""

from stonehenge_nb import IllegalMove, Move
from stonehenge_nb.toolbox import Deal

from . import rules
from .board import Board
from .moves import Clue, Guess, No, Query, Silence, Wait, Yes

_WHAT_COMES_NOW = {
    "deal": (rules.CARDS, "The hands are still being dealt."),
    "clue": (rules.CLUE, "First the encoder must choose a card from their hand as the clue."),
    "query": (rules.QUERY, "The lead decoder must make a query now. Guesses follow an answer."),
    "answer": (rules.ANSWER, "First the encoder must answer the query."),
    "guess": (rules.GUESS, "Before the next query, each decoder still in must guess or wait."),
    "draw": (rules.NEXT_ROUND, "The encoder must draw a card now."),
}


def refusal(board: Board, move: Move) -> IllegalMove:
    # Answering is a public step at a shared screen, so no reason names a trait of the clue.
    match board.step, move:
        case _, Deal(card) | Clue(card) | Query(card) | Guess(card) if card.is_trilithon:
            return IllegalMove(rules.CARDS, "The trilithon cards are not used in this game.")
        case "deal" | "draw", Deal(card):
            return IllegalMove(rules.CARDS, f"{card.name} is not in the deck.")
        case "clue", Clue(card):
            return IllegalMove(rules.CLUE, f"{card.name} is not in your hand.")
        case "query", Query(card):
            earlier = next(query for query in board.queries if query.number == card.number)
            return IllegalMove(
                rules.QUERY,
                f"The number {card.number} is spent: {earlier.name} was queried this round.",
            )
        case "answer", Silence():
            earlier = board.queries[board.answers.index("silence")]
            return IllegalMove(
                rules.SILENCE, f"You may be silent once a round, and you were on {earlier.name}."
            )
        case "answer", Yes() | No():
            shares, truth = ("no trait", "no") if isinstance(move, Yes) else ("a trait", "yes")
            return IllegalMove(
                rules.ANSWER,
                f"{board.queries[-1].name} shares {shares} with the clue, so the true answer is "
                f"{truth}.",
            )
        case "guess", Wait():
            return IllegalMove(
                rules.LAST_DISK, f"All {board.disks} disks are spent, so you must guess now."
            )
    return IllegalMove(*_WHAT_COMES_NOW[board.step])
