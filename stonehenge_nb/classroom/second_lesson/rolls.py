"""Parts 1 to 3: exact answers about the next few rolls."""

import math
from collections.abc import Iterator
from fractions import Fraction

from stonehenge_nb.classroom import rings
from stonehenge_nb.classroom.questions import Slip, chance, percent
from stonehenge_nb.classroom.second_lesson.findings import (
    FARTHEST,
    Answer,
    Findings,
    Part,
)
from stonehenge_nb.drawing.charts import (
    Axes,
    Figure,
    rounded,
    whole_numbers,
)


def _number(value: Fraction) -> str:
    text = str(value) if value.denominator <= 1000 else f"{float(value):.3f}"
    return text.replace("-", "−")


def _gain_answer(found: Findings) -> Answer:
    mean, gains = found.track.expected_gain(), found.gains
    worst, best = min(gains, key=gains.__getitem__), max(gains, key=gains.__getitem__)
    return Answer(
        (mean >= Fraction(1, 4)) + (mean > Fraction(3, 4)),
        f"In the long run it is {_number(mean)} of a stone a turn, while the pile and the box "
        f"last. It runs from {_number(gains[worst])} on space {worst} to "
        f"{_number(gains[best])} on space {best}.",
    )


def _gain_chart(found: Findings) -> Figure:
    title = "Expected stones from\nthe next roll, if you\nstand here"
    return rings.heat_map(found.track.words, found.gains, title)


GAIN = Part(
    "gain",
    "Stones per turn",
    minutes=5,
    question="On average, how many stones does a turn bring from the box, counting −1 as a loss?",
    choices=("Less than 1/4", "From 1/4 to 3/4", "More than 3/4"),
    task="The stones that a roll brings are a *random variable*. Its *expected value* is each value"
    " times its chance, all added up. `track.next_roll(space)` gives each space that you can land "
    "on, with its chance.",
    code="""
    def expected_gain(space):
        total = 0
        for end, chance in track.next_roll(space).items():
            stones = {"+1": 1, "+2": 2, "-1": -1}.get(track.words[end], 0)
            total += BLANK
        return total
    """,
    solution="chance * stones",
    wrong={
        "stones": "You added up the stones. Weight each by its chance.",
        "chance": "You added up the chances. Multiply each by its stones.",
        "chance + stones": "You added the chance to the stones. Multiply them.",
    },
    hint="Each outcome adds its value, weighted by its chance.",
    slip=Slip("“You cannot get part of a stone.”", "How many would 900 turns bring?"),
    calls_for=lambda found: (f"expected_gain({space})" for space in found.gains),
    answer=_gain_answer,
    chart=_gain_chart,
)


def _hit_answer(found: Findings) -> Answer:
    risks = list(found.risks.values())
    overall, varies = sum(risks, Fraction()) / len(risks), len(set(risks)) > 1
    given = (
        f"Given their space, it runs from {chance(min(risks))} to {chance(max(risks))}, so a "
        "hit and their space are not independent."
        if varies
        else "On this track it is the same from every space: the two are independent."
    )
    return Answer(varies, f"If you do not look, the chance is {chance(overall)}. {given}")


def _hit_calls(found: Findings) -> Iterator[str]:
    spaces = list(found.risks)
    return (f"risk_given({some})" for some in [*([at] for at in spaces), spaces[:5], spaces])


def _hit_chart(found: Findings) -> Figure:
    title = "The chance of a hit,\nif your opponent\nstands here"
    return rings.heat_map(found.track.words, found.risks, title)


HIT = Part(
    "hit",
    "The risk of a hit",
    minutes=6,
    question="You have a loose stone and are not on SAFE. Does your risk of losing it depend on "
    "where your opponent stands?",
    choices=("No, it is the same everywhere", "Yes"),
    task="An opponent who lands on R1 or TAKE can hit you. The chance of A *given* B counts only "
    "the times when B happens. Find the chance of a hit, given that your opponent is on one of the "
    "`spaces` in a list.",
    code="""
    def risk_given(spaces):
        p_there = p_there_and_hit = 0
        for space in spaces:
            stands = track.long_run()[space]
            p_there += stands
            for end, chance in track.next_roll(space).items():
                if track.words[end] in ("R1", "TAKE"):
                    p_there_and_hit += stands * chance
        return BLANK
    """,
    solution="p_there_and_hit / p_there",
    wrong={
        "p_there_and_hit": "That is P(there and hit). Now divide by P(there).",
        "p_there / p_there_and_hit": "That is upside down: the part goes on top.",
        "p_there_and_hit * p_there": "You multiplied. To make P(there) the new whole, divide.",
    },
    hint="Of the times that they stand there, what share also brings a hit?",
    slip=Slip(
        "Giving P(there and hit).", "If you know that they are there, what is the new whole?"
    ),
    calls_for=_hit_calls,
    answer=_hit_answer,
    chart=_hit_chart,
)


def _ever_answer(found: Findings) -> Answer:
    three, six, twenty = chances = [found.landings[ahead] for ahead in (3, 6, 20)]
    stride = sum(face * each for face, each in found.track.faces.items())
    limit = math.gcd(*found.track.faces) / Fraction(stride)
    best = tuple(at for at, each in enumerate(chances) if each == max(chances))
    tie = " Two tie for most likely, and either is right." * (len(best) == 2)
    return Answer(
        3 if len(best) == 3 else best[0],
        f"The chances are {percent(three, 1)} at 3, {percent(six, 1)} at 6 and "
        f"{percent(twenty, 1)} at 20. A roll moves {float(stride):.3g} spaces on average, so "
        f"for distant spaces that the die can reach, the chance settles at {chance(limit)}.{tie}",
        best if tie else (),
    )


def _ever_chart(found: Findings) -> Figure:
    up = rounded(0, float(max(found.landings.values())))
    axes = Axes(whole_numbers(1, FARTHEST), up)
    return axes.figure(
        "The chance of ever landing on a space ahead",
        *axes.frame("Spaces ahead", "Chance of ever landing"),
        *axes.bars(found.landings),
    )


EVER = Part(
    "ever",
    "Landing on a space at all",
    minutes=6,
    question="A pawn may step over a space. Which is it most likely to land on, on its way round?",
    choices=(
        "The space 3 ahead",
        "The space 6 ahead",
        "The space 20 ahead",
        "All are equally likely",
    ),
    task="To land `n` ahead, you must land `n - face` ahead and then roll that face. So each chance"
    " can be built from the six before it.",
    code="""
    def ever_landing(k):
        lands = {0: 1}  # you are certain to be where you start
        for n in range(1, k + 1):
            lands[n] = 0
            for face, chance in track.faces.items():
                before = lands.get(n - face, 0)
                lands[n] += BLANK
        return lands[k]
    """,
    solution="before * chance",
    wrong={
        "before + chance": "You added the two chances. For one thing and then another, multiply.",
        "chance": "The chance of the earlier landing is missing, or that of the roll.",
    },
    hint="Two things must both happen: landing on the earlier space, and rolling that face.",
    slip=Slip("“One chance in six, anywhere.”", "List the ways to land 2 ahead, and then 3."),
    calls_for=lambda found: (f"ever_landing({ahead})" for ahead in range(1, 13)),
    answer=_ever_answer,
    chart=_ever_chart,
)
