"""Importing this registers every game with OpenSpiel, as "stonehenge_stones" and so on."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cache
from hashlib import blake2b
from random import Random
from typing import Any

import numpy as np

from stonehenge_nb.adapters.encoding import Encoding
from stonehenge_nb.engine import checks
from stonehenge_nb.engine.checks import require
from stonehenge_nb.engine.edge import public
from stonehenge_nb.engine.errors import InvalidSetup, StonehengeError, quoted
from stonehenge_nb.engine.game import Game
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.state import CHANCE, State, View
from stonehenge_nb.tournaments import LARGEST_CAP, MAX_MOVES

try:
    import pyspiel
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "OpenSpiel is an optional extra: pip install open-spiel", name=error.name
    ) from error

__all__ = ["spiel_state"]

PREFIX = "stonehenge_"
_TYPE = pyspiel.GameType
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


@public
def spiel_state(state: State) -> SpielState:
    """Any position as an OpenSpiel state, with an empty history."""
    require(isinstance(state, State), f"state must be an sh.State, not {quoted(state)}.")
    options = GAMES[state.game].options_of(state)
    game = _loaded(state.game, state.players, tuple(options.items()))
    return SpielState(game, state)


@cache
def _loaded(name: str, players: int, options: tuple[tuple[str, object], ...]) -> Any:
    parameters = {option: _parameter(value) for option, value in options}
    return pyspiel.load_game(PREFIX + name, {"players": players, **parameters})


def _parameter(value: object) -> object:
    """OpenSpiel's parameters are plain, so a list becomes text, as in the set-up form."""
    if value is None or isinstance(value, tuple):
        return " ".join(map(str, value or ()))
    return value


def _defaults(game: Game) -> dict[str, object]:
    options = {option.name: _parameter(option.default) for option in game.options}
    return {"players": game.usual_players, "max_moves": MAX_MOVES, **options}


def _game_type(game: Game, is_solo: bool) -> Any:
    information = _TYPE.Information
    return _TYPE(
        short_name=PREFIX + game.name,
        long_name=game.title,
        dynamics=_TYPE.Dynamics.SEQUENTIAL,
        chance_mode=_TYPE.ChanceMode.EXPLICIT_STOCHASTIC,
        information=information.IMPERFECT_INFORMATION
        if game.has_secrets
        else information.PERFECT_INFORMATION,
        utility=_TYPE.Utility.GENERAL_SUM if is_solo else _TYPE.Utility.ZERO_SUM,
        reward_model=_TYPE.RewardModel.TERMINAL,
        max_num_players=max(game.players),
        min_num_players=min(game.players),
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_defaults(game),
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    rules: Game  # set in each game's subclass

    def __init__(self, parameters: dict[str, Any] | None = None) -> None:
        options = dict(parameters or {})
        max_moves = checks.whole("max_moves", options.pop("max_moves", MAX_MOVES), 1, LARGEST_CAP)
        encoding = Encoding(self.rules.start(**options))
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoding.moves),
            max_chance_outcomes=len(encoding.outcomes),
            num_players=encoding.start.players,
            min_utility=encoding.worst,
            max_utility=encoding.best,
            utility_sum=None if encoding.is_solo else 0.0,
            max_game_length=max_moves,
        )
        super().__init__(_game_type(self.rules, encoding.is_solo), info, parameters or {})
        self.encoding, self.max_moves = encoding, max_moves

    def __reduce__(self) -> tuple[Any, ...]:
        """OpenSpiel's own pickling keeps none of a Python game's attributes."""
        return type(self), (self.get_parameters(),)

    def new_initial_state(self) -> SpielState:
        return SpielState(self, self.encoding.start)

    def make_py_observer(self, kind: Any = None, parameters: Any = None) -> _Observer:
        return _Observer(self.encoding, kind, parameters)


