"""The first lesson, for ages 12 to 14: its steps, worded and answered for any set-up."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from stonehenge_nb.classroom import experiments
from stonehenge_nb.classroom.experiments import DROUGHT, MANY, STREAK, STRIP
from stonehenge_nb.classroom.questions import Question, Slip, chance, compared, percent
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.games.stones.board import PLACINGS, REMOVE, printed
from stonehenge_nb.games.words import count, listed
from stonehenge_nb.probability import Track

TITLE = "What will the die do?"
AGES = "Ages 12–14, no code"
AIM = "Tell what one roll can bring from what many rolls will, by experiment and by counting."
STANDARDS = {
    "7.SP.C.5": "place a chance on the scale from 0 to 1",
    "7.SP.C.6": "relative frequency in the long run",
    "7.SP.C.7": "compare a model with data",
    "7.SP.C.8a–b": "two rolls as a grid",
    "7.SP.C.8c": "design and run a simulation (step 8)",
    "England, key stage 3": "record frequencies, the 0–1 scale, sample spaces for combined events",
}
SCALE = ("Impossible (0)", "Unlikely", "Evens (1/2)", "Likely", "Certain (1)")


@dataclass(frozen=True)
class Activity:
    questions: tuple[Question, ...]  # answered before anything is shown
    task: str = ""  # what pupils do at the screen
    explain: str = ""  # to answer in their own words
    explained: str = ""  # a good answer
    slip: Slip | None = None  # for a step with no question

    @property
    def slips(self) -> list[Slip]:
        return [self.slip] if self.slip else [question.slip for question in self.questions]


class Step(NamedTuple):
    id: str
    title: str
    minutes: int
    teacher: str  # for the plan
    make: Callable[[Setup, Track], Activity]


@lru_cache(maxsize=64)
def activity(step: str, setup: Setup) -> Activity:
    return STEPS[step].make(setup, Track(**setup.ring))


class Focus(NamedTuple):
    """A kind of space, and the spaces from which it is hardest and easiest to reach."""

    kind: str
    far: int
    near: int


def focus(setup: Setup) -> Focus:
    track = Track(**setup.ring)
    kind = REMOVE if REMOVE in setup.track else min(setup.kinds, key=setup.track.count)
    reach = [track.landing_within(space, 1, kind) for space in range(len(track))]
    # Standing on the kind itself would muddle the question.
    spaces = sorted(range(len(track)), key=lambda space: track.words[space] == kind)
    return Focus(kind, min(spaces, key=reach.__getitem__), max(spaces, key=reach.__getitem__))


def _landings(track: Track, space: int) -> str:
    return listed(printed(track.words[track.after(space, face)]) for face in track.faces)


def _start(setup: Setup, track: Track) -> Activity:
    kinds = track.by_kind(track.next_roll(0))
    placing = sum((kinds.get(word, 0) for word in PLACINGS), Fraction())
    right = 0 if not placing else 4 if placing == 1 else 1 + compared(placing, Fraction(1, 2))
    question = Question(
        "scale",
        "Your pawn is on space 0. How likely is your first roll to land on P1 or P2, "
        "where you place stones?",
        SCALE,
        right,
        f"The die can take you to {_landings(track, 0)}. The chance of P1 or P2 is "
        f"{chance(placing)}.",
        Slip("“It does or it doesn't, so evens.”", "Which spaces can you reach? Count them."),
    )
    return Activity((question,), "Count the spaces that one roll can reach.")


def _play(setup: Setup, track: Track) -> Activity:
    is_certain = len(track.faces) == 1
    face = max(track.faces)
    question = Question(
        "even",
        "In your game, will all six faces come up equally often?"
        if setup.is_fair
        else "In your game, will every face come up exactly as often as its chance says?",
        ("Yes, exactly", "No, some will be well ahead"),
        0 if is_certain else 1,
        "This die has only one face."
        if is_certain
        else f"A {face} has a chance of {chance(track.faces[face])}, but one game is only a few "
        "rolls, and a few rolls are nearly always uneven.",
        Slip("“Our die is broken.”", "Does the next pair's die favour the same face?"),
    )
    return Activity(
        (question,),
        f"Take turns. The first to place {count(setup.goal, 'stone')} wins.",
    )


def _pool(setup: Setup, track: Track) -> Activity:
    question = Question(
        "size",
        "Whose results will usually be closest to the exact chances?",
        (
            "One pair's",
            "The whole class's",
            f"The computer's {MANY:,} games",
            "It makes no difference",
        ),
        3 if len(track.faces) == 1 else 2,
        "The more rolls there are, the less one lucky run matters. A hundred times as many rolls "
        "leave about a tenth of the gap.",
        Slip("“Same die, so no difference.”", "Which chart would one more 6 change most?"),
    )
    return Activity(
        (question,),
        "Let the computer play, and compare the charts.",
        "What happens to the results as the number of rolls grows?",
        "They settle near the exact chances. A small sample can be far off.",
    )


def _lengths(setup: Setup, track: Track) -> Activity:
    games = experiments.reference(setup)
    turns, mean = games.turns, round(games.mean)
    share = games.lengths.get(mean, 0) / games.finished
    shorter = sum(each < games.mean for each in turns) / games.finished
    cut = games.games - games.finished
    question = Question(
        "mean",
        f"The mean length of a game is about {count(mean, 'turn')}. "
        f"What share of games last exactly {mean}?",
        ("Fewer than a quarter", "A quarter to a half", "More than half"),
        (share >= 0.25) + (share > 0.5),
        f"In {games.finished:,} simulated games, {percent(share)} lasted exactly {mean}, and "
        f"{percent(shorter)} were shorter than the mean. They took from {turns[0]} to "
        f"{turns[-1]} turns."
        + f" Another {cut:,} were stopped at {experiments.MOST_TURNS} turns."
        * bool(cut),
        Slip("“The mean is the usual game.”", f"Hands up: whose game took exactly {mean}?"),
    )
    return Activity(
        (question,),
        "Find your own game on the charts.",
        "Was your game unusual? How can you tell?",
        f"Nine games in ten last from {turns[len(turns) // 20]} to "
        f"{turns[len(turns) * 19 // 20]} turns. Only a game outside that is unusual.",
    )


def _next(setup: Setup, track: Track) -> Activity:
    kind, far, near = focus(setup)
    word, fills = printed(kind), setup.track.count(kind)
    share, from_far = Fraction(fills, len(track)), track.landing_within(far, 1, kind)
    long_run = track.by_kind(track.long_run(far))[kind]
    question = Question(
        "here",
        f"{word} fills {fills} of the {len(track)} spaces, which is {share} of the track. Your "
        f"pawn is on space {far}. What is the chance that your next roll lands on {word}?",
        (f"Less than {share}", f"Exactly {share}", f"More than {share}"),
        compared(from_far, share),
        f"From space {far} the die reaches {_landings(track, far)}, so the chance is "
        f"{chance(from_far)}. From space {near} it is "
        f"{chance(track.landing_within(near, 1, kind))}. In the long run it is {chance(long_run)}.",
        Slip("“Count the whole track.”", "Can one roll reach all of those spaces?"),
    )
    return Activity(
        (question,),
        f"Roll from space {far}. Then choose space {near}, and roll from there. Last, press Keep "
        "going round, and roll again.",
        f"When is {chance(long_run)} the right chance of landing on {word}?",
        "In the long run, over many laps. For one roll it depends on where the pawn stands.",
    )


def _two(setup: Setup, track: Track) -> Activity:
    totals = experiments.totals(track)
    why = f"The chance of 7 is {chance(totals[7])}, and the chance of 12 is {chance(totals[12])}."
    question = Question(
        "totals",
        "You roll twice. Which is more likely: to move 7 spaces in all, or 12?",
        ("12 is more likely", "They are equally likely", "7 is more likely"),
        compared(totals[7], totals[12]),
        f"Six of the 36 squares make 7, and only one makes 12. {why}"
        + " With a loaded die, the squares are not equally likely." * (not setup.is_fair),
        Slip("“Every total is equally likely.”", "Is 3 then 4 the same square as 4 then 3?"),
    )
    return Activity(
        (question,),
        "Each square is one way for two rolls to fall. Roll, and watch the totals pile up.",
        "What is the chance of moving 10 or more in two rolls? Use the grid.",
        f"Six squares make 10, 11 or 12: {chance(totals[10] + totals[11] + totals[12])}.",
    )


def _due(setup: Setup, track: Track) -> Activity:
    face, streak = experiments.due_face(track), experiments.streak_chance(track)
    due = Question(
        "due",
        f"You have rolled {DROUGHT} times without a {face}. How likely is a {face} now?",
        ("Less likely than usual", "Just as likely as usual", "More likely than usual"),
        1,
        f"The die has no memory. The chance is still {chance(track.faces.get(face, 0))}.",
        Slip(f"“A {face} is due.”", "How would the die know what it rolled before?"),
    )
    mixed = Question(
        "mixed",
        f"In {STRIP} rolls, will any face come up {STREAK} times in a row?",
        ("Probably not", "Probably"),
        int(streak > Fraction(1, 2)),
        f"The exact chance is {percent(streak)}. Real randomness has streaks in it.",
        Slip("“Random looks mixed up.”", "How many places are there for a streak to start?"),
    )
    return Activity(
        (due, mixed),
        f"In each test, the computer waits for {DROUGHT} rolls with no {face}, and notes the next "
        "roll. Run some tests, and then look for streaks.",
    )


def _design(setup: Setup, track: Track) -> Activity:
    return Activity(
        (),
        "Make the game shorter. Change one thing, predict, and simulate.",
        "What did you change, and why did it have that effect?",
        "Any change with a reason and a result. More P2 spaces usually shorten a game, and more "
        "R1 or −1 spaces lengthen it.",
        Slip("“Our mean is lower, so it worked.”", "Run 100 games again. Is the mean the same?"),
    )


def _exit(setup: Setup, track: Track) -> Activity:
    kind, _, near = focus(setup)
    reach, word, tries = track.landing_within(near, 1, kind), printed(kind), 600
    question = Question(
        "exit",
        f"From space {near}, the chance of landing on {word} is {chance(reach)}. "
        "What does that tell you?",
        (
            "Where my next roll will land",
            f"That exactly {round(6 * reach)} of 6 tries will land on {word}",
            f"That about {round(tries * reach)} of {tries} tries will land on {word}",
        ),
        2,
        "A probability tells you about many tries. Unless it is 0 or 1, it does not tell you "
        "what the next one will be.",
        Slip("“It predicts the next roll.”", "Try six rolls now. Did every pair get the same?"),
    )
    return Activity(
        (question,),
        explain="Which of your predictions would you change now, and why?",
        explained="Look for a reason that uses the class's data, or a count of outcomes.",
    )


_TEACHING = {
    "start": "Pairs join and predict. Draw the 0–1 scale, and ask for an event at each end.",
    "play": "Pairs play, and quick pairs play again. Stop them on time: unfinished games count.",
    "pool": "Project the Faces tab. Ask whether they would trust one pair or the class. Then "
    "show the answers.",
    "lengths": "Project Game lengths. Find the shortest and longest games, and who is at the mean.",
    "next": "Pairs roll from two spaces, then round the track. Sum up: one roll depends on where "
    "you stand, and the long run does not.",
    "two": "Pairs roll into the grid. Count squares out of 36 before anybody writes a fraction.",
    "due": "Project question 7 of Predictions. Let the two sides argue, and then test it.",
    "design": "Pairs change one thing, predict, and choose how many games to run. Ask why 100 "
    "games are often too close to call, and who made the shortest game.",
    "exit": "Pupils answer the last question, hand in their page, and clear the computer.",
}
STEPS = {
    id: Step(id, title, minutes, _TEACHING[id], make)
    for id, title, minutes, make in (
        ("start", "Warm up", 3, _start),
        ("play", "Play", 9, _play),
        ("pool", "Pool", 6, _pool),
        ("lengths", "How long?", 3, _lengths),
        ("next", "One roll", 6, _next),
        ("two", "Two rolls", 5, _two),
        ("due", "Is it due?", 4, _due),
        ("design", "Design", 6, _design),
        ("exit", "Finish", 3, _exit),
    )
}
