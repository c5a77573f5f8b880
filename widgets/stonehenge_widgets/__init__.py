"""Boards for notebooks: learn a game, play it, step through an example, or build your own."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from stonehenge_widgets.jupyter.board import Board
    from stonehenge_widgets.jupyter.launch import app, example, learn, play

__all__ = ["Board", "app", "example", "learn", "play"]


def __getattr__(name: str) -> Any:
    """Each name is imported when asked for, so that the page and still pictures need no Jupyter."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return resolve_name(f"{__name__}.jupyter.{'board' if name == 'Board' else 'launch'}:{name}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
