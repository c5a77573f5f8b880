import builtins
import json
import re
from collections import Counter
from pathlib import Path

import nbformat
import pytest

from stonehenge_nb import probability
from stonehenge_nb.classroom import BLANK, Lesson, notebooks
from stonehenge_nb.classroom.second_lesson.findings import Findings
from stonehenge_nb.classroom.second_lesson.lesson import (
    CLOSING_MINUTES,
    EXERCISES,
    OPENING_MINUTES,
    exit_answer,
)
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.homework.exercise import blanks
from tests.classroom.helpers import ODD_SETUPS

FOLDER = Path(__file__).parents[2] / "notebooks" / "classroom"


@pytest.fixture(scope="module")
def lesson():
    return Lesson(goal=6)


def defined(lesson, exercise, code):
    names = {"lesson": lesson, "track": lesson.track, "Counter": Counter, "BLANK": BLANK}
    exec(code, names)
    return names[EXERCISES[exercise].name]


def solution(id):
    return EXERCISES[id].filled(EXERCISES[id].solution)


def chart(id, findings):
    return EXERCISES[id].chart(findings)


def verdict(lesson, exercise, code, capsys):
    lesson.check(exercise, defined(lesson, exercise, code))
    return " ".join(capsys.readouterr().out.split())


def test_the_parts_fill_the_lesson():
    minutes = sum(each.minutes for each in EXERCISES.values())
    assert OPENING_MINUTES + minutes + CLOSING_MINUTES == 45


@pytest.mark.parametrize("setup", [Setup.read(), *ODD_SETUPS])
def test_solutions_pass_and_blanks_do_not_for_any_setup(setup, capsys):
    lesson = Lesson(**setup.options)
    for id, exercise in EXERCISES.items():
        assert verdict(lesson, id, solution(id), capsys).startswith("✓"), id
        assert verdict(lesson, id, exercise.filled(), capsys).startswith("Not finished"), id


@pytest.mark.parametrize(
    ("exercise", "blank", "attempt", "words"),
    [
        (
            "gain",
            0,
            "stones",
            "expected_gain(0) gives 4, but should give 2/3. You added up the stones",
        ),
        ("gain", 0, "chanse * stones", "NameError"),
        ("hit", 0, "p_there_and_hit", "divide by P(there)"),
        ("hit", 0, "None", "`return` missing"),
        ("ever", 0, "before + chance", "You added the two chances"),
        ("ever", 0, "chance", "The chance of the earlier landing is missing"),
        ("chain", 0, "chance_of_roll", "left out the chance of standing"),
        ("length", 0, "placed > lesson.goal", "With 6 placed, the game is already over"),
        ("length", 0, "placed == lesson.goal", "With 7 placed, the game is already over"),
        ("length", 1, "[end, new_pile, new_placed]", "round brackets"),
        ("first", 0, "1.96 * (p(1 - p) / n) ** 0.5", "Write * to multiply"),
        ("first", 0, "1.96 * (p * (1 - p) / n) ^ 0.5", "A power is written **"),
        ("length", 1, "space, new_pile, new_placed", "has not moved"),
        ("first", 0, "1.96 * p * (1 - p) / n", "square root is missing"),
        ("lock", 0, "(when_second.winners == 0).sum()", "the other player"),
    ],
)
def test_a_wrong_answer_is_explained(lesson, capsys, exercise, blank, attempt, words):
    asked = EXERCISES[exercise]
    filling = blanks(asked.solution)
    filling[blank] = attempt
    told = verdict(lesson, exercise, asked.filled(filling), capsys)
    assert told.startswith("✗")
    assert words in told


def test_each_known_wrong_answer_gets_its_own_advice(lesson):
    lesson.verify()


@pytest.mark.parametrize("setup", [Setup.read(), *ODD_SETUPS])
def test_the_solutions_agree_with_the_rules_model(setup):
    lesson, found = Lesson(**setup.options), Findings(setup)
    gain, risk, ever, later = (defined(lesson, id, solution(id)) for id in list(EXERCISES)[:4])
    assert {space: gain(space) for space in found.gains} == found.gains
    assert {space: risk([space]) for space in found.risks} == found.risks
    assert ever(12) == found.landings[12]
    assert later(found.track.after_rolls(0, 2)) == found.track.after_rolls(0, 3)


def test_a_right_answer_is_not_failed_on_a_state_that_no_game_reaches(capsys):
    code = solution("length").replace(">=", "==")
    assert verdict(Lesson(goal=16), "length", code, capsys).startswith("✓")


