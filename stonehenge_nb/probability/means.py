"""The mean length of an absorbing chain, proved right or not given, in a bounded amount of work.

Tangled chains converge in a few iterations, and long thin ones are cheap to eliminate state by
state. So states are eliminated while that is cheap, and what is left is found by iteration.
"""

import math
from typing import NamedTuple

import numpy as np

from stonehenge_nb.bots.brain import finish
from stonehenge_nb.probability.matrices import Array, Matrix, merged

TOLERANCE = 1e-10
# Work is counted in links, not seconds, so that every computer gives the same answer.
_LINKS_TO_ELIMINATE, _LINKS_TO_MULTIPLY = 40_000_000, 3_000_000_000
_MOST_LINKS_GAINED = 1_000_000
_FEW, _SOME = 200, 2000  # states, which a dense table eliminates at once, and within a second
_STRIDE = 13  # a prime, and so seldom a multiple of a chain's period
_MOST_VECTORS, _MOST_FLOATS = 300, 12_000_000
_OVERHEAD = 3000  # what NumPy's calls cost a round, in links
_ROUNDING = 8 * np.finfo(float).eps


class _System(NamedTuple):
    """A state's mean is its `steps`, plus each link's chance times its target's mean."""

    steps: Array
    exits: Array  # each state's chance of leading straight to an end
    sources: Array  # in order
    targets: Array
    chances: Array


def mean_steps(live: int, sources: Array, targets: Array, chances: Array) -> float | None:
    """From state 0. Targets from `live` up are ends, and every state must lead to one."""
    ends = targets >= live
    exits = np.bincount(sources[ends], chances[ends], live)
    with np.errstate(all="ignore"):  # whatever overflows fails the proof
        system = _tidied(np.ones(live), exits, sources[~ends], targets[~ends], chances[~ends])
        system = _reduced(system, may_grow=False)
        if len(system.steps) > _FEW and (mean := _iterated(system, 50)):
            return mean
        system = _reduced(system, may_grow=True)
        mean = _iterated(system, 2000) if len(system.steps) > _SOME else _finished(system)
    return mean if mean and math.isfinite(mean) else None


def _tidied(steps: Array, exits: Array, sources: Array, targets: Array, chances: Array) -> _System:
    """With one link between any two states, and none from a state to itself."""
    size, leaves = len(steps), sources != targets
    links = merged(size, sources[leaves], targets[leaves], chances[leaves])
    sources, targets, chances = finish(links)
    # Summing the ways out, in place of 1 − P(stay), keeps a tiny chance of leaving exact.
    out = exits + np.bincount(sources, chances, size)
    return _System(steps / out, exits / out, sources, targets, chances / out[sources])


def _reduced(system: _System, may_grow: bool) -> _System:
    """Eliminates, round by round, the states that make fewer new links than their neighbours."""
    rng, work = np.random.default_rng(0), _LINKS_TO_ELIMINATE
    most_links = len(system.sources) + _MOST_LINKS_GAINED
    while (size := len(system.steps)) > (_SOME if may_grow else _FEW) and work > 0:
        sources, targets = system.sources, system.targets
        ins, outs = (np.bincount(each, minlength=size).astype(float) for each in (targets, sources))
        gained = ins * outs - ins - outs
        rank = gained + rng.random(size)
        rank[0] = np.inf
        going = (rank < np.inf) if may_grow else (rank < 1)
        going[np.where(rank[sources] > rank[targets], sources, targets)] = False
        is_worthwhile = may_grow or going.mean() > 0.05
        if not is_worthwhile or len(sources) + gained[going].sum() > most_links:
            break
        system = _without(system, going)
        work -= len(sources) + _OVERHEAD
    return system


def _without(system: _System, going: Array) -> _System:
    """Hands on the links and steps of states, no two of them linked, to those that lead to them.

    Nothing is subtracted, so no digits are lost (Grassmann, Taksar and Heyman's method).
    """
    steps, exits, sources, targets, chances = system
    size, into = len(steps), going[targets]
    before, via, chance = sources[into], targets[into], chances[into]
    steps = steps + np.bincount(before, chance * steps[via], size)
    exits = exits + np.bincount(before, chance * exits[via], size)
    lengths = np.bincount(sources, minlength=size)
    firsts, fans = lengths.cumsum() - lengths, lengths[via]
    onward = np.arange(fans.sum()) + np.repeat(firsts[via] - (fans.cumsum() - fans), fans)
    stays, numbers = ~(into | going[sources]), np.cumsum(~going, dtype=np.intp) - 1
    return _tidied(
        steps[~going],
        exits[~going],
        numbers[np.concatenate([sources[stays], np.repeat(before, fans)])],
        numbers[np.concatenate([targets[stays], targets[onward]])],
        np.concatenate([chances[stays], np.repeat(chance, fans) * chances[onward]]),
    )


