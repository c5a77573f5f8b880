"""Bots and coach for The Star Gate."""

from stonehenge_nb.bots import Brain

from . import coach, normal, strong

BRAIN = Brain(
    normal=normal.choose,
    strong=strong.choose,
    appraise=strong.appraise,
    unit="points in that round",
    noticeable=0.4,
    nudge=coach.nudge,
    reason=coach.reason,
)
