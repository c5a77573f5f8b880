"""The walkthrough of Stones."""

from typing import Any, cast

from stonehenge_nb import Move, Step, Task, position
from stonehenge_nb.toolbox import count, listed

from . import rules
from .board import CELLS, REMOVE, SAFE, TAKE
from .moves import Pass, Place, Take
from .state import StonesState


def _position(players: int = 2, **keywords: Any) -> StonesState:
    return cast(StonesState, position("stones", players, **keywords))


def _roll(goal: str = "Roll the die.") -> Task:
    return Task(goal, "roll", "Press “Roll the die”, or the big die on the board.")


def _onto(state: StonesState, word: str, seat: int = 0) -> tuple[Task | str, str]:
    """A roll that takes this seat's pawn to that word."""
    return "roll" if seat else _roll(), f"die {state.faces_onto(seat, word)[0]}"


def _all_but(cell: str) -> list[str]:
    return [each for each in CELLS if each != cell]


def _locking(goal: str, cell: str, *hints: str) -> Task:
    """The task of placing on the one cell that locks most."""

    def judge(before: StonesState, move: Move, after: StonesState) -> str | None:
        if move is Place(cell):
            return None
        if locks := after.lines_over(before, 0):
            return f"That locks only {listed(locks)}."
        return f"That fills no line, and leaves {count(len(after.loose(0)), 'stone')} loose."

    return Task(goal, str(Place(cell)), hints, judge)


def _breaks_all(before: StonesState, move: Take | Pass, after: StonesState) -> str | None:
    if isinstance(move, Pass):
        return "You may pass, but it gains you nothing."
    standing = after.full_lines(move.seat)
    return f"That leaves {listed(standing)} locked." if standing else None


_OPENING = _position()
_PLACING = _position(pawns=(6, 19), piles=(7, 5))
_LOSING = _position(pawns=(4, 8), piles=(1, 3), areas=("b2 c2", "a1 d4"))
_REMOVING = _position(pawns=(11, 21), piles=(3, 2), areas=("b2 c3", "a2 b2 d2 c4"))
_LOCKING = _position(pawns=(13, 21), piles=(3, 2), areas=("a3 b3 d3", "a2 b2 c4"))
_DOUBLE = _position(pawns=(16, 29), piles=(2, 3), areas=("a1 a2 b2 c3 d1 d2 d3", "a2 b2 c2 d2 c4"))
_RESISTING = _position(
    pawns=(28, 33), piles=(2, 3), areas=("a1 b2 c3 d1 d2 d3 d4", "a2 b2 c2 d2 a1 b1 b3 b4")
)
_TAKING = _position(
    pawns=(5, 13), piles=(1, 2), areas=("a1 b2 c3 d1 d2 d3 d4", "a2 b2 c2 d2 b1 b3 b4")
)
_SHELTERING = _position(
    pawns=(13, 24), piles=(3, 2), areas=("a1 a2 b1 b2 c3 d1 d2 d3 d4", "a2 c2 d2 b1 b3 b4 c1")
)
_CROWD = _position(
    4,
    pawns=(2, 18, 25, 30),
    piles=(3, 2, 4, 3),
    areas=(
        "a1 b1 c1 d1 b2 c3",
        "a1 a2 a3 a4 b1 b2 b4 c1 c3 d1 d3 d4",
        "b2 c2 c3",
        "a4 b4 c4 d4 a1 a2 b2 c2 d3",
    ),
)
_FINISH = _position(pawns=(6, 30), piles=(0, 1), areas=(_all_but("c2"), _all_but("a4")))

