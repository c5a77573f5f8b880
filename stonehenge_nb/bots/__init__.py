"""The built-in bots. A bot is any function from a view and an rng to a move."""

from dataclasses import dataclass
from random import Random

from stonehenge_nb.bots import rollouts
from stonehenge_nb.bots.brain import BUDGET, Brain, Thinking, finish
from stonehenge_nb.engine import checks
from stonehenge_nb.engine.edge import public
from stonehenge_nb.engine.errors import InvalidSetup, StonehengeError, quoted
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.registry import GAMES, game_part, has_part
from stonehenge_nb.engine.seats import LEVELS
from stonehenge_nb.engine.state import View

LARGEST_BUDGET = 10_000_000


def brain(game: str) -> Brain:
    """The game's own, or else one that knows nothing but its rules."""
    found: Brain | None = game_part("bots", game, "BRAIN")
    return found or rollouts.BRAIN


def has_coach(game: str) -> bool:
    return has_part("bots", game, "BRAIN")


@dataclass(frozen=True)
class BuiltInBot:
    game: str
    level: str
    budget: int | None = None

    @property
    def __name__(self) -> str:
        return self.level

    @public
    def __call__(self, view: View, rng: Random) -> Move:
        return finish(self.think(view, rng))

    def think(self, view: View, rng: Random) -> Thinking[Move]:
        if not isinstance(view, View) or view.game != self.game:
            raise StonehengeError(f"This bot needs a seat's view of {self.game}, not {view!r}.")
        if not hasattr(rng, "choice"):
            raise StonehengeError(f"rng must be like random.Random(1), not {quoted(rng)}.")
        moves = view.legal_moves()
        if not moves:
            raise StonehengeError(f"There is nothing to decide in {view!r}.")
        if len(moves) == 1 or self.level == "random":
            return rng.choice(moves)
        mind = brain(self.game)
        if self.level == "normal":
            return mind.normal(view, rng)
        return (yield from mind.strong(view, rng, self.budget or BUDGET))


@public
def bot(game: str, level: str = "normal", *, budget: int | None = None) -> BuiltInBot:
    """The "random", "normal" or "strong" bot.

    `budget` is strong's work for a move, in rollouts or their equal: 1,000 by default in every
    game. It is never time, so a game repeats on any machine.
    """
    level = checks.one_of("bot level", level, LEVELS)
    if budget is not None:
        if level != "strong":
            raise InvalidSetup(f"Only the strong bot has a budget, not the {level} one.")
        budget = checks.whole("budget", budget, 1, LARGEST_BUDGET)
    return BuiltInBot(GAMES[game].name, level, budget)
