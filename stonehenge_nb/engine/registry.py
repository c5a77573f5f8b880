"""Every game by name: ours, those that packages declare, and those that a program registers."""

import json
import logging
import os
import pkgutil
import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from stonehenge_nb.engine.checks import require
from stonehenge_nb.engine.errors import InvalidSetup, quoted, unknown
from stonehenge_nb.engine.game import Game
from stonehenge_nb.engine.parts import Lazy
from stonehenge_nb.engine.state import State

SOURCES = "STONEHENGE_GAMES"  # more for `installed`, as JSON: for a server's kernels, and a site


@cache
def installed() -> dict[str, str]:
    """Where other people's games are: {name: "module:attribute", or what registers it when run}."""
    from importlib.metadata import entry_points

    points = sorted((each.name, each.value) for each in entry_points(group="stonehenge.games"))
    return dict(points) | dict(json.loads(os.environ.get(SOURCES, "{}")))


def _run(source: str) -> Any:
    if source.endswith(".py"):
        import runpy

        return runpy.run_path(source, run_name="<game file>")
    return pkgutil.resolve_name(source)


class UnknownGame(InvalidSetup, KeyError):
    """Also a KeyError, so that `GAMES` behaves as a mapping."""

    __str__ = InvalidSetup.__str__


class Registry(Mapping[str, Game]):
    """Imports a game when it is first asked for, and reads no metadata to find one of ours."""

    def __init__(self) -> None:
        self._ours: Mapping[str, str] = {}
        self._games: dict[str, Game] = {}
        self._reported: set[str] = set()

    def include(self, ours: Mapping[str, str]) -> None:
        """The games that come with this package, written as entry points are."""
        self._ours = ours

    def add(self, game: Game) -> None:
        require(isinstance(game, Game), f"Register an sh.Game(...), not {quoted(game)}.")
        require(
            game.name not in self._ours or game == self[game.name],
            f"{game.name!r} is the name of a built-in game. Choose another.",
        )
        _check_opening(game)
        before, self._games = self._games, self._games | {game.name: game}
        try:
            _check_lessons(game)  # which are played, so the game must be in place
        except Exception:
            self._games = before
            raise

    def add_file(self, path: str) -> None:
        """Run a file that calls `register`. Processes started from now on have its games too."""
        before, path = dict(self._games), os.path.realpath(path)
        require(path.endswith(".py"), f"A game's file must end in .py, not {path}.")
        _run(path)
        theirs = [name for name in self._games if name not in self._ours]
        added = {name: path for name in theirs if self._games[name] is not before.get(name)}
        require(added, f"{path} has no game. It must call sh.register(sh.Game(...)).")
        os.environ[SOURCES] = json.dumps(json.loads(os.environ.get(SOURCES, "{}")) | added)
        installed.cache_clear()

    def leave_out(self, name: str) -> None:
        """List somebody else's game no more."""
        self._games.pop(name, None)
        self._reported.add(name)

    def knows(self, state: State) -> bool:
        """Whether the state's game is registered yet, with this very class of state."""
        name = getattr(state, "game", None)
        return name in (*self._ours, *self._games) and isinstance(
            state, type(self[state.game].start())
        )

    def __getitem__(self, name: str) -> Game:
        if not isinstance(name, str):
            raise UnknownGame(unknown("game", name, self))
        if name not in self._games:
            game = self._load(name)
            self._games[name] = game
        return self._games[name]

    def __iter__(self) -> Iterator[str]:
        others = dict.fromkeys([*installed(), *self._games])
        return iter([*self._ours, *filter(self._is_anothers, others)])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __repr__(self) -> str:
        return "\n".join(f"{name}: {game}" for name, game in self.items())

    def _load(self, name: str) -> Game:
        if name in self._ours:
            ours: Game = pkgutil.resolve_name(self._ours[name])
            return ours
        if name not in installed():
            raise UnknownGame(unknown("game", name, self))
        point = installed()[name]
        try:
            found = _run(point)
            game: Game = self._games.get(name, found)
            require(getattr(game, "name", None) == name, f"That is no sh.Game named {name!r}.")
            self.add(game)
            return game
        except Exception as error:  # a stranger's import may raise anything
            raise UnknownGame(
                f"The game {name!r} is installed, but {point} cannot be loaded. "
                f"{type(error).__name__}: {error}"
            ) from error

    def _is_anothers(self, name: str) -> bool:
        """A broken package is left out and reported once, so that the other games go on."""
        if name in self._reported and name not in self._games:
            return False
        try:
            require(
                name not in self._ours or name not in installed(),
                f"A package declares the game {name!r}, which is built in.",
            )
            self[name]
        except InvalidSetup as error:
            if name not in self._reported:
                logging.getLogger(__name__).warning("%s", error)
            self._reported.add(name)
            return False
        return name not in self._ours


def _check_opening(game: Game) -> None:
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


def _check_lessons(game: Game) -> None:
    """Steps and puzzles are written before their game is registered, so they are checked now."""
    for part, kind in ((game.walkthrough, "Step"), (game.puzzles, "Puzzle")):
        for each in () if isinstance(part, Lazy) else part:
            is_right = kind in (base.__name__ for base in type(each).__mro__)
            require(is_right, f"{quoted(each)} is no sh.{kind}(...).")
            require(each.position.game == game.name, f"A {kind} is of another game: {each!r}.")
            each.check()


GAMES = Registry()


def register(game: Game) -> None:
    """Add a game of your own. It replaces an earlier one of that name, unless that is built in."""
    GAMES.add(game)


def start(game: str, players: int | None = None, **options: Any) -> State:
    """The first state of a game, before anything is dealt."""
    return GAMES[game].start(players, **options)


def position(game: str, players: int | None = None, **keywords: Any) -> State:
    """A checked position in mid-game, built from the game's options and position keywords."""
    return GAMES[game].position(players, **keywords)
