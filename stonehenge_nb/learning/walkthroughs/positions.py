"""Positions for walkthroughs and examples, which read facts that only their own game has."""

from typing import Any, TypeVar

from stonehenge_nb.engine.registry import position
from stonehenge_nb.engine.state import State

_State = TypeVar("_State", bound=State)


def built(kind: type[_State], players: int | None = None, **keywords: Any) -> _State:
    """`position` for the game whose states are of that kind."""
    state = position(kind.game, players, **keywords)
    assert isinstance(state, kind)
    return state
