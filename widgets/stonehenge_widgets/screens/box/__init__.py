"""Laying out the real pieces, in pictures. Each game's module here has `stages(view, scene)`."""

from stonehenge_widgets.screens.box.screen import BoxScreen

__all__ = ["BoxScreen"]
