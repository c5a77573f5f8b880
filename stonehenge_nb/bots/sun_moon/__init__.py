"""The bots and the coach of Sun & Moon. They play for the team, with face-up cards in common."""

from stonehenge_nb.bots.brain import Brain
from stonehenge_nb.bots.sun_moon import advice, habits, lookahead

BRAIN = Brain(
    normal=habits.normal,
    strong=lookahead.strong,
    appraise=lookahead.appraise,
    unit="percentage points in the chance of winning",
    noticeable=5.0,
    nudge=advice.nudge,
    reason=advice.reason,
)
