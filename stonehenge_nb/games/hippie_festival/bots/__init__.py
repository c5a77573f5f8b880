"""The bots and coach of Stonehenge Hippie Festival."""

from typing import TYPE_CHECKING

from stonehenge_nb.bots import Brain
from stonehenge_nb.toolbox import Unimported

from . import normal

# The solved race needs NumPy, which a browser must download. The normal bot does without.
if TYPE_CHECKING:
    import stonehenge_nb.games.hippie_festival.bots as later

    from . import coach, strong  # noqa: F401
else:
    later = Unimported(__name__)

BRAIN: Brain = Brain(
    normal=normal.choose,
    strong=later.strong.choose,
    appraise=later.strong.appraise,
    unit="percentage points in the chance of winning",
    noticeable=3,
    nudge=later.coach.nudge,
    reason=later.coach.reason,
)
