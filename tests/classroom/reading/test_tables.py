import ast
import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stonehenge_nb.classroom import read_tallies
from stonehenge_nb.classroom.leading.classes import Class
from stonehenge_nb.classroom.tallies import Tally
from tests.classroom.helpers import USUAL, played

CLEAN = "pair,1,2,3,4,5,6\nTeam Zoë,4,6,3,5,5,7\nPair 2,2,5,0,4,12,3\n"
WANTED = [("Team Zoë", (4, 6, 3, 5, 5, 7)), ("Pair 2", (2, 5, 0, 4, 12, 3))]
COLUMNS = list(zip(range(1, 7), WANTED[0][1], WANTED[1][1]))
SAME_TALLIES = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "sep line": "sep=;\r\n" + CLEAN.replace(",", ";").replace("\n", "\r\n"),
    "old Mac": CLEAN.replace("\n", "\r"),
    "title and empty rows": "Dice rolls, class 8B,,\n,,,\n" + CLEAN.replace("\n", ",,\n,,,\n\n"),
    "headings in words": CLEAN.replace("pair,1,2,3,4,5,6", "GROUP,Ones,twos,3s,Face 4,5's,Sixes"),
    "totals": "Pair,1,2,3,4,5,6,Total\nTeam Zoë,4,6,3,5,5,7,30\nPair 2,2,5,0,4,12,3,26\n"
    "Total,6,11,3,9,17,10,56",
    "reordered": "6,5,4,3,2,1,pair,notes\n7,5,5,3,6,4,Team Zoë,ok\n3,12,4,0,5,2,Pair 2,",
    "decimals": 'pair;1;2;3;4;5;6\nTeam Zoë;4,0;6,00;"3"; 5 ;5.0;７\nPair 2;2;5;0;4;1,2E+01;3',
    "rows not filled in": CLEAN + "Pair 3,,,,,,\n",
    "heading twice": CLEAN.replace("Pair 2", "pair,1,2,3,4,5,6\nPair 2"),
    "typed": "Class 8B\nTeam Zoë: 4 6 3 5 5 7\nPair 2: 2, 5, 0, 4, 12, 3",
    "pairs across": "Face,Team Zoë,Pair 2,Total\n"
    + "".join(f"{f},{a},{b},{a + b}\n" for f, a, b in COLUMNS),
    "long": "pair,score,frequency\n"
    + "".join(f"Team Zoë,{f},{a}\nPair 2,{f},{b}\n" for f, a, b in COLUMNS),
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "cp1252", "utf-16", "utf-16-le")},
}


@pytest.mark.parametrize("form", SAME_TALLIES)
def test_every_way_of_saving_gives_the_same_tallies(form):
    reading = read_tallies(SAME_TALLIES[form])
    assert reading.problems == []
    assert [(tally.pair, tally.counts) for tally in reading.tallies] == WANTED
    assert reading.tallies == read_tallies(CLEAN).tallies


@pytest.mark.parametrize(
    "text",
    [
        "pair,rolls,winner\nA,3 5 1 6,2nd",
        "pair;winner;rolls\nA;Player 2;3516",
        "pair,winner,rolls\nA,second,3,5,1,6",
        "pair,roll 1,roll 2,roll 3,roll 4,roll 5,winner\nA,3,5,1,6,,2",
        "pair,turn,face,winner\nA,2,5,2\nA,1,3,2\nA,3,1,2\nA,4,6,2",
    ],
)
def test_rolls_in_order_give_the_landings_too(text):
    (tally,) = read_tallies(text).tallies
    assert (tally.rolls, tally.spaces, tally.winner) == ((3, 5, 1, 6), (3, 23, 4, 29), 1)


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("B,4,x,3,5,5,7", "count of 2s must be a whole number"),
        ("B,4,-6,3,5,5,7", "0 or more"),
        ("B,4,6.5,3,5,5,7", "whole number"),
        ("B,4,1.000,3,5,5,7", "could be 1 or 1000"),
        ("B,4,6,3,5,5", "count of 6s is empty"),
        ("B,4,6,3,5,5,7,31", "total says 31, but the rolls add up to 30"),
        ("B,4,6,3,5,5,7,30,9", "another goal"),
        ("B,4,6,3,5,5,7,30,6,1", "more numbers than there are headings"),
        ('"B,4,6,x,5,5,7', "count of 3s"),
    ],
)
def test_a_bad_row_is_named_and_the_others_are_kept(row, words):
    text = f"8B\npair,1,2,3,4,5,6,total,goal\nA,1,1,1,1,1,1\n\n{row}\nC,2,2,2,2,2,2,12,6"
    reading = read_tallies(text)
    assert [tally.pair for tally in reading.tallies] == ["A", "C"]
    (problem,) = reading.problems
    assert problem.startswith("Row 5, ")
    assert words in problem


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Pair 3 4 2 5 3 1", "shape="),
        ("4 6 3 5 5 7 30", "shape="),
        ("ABCD-EFG-123", "short"),
    ],
)
def test_a_line_that_could_be_misread_is_refused(line, words):
    reading = read_tallies(line)
    assert reading.tallies == []
    assert words in reading.problems[0]


