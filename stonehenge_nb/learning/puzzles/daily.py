"""A date's five puzzles, its deal and its par. They follow from the date alone."""

from collections.abc import Mapping
from datetime import date

from stonehenge_nb.bots import bot
from stonehenge_nb.bots.brain import Thinking
from stonehenge_nb.engine.match import Match
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.learning.puzzles import puzzles
from stonehenge_nb.learning.puzzles.attempt import Help
from stonehenge_nb.learning.puzzles.proof import LEVELS
from stonehenge_nb.learning.puzzles.puzzle import Puzzle

# The set is named here, so that it is the same for everybody, whatever else they have installed.
_SET = ("sun_moon", "star_gate", "hippie_festival", "beanfield", "stones")
DEALT_GAME = "beanfield"
_BUDGET = 300  # a whole game takes seconds, even on a phone
_SQUARES = {Help.NONE: "🟩", Help.SOME: "🟨", Help.ANSWER: "🟥", None: "⬜"}


def games() -> list[str]:
    return [game for game in _SET if game in GAMES]


def level_of(day: date, game: str) -> int:
    """Each game goes round the levels, out of step with the others."""
    return LEVELS[(day.toordinal() + _SET.index(game)) % len(LEVELS)]


def puzzle_of(day: date, game: str) -> Puzzle:
    """None comes twice until its level has been gone through."""
    level = level_of(day, game)
    pool = [puzzle for puzzle in puzzles(game) if puzzle.level == level]
    return pool[day.toordinal() // len(LEVELS) % len(pool)]


def deal_of(day: date) -> Match:
    return Match(DEALT_GAME, seed=int(f"{day:%Y%m%d}"), seats=["You"])


def par_of(day: date) -> Thinking[int]:
    """What the strong bot scores on the deal. It sees no more of the deck than a person does."""
    match, strong = deal_of(day), bot(DEALT_GAME, "strong", budget=_BUDGET)
    while not match.state.is_over:
        match.play((yield from strong.think(match.state.view(0), match.bot_rng())))
        yield
    return match.state.scores[0]


def squares(helps: Mapping[str, Help]) -> str:
    """How each game's puzzle went, and nothing of what it was."""
    return "".join(_SQUARES[helps.get(game)] for game in games())
