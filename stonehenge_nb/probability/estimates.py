"""Estimates with confidence intervals."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Real
from statistics import NormalDist
from typing import Any

from stonehenge_nb.engine import checks
from stonehenge_nb.engine.edge import plain, public
from stonehenge_nb.engine.errors import InvalidSetup, quoted

_MOST_TRIALS = 10**15
_AS_GOOD_AS_NORMAL = 1000  # degrees of freedom past which one correction term is enough


@dataclass(frozen=True, repr=False)
class Estimate:
    """A value measured from a sample. `x in estimate` asks whether the interval holds x."""

    value: float
    low: float
    high: float
    confidence: float = 0.95

    def __contains__(self, value: Any) -> bool:
        return bool(self.low <= value <= self.high)

    def __float__(self) -> float:
        return self.value

    def __repr__(self) -> str:
        width = self.high - self.low
        places = max(0, 1 - math.floor(math.log10(width))) if 0 < width < math.inf else 2
        value, low, high = (f"{each:.{places}f}" for each in (self.value, self.low, self.high))
        return f"{value} ({self.confidence * 100:g}% interval {low} to {high})"


@public
def estimate_share(hits: int, trials: int, confidence: float = 0.95) -> Estimate:
    """A chance, from `hits` in `trials`, with Wilson's interval: sound even for 0 hits."""
    trials = checks.whole("The number of trials", trials, 1, _MOST_TRIALS)
    hits = checks.whole("The number of hits", hits, 0, trials)
    z, share = _z(confidence), hits / trials
    pull = z * z / trials
    centre = (share + pull / 2) / (1 + pull)
    half = z * math.sqrt((share * (1 - share) + pull / 4) / trials) / (1 + pull)
    low, high = centre - half if hits else 0.0, centre + half if hits < trials else 1.0
    return Estimate(share, low, high, confidence)


def estimate_mean(values: Iterable[float], confidence: float = 0.95) -> Estimate:
    """The mean of a sample, with Student's t interval."""
    import numpy as np

    try:
        sample = np.asarray(values if isinstance(values, np.ndarray) else list(values), float)
        is_sound = sample.ndim == 1 and bool(np.isfinite(sample).all())
    except (TypeError, ValueError):
        is_sound = False
    checks.require(is_sound, f"A mean needs a list of numbers, not {quoted(values)}.")
    checks.require(len(sample), "A mean needs at least one value.")
    confidence = plain(confidence)
    mean, freedom = float(sample.mean()), len(sample) - 1
    if not freedom:
        _z(confidence)
        return Estimate(mean, -math.inf, math.inf, confidence)
    half = critical_t(confidence, freedom) * float(sample.std(ddof=1)) / math.sqrt(len(sample))
    return Estimate(mean, mean - half, mean + half, confidence)


@public
def games_to_tell(share: float, rival: float = 0.5, confidence: float = 0.95) -> int:
    """How many games bring the interval's half-width down to the gap between two win rates."""
    for each in (share, rival):
        checks.require(
            isinstance(each, Real | Estimate) and 0 <= float(each) <= 1,
            f"A share is a number from 0 to 1, not {quoted(each)}.",
        )
    gap = abs(float(share) - float(rival))
    checks.require(gap, "The two shares are equal, so no number of games tells them apart.")
    return max(1, math.ceil(_z(confidence) ** 2 * float(rival) * (1 - float(rival)) / gap**2))


def _z(confidence: float) -> float:
    if not isinstance(confidence, Real) or not 0 < confidence < 1:
        raise InvalidSetup(f"Confidence lies between 0 and 1, as 0.95, not {quoted(confidence)}.")
    return NormalDist().inv_cdf((1 + confidence) / 2)


def critical_t(confidence: float, freedom: int) -> float:
    """Student's two-sided critical value. scipy.stats would cost each pupil's kernel 44 MiB."""
    z = _z(confidence)
    if freedom > _AS_GOOD_AS_NORMAL:
        return z + (z**3 + z) / (4 * freedom)
    low, high = 0.0, math.pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _t_within(angle, freedom) < confidence else (low, angle)
    return math.sqrt(freedom) * math.tan(low)


def _t_within(angle: float, freedom: int) -> float:
    """P(|t| < √freedom × tan(angle)), by the finite series for whole degrees of freedom."""
    is_odd, cosine = freedom % 2, math.cos(angle)
    term, series = cosine if is_odd else 1.0, 0.0
    for power in range(is_odd, freedom - 1, 2):
        series += term
        term *= cosine * cosine * (power + 1) / (power + 2)
    series *= math.sin(angle)
    return (angle + series) * 2 / math.pi if is_odd else series
