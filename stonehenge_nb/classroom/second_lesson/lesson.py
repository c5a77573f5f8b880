"""The lesson as a whole, and as its notebook uses it."""

from __future__ import annotations

import math
import textwrap
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from stonehenge_nb.classroom.second_lesson import chains, rolls, simulations
from stonehenge_nb.classroom.second_lesson.findings import LOCKING, Findings
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.drawing.charts import Figure
from stonehenge_nb.engine import checks
from stonehenge_nb.games.stones.board import FIRST_PILE
from stonehenge_nb.homework import Exercise, Homework
from stonehenge_nb.homework.notebooks import Cell
from stonehenge_nb.probability import Results
from stonehenge_nb.probability.track import landing

TITLE = "How long, how likely, and how sure?"
AGES = "Ages 15–18, short code cells"
AIM = "Find exact answers where a model allows, and say how far a simulation can be trusted."
STANDARDS = {
    "HSS-CP.A.3": "conditional probability and independence",
    "HSS-MD.A.1–3": "random variables, their distributions and expected values",
    "HSS-MD.B.5b": "compare strategies",
    "HSS-IC.A.2": "judge a model by simulation",
    "England, GCSE P5, P8 and P9": "large samples, combined events, conditional probability",
}
OPENING_MINUTES, CLOSING_MINUTES = 4, 3
EXIT_WINS, EXIT_GAMES = 7, 10
EXIT = (
    f"A friend wins {EXIT_WINS} games in {EXIT_GAMES} going first, and says that proves it helps. "
    "What do you say?"
)
EXERCISES = {
    part.id: part
    for part in (
        rolls.GAIN,
        rolls.HIT,
        rolls.EVER,
        chains.CHAIN,
        chains.LENGTH,
        simulations.FIRST,
        simulations.LOCK,
    )
}


def exit_answer() -> str:
    """By the pupils' own formula, which differs from `estimate_share` for so few games."""
    share = EXIT_WINS / EXIT_GAMES
    margin = 1.96 * math.sqrt(share * (1 - share) / EXIT_GAMES)
    return f"Too few games: {share:g} ± {margin:.2f} includes 0.5, a fair game."


class Lesson(Homework):
    """The second lesson, for the game's own track and die or for yours."""

    _owner, _stem = "lesson", "lesson-2"

    def __init__(self, goal: int = 16, track: object = None, die: object = None) -> None:
        super().__init__(f"Stones: {TITLE}", list(EXERCISES.values()), last_question=EXIT)
        self._findings = Findings(Setup.read(track, die, goal))
        self.track, self.goal = self._findings.track, self._findings.setup.goal
        self._names = {"lesson": self, "track": self.track, "Counter": Counter}

    @classmethod
    def of(cls, findings: Findings) -> Lesson:
        """With slow work that is already done."""
        lesson = cls(**findings.setup.options)
        lesson._findings = findings
        return lesson

    def __reduce__(self) -> tuple[Any, ...]:
        return Lesson, (self.goal, self.track.words, self.track.die), {"_work": dict(self._work)}

    def __repr__(self) -> str:
        return f"<lesson with {self._findings.setup}>"

    def land(self, space: int, pile: int, placed: int) -> tuple[int, int]:
        """A lone player's pile and placed stones after landing on a space, by the game's rules."""
        space = checks.whole("space", space, -len(self.track), len(self.track) - 1)
        pile = checks.whole("pile", pile, 0, 10**6)
        placed = checks.whole("placed", placed, 0, 10**6)
        checks.require(placed < self.goal, f"With {placed} placed, the game is already over.")
        return landing(self.track.words[space], pile, placed)

    def locking_games(self) -> tuple[Results, Results]:
        """Simulated games in which the player who locks rows goes first, and goes second."""
        return self._findings.duel(*LOCKING)

    def _with_calls(self, asked: Exercise) -> Exercise:
        return replace(asked, calls=list(EXERCISES[asked.id].calls_for(self._findings)))

    def _with_answer(self, asked: Exercise) -> Exercise:
        right, why, also_right = EXERCISES[asked.id].answer(self._findings)
        predicted = self._work[asked.id].predicted
        right = next((at for at in also_right if asked.choices[at] == predicted), right)
        return replace(asked, right=asked.choices[right], why=why)

    def _chart(self, asked: Exercise) -> Figure:
        return EXERCISES[asked.id].chart(self._findings)

    def _opening(self, solved: bool) -> Iterator[Cell]:
        setup = self._findings.setup
        options = [f"goal={setup.goal}"]
        options += [f"die={list(setup.die)}"] * (not setup.is_fair)
        if not setup.has_usual_track:
            lines = textwrap.wrap(" ".join(setup.track), 80, break_on_hyphens=False)
            options.append('track="""\n    ' + "\n    ".join(lines) + '\n"""')
        yield Cell(
            "code",
            "from collections import Counter\n\nfrom stonehenge_nb import probability\n"
            f"from stonehenge_nb.classroom import {'BLANK, ' * (not solved)}Lesson\n"
            "from stonehenge_widgets import play\n\n"
            f"lesson = Lesson({', '.join(options)})\ntrack = lesson.track\nlesson",
        )
        yield Cell("markdown", "## Warm up\n\nPlay a short game, to learn what the spaces do.")
        goal = min(3, setup.goal)
        yield Cell("code", f'play("stones", goal={goal}, track=track.words, die=track.die)')

    def _closing(self, solved: bool) -> Iterator[Cell]:
        reply = exit_answer() if solved else ""
        yield Cell("code", f'reply = "{reply}"\nlesson.hand_in(names="", reply=reply)')
        yield Cell(
            "markdown",
            "## Go further\n\n"
            "- Solve your own chain from part 5 with "
            f"`probability.expected_steps((0, {FIRST_PILE}, 0), step)`.\n"
            "- Load the die in the first cell, with `die=[1, 1, 1, 1, 1, 5]`. Which answers "
            "change?\n"
            "- With four players, is it the order of play or the corner that matters? "
            "Give everybody "
            "one corner below, with `starts=[0, 0, 0, 0]`. If the intervals overlap, play more "
            "games.",
        )
        yield Cell(
            "code",
            'options = {"goal": lesson.goal, "track": track.words, "die": track.die}\n'
            "games = probability.simulate(10_000, players=4, seed=1, **options)\n"
            "[games.win_rate(seat) for seat in range(4)]",
        )