@dataclass
class _Play:
    """All that a SpielState holds. OpenSpiel clones by deep copy, which this makes cheap."""

    encoding: Encoding
    moves_left: int
    states: list[State]  # every position so far
    recalled: dict[int | None, tuple[int, str]]  # by seat: (states digested, their digest)

    def __deepcopy__(self, memo: object) -> _Play:
        return _Play(self.encoding, self.moves_left, self.states.copy(), self.recalled.copy())

    def recall(self, seat: int | None) -> str:
        """A digest of every view that the seat had before its present one."""
        done, digest = self.recalled.get(seat, (0, ""))
        for state in self.states[done:-1]:
            seen = digest + _in_words(state.view(seat))
            digest = blake2b(seen.encode(), digest_size=16).hexdigest()
        self.recalled[seat] = len(self.states) - 1, digest
        return digest


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame, state: State) -> None:
        super().__init__(game)
        self._play = _Play(game.encoding, game.max_moves, [state], {})

    @property
    def position(self) -> State:
        """This package's own state."""
        return self._play.states[-1]

    def action(self, move: Move | str) -> int:
        """The number of a move or its text."""
        return self._play.encoding.action(move)

    def current_player(self) -> int:
        mover = self.position.to_move
        if mover is None or not self._play.moves_left:
            return _TERMINAL
        return _CHANCE if mover is CHANCE else mover

    def is_terminal(self) -> bool:
        return self.current_player() == _TERMINAL

    def chance_outcomes(self) -> list[tuple[int, float]]:
        odds, numbers = self.position.chances(), self._play.encoding.numbers
        total = sum(odds.values())
        return sorted([(numbers[move], weight / total) for move, weight in odds.items()])

    def returns(self) -> list[float]:
        return self._play.encoding.rewards(self.position)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> SpielState:
        """A state that `player` cannot tell from this one. Its history starts afresh."""
        twin = SpielState(self.get_game(), self.position.view(player).sample(Random(sampler())))
        twin._play.moves_left = self._play.moves_left
        twin._play.recalled[player] = 0, self._play.recall(player)
        return twin

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(map(self._play.encoding.numbers.__getitem__, self.position.legal_moves()))

    def _apply_action(self, action: int) -> None:
        play, state = self._play, self.position
        if not play.moves_left:
            raise StonehengeError("The game has reached its cap of max_moves.")
        by_chance = state.to_move is CHANCE
        play.states.append(state.apply(play.encoding.move(action, by_chance)))
        play.moves_left -= not by_chance

    def _action_to_string(self, player: int, action: int) -> str:
        return str(self._play.encoding.move(action, by_chance=player == _CHANCE))

    def __str__(self) -> str:
        return _in_words(self.position)


class _Observer:
    """OpenSpiel's PyObserver protocol, for one seat's knowledge or the public's."""

    def __init__(self, encoding: Encoding, kind: Any, parameters: Any) -> None:
        kind = kind or pyspiel.IIGObservationType(perfect_recall=False)
        secrets = pyspiel.PrivateInfoType
        if parameters or not kind.public_info or kind.private_info == secrets.ALL_PLAYERS:
            raise InvalidSetup("An observation is one seat's or the public's, with no parameters.")
        self._encoding = encoding
        self._is_public = kind.private_info == secrets.NONE
        self.tensor = None if kind.perfect_recall else np.zeros(encoding.size, np.float32)
        self.dict = {} if self.tensor is None else encoding.parts(self.tensor)

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            view = state.position.view(None if self._is_public else player)
            self.tensor[:] = self._encoding.observe(view)

    def string_from(self, state: SpielState, player: int) -> str:
        seat = None if self._is_public else player
        now = _in_words(state.position.view(seat))
        return now if self.tensor is not None else f"{now}\npast={state._play.recall(seat)}"


@cache
def _telling_fields(kind: Any) -> list[str]:
    fixed = {"players", "moves", "winners", *(each.name for each in GAMES[kind.game].options)}
    return [field.name for field in fields(kind) if field.name not in fixed]


def _in_words(situation: State | View) -> str:
    kind: type = type(situation)
    names = _telling_fields(kind)
    return "\n".join([f"{name}={getattr(situation, name)}" for name in names])


for _game in [game for game in GAMES.values() if game.layout]:
    # OpenSpiel needs a class for each game, and pickle needs to find that class by name.
    _class = globals()[f"_{_game.name}"] = type(
        f"_{_game.name}", (SpielGame,), {"rules": _game, "__module__": __name__}
    )
    pyspiel.register_game(_game_type(_game, is_solo=_game.usual_players == 1), _class)
