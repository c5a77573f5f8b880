"""The rules of five board games, with matches, tables and bots. No widgets are imported here."""

from importlib import import_module
from typing import TYPE_CHECKING

from stonehenge_nb.bots import bot
from stonehenge_nb.engine.errors import (
    IllegalMove,
    InvalidRecord,
    InvalidSetup,
    StonehengeError,
    UnreadableMove,
)
from stonehenge_nb.engine.events import Event
from stonehenge_nb.engine.game import Game, Option
from stonehenge_nb.engine.match import Match
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.parts import Lazy
from stonehenge_nb.engine.registry import GAMES, position, register, start
from stonehenge_nb.engine.seats import Seat
from stonehenge_nb.engine.state import CHANCE, OVER, Asking, Situation, State, View
from stonehenge_nb.engine.variants import variant
from stonehenge_nb.games import INCLUDED

GAMES.include(INCLUDED)

__all__ = [
    "CHANCE",
    "GAMES",
    "OVER",
    "Asking",
    "Event",
    "Game",
    "Grid",
    "IllegalMove",
    "InvalidRecord",
    "InvalidSetup",
    "Lazy",
    "Match",
    "Move",
    "Option",
    "Puzzle",
    "Ring",
    "Seat",
    "Situation",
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
    from stonehenge_nb.drawing import Grid, Ring
    from stonehenge_nb.learning.puzzles import puzzles
    from stonehenge_nb.learning.puzzles.puzzle import Puzzle
    from stonehenge_nb.learning.walkthroughs.steps import Step
    from stonehenge_nb.learning.walkthroughs.tutor import Task
    from stonehenge_nb.tournaments import tournament
else:
    # Imported on first use, so that playing a game loads none of them.
    _HOMES = {
        "Grid": "stonehenge_nb.drawing",
        "Puzzle": "stonehenge_nb.learning.puzzles.puzzle",
        "Ring": "stonehenge_nb.drawing",
        "Step": "stonehenge_nb.learning.walkthroughs.steps",
        "Task": "stonehenge_nb.learning.walkthroughs.tutor",
        "check": "stonehenge_nb.contract",
        "puzzles": "stonehenge_nb.learning.puzzles",
        "tournament": "stonehenge_nb.tournaments",
    }

    def __getattr__(name):
        if name == "__version__":
            from importlib.metadata import version

            return version("stonehenge-nb")
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES[name]), name)

    def __dir__():
        return sorted({*globals(), *__all__})
