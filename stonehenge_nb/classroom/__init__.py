"""The Stones lessons without their screens: tallies, the class's pool, questions and checks."""

from stonehenge_nb.classroom.checking import BLANK, Lesson

__all__ = ["BLANK", "Lesson"]
