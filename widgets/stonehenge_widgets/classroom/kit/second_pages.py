"""The second lesson on paper: plan, worksheet and answer key."""

import re

from stonehenge_nb.bots.brain import Thinking, remembered
from stonehenge_nb.classroom.second_lesson import lesson
from stonehenge_nb.classroom.second_lesson.findings import Findings
from stonehenge_nb.classroom.second_lesson.lesson import EXERCISES, TITLE, exit_answer
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.engine.errors import InvalidSetup
from stonehenge_nb.games.stones.board import CELLS
from stonehenge_nb.homework.exercise import LETTERS, blanks
from stonehenge_nb.probability import Simulation
from stonehenge_widgets.classroom.kit import paper
from stonehenge_widgets.markup import tag

_LONGEST_GAME = 1000  # turns


def _choose_findings(setup: Setup) -> Thinking[Findings]:
    """For the whole game on the class's track, or for the class's goal if that would never end."""
    try:
        whole = Setup.read(**setup.ring, goal=len(CELLS))
        for players in (1, 2):
            trial = Simulation(200, players, seed=1, max_turns=_LONGEST_GAME, **whole.options)
            (yield from trial.playing()).mean_turns()
    except InvalidSetup:
        whole = setup
    return Findings(whole)


findings_for = remembered(_choose_findings, most=2)


def answered(setup: Setup) -> Thinking[Findings]:
    """Findings whose slow work is done, so that all their answers fit in one slice."""
    findings = yield from findings_for(setup)
    yield from findings.preparing()
    for exercise in EXERCISES.values():
        exercise.answer(findings)
        yield
    return findings


def plan(setup: Setup) -> Thinking[str]:
    findings = yield from answered(setup)
    parts = [
        (lesson.OPENING_MINUTES, "Warm up", "Pairs run the first cell and play a short game.", []),
        *(
            (each.minutes, f"{n}. {each.title}", each.answer(findings).why, [each.slip])
            for n, each in enumerate(EXERCISES.values(), 1)
        ),
        (lesson.CLOSING_MINUTES, "Hand in", lesson.EXIT, []),
    ]
    return paper.page(
        TITLE,
        f"Lesson 2 plan. {lesson.AGES}",
        findings.setup,
        tag("p", tag("b", "Aim. "), lesson.AIM),
        tag("h2", "Before the lesson"),
        tag(
            "p",
            "Each pair needs JupyterLab and its own copy of lesson-2.ipynb. Pupils should have met "
            "a Python loop and a function. In each part they predict, fill a blank, read the check "
            "and reveal the answer. Take a show of hands before each reveal. If time is short, "
            "leave out parts 3 and 4.",
        ),
        paper.timetable("What pupils do and find", parts),
        paper.standards(lesson.STANDARDS),
    )


def _plain(markdown: str) -> str:
    text = re.sub(r"\\sqrt\{(.*?)\}", r" × √(\1)", markdown)
    return re.sub("[`*$]", "", text).replace(" - ", " − ").replace("1-p", "1 − p")


def worksheet(setup: Setup) -> Thinking[str]:
    sections = (
        tag(
            "section",
            tag("h2", f"{number}. {each.title}"),
            paper.asking(each.question, each.choices),
            tag("p", _plain(each.task)),
            tag("pre", each.filled().replace("BLANK", "_" * 26)),
            tag("div.line", tag("small", "What we found:")),
        )
        for number, each in enumerate(EXERCISES.values(), 1)
    )
    last = tag("section", tag("h2", "Last question"), tag("p", lesson.EXIT), paper.lines(1))
    shown = (yield from findings_for(setup)).setup
    return paper.page(TITLE, "Lesson 2 worksheet", shown, paper.names(), sections, last)


def answers(setup: Setup) -> Thinking[str]:
    findings = yield from answered(setup)
    yield from findings.preparing(for_charts=True)
    sections = []
    for number, each in enumerate(EXERCISES.values(), 1):
        right, why, _ = each.answer(findings)
        figure = each.chart(findings)
        yield
        sections.append(
            tag(
                "section",
                paper.picture(figure, 72 if figure.width == figure.height else 100),
                tag("h2", f"{number}. {each.title}"),
                tag("p", tag("i", each.question)),
                tag("p", tag("b", f"({LETTERS[right]}) {each.choices[right]}. "), why),
                tag("pre", "\n".join(blanks(each.solution))),
            )
        )
    interval = tag("p", exit_answer())
    last = tag("section", tag("h2", "Last question"), tag("p", tag("i", lesson.EXIT)), interval)
    return paper.page(TITLE, "Lesson 2 answer key", findings.setup, sections, last)
