"""The public functions, each of which makes a widget."""

from __future__ import annotations

import hashlib
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from IPython.core.getipython import get_ipython

from stonehenge_nb import GAMES, InvalidSetup, Match, Move, Seat, State
from stonehenge_nb.engine import checks
from stonehenge_nb.engine.edge import public
from stonehenge_nb.engine.errors import quoted
from stonehenge_nb.engine.seats import Bot, against_bots
from stonehenge_nb.learning.walkthroughs.steps import Step
from stonehenge_widgets.jupyter.figure import ExampleFigure
from stonehenge_widgets.jupyter.widget import PageWidget
from stonehenge_widgets.page.top_bar import ALONE
from stonehenge_widgets.screens.example import StagesScreen
from stonehenge_widgets.screens.learn import LearnScreen
from stonehenge_widgets.screens.play import PlayScreen, dealt

if TYPE_CHECKING:
    from stonehenge_nb import Puzzle

_boards_by_run: Counter[int] = Counter()


@public
def app(route: str = "") -> PageWidget:
    """The whole app, opening at an address such as "lesson" or "rules/stones"."""
    checks.require(isinstance(route, str), f"route must be text, not {quoted(route)}.")
    return PageWidget(route, is_app=True)


@public
def learn(game: str | Sequence[Step], *, title: str | None = None) -> PageWidget:
    """A game's walkthrough, or your own from a list of `sh.Step`, under a title."""
    if isinstance(game, str):
        checks.require(title is None, "Only a walkthrough of your own steps takes a title.")
        return PageWidget(f"learn/{game}")
    own = tuple(game) if isinstance(game, Iterable) else (game,)
    checks.require(own, "A walkthrough needs at least one step.")
    for step in own:
        if not isinstance(step, Step):
            raise InvalidSetup(f"learn takes a game's name or sh.Steps, not {quoted(step)}.")
    checks.require(isinstance(title, str | None), f"The title must be text, not {quoted(title)}.")
    name = own[0].position.game
    return PageWidget(ALONE, opener=lambda page: LearnScreen(page, name, own, title))


@public
def play(
    game: str | Match | State | Puzzle,
    players: int | None = None,
    *,
    seats: Sequence[Seat | str | Bot] | None = None,
    seed: int | None = None,
    **options: Any,
) -> PageWidget:
    """A table for a new game, a position, a puzzle, or a match, which it plays on.

    A seat is a person's name, a bot's level or a bot function: `["Zoë", "strong", my_bot]`.
    They sit in that order. By default you face normal bots, seated by lot if the rules say so.
    """
    is_bare = not options and (players, seats, seed) == (None, None, None)
    if not isinstance(game, str | Match | State):
        checks.require(is_bare, "A puzzle takes no players, seats, seed or options.")
        return _puzzle(game)
    if isinstance(game, Match):
        checks.require(is_bare, "A match already has its players, seats, seed and options.")
        match = game
    elif seats is not None:
        match = Match(game, players, seats=seats, seed=seed, **options)
    elif isinstance(game, State):
        match = Match(game, players, seats=against_bots(game.players), seed=seed, **options)
    else:
        entry = GAMES[game]
        bots = against_bots(entry.start(players).players)
        match = dealt(game, bots, entry.draws_lots, seed, **options)
    name = match.game.name
    # A bot function cannot be saved, and a match or a position in hand is what was asked for.
    resumes = isinstance(game, str) and not any(callable(seat.bot) for seat in match.seats)
    sitters = sorted(map(repr, match.seats)) if seats is None else match.seats  # lots vary
    shelf = _shelf(name, sitters, seed, options) if resumes else "notebook"
    return PageWidget(
        f"play/{name}", shelf=shelf, opener=lambda page: PlayScreen(page, name, match, resumes)
    )


def _puzzle(puzzle: Puzzle) -> PageWidget:
    from stonehenge_nb import Puzzle
    from stonehenge_widgets.puzzles.solving import LonePuzzleScreen

    checks.require(
        isinstance(puzzle, Puzzle),
        f"play takes a game's name, a match, a position or a puzzle, not {quoted(puzzle)}.",
    )
    return PageWidget(ALONE, opener=lambda page: LonePuzzleScreen(page, puzzle))


@public
def example(
    position: State,
    *moves: Move | str,
    seat: int = 0,
    names: Sequence[str] = (),
    controls: bool = True,
) -> PageWidget:
    """Moves played from a position one stage at a time, each explained beside the board.

    `controls=False` makes it a figure: every stage at once, over the board before and after.
    """
    names = checks.items("names", names)
    if not controls:
        return ExampleFigure(position, moves, seat, names)
    return PageWidget(ALONE, opener=lambda page: StagesScreen(page, position, moves, seat, names))


def _shelf(*call: object) -> str:
    """A name for this call in this cell, which is the same after a restart."""
    shell: Any = get_ipython()
    run = getattr(shell, "execution_count", 0)
    # In JupyterLite only the kernel knows the request.
    asked = shell if hasattr(shell, "get_parent") else getattr(shell, "kernel", None)
    request = asked.get_parent() if asked else {}
    cell = request.get("metadata", {}).get("cellId", run)
    _boards_by_run[run] += 1
    identity = (os.environ.get("JPY_SESSION_NAME"), cell, _boards_by_run[run], call)
    return hashlib.sha256(repr(identity).encode()).hexdigest()[:12]
