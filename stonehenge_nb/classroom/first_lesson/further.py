"""The follow-up lesson, on counting outcomes, and the extensions."""

from fractions import Fraction
from typing import NamedTuple

from stonehenge_nb.classroom import experiments
from stonehenge_nb.classroom.experiments import MANY, STREAK, STRIP
from stonehenge_nb.classroom.first_lesson.activities import Activity, Maker, Task, Writing
from stonehenge_nb.classroom.questions import Question, Slip, chance, compared, percent
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.engine.words import count, listed
from stonehenge_nb.games.stones.board import PLACINGS, REMOVE, printed
from stonehenge_nb.probability import Track

SCALE = ("Impossible (0)", "Unlikely", "Evens (1/2)", "Likely", "Certain (1)")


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
    return Activity(question, support="Count the spaces that one roll can reach.")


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
        question,
        (
            Task(
                f"Let the computer play {MANY:,} games. Find your own on its chart.", "games", MANY
            ),
        ),
        Writing(
            "Was your game unusual? How can you tell?",
            "Our game took… turns, and most take…",
            f"At least nine games in ten last from {turns[len(turns) // 20]} to "
            f"{turns[len(turns) * 19 // 20]} turns. Only a game outside that is unusual.",
        ),
    )


def _next(setup: Setup, track: Track) -> Activity:
    kind, far, near = focus(setup)
    word, fills = printed(kind), setup.track.count(kind)
    share, from_far = Fraction(fills, len(track)), track.landing_within(far, 1, kind)
    from_near = track.landing_within(near, 1, kind)
    long_run = track.by_kind(track.long_run(far))[kind]
    question = Question(
        "here",
        f"{word} fills {fills} of the {len(track)} spaces, which is {share} of the track. Your "
        f"pawn is on space {far}. What is the chance that your next roll lands on {word}?",
        (f"Less than {share}", f"Exactly {share}", f"More than {share}"),
        compared(from_far, share),
        f"From space {far} the die reaches {_landings(track, far)}, so the chance is "
        f"{chance(from_far)}. From space {near} it is "
        f"{chance(from_near)}. In the long run it is {chance(long_run)}.",
        Slip("“Count the whole track.”", "Can one roll reach all of those spaces?"),
    )
    return Activity(
        question,
        (
            Task(f"Roll from space {far}.", f"from {far}"),
            Task(f"Choose space {near}, and roll from there.", f"from {near}"),
            Task("Press Keep going round, and roll again.", "round"),
        ),
        Writing(
            f"When is {chance(long_run)} the right chance of landing on {word}?",
            "It is right when…",
            "In the long run, over many laps. "
            + (
                "On this track, one roll has the same chance from every space."
                if from_far == from_near
                else "For one roll it depends on where the pawn stands."
            ),
        ),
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
        if setup.is_fair
        else f"With a loaded die, the squares are not equally likely. {why}",
        Slip("“Every total is equally likely.”", "Is 3 then 4 the same square as 4 then 3?"),
    )
    return Activity(
        question,
        (Task("Roll twice, 100 times. Watch the totals pile up.", "two", 100),),
        Writing(
            "What is the chance of moving 10 or more in two rolls? Use the grid.",
            "We counted… squares, so…" if setup.is_fair else "We added the chances of…",
            "Six squares make 10, 11 or 12"
            + ". With this die they are not equally likely, so add their chances"
            * (not setup.is_fair)
            + f": {chance(totals[10] + totals[11] + totals[12])}.",
        ),
        support="Each square is one way for two rolls to fall.",
    )


def _streaks(setup: Setup, track: Track) -> Activity:
    streak = experiments.streak_chance(track)
    question = Question(
        "mixed",
        f"In {STRIP} rolls, will any face come up {STREAK} times in a row?",
        ("Probably not", "Probably"),
        int(streak > Fraction(1, 2)),
        f"The exact chance is {percent(streak)}. Real randomness has streaks in it.",
        Slip("“Random looks mixed up.”", "How many places are there for a streak to start?"),
    )
    return Activity(question, (Task(f"Roll {STRIP}, and look for streaks.", "strips"),))


def _design(setup: Setup, track: Track) -> Activity:
    return Activity(
        None,
        (Task("Make the game shorter: pick a kind of space, then tap the board.", "designs"),),
        Writing(
            "What did you change, and why did it have that effect?",
            "We changed… so…",
            "Any change with a reason that fits its result. A player needs stones, and spaces "
            "on which to place them: more of whichever runs short makes a game shorter.",
        ),
        slip=Slip("“Our mean is lower, so it worked.”", "Run 100 games again. Is it the same?"),
    )


MAKERS: dict[str, Maker] = {
    "streaks": _streaks,
    "lengths": _lengths,
    "start": _start,
    "next": _next,
    "two": _two,
    "design": _design,
}
