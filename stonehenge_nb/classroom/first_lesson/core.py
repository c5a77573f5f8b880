"""Lesson 1: a few rolls are uneven, and many settle near the chance."""

import math

from stonehenge_nb.classroom import experiments
from stonehenge_nb.classroom.experiments import DROUGHT, FEW, MANY
from stonehenge_nb.classroom.first_lesson.activities import (
    Activity,
    Boxes,
    Dice,
    OnPaper,
    Question,
    Task,
    Writing,
    step,
)
from stonehenge_nb.classroom.questions import Slip, chance, percent
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.engine.words import count
from stonehenge_nb.games.stones.board import FACES

_ONE_FACE = "This die has only one face, so nothing is left to luck."


@step("play", "a", "Play", 10, "7.SP.C.6")
def play(setup: Setup) -> Activity:
    def same_face_again() -> str:
        if len(setup.chances.faces) == 1:
            return f"Always. {_ONE_FACE}"
        rolls = round(experiments.reference(setup).mean)
        share = experiments.same_leader_share(setup.chances, rolls)
        return (
            f"{'Usually' if share > 0.5 else 'Not reliably'}. In two games of "
            f"{count(rolls, 'roll')}, the mean length, the same face is ahead in both "
            f"{percent(share)} of the time, by simulation."
        )

    instruction = f"Take turns to roll. First to place {count(setup.goal, 'stone')} wins."
    return Activity(
        None,
        "Pairs play, and quick pairs play again. Stop them on time: unfinished games count.",
        Slip("“I am better at rolling.”", "What could you do to make the die give a 6?"),
        (Task(instruction, "played"),),
        support="Roll, and your pawn moves. "
        + "+ gives you stones. " * any(word.startswith("+") for word in setup.track)
        + "P lets you place stones.",
        stretch="Play again. Does the same face come up most?",
        stretch_answer=same_face_again,
        projected=("class",),
        worksheet=(
            "Play a game. Write every roll here, in order, both players' together.",
            Boxes(["Rolls", *range(1, 21)], [["1 to 20"], ["21 to 40"], ["41 to 60"]]),
        ),
    )


@step("tally", "b", "A few rolls", 5, "7.SP.C.7")
def tally(setup: Setup) -> Activity:
    even, (face, usual) = experiments.even_chance(setup.chances), experiments.due(setup.chances)
    times = round(FEW * usual)
    exactly = math.comb(FEW, times) * usual**times * (1 - usual) ** (FEW - times)
    if even == 1:
        why = _ONE_FACE
    elif even:
        why = f"A few rolls are uneven. About 1 try in {round(1 / even):,} comes out exactly."
    else:
        why = f"A few rolls are uneven, and {FEW} cannot even be shared out exactly."
    if setup.is_fair:
        prompt, no = "Will all six faces come up equally often?", "No, some will be well ahead"
        slip = Slip("“Our die is broken.”", "Does the next pair's die favour the same face?")
    else:
        prompt, no = (
            "Will each face come up exactly as often as its chance says?",
            "No, not exactly",
        )
        slip = Slip("“The chances say how many we must get.”", "What did the next pair get?")
    return Activity(
        Question("even", f"Roll {FEW} times. {prompt}", ("Yes, exactly", no), int(even < 1), why),
        "Compare pairs' charts. Ask which face was lucky, and whether it was for everybody.",
        slip,
        (Task(f"Roll {FEW} times.", "tries"), Task("Do it again. What changes?", "tries", 2)),
        dice=Dice(FACES, f"{FEW} rolls. How many of each?"),
        support="Each bar counts one face. Look for the tallest bar and the shortest.",
        stretch=f"How many {face}s would you expect in {FEW} rolls? How often do you get that?",
        stretch_answer=lambda: (
            f"About {times}. You get exactly that {percent(exactly)} of the time."
        ),
        projected=("pair", "pair"),
        worksheet=[Boxes(["Face", *FACES, "All"], [["Our count"], ["Next pair's"]])],
    )


