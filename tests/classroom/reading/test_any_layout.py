"""Known tallies, laid out in many ways, come back exactly or with a problem. Never as others."""

import csv
import io
from collections import Counter
from itertools import accumulate
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stonehenge_nb.classroom import read_tallies
from stonehenge_nb.classroom.importing.counting import read
from stonehenge_nb.classroom.importing.files import open_file
from stonehenge_nb.classroom.importing.layout import Choices
from tests.classroom.helpers import USUAL
from tests.classroom.reading.test_files import workbook

FACES = range(1, 7)
WORDS = ["ones", "twos", "threes", "fours", "fives", "sixes"]
NAMES = [
    "Red",
    "Zoë & Al",
    "Smith, Jo",
    "Mean Machines",
    "ANNA-BETH-CARA",
    "The 2 of us",
    "O'Neil",
    "Owls",
]
PAIR_HEADINGS = ["pair", "Group", "Your pair", "Team name", "Who", ""]
SPELLINGS = ["{f}", "{f}.0", "{f}s", "{word}", "How many {f}s?", "Rolled a {f}", "Face {f}"]


def counts_of(rolls):
    return tuple(rolls.count(face) for face in FACES)


def spelt_faces(rng, spellings=SPELLINGS):
    spelling = rng.choice(spellings)
    return [spelling.format(f=face, word=word) for face, word in zip(FACES, WORDS)]


def worked_out(rng, games):
    """Totals and the like, under names that may not give them away."""
    total = [sum(each) for each in zip(*map(counts_of, games.values()))]
    rolls = sum(total)
    kinds = [
        (["Percent", "%", "Anteil"], [round(100 * each / rolls) for each in total]),
        (["Expected", "Expected (fair die)", "If fair"], [round(rolls / 6, 1)] * 6),
        (["Cumulative frequency", "So far"], list(accumulate(total))),
        (["Relative frequency"], [round(each / rolls, 3) for each in total]),
    ] + [(["Total", "Class total", "All of us"], total)] * (len(games) > 1)
    return [(rng.choice(names), six) for names, six in rng.sample(kinds, rng.randint(0, 2))]


def series(rng, games):
    """A row for each pair, under a heading without its corner."""
    rows = [[name, *counts_of(rolls)] for name, rolls in games.items()]
    rows += [[name, *six] for name, six in worked_out(rng, games)]
    order = [0, *rng.choice([FACES, FACES, rng.sample(FACES, 6)])]
    table = [[row[at] for at in order] for row in [["", *spelt_faces(rng)], *rows]]
    if rng.random() < 0.4:
        table = [[*table[0], "Total"]] + [[*row, round(sum(row[1:]), 2)] for row in table[1:]]
    return table


def by_row(rng, games):
    table = series(rng, games)
    table[0][0] = rng.choice(PAIR_HEADINGS)
    extras = [("Timestamp", "12/01/2026 09:14:02"), ("Notes", "ok, we think"), ("Minutes", 9)]
    for heading, cell in rng.sample(extras, rng.randint(0, 2)):
        at = rng.choice([0, len(table[0])])
        for row in table:
            row.insert(at, heading if row is table[0] else cell)
    return table


def by_column(rng, games):
    table = series(rng, games)
    table[0][0] = rng.choice(["Face", "Score", "Number", "Roll", "Augen", ""])
    return [list(row) for row in zip(*table)]


def merged(rng, rows):
    if rng.random() < 0.5:
        return rows
    return [
        ["" if at and row[0] == rows[at - 1][0] else row[0], *row[1:]]
        for at, row in enumerate(rows)
    ]


