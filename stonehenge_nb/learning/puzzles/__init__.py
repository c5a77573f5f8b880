"""Puzzles whose answers are proved. `tools/puzzles.py` mines each game's `puzzles.json`."""

from __future__ import annotations

import json
from functools import cache
from typing import TYPE_CHECKING, Any

from stonehenge_nb.engine.errors import StonehengeError, quoted
from stonehenge_nb.engine.registry import BUILT_IN, GAMES, game_part

if TYPE_CHECKING:
    from stonehenge_nb.learning.puzzles.kind import Kind
    from stonehenge_nb.learning.puzzles.puzzle import Puzzle


def has_puzzles(game: str) -> bool:
    return game in BUILT_IN


def kinds_of(game: str) -> dict[str, Kind[Any]]:
    return {kind.name: kind for kind in game_part("puzzles", game, "KINDS")}


def puzzles(game: str) -> tuple[Puzzle, ...]:
    """A game's puzzles, the easiest first. Each has .position, .goal, .level and .solutions."""
    return _read(GAMES[game].name) if has_puzzles(GAMES[game].name) else ()


def find(game: str, id: str) -> Puzzle:
    for puzzle in puzzles(game):
        if puzzle.id == id.lower():
            return puzzle
    raise StonehengeError(f"{GAMES[game].title} has no puzzle {quoted(id)}.")


@cache
def _read(game: str) -> tuple[Puzzle, ...]:
    # Imported here, since every game's top bar asks `has_puzzles`.
    from importlib.resources import files

    from stonehenge_nb.learning.puzzles.puzzle import Puzzle

    kinds, stored = kinds_of(game), files(f"stonehenge_nb.games.{game}") / "puzzles.json"
    return tuple(
        Puzzle(game, id, kinds[kind], level, tuple(map(tuple, solutions)), keywords)
        for id, kind, level, solutions, keywords in json.loads(stored.read_bytes())
    )
