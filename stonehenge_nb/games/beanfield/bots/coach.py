"""The coach's words for Battle of the Beanfield."""

from math import comb

from stonehenge_nb import Move
from stonehenge_nb.bots import percent
from stonehenge_nb.toolbox import Card, count

from ..board import FREES, ROUNDS, Board
from ..moves import Dump, Play


def nudge(view: Board, move: Move) -> str:
    assert isinstance(move, Play | Dump) and view.card
    colour = FREES[view.card]
    freed, most = _freed(view, move), max(map(view.would_free, view.waiting))
    if freed and freed == most:
        return f"Look for {colour} hippies where this card fits. How many can you free at once?"
    if freed:
        return f"The biggest {colour} group can wait. Which line has most to lose if it is passed?"
    if most:
        return (
            f"You could free some {colour} hippies, but that bobby may have a better card coming."
        )
    if view.round == ROUNDS:
        return "This card frees nobody. Which bobby is least likely to need one of the last cards?"
    fitting = percent(len(view.fitting(view.card)) / len(view.deck))
    if not view.round:
        return (
            f"{fitting} of the unseen cards will fit on this one. A line of many colours needs "
            "an easy card more than a line of few."
        )
    return "This card frees nobody. Which bobby can best spare a turn, or needs a new card?"


def reason(view: Board, move: Move) -> str:
    assert isinstance(move, Play | Dump) and view.card
    bobby, colour, freed = move.bobby, FREES[view.card], _freed(view, move)
    line = view.would_leave(bobby) if freed else view.line(bobby)
    left = set(line)
    if freed:
        does = f"Frees {count(freed, f'{colour} hippie')}"
    elif view.round:
        does = "Frees nobody"
    else:
        does = f"Bobby {bobby} has {count(len(left), 'colour')} to free"

    if not left:
        sentences = [f"{does}, and bobby {bobby} has nobody left to free."]
    elif view.round == ROUNDS:
        stranded = count(len(line), "hippie")
        sentences = [f"{does}, and leaves {stranded} with bobby {bobby} for good."]
    else:
        fitting = percent(len(view.fitting(view.card)) / len(view.deck))
        useful = percent(_useful(view, view.card, left) / len(view.deck))
        sentences = [
            f"{does}, and {fitting} of the unseen cards will fit on this one; {useful} would "
            "also free someone there."
        ]
    under, to_come = view.card_of(bobby), len(view.waiting) - 1
    if under and left and to_come and not freed:
        misses = len(view.deck) - _useful(view, under, left)
        runs = comb(len(view.deck), to_come)
        sentences.append(
            "The chance that a later card this round would have freed anyone there is "
            f"{percent((runs - comb(misses, to_come)) / runs)}."
        )
    return " ".join(sentences)


def _freed(view: Board, move: Play | Dump) -> int:
    return view.would_free(move.bobby) if isinstance(move, Play) else 0


def _useful(view: Board, under: Card, colours: set[str]) -> int:
    """The unseen cards that fit on a card and free one of those colours."""
    return sum(FREES[card] in colours for card in view.fitting(under))
