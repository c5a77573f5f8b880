"""One game's puzzles, one after another, at a level that follows the solver."""

from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.learning import puzzles
from stonehenge_nb.learning.puzzles import ladder
from stonehenge_nb.learning.puzzles.attempt import Attempt, Help
from stonehenge_nb.learning.puzzles.proof import LEVELS
from stonehenge_nb.learning.puzzles.puzzle import Puzzle
from stonehenge_widgets.kept.keys import PUZZLE, Try
from stonehenge_widgets.markup import Html, button, forms, link_button
from stonehenge_widgets.markup.board import onward
from stonehenge_widgets.puzzles import paper
from stonehenge_widgets.puzzles.solving import copy_link, solving
from stonehenge_widgets.screens.achievements import Progress
from stonehenge_widgets.screens.screen import Visit
from stonehenge_widgets.screens.tutoring import TutorScreen


def standing_in(game: str, progress: Progress) -> float:
    return progress.level(game) or ladder.entering(LEVELS[0])


def how_far(game: str, level: int, progress: Progress) -> str:
    every = {puzzle.id for puzzle in puzzles.puzzles(game)}
    return f"Level {level} · {len(progress.solved(game) & every)} of {len(every)} solved"


class PracticeScreen(TutorScreen[Attempt]):
    def __init__(self, page: Visit, game: str, id: str = "") -> None:
        """With an `id` it shows that puzzle alone, and Next leads to the game's others."""
        super().__init__(page, Attempt(puzzles.find(game, id) if id else puzzles.puzzles(game)[0]))
        self.title = f"Puzzles: {GAMES[game].title}"
        self._game, self._is_linked = game, bool(id)
        self._progress = Progress(page.browser)
        self._counted: Attempt | None = None

    @property
    def _standing(self) -> float:
        return standing_in(self._game, self._progress)

    def _coming(self, after: str = "") -> list[Puzzle]:
        level = ladder.level_at(self._standing)
        return ladder.coming(self._game, level, self._progress.solved(self._game), after)

    def enter(self) -> None:
        if not self._is_linked:
            self._take_up()
        elif self.tutor.is_done:
            self.tutor = Attempt(self.tutor.puzzle)
        super().enter()

    def _take_up(self) -> None:
        """The puzzle that was on show, unless it has been solved since."""
        id, help, _ = self.page.browser.kept.get(PUZZLE / self._game) or Try("", Help.NONE)
        solved = self._progress.solved(self._game)
        left = [p for p in puzzles.puzzles(self._game) if p.id == id and id not in solved]
        if not left:
            self.tutor = Attempt(self._coming(id)[0])
        elif (left[0], help) != (self.tutor.puzzle, self.tutor.help):
            self.tutor = Attempt(left[0], Help(help))

    def changed(self) -> None:
        super().changed()
        attempt, progress, game = self.tutor, self._progress, self._game
        if not self._is_linked:
            self.page.browser.kept.set(PUZZLE / game, Try(attempt.puzzle.id, attempt.help))
        if attempt.is_done and attempt is not self._counted:
            self._counted = attempt
            if attempt.puzzle.id not in progress.solved(game):
                progress.set_level(game, ladder.moved(self._standing, attempt.help))
            # One whose answer was shown comes round again.
            if attempt.help is not Help.ANSWER:
                progress.solve(game, attempt.puzzle.id)

    def level(self, level: int) -> None:
        self._progress.set_level(self._game, ladder.entering(level))
        self.next()

    def next(self) -> None:
        here = self.tutor.puzzle
        following = next((puzzle for puzzle in self._coming(here.id) if puzzle != here), here)
        if self._is_linked:
            self.page.browser.kept.set(PUZZLE / self._game, Try(following.id, Help.NONE))
            self.page.go(f"puzzles/{self._game}")
        else:
            self.tutor = Attempt(following)

    def print(self) -> None:
        here = self.tutor.puzzle
        others = (p for p in ladder.coming(self._game, here.level, (), here.id) if p is not here)
        chosen = [here, *others][: paper.SET]
        self.page.browser.print(paper.sheets(chosen, self.page.browser.address))

    def render(self) -> Html:
        is_done, levels = self.tutor.is_done, ((level, f"Level {level}") for level in LEVELS)
        now = ladder.level_at(self._standing)
        more = (
            forms.select("level", levels, now, self.level, aria_label="Your level"),
            copy_link(self),
            button(f"Print {paper.SET}", self.print),
            link_button("All puzzles", "puzzles"),
        )
        way_on = button(
            "Next" if is_done else "Skip", self.next, at=self.chooser.at, **onward(is_done)
        )
        return solving(
            self, how_far(self._game, self.tutor.puzzle.level, self._progress), way_on, more
        )
