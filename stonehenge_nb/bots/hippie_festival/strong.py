"""The strong bot: its own race solved, set against what the rivals' secrets are likely to be."""

from math import comb, fsum, log, sqrt
from random import Random

from stonehenge_nb.bots.brain import Thinking
from stonehenge_nb.bots.hippie_festival.race import COLUMN, PATIENCE, Array, Race, Tagged
from stonehenge_nb.bots.hippie_festival.turns import Prospect, kinds, prospects
from stonehenge_nb.games.components import COLOURS, ByColour, Card
from stonehenge_nb.games.hippie_festival.board import Board, flagged
from stonehenge_nb.games.hippie_festival.state import HippieFestivalView
from stonehenge_nb.games.moves import Move

DEEPEST = 5
ROBBED = 0.88  # of the promise is left, for each rival on the space where the turn ends
MOST_FOR_HINDERING = 1.35  # below 1 / PATIENCE, so that a win now always comes first


def depth_for(budget: int) -> int:
    """The budget counts the holdings of snacks that one ending is searched through."""
    return max(d for d in range(DEEPEST + 1) if comb(d + len(COLOURS), d) <= budget)


class Outlook:
    """Judges the endings of one seat's turn."""

    def __init__(self, view: HippieFestivalView, rng: Random, depth: int) -> None:
        self._view, self._seat, self._depth = view, view.mover, depth
        self._sample = view.sample(rng)
        self._race = Race(view.players)
        self._promises: dict[tuple[ByColour, Tagged], Array] = {}
        self._beliefs: dict[int, dict[Card, float]] = {}
        self._field_now = 1.0

    def explore(self, move: Move) -> Thinking[list[Prospect]]:
        """The prospects of a move, made ready for `judge`."""
        yield from self._race.prepare()
        if self._view.secret and not self._beliefs:
            rivals = (seat for seat in range(self._view.players) if seat != self._seat)
            self._beliefs = {seat: self._belief(seat) for seat in rivals}
            self._field_now = self._field(self._view)
        found = prospects(self._view, self._sample, move)
        for end in (end for prospect in found for end in prospect.ends):
            held = end.snacks[self._seat], flagged(end.flags, self._seat)
            self._promises[held] = yield from self._race.searching(*held, self._depth)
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
        row = self._promises[end.snacks[seat], flagged(end.flags, seat)][end.dudes[seat] - 1]
        share = min(self._field_now / self._field(end), MOST_FOR_HINDERING) if self._beliefs else 1
        for _ in end.company(seat):
            share *= ROBBED
        promises = row.tolist()
        return [1 if (p := promises[COLUMN[card]]) == 1 else p * share for card in cards]

    def _rival(self, board: Board, seat: int) -> list[float]:
        promises = self._race.keeping(board.snacks[seat], flagged(board.flags, seat))
        row: list[float] = promises[board.dudes[seat] - 1].tolist()
        return row

    def _belief(self, seat: int) -> dict[Card, float]:
        """Players work towards their goals, so the cards that a rival is near to are the likely."""
        row = self._rival(self._view, seat)
        weights = {
            card: times * promise * promise
            for card, times in kinds(self._view.unseen()).items()
            # A card that wins now would have won already, unless the position was built.
            for promise in [row[COLUMN[card]] if row[COLUMN[card]] < 1 else 1e-3]
        }
        total = fsum(weights.values())
        return {card: weight / total for card, weight in weights.items()}

    def _field(self, board: Board) -> float:
        """The rivals' promises as one, by a fourth-power mean in which the leader counts most."""
        powers = []
        for seat, belief in self._beliefs.items():
            squares = [promise * promise for promise in self._rival(board, seat)]
            powers += [p * squares[COLUMN[c]] * squares[COLUMN[c]] for c, p in belief.items()]
        return sqrt(sqrt(fsum(powers)))


def _promises(
    view: HippieFestivalView, rng: Random, budget: int, moves: tuple[Move, ...]
) -> Thinking[dict[Move, float]]:
    outlook, worths = Outlook(view, rng, depth_for(budget)), {}
    for move in moves:
        worths[move] = yield from outlook.worth(move)
    return worths


def best_move(view: HippieFestivalView, rng: Random, budget: int) -> Thinking[Move]:
    worths = yield from _promises(view, rng, budget, view.legal_moves())
    return max(worths, key=worths.__getitem__)


def appraise(
    view: HippieFestivalView, rng: Random, budget: int, moves: tuple[Move, ...]
) -> Thinking[dict[Move, float]]:
    """Minus the turns that each move leaves to go, allowing for what it does to the rivals."""
    worths = yield from _promises(view, rng, budget, moves)
    return {move: log(promise) / -log(PATIENCE) for move, promise in worths.items()}
