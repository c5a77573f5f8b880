"""The teacher's own view of a lesson: every pair against every step, and her notes."""

import time
from collections import Counter

from stonehenge_nb.classroom.first_lesson import activity
from stonehenge_nb.classroom.first_lesson.steps import STEPS, minutes
from stonehenge_nb.classroom.leading.pacing import Pacing
from stonehenge_nb.classroom.leading.reports import Report, Writeup
from stonehenge_nb.classroom.leading.state import ClassState, PairStatus
from stonehenge_widgets.classroom import charts
from stonehenge_widgets.classroom.comparing import many
from stonehenge_widgets.classroom.teacher.projector import quoted_work
from stonehenge_widgets.markup import Html, button, join, select, tag

SIGNS = {
    PairStatus.DONE: "✓",
    PairStatus.WRONG: "✗",
    PairStatus.WORKING: "•",
    PairStatus.STUCK: "!",
    PairStatus.NOT_BEGUN: "",
}


def grid(state: ClassState, looked_at: str, *, is_live: bool) -> Html:
    pacing, now = state.pacing, time.time()
    headings = (
        tag(
            "th",
            button(
                (tag("b", number), " ", tag("span", STEPS[step].title)),
                *("look", step),
                aria_pressed=str(step == looked_at).lower(),
                aria_label=STEPS[step].title,
            ),
            scope="col",
            class_=step == pacing.focus and "sh-focus",
        )
        for number, step in enumerate(pacing.steps, 1)
    )
    gone = {pair.voter for pair in state.pairs if is_live and state.is_gone(pair, now)}
    unsaved = {pair.voter for pair in state.pairs if is_live and pair.is_unsaved}
    statuses = {
        pair.voter: [state.status(pair, step, now) for step in pacing.steps] for pair in state.pairs
    }
    stuck = sum(PairStatus.STUCK in each for each in statuses.values())

    def row(pair: Report) -> Html:
        is_gone = pair.voter in gone
        cells = (
            tag(
                "td",
                status != PairStatus.NOT_BEGUN
                and tag("i", SIGNS[status], role="img", aria_label=status, title=status),
                class_=f"sh-{status.name.lower()}" + " sh-here" * (pair.step == step),
            )
            for step, status in zip(pacing.steps, statuses[pair.voter])
        )
        note = " gone" if is_gone else " cannot save" * (pair.voter in unsaved)
        name = tag("th", pair.name, note and tag("small", note), scope="row")
        return tag("tr", name, cells, class_=is_gone and "sh-gone", data_key=pair.voter)

    counted = Counter(
        {"stuck": stuck, "gone": len(gone), "cannot save on their computer": len(unsaved)}
    )
    summary = [
        many(len(state.pairs), "pair"),
        *(f"{number} {word}" for word, number in (+counted).items()),
        many(len(state.tallies), "game"),
    ]
    nobody = "Open the projector: it shows pairs how to " + ("join." if is_live else "start.")
    nobody += " Later, paste their codes under Games." * (not is_live)
    key = (f"{sign} {status}" for status, sign in SIGNS.items() if sign)
    return join(
        tag("p.sh-label", " · ".join(summary)),
        tag(
            "table.sh-pairs",
            tag("thead", tag("tr", tag("td"), headings)),
            tag("tbody", map(row, state.pairs)),
            class_=len(pacing.steps) > 6 and "sh-many",
        ),
        tag("p.sh-small.sh-key", "    ".join(key)) if state.pairs else tag("p.sh-waiting", nobody),
        _removing(state),
    )


def _removing(state: ClassState) -> object:
    def toggle(pair: Report) -> Html:
        deed = "Put back" if pair.voter in state.record.removed else "Remove"
        return button(f"{deed} {pair.name}", "toggle_pair", pair.voter, data_key=pair.voter)

    removed = len(state.all_pairs) - len(state.pairs)
    return state.all_pairs and tag(
        "details",
        tag("summary", "Remove a pair" + f" ({removed} removed)" * bool(removed)),
        tag("div.sh-buttons", map(toggle, state.all_pairs)),
        data_key="removing",
    )


def pace(pacing: Pacing) -> Html:
    steps = [(step, f"{n}. {STEPS[step].title}") for n, step in enumerate(pacing.steps, 1)]
    own = tag("input", type="checkbox", name="own", checked=pacing.is_self_paced)
    return tag(
        "form.sh-pace",
        tag("span", "Pairs can open"),
        select("first", steps, pacing.held[0], aria_label="The first open step"),
        tag("span", "to"),
        select("last", steps, pacing.held[-1], aria_label="The last open step"),
        tag("label.sh-check", own, "and show answers themselves"),
        data_change="pace",
    )


def notes(state: ClassState, step: str, *, is_live: bool) -> Html:
    """For the teacher's eyes: the plan, the votes so far, and what pairs have written."""
    pacing, asked = state.pacing, activity(step, state.setup)
    begins = minutes(pacing.steps[: pacing.steps.index(step)])
    when = f"Minutes {begins}–{begins + STEPS[step].minutes}"
    if step == pacing.focus and is_live and pacing.since:
        when += f" · {int(time.time() - pacing.since) // 60} min here"
    bring = "Project this step" if step in pacing.held or not is_live else "Take the class here"
    question = asked.question
    return join(
        tag(
            "div.sh-between",
            tag("div", tag("h2", STEPS[step].title), tag("p.sh-small", when)),
            step != pacing.focus and button(bring, "bring", step),
        ),
        tag("p", STEPS[step].teacher),
        question
        and (
            tag("h3", question.prompt),
            charts.votes(question.choices, state.votes(question.id), question.right),
        ),
        (
            tag("p.sh-heard", "If you hear ", tag("i", slip.answer), " ask: ", tag("b", slip.ask))
            for slip in asked.slips
        ),
        asked.writing
        and (
            tag("h3", asked.writing.prompt),
            tag("p.sh-small", f"A good answer: {asked.writing.good}"),
            (_written(state, writeup) for writeup in state.writeups(step)),
        ),
    )


def _written(state: ClassState, writeup: Writeup) -> Html:
    is_picked = writeup in state.record.picked
    pick = button(
        "Project",
        *("pick", writeup.stamp),
        aria_pressed=str(is_picked).lower(),
        aria_label=f"Project the work of the {writeup.name}",
    )
    key = f"{writeup.voter} {is_picked}"
    return tag("div.sh-written", quoted_work(writeup, state.setup), pick, data_key=key)
