"""A set of puzzles to print, with the answers on a page of their own."""

from collections.abc import Sequence

from stonehenge_nb.drawing import scene_of
from stonehenge_nb.drawing.scene import Display
from stonehenge_nb.drawing.svg import still_picture
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.words import listed
from stonehenge_nb.learning.puzzles.puzzle import Puzzle
from stonehenge_widgets.markup import Html, document, tag
from stonehenge_widgets.markup.board import cited
from stonehenge_widgets.puzzles.solving import route_of

SET = 6
_CSS = """
@page { margin: 12mm }
body { margin: 0; font: 11pt/1.3 system-ui, sans-serif; color: #000 }
h1 { margin: 0 0 3mm; font: bold 15pt Georgia, serif }
h2 { margin: 0; font-size: 12pt }
p { margin: 0 0 1.5mm }
section { display: grid; grid-template-columns: 120mm 1fr; gap: 4mm; margin-bottom: 4mm;
  break-inside: avoid }
section > svg { width: 120mm; height: 76mm }
.answer { margin-top: 10mm; border-bottom: 0.2mm solid }
.answers { break-before: page }
li { margin-bottom: 4mm; break-inside: avoid }
small { overflow-wrap: anywhere }
"""


def sheets(puzzles: Sequence[Puzzle], address: str) -> str:
    """`address` is the page's, for a link to each."""
    title = f"{GAMES[puzzles[0].game].title}: puzzles"
    answers = tag("ol", (_answer(puzzle, address) for puzzle in puzzles))
    return document(
        title,
        _CSS,
        tag("h1", title),
        (_question(number, puzzle) for number, puzzle in enumerate(puzzles, 1)),
        tag("div.answers", tag("h1", "Answers"), answers),
    )


def _question(number: int, puzzle: Puzzle) -> Html:
    scene = scene_of(puzzle.position.view(puzzle.seat), (), Display(puzzle.names, suggests=False))
    words = (
        tag("h2", f"{number}. {puzzle.title}"),
        tag("p", tag("small", f"Level {puzzle.level}")),
        tag("p", puzzle.setting),
        tag("p", tag("b", puzzle.goal)),
        tag("p.answer"),
    )
    return tag("section", Html(still_picture(scene)), tag("div", words))


def _answer(puzzle: Puzzle, address: str) -> Html:
    # The same moves in another order are the same answer.
    lines = {frozenset(line): line for line in reversed(puzzle.solutions)}
    answers = (f"“{', '.join(line)}”" for line in reversed(lines.values()))
    rule = puzzle.rule(puzzle.solutions[0])
    return tag(
        "li",
        tag("p", tag("b", listed(answers, "or")), " ", puzzle.reason),
        rule is not None and tag("p", tag("small", cited(rule))),
        tag("small", f"{address}#{route_of(puzzle)}"),
    )
