"""Why a move of Stones is illegal."""

from stonehenge_nb import IllegalMove, Move
from stonehenge_nb.toolbox import count, listed, seat_name

from . import rules
from .board import CELLS, FACES, STRAIGHTS, Board
from .moves import Die, Pass, Place, Remove, Take


def refusal(board: Board, move: Move) -> IllegalMove:
    match board.step, move:
        case "die", Die(face) if face in FACES:
            return IllegalMove(rules.ROLL, f"This die never shows {face}: its weight is 0.")
        case "die", Die(face):
            return IllegalMove(rules.ROLL, f"The die has faces 1 to 6, not {face}.")
        case "die", _:
            return IllegalMove(rules.ROLL, "The die is still rolling.")
        case "place", Place(cell) if cell in CELLS:
            return IllegalMove(rules.PLACE, f"You already have a stone on {cell}.")
        case "place", Place(cell):
            return _no_such_cell(cell)
        case "place", _:
            stones = count(board.to_place, "stone")
            word = board.space_of(board.turn)
            return IllegalMove(rules.PLACE, f"You are on {word}, and must place {stones} now.")
        case ("remove", Remove(seat, cell)) | ("take", Take(seat, cell)):
            return _raid_refusal(board, seat, cell)
        case "remove", Pass():
            return IllegalMove(rules.REMOVE, "You cannot pass on R1: remove an opponent's stone.")
        case "remove", _:
            return IllegalMove(rules.REMOVE, "You are on R1: remove an opponent's stone.")
        case "take", _:
            return IllegalMove(rules.TAKE, "You are on TAKE: take an opponent's stone, or pass.")
        case "roll", Die():
            return IllegalMove(rules.ROLL, "You cannot choose the number. Roll the die.")
    return IllegalMove(rules.ROLL, "A turn starts with a roll of the die.")


def _no_such_cell(cell: str) -> IllegalMove:
    return IllegalMove(rules.STONES, f"There is no cell {cell}. An area runs from a1 to d4.")


def _raid_refusal(board: Board, seat: int, cell: str) -> IllegalMove:
    rule, owner = rules.TAKE if board.step == "take" else rules.REMOVE, seat_name(seat)
    if seat >= board.players:
        return IllegalMove(rule, f"Only {board.players} are playing.")
    if seat == board.turn:
        rule = rules.OPPONENTS if board.step == "take" else rule
        return IllegalMove(rule, "That is your own area. Choose an opponent's stone.")
    if cell not in CELLS:
        return _no_such_cell(cell)
    if cell not in board.areas[seat]:
        return IllegalMove(rule, f"{owner} has no stone on {cell}.")
    if board.is_safe(seat):
        return IllegalMove(rules.SAFE, f"{owner} is on SAFE, so nobody can touch those stones.")
    locks = board.locks_on(seat, cell)
    return IllegalMove(
        rules.LOCK if locks[0] in STRAIGHTS else rules.DIAGONALS,
        f"{owner}'s stone on {cell} is locked in {listed(locks)}. Only TAKE can shift it.",
    )
