"""One game's puzzles, one after another, at a level that follows the solver."""

from stonehenge_nb.engine import checks
from stonehenge_nb.learning import puzzles
from stonehenge_nb.learning.puzzles import ladder
from stonehenge_nb.learning.puzzles.attempt import Attempt, Help
from stonehenge_nb.learning.puzzles.proof import LEVELS
from stonehenge_nb.learning.puzzles.puzzle import Puzzle
from stonehenge_widgets.kept.keys import PUZZLE, Try
from stonehenge_widgets.markup import Html, button, link, select, tag
from stonehenge_widgets.puzzles import paper
from stonehenge_widgets.puzzles.solving import PuzzleScreen
from stonehenge_widgets.screens.achievements import Progress
from stonehenge_widgets.screens.screen import Action, Visit


def standing_in(game: str, progress: Progress) -> float:
    return progress.level(game) or ladder.entering(LEVELS[0])


class PracticeScreen(PuzzleScreen):
    def __init__(self, page: Visit, game: str, id: str = "") -> None:
        """With an `id` it shows that puzzle alone, and Next leads to the game's others."""
        super().__init__(page, puzzles.find(game, id) if id else puzzles.puzzles(game)[0])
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
        if self._is_linked:
            if self.attempt.is_done:
                self.show(Attempt(self.attempt.puzzle))
        else:
            self._take_up()
        super().enter()

    def _take_up(self) -> None:
        """The puzzle that was on show, unless it has been solved since."""
        id, help, _ = self.page.browser.kept.get(PUZZLE / self._game) or Try("", Help.NONE)
        solved = self._progress.solved(self._game)
        left = [p for p in puzzles.puzzles(self._game) if p.id == id and id not in solved]
        if not left:
            self.show(Attempt(self._coming(id)[0]))
        elif (left[0], help) != (self.attempt.puzzle, self.attempt.help):
            self.show(Attempt(left[0], Help(help)))

    def changed(self) -> None:
        super().changed()
        attempt, progress, game = self.attempt, self._progress, self._game
        if not self._is_linked:
            self.page.browser.kept.set(PUZZLE / game, Try(attempt.puzzle.id, attempt.help))
        if attempt.is_done and attempt is not self._counted:
            self._counted = attempt
            if attempt.puzzle.id not in progress.solved(game):
                progress.set_level(game, ladder.moved(self._standing, attempt.help))
            # One whose answer was shown comes round again.
            if attempt.help is not Help.ANSWER:
                progress.solve(game, attempt.puzzle.id)

    def on_next(self, action: Action) -> None:
        if action.at == self.at:
            self._go_on()

    def on_level(self, action: Action) -> None:
        level = checks.whole("The level", action.value, LEVELS[0], LEVELS[-1])
        self._progress.set_level(self._game, ladder.entering(level))
        self._go_on()

    def _go_on(self) -> None:
        here = self.attempt.puzzle
        following = next((puzzle for puzzle in self._coming(here.id) if puzzle != here), here)
        if self._is_linked:
            self.page.browser.kept.set(PUZZLE / self._game, Try(following.id, Help.NONE))
            self.page.go(f"puzzles/{self._game}")
        else:
            self.show(Attempt(following))
            self.changed()

    def on_print(self, action: Action) -> None:
        here = self.attempt.puzzle
        others = (p for p in ladder.coming(self._game, here.level, (), here.id) if p is not here)
        chosen = [here, *others][: paper.SET]
        self.page.browser.print(paper.sheets(chosen, self.page.browser.address))

    def standing(self) -> Html:
        puzzle, solved = self.attempt.puzzle, self._progress.solved(self._game)
        every = puzzles.puzzles(self._game)
        done = sum(each.id in solved for each in every)
        return tag("p.sh-label", f"Level {puzzle.level} · {done} of {len(every)} solved")

    def onward(self, **look: object) -> Html:
        return button("Next" if self.attempt.is_done else "Skip", "next", **look)

    def extras(self) -> object:
        levels = ((level, f"Level {level}") for level in LEVELS)
        now = ladder.level_at(self._standing)
        return (
            select("level", levels, now, aria_label="Your level", data_change="level"),
            super().extras(),
            button(f"Print {paper.SET}", "print"),
            link("All puzzles", "puzzles", class_="sh-button"),
        )
