"""The coach's words for Stones."""

from fractions import Fraction
from math import prod

from stonehenge_nb import Move
from stonehenge_nb.bots import percent
from stonehenge_nb.toolbox import count, listed, seat_name

from ..board import PLACINGS, REMOVE, Board, lines
from ..moves import Pass, Place, Remove, Take
from ..state import StonesView


def _chance(board: Board, seat: int, *words: str) -> Fraction:
    """That this seat's next roll lands on one of `words`."""
    weight = sum(board.die[face - 1] for face in board.faces_onto(seat, *words))
    return Fraction(weight, sum(board.die))


def _odds(chance: Fraction) -> str:
    if chance in (0, 1):
        return "a 100% chance" if chance else "no chance"
    if chance.denominator > 36:
        return f"a {percent(float(chance))} chance"
    article = "an" if chance.numerator in (8, 11, 18) else "a"
    return f"{article} {chance.numerator} in {chance.denominator} chance"


def nudge(view: StonesView, move: Move) -> str:
    after = view.sample().apply(move)
    match move:
        case Place() if after.is_over:
            return "Any empty cell wins."
        case Place() if after.lines_over(view, view.turn):
            return "You can lock a line with this stone."
        case Place() if view.loose(view.turn):
            return "Which line would bring your loose stones nearest to a lock?"
        case Place() if view.areas[view.turn]:
            return "A new line can use stones that are locked already. Which is nearest to full?"
        case Place() if view.diagonals:
            return "Some cells lie on more lines than others."
        case Place():
            return "Every cell is as good as another. Pick a line and keep to it."
        case Take(seat) if view.lines_over(after, seat):
            return "TAKE can break a lock. Which stone holds the most together?"
        case Remove() | Take() if view.players > 2:
            return "Who is nearest to winning, and which stone would they miss most?"
        case Remove() | Take():
            return "Which stone is doing most towards the next lock?"
        case Pass():
            return "You do not have to take a stone."
    return "There is nothing to choose until the die has been rolled."


def reason(view: StonesView, move: Move) -> str:
    after = view.sample().apply(move)
    match move:
        case Place() if after.is_over:
            return f"That makes {count(view.goal, 'stone')}, and wins."
        case Place(cell):
            return f"{_placing(view, after, cell)} {_danger(after, view.turn)}".strip()
        case Remove(seat, cell) | Take(seat, cell):
            return _raid(view, after, seat, cell)
        case Pass():
            return "Leaves every stone where it is, and gives up a free stone for your pile."
    if not view.piles[view.turn]:
        return "Your pile is empty, so you need +1 or +2 before you can place."
    return f"You have {_odds(_chance(view, view.turn, *PLACINGS))} of landing on P1 or P2."


def _nearest_line(board: Board, seat: int, cell: str) -> tuple[int, str]:
    """The stones missing from the fullest line through `cell`, and its name."""
    area = board.areas[seat]
    through = {name: line for name, line in lines(board.diagonals).items() if cell in line}
    name = min(through, key=lambda name: len(through[name].difference(area)))
    return len(through[name].difference(area)), name


def _placing(view: Board, after: Board, cell: str) -> str:
    if locks := after.lines_over(view, view.turn):
        return f"Locks {listed(locks)}."
    missing, line = _nearest_line(after, view.turn, cell)
    return f"Brings {line} within {count(missing, 'stone')} of a lock."


def _danger(after: Board, seat: int) -> str:
    if after.players == 1 or after.turn == seat:  # alone, or with a second stone to come
        return ""
    loose = len(after.loose(seat))
    if not loose:
        return "All your stones are then locked, so R1 cannot touch you."
    others = (other for other in range(after.players) if other != seat)
    hit = 1 - prod((1 - _chance(after, other, REMOVE) for other in others), start=Fraction(1))
    stones = f"That leaves {count(loose, 'stone')} loose"
    if not hit:
        return f"{stones}, but no opponent can reach R1 before your next turn."
    return f"{stones}, with {_odds(hit)} that an opponent lands on R1 before your next turn."


def _raid(view: Board, after: Board, seat: int, cell: str) -> str:
    owner = seat_name(seat)
    if broken := view.lines_over(after, seat):
        freed = len(view.locked(seat)) - len(after.locked(seat)) - 1
        opening = f", opening {count(freed, 'more stone')} to R1" if freed else ""
        harm = f"breaks {listed(broken)}{opening}"
    else:
        missing, line = _nearest_line(after, seat, cell)
        harm = f"leaves {line} needing {count(missing, 'stone')} to lock"
    sentence = f"Cuts {owner} to {after.scores[seat]} of {view.goal}, and {harm}."
    if after.piles[view.turn] > view.piles[view.turn]:
        sentence += f" Your pile grows to {after.piles[view.turn]}."
    if not after.piles[seat]:
        return f"{sentence} {owner} has no stone in the pile to replace it."
    chance = _odds(_chance(after, seat, *PLACINGS))
    return f"{sentence} {owner} has {chance} of placing again next turn."