def test_a_better_corner_is_not_taken_for_the_effect_of_going_first():
    lopsided = Setup.read("SAFE SAFE SAFE SAFE SAFE P1 P1 P1", "1 1 0 0 0 0", 1)
    assert "going first helps" in EXERCISES["first"].answer(Findings(lopsided)).why


def test_the_pupils_own_chain_gives_the_exact_length():
    step = defined(Lesson(goal=2), "length", solution("length"))
    exact = probability.expected_turns(goal=2)
    assert probability.expected_steps((0, 4, 0), step) == pytest.approx(exact)


def test_nothing_is_revealed_before_a_prediction(capsys):
    lesson = Lesson()
    lesson.predict("gain", "?")
    lesson.reveal("gain")
    assert capsys.readouterr().out.endswith(
        "run this again.\nPredict first. Then run this again.\n"
    )


def test_the_usual_answers():
    findings = Findings(Setup.read(goal=16))
    answers = {id: part.answer(findings) for id, part in EXERCISES.items()}
    assert [answer.right for answer in answers.values()] == [1, 1, 1, 2, 2, 2, 2]
    assert "35.40 turns" in answers["length"].why
    assert "settles at 2/7" in answers["ever"].why


def test_the_last_answer_is_what_the_pupils_own_formula_gives(lesson):
    margin = defined(lesson, "first", solution("first"))
    assert f"0.7 ± {margin(0.7, 10):.2f}" in exit_answer()


def test_a_heat_map_numbers_the_spaces_that_its_answer_names():
    svg = chart("gain", Findings(Setup.read())).svg
    assert set(re.findall(">([^<]*)</text>", svg)) >= set(map(str, range(36)))


def test_a_notebook_shows_the_chart_once_from_any_line_of_a_cell(lesson, capsys, monkeypatch):
    shown = []
    monkeypatch.setattr(builtins, "display", shown.append, raising=False)
    lesson.predict("ever", "b")
    assert lesson.reveal("ever") is None
    assert "As you predicted" in capsys.readouterr().out
    assert [each._repr_svg_() for each in shown] == [chart("ever", Findings(Setup.read())).svg]


def test_a_program_gets_the_printed_answer_and_the_chart(lesson, capsys, monkeypatch):
    monkeypatch.delattr(builtins, "display", raising=False)
    lesson.predict("ever", "a")
    assert repr(lesson.reveal("ever")) == "<chart: The chance of ever landing on a space ahead>"
    assert "The space 6 ahead" in capsys.readouterr().out


def test_the_page_to_hand_in_holds_the_pupils_work_as_text(capsys):
    def margin(p, n):
        return 1.96 * (p * (1 - p) / n) ** 0.5

    lesson = Lesson()
    lesson.predict("first", " C ")
    lesson.check("first", margin)
    links = lesson.hand_in("<Zoë>", "Too few.")
    page, clean = links.parts
    assert (repr(links), page.file_name) == ("1 of 7 checks passed.", "zoë-lesson-2.html")
    for words in ("&lt;Zoë&gt;", "More than 1,000. Code: ✓", "def margin", "Too few."):
        assert words in page.content
    assert "BLANK" in clean.content


def test_the_shipped_notebooks_are_what_the_source_yields():
    """If not: python -m stonehenge_nb.classroom.notebooks notebooks/classroom"""
    for name, text in notebooks.shipped().items():
        nbformat.validate(json.loads(text))
        shipped = json.loads((FOLDER / name).read_text(encoding="utf-8"))
        assert [c["source"] for c in shipped["cells"]] == [
            c["source"] for c in json.loads(text)["cells"]
        ]
    pupils = (FOLDER / "lesson-2.ipynb").read_text(encoding="utf-8")
    assert not [b for each in EXERCISES.values() for b in blanks(each.solution) if b in pupils]


def test_a_prediction_cannot_be_changed_once_the_answer_has_shown(capsys):
    lesson = Lesson(goal=2)
    for letter in "ba":
        lesson.predict("chain", letter)
    lesson.reveal("chain")
    lesson.predict("chain", "c")
    assert "your prediction stays" in capsys.readouterr().out
    lesson.reveal("chain")
    assert "As you predicted" not in capsys.readouterr().out


@pytest.mark.parametrize("letter", "ab")
def test_either_of_two_tied_choices_is_a_right_prediction(letter, capsys):
    lesson = Lesson(goal=1, die=[0, 0, 1, 0, 0, 0])
    lesson.predict("ever", letter)
    lesson.reveal("ever")
    assert "As you predicted" in capsys.readouterr().out
