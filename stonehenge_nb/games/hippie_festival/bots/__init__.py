"""The bots and coach of Stonehenge Hippie Festival."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any

from stonehenge_nb.bots.brain import Brain
from stonehenge_nb.games.hippie_festival.bots import normal


def _on_first_use(name: str) -> Callable[..., Any]:
    """The solved race needs NumPy, which a browser must download. The normal bot does without."""
    return lambda *given: resolve_name(f"{__name__}.{name}")(*given)


BRAIN = Brain(
    normal=normal.choose,
    strong=_on_first_use("strong:choose"),
    appraise=_on_first_use("strong:appraise"),
    unit="percentage points in the chance of winning",
    noticeable=3,
    nudge=_on_first_use("coach:nudge"),
    reason=_on_first_use("coach:reason"),
)
