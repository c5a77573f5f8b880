"""The first lesson's experiments, and the exact answers that stand beside them."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby
from random import Random
from statistics import multimode

from stonehenge_nb.bots.brain import Thinking, finish, remembered
from stonehenge_nb.classroom.setups import PLAYERS, Setup
from stonehenge_nb.classroom.tallies import Tally
from stonehenge_nb.games.stones.board import FACES
from stonehenge_nb.probability import Results, Simulation, Track

FEW, MANY = 30, 10_000  # rolls, and games
DROUGHT = 3  # rolls without a six, after which one feels due
STREAK, STRIP = 3, 100  # the same face this often running, somewhere in this many rolls
# Bounds what one click can cost a server that a whole class shares.
MOST_TURNS = 400


@dataclass(frozen=True)
class Counts:
    """Games added up, whether a pair, a class or the simulator played them."""

    games: int = 0
    faces: Counter[int] = field(default_factory=Counter)
    spaces: Counter[int] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)  # turns → finished games

    @classmethod
    def of_tallies(cls, tallies: Sequence[Tally]) -> Counts:
        return cls(
            len(tallies),
            Counter({face: sum(tally.counts[face - 1] for tally in tallies) for face in FACES}),
            Counter(space for tally in tallies for space in tally.spaces),
            Counter(tally.turns for tally in tallies if tally.won),
        )

    @classmethod
    def of_results(cls, results: Results) -> Counts:
        return cls(
            len(results),
            Counter(dict(zip(FACES, results.faces.tolist()))),
            Counter(dict(enumerate(results.landings.tolist()))),
            Counter(results.turns[results.winners >= 0].tolist()),
        )

    @property
    def rolls(self) -> int:
        return self.faces.total()

    @property
    def finished(self) -> int:
        return self.lengths.total()

    @property
    def turns(self) -> list[int]:
        """Each finished game's length, shortest first."""
        return sorted(self.lengths.elements())

    @property
    def at_least(self) -> list[int]:
        """Each simulated game's length, or how far it had got when it was stopped."""
        return self.turns + [MOST_TURNS] * (self.games - self.finished)

    @property
    def stopped(self) -> str:
        cut = self.games - self.finished
        return f" {cut:,} were stopped at {MOST_TURNS} turns." if cut else ""

    @property
    def mean(self) -> float:
        return sum(turns * games for turns, games in self.lengths.items()) / self.finished


def simulation(setup: Setup, games: int, seed: int | None = None) -> Simulation:
    return Simulation(games, PLAYERS, seed=seed, max_turns=MOST_TURNS, **setup.options)


def _play_reference(setup: Setup) -> Thinking[Counts]:
    return Counts.of_results((yield from simulation(setup, MANY, seed=1).playing()))


playing_reference = remembered(_play_reference, most=64)


def reference(setup: Setup) -> Counts:
    """The same 10,000 games for everyone, so that the screens and the answer key agree."""
    return finish(playing_reference(setup))


def roll(track: Track, times: int, rng: Random) -> list[int]:
    return rng.choices(FACES, track.die, k=times)


def even_chance(track: Track) -> Fraction:
    """The chance that in a few rolls each face comes exactly as often as its chance says."""
    ways = Fraction(math.factorial(FEW))
    for each in track.faces.values():
        times = FEW * Fraction(each)
        if times.denominator > 1:
            return Fraction()
        ways *= Fraction(each) ** int(times) / math.factorial(int(times))
    return ways


def same_leader_share(track: Track, rolls: int, tries: int = 2000) -> float:
    """How often two runs of this many rolls have the same face ahead of all the others."""
    rng = Random(1)
    leaders = (multimode(roll(track, rolls, rng)) for _ in range(tries))
    clear = Counter(faces[0] for faces in leaders if len(faces) == 1)
    return sum((times / tries) ** 2 for times in clear.values())


def totals(track: Track) -> dict[int, Fraction]:
    """The chance of each total of two rolls."""
    chances = dict.fromkeys(range(2, 2 * max(FACES) + 1), Fraction())
    for first, one in track.faces.items():
        for second, other in track.faces.items():
            chances[first + second] += one * other
    return chances


def due(track: Track) -> tuple[int, Fraction]:
    """A face and its chance: six, unless sixes never come, or hardly ever stay away."""
    faces = track.faces
    now_and_then = [face for face, chance in faces.items() if chance <= Fraction(1, 2)]
    face = max(now_and_then or set(FACES) - set(faces))
    return face, faces.get(face, Fraction())


def after_droughts(track: Track, times: int, rng: Random) -> list[int]:
    """Keep rolling, and note each roll that follows a drought of the due face."""
    face, noted, dry = due(track)[0], list[int](), 0
    while len(noted) < times:
        for rolled in roll(track, times, rng):
            if dry >= DROUGHT:
                noted.append(rolled)
            dry = 0 if rolled == face else dry + 1
    return noted[:times]


def streaks(rolls: Iterable[int]) -> list[bool]:
    """For each roll, whether it is part of a streak."""
    runs = (len(list(run)) for _, run in groupby(rolls))
    return [length >= STREAK for length in runs for _ in range(length)]


def streak_chance(track: Track) -> Fraction:
    """The chance that a strip of rolls holds a streak."""
    ways = Counter({(0, 0): 1})  # (last face, its run) → weighted ways with no streak yet
    for _ in range(STRIP):
        before, ways = ways, Counter()
        for (last, run), count in before.items():
            for face, weight in zip(FACES, track.die):
                if (longer := run + 1 if face == last else 1) < STREAK:
                    ways[face, longer] += count * weight
    return 1 - Fraction(ways.total(), sum(track.die) ** STRIP)
