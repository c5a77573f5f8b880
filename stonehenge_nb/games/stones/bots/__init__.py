"""The bots and coach of Stones."""

from stonehenge_nb.bots import Brain

from . import coach, normal, strong

BRAIN = Brain(
    normal=normal.choose,
    strong=strong.choose,
    appraise=strong.appraise,
    unit="turns in the race to finish",
    noticeable=0.25,
    nudge=coach.nudge,
    reason=coach.reason,
)
