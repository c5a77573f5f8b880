"""What the second lesson finds, for any set-up: the answers, and the cases that checks try."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, partial
from typing import Any, NamedTuple, cast

from stonehenge_nb import probability
from stonehenge_nb.bots.brain import Thinking, finish
from stonehenge_nb.classroom.questions import chance, compared, percent
from stonehenge_nb.classroom.second_lesson import EXIT_GAMES, EXIT_WINS
from stonehenge_nb.classroom.setups import PLAYERS, Setup
from stonehenge_nb.engine.registry import start
from stonehenge_nb.games.stones.board import CELLS, FIRST_PILE, REMOVE, SAFE
from stonehenge_nb.games.stones.state import StonesState
from stonehenge_nb.probability import Estimate, Results, Simulation, Track, estimate_share
from stonehenge_nb.probability.remembering import remembered
from stonehenge_nb.probability.solo import listing_turns
from stonehenge_nb.probability.track import landing

FIRST_GAMES, STRATEGY_GAMES = 100_000, 10_000
FARTHEST = 30


class Answer(NamedTuple):
    right: int  # of the prediction's choices
    why: str


class Case(NamedTuple):
    """A call of the pupil's function, with the results of some likely mistakes."""

    arguments: tuple[Any, ...]
    wanted: Any
    mistakes: Mapping[str, Any]  # what to say → the result that the mistake gives


class _Trial(NamedTuple):
    games: int
    seed: int
    strategies: tuple[str, ...]  # by seat
    starts: tuple[int, ...] | None = None


def _play(setup: Setup, trial: _Trial) -> Thinking[Results]:
    games, seed, seats, starts = trial
    run = Simulation(games, len(seats), seed=seed, strategies=seats, starts=starts, **setup.options)
    return run.playing()


def _duel(*pair: str) -> tuple[_Trial, _Trial]:
    return _Trial(STRATEGY_GAMES, 3, pair), _Trial(STRATEGY_GAMES, 4, pair[::-1])


_ALONE = _Trial(STRATEGY_GAMES, 1, ("random",))
# On a teacher's own track, one corner may be better than the other.
_FROM_ONE_CORNER = _Trial(FIRST_GAMES, 2, ("random",) * PLAYERS, (0,) * PLAYERS)
_LOCKING = ("lock_rows", "scatter")
_CONTESTS = {
    "Lock rows against scatter": _LOCKING,
    "Lock rows against random": ("lock_rows", "random"),
    "Scatter against random": ("scatter", "random"),
}


