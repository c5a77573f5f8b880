"""Boards for notebooks: learn a game, play it, or step through a worked example."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ipywidgets import DOMWidget

    from stonehenge_nb import Match, Move, Seat, State
    from stonehenge_nb.seats import Bot

__all__ = ["app", "example", "learn", "play"]

# Each function imports the widgets itself, so that a still picture of a state needs none.


def app(route: str = "") -> DOMWidget:
    """The whole app, opening at an address such as "lesson" or "rules/stones"."""
    from stonehenge_widgets.page import Page

    return Page(route, is_app=True)


def learn(game: str) -> DOMWidget:
    """A game's walkthrough."""
    from stonehenge_widgets.page import Page

    return Page(f"learn/{game}")


def play(
    game: str | Match | State,
    players: int | None = None,
    *,
    seats: Sequence[Seat | str | Bot] | None = None,
    seed: int | None = None,
    **options: Any,
) -> DOMWidget:
    """A table for a new game, for a position, or for a match, which it plays on.

    A seat is a person's name, a bot's level or a bot function: `["Zoë", "strong", my_bot]`.
    They sit in that order. By default you face normal bots, seated by lot if the rules say so.
    """
    from stonehenge_widgets import launch

    return launch.play(game, players, seats, seed, options)


def example(
    position: State, *moves: Move | str, seat: int = 0, names: Sequence[str] = ()
) -> DOMWidget:
    """Moves played from a position one stage at a time, each explained beside the board."""
    from stonehenge_widgets import launch

    return launch.example(position, moves, seat, names)
