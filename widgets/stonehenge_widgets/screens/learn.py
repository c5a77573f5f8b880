"""A walkthrough on screen: its steps in order, and how far this browser has come."""

from collections.abc import Sequence

from stonehenge_nb.drawing import Display, scene_of
from stonehenge_nb.drawing.shading import shaded
from stonehenge_nb.engine import checks
from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.learning.walkthroughs import steps_of
from stonehenge_nb.learning.walkthroughs.steps import Step, Task
from stonehenge_nb.learning.walkthroughs.tutor import Tutor
from stonehenge_widgets.kept.keys import LEARNED, PLACE, STEP_DONE, Place
from stonehenge_widgets.kept.store import Store
from stonehenge_widgets.markup import Html, Rendering, button, join, link, select, tag
from stonehenge_widgets.screens.play import begin_afresh
from stonehenge_widgets.screens.screen import Action, Visit
from stonehenge_widgets.screens.tutoring import TutorScreen, display_of, lesson


class LearnScreen(TutorScreen):
    def __init__(
        self, page: Visit, game: str, steps: Sequence[Step] | None = None, title: str | None = None
    ) -> None:
        """With `steps` it is an author's walkthrough, of which the browser keeps nothing."""
        self._steps, self._is_ours = steps or steps_of(game), steps is None
        super().__init__(page, Tutor(self._steps[0]))
        self.game, self.title = game, title or f"Learn {GAMES[game].title}"
        self._game, self._index = game, 0
        self._kept = page.browser.kept if self._is_ours else Store()

    def _is_done(self, step: Step) -> bool:
        return bool(self._kept.get(STEP_DONE / self._game / step.id))

    def enter(self) -> None:
        ids, place = [step.id for step in self._steps], self._kept.get(PLACE / self._game)
        if place and place.step in ids:
            if place.step != self.table.step.id:
                self._index = ids.index(place.step)
                self.show(Tutor(self._steps[self._index]))
            if not self.table.events:
                self._take_up(place.moves)
        super().enter()

    def _take_up(self, moves: list[str]) -> None:
        """Make again the moves that were made in this step before a reload."""
        tutor = Tutor(self.table.step)
        try:
            for move in moves:
                while tutor.is_moving_itself:
                    tutor.advance()
                tutor.play(move)
        except StonehengeError:
            return  # The step has been rewritten since, so it starts from its beginning.
        if tutor.events != self.table.events:
            self.show(tutor)

    def on_step(self, action: Action) -> None:
        self._index = checks.whole("The step", action.value, 0, len(self._steps) - 1)
        self.show(Tutor(self._steps[self._index]))
        self.changed()

    def on_start_over(self, action: Action) -> None:
        self._kept.clear(STEP_DONE / self._game)
        self.on_step(Action("step", "0"))

    def on_play(self, action: Action) -> None:
        begin_afresh(self.page, self._game)

    def changed(self) -> None:
        tutor, step = self.table, self.table.step
        if tutor.is_done:
            self._kept.set(STEP_DONE / self._game / step.id, True)
            if step is self._steps[-1]:
                self._kept.set(LEARNED / self._game, True)
        tried = zip(step.script, tutor.events)
        moves = [str(told.move) for line, told in tried if isinstance(line, Task)]
        self._kept.set(PLACE / self._game, Place(step.id, moves))
        super().changed()

    def heading(self, display: Display) -> Html:
        step = self.table.step
        marks = (
            tag("i", class_="sh-now" if n == self._index else self._is_done(s) and "sh-done")
            for n, s in enumerate(self._steps)
        )
        above = (
            not self._is_ours and tag("p.sh-label", self.title),
            tag("div.sh-progress", marks, aria_hidden="true"),
        )
        return lesson(step.title, display.say(step.text), above)

    def way_on(self) -> object:
        tutor, index = self.table, self._index
        look = {"class_": "sh-onward" + " sh-primary" * tutor.is_done, "data_first": tutor.is_done}
        onward = self._is_ours and button(
            "Play a game" if tutor.is_done else "Skip", "play", **look
        )
        if index + 1 < len(self._steps):
            onward = button("Next", "step", index + 1, data_key="next", **look)
        return (
            bool(index) and button("Back", "step", index - 1, data_key="back"),
            tutor.is_done
            and bool(tutor.events)
            and button("Again", "step", index, data_key="again"),
            onward,
        )

    def extras(self) -> object:
        total = len(self._steps)
        steps = (
            (index, f"{index + 1} of {total}: {step.title}{' ✓' * self._is_done(step)}")
            for index, step in enumerate(self._steps)
        )
        return (
            select("step", steps, self._index, aria_label="Step", data_change="step"),
            button("Start over", "start_over"),
            self._is_ours
            and link("Lay out the real pieces", f"box/{self._game}", class_="sh-button"),
        )

    def handout(self) -> list[Rendering]:
        return [_solved(number, step) for number, step in enumerate(self._steps, 1)]

    def __repr__(self) -> str:
        return f"{self.title}, in {len(self._steps)} steps"


def _solved(number: int, step: Step) -> Rendering:
    """A step's first position, its words, and each task with what its solution brings."""
    tutor = Tutor(step)
    display = display_of(tutor)
    scene = scene_of(tutor.view, tutor.events, display)
    while not tutor.is_done:
        if tutor.task:
            tutor.play(tutor.task.solution)
        else:
            tutor.advance()
    told = (
        (isinstance(line, Task) and tag("b", display.say(line.goal), " "), display.say(event.text))
        for line, event in zip(step.script, tutor.events)
    )
    words = join(
        tag("h4", f"{number}. {step.title}"),
        tag("p", display.say(step.text)),
        tag("p", ((each, " ") for each in told), tag("i", display.say(tutor.success))),
    )
    return Rendering(words, shaded(scene, step.shades, step.legend, step.format))
