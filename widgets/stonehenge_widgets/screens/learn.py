"""A walkthrough on screen: its steps in order, and how far this browser has come."""

from collections.abc import Sequence

from stonehenge_nb.drawing.scene import Display
from stonehenge_nb.engine import checks
from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.learning.walkthroughs import steps_of
from stonehenge_nb.learning.walkthroughs.steps import Step, Task
from stonehenge_nb.learning.walkthroughs.tutor import Tutor
from stonehenge_widgets.markup import Html, button, link, select, tag
from stonehenge_widgets.screens.achievements import Progress
from stonehenge_widgets.screens.play import begin_afresh
from stonehenge_widgets.screens.screen import Action, Visit
from stonehenge_widgets.screens.tutoring import TutorScreen, lesson


class LearnScreen(TutorScreen):
    def __init__(
        self, page: Visit, game: str, steps: Sequence[Step] | None = None, title: str | None = None
    ) -> None:
        """With `steps` it is an author's walkthrough, of which the browser keeps nothing."""
        self._steps, self._is_ours = steps or steps_of(game), steps is None
        super().__init__(page, Tutor(self._steps[0]))
        self.game, self.title = game, title or f"Learn {GAMES[game].title}"
        self._game, self._index = game, 0
        self._notes: dict[str, str | None] = {}  # an author's, in place of the browser's storage

    def _recall(self, name: str = "") -> str | None:
        """With a step's title, whether it is done; without, the title of the step on show."""
        return (self.page.browser if self._is_ours else self._notes).get(self._key(name))

    def _note(self, text: str | None, name: str = "") -> None:
        if not self._is_ours:
            self._notes[self._key(name)] = text
        elif self._recall(name) != text:
            self.page.browser.set(self._key(name), text)

    def _key(self, name: str) -> str:
        # A key for each step, so that two tabs cannot undo each other's progress; and by title,
        # so that progress outlives a change of order.
        return f"learn/{self._game}/{name}" if name else f"learn/{self._game}"

    def enter(self) -> None:
        titles = [step.title for step in self._steps]
        if (title := self._recall()) in titles and title != self.table.step.title:
            self._index = titles.index(title)
            self.show(Tutor(self._steps[self._index]))
        if not self.table.events and self._is_ours:
            self._take_up(self.page.browser.get(f"learning/{self._game}") or "")
        super().enter()

    def _take_up(self, kept: str) -> None:
        """Make again the moves that were made in this step before a reload."""
        title, *moves = kept.split("\n")
        tutor = Tutor(self.table.step)
        try:
            for move in moves if title == tutor.step.title else ():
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
        for step in self._steps:
            self._note(None, step.title)
        self.on_step(Action("step", "0"))

    def on_play(self, action: Action) -> None:
        begin_afresh(self.page, self._game)

    def changed(self) -> None:
        tutor, step = self.table, self.table.step
        if tutor.is_done:
            self._note("done", step.title)
        self._note(step.title)
        if self._is_ours:
            tried = zip(step.script, tutor.events)
            moves = (str(told.move) for line, told in tried if isinstance(line, Task))
            self.page.browser.set(f"learning/{self._game}", "\n".join([step.title, *moves]))
            if tutor.is_done and step is self._steps[-1]:
                Progress(self.page.browser).finish_walkthrough(self._game)
        super().changed()

    def heading(self, display: Display) -> Html:
        step = self.table.step
        marks = (
            tag("i", class_="sh-now" if n == self._index else self._recall(s.title) and "sh-done")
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
            (index, f"{index + 1} of {total}: {step.title}{' ✓' * bool(self._recall(step.title))}")
            for index, step in enumerate(self._steps)
        )
        return (
            select("step", steps, self._index, aria_label="Step", data_change="step"),
            button("Start over", "start_over"),
            self._is_ours
            and link("Lay out the real pieces", f"box/{self._game}", class_="sh-button"),
        )

    def __repr__(self) -> str:
        return f"{self.title}, in {len(self._steps)} steps"
