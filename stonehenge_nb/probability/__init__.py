"""Exact answers and simulations for Stones. NumPy loads only when something needs it."""

from stonehenge_nb.probability.chains import InvalidChain, expected_steps, steps_distribution
from stonehenge_nb.probability.estimates import (
    Estimate,
    estimate_mean,
    estimate_share,
    games_to_tell,
)
from stonehenge_nb.probability.simulation import Results, Simulation, simulate
from stonehenge_nb.probability.solo import expected_turns, turns_distribution
from stonehenge_nb.probability.strategies import STRATEGIES
from stonehenge_nb.probability.track import Track, risk_of_hit

__all__ = [
    "STRATEGIES",
    "Estimate",
    "InvalidChain",
    "Results",
    "Simulation",
    "Track",
    "estimate_mean",
    "estimate_share",
    "expected_steps",
    "expected_turns",
    "games_to_tell",
    "risk_of_hit",
    "simulate",
    "steps_distribution",
    "turns_distribution",
]
