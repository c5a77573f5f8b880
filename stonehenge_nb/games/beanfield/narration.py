"""Battle of the Beanfield in sentences."""

from stonehenge_nb import Move
from stonehenge_nb.toolbox import Card, count

from .board import ALL_HIPPIES, FREES, ROUNDS, Board
from .moves import Dump, Play


def spoken(card: Card) -> str:
    """A card with its colour: "red 29 day" or "red trilithon"."""
    return card.name if card.is_trilithon else f"{card.colour} {card.name}"


def narrate(before: Board, move: Move | None, after: Board) -> str:
    if isinstance(move, Play | Dump):
        told = _placing(before, move, after)
        if after.round > before.round:
            return f"{told} Round {after.round} of {ROUNDS} began."
        return told
    # A turned card gets no line of its own: the prompt names it, and so does its placing.
    if before.step == "hippie" and after.bus:
        return f"The hippies lined up. The one left over, in {after.bus[0]}, took the wheel."
    return ""


def _placing(before: Board, move: Play | Dump, after: Board) -> str:
    assert before.card
    name, colour = before.card.name, FREES[before.card]
    if isinstance(move, Dump):
        return f"p1 dumped the {name} on bobby {move.bobby}, freeing nobody."
    if freed := before.would_free(move.bobby):
        return (
            f"p1 played the {name} on bobby {move.bobby} and freed "
            f"{count(freed, f'{colour} hippie')}: {after.scores[0]} in the bus."
        )
    if before.round:
        return f"p1 played the {name} on bobby {move.bobby}, who held no {colour} hippie."
    return f"p1 gave the {name} to bobby {move.bobby}."


def phrase(view: Board, move: Move) -> str:
    assert isinstance(move, Play | Dump)
    if not view.round:
        return f"giving the card to bobby {move.bobby}"
    return f"{'playing' if isinstance(move, Play) else 'dumping'} on bobby {move.bobby}"


def prompt(view: Board) -> str:
    if view.card is None:
        return "The hippies are lining up." if view.step == "hippie" else "A card is being turned."
    if not view.round:
        return f"Choose a bobby to start with the {spoken(view.card)}."
    if any(map(view.fits, view.waiting)):
        return f"Choose a bobby for the {spoken(view.card)}."
    return f"Choose a bobby to dump the {spoken(view.card)} on: it fits nowhere."


def verdict(view: Board) -> str:
    aboard = view.scores[0]
    if aboard == ALL_HIPPIES:
        return f"The bus drove off with all {ALL_HIPPIES} hippies: a perfect score!"
    return (
        f"The bus drove off with {aboard} of the {ALL_HIPPIES} hippies, "
        f"leaving {ALL_HIPPIES - aboard} behind."
    )
