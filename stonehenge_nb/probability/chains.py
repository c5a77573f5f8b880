"""Absorbing Markov chains: how long until the end, exactly."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from numbers import Rational, Real
from typing import TYPE_CHECKING, Any, TypeVar

from stonehenge_nb.bots.brain import Thinking, finish
from stonehenge_nb.engine.edge import plain, public
from stonehenge_nb.engine.errors import StonehengeError, quoted

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from stonehenge_nb.probability.matrices import Array

MOST_STATES = 200_000
MOST_LINKS = 3_000_000
MOST_BYTES = 100_000_000  # a state that holds its whole history grows without the count growing
MOST_STATES_AS_FRACTIONS = 60
MOST_STEPS = 100_000
NEGLIGIBLE = 1e-12
_CHANCES = (float, Fraction, Real)  # the first two are far quicker to test for

_State = TypeVar("_State", bound=Hashable)
Step = Callable[[_State], Mapping[_State, Any]]


class InvalidChain(StonehengeError):
    """A chain whose chances are wrong, that may never end, or that is too big to solve."""


@dataclass(frozen=True)
class Chain:
    """Numbered states, of which 0 is the start, and links between them. An end has no links."""

    size: int
    sources: Any
    targets: Any
    chances: Any
    never_ends: Callable[[int], str]  # the message for a state from which no end can be reached

    def mean(self) -> float:
        from stonehenge_nb.probability.means import mean_steps

        live, *links = finish(self._moves())
        if (mean := mean_steps(live, *links) if live else 0.0) is None:
            raise InvalidChain(
                "This chain can end, but so rarely or so slowly that its mean length cannot be "
                "computed in a few seconds. Try fewer states, by merging those that are alike."
            )
        return mean

    def distribution(self) -> Thinking[NDArray[np.float64]]:
        import numpy as np

        from stonehenge_nb.probability.matrices import Matrix

        live, sources, targets, chances = yield from self._moves()
        if not live:
            return np.ones(1)
        yield
        goes_on = targets < live
        onward = Matrix(live, targets[goes_on], sources[goes_on], chances[goes_on])
        last, ending = sources[~goes_on], chances[~goes_on]
        # About ten seconds' work at most.
        most = min(MOST_STEPS, 5_000_000_000 // (int(goes_on.sum()) + live))
        where, ended = np.zeros(live), [0.0]
        where[0] = 1
        while where.sum() > NEGLIGIBLE:
            if len(ended) > most:
                raise InvalidChain(
                    f"This chain often lasts over {most:,} steps, too long to list every length."
                )
            yield
            ended.append(float((where[last] * ending).sum()))
            where = onward @ where
        return np.array(ended)

    def _moves(self) -> Thinking[tuple[int, Array, Array, Array]]:
        """How many states in reach are not ends, and their links. The ends are numbered last."""
        import numpy as np

        from stonehenge_nb.probability.matrices import merged, reached

        sources, targets, chances = yield from merged(
            self.size,
            np.asarray(self.sources, np.intp),
            np.asarray(self.targets, np.intp),
            np.asarray(self.chances, float),
        )
        yield
        found = yield from reached(self.size, sources, targets, [0])
        is_end = np.bincount(sources, minlength=self.size)[found] == 0
        live, ends = found[~is_end], found[is_end]
        if not len(ends):
            raise InvalidChain(self.never_ends(0))
        can_end = yield from reached(self.size, targets, sources, ends.tolist())
        if len(stuck := live[~np.isin(live, can_end)]):
            raise InvalidChain(self.never_ends(int(stuck[0])))
        yield
        numbers = np.full(self.size, -1, np.intp)
        numbers[np.concatenate([live, ends])] = np.arange(len(found))
        kept = numbers[sources] >= 0
        return len(live), numbers[sources[kept]], numbers[targets[kept]], chances[kept]


@public
def expected_steps(start: _State, step: Step[_State]) -> Fraction | float:
    """The mean number of steps from `start` to an end.

    `step(state)` gives {next state: chance}, and nothing at an end. The answer is a Fraction when
    the chances are fractions and the chain is small, and otherwise a float.
    """
    chain = _explore(start, step)
    if chain.size <= MOST_STATES_AS_FRACTIONS and all(
        isinstance(chance, Rational) for chance in chain.chances
    ):
        return _mean_as_fraction(chain)
    return chain.mean()


@public
def steps_distribution(start: _State, step: Step[_State]) -> NDArray[np.float64]:
    """Item n is the chance of ending after exactly n steps. Under 1e-12 in all is left off."""
    return finish(_explore(start, step).distribution())


def _explore(start: _State, step: Step[_State]) -> Chain:
    if not callable(step):
        raise InvalidChain("`step` must be a function: pass its name, without brackets after it.")
    try:
        numbers = {start: 0}
    except TypeError:
        raise InvalidChain(
            f"The start, {quoted(start)}, cannot be a state. Use a number, text or a tuple."
        ) from None
    states, weight = [start], 0
    sources: list[int] = []
    targets: list[int] = []
    chances: list[Any] = []
    for number, state in enumerate(states):  # grows as it is read
        for after, chance in _read_step(state, step(state)):
            if (target := numbers.get(after)) is None:
                states.append(plain(after))
                target = numbers[states[-1]] = len(states) - 1
                weight += sys.getsizeof(after)
            sources.append(number)
            targets.append(target)
            chances.append(chance)
        if len(states) > MOST_STATES or len(chances) > MOST_LINKS or weight > MOST_BYTES:
            raise InvalidChain(
                f"The chain is too big: it was still growing after {len(states):,} states. "
                "Does a number in the state grow for ever, or jump over the end?"
            )

    def never_ends(number: int) -> str:
        return (
            f"This chain may never end: no end can be reached from {quoted(states[number])}. "
            "At an end, step must return {}."
        )

    return Chain(len(states), sources, targets, chances, never_ends)


def _read_step(state: object, given: object) -> list[tuple[Any, Any]]:
    if not isinstance(given, Mapping):
        raise InvalidChain(
            f"step({quoted(state)}) returned {quoted(given)}. It must return a dictionary, "
            "{next state: chance}, or {} at an end."
        )
    total, is_coarse = 0.0, False
    for after, chance in given.items():
        size = float(chance) if isinstance(chance, _CHANCES) else math.nan
        if not 0 <= size <= 1 + 1e-9:
            raise InvalidChain(
                f"step({quoted(state)}) gives {quoted(plain(after))} the chance "
                f"{quoted(plain(chance))}. A chance is a number from 0 to 1."
            )
        total += size
        is_coarse = is_coarse or getattr(chance, "itemsize", 8) < 8  # float32
    if is_coarse and 0 < abs(total - 1) < 1e-6:
        given, total = {after: float(chance) / total for after, chance in given.items()}, 1
    if given and not math.isclose(total, 1, abs_tol=1e-9):
        advice = " If two outcomes lead to one state, add their chances." if total < 1 else ""
        raise InvalidChain(
            f"The chances from step({quoted(state)}) add up to {total:.10g}, not 1.{advice}"
        )
    return [(after, chance) for after, chance in given.items() if chance]


def _mean_as_fraction(chain: Chain) -> Fraction:
    """Removes one state at a time, handing its links and its steps to those that lead to it."""
    links: list[dict[int, Fraction]] = [{} for _ in range(chain.size)]
    for source, target, chance in zip(chain.sources, chain.targets, chain.chances):
        links[source][target] = Fraction(plain(chance))
    steps = [Fraction(bool(row)) for row in links]
    for state in reversed(range(chain.size)):
        row = links[state]
        if not row:
            continue
        row.pop(state, None)
        if not row:
            raise InvalidChain(chain.never_ends(state))
        leaving = sum(row.values())
        steps[state] /= leaving
        for earlier in range(state):
            if via := links[earlier].pop(state, 0):
                steps[earlier] += via * steps[state]
                for target, chance in row.items():
                    links[earlier][target] = links[earlier].get(target, 0) + via * chance / leaving
    return steps[0]
