"""Puzzles of Stones, for two players."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction

from stonehenge_nb.engine.words import count, listed, seat_name
from stonehenge_nb.games.stones import rules
from stonehenge_nb.games.stones.board import CELLS, PLACINGS, REMOVE, TAKE, locked
from stonehenge_nb.games.stones.moves import Die, Place, Remove, Roll, Take
from stonehenge_nb.games.stones.state import StonesState, StonesView
from stonehenge_nb.learning.puzzles.kind import Kind, Try, Worth, decimal
from stonehenge_nb.learning.puzzles.puzzle import mined

_Try = Try[StonesView]


def _rival(view: StonesView) -> int:
    return 1 - view.turn


def _cells(tried: _Try) -> list[str]:
    return sorted(move.cell for move in tried.moves if isinstance(move, Place | Remove | Take))


def _locked_by_face(
    view: StonesView, owner: int, step: str, choose: Callable[[Iterable[int]], int]
) -> dict[int, int]:
    """The owner's locked stones after each face of the mover's die. Only `step` can change them."""

    def settled(state: StonesState) -> int:
        if state.step != step:
            return len(state.locked(owner))
        return choose(settled(state.apply(move)) for move in state.legal_moves())

    rolling = view.sample().apply(Roll())
    return {face: settled(rolling.apply(Die(face))) for face in view.faces}


def _mean(view: StonesView, by_face: dict[int, int]) -> Fraction:
    return Fraction(sum(view.die[face - 1] * n for face, n in by_face.items()), sum(view.die))


def _spread(by_face: dict[int, int]) -> str:
    """Such as "4 on a 2 or 5, otherwise 7"."""
    faces = {n: [face for face in by_face if by_face[face] == n] for n in by_face.values()}
    *rare, usual = sorted(faces, key=lambda n: len(faces[n]))
    parts = [f"{n} on a {listed(faces[n], 'or')}" for n in rare]
    return ", ".join([*parts, f"otherwise {usual}"]) if rare else f"{usual} on any roll"


def _locks(tried: _Try) -> str:
    lines = tried.after.lines_over(tried.before, tried.before.turn)
    return f"That locks {listed(lines)}" if lines else "That locks no new line"


class _Placing(Kind[StonesView]):
    steps, players = ("place",), (2,)

    def idea(self, tried: _Try) -> str:
        return listed(_cells(tried))

    def pointer(self, right: _Try) -> str:
        lines = right.after.lines_over(right.before, right.before.turn)
        return f"Fill {lines[0]}." if lines else "No new line is needed."


class Lock(_Placing):
    name, title = "lock", "Lock them in"
    rules = (rules.LOCK, rules.DIAGONALS, rules.REMOVE)
    method = "Count the loose stones that each line would lock. Two lines may share a new stone."
    short = "You can leave fewer."

    def goal(self, view: StonesView) -> str:
        return "Place two stones, leaving as few of yours loose as you can."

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
    name, title = "risk", "Least at risk"
    margin = Fraction(1, 6)
    rules = (rules.TAKE, rules.LOCK, rules.DIAGONALS)
    method = (
        "First lock as many as you can. Then ask what is left if TAKE gets the stone "
        "that holds most together."
    )
    short = "You can keep more."
    odds = "Still locked, on average"

    def goal(self, view: StonesView) -> str:
        return (
            f"Place {count(view.to_place, 'stone')} to keep the most locked, on average, "
            f"after {seat_name(_rival(view))}'s roll."
        )

    def setting(self, view: StonesView) -> str:
        faces = listed(view.faces_onto(_rival(view), TAKE), "or")
        return f"On a {faces}, {seat_name(_rival(view))} will TAKE the stone that unlocks most."

    def _by_face(self, tried: _Try) -> dict[int, int]:
        return _locked_by_face(tried.after, tried.before.turn, "take", min)

    def worth(self, tried: _Try) -> Worth:
        return _mean(tried.after, self._by_face(tried))

    def looks(self, tried: _Try) -> float:
        """Lock the most now."""
        return len(tried.after.locked(tried.before.turn))

    def outcome(self, tried: _Try) -> str:
        kept = _spread(self._by_face(tried))
        return f"{_locks(tried)}. You keep {kept}: {decimal(self.worth(tried))} on average."

    def marks(self, tried: _Try) -> Sequence[str]:
        """A stone that TAKE would go for."""
        area = tried.after.areas[tried.before.turn]
        return [min(area, key=lambda c: len(locked(set(area) - {c}, tried.after.diagonals)))]

    def suits(self, view: StonesView) -> bool:
        return bool(view.faces_onto(_rival(view), TAKE)) and 5 <= view.scores[view.turn] <= 9

    def is_dull(self, right: Sequence[_Try], wrong: Sequence[_Try]) -> bool:
        """Locking the most is enough, so TAKE does not matter."""
        is_plain = max(map(self.looks, wrong)) < self.looks(right[0])
        return is_plain or len({*map(self.idea, right)}) > 2


class Raid(Kind[StonesView]):
    name, title = "raid", "Pick the stone"
    steps, players, margin = ("remove",), (2,), Fraction(1, 3)
    rules = (rules.LOCK, rules.DIAGONALS, rules.REMOVE, rules.PLACE)
    method = "Find the lines that one or two more stones would fill, and a stone that they share."
    short = "You can hold them to fewer."
    odds = "Stones that they lock, on average"

    def goal(self, view: StonesView) -> str:
        rival = seat_name(_rival(view))
        return f"Remove a stone so that {rival}'s next roll locks the fewest, on average."

    def setting(self, view: StonesView) -> str:
        rival = _rival(view)
        stones = {
            face: min(PLACINGS[word], view.piles[rival])
            for word in PLACINGS
            for face in view.faces_onto(rival, word)
        }
        ways = (
            f"{count(n, 'stone')} on a {listed(sorted(f for f in stones if stones[f] == n), 'or')}"
            for n in sorted({*stones.values()})
        )
        return f"{seat_name(rival)} will place {', and '.join(ways)}, locking as many as possible."

    def _by_face(self, tried: _Try) -> dict[int, int]:
        """The stones newly locked."""
        rival = _rival(tried.before)
        by_face = _locked_by_face(tried.after, rival, "place", max)
        return {face: n - len(tried.after.locked(rival)) for face, n in by_face.items()}

    def worth(self, tried: _Try) -> Worth:
        return -_mean(tried.after, self._by_face(tried))

    def looks(self, tried: _Try) -> float:
        """Take from the fullest lines."""
        view, (cell,) = tried.before, _cells(tried)
        area = view.areas[_rival(view)]
        gaps = (gap for gap in CELLS if gap not in area)
        return sum(cell in locked((*area, gap), view.diagonals) for gap in gaps)

    def idea(self, tried: _Try) -> str:
        return _cells(tried)[0]

    def outcome(self, tried: _Try) -> str:
        rival, spread = seat_name(_rival(tried.before)), _spread(self._by_face(tried))
        return f"{rival} can then lock {spread}: {decimal(-self.worth(tried))} on average."

    def pointer(self, right: _Try) -> str:
        return f"Look in row {_cells(right)[0][1]}."

    def suits(self, view: StonesView) -> bool:
        rival = _rival(view)
        can_place = view.piles[rival] and view.faces_onto(rival, *PLACINGS)
        return bool(can_place) and len(view.loose(rival)) >= 5 and view.scores[rival] <= 11

    def is_dull(self, right: Sequence[_Try], wrong: Sequence[_Try]) -> bool:
        return len(right) > 1


KINDS = (Lock(), Risk(), Raid())
PUZZLES = mined("stones", __package__, KINDS)
