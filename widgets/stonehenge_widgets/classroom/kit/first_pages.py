"""The first lesson on paper: plan, worksheet, answer key and board."""

from collections import Counter
from collections.abc import Iterator

from stonehenge_nb.bots.brain import Thinking
from stonehenge_nb.classroom import experiments, rings
from stonehenge_nb.classroom.experiments import STREAK
from stonehenge_nb.classroom.first_lesson import AGES, TITLE, activity
from stonehenge_nb.classroom.first_lesson.activities import Activity
from stonehenge_nb.classroom.first_lesson.further import focus
from stonehenge_nb.classroom.first_lesson.steps import AIMS, STANDARDS, STEPS, Plan, Step
from stonehenge_nb.classroom.questions import chance, percent
from stonehenge_nb.classroom.setups import PLAYERS, Setup
from stonehenge_nb.engine.words import count, listed
from stonehenge_nb.games.stones import rules
from stonehenge_nb.games.stones.board import FACES, corners, printed
from stonehenge_nb.probability import Track
from stonehenge_widgets.classroom.charts import printed_lengths
from stonehenge_widgets.classroom.kit import paper
from stonehenge_widgets.markup import Html, join, tag

_RULES = (
    *(rules.STONES, rules.ROLL, rules.GAIN, rules.LOSE, rules.PLACE),
    *(rules.REMOVE, rules.LOCK, rules.DIAGONALS, rules.TAKE, rules.SAFE),
)


def _preparing(plan: Plan) -> Thinking[experiments.Counts]:
    """The computer's games. The steps' questions are worked out too, and remember themselves."""
    games = yield from experiments.playing_reference(plan.setup)
    for step in plan.steps:
        activity(step, plan.setup)
        yield
    return games


def _numbered(plan: Plan) -> Iterator[tuple[Step, str, Activity]]:
    for number, step in enumerate(map(STEPS.__getitem__, plan.steps), 1):
        yield step, f"{number}. {step.title}", activity(step.id, plan.setup)


def _kind(plan: Plan, page: str) -> str:
    return f"{'Follow-up' if 'play' not in plan.steps else 'Lesson 1'} {page}"


def lesson_plan(plan: Plan, link: str = "") -> Thinking[str]:
    """`link` is where pupils go, if that is known."""
    games = yield from _preparing(plan)
    parts = (
        (
            s.minutes,
            title,
            s.teacher + f" Stretch: {asked.stretch}" * bool(asked.stretch),
            asked.slips,
        )
        for s, title, asked in _numbered(plan)
    )
    code = " They type the class code from your screen." * link.endswith("#lesson")
    way = (
        ("Give each pair this link: ", tag("b", link), ".", code)
        if link
        else (
            "Give each pair your link to the app, or the file stonehenge.html. They choose the "
            "lesson, and type the set-up word ",
            tag("b", plan.word),
            ".",
        )
    )
    before = (
        ("A browser for each pair. ", way),
        (
            "Your screen. ",
            "Open the lesson, choose Set up a class, and start one. Lead is for you, and "
            "Projector is for them. If you get no class code, pairs copy codes from Our work "
            "into your form or chat, and you paste the lot under Games.",
        ),
        (
            "No computers. ",
            "Each pair needs the board, a worksheet, a die, two pawns and counters. Pool on the "
            "whiteboard, and read out the computer's results from the answer key.",
        ),
    )
    aims = [aim for part, aim in AIMS.items() if len(set(part) & set(plan.steps)) > 1]
    pooling = (
        f"A game takes about {count(round(games.mean), 'roll')}, so 15 pairs pool about "
        f"{round(15 * games.mean, -1):,.0f}."
    )
    met = {STEPS[step].standard for step in plan.steps}
    standards = {code: what for code, what in STANDARDS.items() if code in met}
    return paper.page(
        TITLE,
        f"{_kind(plan, 'plan')}. {AGES}",
        plan.setup,
        tag("ul", (tag("li", tag("b", way), how) for way, how in before)),
        aims and tag("p", tag("b", "The idea. "), " ".join(aims)),
        paper.timetable("What happens", parts),
        "play" in plan.steps and tag("p", pooling),
        paper.standards(standards | {"England, key stage 3": "probability"}),
    )


def _grid(is_filled: bool) -> Html:
    rows = ([first, *(first + second for second in FACES if is_filled)] for first in FACES)
    return paper.boxes(["+", *FACES], rows, "aside")


def _reach(setup: Setup, is_filled: bool) -> Html:
    track, (_, far, near) = Track(**setup.ring), focus(setup)

    def lands(space: int, face: int) -> str:
        return printed(track.words[track.after(space, face)]) if face in track.faces else "—"

    rows = (
        [f"From space {space}", *(lands(space, face) for face in FACES if is_filled)]
        for space in dict.fromkeys((far, near))
    )
    return paper.boxes(["Roll", *FACES], rows, "wide")


