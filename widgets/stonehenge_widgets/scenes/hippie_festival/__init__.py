"""The scene of Stonehenge Hippie Festival."""

from stonehenge_widgets.scenes.hippie_festival.props import cover

__all__ = ["cover"]
