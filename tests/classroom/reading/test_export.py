import csv
import io
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stonehenge_nb.classroom import read_tallies
from stonehenge_nb.classroom.cells import LARGEST_FILE
from stonehenge_nb.classroom.export import write_tallies
from stonehenge_nb.classroom.leading.classes import Class
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.tallies import MOST_ROLLS, MOST_TALLIES, Tally, read_code
from tests.classroom.helpers import FIXTURES, ODD_SETUPS, USUAL, played

CLEAN = "pair,1,2,3,4,5,6\nZoë,4,6,3,5,5,7\nPair 2,2,5,0,4,12,3\n"


@pytest.mark.parametrize(
    "name", ["=1+1", "+44", "-2", "@SUM(A1)", "\t=A1", "a;=A1", "＝A1", '"=A1']
)
def test_no_exported_text_can_become_a_formula(name):
    setup = Setup.read("+1 P1 -1 P2 +2 P1 +1 P1")
    text = write_tallies([Tally.of_real_dice(setup, [2, 4, 1], 0, name)])
    for delimiter in ",;\t":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@＝"))]
    assert read_tallies(text, **setup.options).problems == []


def test_the_export_is_tidy_and_comes_back_whole():
    tallies = [Tally.of_match(played(1)), Tally.of_real_dice(USUAL, [3, 5], None, "=Zoë")]
    tallies += read_tallies(CLEAN).tallies
    text = write_tallies(tallies)
    rows = list(csv.DictReader(io.StringIO(text)))
    assert sum(int(row["count"]) for row in rows) == sum(tally.turns for tally in tallies)
    second = [row for row in rows if row["game"] == "2"][1]
    assert [second[key] for key in ("player", "space", "landed_on")] == ["2", "23", "remove 1"]
    back = read_tallies(text).tallies
    assert (back, back[1].pair) == (tallies, "=Zoë")
    edited = read_tallies(text.replace(",real,1,1,3,", ",real,1,1,4,"))
    assert "no longer agree" in edited.problems[0]


def test_an_export_of_the_first_format_still_opens():
    reading = read_tallies((FIXTURES / "export-1.csv").read_bytes())
    assert [(tally.pair, tally.turns) for tally in reading.tallies] == [
        ("", 4),
        ("A", 4),
        ("Zoë", 30),
    ]


def comes_back(tallies, setup=USUAL):
    data = write_tallies(tallies).encode("utf-8-sig")
    assert len(data) <= LARGEST_FILE
    reading = read_tallies(data, **setup.options)
    assert reading.problems == []
    assert [(t, t.identity, t.pair) for t in reading.tallies] == [
        (t, t.identity, t.pair) for t in tallies
    ]
    return reading.tallies


def test_importing_an_export_counts_nothing_twice_and_loses_nothing():
    typed_by_a_pair = read_code(Tally.of_real_dice(USUAL, [3, 5, 1], 0, "5d09356e").code, USUAL)
    twins = read_tallies("2 2 2 3 3 3\n2 2 2 3 3 3", shape="by row").tallies
    tallies = [typed_by_a_pair, *twins, Tally.of_match(played(1))]
    same, other = Class(USUAL), Class(USUAL)
    same.add(tallies)
    assert same.add(comes_back(tallies)) == []
    assert other.add(comes_back(tallies)) == tallies
    assert len(other.tallies) == 4


NAMES = st.text("=+-@'\",;|\t\n #1aé“”＝ﷺ", max_size=8) | st.sampled_from(
    ["Total", "pair", "Expected", "007", '="x"', "H2JE-ZGPP-4V0M", "x" * 39 + " y"]
)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(NAMES, st.booleans()), min_size=1, max_size=4))
def test_any_name_comes_back_as_it_was(pairs):
    comes_back(
        [
            Tally.of_real_dice(
                USUAL, pair=name, serial=serial, **{"rolls" if is_rolls else "counts": range(1, 7)}
            )
            for serial, (name, is_rolls) in enumerate(pairs)
        ]
    )


@pytest.mark.parametrize(
    ("setup", "rolls", "name"),
    [(USUAL, 30, "Pair"), (ODD_SETUPS[-1], MOST_ROLLS, "🎲" * 40)],
    ids=["ordinary", "the longest of everything"],
)
def test_a_full_class_fits_within_the_limit(setup, rolls, name):
    rng = Random(1)
    games = (rng.choices(range(1, 7), k=rolls) for _ in range(MOST_TALLIES))
    comes_back([Tally.of_real_dice(setup, each, 0, name, n) for n, each in enumerate(games)], setup)


def test_the_second_form_of_the_export_still_opens():
    first, second = ((FIXTURES / f"export-{number}.csv").read_bytes() for number in (1, 2))
    assert read_tallies(second).records() == read_tallies(first).records() != []


def test_a_set_up_word_takes_capitals():
    setup = Setup.read("+1 +2 P1 P2", "1 1 1 1 1 2", 5)
    assert Setup.from_slug(" GOAL5-Die1.1.1.1.1.2-TrackgGpP ") == setup
