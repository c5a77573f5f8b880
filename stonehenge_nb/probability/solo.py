"""The exact length of a game of Stones for one player alone."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from stonehenge_nb.bots.brain import Thinking, finish
from stonehenge_nb.engine import checks
from stonehenge_nb.engine.edge import public
from stonehenge_nb.engine.registry import start
from stonehenge_nb.games.stones.state import StonesState
from stonehenge_nb.probability.chains import Chain
from stonehenge_nb.probability.track import Track, landing

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@public
def expected_turns(goal: int = 16, **options: Any) -> float:
    """The mean turns that one player needs to place `goal` stones. Takes the game's options."""
    return finish(_chain(goal, options)).mean()


@public
def turns_distribution(goal: int = 16, **options: Any) -> NDArray[np.float64]:
    """Item n is the chance that one player places the last of `goal` stones on turn n."""
    return finish(listing_turns(goal, **options))


def listing_turns(goal: int, **options: Any) -> Thinking[NDArray[np.float64]]:
    """`turns_distribution`, in slices."""
    chain = yield from _chain(goal, options)
    return (yield from chain.distribution())


def _chain(goal: int, options: dict[str, Any]) -> Thinking[Chain]:
    """A state is a holding, (pile, placed), and a space. Which cells are filled cannot matter."""
    import numpy as np

    checks.require(
        options.pop("players", 1) == 1,
        "The exact length is for one player alone. For more players, use simulate.",
    )
    opening = cast(StonesState, start("stones", 1, goal=goal, **options))
    track, first = Track(opening.track, opening.die), opening.pawns[0]
    words = list(dict.fromkeys(track.words))

    holdings, outcomes = [(opening.piles[0], 0)], []
    numbers = {holdings[0]: 0}
    for holding in holdings:  # grows as it is read
        afters = [landing(word, *holding) for word in words]
        for after in afters:
            if after[1] < opening.goal and after not in numbers:
                numbers[after] = len(holdings)
                holdings.append(after)
        outcomes.append([numbers.get(after, -1) for after in afters])
        yield

    # Spaces are counted from the pawn's first, so that the start is state 0.
    size, faces = len(track), track.faces
    ends = np.array([[track.after((first + s) % size, f) for f in faces] for s in range(size)])
    kinds = np.array([words.index(word) for word in track.words])
    next_holdings = np.array(outcomes)[:, kinds[ends]]
    won = len(holdings) * size
    targets = np.where(next_holdings < 0, won, next_holdings * size + (ends - first) % size)

    def never_ends(number: int) -> str:
        (pile, placed), space = holdings[number // size], (first + number) % size
        return (
            f"This game may never end: from space {space}, with {placed} placed and a pile of "
            f"{pile}, no rolls reach the goal."
        )

    sources = np.repeat(np.arange(won), len(faces))
    chances = np.tile([float(chance) for chance in faces.values()], won)
    return Chain(won + 1, sources, targets.ravel(), chances, never_ends)
