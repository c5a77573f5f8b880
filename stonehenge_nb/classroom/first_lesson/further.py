"""The follow-up lesson, on counting outcomes, and the extensions."""

from fractions import Fraction

from stonehenge_nb.classroom import experiments, rings
from stonehenge_nb.classroom.experiments import MANY, STREAK, STRIP
from stonehenge_nb.classroom.first_lesson import charts
from stonehenge_nb.classroom.first_lesson.activities import (
    Activity,
    Boxes,
    Dice,
    Question,
    Task,
    Writing,
    step,
)
from stonehenge_nb.classroom.questions import Slip, chance, compared, percent
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.engine.words import count, listed
from stonehenge_nb.games.stones.board import FACES, PLACINGS, REMOVE, printed


def focus(setup: Setup) -> tuple[str, int, int]:
    """A kind of space, and the spaces from which it is hardest and easiest to reach."""
    track = setup.chances
    kind = REMOVE if REMOVE in setup.track else min(setup.kinds, key=setup.track.count)
    reach = [track.landing_within(space, 1, kind) for space in range(len(track))]
    # Standing on the kind itself would muddle the question.
    spaces = sorted(range(len(track)), key=lambda space: track.words[space] == kind)
    return kind, min(spaces, key=reach.__getitem__), max(spaces, key=reach.__getitem__)


def _landings(setup: Setup, space: int) -> dict[int, str]:
    """What each face of the die lands on."""
    track = setup.chances
    return {face: printed(track.words[track.after(space, face)]) for face in track.faces}


def _reach(setup: Setup, *spaces: int, is_filled: bool = False) -> Boxes:
    rows = [
        [f"From space {space}", *(_landings(setup, space).get(f, "—") for f in FACES if is_filled)]
        for space in dict.fromkeys(spaces)
    ]
    return Boxes(["Roll", *FACES], rows)


@step("streaks", "e", "Streaks", 5, "7.SP.C.8c")
def streaks(setup: Setup) -> Activity:
    streak = experiments.streak_chance(setup.chances)
    question = Question(
        "mixed",
        f"In {STRIP} rolls, will any face come up {STREAK} times in a row?",
        ("Probably not", "Probably"),
        int(streak > Fraction(1, 2)),
        f"The exact chance is {percent(streak)}. Real randomness has streaks in it.",
    )
    return Activity(
        question,
        "Have one pupil call out 20 made-up rolls. Did they dare to make a streak?",
        Slip("“Random looks mixed up.”", "How many places are there for a streak to start?"),
        (Task(f"Roll {STRIP}, and look for streaks.", "strips"),),
        dice=Dice([max(setup.chances.faces)] * STREAK, "This is a streak."),
        worksheet=[f"In your rolls, underline any face that came {STREAK} times in a row."],
    )


@step("lengths", "f", "How long?", 5, "7.SP.C.6")
def lengths(setup: Setup) -> Activity:
    games = experiments.reference(setup)
    turns, mean = games.turns, round(games.mean)
    share = games.lengths[mean] / games.finished
    shorter = sum(each < games.mean for each in turns) / games.finished
    question = Question(
        "mean",
        f"The mean length of a game is about {count(mean, 'turn')}. "
        f"What share of games last exactly {mean}?",
        ("Fewer than a quarter", "A quarter to a half", "More than half"),
        (share >= 0.25) + (share > 0.5),
        f"In {games.finished:,} simulated games, {percent(share)} lasted exactly {mean}, and "
        f"{percent(shorter)} were shorter than the mean. They took from {turns[0]} to "
        f"{turns[-1]} turns.{games.stopped}",
    )
    return Activity(
        question,
        "Find the shortest and longest games, and who is at the mean.",
        Slip("“The mean is the usual game.”", f"Hands up: whose game took exactly {mean}?"),
        (Task(f"Let the computer play {MANY:,} games. Find your own among them.", "games", MANY),),
        Writing(
            "Was your game unusual? How can you tell?",
            "Our game took… turns, and most take…",
            f"At least nine games in ten last from {turns[len(turns) // 20]} to "
            f"{turns[len(turns) * 19 // 20]} turns. Only a game outside that is unusual.",
        ),
        projected=("class", "computer"),
        charted="lengths",
        worksheet=["Our game: ____ turns. The class's shortest: ____ and longest: ____"],
        key=lambda: [charts.lengths(games, charts.COMPUTER, charts.span(games), (400, 190))],
    )


@step("start", "g", "How likely?", 5, "7.SP.C.5")
def scale(setup: Setup) -> Activity:
    kinds = setup.chances.by_kind(setup.chances.next_roll(0))
    placing = sum((kinds.get(word, 0) for word in PLACINGS), Fraction())
    question = Question(
        "scale",
        "Your pawn is on space 0. How likely is your first roll to land on P1 or P2, "
        "where you place stones?",
        ("Impossible (0)", "Unlikely", "Evens (1/2)", "Likely", "Certain (1)"),
        0 if not placing else 4 if placing == 1 else 1 + compared(placing, Fraction(1, 2)),
        f"The die can take you to {listed(_landings(setup, 0).values())}. The chance of P1 or P2 "
        f"is {chance(placing)}.",
    )
    return Activity(
        question,
        "Draw the 0–1 scale, and ask for an event at each end.",
        Slip("“It does or it doesn't, so evens.”", "Which spaces can you reach? Count them."),
        support="Count the spaces that one roll can reach.",
        worksheet=(rings.track(setup.track), "Write where each roll would land.", _reach(setup, 0)),
    )


