"""A puzzle on screen: a walkthrough's step, with the rule and the odds once it is solved."""

from collections.abc import Sequence
from dataclasses import replace

from stonehenge_nb.drawing.scene import Display, Scene
from stonehenge_nb.engine.events import Event
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.state import View
from stonehenge_nb.learning.puzzles.attempt import Attempt
from stonehenge_nb.learning.puzzles.puzzle import MinedPuzzle, Puzzle
from stonehenge_widgets.markup import Html, button, tag
from stonehenge_widgets.markup.board import BoardMarkup, cited
from stonehenge_widgets.screens.screen import Action, Visit
from stonehenge_widgets.screens.tutoring import TutorScreen, lesson

_ODDS_SHOWN = 4


def route_of(puzzle: Puzzle) -> str:
    return f"puzzles/{puzzle.game}/{puzzle.id}"


class PuzzleScreen(TutorScreen):
    def __init__(self, page: Visit, puzzle: Puzzle) -> None:
        super().__init__(page, Attempt(puzzle))
        self.game, self.title = puzzle.game, f"Puzzles: {GAMES[puzzle.game].title}"

    @property
    def attempt(self) -> Attempt:
        assert isinstance(self.table, Attempt)
        return self.table

    def standing(self) -> object:
        """What stands over the title."""
        raise NotImplementedError

    def onward(self, **look: object) -> Html:
        """The button that leaves this puzzle."""
        raise NotImplementedError

    def on_hint(self, action: Action) -> None:
        super().on_hint(action)
        self.changed()

    def heading(self, display: Display) -> Html:
        attempt = self.attempt
        # A whole try's outcome says what it needs of the setting, and wants the room.
        return lesson(
            attempt.step.title, attempt.step.text if attempt.task else "", self.standing()
        )

    def board(
        self, view: View, events: Sequence[Event], display: Display, hint: str | None
    ) -> BoardMarkup:
        attempt = self.attempt
        board = super().board(view, events, replace(display, marks=tuple(attempt.marks)), hint)
        is_midway = attempt.task and attempt.line
        if not (attempt.puzzle.is_aided or attempt.is_done or is_midway):
            board.scene = _unaided(board.scene)
        return board

    def afterword(self) -> object:
        attempt = self.attempt
        if not attempt.is_done:
            return None
        puzzle = attempt.puzzle
        rule = puzzle.rule(attempt.line)
        odds = isinstance(puzzle, MinedPuzzle) and puzzle.kind.odds and _odds(puzzle)
        return odds, rule and tag("p.sh-because", cited(rule))

    def way_on(self) -> object:
        attempt = self.attempt
        if attempt.task and attempt.line:
            return button("Undo", "retry", data_key="undo")
        look = "sh-onward" + " sh-primary" * attempt.is_done
        return self.onward(class_=look, data_first=attempt.is_done, data_key="next")

    def extras(self) -> object:
        address = f"{self.page.browser.address}#{route_of(self.attempt.puzzle)}"
        return tag("button", "Copy its link", type="button", data_copy=address)


class LonePuzzleScreen(PuzzleScreen):
    """One puzzle in a notebook's cell."""

    def standing(self) -> Html:
        return tag("p.sh-label", f"Level {self.attempt.puzzle.level}")

    def onward(self, **look: object) -> Html:
        return button("Start again", "again", **look) if self.attempt.is_done else Html()

    def on_again(self, action: Action) -> None:
        self.show(Attempt(self.attempt.puzzle))

    def extras(self) -> object:
        return None

    def __repr__(self) -> str:
        return f"Puzzle: {self.attempt.puzzle.goal}"


def _unaided(scene: Scene) -> Scene:
    """Without the notepad and the small print, which would do the solver's sums for them."""
    menus = (
        menu._replace(
            note="", choices=tuple(c._replace(detail="", primary=False) for c in menu.choices)
        )
        for menu in scene.menus
        if not menu.folded
    )
    return replace(scene, menus=tuple(menus))


def _odds(puzzle: MinedPuzzle) -> Html:
    """The best ideas, side by side."""
    proof = puzzle.proof
    ideas = [*proof.ideas().items()][:_ODDS_SHOWN]
    cells = (
        tag(
            "li",
            tag("b", puzzle.kind.figure(worth)),
            " ",
            idea,
            class_=worth == proof.best and "sh-best",
        )
        for idea, worth in ideas
    )
    return tag("div.sh-odds", tag("p.sh-label", puzzle.kind.odds), tag("ol", cells))
