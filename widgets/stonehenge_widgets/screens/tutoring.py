"""A tutor on screen: one position, a task, its hints, and the other seats' scripted moves."""

import asyncio
from typing import Generic, TypeVar

from stonehenge_nb.drawing.scene import Display
from stonehenge_nb.drawing.shading import shaded
from stonehenge_nb.engine.state import State
from stonehenge_nb.learning.walkthroughs.tutor import Tutor
from stonehenge_widgets.kept.keys import HURRY
from stonehenge_widgets.markup import Content, Html, button, story, tag
from stonehenge_widgets.markup.board import BoardMarkup, advice, cited, in_words, move_box, status
from stonehenge_widgets.screens.chooser import Chooser
from stonehenge_widgets.screens.screen import Job, Screen, Visit

PAUSE_SECONDS = 0.9

_Tutor = TypeVar("_Tutor", bound=Tutor)


class TutorScreen(Screen, Generic[_Tutor]):
    """A walkthrough's step, or a puzzle. Give it another `tutor` to go on."""

    def __init__(self, page: Visit, tutor: _Tutor) -> None:
        super().__init__(page)
        self.game = tutor.state.game
        self.tutor, self.chooser, self._driver = tutor, Chooser(page, tutor), Job(page)

    @property
    def state(self) -> State:
        return self.tutor.state

    def enter(self) -> None:
        self.changed()

    def keep_up(self) -> None:
        if self.chooser.follow(self.tutor):
            self.changed()

    def changed(self) -> None:
        """There has been a move or a hint, or the tutor is a new one."""
        if self.tutor.is_moving_itself and not self._driver.is_running:
            self._driver.start(self._play_others())

    def hint(self) -> None:
        self.tutor.hint()
        self.chooser.refused = None
        self.changed()

    async def _play_others(self) -> None:
        while (tutor := self.tutor).is_moving_itself:
            await asyncio.sleep(0.02 if self.page.browser.kept.get(HURRY) else PAUSE_SECONDS)
            tutor.advance()
            self.keep_up()
            self.page.refresh()

    def layout(
        self,
        board: BoardMarkup,
        *,
        above: Content,
        text: str,
        below: Content = None,
        tools: Content,
        more: Content,
    ) -> Html:
        """`above` stands over the title and `text`, and `below` under the status line."""
        tutor, step, chooser = self.tutor, self.tutor.step, self.chooser
        display = board.display
        # Only where a screen is too small for everything do the words scroll.
        words = tag("h2", step.title), " ", tag("p", display.say(text))
        words_box = tag("div", words, tabindex=0, data_key=step.title)
        given = tutor.hints[-1] if tutor.hints and not chooser.refused else ""
        hint = button("Hint", self.hint, disabled=bool(tutor.solution), data_key="hint")
        rules = bool(step.teaches) and in_words("The rules in this step", map(cited, step.teaches))
        cue = "wrong" if tutor.miss else "right" if tutor.is_done and tutor.events else ""
        return board.layout(
            tag("div.sh-lesson", above, words_box, aria_live="polite", data_key="lesson"),
            chooser.refusal(display) or self._status(display),
            below,
            advice(display.say(given)),
            board.menus(tutor.miss and button("Try again", tutor.retry, class_="sh-primary")),
            tools=(tools, bool(tutor.task) and (hint, move_box())),
            more=(tag("div.sh-minor", more, chooser.sound_button()), rules, board.description()),
            controls=chooser.controls,
            page=step.title,
            data_sound=chooser.cue(cue),
        )

    def _status(self, display: Display) -> Html:
        tutor = self.tutor
        last = display.say(story.latest(tutor.events))
        news = last and tag("span", last, " ")
        if tutor.miss:
            return status(news, tag("b", display.say(tutor.miss)), tone="refused")
        if tutor.task:
            # A hint takes the place of the news, which has been read by then.
            return status(not tutor.hints and news, tag("b", display.say(tutor.task.goal)))
        if tutor.is_moving_itself:
            return status(news or "Watch the board.")
        words = display.say(tutor.success) or "Go on when you are ready."
        return status(news, tag("b", words), tone="good" if tutor.events else "")


def board_of(tutor: Tutor, selection: str = "") -> BoardMarkup:
    """With the step's marks and shades, until its moves have been made."""
    step, display = tutor.step, tutor.display(selection)
    board = BoardMarkup.of(tutor.view, tutor.events, display, tutor.solution)
    if tutor.is_pointing:
        board.scene = shaded(board.scene, step.shades, step.legend, step.format)
    return board