@step("pool", "c", "Many rolls", 8, "7.SP.C.6")
def pool(setup: Setup) -> Activity:
    faces = setup.chances.faces

    def unless_certain(words: str) -> str:
        return words if len(faces) > 1 else f"{_ONE_FACE} Every chart is exact at once."

    def key() -> OnPaper:
        games = experiments.reference(setup)
        simulated = (percent(games.faces[face] / games.rolls, 1) for face in FACES)
        exact = (percent(faces.get(face, 0), 1) for face in FACES)
        return [Boxes(["Face", *FACES], [[f"{MANY:,} games", *simulated], ["Exact", *exact]])]

    best = "the most even" if setup.is_fair else "closest to the die's chances"
    whose = "One pair's", "The whole class's", f"The computer's {MANY:,} games"
    question = Question(
        "size",
        f"Whose chart will be {best}?",
        (*whose, "It makes no difference"),
        3 if len(faces) == 1 else 2,
        unless_certain("The more rolls there are, the less one lucky run matters."),
    )
    blanks = [["Our %"], ["Class count"], ["Class %"], ["Exact %"]]
    return Activity(
        question,
        "Ask whether they would trust one pair or the class. Project two sentences, and have "
        "the class improve them.",
        Slip("“Same die, so no difference.”", "Which chart would one more roll change most?")
        if len(faces) > 1
        else Slip("“More rolls are always closer.”", "What else could this die have shown?"),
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
        projected=("pair", "class", "computer"),
        worksheet=[Boxes(["Face", *FACES, "All"], blanks)],
        key=key,
    )


@step("due", "d", "Is it due?", 7, "7.SP.C.7")
def due(setup: Setup) -> Activity:
    face, usual = experiments.due(setup.chances)
    others = [each for each in setup.chances.faces if each != face]
    drought = (others[(2 * at + 1) % len(others)] for at in range(DROUGHT))
    swamped = f"Early luck is swamped by later rolls, of which {percent(usual)} are {face}s."
    question = Question(
        "due",
        f"You have rolled {DROUGHT} times without a {face}. How likely is a {face} now?",
        ("Less likely than usual", "Just as likely as usual", "More likely than usual"),
        1,
        f"The die has no memory. The chance is still {chance(usual)}.",
    )
    return Activity(
        question,
        "Show the votes, and let the two sides argue before they test it. Sum up: results even "
        "out because early luck is swamped, not paid back.",
        Slip(f"“A {face} is due.”", "How would the die know what it rolled before?"),
        (
            Task(f"Test it 100 times. Does the {face} stand out?", "due", 100),
            Task(f"Now test it {MANY:,} times.", "due", MANY),
        ),
        dice=Dice([*drought, None], f"No {face} yet. What comes next?"),
        support=f"A test waits for {DROUGHT} rolls with no {face}, and then counts the next roll.",
        stretch="If the die never catches up, why do the bars settle?",
        stretch_answer=lambda: swamped if usual else _ONE_FACE,
        worksheet=(
            f"In your game, ring a roll if none of the {DROUGHT} just before it was a {face}.",
            f"The class ringed ______ rolls, and ______ of those were a {face}. That is ______ %.",
        ),
    )


@step("exit", "k", "Sum up", 5, "7.SP.C.6")
def sum_up(setup: Setup) -> Activity:
    (face, usual), tries = experiments.due(setup.chances), 600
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
    )
    loaded = "" if setup.is_fair else " Ours is loaded, and many rolls would show it."
    return Activity(
        question,
        "Pairs answer without help. Read their sentences to see who has the idea.",
        Slip("“It predicts the next roll.”", "Try six rolls now. Did every pair get the same?")
        if usual
        else Slip("“It is due in the end.”", "Which faces does this die have?"),
        writing=Writing(
            "Which of your predictions would you change now, and why?",
            "We thought… Now we think… because…",
            "Look for a reason that uses the class's data, or a count of outcomes.",
        ),
        dice=Dice(FACES, f"One face is a {face}.", lit=face),
        support="Think of your own chart, and then of the computer's.",
        stretch=f"A friend rolls three {face}s in a row, and calls the die unfair. How would you "
        "find out?",
        stretch_answer=lambda: f"Roll it hundreds of times. Three are too few to tell.{loaded}",
    )
