"""The Stones lessons without their screens: tallies, the class's pool, questions and checks."""

from typing import TYPE_CHECKING

from stonehenge_nb.classroom.importing import read_tallies

__all__ = ["BLANK", "Lesson", "read_tallies"]

if TYPE_CHECKING:
    from stonehenge_nb.classroom.second_lesson.lesson import Lesson
    from stonehenge_nb.homework import BLANK
else:

    def __getattr__(name):  # so that lesson 1 opens without loading lesson 2
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from stonehenge_nb.classroom.second_lesson.lesson import Lesson
        from stonehenge_nb.homework import BLANK

        return {"BLANK": BLANK, "Lesson": Lesson}[name]
