"""Puzzles of Stones, for two players."""

from collections.abc import Sequence
from itertools import combinations

from stonehenge_nb.learning.puzzles.kind import Kind, Try
from stonehenge_nb.learning.puzzles.puzzle import mined
from stonehenge_nb.toolbox import count, listed, seat_name

from . import rules
from .board import CELLS, REMOVE, TAKE, locked
from .moves import Place, Remove, Take
from .state import StonesView

_Try = Try[StonesView]


def _rival(view: StonesView) -> int:
    return 1 - view.turn


def _cells(tried: _Try) -> list[str]:
    return sorted(move.cell for move in tried.moves if isinstance(move, Place | Remove | Take))


def _locks(tried: _Try) -> str:
    new = tried.after.lines_over(tried.before, tried.before.turn)
    return f"That locks {listed(new)}" if new else "That locks no new line"


class _Placing(Kind[StonesView]):
    steps, players = ("place",), (2,)

    def idea(self, tried: _Try) -> str:
        return listed(_cells(tried))

    def pointer(self, right: _Try) -> str:
        new = right.after.lines_over(right.before, right.before.turn)
        return f"Fill {new[0]}." if new else "No new line is needed."


class Lock(_Placing):
    name, title = "lock", "Lock them in"
    rules = (rules.LOCK, rules.DIAGONALS, rules.REMOVE)
    method = "Count the loose stones that each line would lock. Two lines may share a new stone."
    short = "You can leave fewer."
    order = "Place two stones, leaving as few of yours loose as you can."

    def setting(self, view: StonesView) -> str:
        return "A full row, column or long diagonal is locked. Any other stone is loose."

    def worth(self, tried: _Try) -> int:
        return -len(tried.after.loose(tried.before.turn))

    def looks(self, tried: _Try) -> float:
        """Use cells that lock a line by themselves, and then fill as many lines as you can."""
        view = tried.before
        area = view.areas[view.turn]
        at_once = sum(cell in locked((*area, cell), view.diagonals) for cell in _cells(tried))
        return 10 * at_once + len(tried.after.full_lines(view.turn))

    def outcome(self, tried: _Try) -> str:
        view, loose = tried.before, tried.after.loose(tried.before.turn)
        if not loose:
            return f"{_locks(tried)}, and leaves nothing for R1 to remove."
        rolls = len(view.faces_onto(_rival(view), REMOVE))
        risk = f" {seat_name(_rival(view))} can land on R1 next: {rolls} in {len(view.faces)}."
        return f"{_locks(tried)}, and leaves {len(loose)} loose." + risk * bool(rolls)

    def marks(self, tried: _Try) -> Sequence[str]:
        return tried.after.loose(tried.before.turn)

    def suits(self, view: StonesView) -> bool:
        return view.to_place == 2 and 6 <= view.scores[view.turn] <= 11

    def is_dull(self, right: Sequence[_Try], wrong: Sequence[_Try]) -> bool:
        return len(right) > 2  # one pair, in either order