def _finished(system: _System) -> float:
    """The same elimination for all the states left, in a dense table with the start last."""
    last = len(system.steps) - 1
    table = np.zeros((last + 1, last + 3))
    table[last - system.sources, last - system.targets] = system.chances
    table[::-1, -2], table[::-1, -1] = system.exits, system.steps
    for at in range(last + 1):
        table[at + 1 :, at] += table[at + 1 :, :at] @ table[:at, at]
        table[at, at + 1 :] += table[at, :at] @ table[:at, at + 1 :]
        table[at, at + 1 :] /= table[at, at + 1 : -1].sum()
    return float(table[-1, -1])


def _iterated(system: _System, most_rounds: int) -> float | None:
    """Corrects a guess until every state's equation holds to TOLERANCE of its own steps.

    Each mean is a sum of steps with positive weights, so it is then right to TOLERANCE too.
    """
    steps, exits, sources, targets, chances = system
    size = len(steps)
    onward = Matrix(size, sources, targets, chances)
    cost = _STRIDE * (len(sources) + _OVERHEAD) + 2 * min(most_rounds, _MOST_VECTORS) * size
    rounds = min(most_rounds, _LINKS_TO_MULTIPLY // cost)
    # Each mean is held as two floats, since neighbours' may differ only in their last digits.
    high, low, left = np.zeros(size), np.zeros(size), steps
    while rounds > 0 and np.isfinite(left).all():
        correction, used = _solved(onward, left, rounds)
        rounds -= used + 2
        total = high + (low := low + correction)
        high, low = total, low - (total - high)
        drops = chances * ((high[sources] - high[targets]) + (low[sources] - low[targets]))
        left = steps - exits * high - np.bincount(sources, drops, size)
        # An error this small is no more than a rounding of the chances themselves.
        rounding = _ROUNDING * (exits * high + np.bincount(sources, np.abs(drops), size))
        if (np.abs(left) <= TOLERANCE * steps + rounding).all() and math.isfinite(high[0]):
            return float(high[0])
    return None


def _solved(onward: Matrix, wanted: Array, most_rounds: int) -> tuple[Array, int]:
    """An x for which `x - onward @ x` may be near `wanted`, and the rounds used.

    This is GMRES on the chain that takes `_STRIDE` steps at a time, which needs far fewer vectors.
    """
    most = min(most_rounds, _MOST_VECTORS, _MOST_FLOATS // len(wanted))
    basis, table = np.empty((most + 1, len(wanted))), np.zeros((most + 1, most))
    length, gains = np.linalg.norm(wanted), np.zeros(most + 1)
    basis[0], gains[0], used = wanted / length, 1, 0
    while used < most and np.linalg.norm(gains) < 1e7:  # by which the residual has shrunk
        vector = basis[used]
        for _ in range(_STRIDE):
            vector = onward @ vector
        vector, column, used = basis[used] - vector, table[:, used], used + 1
        for _ in range(2):  # once leaves it too far from square to the others
            along = np.einsum("ij,j", basis[:used], vector)  # `@` would wake BLAS's threads
            vector -= np.einsum("i,ij", along, basis[:used])
            column[:used] += along
        column[used] = np.sqrt(np.einsum("i,i", vector, vector))
        basis[used], gains[used] = vector / column[used], -(gains @ column) / column[used]
    square, triangle = np.linalg.qr(table[: used + 1, :used])
    weights = square[0] * length
    for at in reversed(range(used)):
        weights[at] = (weights[at] - triangle[at, at + 1 :] @ weights[at + 1 :]) / triangle[at, at]
    x = term = np.einsum("i,ij", weights, basis[:used])
    for _ in range(_STRIDE - 1):
        term = onward @ term
        x = x + term
    return x, used
