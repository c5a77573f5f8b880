"""A game's bots and coach together, for `Game(bots=)`."""

from collections.abc import Callable, Generator, Hashable
from dataclasses import dataclass
from random import Random
from typing import Any, TypeVar

from stonehenge_nb.engine.moves import Move

# What strong may spend on a move by default, in every game. A budget counts rollouts; a search
# that makes none converts it into steps of its own that cost about as much.
BUDGET = 1000

_Key = TypeVar("_Key", bound=Hashable)
_Result = TypeVar("_Result")

# Work that yields every few milliseconds, so that a page can run it between clicks.
Thinking = Generator[None, None, _Result]


def finish(thinking: Thinking[_Result]) -> _Result:
    """Run it to the end in one go."""
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        result: _Result = done.value
        return result


def remembered(
    work: Callable[[_Key], Thinking[_Result]], most: int
) -> Callable[[_Key], Thinking[_Result]]:
    """As `lru_cache`, but it keeps what a generator returns. Abandoned work leaves no trace."""
    results: dict[_Key, _Result] = {}

    def recall(key: _Key) -> Thinking[_Result]:
        result = results.pop(key) if key in results else (yield from work(key))
        results[key] = result
        if len(results) > most:
            del results[next(iter(results))]
        return result

    return recall


@dataclass(frozen=True, kw_only=True)
class Brain:
    """Every function takes the view of the seat to move, and never reads the clock."""

    # (view, rng) → a move, by a readable rule of thumb.
    normal: Callable[[Any, Random], Move]
    # (view, rng, budget) → the move that search finds best.
    strong: Callable[[Any, Random, int], Thinking[Move]]
    # (view, rng, budget, moves) → what each of those moves is worth to the mover, in `unit`.
    appraise: Callable[[Any, Random, int, tuple[Move, ...]], Thinking[dict[Move, float]]]
    unit: str  # plural, and saying of what: "hippies in the final score"
    noticeable: float  # a smaller loss than this is noise, and stays out of a review
    # (view, move) → a pointer towards the move that does not give it away.
    nudge: Callable[[Any, Move], str]
    # (view, any legal move) → what it does and its odds, in the game's own terms, as a sentence.
    reason: Callable[[Any, Move], str]


def percent(chance: float) -> str:
    """For a coach: a whole percentage, which is 0% or 100% only for a certainty."""
    return f"{chance if chance in (0, 1) else min(max(chance, 0.01), 0.99):.0%}"
