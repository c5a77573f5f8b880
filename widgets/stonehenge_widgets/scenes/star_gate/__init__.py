"""The scene of The Star Gate."""

from stonehenge_widgets.scenes.star_gate.gate import cover

__all__ = ["cover"]
