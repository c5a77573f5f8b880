"""The second lesson, for ages 15 to 18: the one source of its notebooks and its printed pages.

Code between « and » is the solution, and is BLANK in the pupils' copy. No number that depends on
the track appears here: `findings.py` works those out.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from textwrap import dedent

from stonehenge_nb.classroom.questions import Slip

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
LETTERS = "abcd"
_SOLUTION = re.compile("«(.*?)»")


@dataclass(frozen=True)
class Exercise:
    id: str
    title: str
    minutes: int
    prompt: str  # the prediction
    choices: tuple[str, ...]
    text: str  # Markdown
    source: str
    hint: str
    slip: Slip

    @property
    def solution(self) -> str:
        return _SOLUTION.sub(r"\1", dedent(self.source).strip())

    @property
    def blanked(self) -> str:
        return _SOLUTION.sub("BLANK", dedent(self.source).strip())

    @property
    def blanks(self) -> list[str]:
        return _SOLUTION.findall(self.source)

    @property
    def function(self) -> str:
        return str(re.findall(r"def (\w+)", self.source)[0])


_ALL = (
    Exercise(
        "gain",
        "Stones per turn",
        5,
        "On average, how many stones does a turn bring from the box, counting −1 as a loss?",
        ("Less than 1/4", "From 1/4 to 3/4", "More than 3/4"),
        "The stones that a roll brings are a *random variable*. Its *expected value* is each value "
        "times its chance, all added up. `track.next_roll(space)` gives each space that you can "
        "land on, with its chance.",
        """
        def expected_gain(space):
            total = 0
            for end, chance in track.next_roll(space).items():
                stones = {"+1": 1, "+2": 2, "-1": -1}.get(track.words[end], 0)
                total += «chance * stones»
            return total
        """,
        "Each outcome adds its value, weighted by its chance.",
        Slip("“You cannot get part of a stone.”", "How many would 900 turns bring?"),
    ),
    Exercise(
        "hit",
        "The risk of a hit",
        6,
        "You have a loose stone and are not on SAFE. Does your risk of losing it depend on where "
        "your opponent stands?",
        ("No, it is the same everywhere", "Yes"),
        "An opponent who lands on R1 or TAKE can hit you. The chance of A *given* B counts only "
        "the times when B happens. Find the chance of a hit, given that your opponent is "
        "on one of the `spaces` in a list.",
        """
        def risk_given(spaces):
            p_there = p_there_and_hit = 0
            for space in spaces:
                stands = track.long_run()[space]
                p_there += stands
                for end, chance in track.next_roll(space).items():
                    if track.words[end] in ("R1", "TAKE"):
                        p_there_and_hit += stands * chance
            return «p_there_and_hit / p_there»
        """,
        "Of the times that they stand there, what share also brings a hit?",
        Slip("Giving P(there and hit).", "If you know that they are there, what is the new whole?"),
    ),
    Exercise(
        "ever",
        "Landing on a space at all",
        6,
        "A pawn may step over a space. Which is it most likely to land on, on its way round?",
        ("The space 3 ahead", "The space 6 ahead", "The space 20 ahead", "All are equally likely"),
        "To land `n` ahead, you must land `n - face` ahead and then roll that face. So each "
        "chance can be built from the six before it.",
        """
        def ever_landing(k):
            lands = {0: 1}  # you are certain to be where you start
            for n in range(1, k + 1):
                lands[n] = 0
                for face, chance in track.faces.items():
                    before = lands.get(n - face, 0)
                    lands[n] += «before * chance»
            return lands[k]
        """,
        "Two things must both happen: landing on the earlier space, and rolling that face.",
        Slip("“One chance in six, anywhere.”", "List the ways to land 2 ahead, and then 3."),
    ),
    Exercise(
        "chain",
        "The track as a Markov chain",
        5,
        "After a great many rolls, which of the spaces that it can reach will a pawn have landed "
        "on most?",
        ("Those just after the start", "The corners", "All about equally"),
        "Where a pawn goes next depends only on where it is now: the track is a *Markov chain*. "
        "Given the chance of standing on each space, find the chances one roll later.",
        """
        def one_roll_later(standing):
            later = Counter()
            for space, chance_here in standing.items():
                for end, chance_of_roll in track.next_roll(space).items():
                    later[end] += «chance_here * chance_of_roll»
            return later
        """,
        "The pawn must be on that space, and then make that roll.",
        Slip("“The start always shows.”", "Watch the peak. What does each roll do to it?"),
    ),
    Exercise(
        "length",
        "How long is a game?",
        7,
        "Playing alone, what share of games are shorter than the mean?",
        ("Fewer than half", "Exactly half", "More than half"),
        "A game alone is a Markov chain too. Its state is the pawn's space, the stones in the "
        "pile and the stones placed. Describe one step of it, and `probability.expected_steps` "
        "can solve it. At the end of the game there is no next state.",
        """
        def step(state):
            space, pile, placed = state
            if «placed >= lesson.goal»:
                return {}
            chances = Counter()
            for end, chance in track.next_roll(space).items():
                new_pile, new_placed = lesson.land(end, pile, placed)
                chances[«end, new_pile, new_placed»] += chance
            return chances
        """,
        "The game ends once lesson.goal stones are placed. A state is three numbers, in order.",
        Slip("“The mean is the usual game.”", "How short can a game be? How long?"),
    ),
    Exercise(
        "first",
        "Does going first matter?",
        5,
        "Two players start on the same corner and choose at random. How many games would show "
        "whether going first helps?",
        ("Up to 100", "Up to 1,000", "More than 1,000"),
        "With two players there are too many states to solve, so we simulate. A share $p$ measured "
        "from $n$ games is, 95 times in 100, within $1.96\\sqrt{p(1-p)/n}$ of the true chance.",
        """
        def margin(p, n):
            return «1.96 * (p * (1 - p) / n) ** 0.5»
        """,
        "In Python, the square root of x is x ** 0.5.",
        Slip("“I won 7 of 10, so it helps.”", "Work out the margin for 10 games."),
    ),
    Exercise(
        "lock",
        "Does locking rows pay?",
        4,
        "One player completes rows as early as possible. The other scatters. Who wins more?",
        ("The one who scatters", "Neither, to speak of", "The one who locks rows"),
        "To be fair, each strategy must go first in half of the games. `winners` holds the winning "
        "seat of each game: 0 for whoever went first, and 1 for the other.",
        """
        def lockers_share(when_first, when_second):
            wins = (when_first.winners == 0).sum() + «(when_second.winners == 1).sum()»
            return wins / (len(when_first) + len(when_second))
        """,
        "In the second set of games, the player who locks rows sits in seat 1.",
        Slip("Testing from one seat only.", "What else differs between the two players?"),
    ),
)
EXERCISES = {exercise.id: exercise for exercise in _ALL}
