"""The Stones lessons without their screens: tallies, the class's pool, questions and checks."""

from typing import Any

from stonehenge_nb.classroom.importing import read_tallies
from stonehenge_nb.plugins import drawing

BLANK: Any = ...  # where a pupil's code goes
Lesson: Any  # draws charts, so it is plugged in

__all__ = ["BLANK", "Lesson", "read_tallies"]


def __getattr__(name: str) -> Any:
    if name != "Lesson":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return drawing(name)
