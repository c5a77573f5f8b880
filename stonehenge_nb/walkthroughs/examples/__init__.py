"""The rulebooks' worked examples. A game that has some keeps `EXAMPLES` in its module here."""

from importlib.util import find_spec

from stonehenge_nb.games import GAMES, game_part
from stonehenge_nb.walkthroughs.examples.stages import Examples


def has_examples(game: str) -> bool:
    return find_spec(f"{__name__}.{GAMES[game].name}") is not None


def examples_of(game: str) -> Examples:
    found: Examples = game_part(__name__, game, "EXAMPLES") if has_examples(game) else Examples()
    return found