@step("next", "h", "One roll", 10, "7.SP.C.7")
def one_roll(setup: Setup) -> Activity:
    track, (kind, far, near) = setup.chances, focus(setup)
    word, fills = printed(kind), setup.track.count(kind)
    share, long_run = Fraction(fills, len(track)), track.by_kind(track.long_run(far))[kind]
    from_far, from_near = (track.landing_within(space, 1, kind) for space in (far, near))
    question = Question(
        "here",
        f"{word} fills {fills} of the {len(track)} spaces, which is {share} of the track. Your "
        f"pawn is on space {far}. What is the chance that your next roll lands on {word}?",
        (f"Less than {share}", f"Exactly {share}", f"More than {share}"),
        compared(from_far, share),
        f"From space {far} the die reaches {listed(_landings(setup, far).values())}, so the chance "
        f"is {chance(from_far)}. From space {near} it is {chance(from_near)}. In the long run it "
        f"is {chance(long_run)}.",
    )
    if from_far == from_near:
        once = "On this track, one roll has the same chance from every space."
    else:
        once = "For one roll it depends on where the pawn stands."
    return Activity(
        question,
        "Pairs roll from two spaces, then round the track. Sum up: one roll can depend on "
        "where you stand, and the long run does not.",
        Slip("“Count the whole track.”", "Can one roll reach all of those spaces?"),
        (
            Task(f"Roll from space {far}.", f"from {far}"),
            Task(f"Choose space {near}, and roll from there.", f"from {near}"),
            Task("Choose Round the track, and roll again.", "round"),
        ),
        Writing(
            f"When is {chance(long_run)} the right chance of landing on {word}?",
            "It is right when…",
            f"In the long run, over many laps. {once}",
        ),
        projected=("class",),
        charted="spaces",
        worksheet=("Write where each roll would land.", _reach(setup, far, near)),
        key=lambda: [_reach(setup, far, near, is_filled=True)],
    )


@step("two", "i", "Two rolls", 10, "7.SP.C.8a–b")
def two_rolls(setup: Setup) -> Activity:
    totals = experiments.totals(setup.chances)
    why = f"The chance of 7 is {chance(totals[7])}, and the chance of 12 is {chance(totals[12])}."
    unequal = ". With this die they are not equally likely, so add their chances"
    grid = [[first, *(first + second for second in FACES)] for first in FACES]
    by_total: list[list[str | int]] = [
        ["Squares", *(sum(total in row[1:] for row in grid) for total in totals)],
        ["Chance", *map(chance, totals.values())],
    ]
    question = Question(
        "totals",
        "You roll twice. Which is more likely: to move 7 spaces in all, or 12?",
        ("12 is more likely", "They are equally likely", "7 is more likely"),
        compared(totals[7], totals[12]),
        f"Six of the 36 squares make 7, and only one makes 12. {why}"
        if setup.is_fair
        else f"With a loaded die, the squares are not equally likely. {why}",
    )
    return Activity(
        question,
        "Pairs roll into the grid. Have them find every square that makes 7, and then 12.",
        Slip("“Every total is equally likely.”", "Is 3 then 4 the same square as 4 then 3?"),
        (Task("Roll twice, 100 times. Watch the totals pile up.", "two", 100),),
        Writing(
            "What is the chance of moving 10 or more in two rolls? Use the grid.",
            "We counted… squares, so…" if setup.is_fair else "We added the chances of…",
            f"Six squares make 10, 11 or 12{'' if setup.is_fair else unequal}: "
            f"{chance(totals[10] + totals[11] + totals[12])}.",
        ),
        dice=Dice([None, None], "Add the two rolls."),
        support="Each square is one way for two rolls to fall.",
        worksheet=(
            Boxes(["+", *FACES], [row[:1] for row in grid]),
            "Fill the grid with the totals. Shade the sevens.",
        ),
        key=lambda: (Boxes(["+", *FACES], grid), Boxes(["Total", *totals], by_total)),
    )


@step("design", "j", "Design", 10, "7.SP.C.8c")
def design(setup: Setup) -> Activity:
    return Activity(
        None,
        "Pairs change one thing, predict, and choose how many games to run. Ask why 100 games "
        "are often too close to call. Project the best designs.",
        Slip("“Our mean is lower, so it worked.”", "Run 100 games again. Is it the same?"),
        (Task("Make the game shorter: pick a kind of space, then tap the board.", "designs"),),
        Writing(
            "What did you change, and why did it have that effect?",
            "We changed… so…",
            "Any change with a reason that fits its result. A player needs stones, and spaces "
            "on which to place them: more of whichever runs short makes a game shorter.",
        ),
        worksheet=["Change one space or the die to make games shorter. Then test it."],
    )
