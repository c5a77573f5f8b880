"""The rules of five board games, with matches, tables and bots. No widgets are imported here."""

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
    "StonehengeError",
    "UnreadableMove",
    "View",
    "bot",
    "position",
    "register",
    "start",
    "tournament",
    "variant",
]

if TYPE_CHECKING:
    from stonehenge_nb.tournaments import tournament
else:
    # Imported on first use, so that playing a game loads nothing to do with processes.
    def __getattr__(name):
        if name == "__version__":
            from importlib.metadata import version

            return version("stonehenge-nb")
        if name != "tournament":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from stonehenge_nb.tournaments import tournament

        return tournament

    def __dir__():
        return sorted({*globals(), *__all__})
