"""The rules of five board games, with matches, tables and bots. No widgets are imported here."""

from importlib import import_module
from typing import TYPE_CHECKING

from stonehenge_nb.bots import bot
from stonehenge_nb.errors import (
    IllegalMove,
    InvalidRecord,
    InvalidSetup,
    StonehengeError,
    UnreadableMove,
)
from stonehenge_nb.games import GAMES, position, register, start
from stonehenge_nb.games.game import Game, Option
from stonehenge_nb.games.moves import Move
from stonehenge_nb.games.state import CHANCE, State, View
from stonehenge_nb.games.variants import variant
from stonehenge_nb.match import Match
from stonehenge_nb.seats import Seat

__all__ = [
    "CHANCE",
    "GAMES",
    "Game",
    "IllegalMove",
    "InvalidRecord",
    "InvalidSetup",
    "Match",
    "Move",
    "Option",
    "Seat",
    "State",
    "Step",
    "StonehengeError",
    "Task",
    "UnreadableMove",
    "View",
    "bot",
    "check",
    "position",
    "puzzles",
    "register",
    "start",
    "tournament",
    "variant",
]

if TYPE_CHECKING:
    from stonehenge_nb.contract import check
    from stonehenge_nb.practice import puzzles
    from stonehenge_nb.tournaments import tournament
    from stonehenge_nb.walkthroughs.authored import Step, Task
else:
    # Imported on first use, so that playing a game loads none of them.
    _HOMES = {
        "Step": "walkthroughs.authored",
        "Task": "walkthroughs.authored",
        "check": "contract",
        "puzzles": "practice",
        "tournament": "tournaments",
    }

    def __getattr__(name):
        if name == "__version__":
            from importlib.metadata import version

            return version("stonehenge-nb")
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__():
        return sorted({*globals(), *__all__})
