"""The bots and the coach of Battle of the Beanfield."""

from stonehenge_nb.bots.beanfield import advice, lookahead, prospects
from stonehenge_nb.bots.brain import Brain

BRAIN = Brain(
    normal=prospects.normal,
    strong=lookahead.strong,
    appraise=lookahead.appraise,
    unit="hippies in the final score",
    noticeable=0.5,
    nudge=advice.nudge,
    reason=advice.reason,
)
