"""The coach's words for Stonehenge Hippie Festival."""

from collections.abc import Callable
from random import Random

from stonehenge_nb import Move
from stonehenge_nb.bots import finish
from stonehenge_nb.toolbox import Card, count, listed, seat_name

from ..board import STALLS, Board, flagged
from ..goals import Goal
from ..moves import Dance, Eat, Jump, Keep, Retag, Shop, Slide, Snack, Start, Steal, Step, Swap, Tag
from ..narration import a_snack, standing
from ..refusals import spaces_named
from ..state import HippieFestivalState, HippieFestivalView
from .normal import goal_turns
from .strong import Outlook
from .turns import endings, flipped, kinds

_DEPTH = 1
_NUDGES = {
    "choose": "Would a fresh card suit your snacks better, and what would yours do as an action?",
    "snack": "Which colour does it still need?",
    "step": "Look at what each neighbouring stall sells, and who stands there.",
    "lead": "A free step changes where you can shop, slide and tag.",
    "eat": "Which snack can you do without?",
}
_ACTION_NUDGES = {
    "shop": "Look at the stall that you are standing at.",
    "jump": "Look at where the action card leads.",
    "slide": "Think about where you want to be standing.",
    "dance": "You have company, and others have snacks to lose.",
    "steal": "Look at what your company is carrying.",
    "tag": "Look at the stones near you.",
}


def _nearer_goal(board: Board, seat: int, card: Card) -> Goal:
    holdings = board.snacks[seat], board.dudes[seat], flagged(board.flags, seat)
    return min(board.goals(seat, card), key=lambda goal: goal_turns(goal, *holdings))


def nudge(view: HippieFestivalView, move: Move) -> str:
    if view.secret is None:
        return "You have no goal yet. Which space is near two trilithons, or clear of thieves?"
    pointer = _NUDGES.get(view.step) or _ACTION_NUDGES[move.kind]
    return f"Your nearer goal is {_nearer_goal(view, view.mover, view.secret)}. {pointer}"


def reason(view: HippieFestivalView, move: Move) -> str:
    seat, secret = view.mover, view.secret
    if secret is None:
        assert isinstance(move, Start)
        return f"Starts on {move.space} with {a_snack(STALLS[move.space])}, before goals are known."
    outlook = Outlook(view, Random(0), _DEPTH)
    if isinstance(move, Keep | Swap):
        return _keep_or_swap(view, outlook, move, secret)
    # Where keep or swap is still to come, the first prospect is that of keeping.
    kept = finish(outlook.explore(move))[0]
    end = max(kept.ends, key=lambda end: outlook.judge(end, list(kept.cards)))
    goal, deed = _nearer_goal(end, seat, secret), _deed(view, move)
    if end.is_over:
        return f"{deed}, and you can win this turn with {goal}."
    when = "That leaves" if view.step == "eat" else "You can end the turn with"
    return f"{deed}. {when} {standing(goal)}.{_next_turn(view, end, goal)}"


def _keep_or_swap(view: HippieFestivalView, outlook: Outlook, move: Move, secret: Card) -> str:
    (kept,), (swapped,) = (finish(outlook.explore(each)) for each in (Keep(), Swap()))
    own, fresh = kept.worth(outlook.judge), swapped.best(outlook.judge)
    goal = _nearer_goal(view, view.mover, secret)
    if own == 1:
        return "Keeps a card that wins this turn." if move is Keep() else "Gives up a winning card."
    draws = list(zip(fresh, swapped.cards.values()))
    better = sum(times for worth, times in draws if worth > own)
    worse = sum(times for worth, times in draws if worth < own / 2)
    odds = (
        f"Of the {swapped.cards.total()} cards that a swap might bring, "
        f"{better or 'none'} would raise your chances, "
        f"and {worse or 'none'} would halve them or worse."
    )
    if move is Keep():
        return f"Keeps your card, with {standing(goal)}. {odds}"
    return f"Changes your goals, and offers a jump to {spaces_named(secret)}. {odds}"


def _deed(view: HippieFestivalView, move: Move) -> str:
    def purchase(space: int) -> str:
        colour = STALLS[space]
        offer = view.on_offer(colour)
        if colour in offer:
            return a_snack(colour)
        return "any snack that is left" if offer else "nothing, as all is sold out"

    match move:
        case Shop():
            return f"Shops for {purchase(view.dudes[view.turn])}"
        case Jump(space):
            return f"Jumps to {space} for {purchase(space)}"
        case Slide(space) | Step(space):
            return f"{move.kind.title()}s to the {STALLS[space]} stall on {space}"
        case Dance(partner):
            eaters = listed(map(seat_name, view.eaters(partner))) or "nobody"
            return f"Makes {eaters} eat, and gives you a step"
        case Steal(seat, colour):
            held = view.snacks[seat].of(colour)
            return f"Takes {a_snack(colour)} from {seat_name(seat)}, who has {held}"
        case Tag(number) | Retag(number):
            owner = view.flags[number - 1]
            pushed = "" if owner is None else f" in place of {seat_name(owner)}'s"
            return f"Flies your flag on trilithon {number}{pushed}"
        case Snack(colour):
            return f"Takes {a_snack(colour)}"
        case Eat(colour):
            return f"Eats {a_snack(colour)}, of which you have {view.snacks[view.mover].of(colour)}"
    return "Stays where you are"


def _next_turn(view: HippieFestivalView, end: HippieFestivalState, goal: Goal) -> str:
    """The odds of the next flip, over the cards that this seat has not seen."""
    seat, unseen = view.mover, kinds(view.unseen())

    def share(suits: Callable[[Card], bool]) -> str:
        good, cards = sum(n for card, n in unseen.items() if suits(card)), unseen.total()
        return f"{good} of the {count(cards, 'unseen card')} ({good / cards:.0%})" if good else ""

    def wins_with(card: Card) -> bool:
        return any(ending.is_over for ending in endings(flipped(end, seat, card)))

    if goal.need - goal.have <= 1 and (winning := share(wins_with)):
        return f" If nobody interferes, {winning} would win on your next turn."
    if useful := share(lambda card: card.colour in goal.missing):
        return f" Next turn, {useful} would offer a jump to a snack you need."
    return ""
