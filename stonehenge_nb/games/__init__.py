"""The registry of games. A game's bots, walkthrough and scene are found by its name here."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Any

from stonehenge_nb.errors import InvalidSetup, unknown
from stonehenge_nb.games.game import Game
from stonehenge_nb.games.state import State

_NAMES = (
    "sun_moon",
    "star_gate",
    "hippie_festival",
    "beanfield",
    "stones",
)


class UnknownGame(InvalidSetup, KeyError):
    """Also a KeyError, so that `GAMES` behaves as a mapping."""

    __str__ = InvalidSetup.__str__


class _Registry(Mapping[str, Game]):
    """Imports a game when it is first asked for."""

    def __getitem__(self, name: str) -> Game:
        if name not in _NAMES:
            raise UnknownGame(unknown("game", name, _NAMES))
        game: Game = import_module(f"{__name__}.{name}").GAME
        return game

    def __iter__(self) -> Iterator[str]:
        return iter(_NAMES)

    def __len__(self) -> int:
        return len(_NAMES)

    def __repr__(self) -> str:
        return "\n".join(f"{name}: {game}" for name, game in self.items())


GAMES: Mapping[str, Game] = _Registry()


def start(game: str, players: int | None = None, **options: Any) -> State:
    """The first state of a game, before anything is dealt."""
    return GAMES[game].start(players, **options)


def position(game: str, players: int | None = None, **keywords: Any) -> State:
    """A checked position in mid-game, built from the game's options and position keywords."""
    return GAMES[game].position(players, **keywords)


def game_part(package: str, game: str, name: str) -> Any:
    """`name` from the module that `package` keeps for a game."""
    return getattr(import_module(f"{package}.{GAMES[game].name}"), name)
