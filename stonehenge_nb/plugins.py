"""What other packages plug in, by entry point. So the model draws nothing, and names no drawer."""

from functools import cache
from typing import Any

COMMANDS = "stonehenge.commands"
DRAWING = "stonehenge.drawing"
GAME_POINTS = "stonehenge.games"


@cache
def plugins(group: str) -> dict[str, Any]:
    """A group's entry points by name."""
    from importlib.metadata import entry_points

    return {point.name: point for point in entry_points(group=group)}


def drawing(name: str) -> Any:
    if name not in plugins(DRAWING):
        raise ImportError(f"Nothing provides {name!r}. Install stonehenge-nb again, with pip.")
    return plugins(DRAWING)[name].load()
