"""Hints and reviews, from nothing but what the seat knew."""

from collections.abc import Collection
from copy import copy
from dataclasses import dataclass
from random import Random

from stonehenge_nb.bots import bot, brain
from stonehenge_nb.bots.brain import BUDGET, Thinking
from stonehenge_nb.engine.match import Match
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.state import State, View

MOMENTS = 4
_REVIEW_BUDGET = BUDGET // 6  # for each search, since a review weighs every decision
_RIVALS = 6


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
    """A decision beside the coach's move or, where they agree, beside a runner-up."""

    move_number: int
    seat: int
    played: Move
    rival: Move
    swing: float  # what the played move was worth above its rival
    margin: str  # the swing in words
    verdict: str
    reason: str  # for the better of the two


@dataclass(frozen=True)
class Retrial:
    """What the coach makes of another try at a slip."""

    is_mended: bool
    verdict: str


class Review:
    """The decisions of `seats` that mattered most. `moments` fills as they are weighed."""

    def __init__(self, match: Match, seats: Collection[int]) -> None:
        self._mind, self._phrase = brain(match.game.name), match.game.phrase
        self._match = copy(match)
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

    def at(self, move_number: int | None) -> list[Moment]:
        """What was found there, though worse slips may have pushed it out of `moments`."""
        return [moment for moment in self._found if moment.move_number == move_number]

    def position(self, moment: Moment) -> State:
        """Where the decision was made, in which to try other moves."""
        return self._match.state_at(moment.move_number)

    def retry(self, slip: Moment, move: Move) -> Thinking[Retrial]:
        """Any move that is about as good as the coach's mends the slip."""
        view, close = self.position(slip).view(slip.seat), self._mind.noticeable
        if move is slip.played:
            return Retrial(False, "That is the move that was played.")
        if move is slip.rival:
            return Retrial(True, f"Yes, that is the coach's move. {slip.reason}")
        moves, rng = (move, slip.played, slip.rival), Random(slip.move_number)
        worth = yield from self._mind.appraise(view, rng, _REVIEW_BUDGET, moves)
        gain, shortfall = worth[move] - worth[slip.played], worth[slip.rival] - worth[move]
        if gain > shortfall and shortfall < close:
            reason = self._mind.reason(view, move)
            return Retrial(True, f"Yes, that is about as good as the coach's move. {reason}")
        if gain >= close:
            return Retrial(False, "That is better, but there is a better move still.")
        return Retrial(False, f"That is no better than {self._phrase(view, slip.played)}.")

    def weigh_next(self) -> Thinking[None]:
        if moment := (yield from self._weigh(*self._decisions[self.done])):
            self._found.append(moment)
        self.done += 1

    def _weigh(self, number: int, view: View, played: Move) -> Thinking[Moment | None]:
        mind, rng = self._mind, Random(number)
        rival = best = yield from mind.strong(view, rng, _REVIEW_BUDGET)
        if best is played:
            rival = yield from self._runner_up(view, played, rng)
        # Fresh samples, since a search's own figure for its favourite is flattering.
        worth = yield from mind.appraise(view, rng, _REVIEW_BUDGET, (played, rival))
        swing = worth[played] - worth[rival]
        if abs(swing) < mind.noticeable or (swing > 0) != (best is played):
            return None
        margin = f"about {abs(swing):.{int(abs(swing) < 2.95)}f} {mind.unit}"
        better, worse = (self._phrase(view, m) for m in (best, rival if swing > 0 else played))
        opening = "Well chosen" if swing > 0 else "A slip"
        verdict = f"{opening}: {better} was better than {worse}, by {margin}."
        assert view.seat is not None
        reason = mind.reason(view, best)
        return Moment(number, view.seat, played, rival, swing, margin, verdict, reason)

    def _runner_up(self, view: View, played: Move, rng: Random) -> Thinking[Move]:
        """The best of several other moves: to beat one that nobody would play earns no praise."""
        others = [move for move in view.legal_moves() if move is not played]
        if len(others) == 1:
            return others[0]
        tried = tuple(rng.sample(others, min(_RIVALS, len(others))))
        worth = yield from self._mind.appraise(view, rng, _REVIEW_BUDGET, tried)
        return max(tried, key=worth.__getitem__)
