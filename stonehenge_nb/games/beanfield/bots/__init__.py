"""The bots and the coach of Battle of the Beanfield."""

from stonehenge_nb.bots import Brain

from . import coach, normal, strong

BRAIN = Brain(
    normal=normal.choose,
    strong=strong.choose,
    appraise=strong.appraise,
    unit="hippies in the final score",
    noticeable=0.5,
    nudge=coach.nudge,
    reason=coach.reason,
)
