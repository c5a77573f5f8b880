"""Bots and coach for The Star Gate."""

from stonehenge_nb.bots.brain import Brain
from stonehenge_nb.games.star_gate.bots import coach, normal, strong

BRAIN = Brain(
    normal=normal.choose,
    strong=strong.choose,
    appraise=strong.appraise,
    unit="points in that round",
    noticeable=0.4,
    nudge=coach.nudge,
    reason=coach.reason,
)
