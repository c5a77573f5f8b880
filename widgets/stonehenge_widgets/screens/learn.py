"""A walkthrough on screen: its steps in order, and how far this browser has come."""

from collections.abc import Sequence

from stonehenge_nb import GAMES, StonehengeError
from stonehenge_nb.engine.words import count
from stonehenge_nb.learning.walkthroughs import steps_of
from stonehenge_nb.learning.walkthroughs.steps import Step
from stonehenge_nb.learning.walkthroughs.tutor import Task, Tutor
from stonehenge_widgets.kept.keys import LEARNED, PLACE, STEP_DONE, Place
from stonehenge_widgets.kept.store import Store
from stonehenge_widgets.markup import Content, Html, button, forms, join, link_button, tag
from stonehenge_widgets.markup.board import onward, stepper
from stonehenge_widgets.screens.play import begin_afresh
from stonehenge_widgets.screens.screen import Visit
from stonehenge_widgets.screens.tutoring import TutorScreen, board_of


class LearnScreen(TutorScreen[Tutor]):
    def __init__(
        self, page: Visit, game: str, steps: Sequence[Step] | None = None, title: str | None = None
    ) -> None:
        """With `steps` it is an author's walkthrough, of which the browser keeps nothing."""
        self._steps, self._is_ours = steps or steps_of(game), steps is None
        super().__init__(page, Tutor(self._steps[0]))
        self.title = title or f"Learn {GAMES[game].title}"
        self._game, self._index = game, 0
        self._kept = page.browser.kept if self._is_ours else Store()

    def _is_done(self, step: Step) -> bool:
        return bool(self._kept.get(STEP_DONE / self._game / step.id))

    def enter(self) -> None:
        ids, place = [step.id for step in self._steps], self._kept.get(PLACE / self._game)
        if place and place.step in ids:
            if place.step != self.tutor.step.id:
                self.step(ids.index(place.step))
            if not self.tutor.events:
                self._take_up(place.moves)
        super().enter()

    def _take_up(self, moves: list[str]) -> None:
        """Make again the moves that were made in this step before a reload."""
        tutor = Tutor(self.tutor.step)
        try:
            for move in moves:
                while tutor.is_moving_itself:
                    tutor.advance()
                tutor.play(move)
        except StonehengeError:
            return  # The step has been rewritten since, so it starts from its beginning.
        if tutor.events != self.tutor.events:
            self.tutor = tutor

    def step(self, index: int) -> None:
        self._index, self.tutor = index, Tutor(self._steps[index])

    def start_over(self) -> None:
        self._kept.clear(STEP_DONE / self._game)
        self.step(0)

    def play(self) -> None:
        begin_afresh(self.page, self._game)

    def changed(self) -> None:
        tutor, step = self.tutor, self.tutor.step
        if tutor.is_done:
            self._kept.set(STEP_DONE / self._game / step.id, True)
            if all(map(self._is_done, self._steps)):
                self._kept.set(LEARNED / self._game, True)
        tried = zip(step.script, tutor.events)
        moves = [str(told.move) for line, told in tried if isinstance(line, Task)]
        self._kept.set(PLACE / self._game, Place(step.id, moves))
        super().changed()

    def render(self) -> Html:
        tutor, index, is_done = self.tutor, self._index, self.tutor.is_done
        marks = (
            tag("i", class_="sh-now" if n == index else self._is_done(step) and "sh-done")
            for n, step in enumerate(self._steps)
        )
        title = not self._is_ours and tag("p.sh-label", self.title)
        play = button("Play a game" if is_done else "Skip", self.play, **onward(is_done))
        steps = range(len(self._steps))
        again = button("Again", self.step, index, data_key="again")
        return self.layout(
            board_of(tutor, self.chooser.selection),
            above=(title, tag("div.sh-progress", marks, aria_hidden="true")),
            text=tutor.step.text,
            below=self._is_ours and self._aside(),
            tools=(
                stepper(self.step, steps, index, self._is_ours and play, leads=is_done),
                is_done and bool(tutor.events) and again,
            ),
            more=self._more(),
        )

    def _aside(self) -> Content:
        """At the start, the way to the real pieces. At the end, how much has been learned."""
        if self._index == 0:
            return self._box_link()
        if self._index + 1 < len(self._steps) or not self.tutor.is_done:
            return None
        if skipped := [n for n, step in enumerate(self._steps) if not self._is_done(step)]:
            label = f"Go back to the {count(len(skipped), 'step')} that you skipped"
            return button(label, self.step, skipped[0])
        return tag("p.sh-note", "You know every rule. Now play a real game.")

    def _box_link(self) -> Content:
        has_box = self._is_ours and GAMES[self._game].box is not None
        return has_box and link_button("Lay out the real pieces", f"box/{self._game}")

    def _more(self) -> Content:
        steps = (
            (index, f"{index + 1} of {len(self._steps)}: {step.title}{' ✓' * self._is_done(step)}")
            for index, step in enumerate(self._steps)
        )
        return (
            forms.select("step", steps, self._index, self.step, aria_label="Step"),
            button("Start over", self.start_over),
            self._index > 0 and self._box_link(),
        )

    def handout(self) -> list[Html]:
        return [_solved(number, step) for number, step in enumerate(self._steps, 1)]

    def __repr__(self) -> str:
        return f"{self.title}, in {len(self._steps)} steps"


def _solved(number: int, step: Step) -> Html:
    """A step's first position, its words, and each task with what its solution brings."""
    tutor = Tutor(step)
    board = board_of(tutor)
    display = board.display
    while not tutor.is_done:
        tutor.go_on()
    told = (
        (isinstance(line, Task) and tag("b", display.say(line.goal), " "), display.say(event.text))
        for line, event in zip(step.script, tutor.events)
    )
    words = join(
        tag("h4", f"{number}. {step.title}"),
        tag("p", display.say(step.text)),
        tag("p", ((each, " ") for each in told), tag("i", display.say(tutor.success))),
    )
    return words.having(scene=board.scene)