@pytest.mark.parametrize("heading", ["", "pair,1,2,3,4,5,6\n"])
def test_no_pair_is_lost_for_looking_like_a_code_a_total_or_a_heading(heading):
    names = ["Mary-Anne", "Anna-Beth-Cara", "Mean Machines"]
    text = heading + "".join(f"{name},4,6,3,5,5,7\n" for name in names) + "D,1,2,3,4,5,6"
    assert [tally.pair for tally in read_tallies(text, shape="by row").tallies] == [*names, "D"]


def as_advised(text, problem):
    shape, columns = re.search(r"shape=('.*?'), columns=(\{.*\})", problem).groups()
    return read_tallies(text, shape=ast.literal_eval(shape), columns=ast.literal_eval(columns))


CASES = json.loads(Path(__file__).with_name("cases.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["what"])
def test_a_table_is_counted_rightly_or_asked_about_with_the_right_proposal(case):
    reading = read_tallies(case["text"])
    if case["counts"] == "ask":
        assert reading.tallies == []
        assert "shape=" in reading.problems[0]
    else:
        reading = reading if reading.tallies else as_advised(case["text"], reading.problems[0])
        assert [list(tally.counts) for tally in reading.tallies] == case["counts"]


@pytest.mark.parametrize(
    "text",
    [
        "Team colour,1,2,3,4,5,6\nBo,4,6,3,5,5,7",
        "Pair 1,1,2,3,4,5,6\nCount,4,6,3,5,5,7",
        "1,2,3,4,5,6\n4,6,3,5,5,7",
        "1,4,6,3,5,5\n2,5,2,8,4,3\n3,1,1,2,2,3",
        "pair,Roll 1,Roll 2,Roll 3,Roll 4,Roll 5,Roll 6\nA,4,6,3,5,5,2",
        "pair,rolls\nA,25\nB,31",
        "face,Pair 1,Abweichung\n" + "".join(f"{face},5,{face}\n" for face in range(1, 7)),
        CLEAN + "pair,6,5,4,3,2,1\nC,1,2,3,4,5,9",
        "pair,1,2,3,4,5,6,pair,1,2,3,4,5,6\nA,1,1,1,1,1,1,B,2,2,2,2,2,2",
    ],
)
def test_what_does_not_say_what_it_is_counts_nothing(text):
    reading = read_tallies(text)
    assert reading.tallies == []
    assert "shape=" in reading.problems[0]


def test_a_typing_slip_costs_no_other_line():
    text = "A: 4 6 3 5 5 7\nB: 4 6 3 5 5\nC: 5 5 5 5 5 5\nPair 3 4 2 5 3 1\nD: 1 2 3 4 5 6"
    reading = read_tallies(text)
    assert [tally.pair for tally in reading.tallies] == ["A", "C", "D"]
    assert [problem[:5] for problem in reading.problems] == ["Row 2", "Row 4"]


def test_a_row_that_equals_the_others_added_up_is_asked_about():
    text = CLEAN + "Us lot,6,11,3,9,17,10"
    reading = read_tallies(text)
    assert (len(reading.tallies), "rows={4: True}" in reading.problems[1]) == (2, True)
    for is_counted in (True, False):
        reading = read_tallies(text, rows={4: is_counted})
        assert (len(reading.tallies), reading.problems) == (2 + is_counted, [])


@pytest.mark.parametrize(
    ("rows", "counted"),
    [
        ("So far,6,17,20,29,46,56\n" + CLEAN.partition("\n")[2], 2),
        ("A,4,x,3,5,5,7\nSo far,4,10,13,18,23,30", 0),
    ],
)
def test_a_worked_out_row_is_asked_about_when_it_stands_first_or_follows_a_slip(rows, counted):
    reading = read_tallies("pair,1,2,3,4,5,6\n" + rows)
    assert len(reading.tallies) == counted
    assert any("So far" in each and "worked out" in each for each in reading.problems)


@pytest.mark.parametrize("title", ["Name", "Your names", "Email Address", "E-mail", "Username"])
def test_a_column_of_people_never_labels_a_tally(title):
    code = Tally.of_match(played(1)).code
    long = "".join(f"{who},{f},{f}\n" for who in ("Sam Lee", "Sam Roe") for f in range(1, 7))
    for text, games in [
        (f"Timestamp,{title},1,2,3,4,5,6\n1/2/26,Sam Lee,4,6,3,5,5,7\n,Sam Roe,x,1,1,1,1,1", 1),
        (f"{title},Your code\nSam Lee,{code}", 1),
        (f"{title},face,count\n{long}", 2),
        ("pair,1,2,3,4,5,6\nSam@example.org,4,6,3,5,5,7", 1),
    ]:
        reading = read_tallies(text)
        assert [tally.pair for tally in reading.tallies] == [""] * games
        assert "Sam" not in repr(reading)
    forced = read_tallies(f"{title},face,count\n{long}", shape="long", columns={"A": "pair"})
    assert (forced.tallies, "names people" in forced.problems[0]) == ([], True)


@pytest.mark.parametrize("line", ["Sam - {}", "Anna – {}", "Amy - Jo - {}", "{} - Sam", "Sam- {}"])
def test_a_code_is_found_beside_a_name_and_a_dash(line):
    tallies = [Tally.of_match(played(seed)) for seed in range(3)]
    reading = read_tallies("\n".join(line.format(tally.code) for tally in tallies))
    assert (reading.tallies, reading.problems) == (tallies, [])
    assert {tally.pair for tally in reading.tallies} == {""}


def test_codes_are_found_however_they_are_listed():
    a, b, c, d = (Tally.of_match(played(seed)) for seed in range(4))
    wrong = d.code[:-1] + ("2" if d.code[-1] != "2" else "3")
    text = f"8B codes\nSam: {a.code.lower()}, {b.code}\n{c.code.replace('-', '')}\n{wrong}"
    reading = read_tallies(text)
    assert reading.tallies == [a, b, c]
    assert [problem[:5] for problem in reading.problems] == ["Row 4"]


def test_a_file_sent_twice_counts_once_but_matching_pairs_both_count():
    pooled = Class(USUAL)
    for text in ["A: 1 2 3 4 5 6\nB: 1 2 3 4 5 6\n2 2 2 3 3 3\n2 2 2 3 3 3"] * 2:
        pooled.add(read_tallies(text, shape="by row").tallies)
    assert len(pooled.tallies) == 4


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "No tallies were found"),
        (b"PK\x03\x04rest", "Save the sheet as CSV"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b"1" * 2_000_001, "too big"),
        (b"A: 1 2 3 4 5 9\n" * 501, "more than the 500"),
        (b"pair,1,2,3,5,6\nA,1,1,1,1,1", "Nothing was counted"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_list_of_tallies_is_refused(data, words):
    reading = read_tallies(data)
    assert reading.tallies == []
    assert words in reading.problems[0]


@given(
    st.text('pairolsfce0123456,;\t\n" -:', max_size=60), st.sampled_from(["", CLEAN, "face,A\n"])
)
def test_any_text_is_read_or_refused_in_words(text, start):
    reading = read_tallies(start + text)
    assert all(tally.turns for tally in reading.tallies)
    assert reading.tallies or reading.problems
