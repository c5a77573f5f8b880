"""The built-in bots. A bot is any function from a view and an rng to a move."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from stonehenge_nb.bots import rollouts
from stonehenge_nb.bots.brain import BUDGET, Brain, Thinking, finish, percent, remembered
from stonehenge_nb.engine import checks
from stonehenge_nb.engine.edge import public
from stonehenge_nb.engine.errors import InvalidSetup, StonehengeError, quoted
from stonehenge_nb.engine.moves import Move, tidy
from stonehenge_nb.engine.parts import Lazy
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.seats import LEVELS, Bot
from stonehenge_nb.engine.state import View

__all__ = ["Brain", "Thinking", "bot", "finish", "percent", "remembered"]

LARGEST_BUDGET = 10_000_000


def brain(game: str) -> Brain:
    """The game's own. Whatever it does not bring is done by a search that knows only its rules."""
    declared = GAMES[game].bots or {}
    own: Brain | Mapping[str, Bot] = declared.part if isinstance(declared, Lazy) else declared
    if isinstance(own, Brain):
        return own
    mind = rollouts.BRAIN
    if "normal" in own:
        mind = replace(mind, normal=partial(_ask, own["normal"]))
    if "strong" in own:
        mind = replace(mind, strong=partial(_think, own["strong"]))
    return mind


def _ask(bot: Bot, view: View, rng: Random) -> Move:
    """The legal move that an author's bot chooses, which it may give as text."""
    choice = bot(view, rng)
    for move in view.legal_moves():
        if str(move) == tidy(str(choice)):
            return move
    raise StonehengeError(f"The game's own bot chose {quoted(choice)}, which is no legal move.")


def _think(bot: Bot, view: View, rng: Random, budget: int) -> Thinking[Move]:
    yield
    return _ask(bot, view, rng)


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

    def values(self, view: View, rng: Random) -> dict[Move, float]:
        """What the search makes of each legal move, the best first. Higher is better."""
        moves = self._choices(view, rng)
        worth = finish(brain(self.game).appraise(view, rng, self.budget or BUDGET, moves))
        return dict(sorted(worth.items(), key=lambda pair: -pair[1]))

    def _choices(self, view: View, rng: Random) -> tuple[Move, ...]:
        if not isinstance(view, View) or view.game != self.game:
            raise StonehengeError(f"This bot needs a seat's view of {self.game}, not {view!r}.")
        checks.rng(rng)
        moves = view.legal_moves()
        if not moves:
            raise StonehengeError(f"There is nothing to decide in {view!r}.")
        return moves

    def think(self, view: View, rng: Random) -> Thinking[Move]:
        moves = self._choices(view, rng)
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
