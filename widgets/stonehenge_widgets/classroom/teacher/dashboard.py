"""The teacher's own view of a lesson: every pair against every step, and her notes."""

import time
from collections import Counter

from stonehenge_nb.classroom.first_lesson import activity
from stonehenge_nb.classroom.first_lesson.steps import STEPS, minutes
from stonehenge_nb.classroom.leading.lead import Lead
from stonehenge_nb.classroom.leading.pooled import Pooled, Standing
from stonehenge_nb.classroom.leading.reports import Piece, Report
from stonehenge_widgets.classroom import charts
from stonehenge_widgets.classroom.comparing import many
from stonehenge_widgets.classroom.teacher.projector import quoted_work
from stonehenge_widgets.markup import Html, button, join, select, tag

SIGNS = {
    Standing.DONE: "✓",
    Standing.WRONG: "✗",
    Standing.WORKING: "•",
    Standing.STUCK: "!",
    Standing.NOT_BEGUN: "",
}


def grid(pooled: Pooled, looked_at: str, *, is_live: bool) -> Html:
    lead, now = pooled.lead, time.time()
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
            class_=step == lead.focus and "sh-focus",
        )
        for number, step in enumerate(lead.steps, 1)
    )
    gone = sum(pooled.is_gone(pair, now) for pair in pooled.pairs)
    standings = {
        pair.voter: [pooled.standing(pair, step, now) for step in lead.steps]
        for pair in pooled.pairs
    }
    stuck = sum(Standing.STUCK in each for each in standings.values())

    def row(pair: Report) -> Html:
        is_gone = pooled.is_gone(pair, now)
        cells = (
            tag(
                "td",
                standing != Standing.NOT_BEGUN
                and tag("i", SIGNS[standing], role="img", aria_label=standing, title=standing),
                class_=f"sh-{standing.name.lower()}" + " sh-here" * (pair.step == step),
            )
            for step, standing in zip(lead.steps, standings[pair.voter])
        )
        name = tag("th", pair.name, is_gone and tag("small", " gone"), scope="row")
        return tag("tr", name, cells, class_=is_gone and "sh-gone", data_key=pair.voter)

    counted = Counter({"stuck": stuck, "gone": gone})
    summary = [
        many(len(pooled.pairs), "pair"),
        *(f"{number} {word}" for word, number in (+counted).items()),
        many(len(pooled.tallies), "game"),
    ]
    nobody = "Open the projector: it shows pairs how to " + ("join." if is_live else "start.")
    nobody += " Later, paste their codes under Games." * (not is_live)
    key = (f"{sign} {standing}" for standing, sign in SIGNS.items() if sign)
    return join(
        tag("p.sh-label", " · ".join(summary)),
        tag(
            "table.sh-pairs",
            tag("thead", tag("tr", tag("td"), headings)),
            tag("tbody", map(row, pooled.pairs)),
            class_=len(lead.steps) > 6 and "sh-many",
        ),
        tag("p.sh-small.sh-key", "    ".join(key)) if pooled.pairs else tag("p.sh-waiting", nobody),
    )


def pace(lead: Lead) -> Html:
    steps = [(step, f"{n}. {STEPS[step].title}") for n, step in enumerate(lead.steps, 1)]
    own = tag("input", type="checkbox", name="own", checked=lead.is_self_paced)
    return tag(
        "form.sh-pace",
        tag("span", "Pairs can open"),
        select("first", steps, lead.held[0], aria_label="The first open step"),
        tag("span", "to"),
        select("last", steps, lead.held[-1], aria_label="The last open step"),
        tag("label.sh-check", own, "and show answers themselves"),
        data_change="pace",
    )


def notes(pooled: Pooled, step: str, *, is_live: bool) -> Html:
    """For the teacher's eyes: the plan, the votes so far, and what pairs have written."""
    lead, asked = pooled.lead, activity(step, pooled.setup)
    begins = minutes(lead.steps[: lead.steps.index(step)])
    when = f"Minutes {begins}–{begins + STEPS[step].minutes}"
    if step == lead.focus and is_live and lead.since:
        when += f" · {int(time.time() - lead.since) // 60} min here"
    bring = "Project this step" if step in lead.held or not is_live else "Take the class here"
    question = asked.question
    return join(
        tag(
            "div.sh-between",
            tag("div", tag("h2", STEPS[step].title), tag("p.sh-small", when)),
            step != lead.focus and button(bring, "bring", step),
        ),
        tag("p", STEPS[step].teacher),
        question
        and (
            tag("h3", question.prompt),
            charts.votes(question.choices, pooled.votes(question.id), question.right),
        ),
        (
            tag("p.sh-heard", "If you hear ", tag("i", slip.answer), " ask: ", tag("b", slip.ask))
            for slip in asked.slips
        ),
        asked.writing
        and (
            tag("h3", asked.writing.prompt),
            tag("p.sh-small", f"A good answer: {asked.writing.good}"),
            (_written(pooled, piece) for piece in pooled.pieces(step)),
        ),
    )


def _written(pooled: Pooled, piece: Piece) -> Html:
    is_picked = piece in pooled.book.picked
    pick = button(
        "Project",
        *("pick", piece.stamp),
        aria_pressed=str(is_picked).lower(),
        aria_label=f"Project the work of the {piece.name}",
    )
    key = f"{piece.voter} {is_picked}"
    return tag("div.sh-written", quoted_work(piece, pooled.setup), pick, data_key=key)
