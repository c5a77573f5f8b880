"""Lesson 1: a few rolls are uneven, and many settle near the chance."""

from stonehenge_nb.classroom import experiments
from stonehenge_nb.classroom.experiments import DROUGHT, FEW, MANY
from stonehenge_nb.classroom.first_lesson.activities import Activity, Maker, Task, Writing
from stonehenge_nb.classroom.questions import Question, Slip, chance, percent
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.engine.words import count
from stonehenge_nb.probability import Track


def _play(setup: Setup, track: Track) -> Activity:
    return Activity(
        None,
        (Task(f"Take turns to roll. First to place {count(setup.goal, 'stone')} wins.", "played"),),
        support="Roll, and your pawn moves. + gives you stones. P lets you place them.",
        stretch="Play again. Does the same face come up most?",
        stretched="Not reliably: each game has its own luck.",
        slip=Slip("“I am better at rolling.”", "What could you do to make the die give a 6?"),
    )


def _tally(setup: Setup, track: Track) -> Activity:
    even, face = experiments.even_chance(track), experiments.due_face(track)
    if even == 1:
        why = "This die has only one face."
    elif even:
        why = f"A few rolls are uneven. About 1 try in {round(1 / even):,} comes out exactly."
    else:
        why = f"A few rolls are uneven, and {FEW} cannot even be shared out exactly."
    question = Question(
        "even",
        f"Roll {FEW} times. Will all six faces come up equally often?"
        if setup.is_fair
        else f"Roll {FEW} times. Will each face come up exactly as often as its chance says?",
        ("Yes, exactly", "No, some will be well ahead"),
        int(even < 1),
        why,
        Slip("“Our die is broken.”", "Does the next pair's die favour the same face?"),
    )
    fair_share = FEW * track.faces.get(face, 0)
    return Activity(
        question,
        (Task(f"Roll {FEW} times.", "tries"), Task("Do it again. What changes?", "tries", 2)),
        support="Each bar counts one face. Look for the tallest bar and the shortest.",
        stretch=f"How many {face}s would you expect in {FEW} rolls? How often do you get that?",
        stretched=f"About {float(fair_share):.2g}, but other numbers come often.",
    )


def _pool(setup: Setup, track: Track) -> Activity:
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
        "The more rolls there are, the less one lucky run matters.",
        Slip("“Same die, so no difference.”", "Which chart would one more 6 change most?"),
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
            "They settle near the exact chances. A small sample can be far off.",
        ),
        support="Look at the tops of the bars. Which chart changes least when you add a game?",
        stretch="How many games does it take to get every bar within 1% of its chance?",
        stretched="It varies. A hundred times as many rolls leave about a tenth of the gap.",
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
        stretched=f"Early luck is swamped by later rolls, of which {percent(usual)} are {face}s.",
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
        2,
        "A chance tells you about many rolls. Unless it is 0 or 1, it cannot tell you the next.",
        Slip("“It predicts the next roll.”", "Try six rolls now. Did every pair get the same?"),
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
        stretched="Roll it hundreds of times. Three rolls are too few to tell.",
    )


MAKERS: dict[str, Maker] = {
    "play": _play,
    "tally": _tally,
    "pool": _pool,
    "due": _due,
    "exit": _exit,
}
