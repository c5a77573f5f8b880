"""Names a wrong seat, colour, card or rng that a bot passes to a view of one of our games."""

import inspect
from collections.abc import Callable
from functools import wraps
from numbers import Integral
from random import Random
from typing import Any, TypeVar

from stonehenge_nb.engine.checks import require
from stonehenge_nb.engine.components import COLOURS, Card
from stonehenge_nb.engine.errors import quoted, unknown

_View = TypeVar("_View", bound=type)
_CHECKED = {"seat", "bobby", "colour", "card", "under", "rng"}


def _check(view: Any, name: str, value: Any) -> None:
    given = quoted(value)
    if name == "seat":
        is_seat = isinstance(value, Integral) and value in range(view.players)
        require(is_seat, f"seat must be a whole number from 0 to {view.players - 1}, not {given}.")
    elif name == "bobby":
        require(isinstance(value, Integral), f"bobby must be a whole number, not {given}.")
    elif name == "colour":
        require(isinstance(value, str) and value in COLOURS, unknown("colour", value, COLOURS))
    elif name == "rng":
        require(isinstance(value, Random), f"rng must be a random.Random, not {given}.")
    elif name in _CHECKED:
        require(isinstance(value, Card), f"{name} must be a card, not {given}.")


def checking_arguments(view_class: _View) -> _View:
    """Bots call these methods in their inner loops, so the checks wait for a failed look-up."""

    def checking(method: Callable[..., Any], names: list[str]) -> Callable[..., Any]:
        @wraps(method)
        def checked(view: Any, *given: Any, **named: Any) -> Any:
            try:
                return method(view, *given, **named)
            except (LookupError, TypeError, AttributeError, ValueError):
                for name, value in (*zip(names, given), *named.items()):
                    _check(view, name, value)
                raise

        return checked

    for name in dir(view_class):
        method = inspect.getattr_static(view_class, name)
        if inspect.isfunction(method) and not name.startswith("_"):
            names = list(method.__code__.co_varnames[1 : method.__code__.co_argcount])
            if _CHECKED.intersection(names):
                setattr(view_class, name, checking(method, names))
    return view_class
