"""Boards for notebooks: learn a game, play it, step through an example, or build your own."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from stonehenge_nb import Match, Move, Seat, State
from stonehenge_nb.engine import checks
from stonehenge_nb.engine.edge import public
from stonehenge_nb.engine.errors import quoted
from stonehenge_nb.engine.seats import Bot

if TYPE_CHECKING:
    from ipywidgets import DOMWidget

    from stonehenge_nb import Puzzle, Step
    from stonehenge_widgets.jupyter.board import Board

__all__ = ["Board", "app", "example", "learn", "play"]

# Each name imports the widgets itself, so that the page and still pictures need no Jupyter.


def __getattr__(name: str) -> Any:
    if name != "Board":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from stonehenge_widgets.jupyter.board import Board

    return Board


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


@public
def app(route: str = "") -> DOMWidget:
    """The whole app, opening at an address such as "lesson" or "rules/stones"."""
    from stonehenge_widgets.jupyter.widget import PageWidget

    checks.require(isinstance(route, str), f"route must be text, not {quoted(route)}.")
    return PageWidget(route, is_app=True)


@public
def learn(game: str | Sequence[Step], *, title: str | None = None) -> DOMWidget:
    """A game's walkthrough, or your own from a list of `sh.Step`, under a title."""
    from stonehenge_widgets.jupyter import launch

    return launch.learn(game, title)


@public
def play(
    game: str | Match | State | Puzzle,
    players: int | None = None,
    *,
    seats: Sequence[Seat | str | Bot] | None = None,
    seed: int | None = None,
    **options: Any,
) -> DOMWidget:
    """A table for a new game, a position, a puzzle, or a match, which it plays on.

    A seat is a person's name, a bot's level or a bot function: `["Zoë", "strong", my_bot]`.
    They sit in that order. By default you face normal bots, seated by lot if the rules say so.
    """
    from stonehenge_widgets.jupyter import launch

    return launch.play(game, players, seats, seed, options)


@public
def example(
    position: State,
    *moves: Move | str,
    seat: int = 0,
    names: Sequence[str] = (),
    controls: bool = True,
) -> DOMWidget:
    """Moves played from a position one stage at a time, each explained beside the board.

    `controls=False` makes it a figure: every stage at once, over the board before and after.
    """
    from stonehenge_widgets.jupyter import launch

    return launch.example(position, moves, seat, checks.items("names", names), controls)
