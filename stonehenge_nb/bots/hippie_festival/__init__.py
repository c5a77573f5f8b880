"""The bots and coach of Stonehenge Hippie Festival."""

from stonehenge_nb.bots.brain import Brain
from stonehenge_nb.bots.hippie_festival import coach, strong
from stonehenge_nb.bots.hippie_festival.normal import normal

BRAIN = Brain(
    normal=normal,
    strong=strong.best_move,
    appraise=strong.appraise,
    unit="percentage points in the chance of winning",
    noticeable=3,
    nudge=coach.nudge,
    reason=coach.reason,
)
