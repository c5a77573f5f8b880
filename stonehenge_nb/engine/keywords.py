"""A state's fields as JSON and back, for a game that has no position builder of its own."""

from collections.abc import Mapping
from typing import Any

from stonehenge_nb.engine.errors import InvalidSetup, quoted

_PLAIN = (int, float, str, bool, type(None))


def write(name: str, value: Any) -> Any:
    if type(value) is tuple:
        return [write(name, each) for each in value]
    if type(value) is frozenset:
        return {"set": [write(name, each) for each in sorted(value, key=repr)]}
    if type(value) not in _PLAIN:
        raise InvalidSetup(
            f"{name} holds {quoted(value)}, which cannot be saved. Keep to numbers, text, None, "
            "tuples and frozensets, or give the state keywords() and the game a build function."
        )
    return value


def read(name: str, value: Any) -> Any:
    if isinstance(value, Mapping) and list(value) == ["set"] and isinstance(value["set"], list):
        value = {read(name, each) for each in value["set"]}
    if isinstance(value, set | frozenset):
        return frozenset(value)
    if isinstance(value, list | tuple):
        return tuple(read(name, each) for each in value)
    return write(name, value)
