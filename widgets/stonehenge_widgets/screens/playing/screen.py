"""A table on screen: the board, whose move it is, the bots' pace, hints and the log."""

import asyncio
import time
from typing import Generic, TypeVar

from stonehenge_nb import Match, View
from stonehenge_nb.drawing.scene import Display
from stonehenge_nb.learning.coach import Hint
from stonehenge_nb.tables.base import BotFailed, Table
from stonehenge_nb.tables.local import NO_RETURN, LocalTable
from stonehenge_widgets.kept.keys import HURRY
from stonehenge_widgets.markup import Content, Html, button, story, tag
from stonehenge_widgets.markup.board import MOVE_BOX, BoardMarkup, advice, move_box
from stonehenge_widgets.screens.chooser import Chooser
from stonehenge_widgets.screens.playing import passing
from stonehenge_widgets.screens.playing.replay import Replay
from stonehenge_widgets.screens.playing.review import Review
from stonehenge_widgets.screens.screen import Job, Screen, Visit, in_slices

PAUSE_SECONDS = 0.85  # before a step that plays itself
HURRIED_SECONDS = 0.02
OWN_MOVE_SECONDS = 0.06  # even in a hurry, a person's own move is painted first

_Table = TypeVar("_Table", bound=Table)


class TableScreen(Screen, Generic[_Table]):
    """Its `render` calls `layout` with whatever buttons this kind of game adds."""

    is_table = True

    def __init__(self, page: Visit, table: _Table) -> None:
        super().__init__(page)
        self.game, self.title = table.game.name, table.game.title
        self.table, self.chooser = table, Chooser(page, table)
        self.looking_back: Replay | Review | None = None
        self._driver, self._coach = Job(page), Job(page)
        self._hint: Hint | None = None
        self._hints_asked = 0
        self._had_secrets_up = False

    @property
    def _local(self) -> LocalTable | None:
        return self.table if isinstance(self.table, LocalTable) else None

    @property
    def match(self) -> Match | None:
        return self._local.match if self._local else None

    def sit_at(self, table: _Table) -> None:
        """Change tables, without calling `changed`."""
        self.close()
        self.table, self.looking_back = table, None
        self.chooser.follow(table)

    def close(self) -> None:
        self._driver.stop()
        self._forget_hint()
        self.table.close()

    def enter(self) -> None:
        self._forget_hint()
        if isinstance(self.looking_back, Review):
            self.looking_back.enter()
        self._drive()

    def look_away(self) -> None:
        if self._local:
            self._local.hide()

    def keep_up(self) -> None:
        if self.chooser.follow(self.table):
            self.changed()

    def changed(self) -> None:
        """The table has moved on: by a click, a bot, another device or Python."""
        if local := self._local:
            self.leave_replay()
            if self._had_secrets_up and not local.may_hide:
                self.page.browser.request("wipe", selector=MOVE_BOX)  # it may name a secret
            self._had_secrets_up = local.may_hide
        self._forget_hint()
        self._drive()

    def _forget_hint(self) -> None:
        self._coach.stop()
        self._hint, self._hints_asked = None, 0

    def hint(self) -> None:
        """The first press gives a nudge, and the second the move."""

        async def consult() -> None:
            self._hint = await in_slices(self.table.hint())
            self.page.refresh()

        self._hints_asked, self.chooser.refused = self._hints_given + 1, None
        if self._hints_asked == 1:
            self._coach.start(consult())

    @property
    def _hints_given(self) -> int:
        """None count if the coach failed, so that it can be asked again."""
        return self._hints_asked if self._hint or self._coach.is_running else 0

    def undo(self, move_number: int) -> None:
        assert self._local
        self._local.return_to(move_number)
        self._driver.stop()

    def play_from_here(self, move_number: int) -> None:
        self.undo(move_number)

    def replay(self) -> None:
        self.looking_back = Replay(self.table, self.leave_replay)
        self.page.browser.focus("input[type=range]")

    def review(self) -> None:
        self.looking_back = Review(self.page, self.table, self.leave_replay)
        self.looking_back.enter()

    def leave_replay(self) -> None:
        if isinstance(self.looking_back, Review):
            self.looking_back.close()
        self.looking_back = None
        self._drive()

    def hurry(self, is_on: bool) -> None:
        self.page.browser.kept.set(HURRY, is_on)

    @property
    def _is_hurried(self) -> bool:
        """In a room the quickest page sets everybody's pace, so a watcher's never hurries."""
        return bool(self.page.browser.kept.get(HURRY)) and not self.table.is_watching

    def _drive(self) -> None:
        if self.table.is_moving_itself and not (self.looking_back or self._driver.is_running):
            self._driver.start(self._move_by_itself())

    async def step(self) -> None:
        await in_slices(self.table.advance(), is_prompt=not self._is_hurried)

    async def _move_by_itself(self) -> None:
        thought = 0.0
        await asyncio.sleep(OWN_MOVE_SECONDS)
        while self.table.is_moving_itself and not self.looking_back:
            revision, began = self.table.revision, time.monotonic()
            await asyncio.sleep(HURRIED_SECONDS)
            # A bot that thought long over its last move has kept people waiting enough.
            while not self._is_hurried and time.monotonic() - began < PAUSE_SECONDS - thought:
                await asyncio.sleep(0.05)
            if self.table.revision != revision or self.looking_back:
                continue
            began = time.monotonic()
            try:
                await self.step()
            except BotFailed as error:
                self.page.notice = str(error)
            thought = min(time.monotonic() - began, PAUSE_SECONDS / 2)
            self.keep_up()
            self.page.refresh()

    def layout(
        self,
        *,
        note: str = "",
        questions: Content = None,
        result: Content = None,
        tools: Content = None,
        more: Content = None,
    ) -> Html:
        """`note` ends the status line, and `questions` go beside the game's own choices.

        The buttons of `result` go under the scores, `tools` at the foot, and `more` under the log.
        """
        table, local, chooser = self.table, self._local, self.chooser
        if self.looking_back:
            return self.looking_back.render(self._ways_back(self.looking_back.at))
        view, events = table.view, table.events
        display = Display(table.names, table.offered, chooser.selection)
        hinted = str(self._hint.move) if self._hint and self._hints_given > 1 else None
        board = BoardMarkup.of(view, events, display, hinted)
        podium, is_won = None, table.is_over and not set(view.winners).isdisjoint(table.people)
        if table.is_over:
            ways_on = result, button("Review", self.review)
            podium = story.result(table, view, board.scene.panels, ways_on)
            said = story.ending(view, display)
        else:
            said = story.news(events, display, board.asks or self._next_step(view) + note)
        asked = passing.questions(local, chooser.at) if local else None
        return board.layout(
            chooser.refusal(display) or said,
            advice(display.say(self._advice())),
            board.menus(podium, asked, questions),
            tools=self._tools(tools),
            more=(story.log(events, table.names), self._settings(more), board.description()),
            controls=chooser.controls,
            cover=passing.cover(local, chooser.at) if local else None,
            flourish=is_won and story.sparks(),
            data_secrets=bool(local and local.keeps_secrets),
            data_sound=chooser.cue("won" if is_won else "over" if table.is_over else ""),
        )

    def _ways_back(self, move_number: int) -> Content:
        if not (local := self._local) or not local.takes_back:
            return None
        is_open = local.can_return_to(move_number)
        why_not = None if is_open or move_number == local.move_number else NO_RETURN
        label, play = "Play on from here", self.play_from_here
        play_on = button(label, play, move_number, disabled=not is_open, title=why_not)
        return passing.hide_button(local), play_on

    def _next_step(self, view: View) -> str:
        table = self.table
        name = table.names[view.to_move] if isinstance(view.to_move, int) else ""
        if self._local and (order := passing.order(self._local)):
            return order
        if table.chooser is None:
            return "Playing on…" if view.to_move in table.people else f"{name} is playing…"
        prompt = table.say(table.game.prompt(view))
        return f"{name}: {prompt}" if len(table.people) > 1 else prompt

    def _advice(self) -> str:
        if not (hint := self._hint):
            return "The coach is thinking…" if self._hints_given else ""
        if self._hints_given == 1:
            return hint.nudge
        return f"Try {self.table.game.phrase(self.table.view, hint.move)}. {hint.reason}"

    def _tools(self, own: Content) -> Content:
        table, local, given = self.table, self._local, self._hints_given
        choice = local.last_choice if local else None
        # Its argument makes a second press harmless, whatever the bots have done meanwhile.
        undo = button("Undo", self.undo, choice or 0, disabled=choice is None)
        hint = button(
            "Show" if given else "Hint",
            self.hint,
            disabled=not table.can_hint or given > 1,
            aria_label="Show the move" if given else None,
            data_key="hint",
        )
        return (
            local is not None and (passing.hide_button(local), local.takes_back and undo),
            table.gives_hints and not table.is_over and hint,
            own,
            not (table.is_over or table.is_watching) and move_box(bool(table.offered)),
        )

    def _settings(self, own: Content) -> Html:
        table, is_hurried = self.table, self._is_hurried
        has_bots = not all(seat.is_person for seat in table.seats)
        may_hurry = has_bots and not (table.is_over or table.is_watching)
        return tag(
            "div.sh-minor",
            button("Replay", self.replay, disabled=not story.latest(table.events)),
            may_hurry and button("Hurry", self.hurry, not is_hurried, pressed=is_hurried),
            self.chooser.sound_button(),
            own,
            data_key="extras",
        )
