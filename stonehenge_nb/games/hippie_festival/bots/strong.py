"""The strong bot: its own race solved, set against what the rivals' secrets are likely to be."""

from itertools import pairwise
from math import comb, fsum, prod, sqrt
from random import Random

from stonehenge_nb import Move
from stonehenge_nb.bots import Thinking
from stonehenge_nb.toolbox import COLOURS, ByColour, Card

from ..board import Board, flagged
from ..state import HippieFestivalView
from .race import COLUMN, PATIENCE, Array, Race, Tagged
from .turns import Prospect, kinds, prospects

DEEPEST = 5
ROLLOUTS_A_HOLDING = 10
ROBBED = 0.85  # of the chance is left, for each rival on the space where the turn ends
NEARLY_SURE = 0.99  # so that a win now always comes first


def depth_for(budget: int) -> int:
    """The most turns ahead for which the budget covers every holding of snacks on the way."""
    holdings = (comb(turns + len(COLOURS), turns) for turns in range(1, DEEPEST + 1))
    return sum(number * ROLLOUTS_A_HOLDING <= budget for number in holdings)


def _unfinished(pace: float) -> float:
    """The chance that a rival misses a deadline. `pace` doubles for each turn that they can spare.

    A smooth step: about 0.9 for a rival expected a turn late, 0.5 on time, and 0.1 a turn early.
    """
    return 1 / (1 + pace * pace * pace)


class Outlook:
    """Judges the endings of one seat's turn, by a rough chance of winning from there."""

    def __init__(self, view: HippieFestivalView, rng: Random, depth: int) -> None:
        self._view, self._seat, self._depth = view, view.mover, depth
        self._sample = view.sample(rng)
        self._race = Race(view.players)
        self._chances: dict[tuple[ByColour, Tagged], Array] = {}
        self._beliefs: dict[int, dict[Card, float]] = {}
        self._lasting: tuple[float, ...] = ()
        self._field_now = 1.0

    def explore(self, move: Move) -> Thinking[list[Prospect]]:
        """The prospects of a move, made ready for `judge`."""
        yield from self._race.prepare()
        if self._view.secret and not self._beliefs:
            self._size_up_rivals()
        found = prospects(self._view, self._sample, move)
        for end in (end for prospect in found for end in prospect.ends):
            held = end.snacks[self._seat], flagged(end.flags, self._seat)
            self._chances[held] = yield from self._race.searching(*held, self._lasting)
            yield
        return found

    def worth(self, move: Move) -> Thinking[float]:
        worths = []
        for prospect in (yield from self.explore(move)):
            worths.append(prospect.worth(self.judge))
            yield
        return max(worths)

    def judge(self, end: Board, cards: list[Card]) -> list[float]:
        seat = self._seat
        row = self._chances[end.snacks[seat], flagged(end.flags, seat)][end.dudes[seat] - 1]
        share = self._field_now / self._field(end) if self._beliefs else 1
        for _ in end.company(seat):
            share *= ROBBED
        chances = row[[COLUMN[card] for card in cards]].tolist()
        # Scaling the odds, and not the chance, keeps it below 1.
        return [1 if p == 1 else NEARLY_SURE * p * share / (p * share + 1 - p) for p in chances]

    def _size_up_rivals(self) -> None:
        view = self._view
        self._beliefs = {s: self._belief(s) for s in range(view.players) if s != self._seat}
        self._field_now = self._field(view)
        rivals = [(self._rival(view, seat), belief) for seat, belief in self._beliefs.items()]
        alive, deadline = [1.0], 1.0
        for _ in range(self._depth):
            deadline *= PATIENCE
            alive.append(
                prod(
                    fsum(p * _unfinished(row[COLUMN[c]] / deadline) for c, p in belief.items())
                    for row, belief in rivals
                )
            )
        # The floor leaves a bot that looks lost something to play for.
        shares = (max(then / now, PATIENCE / 2) for now, then in pairwise(alive))
        self._lasting = tuple(min(share, NEARLY_SURE) for share in shares)

    def _rival(self, board: Board, seat: int) -> list[float]:
        promises = self._race.keeping(board.snacks[seat], flagged(board.flags, seat))
        row: list[float] = promises[board.dudes[seat] - 1].tolist()
        return row

    def _belief(self, seat: int) -> dict[Card, float]:
        """Players work towards their goals, so the cards that a rival is near to are the likely."""
        row, weights = self._rival(self._view, seat), {}
        for card, times in kinds(self._view.unseen()).items():
            promise = row[COLUMN[card]]
            # A card that wins now would have won already, unless the position was built.
            weights[card] = times * (promise if promise < 1 else 1e-9)
        total = fsum(weights.values())
        return {card: weight / total for card, weight in weights.items()}

    def _field(self, board: Board) -> float:
        """The rivals' promises as one number, in which the leader counts most."""
        squares = []
        for seat, belief in self._beliefs.items():
            row = self._rival(board, seat)
            squares += [p * row[COLUMN[card]] * row[COLUMN[card]] for card, p in belief.items()]
        return sqrt(fsum(squares))


def _chances(
    view: HippieFestivalView, rng: Random, budget: int, moves: tuple[Move, ...]
) -> Thinking[dict[Move, float]]:
    outlook, worths = Outlook(view, rng, depth_for(budget)), {}
    for move in moves:
        worths[move] = yield from outlook.worth(move)
    return worths


def choose(view: HippieFestivalView, rng: Random, budget: int) -> Thinking[Move]:
    worths = yield from _chances(view, rng, budget, view.legal_moves())
    return max(worths, key=worths.__getitem__)


def appraise(
    view: HippieFestivalView, rng: Random, budget: int, moves: tuple[Move, ...]
) -> Thinking[dict[Move, float]]:
    """Each move's chance of winning, in percent."""
    worths = yield from _chances(view, rng, budget, moves)
    return {move: 100 * chance for move, chance in worths.items()}
