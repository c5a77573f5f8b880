"""Bots and coach for The Star Gate."""

from stonehenge_nb.bots.brain import Brain
from stonehenge_nb.bots.star_gate import coach, normal, strong

BRAIN = Brain(
    normal=normal.choose,
    strong=strong.choose,
    budget=500,
    appraise=strong.appraise,
    unit="point",
    noticeable=0.4,
    nudge=coach.nudge,
    reason=coach.reason,
)