class Findings:
    def __init__(self, setup: Setup) -> None:
        self.setup, self.track = setup, Track(**setup.ring)
        self._playing = remembered(partial(_play, setup), most=16)
        self._listing = remembered(partial(listing_turns, **setup.ring), most=1)

    def preparing(self, *, for_charts: bool = False) -> Thinking[None]:
        """Do the slow work in slices. After it each answer is quick, and each chart if asked."""
        yield from self._listing(self.setup.goal)
        pairs = _CONTESTS.values() if for_charts else [_LOCKING]
        for trial in (_ALONE, _FROM_ONE_CORNER, *(each for p in pairs for each in _duel(*p))):
            yield from self._playing(trial)

    def answer(self, exercise: str) -> Answer:
        return cast(Answer, getattr(self, f"_{exercise}_answer")())

    def cases(self, exercise: str) -> Iterator[Case]:
        return cast(Iterator[Case], getattr(self, f"_{exercise}_cases")())

    @cached_property
    def gains(self) -> dict[int, Fraction]:
        return {space: self.track.expected_gain(space) for space in range(len(self.track))}

    def _gain_answer(self) -> Answer:
        mean, gains = self.track.expected_gain(), self.gains
        worst, best = min(gains, key=gains.__getitem__), max(gains, key=gains.__getitem__)
        return Answer(
            (mean >= Fraction(1, 4)) + (mean > Fraction(3, 4)),
            f"In the long run it is {_number(mean)} of a stone a turn, while the pile and the box "
            f"last. It runs from {_number(gains[worst])} on space {worst} to "
            f"{_number(gains[best])} on space {best}.",
        )

    def _gain_cases(self) -> Iterator[Case]:
        for space, gain in self.gains.items():
            words = (self.track.words[end] for end in self.track.next_roll(space))
            plain = sum(sum(landing(word, FIRST_PILE, 0)) - FIRST_PILE for word in words)
            mistakes = {
                "You added up the stones. Weight each by its chance.": plain,
                "You added up the chances. Multiply each by its stones.": 1,
                "You added the chance to the stones. Multiply them.": plain + 1,
            }
            yield Case((space,), gain, mistakes)

    @cached_property
    def risks(self) -> dict[int, Fraction]:
        """By the opponent's space, for a player with one loose stone who is not on SAFE."""
        opening = cast(StonesState, start("stones", PLAYERS, **self.setup.options))
        exposed = next(at for at, word in enumerate(self.track.words) if word != SAFE)
        opening = replace(opening, areas=(CELLS[:1], ()), goal=len(CELLS))
        return {
            space: probability.risk_of_hit(replace(opening, pawns=(exposed, space)), 0)
            for space in self.track.long_run()
        }

    def _hit_answer(self) -> Answer:
        risks = list(self.risks.values())
        overall, varies = sum(risks, Fraction()) / len(risks), len(set(risks)) > 1
        given = (
            f"Given their space, it runs from {chance(min(risks))} to {chance(max(risks))}, so a "
            "hit and their space are not independent."
            if varies
            else "On this track it is the same from every space: the two are independent."
        )
        return Answer(varies, f"If you do not look, the chance is {chance(overall)}. {given}")

    def _hit_cases(self) -> Iterator[Case]:
        spaces = list(self.risks)
        for some in [*([space] for space in spaces), spaces[:5], spaces]:
            risk = sum(self.risks[space] for space in some) / Fraction(len(some))
            there = Fraction(len(some), len(spaces))
            mistakes = {
                "That is P(there and hit). Given that they are there, divide by P(there).": (
                    risk * there
                ),
                "That is upside down: the part goes on top.": risk and 1 / risk,
                "You multiplied by P(there). To make it the new whole, divide.": risk * there**2,
            }
            yield Case((some,), risk, mistakes)

    @cached_property
    def landings(self) -> dict[int, Fraction]:
        return {ahead: self.track.ever_landing(ahead) for ahead in range(1, FARTHEST + 1)}

    def _ever_answer(self) -> Answer:
        three, six, twenty = chances = [self.landings[ahead] for ahead in (3, 6, 20)]
        stride = sum(face * each for face, each in self.track.faces.items())
        limit = math.gcd(*self.track.faces) / Fraction(stride)
        return Answer(
            3 if len(set(chances)) == 1 else chances.index(max(chances)),
            f"The chances are {percent(three, 1)} at 3, {percent(six, 1)} at 6 and "
            f"{percent(twenty, 1)} at 20. A roll moves {float(stride):.3g} spaces on average, so "
            f"for distant spaces that the die can reach, the chance settles at {chance(limit)}."
            + " Two tie for most likely, and either is right."
            * (chances.count(max(chances)) == 2),
        )

    def _ever_cases(self) -> Iterator[Case]:
        can_step_one = int(1 in self.track.faces)
        mistakes = {
            "You added the two chances. For one thing and then another, multiply.": 1
            + can_step_one,
            "The chance of the earlier landing is missing, or that of the roll.": 1,
        }
        for ahead in range(1, 13):
            yield Case((ahead,), self.landings[ahead], mistakes if ahead == 1 else {})

    def _chain_answer(self) -> Answer:
        shares = self.track.long_run()
        return Answer(
            2,
            f"Each of the {len(shares)} spaces gets {shares[0]} of the landings, even with a "
            "loaded die. If all are equally likely now, then they still are one roll later.",
        )

    def _chain_cases(self) -> Iterator[Case]:
        for rolls in (1, 2, 5):
            standing = self.track.after_rolls(0, rolls)
            unweighted = Counter[Any]()
            for space in standing:
                unweighted.update(self.track.next_roll(space))
            mistakes = {"You left out the chance of standing on the space.": unweighted}
            yield Case((standing,), self.track.after_rolls(0, rolls + 1), mistakes)

    @cached_property
    def lengths(self) -> Any:
        return finish(self._listing(self.setup.goal))

    @cached_property
    def mean_length(self) -> float:
        return float(sum(turns * each for turns, each in enumerate(self.lengths)))

    @cached_property
    def alone(self) -> Results:
        return finish(self._playing(_ALONE))

    def _length_answer(self) -> Answer:
        shorter = float(self.lengths[: math.ceil(self.mean_length - 1e-6)].sum())
        return Answer(
            compared(round(shorter, 6), 0.5),
            f"The exact mean is {self.mean_length:.2f} turns, and {percent(shorter)} of games are "
            f"shorter. The likeliest length is {self.lengths.argmax()}. In {len(self.alone):,} "
            f"simulated games the mean was {self.alone.mean_turns()}.",
        )

    def _length_cases(self) -> Iterator[Case]:
        goal = self.setup.goal
        for placed in dict.fromkeys((0, goal - 1)):
            for space in range(len(self.track)):
                wanted, stayed, swapped = Counter[Any](), Counter[Any](), Counter[Any]()
                for end, each in self.track.next_roll(space).items():
                    left, now = landing(self.track.words[end], FIRST_PILE, placed)
                    wanted.update({(end, left, now): each})
                    stayed.update({(space, left, now): each})
                    swapped.update({(end, now, left): each})
                mistakes = {
                    "You ended the game before the goal was reached.": {},
                    "The pawn has not moved: its new space is `end`.": stayed,
                    "The order is space, pile, placed.": swapped,
                }
                yield Case(((space, FIRST_PILE, placed),), wanted, mistakes)
        # P2 can jump past a small goal, but not past a full area.
        ends = {landing(word, FIRST_PILE, goal - 1)[1] for word in self.track.words}
        for placed in sorted({goal, max(goal, *ends)}):
            yield Case(((0, FIRST_PILE, placed),), {}, {})

    @cached_property
    def two_players(self) -> Results:
        return finish(self._playing(_FROM_ONE_CORNER))

    def _first_answer(self) -> Answer:
        rate = self.two_players.win_rate(0)
        found = f"In {FIRST_GAMES:,} games, the first player's share of wins was {rate}."
        if 0.5 in rate:
            return Answer(2, f"{found} Even these are too few to tell it from a half.")
        needed = probability.games_to_tell(rate.value)
        rough = round(needed, 1 - len(str(needed)))
        return Answer(
            (needed > 100) + (needed > 1000),
            f"{found} So going first {'helps' if rate.value > 0.5 else 'hurts'}. It takes about "
            f"{rough:,} games before the margin is smaller than that {abs(rate.value - 0.5):.3f} "
            "gap from a half.",
        )

    def _first_cases(self) -> Iterator[Case]:
        for p, n in ((0.5, 100), (0.7, 10), (0.2, 5000)):
            variance = p * (1 - p) / n
            mistakes = {
                "The square root is missing.": 1.96 * variance,
                "The 1.96 is missing.": variance**0.5,
                "The n belongs inside the square root.": 1.96 * (p * (1 - p)) ** 0.5 / n,
                "The 1.96 belongs outside the square root.": (1.96 * variance) ** 0.5,
            }
            yield Case((p, n), _margin(p, n), mistakes)

    def duel(self, strategy: str, rival: str) -> tuple[Results, Results]:
        """The games with that strategy first, and those with it second."""
        first, second = (finish(self._playing(trial)) for trial in _duel(strategy, rival))
        return first, second

    @cached_property
    def locking(self) -> tuple[Results, Results]:
        return self.duel(*_LOCKING)

    @cached_property
    def contests(self) -> dict[str, Estimate]:
        return {name: _share(*self.duel(*pair)) for name, pair in _CONTESTS.items()}

    def _lock_answer(self) -> Answer:
        share = _share(*self.locking)
        return Answer(
            1 + (share.low > 0.5) - (share.high < 0.5),
            f"In {2 * STRATEGY_GAMES:,} games, half from each seat, the share won by locking rows "
            f"was {share}." + " R1 cannot remove a locked stone." * (REMOVE in self.setup.track),
        )

    def _lock_cases(self) -> Iterator[Case]:
        first, second = self.locking
        wrong_seat = (first.win_rate(0).value + second.win_rate(0).value) / 2
        mistakes = {
            "In the second set you counted seat 0, which is the other player.": wrong_seat,
            "You used the first set of games twice.": 0.5,
        }
        yield Case((first, second), _share(first, second).value, mistakes)


def exit_answer() -> str:
    """By the pupils' own formula, which differs from `estimate_share` for so few games."""
    share = EXIT_WINS / EXIT_GAMES
    return f"Too few games: {share:g} ± {_margin(share, EXIT_GAMES):.2f} includes 0.5, a fair game."


def _margin(p: float, n: int) -> float:
    return 1.96 * math.sqrt(p * (1 - p) / n)


def _share(first: Results, second: Results) -> Estimate:
    wins = (first.winners == 0).sum() + (second.winners == 1).sum()
    return estimate_share(int(wins), len(first) + len(second))


def _number(value: Fraction) -> str:
    text = str(value) if value.denominator <= 1000 else f"{float(value):.3f}"
    return text.replace("-", "−")
