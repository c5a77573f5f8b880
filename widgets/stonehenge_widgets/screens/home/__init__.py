"""The home page, and the two that it leads to: saved games, and progress."""

from stonehenge_widgets.screens.home.front import NO_ROOMS, SINGLE_FILE, HomeScreen, OpenRoom

__all__ = ["NO_ROOMS", "SINGLE_FILE", "HomeScreen", "OpenRoom"]
