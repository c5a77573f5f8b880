"""Exercises that check themselves in a notebook: predict, fill in, check, reveal, hand in."""

from stonehenge_nb.homework.exercise import BLANK, Exercise
from stonehenge_nb.homework.sheet import Homework

__all__ = ["BLANK", "Exercise", "Homework"]
