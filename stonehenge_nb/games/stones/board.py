"""The components of Stones and its facts, all of them public."""

from collections.abc import Collection
from math import gcd

from stonehenge_nb import Situation
from stonehenge_nb.toolbox import checks

SAFE, TAKE, REMOVE, LOSE = "SAFE", "TAKE", "R1", "-1"
GAINS = {"+1": 1, "+2": 2}
PLACINGS = {"P1": 1, "P2": 2}
SPACE_WORDS = (SAFE, TAKE, *GAINS, LOSE, *PLACINGS, REMOVE)
_HALF = "SAFE +1 P1 +2 P2 R1 +1 P1 -1 TAKE P1 +2 P2 +1 R1 P1 +2 P2"
TRACK = tuple(_HALF.split()) * 2
CORNERS = 4

FACES = range(1, 7)
FAIR_DIE = (1,) * len(FACES)
ALL_STONES = 72
FIRST_PILE = 4

Cells = tuple[str, ...]  # in alphabetical order

COLUMNS, ROWS = "abcd", "1234"
CELLS = tuple(column + row for column in COLUMNS for row in ROWS)
STRAIGHTS = {
    **{f"row {row}": frozenset(column + row for column in COLUMNS) for row in ROWS},
    **{f"column {column}": frozenset(column + row for row in ROWS) for column in COLUMNS},
}
DIAGONALS = {
    "the diagonal a1–d4": frozenset(map(str.__add__, COLUMNS, ROWS)),
    "the diagonal a4–d1": frozenset(map(str.__add__, COLUMNS, reversed(ROWS))),
}
_ALL_LINES = STRAIGHTS | DIAGONALS


def lines(diagonals: bool) -> dict[str, frozenset[str]]:
    """The lines that lock when full, by name."""
    return _ALL_LINES if diagonals else STRAIGHTS


def locked(area: Collection[str], diagonals: bool) -> set[str]:
    return {cell for line in lines(diagonals).values() if line.issubset(area) for cell in line}


def corners(track_length: int, players: int) -> tuple[int, ...]:
    """Where the pawns start unless `starts` says otherwise."""
    apart = track_length // (2 if players == 2 else CORNERS)
    return tuple(seat * apart for seat in range(players))


def printed(word: str) -> str:
    """A space as players read it, with a real minus sign."""
    return word.replace("-", "−")


class Board(Situation):
    game = "stones"

    goal: int
    diagonals: bool
    track: tuple[str, ...]
    starts: tuple[int, ...] | None  # None for the corners
    die: tuple[int, ...]  # the weights of faces 1 to 6
    turn: int = 0  # whose turn it is, also while the die rolls
    pawns: tuple[int, ...]  # spaces
    piles: tuple[int, ...]
    areas: tuple[Cells, ...]  # the cells that hold a stone
    box: int
    to_place: int = 0  # stones that the mover has still to place this turn

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(len, self.areas))

    @property
    def faces(self) -> list[int]:
        """The faces that can come up."""
        return [face for face, weight in zip(FACES, self.die) if weight]

    def space_of(self, seat: int) -> str:
        """The word under this seat's pawn."""
        return self.track[self.pawns[checks.seat(seat, self.players)]]

    def ahead(self, space: int, steps: int) -> int:
        return (space + steps) % len(self.track)

    def reachable(self, space: int) -> range:
        """Every space that a pawn on `space` can ever land on. A loaded die may skip some."""
        stride = gcd(len(self.track), *self.faces)
        return range(space % stride, len(self.track), stride)

    def faces_onto(self, seat: int, *words: str) -> list[int]:
        """The faces that would land this seat's pawn on one of `words`."""
        pawn = self.pawns[seat]
        return [face for face in self.faces if self.track[self.ahead(pawn, face)] in words]

    def is_safe(self, seat: int) -> bool:
        return self.space_of(seat) == SAFE

    def full_lines(self, seat: int) -> list[str]:
        """The names of this seat's locked lines."""
        area = self.areas[seat]
        return [name for name, line in lines(self.diagonals).items() if line.issubset(area)]

    def lines_over(self, other: "Board", seat: int) -> list[str]:
        """This seat's lines that are full here and not on the `other` board."""
        there = other.full_lines(seat)
        return [name for name in self.full_lines(seat) if name not in there]

    def locks_on(self, seat: int, cell: str) -> list[str]:
        """This seat's full lines that pass through a cell."""
        return [name for name in self.full_lines(seat) if cell in lines(self.diagonals)[name]]

    def locked(self, seat: int) -> Cells:
        return tuple(sorted(locked(self.areas[checks.seat(seat, self.players)], self.diagonals)))

    def loose(self, seat: int) -> Cells:
        """This seat's placed stones that are not locked."""
        held = locked(self.areas[checks.seat(seat, self.players)], self.diagonals)
        return tuple([cell for cell in self.areas[seat] if cell not in held])

    def exposed(self) -> list[int]:
        """The mover's opponents who are not on SAFE."""
        pawns = enumerate(self.pawns)
        return [seat for seat, space in pawns if seat != self.turn and self.track[space] != SAFE]