def worksheet(plan: Plan) -> Thinking[str]:
    yield from _preparing(plan)
    setup = plan.setup
    in_order = (tag("tr", [tag("td")] * 20) for _ in range(3))
    face = experiments.due_face(Track(**setup.ring))
    beside = {"start": paper.picture(rings.track(setup.track), 72), "two": _grid(False)}
    under = {
        "start": (tag("p", "List the spaces that one roll can reach."), paper.lines(2)),
        "play": (
            tag("p", "Play a game. Write every roll here, in order, both players' together."),
            tag("table.boxes", in_order, style="width:100%;clear:both"),
        ),
        "tally": paper.boxes(["Face", *FACES, "All"], [["Our count"], ["Next pair's"]], "wide"),
        "pool": paper.boxes(
            ["Face", *FACES, "All"],
            [["Our %"], ["Class count"], ["Class %"], ["Exact %"]],
            "wide",
        ),
        "lengths": tag("p", "Our game: ____ turns. The class's shortest: ____ and longest: ____"),
        "next": (tag("p", "Write where each roll would land."), _reach(setup, False)),
        "two": tag("p", "Fill the grid with the totals. Shade the sevens."),
        "due": tag(
            "p",
            f"Look at your game's rolls. Ring a roll if none of the {experiments.DROUGHT} just "
            f"before it was a {face}.",
            tag("br"),
            tag("br"),
            f"The class ringed ______ rolls, and ______ of those were a {face}. That is ______ %.",
        ),
        "streaks": tag(
            "p", f"In your rolls, underline any face that came {STREAK} times in a row."
        ),
        "design": tag("p", "Change one space or the die to make games shorter. Then test it."),
    }
    sections = (
        tag(
            "section",
            beside.get(step.id),
            tag("h2", title),
            asked.question and paper.asking(asked.question.prompt, asked.question.choices),
            under.get(step.id),
            asked.writing
            and (
                tag("p", asked.writing.prompt, " ", tag("small", asked.writing.starter)),
                paper.lines(2),
            ),
            asked.stretch and tag("p", tag("small", f"Done early? {asked.stretch}")),
        )
        for step, title, asked in _numbered(plan)
    )
    return paper.page(TITLE, _kind(plan, "worksheet"), setup, paper.names(), sections)


def answers(plan: Plan) -> Thinking[str]:
    games, setup = (yield from _preparing(plan)), plan.setup
    track = Track(**setup.ring)
    beside = {"lengths": paper.picture(printed_lengths(games), 76), "two": _grid(True)}
    faces = [
        [f"{games.games:,} games", *(percent(games.faces[f] / games.rolls, 1) for f in FACES)],
        ["Exact", *(percent(track.faces.get(face, 0), 1) for face in FACES)],
    ]
    totals = experiments.totals(track)
    squares = Counter(first + second for first in FACES for second in FACES)
    by_total = [
        ["Squares", *(str(squares[n]) for n in totals)],
        ["Chance", *map(chance, totals.values())],
    ]
    under = {
        "pool": paper.boxes(["Face", *FACES], faces, "wide"),
        "next": _reach(setup, True),
        "two": paper.boxes(["Total", *totals], by_total, "wide"),
    }
    sections = []
    for step, title, asked in _numbered(plan):
        told = [(q.prompt, q.answer + ". ", q.why) for q in [asked.question] if q]
        told += [(each.prompt, "", each.good) for each in [asked.writing] if each]
        told += [(asked.stretch, "", asked.stretch_answer())] * bool(asked.stretch)
        lines = (tag("p", tag("i", q), tag("br"), tag("b", right), why) for q, right, why in told)
        parts = beside.get(step.id), tag("h2", title), lines, under.get(step.id)
        sections.append(tag("section", parts))
    return paper.page(TITLE, _kind(plan, "answer key"), setup, sections)


def board(setup: Setup) -> Thinking[str]:
    picture = paper.picture(rings.board(setup.track), 172, aside=False)
    yield
    starts = listed(corners(len(setup.track), PLAYERS))
    goal = count(setup.goal, "stone")
    ours = f"Two players start on spaces {starts}. The first to place {goal} wins."
    if not setup.is_fair:
        faces = [(face, copies) for face, copies in zip(FACES, setup.die) if copies]
        slips = listed(f"{face}" + f" ({copies} copies)" * (copies > 1) for face, copies in faces)
        ours += f" For the loaded die, draw from a bag of slips marked {slips}. Put each back."
    told = (tag("p", tag("b", rule.title, ". "), rule.statement) for rule in _RULES)
    return paper.page(
        "Stones, by David McCord",
        "An unofficial classroom board",
        setup,
        picture,
        tag("p", tag("b", ours)),
        tag("div.rules", join(told)),
    )
