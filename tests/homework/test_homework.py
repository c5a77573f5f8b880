"""A lecturer's own exercises, from their source to the table of marks."""

import csv
import json
import random
import re
from dataclasses import replace
from pathlib import Path

import nbformat
import pytest
from click.testing import CliRunner

import stonehenge_nb as sh
from stonehenge_nb.classroom import marks
from stonehenge_nb.homework import BLANK, Exercise, Homework
from stonehenge_widgets.cli import main

FIXTURES = Path(__file__).parents[1] / "fixtures" / "classroom"
SIX = Exercise(
    "six",
    "A six in two rolls",
    question="Is it more likely than 1/3?",
    choices=["More", "The same", "Less"],
    right="Less",
    why="A double six must not be counted twice.",
    solution="1 - Fraction(5, 6) ** 2",
    wrong={"Fraction(2, 6)": "You counted a double six twice."},
    hint="Find the chance of no six.",
)
PAIRS = Exercise(
    "pairs",
    "Pairs",
    code="def pairs(n):\n    return BLANK",
    solution="n * (n - 1) // 2",
    calls=["pairs(4)", "pairs(1000)"],
    wrong={"n * (n - 1)": "Each pair is there twice."},
    why="Choose one, then another.",
)


def week(*exercises, **settings):
    setup = "from fractions import Fraction"
    return Homework("Week 3", exercises or [SIX, PAIRS], setup=setup, **settings)


def run_notebook(text, capsys):
    nbformat.validate(json.loads(text))
    names = {}
    for cell in json.loads(text)["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    return capsys.readouterr().out


def test_one_source_gives_a_notebook_that_keeps_its_secrets_and_the_solutions(tmp_path, capsys):
    week().save(tmp_path / "a.ipynb", tmp_path / "b.ipynb")
    pupils, solutions = (file.read_text("utf-8") for file in sorted(tmp_path.iterdir()))
    unanswered = run_notebook(pupils, capsys)
    assert unanswered.count("Not finished") == 2
    for secret in (SIX.solution, PAIRS.solution, SIX.why, PAIRS.why):
        assert secret not in pupils + unanswered + repr([SIX, PAIRS])
    assert run_notebook(solutions, capsys).count("✓") == 3
    assert "there twice" in run_notebook(pupils.replace("return BLANK", "return n*n - n"), capsys)


def test_saving_again_never_replaces_an_edited_notebook(tmp_path):
    file = tmp_path / "a.ipynb"
    week(SIX).save(file)
    week().save(file)
    file.write_text(edited := file.read_text("utf-8").replace("= BLANK", "= 3"), "utf-8")
    with pytest.raises(sh.StonehengeError, match="somebody's work"):
        week().save(file)
    assert file.read_text("utf-8") == edited


@pytest.mark.parametrize(
    ("exercise", "answer", "said"),
    [
        ("six", 11 / 36, "✓ Right."),
        ("six", 1 / 3, "✗ answer is not 0.33333. You counted a double six twice."),
        ("six", "11/36", "✗ answer is not '11/36'. Find the chance of no six."),
        ("six", [1, BLANK], "Not finished yet: replace each BLANK. Find the chance of no six."),
        ("pairs", 6, "✗ Give the function's name, pairs, without brackets after it."),
        ("pairs", lambda n: n * (n - 1) / 2 + (n > 9), "gives 499501, but should give 499500."),
    ],
)
def test_a_check_says_what_is_wrong_and_never_the_value(exercise, answer, said, capsys):
    week().check(exercise, answer)
    assert capsys.readouterr().out.strip().endswith(said)


@pytest.mark.parametrize("is_shown", [False, True])
def test_a_solution_is_revealed_only_if_the_author_says_so_and_after_a_try(is_shown, capsys):
    homework = week(shows_solutions=is_shown)
    homework.reveal("pairs")
    assert PAIRS.solution not in capsys.readouterr().out
    homework.check("pairs", abs)
    homework.reveal("pairs")
    assert (PAIRS.solution in capsys.readouterr().out) == is_shown


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (replace(SIX, right="c"), "right must be one of"),
        (replace(SIX, solution="Fracton(1)"), "does not run: NameError"),
        (replace(SIX, solution=["1", "2"]), r"each BLANK \(1\)"),
        (replace(SIX, wrong={"11 / 36": "No."}), "is told: Right"),
        (replace(PAIRS, calls=[]), "must try the solution"),
        (replace(PAIRS, code="print(BLANK)", solution="1"), "must end with a def or an assignment"),
    ],
)
def test_an_authors_slip_is_named(slip, words):
    with pytest.raises(sh.InvalidSetup, match=words):
        week(slip).verify()


