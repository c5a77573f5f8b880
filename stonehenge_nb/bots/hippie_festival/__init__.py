"""The bots and coach of Stonehenge Hippie Festival."""

from stonehenge_nb.bots.brain import Brain
from stonehenge_nb.bots.hippie_festival import coach, strong
from stonehenge_nb.bots.hippie_festival.normal import normal

BRAIN = Brain(
    normal=normal,
    strong=strong.best_move,
    budget=100,
    appraise=strong.appraise,
    unit="percentage point",
    noticeable=3,
    nudge=coach.nudge,
    reason=coach.reason,
)