class Risk(_Placing):
    name, title = "risk", "Survive a TAKE"
    rules = (rules.TAKE, rules.LOCK, rules.DIAGONALS)
    method = "Lines that cross share a stone, and taking that one breaks them both."
    short = "You can do better."

    def goal(self, view: StonesView) -> str:
        stones = count(view.to_place, "stone")
        return f"Place {stones} to lock the most, in the way that a TAKE would hurt least."

    def setting(self, view: StonesView) -> str:
        rival = seat_name(_rival(view))
        return f"Suppose that {rival} lands on TAKE next, and takes the stone that unlocks most."

    def _kept(self, tried: _Try) -> dict[str, int]:
        """For each stone, how many stay locked without it."""
        area = tried.after.areas[tried.before.turn]
        return {cell: len(locked(set(area) - {cell}, tried.after.diagonals)) for cell in area}

    def worth(self, tried: _Try) -> int:
        """What is locked now counts first."""
        return len(CELLS) * self.looks(tried) + min(self._kept(tried).values())

    def looks(self, tried: _Try) -> int:
        """Lock the most now."""
        return len(tried.after.locked(tried.before.turn))

    def outcome(self, tried: _Try) -> str:
        (cell,), now = self.marks(tried), self.looks(tried)
        return f"{_locks(tried)}: {now} in all. Taking {cell} leaves {self._kept(tried)[cell]}."

    def marks(self, tried: _Try) -> Sequence[str]:
        kept = self._kept(tried)
        return [min(kept, key=kept.__getitem__)]

    def suits(self, view: StonesView) -> bool:
        return bool(view.faces_onto(_rival(view), TAKE)) and 5 <= view.scores[view.turn] <= 9

    def is_dull(self, right: Sequence[_Try], wrong: Sequence[_Try]) -> bool:
        """Locking the most is enough, so TAKE does not matter."""
        is_plain = max(map(self.looks, wrong)) < self.looks(right[0])
        return is_plain or len({*map(self.idea, right)}) > 2


def _best_reply(view: StonesView, removed: str, stones: int) -> tuple[int, tuple[str, ...]]:
    """The most that the rival can then newly lock with so many stones, and where they go."""
    area = {*view.areas[_rival(view)]} - {removed}
    replies = combinations((gap for gap in CELLS if gap not in area), stones)
    most, cells = max((len(locked((*area, *cells), view.diagonals)), cells) for cells in replies)
    return most - len(locked(area, view.diagonals)), cells


def _placings(view: StonesView) -> int:
    """The rival is supposed to place two stones if one removal is then best, and otherwise one."""
    best, second, *_ = sorted(_best_reply(view, cell, 2)[0] for cell in view.loose(_rival(view)))
    return 2 if best < second else 1


class Raid(Kind[StonesView]):
    name, title = "raid", "Spoil their lines"
    steps, players = ("remove",), (2,)
    rules = (rules.LOCK, rules.DIAGONALS, rules.REMOVE, rules.PLACE)
    method = "Find the lines that they could fill, and a stone that those lines share."
    short = "You can hold them to fewer."

    def goal(self, view: StonesView) -> str:
        return f"Remove one of {seat_name(_rival(view))}'s stones, so that they lock the fewest."

    def setting(self, view: StonesView) -> str:
        rival, stones = seat_name(_rival(view)), count(_placings(view), "stone")
        return f"Suppose that {rival} places {stones} next, and locks as many as possible."

    def _reply(self, tried: _Try) -> tuple[int, tuple[str, ...]]:
        return _best_reply(tried.before, _cells(tried)[0], _placings(tried.before))

    def worth(self, tried: _Try) -> int:
        return -self._reply(tried)[0]

    def looks(self, tried: _Try) -> float:
        """Take from the fullest lines."""
        view, (cell,) = tried.before, _cells(tried)
        area = view.areas[_rival(view)]
        gaps = (gap for gap in CELLS if gap not in area)
        return sum(cell in locked((*area, gap), view.diagonals) for gap in gaps)

    def outcome(self, tried: _Try) -> str:
        rival, (number, cells) = seat_name(_rival(tried.before)), self._reply(tried)
        if not number:
            return f"Now {rival} can fill no line."
        return f"{rival} can place on {listed(cells)}, and lock {number}."

    def pointer(self, right: _Try) -> str:
        return f"Look in row {_cells(right)[0][1]}."

    def suits(self, view: StonesView) -> bool:
        rival = _rival(view)
        return view.piles[rival] >= 2 and len(view.loose(rival)) >= 5 and view.scores[rival] <= 11

    def is_dull(self, right: Sequence[_Try], wrong: Sequence[_Try]) -> bool:
        return len(right) > 1


KINDS = (Lock(), Risk(), Raid())
PUZZLES = mined("stones", __package__, KINDS)