def hand_in(folder, names, answers, letter="c"):
    homework = week(last_question="Why?")
    homework.predict("six", letter)
    for answer in answers:
        homework.check("six", answer)
    homework.reveal("six")
    page = homework.hand_in(names, "=1/6² <b>").parts[0]
    (folder / page.file_name).write_text(page.content, encoding="utf-8")
    return folder / page.file_name


def test_thirty_hand_ins_are_marked_and_the_damaged_ones_named(tmp_path):
    (folder := tmp_path / "in").mkdir()
    rng, wanted, files = random.Random(1), {}, []
    for number in range(30):
        names, letter = f"<i>Zoë {number}", rng.choice("abc")
        answers = [1 / 3, 1 / 3, 0.5][: rng.randrange(4)] + [11 / 36] * rng.randrange(2)
        files.append(hand_in(folder, names, answers, letter))
        wanted[names] = [int(11 / 36 in answers), len(set(answers)), int(letter == "c")]
    (folder / "copy of the last one.html").write_bytes(files[-1].read_bytes())
    for file, damage in zip(
        files,
        [
            lambda page: page[:300],
            lambda page: b"",
            lambda page: rng.randbytes(500),
            lambda page: page.replace(b"format&quot;: 1", b"format&quot;: 2"),
            lambda page: page.replace(b"passed&quot;: null", b"passed&quot;: 99"),
            lambda page: page.replace(b"Week 3", b"Week 4"),
        ],
    ):
        file.write_bytes(damage(file.read_bytes()))

    command = ["mark", str(folder), "--csv", str(table := tmp_path / "marks.csv")]
    said = CliRunner().invoke(main, command).output
    assert sorted(re.findall(r"(\S+) is not marked", said)) == [file.name for file in files[:6]]
    assert said.count("is a duplicate of") == 1
    rows = list(csv.DictReader(table.read_text("utf-8-sig").splitlines()))
    columns = ["passed", f"{SIX.title}: tries", f"{SIX.title}: predicted rightly"]
    found = {row["names"]: [int(row[column]) for column in columns] for row in rows}
    assert (len(rows), found) == (24, dict(list(wanted.items())[6:]))
    assert rows[0]["reply"] == "'=1/6² <b>"
    page = table.with_suffix(".html").read_text("utf-8")
    assert "<i>" not in page and "<b>" not in page and "double six twice" in page

    table.write_text("with my own marks")
    assert "add --force" in CliRunner().invoke(main, command).output
    assert table.read_text() == "with my own marks"


def test_two_different_hand_ins_from_one_pair_are_both_kept(tmp_path):
    hand_in(tmp_path, "Ann and Bob", [0.5])
    hand_in(tmp_path, "bob, ann", [11 / 36])
    found = marks.mark(tmp_path)
    assert [row.passed for row in found.rows.values()] == [0, 1]
    assert "Both are marked" in found.problems[0]


def test_there_is_no_page_to_hand_in_without_names():
    assert "Put your names" in week().hand_in(" ")._repr_html_()


def test_hand_ins_of_each_release_are_marked_together(tmp_path):
    for file in FIXTURES.glob("hand-in-*.html"):
        (tmp_path / file.name).write_bytes(file.read_bytes())
    found = marks.mark(tmp_path)
    assert [row.names for row in found.rows.values()] == ["Sam", "Zoë & <Al>"]
    for row in found.rows.values():
        assert [work.passed for work in row.work] == [None, None, False, None, None, True, None]
        assert (row.work[0].predicted, row.reply) == ("Less than 1/4", "Too few.")


def test_a_notebook_sealed_in_format_1_opens(capsys):
    text = (FIXTURES / "homework-1.json").read_text("utf-8")
    assert "✓ Right." in run_notebook(text.replace("= BLANK", "= 11 / 36"), capsys)
