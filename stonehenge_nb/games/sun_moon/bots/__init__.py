"""The bots and the coach of Sun & Moon. They play for the team, with face-up cards in common."""

from stonehenge_nb.bots import Brain

from . import coach, normal, strong

BRAIN = Brain(
    normal=normal.choose,
    strong=strong.choose,
    appraise=strong.appraise,
    unit="percentage points in the chance of winning",
    noticeable=5.0,
    nudge=coach.nudge,
    reason=coach.reason,
)
