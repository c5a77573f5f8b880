from fractions import Fraction
from random import Random

import pytest

from stonehenge_nb.classroom import experiments
from stonehenge_nb.classroom.first_lesson.steps import CORE, PARTS, STEPS, minutes
from stonehenge_nb.classroom.leading.reports import CHOICES
from stonehenge_nb.classroom.questions import percent
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.probability import Track, estimate_share
from tests.classroom.helpers import USUAL


def questions(setup):
    return {each.id: each for step in STEPS if (each := STEPS[step].activity(setup).question)}


def test_the_core_leaves_time_to_talk_and_every_other_step_has_a_place():
    assert (CORE[0], minutes(CORE)) == ("play", 35)
    assert sorted(step for part in PARTS.values() for step in part) == sorted(STEPS)
    for asked in (STEPS[step].activity(USUAL) for step in CORE):
        assert asked.support and asked.stretch and asked.stretch_answer()


def test_a_prediction_code_has_room_for_every_question():
    asked = {step: each for step in STEPS if (each := STEPS[step].activity(USUAL).question)}
    assert {each.id: (step, len(each.choices)) for step, each in asked.items()} == CHOICES


def test_the_chance_of_even_counts():
    assert experiments.even_chance(Track(die="1 1 0 0 0 0")) == Fraction(155_117_520, 2**30)
    assert experiments.even_chance(Track(die="1 1 1 1 1 2")) == 0
    assert "1 try in 2,489" in questions(USUAL)["even"].why


def test_every_step_has_a_likely_wrong_answer_for_the_plan():
    assert all(STEPS[step].activity(USUAL).slip for step in STEPS)


def test_the_usual_answers():
    asked = questions(USUAL)
    assert {id: question.answer for id, question in asked.items()} == {
        "scale": "Unlikely",
        "even": "No, some will be well ahead",
        "size": "The computer's 10,000 games",
        "mean": "Fewer than a quarter",
        "here": "Less than 1/9",
        "totals": "7 is more likely",
        "due": "Just as likely as usual",
        "mixed": "Probably",
        "exit": "That about 100 of 600 rolls will be a 6",
    }
    assert "R1 fills 4 of the 36 spaces" in asked["here"].prompt


def test_the_answers_follow_the_teachers_track_and_die():
    asked = questions(Setup.read("SAFE P1 P2 +2 P1 P2 P1 -1", "1 1 1 1 1 5", 4))
    assert (asked["scale"].answer, asked["totals"].answer) == ("Likely", "12 is more likely")
    assert "is 9/10" in asked["scale"].why
    assert "The chance of 7 is 7/50, and the chance of 12 is 1/4" in asked["totals"].why
    assert "R1" not in asked["here"].prompt


@pytest.mark.parametrize(
    ("die", "goal", "verdict"),
    [
        ("1 1 1 1 1 1", 6, "Not reliably"),
        ("10 10 10 10 10 11", 6, "Not reliably"),
        ("1 1 1 1 1 5", 6, "Usually"),
        ("0 0 0 1 0 0", 1, "Always"),
    ],
)
def test_whether_the_same_face_comes_up_most_follows_the_die(die, goal, verdict):
    assert (
        STEPS["play"].activity(Setup.read(die=die, goal=goal)).stretch_answer().startswith(verdict)
    )


def test_the_worded_answers_follow_the_set_up():
    loaded, certain = Setup.read(die="1 1 1 1 1 5"), Setup.read("P1 P2 P1 P2", "1 0 0 0 0 0", 1)
    assert "About 5. You get exactly that 19%" in STEPS["tally"].activity(USUAL).stretch_answer()
    assert "About 15. You get exactly that 14%" in STEPS["tally"].activity(loaded).stretch_answer()
    assert "favour the same face" not in STEPS["tally"].activity(loaded).slip.ask
    assert (
        "not equally likely, so add their chances: 23/50"
        in STEPS["two"].activity(loaded).writing.good
    )
    assert "far off" not in STEPS["pool"].activity(certain).writing.good
    assert "+" not in STEPS["play"].activity(certain).support
    assert STEPS["exit"].activity(certain).question.answer == "What my next roll will be"
    even_track = Setup.read("P1 +1 " * 6, goal=2)
    assert "same chance from every space" in STEPS["next"].activity(even_track).writing.good
    assert "depends on where" in STEPS["next"].activity(USUAL).writing.good


def test_a_six_is_not_due():
    noted = experiments.after_droughts(Track(), 20_000, Random(1))
    assert 1 / 6 in estimate_share(noted.count(6), len(noted), 0.999)


def test_the_chance_of_a_streak_agrees_with_rolling():
    track, rng = Track(die="1 1 1 1 1 2"), Random(1)
    strips = (experiments.roll(track, experiments.STRIP, rng) for _ in range(2000))
    found = sum(any(experiments.streaks(strip)) for strip in strips)
    assert experiments.streak_chance(track) in estimate_share(found, 2000, 0.999)


@pytest.mark.parametrize(
    ("value", "text"), [(Fraction(1, 999), "under 1%"), (0.999, "over 99%"), (0, "0%")]
)
def test_rounding_never_makes_a_chance_look_certain(value, text):
    assert percent(value) == text