STEPS = (
    Step(
        "Fill your area",
        _OPENING,
        f"You are blue. The first to place {_OPENING.goal} stones in their own area wins. You "
        f"start with a pile of {_OPENING.piles[0]}, and the rest are in the box. Your pawn goes "
        "round the track (a real board's may differ).",
        teaches=(rules.PLAYERS, rules.STONES, rules.TRACK),
        marks=("p1 area", "p1 pile", "p1 pawn"),
    ),
    Step(
        "Roll and gather",
        _OPENING,
        "On your turn, roll and move clockwise. The small dice show where each roll would "
        "take you. The green spaces, +1 and +2, add stones from the box to your pile, while the "
        "box lasts.",
        teaches=(rules.ROLL, rules.GAIN),
        marks=("p1 pile",),
        script=(_roll(), "die 3", "roll", "die 1", _roll("Your turn again. Roll."), "die 3"),
        success=lambda state: (
            f"Your pile grew from {_OPENING.piles[0]} to {state.piles[0]}. "
            "Stones count only once they are placed, so that comes next."
        ),
    ),
    Step(
        "Place a stone",
        _PLACING,
        "The sandy spaces let you place. P1 moves one stone from your pile to any empty cell "
        "of your own area, and P2 moves two.",
        teaches=(rules.PLACE,),
        script=(
            *_onto(_PLACING, "P1"),
            Task(
                "Place a stone anywhere.", "place b2", "Choose a cell of the blue area.", also="*"
            ),
        ),
        success=lambda state: (
            f"That is {state.scores[0]} of {state.goal}, and your pile is down to {state.piles[0]}."
        ),
    ),
    Step(
        "An empty pile",
        _LOSING,
        "On −1 you give a stone from your pile back to the box. p2 is there already, which "
        "does not matter: pawns may share a space.",
        teaches=(rules.LOSE, rules.SHARING),
        marks=("p1 pile",),
        script=(
            *_onto(_LOSING, "-1"),
            *_onto(_LOSING, "+2", seat=1),
            _roll("That was your last stone. Roll again."),
            "die 4",
        ),
        success=lambda state: (
            f"You landed on {state.space_of(0)} with nothing to place, so the "
            "turn was wasted. You need both kinds of space."
        ),
    ),
    Step(
        "Remove a stone",
        _REMOVING,
        "On R1 you must send one of an opponent's placed stones back to the box. Four in a "
        "line are hard to shift, as you will see, so it pays to stop a line early.",
        teaches=(rules.REMOVE,),
        marks=("p2 area",),
        script=(
            *_onto(_REMOVING, REMOVE),
            Task(
                "Spoil the line that is nearly full.",
                "remove p2 b2",
                "Look along row 2 of the red area.",
                "That leaves p2 just one stone short in row 2.",
                also="remove p2 ?2",
            ),
        ),
        success=lambda state: (
            f"p2 is down to {count(state.scores[1], 'stone')}. But opponents "
            "can do the same to you."
        ),
    ),
    Step(
        "Lock a line",
        _LOCKING,
        "Four stones in a row or a column are locked, and R1 cannot remove them. p2 is close "
        "to an R1 space, and all your stones are loose.",
        teaches=(rules.LOCK,),
        marks=("p2 pawn",),
        script=(
            *_onto(_LOCKING, "P1"),
            _locking("Lock your stones.", "c3", "Fill the gap in row 3."),
            *_onto(_LOCKING, REMOVE, seat=1),
        ),
        success="Just in time: p2 landed on R1 and found nothing to remove.",
    ),
    Step(
        "Two locks at once",
        _DOUBLE,
        "The two long diagonals lock too. That is our reading of the rulebook, and you can "
        "turn it off. A cell where lines cross can fill more than one.",
        teaches=(rules.DIAGONALS,),
        script=(
            *_onto(_DOUBLE, "P1"),
            _locking("Lock two lines with one stone.", "d4", "Look at the corners."),
        ),
        success=lambda state: (
            f"One stone locked {listed(state.full_lines(0))}: "
            f"{count(len(state.locked(0)), 'stone')} in all."
        ),
    ),
    Step(
        "Find the loose stone",
        _RESISTING,
        "Your opponent's locks stop you too. Locked stones are amber, with a padlock. Try "
        "to remove one, and see what happens.",
        teaches=(rules.LOCK, rules.REMOVE),
        script=(
            *_onto(_RESISTING, REMOVE),
            Task("Remove what you can.", "remove p2 a1", "One stone is in no full line."),
        ),
        success="A single loose stone is all that R1 needs. Build each new line across your "
        "locked ones, so that it fills sooner.",
    ),
    Step(
        "Take a stone",
        _TAKING,
        "TAKE is stronger than R1. You may take any placed stone from an opponent, even a "
        "locked one, and it goes to your own pile. A line with a gap is locked no longer.",
        teaches=(rules.TAKE, rules.OPPONENTS),
        script=(
            *_onto(_TAKING, TAKE),
            Task(
                "Break both locks with one stone.",
                "take p2 b2",
                "Where do the two lines cross?",
                _breaks_all,
            ),
        ),
        success=lambda state: (
            f"p2 has {count(len(state.loose(1)), 'loose stone')} now, and your "
            f"pile has grown to {state.piles[0]}."
        ),
    ),
    Step(
        "Safe",
        _SHELTERING,
        "While your pawn stands on SAFE, nobody can touch your stones, not even with TAKE. "
        "A shield over your area shows it.",
        teaches=(rules.SAFE,),
        marks=("p1 area",),
        script=(
            *_onto(_SHELTERING, SAFE),
            *_onto(_SHELTERING, TAKE, seat=1),
        ),
        success="p2 landed on TAKE and got nothing. You are safe until your next roll.",
    ),
    Step(
        "More players",
        _CROWD,
        "Up to four can play, each starting on a corner of the track. Two take opposite "
        "corners. You choose which opponent to raid.",
        teaches=(rules.STARTS, rules.SAFE),
        script=(
            *_onto(_CROWD, REMOVE),
            Task(
                "Of those you can reach, hit the one nearest to winning.",
                "remove p4 a2",
                "p2 is ahead, but on SAFE. Who comes next?",
                f"p4 has placed {_CROWD.scores[3]}, and p3 only {_CROWD.scores[2]}.",
                also="remove p4 *",
            ),
        ),
        success="The leader was on SAFE, so you slowed the next best.",
    ),
    Step(
        "The last stone",
        _FINISH,
        f"You have each placed {_FINISH.scores[0]}, but your pile is empty. The first to "
        f"place {_FINISH.goal} wins at once.",
        teaches=(rules.WINNING, rules.ALONE),
        script=(
            *_onto(_FINISH, TAKE),
            Task(
                "Get a stone.",
                "take p2 b2",
                "Any red one will do.",
                "Your pile is still empty.",
                "take *",
            ),
            *_onto(_FINISH, "+1", seat=1),
            _roll("You need P1 or P2. Roll."),
            "die 3",
            Task("Win the game.", "place c2", "Only one cell is empty."),
        ),
        success="You won. You can also play alone, and count your turns.",
    ),
)
