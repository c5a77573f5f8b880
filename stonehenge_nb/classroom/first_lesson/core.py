"""Lesson 1: a few rolls are uneven, and many settle near the chance."""

import math
from fractions import Fraction
from functools import partial

from stonehenge_nb.classroom import experiments
from stonehenge_nb.classroom.experiments import DROUGHT, FEW, MANY
from stonehenge_nb.classroom.first_lesson.activities import Activity, Maker, Task, Writing
from stonehenge_nb.classroom.questions import Question, Slip, chance, percent
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.engine.words import count
from stonehenge_nb.probability import Track

_ONE_FACE = "This die has only one face, so nothing is left to luck."


def _same_face_again(setup: Setup, track: Track) -> str:
    if len(track.faces) == 1:
        return f"Always. {_ONE_FACE}"
    rolls = round(experiments.reference(setup).mean)
    share = experiments.same_leader_share(track, rolls)
    verdict = "Usually" if share > 0.5 else "Not reliably"
    return (
        f"{verdict}. In two games of {count(rolls, 'roll')}, the mean length, the same face is "
        f"ahead in both {percent(share)} of the time, by simulation."
    )


def _expected_count(face: int, usual: Fraction | int) -> str:
    times = round(FEW * usual)
    exactly = math.comb(FEW, times) * usual**times * (1 - usual) ** (FEW - times)
    return f"About {times}. You get exactly that {percent(exactly)} of the time."


def _play(setup: Setup, track: Track) -> Activity:
    return Activity(
        None,
        (Task(f"Take turns to roll. First to place {count(setup.goal, 'stone')} wins.", "played"),),
        support="Roll, and your pawn moves. "
        + "+ gives you stones. " * any(word.startswith("+") for word in setup.track)
        + "P lets you place stones.",
        stretch="Play again. Does the same face come up most?",
        stretch_answer=partial(_same_face_again, setup, track),
        slip=Slip("“I am better at rolling.”", "What could you do to make the die give a 6?"),
    )


def _tally(setup: Setup, track: Track) -> Activity:
    even, face = experiments.even_chance(track), experiments.due_face(track)
    if even == 1:
        why = _ONE_FACE
    elif even:
        why = f"A few rolls are uneven. About 1 try in {round(1 / even):,} comes out exactly."
    else:
        why = f"A few rolls are uneven, and {FEW} cannot even be shared out exactly."
    question = Question(
        "even",
        f"Roll {FEW} times. Will all six faces come up equally often?"
        if setup.is_fair
        else f"Roll {FEW} times. Will each face come up exactly as often as its chance says?",
        ("Yes, exactly", "No, some will be well ahead" if setup.is_fair else "No, not exactly"),
        int(even < 1),
        why,
        Slip("“Our die is broken.”", "Does the next pair's die favour the same face?")
        if setup.is_fair
        else Slip("“The chances say how many we must get.”", "What did the next pair get?"),
    )
    return Activity(
        question,
        (Task(f"Roll {FEW} times.", "tries"), Task("Do it again. What changes?", "tries", 2)),
        support="Each bar counts one face. Look for the tallest bar and the shortest.",
        stretch=f"How many {face}s would you expect in {FEW} rolls? How often do you get that?",
        stretch_answer=partial(_expected_count, face, track.faces.get(face, 0)),
    )


def _pool(setup: Setup, track: Track) -> Activity:
    def unless_certain(words: str) -> str:
        return words if len(track.faces) > 1 else f"{_ONE_FACE} Every chart is exact at once."

    question = Question(
        "size",
        "Whose chart will be the most even?"
        if setup.is_fair
        else "Whose chart will be closest to the die's chances?",
        (
            "One pair's",
            "The whole class's",
            f"The computer's {MANY:,} games",
            "It makes no difference",
        ),
        3 if len(track.faces) == 1 else 2,
        unless_certain("The more rolls there are, the less one lucky run matters."),
        Slip("“Same die, so no difference.”", "Which chart would one more roll change most?")
        if len(track.faces) > 1
        else Slip("“More rolls are always closer.”", "What else could this die have shown?"),
    )
    return Activity(
        question,
        (
            Task("Let the computer play 100 games.", "games", 100),
            Task(f"Now let it play {MANY:,}.", "games", MANY),
        ),
        Writing(
            "What happens to the chart as the rolls add up?",
            "With more rolls, the bars…",
            unless_certain("They settle near the exact chances. A small sample can be far off."),
        ),
        support="Look at the tops of the bars. Which chart changes least when you add a game?",
        stretch="How many games does it take to get every bar within 1% of its chance?",
        stretch_answer=lambda: unless_certain(
            "It varies. A hundred times as many rolls leave about a tenth of the gap."
        ),
    )


def _due(setup: Setup, track: Track) -> Activity:
    face = experiments.due_face(track)
    usual = track.faces.get(face, 0)
    question = Question(
        "due",
        f"You have rolled {DROUGHT} times without a {face}. How likely is a {face} now?",
        ("Less likely than usual", "Just as likely as usual", "More likely than usual"),
        1,
        f"The die has no memory. The chance is still {chance(usual)}.",
        Slip(f"“A {face} is due.”", "How would the die know what it rolled before?"),
    )
    return Activity(
        question,
        (
            Task(f"Test it 100 times. Does the {face} stand out?", "due", 100),
            Task(f"Now test it {MANY:,} times.", "due", MANY),
        ),
        support=f"A test waits for {DROUGHT} rolls with no {face}, and then counts the next roll.",
        stretch="If the die never catches up, why do the bars settle?",
        stretch_answer=lambda: (
            f"Early luck is swamped by later rolls, of which {percent(usual)} are {face}s."
            if usual
            else _ONE_FACE
        ),
    )


def _exit(setup: Setup, track: Track) -> Activity:
    face, tries = experiments.due_face(track), 600
    usual = track.faces.get(face, 0)
    question = Question(
        "exit",
        f"The chance of rolling a {face} is {chance(usual)}. What does that tell you?",
        (
            "What my next roll will be",
            f"That exactly {round(6 * usual)} of 6 rolls will be a {face}",
            f"That about {round(tries * usual)} of {tries} rolls will be a {face}",
        ),
        2 if usual else 0,
        "A chance tells you about many rolls. Unless it is 0 or 1, it cannot tell you the next."
        if usual
        else f"{_ONE_FACE} For once the next roll is known, and the other two follow from it.",
        Slip("“It predicts the next roll.”", "Try six rolls now. Did every pair get the same?")
        if usual
        else Slip("“It is due in the end.”", "Which faces does this die have?"),
    )
    return Activity(
        question,
        writing=Writing(
            "Which of your predictions would you change now, and why?",
            "We thought… Now we think… because…",
            "Look for a reason that uses the class's data, or a count of outcomes.",
        ),
        support="Think of your own chart, and then of the computer's.",
        stretch=f"A friend rolls three {face}s in a row, and calls the die unfair. How would you "
        "find out?",
        stretch_answer=lambda: (
            "Roll it hundreds of times. Three rolls are too few to tell."
            + " Ours is loaded, and many rolls would show it." * (not setup.is_fair)
        ),
    )


MAKERS: dict[str, Maker] = {
    "play": _play,
    "tally": _tally,
    "pool": _pool,
    "due": _due,
    "exit": _exit,
}
