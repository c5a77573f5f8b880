"""The lessons for ages 12 to 14: their steps, worded and answered for any set-up."""

from functools import lru_cache

from stonehenge_nb.classroom.first_lesson import core, further
from stonehenge_nb.classroom.first_lesson.activities import Activity
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.probability import Track

TITLE = "What will the die do?"
AGES = "Ages 12–14, no code"
_MAKERS = core.MAKERS | further.MAKERS


@lru_cache(maxsize=64)
def activity(step: str, setup: Setup) -> Activity:
    return _MAKERS[step](setup, Track(**setup.ring))
