"""Stones in sentences."""

from stonehenge_nb import Move
from stonehenge_nb.toolbox import count, listed, seat_name

from .board import GAINS, LOSE, PLACINGS, REMOVE, SAFE, Board, printed
from .moves import Die, Pass, Place, Remove, Take


def narrate(before: Board, move: Move | None, after: Board) -> str:
    turn, who = before.turn, seat_name(before.turn)
    match move:
        case Die(face):
            word = printed(after.space_of(turn))
            return f"{who} rolled {face} and landed on {word}{_effect(before, after)}."
        case Place(cell):
            locks = after.lines_over(before, turn)
            locking = f", locking {listed(locks)}" if locks else ""
            placed = f"{after.scores[turn]} of {after.goal}"
            return f"{who} placed a stone on {cell}{locking}: {placed}."
        case Remove(seat, cell):
            return f"{who} sent {seat_name(seat)}'s stone on {cell} back to the box."
        case Take(seat, cell):
            broken = before.lines_over(after, seat)
            breaking = f", breaking {listed(broken)}" if broken else ""
            return f"{who} took {seat_name(seat)}'s stone on {cell}{breaking}."
        case Pass():
            return f"{who} took nothing."
    return ""


def _effect(before: Board, after: Board) -> str:
    """What the new space did by itself, or why it did less than it says."""
    turn = before.turn
    word, pile = after.space_of(turn), after.piles[turn]
    gained = pile - before.piles[turn]
    if word in GAINS:
        if not gained:
            return ", but the box was empty"
        short = " with the box's last stone" if gained < GAINS[word] else ""
        return f", making a pile of {pile}{short}"
    if word == LOSE:
        return f", leaving a pile of {pile}" if gained else ", with no stone to give back"
    if word in PLACINGS:
        if pile >= PLACINGS[word]:
            return ""
        return ", with only 1 stone to place" if pile else ", with no stone to place"
    if word == SAFE or after.step != "roll":
        return ""
    if after.players == 1:
        return ", with nobody to raid"
    owners = [seat for seat in range(after.players) if seat != turn and after.areas[seat]]
    defences = dict.fromkeys("safe" if after.is_safe(seat) else "locked" for seat in owners)
    if not owners:
        return f", with no stone to {'remove' if word == REMOVE else 'take'}"
    return f", but every opponent's stone was {listed(defences, 'or')}"


def phrase(view: Board, move: Move) -> str:
    match move:
        case Place(cell):
            return f"placing on {cell}"
        case Remove(seat, cell):
            return f"removing {seat_name(seat)}'s stone on {cell}"
        case Take(seat, cell):
            return f"taking {seat_name(seat)}'s stone on {cell}"
        case Pass():
            return "taking nothing"
    return "rolling the die"


def prompt(view: Board) -> str:
    if view.step == "place":
        return f"Choose a cell for your {'first ' * (view.to_place > 1)}stone."
    return {
        "roll": "Roll the die.",
        "remove": "Choose an unlocked stone to remove.",
        "take": "Choose a stone to take, or pass.",
    }.get(view.step, "The die is rolling.")


def verdict(view: Board) -> str:
    (winner,) = view.winners
    won = f"{seat_name(winner)} placed {count(view.goal, 'stone')} and won"
    if view.players == 2:
        return f"{won}, {view.goal} to {view.scores[1 - winner]}."
    return f"{won}."
