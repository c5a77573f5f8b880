"""House rules: a game with a few of its methods changed."""

from copy import deepcopy
from dataclasses import replace
from functools import wraps
from inspect import cleandoc
from random import Random
from typing import Any

from stonehenge_nb.engine.checks import require
from stonehenge_nb.engine.edge import public
from stonehenge_nb.engine.errors import quoted
from stonehenge_nb.engine.game import Game
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.rulebook import Standing
from stonehenge_nb.engine.state import OpenView, Situation, State, View


@public
def variant(game: str, house_rule: type, *, name: str, title: str) -> Game:
    """A game to register, in which the attributes of a plain class override those of `game`'s
    states and views. The class's docstring states the rule.

    It keeps the options and the scene. Bots, coach and walkthrough knew the old rules, and go.
    """
    require(
        isinstance(house_rule, type) and not issubclass(house_rule, Situation),
        f"A house rule is a plain class with the methods to change, not {quoted(house_rule)}.",
    )
    base = GAMES[game]
    usual_state: Any = type(base.start())
    usual_view: Any = type(base.start().view(None))
    is_open = usual_view is OpenView  # which reads everything from its state

    def view(state: State, seat: int | None) -> Any:
        return usual_state.view(state, seat)._as(view_kind)

    def sample(view: View, rng: Random | None = None) -> Any:
        return usual_view.sample(view, rng)._as(state_kind)

    def varied(usual: type, **methods: object) -> Any:
        named = type(usual.__name__, (usual,), {"game": name, "__reduce__": _reduce, **methods})
        return type(house_rule.__name__, (house_rule, named), {})

    state_kind = varied(usual_state) if is_open else varied(usual_state, view=view)
    view_kind = OpenView if is_open else varied(usual_view, sample=sample)

    def making(usual: Any) -> Any:
        return wraps(usual, updated=())(
            lambda *args, **named: usual(*args, **named)._as(state_kind)
        )

    statement = " ".join(cleandoc(house_rule.__doc__ or "").split())
    rules = deepcopy(base.rules)
    if statement:
        rules.section("House rule")
        rules.add(name, title, statement, Standing.RULING, "It outranks the other rules.")
    return replace(
        base,
        name=name,
        title=title,
        tagline=statement,
        rules=rules,
        opening=making(base.opening),
        build=base.build and making(base.build),
        bots=None,
        walkthrough=(),
        puzzles=(),
        examples=None,
        box=None,
        layout=None,
        is_unofficial=False,
    )


def _reduce(situation: Situation) -> tuple[Any, ...]:
    """Pickle cannot find a variant's classes by name, but the registry can."""
    fields = {name: getattr(situation, name) for name in situation._field_names()}
    return _revive, (situation.game, isinstance(situation, View), fields)


def _revive(game: str, is_view: bool, fields: dict[str, Any]) -> Situation:
    start = GAMES[game].start()
    return start._as(type(start.view(None) if is_view else start), **fields)
