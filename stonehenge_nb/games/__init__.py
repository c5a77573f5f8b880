"""The registry of games, and the way to a game's optional parts: bots, walkthrough and scene."""

from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from stonehenge_nb.games.game import Game
from stonehenge_nb.games.registry import Registry
from stonehenge_nb.games.state import State

BUILT_IN = ("sun_moon", "star_gate", "hippie_festival", "beanfield", "stones")

_registry = Registry({name: f"{__name__}.{name}:GAME" for name in BUILT_IN})
GAMES: Mapping[str, Game] = _registry
ours_alone = _registry.ours_alone


def register(game: Game) -> None:
    """Add a game of your own. It replaces an earlier one of that name, unless that is built in."""
    _registry.add(game)


def start(game: str, players: int | None = None, **options: Any) -> State:
    """The first state of a game, before anything is dealt."""
    return GAMES[game].start(players, **options)


def position(game: str, players: int | None = None, **keywords: Any) -> State:
    """A checked position in mid-game, built from the game's options and position keywords."""
    return GAMES[game].position(players, **keywords)


def has_part(package: str, game: str, name: str) -> bool:
    """Whether `game_part` would find it. Nothing of ours is imported to say so."""
    if game in BUILT_IN:
        return find_spec(f"{package}.{game}") is not None
    return game_part(package, game, name) is not None


def game_part(package: str, game: str, name: str) -> Any:
    """`name` from the module that `package` keeps for one of our games, or from the `extras` of
    somebody else's, where it may be missing: then None.
    """
    module = f"{package}.{game}" if game in BUILT_IN else GAMES[game].extras
    return getattr(import_module(module), name, None) if module else None
