"""Hints and reviews, from nothing but what the seat knew."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from stonehenge_nb.bots import bot, brain
from stonehenge_nb.bots.brain import Thinking
from stonehenge_nb.games.moves import Move
from stonehenge_nb.games.state import View
from stonehenge_nb.match import Match

MOMENTS = 4
_REVIEW_SHARE = 6  # a review weighs every decision, so each gets this fraction of a move's budget


@dataclass(frozen=True)
class Hint:
    nudge: str
    move: Move
    reason: str


def hint(view: View, rng: Random) -> Thinking[Hint]:
    move = yield from bot(view.game, "strong").think(view, rng)
    mind = brain(view.game)
    return Hint(mind.nudge(view, move), move, mind.reason(view, move))


@dataclass(frozen=True)
class Moment:
    """A decision beside the coach's move or, where they agree, beside another."""

    move_number: int
    seat: int
    played: Move
    rival: Move
    swing: float  # what the played move was worth above its rival
    verdict: str
    reason: str  # for the better of the two


class Review:
    """The decisions of `seats` that mattered most. `moments` fills as they are weighed."""

    def __init__(self, match: Match, seats: Collection[int]) -> None:
        self._mind = brain(match.game.name)
        self._decisions = [
            (number, state.view(state.to_move), move)
            for number, move in enumerate(match.history)
            if isinstance((state := match.state_at(number)).to_move, int)
            and state.to_move in seats
            and len(state.legal_moves()) > 1
        ]
        self._found: list[Moment] = []
        self.done, self.total = 0, len(self._decisions)

    @property
    def moments(self) -> list[Moment]:
        """The costliest slips, then the best calls, in the order of play."""
        slips = sorted((m for m in self._found if m.swing < 0), key=lambda m: m.swing)
        calls = sorted((m for m in self._found if m.swing > 0), key=lambda m: -m.swing)
        chosen = (slips[: MOMENTS - bool(calls)] + calls)[:MOMENTS]
        return sorted(chosen, key=lambda moment: moment.move_number)

    def weigh_next(self) -> Thinking[None]:
        if moment := (yield from self._weigh(*self._decisions[self.done])):
            self._found.append(moment)
        self.done += 1

    def _weigh(self, number: int, view: View, played: Move) -> Thinking[Moment | None]:
        mind, rng = self._mind, Random(number)
        budget = max(2, mind.budget // _REVIEW_SHARE)
        best = yield from mind.strong(view, rng, budget)
        others = [move for move in view.legal_moves() if move is not played]
        rival = rng.choice(others) if best is played else best
        # Fresh samples, since the search's own figure for its favourite is flattering.
        worth = yield from mind.appraise(view, rng, budget, (played, rival))
        swing = worth[played] - worth[rival]
        if abs(swing) < mind.noticeable or (swing > 0) != (best is played):
            return None
        size = f"about {abs(swing):.{int(abs(swing) < 10)}f} {mind.unit}s"
        verdict = (
            f"Well chosen: “{played}” was worth {size} more than “{rival}”."
            if swing > 0
            else f"“{rival}” was worth {size} more than “{played}”."
        )
        assert view.seat is not None
        return Moment(number, view.seat, played, rival, swing, verdict, mind.reason(view, best))