def long_form(rng, games):
    faces = spelt_faces(rng, ["{f}", "{word}"])
    heading = [rng.choice(PAIR_HEADINGS), rng.choice(["face", "Score", "Roll"])]
    heading += [rng.choice(["count", "Frequency", "How often"]), "Expected"]
    rows = [
        [name, face, count, len(rolls) // 6]
        for name, rolls in games.items()
        for face, count in zip(faces, counts_of(rolls))
    ]
    if rng.random() < 0.3:
        rng.shuffle(rows)
    width = rng.choice([3, 4])
    return [row[:width] for row in [heading, *merged(rng, rows)]]


def rolls_along(rng, games):
    pair = rng.choice(PAIR_HEADINGS[:4])
    if rng.random() < 0.5:
        between = rng.choice([" ", ", ", "", "-"])
        return [[pair, "Rolls"], *([name, between.join(map(str, r))] for name, r in games.items())]
    title, longest = rng.choice(["Roll {}", "{}"]), max(7, *map(len, games.values()))
    heading = [pair, *(title.format(turn + 1) for turn in range(longest))]
    return [heading, *([name, *rolls] for name, rolls in games.items())]


def rolls_down(rng, games):
    heading = [rng.choice(PAIR_HEADINGS[:5]), rng.choice(["Turn", "Roll", "Throw number"])]
    heading.append(rng.choice(["Result", "Face", "Score"]))
    rows = [[name, turn, roll] for name, r in games.items() for turn, roll in enumerate(r, 1)]
    table = [heading, *merged(rng, rows)]
    return [row[1:] for row in table] if len(games) == 1 and rng.random() < 0.5 else table


def saved(rng, table):
    """With the litter of a real sheet, in one of the forms that a sheet is saved in."""
    if rng.random() < 0.2:
        table = [[f"{cell}.0" if type(cell) is int else cell for cell in row] for row in table]
    if rng.random() < 0.3:
        table.insert(rng.randint(1, len(table)), [])
    if rng.random() < 0.3:
        table = [[rng.choice(["Dice rolls, class 8B", "Results", "Lesson 1"])], [], *table]
    if rng.random() < 0.3:
        table = [*table, [], ["Blue lost their die after 10 minutes"]]
    if rng.random() < 0.2:
        table = [["", *row] for row in table]
    if rng.random() < 0.03:
        return workbook({"8B": table})
    csv.writer(out := io.StringIO(), delimiter=rng.choice(",;\t")).writerows(table)
    return out.getvalue().encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))


def example(seed, lay_out):
    rng = Random(seed)
    pairs = rng.randint(1, 8)
    numbers = range(1, pairs + 1)
    names = rng.choice([NAMES[:pairs], list(map(str, numbers)), [f"Pair {n}" for n in numbers]])
    length = rng.choice([6, 12, 30])
    games = {name: rng.choices(FACES, k=length + rng.choice([0, 0, 1, 5])) for name in names}
    return rng, games, lay_out(rng, games)


LAYOUTS = [by_row, by_column, long_form, rolls_along, rolls_down]
SEEDS = st.integers(0, 2**32)


def is_exact(reading, games):
    """Fails if it holds other numbers, or has lost some without a word."""
    found = Counter(tally.counts for tally in reading.tallies)
    wanted = Counter(map(counts_of, games.values()))
    assert not found - wanted
    assert found == wanted or reading.problems
    for tally in reading.tallies:
        assert tally.pair not in games or tally.counts == counts_of(games[tally.pair])
        assert not tally.rolls or list(tally.rolls) in games.values()
    return found == wanted


@pytest.mark.parametrize("lay_out", LAYOUTS)
def test_tallies_come_back_exactly_or_with_a_proposal_that_is_mostly_right(lay_out):
    proposed = 0
    for seed in range(200):
        rng, games, table = example(seed, lay_out)
        data = saved(rng, table)
        is_exact(read_tallies(data), games)
        [sheet] = open_file(data).values()
        found = Counter(tally.counts for tally in read(sheet, Choices(), USUAL)[1].tallies)
        proposed += found == Counter(map(counts_of, games.values()))
    assert proposed >= 165


@settings(derandomize=True, deadline=None, max_examples=200)
@given(SEEDS, st.sampled_from(LAYOUTS[:3]), st.sampled_from(["", "x", "4.5", "-3", "?"]))
def test_a_spoilt_count_is_never_read_as_a_number(seed, lay_out, slip):
    rng, games, table = example(seed, lay_out)
    row = rng.choice(table[1 : len(games) + 1] if lay_out is by_row else table[1:])
    if numbers := [at for at, cell in enumerate(row) if type(cell) is int]:
        row[rng.choice(numbers)] = slip
    is_exact(read_tallies(saved(rng, table)), games)
