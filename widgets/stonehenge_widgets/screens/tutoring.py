"""A tutor on screen: one position, a task, its hints, and the other seats' scripted moves."""

import asyncio
from collections.abc import Sequence

from stonehenge_nb.drawing.scene import Display
from stonehenge_nb.drawing.shading import shaded
from stonehenge_nb.engine.events import Event
from stonehenge_nb.engine.seats import against_bots
from stonehenge_nb.engine.state import State, View
from stonehenge_nb.learning.walkthroughs.tutor import Tutor
from stonehenge_widgets.kept.keys import HURRY
from stonehenge_widgets.markup import Html, Rendering, button, story, tag
from stonehenge_widgets.markup.board import BoardMarkup, cited, move_box, refusal, status
from stonehenge_widgets.screens.choosing import ChoosingScreen
from stonehenge_widgets.screens.screen import Action, Visit

PAUSE_SECONDS = 0.9


class TutorScreen(ChoosingScreen[Tutor]):
    """What a walkthrough and a puzzle have in common. `show` another tutor to go on."""

    def __init__(self, page: Visit, tutor: Tutor) -> None:
        super().__init__(page, tutor)
        self._driver: asyncio.Task[None] | None = None

    def heading(self, display: Display) -> Html:
        """The words above the status line."""
        step = self.table.step
        return lesson(step.title, display.say(step.text))

    def way_on(self) -> object:
        """Buttons for the bar at the foot. A primary one goes to its far end."""
        return None

    def afterword(self) -> object:
        """What stands under the status line."""
        return None

    def extras(self) -> object:
        """More buttons, in the drawer."""
        return None

    def board(
        self, view: View, events: Sequence[Event], display: Display, hint: str | None
    ) -> BoardMarkup:
        return BoardMarkup.of(view, events, display, hint)

    @property
    def state(self) -> State:
        return self.table.state

    def enter(self) -> None:
        self._driver = None  # leaving the screen cancelled it
        self.changed()

    def changed(self) -> None:
        if self.table.is_moving_itself and (self._driver is None or self._driver.done()):
            self._driver = self.page.run(self._play_others())

    def on_hint(self, action: Action) -> None:
        self.table.hint()

    def on_retry(self, action: Action) -> None:
        self.table.retry()

    async def _play_others(self) -> None:
        while (tutor := self.table).is_moving_itself:
            await asyncio.sleep(0.02 if self.page.browser.kept.get(HURRY) else PAUSE_SECONDS)
            tutor.advance()
            self.keep_up()
            self.page.refresh()

    def render(self) -> Rendering:
        tutor, step = self.table, self.table.step
        display = display_of(tutor, self.selection)
        board = self.board(tutor.view, tutor.events, display, tutor.solution)
        if _is_pointing(tutor):
            board.scene = shaded(board.scene, step.shades, step.legend, step.format)
        hints = () if self.refused else tutor.hints[-1:]  # one answer at a time
        advice = (tag("p.sh-advice", display.say(hint)) for hint in hints)
        rules = step.teaches and tag(
            "details.sh-words",
            tag("summary", "The rules in this step"),
            tag("ul", (tag("li", cited(rule)) for rule in step.teaches)),
            data_key="rules",
        )
        hint = button("Hint", "hint", disabled=bool(tutor.solution), data_key="hint")
        cue = "wrong" if tutor.miss else "right" if tutor.is_done and tutor.events else ""
        return board.layout(
            self.heading(display),
            self._status(display),
            self.afterword(),
            tag("div.sh-live", advice, aria_live="polite", data_key="hints"),
            board.menus(tutor.miss and button("Try again", "retry", class_="sh-primary")),
            tools=(self.way_on(), tutor.task and (hint, move_box())),
            more=(
                tag("div.sh-minor", self.extras(), self.sound_button()),
                rules,
                board.description(),
            ),
            at=self.at,
            page=step.title,
            data_sound=self.sound(cue),
        )

    def _status(self, display: Display) -> Html:
        tutor = self.table
        last = display.say(story.latest(tutor.events))
        news = last and tag("span", last, " ")
        if self.refused:
            return status(refusal(self.refused, display), tone="refused")
        if tutor.miss:
            return status(news, tag("b", display.say(tutor.miss)), tone="refused")
        if tutor.task:
            # A hint takes the place of the news, which has been read by then.
            return status(not tutor.hints and news, tag("b", display.say(tutor.task.goal)))
        if tutor.is_moving_itself:
            return status(news or "Watch the board.")
        words = display.say(tutor.success) or "Go on when you are ready."
        return status(news, tag("b", words), tone="good" if tutor.events else "")


def _is_pointing(tutor: Tutor) -> bool:
    return not (tutor.events and tutor.is_done)


def display_of(tutor: Tutor, selection: str = "") -> Display:
    view, step = tutor.view, tutor.step
    names = [seat.name for seat in against_bots(view.players)]
    names[0], names[step.seat] = names[step.seat], names[0]
    marks = step.marks if _is_pointing(tutor) else ()
    return Display(tuple(names), tuple(map(str, view.legal_moves())), selection, marks)


def lesson(title: str, text: str, above: object = None) -> Html:
    """A step's words. Only where a screen is too small for everything do they scroll."""
    words = tag("div", tag("h2", title), " ", tag("p", text), tabindex=0, data_key=title)
    return tag("div.sh-lesson", above, words, aria_live="polite", data_key="lesson")
