"""Every game by name: ours, those that packages declare, and those that a program registers."""

import logging
import pkgutil
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from stonehenge_nb.engine.checks import require
from stonehenge_nb.engine.errors import InvalidSetup, quoted, unknown
from stonehenge_nb.engine.game import Game
from stonehenge_nb.engine.state import State
from stonehenge_nb.plugins import GAME_POINTS, plugins


class UnknownGame(InvalidSetup, KeyError):
    """Also a KeyError, so that `GAMES` behaves as a mapping."""

    __str__ = InvalidSetup.__str__


class Registry(Mapping[str, Game]):
    """Imports a game when it is first asked for, and reads no metadata to find one of ours."""

    def __init__(self, ours: Mapping[str, str]) -> None:
        """`ours` is written as entry points are: {name: "module:attribute"}."""
        self._ours = ours
        self._games: dict[str, Game] = {}
        self._reported: set[str] = set()
        self._lists_others = True

    def add(self, game: Game) -> None:
        require(isinstance(game, Game), f"Register an sh.Game(...), not {quoted(game)}.")
        require(
            game.name not in self._ours,
            f"{game.name!r} is the name of a built-in game. Choose another.",
        )
        self._games[game.name] = _checked(game)

    @contextmanager
    def ours_alone(self) -> Iterator[None]:
        """List what a static site will have, whatever else is installed where it is built."""
        listed, self._lists_others = self._lists_others, False
        try:
            yield
        finally:
            self._lists_others = listed

    def __getitem__(self, name: str) -> Game:
        if not isinstance(name, str):
            raise UnknownGame(unknown("game", name, self))
        if name not in self._games:
            self._games[name] = self._load(name)
        return self._games[name]

    def __iter__(self) -> Iterator[str]:
        others = (
            dict.fromkeys([*sorted(plugins(GAME_POINTS)), *self._games])
            if self._lists_others
            else {}
        )
        return iter([*self._ours, *filter(self._is_anothers, others)])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __repr__(self) -> str:
        return "\n".join(f"{name}: {game}" for name, game in self.items())

    def _load(self, name: str) -> Game:
        if name in self._ours:
            ours: Game = pkgutil.resolve_name(self._ours[name])
            return ours
        if name not in plugins(GAME_POINTS):
            raise UnknownGame(unknown("game", name, self))
        point = plugins(GAME_POINTS)[name]
        try:
            game: Game = point.load()
            require(getattr(game, "name", None) == name, f"That is no sh.Game named {name!r}.")
            return _checked(game)
        except Exception as error:  # a stranger's import may raise anything
            raise UnknownGame(
                f"The game {name!r} is installed, but {point.value} cannot be loaded. "
                f"{type(error).__name__}: {error}"
            ) from error

    def _is_anothers(self, name: str) -> bool:
        """A broken package is left out and reported once, so that the other games go on."""
        if name in self._reported and name not in self._games:
            return False
        try:
            require(
                name not in self._ours or name not in plugins(GAME_POINTS),
                f"A package declares the game {name!r}, which is built in.",
            )
            self[name]
        except InvalidSetup as error:
            if name not in self._reported:
                logging.getLogger(__name__).warning("%s", error)
            self._reported.add(name)
            return False
        return name not in self._ours


def _checked(game: Game) -> Game:
    require(
        re.fullmatch("[a-z][a-z0-9_]{0,39}", str(game.name)),
        "A game's name goes into addresses and files, so it takes up to 40 small letters, digits "
        f"and _, starting with a letter: not {quoted(game.name)}.",
    )
    start = game.start()
    kind = type(start).__name__
    require(isinstance(start, State), f"opening must give an sh.State, not a {kind}.")
    require(getattr(start, "game", None) == game.name, f'{kind} needs game = "{game.name}".')
    require(hasattr(start, "move_types"), f"{kind} needs move_types: a tuple of Move classes.")
    return game


BUILT_IN = ("sun_moon", "star_gate", "hippie_festival", "beanfield", "stones")

_registry = Registry({name: f"stonehenge_nb.games.{name}:GAME" for name in BUILT_IN})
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


def has_part(part: str, game: str, name: str) -> bool:
    """Whether `game_part` would find it. Nothing of ours is imported to say so."""
    if game in BUILT_IN:
        return find_spec(f"stonehenge_nb.games.{game}.{part}") is not None
    return game_part(part, game, name) is not None


def game_part(part: str, game: str, name: str) -> Any:
    """`name` from the module `part` of one of our games, or from the `extras` of
    somebody else's, where it may be missing: then None.
    """
    module = f"stonehenge_nb.games.{game}.{part}" if game in BUILT_IN else GAMES[game].extras
    return getattr(import_module(module), name, None) if module else None
