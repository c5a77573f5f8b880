"""Each game's puzzles."""

from stonehenge_nb.engine.errors import StonehengeError, quoted
from stonehenge_nb.engine.parts import loaded
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.learning.puzzles.puzzle import Puzzle


def games_with_puzzles() -> list[str]:
    return [name for name, game in GAMES.items() if game.puzzles]


def puzzles(game: str) -> tuple[Puzzle, ...]:
    """A game's puzzles, the easiest first. Each has .position, .goal, .level and .solutions."""
    in_use = (puzzle for puzzle in loaded(GAMES[game].puzzles) if not puzzle.is_retired)
    return tuple(sorted(in_use, key=lambda puzzle: puzzle.level))


def find(game: str, id: str) -> Puzzle:
    for puzzle in loaded(GAMES[game].puzzles):
        if puzzle.id == id.lower():
            return puzzle
    raise StonehengeError(f"{GAMES[game].title} has no puzzle {quoted(id)}.")
