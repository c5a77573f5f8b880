"""The coach's review of a finished game."""

from stonehenge_widgets.screens.review.screen import ReviewScreen

__all__ = ["ReviewScreen"]
