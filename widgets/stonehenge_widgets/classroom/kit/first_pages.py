"""The first lesson on paper: plan, worksheet, answer key and board."""

from stonehenge_nb.bots.brain import Thinking
from stonehenge_nb.classroom import experiments, rings
from stonehenge_nb.classroom.first_lesson.activities import Activity
from stonehenge_nb.classroom.first_lesson.steps import AGES, AIMS, STANDARDS, STEPS, TITLE, Plan
from stonehenge_nb.classroom.setups import PLAYERS, Setup
from stonehenge_nb.engine.words import count, listed
from stonehenge_nb.games.stones import rules
from stonehenge_nb.games.stones.board import FACES, corners
from stonehenge_widgets.classroom.kit import paper
from stonehenge_widgets.markup import tag

_RULES = (
    *(rules.STONES, rules.ROLL, rules.GAIN, rules.LOSE, rules.PLACE),
    *(rules.REMOVE, rules.LOCK, rules.DIAGONALS, rules.TAKE, rules.SAFE),
)


def _numbered(plan: Plan) -> Thinking[dict[str, Activity]]:
    """Each step under its heading. The computer's games are played first, as some need them."""
    yield from experiments.playing_reference(plan.setup)
    found = {}
    for number, step in enumerate(plan.steps, 1):
        found[f"{number}. {STEPS[step].title}"] = STEPS[step].activity(plan.setup)
        yield
    return found


def _kind(plan: Plan, page: str) -> str:
    return f"{'Follow-up' if 'play' not in plan.steps else 'Lesson 1'} {page}"


def lesson_plan(plan: Plan, link: str = "") -> Thinking[str]:
    """`link` is where pupils go, if that is known."""
    parts = []
    for step, (title, asked) in zip(plan.steps, (yield from _numbered(plan)).items()):
        happening = asked.teacher + f" Stretch: {asked.stretch}" * bool(asked.stretch)
        parts.append((STEPS[step].minutes, title, happening, [asked.slip]))
    code = " They type the class code from your screen." * link.endswith("#lesson")
    word = "to the app, or stonehenge.html. They choose the lesson, and type the set-up word "
    way = ("this link: ", tag("b", link)) if link else ("your link ", word, tag("b", plan.word))
    before = {
        "A browser for each pair. ": ("Give each pair ", way, ".", code),
        "Your screen. ": "Open the lesson, choose Set up a class, and start one. Lead is for you, "
        "and Projector is for them. If you get no class code, pairs copy codes from Our work into "
        "your form or chat, and you paste the lot under Games.",
        "No computers. ": "Each pair needs the board, a worksheet, a die, two pawns and counters. "
        "Pool on the whiteboard, and read out the computer's results from the answer key.",
    }
    aims = [aim for part, aim in AIMS.items() if len(set(part) & set(plan.steps)) > 1]
    rolls = round(experiments.reference(plan.setup).mean)
    pooling = f"A game takes about {count(rolls, 'roll')}, so 15 pairs pool about {15 * rolls:,}."
    met = {STEPS[step].standard for step in plan.steps}
    standards = {code: what for code, what in STANDARDS.items() if code in met}
    return paper.page(
        TITLE,
        f"{_kind(plan, 'plan')}. {AGES}",
        plan.setup,
        tag("ul", (tag("li", tag("b", way), how) for way, how in before.items())),
        aims and tag("p", tag("b", "The idea. "), " ".join(aims)),
        paper.timetable("What happens", parts),
        "play" in plan.steps and tag("p", pooling),
        paper.standards(standards | {"England, key stage 3": "probability"}),
    )


def worksheet(plan: Plan) -> Thinking[str]:
    sections = []
    for title, asked in (yield from _numbered(plan)).items():
        question, writing = asked.question, asked.writing
        choosing = question and paper.asking(question.prompt, question.choices)
        prompt = writing and tag("p", writing.prompt, " ", tag("small", writing.starter))
        stretch = asked.stretch and tag("p", tag("small", f"Done early? {asked.stretch}"))
        last = prompt, writing and paper.lines(2), stretch
        sections.append(paper.section(title, choosing, asked.worksheet, last))
    return paper.page(TITLE, _kind(plan, "worksheet"), plan.setup, paper.names(), sections)


def answers(plan: Plan) -> Thinking[str]:
    sections = []
    for title, asked in (yield from _numbered(plan)).items():
        told = [(q.prompt, q.answer + ". ", q.why) for q in [asked.question] if q]
        told += [(each.prompt, "", each.good) for each in [asked.writing] if each]
        told += [(asked.stretch, "", asked.stretch_answer())] * bool(asked.stretch)
        lines = [tag("p", tag("i", q), tag("br"), tag("b", right), why) for q, right, why in told]
        sections.append(paper.section(title, lines, asked.key()))
        yield
    return paper.page(TITLE, _kind(plan, "answer key"), plan.setup, sections)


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
        tag("div.rules", told),
    )
