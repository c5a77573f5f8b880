"""What a game gets if it brings only its rules: plain sentences, and positions by field."""

import re
from collections.abc import Mapping
from dataclasses import Field, fields
from numbers import Real
from typing import Any

from stonehenge_nb.engine import checks, keywords
from stonehenge_nb.engine.errors import InvalidSetup, quoted, unknown
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.state import CHANCE, State, View
from stonehenge_nb.engine.words import listed, seat_name

_SEVERAL_TYPES = re.compile(r"\||\b(Optional|Union|Any|object)\b")


def narrate(before: View, move: Move | None, after: View) -> str:
    if not isinstance(before.to_move, int):
        return f"Chance brought “{move}”." if move else ""
    who = seat_name(before.to_move)
    return f"{who} chose “{move}”." if move else f"{who} made a secret move."


def prompt(view: View) -> str:
    return "Choose a move."


def phrase(view: View, move: Move) -> str:
    return f"“{move}”"


def verdict(view: View) -> str:
    if view.players == 1:
        return f"p1 scored {view.scores[0]}."
    winners = listed(map(seat_name, sorted(view.winners)))
    return f"{winners} {'tied' if len(view.winners) == view.players else 'won'}."


def position(start: State, what: str, given: Mapping[str, Any]) -> State:
    """The opening with those fields changed. Only their shapes can be checked."""
    known = {each.name: each for each in fields(start) if each.name != "players"}
    changes = {}
    for name, value in given.items():
        if name not in known:
            raise InvalidSetup(unknown(what, name, known))
        if name == "to_move":
            changes[name] = _mover(value, start.players)
        else:
            changes[name] = _like(getattr(start, name), known[name], value)
    state = start.but(**changes)
    checks.require(
        len(state.scores) == state.players and all(isinstance(n, Real) for n in state.scores),
        "There must be one score for each player, as a number.",
    )
    checks.require(
        state.winners <= set(range(state.players)) and bool(state.winners) == state.is_over,
        "winners must hold seats when to_move is None, and only then.",
    )
    return state


def _like(usual: object, field: Field[Any], value: object) -> Any:
    """A field keeps the type that it has at the start, unless it is declared with several."""
    read = keywords.read(field.name, value)
    if isinstance(usual, frozenset) and isinstance(read, tuple):
        return frozenset(read)
    is_free = usual is None or _SEVERAL_TYPES.search(str(field.type))
    checks.require(
        is_free or type(read) is type(usual) or {type(read), type(usual)} == {int, float},
        f"{field.name} must be like {quoted(usual)}, not {quoted(value)}, as it is declared with "
        "one type.",
    )
    return read


def _mover(value: object, players: int) -> Any:
    if value is None:
        return None
    return (
        CHANCE if str(value).lower() == "chance" else checks.whole("to_move", value, 0, players - 1)
    )
