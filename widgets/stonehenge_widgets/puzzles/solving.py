"""A puzzle on screen: a walkthrough's step, with the rule and the odds once it is solved."""

from dataclasses import replace

from stonehenge_nb.drawing.scene import Scene
from stonehenge_nb.learning.puzzles.attempt import Attempt
from stonehenge_nb.learning.puzzles.puzzle import MinedPuzzle, Puzzle
from stonehenge_widgets.markup import Content, Html, button, tag
from stonehenge_widgets.markup.board import cited, onward
from stonehenge_widgets.screens.screen import Visit
from stonehenge_widgets.screens.tutoring import TutorScreen, board_of

_ODDS_SHOWN = 4


def route_of(puzzle: Puzzle) -> str:
    return f"puzzles/{puzzle.game}/{puzzle.id}"


def solving(
    screen: TutorScreen[Attempt], label: str, way_on: Content, more: Content = None
) -> Html:
    """`label` stands over the title, and `way_on` is the button that leaves this puzzle."""
    attempt, puzzle = screen.tutor, screen.tutor.puzzle
    board = board_of(attempt, screen.chooser.selection)
    is_midway = attempt.task and attempt.line
    if not (puzzle.is_aided or attempt.is_done or is_midway):
        board.scene = _unaided(board.scene)
    return screen.layout(
        board,
        above=tag("p.sh-label.sh-level", label),
        # A whole try's outcome says what it needs of the setting, and wants the room.
        text=attempt.step.text if attempt.task else "",
        below=attempt.is_done and _afterword(attempt),
        tools=button("Undo", attempt.retry, data_key="undo") if is_midway else way_on,
        more=more,
    )


def copy_link(screen: TutorScreen[Attempt]) -> Html:
    address = f"{screen.page.browser.address}#{route_of(screen.tutor.puzzle)}"
    return tag("button", "Copy its link", type="button", data_copy=address)


class LonePuzzleScreen(TutorScreen[Attempt]):
    """One puzzle in a notebook's cell."""

    def __init__(self, page: Visit, puzzle: Puzzle) -> None:
        super().__init__(page, Attempt(puzzle))

    def again(self) -> None:
        self.tutor = Attempt(self.tutor.puzzle)

    def render(self) -> Html:
        again = self.tutor.is_done and button("Start again", self.again, **onward(leads=True))
        return solving(self, f"Level {self.tutor.puzzle.level}", again)

    def __repr__(self) -> str:
        return f"Puzzle: {self.tutor.puzzle.goal}"


def _afterword(attempt: Attempt) -> Content:
    puzzle, rule = attempt.puzzle, attempt.puzzle.rule(attempt.line)
    odds = isinstance(puzzle, MinedPuzzle) and puzzle.kind.odds and _odds(puzzle)
    return odds, rule is not None and tag("p.sh-because", cited(rule))


def _unaided(scene: Scene) -> Scene:
    """Without the notepad and the small print, which would do the solver's sums for them."""
    menus = (
        menu._replace(note="", choices=tuple(c._replace(detail="") for c in menu.choices))
        for menu in scene.menus
        if not menu.folded
    )
    return replace(scene, menus=tuple(menus))


def _odds(puzzle: MinedPuzzle) -> Html:
    """The best ideas, side by side."""
    proof, kind = puzzle.proof, puzzle.kind
    cells = (
        tag(
            "li",
            tag("b", format(float(worth), kind.format)),
            " ",
            idea,
            class_=worth == proof.best and "sh-best",
        )
        for idea, worth in [*proof.ideas().items()][:_ODDS_SHOWN]
    )
    return tag("div.sh-odds", tag("p.sh-label", kind.odds), tag("ol", cells))
