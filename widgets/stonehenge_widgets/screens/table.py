# mypy: ignore-errors
"""A table on screen: the board, whose move it is, the bots' pace, hints and the log."""

import asyncio
import time
from typing import TypeVar

from stonehenge_nb.drawing.scene import Display
from stonehenge_nb.engine.events import Event
from stonehenge_nb.engine.state import View
from stonehenge_nb.engine.words import with_names
from stonehenge_nb.learning.coach import Hint
from stonehenge_nb.tables.base import BotFailed, Table
from stonehenge_widgets.kept.keys import HURRY
from stonehenge_widgets.markup import Html, Rendering, button, story, tag
from stonehenge_widgets.markup.board import BoardMarkup, move_box, refusal, status
from stonehenge_widgets.screens.choosing import ChoosingScreen
from stonehenge_widgets.screens.replay import Replay
from stonehenge_widgets.screens.screen import Action, Visit, in_slices

PAUSE_SECONDS = 0.85  # before a step that plays itself
HURRIED_SECONDS = 0.02
OWN_MOVE_SECONDS = 0.06  # even in a hurry, a person's own move is painted first


_Table = TypeVar("_Table", bound=Table)


class TableScreen(ChoosingScreen[_Table]):
    """What a local table and a room's have in common. Each fills the places left for it."""

    is_table = True

    def __init__(self, page: Visit, table: _Table) -> None:
        super().__init__(page, table)
        self.game, self.title = table.game.name, table.game.title
        self.replay = Replay(page, table)
        self._driver: asyncio.Task[None] | None = None
        self._coach: asyncio.Task[None] | None = None
        self._hint: Hint | None = None
        self._hint_stage = 0

    def stop(self) -> None:
        for task in (self._driver, self._coach):
            if task:
                task.cancel()
        self._driver = self._coach = self._hint = None
        self._hint_stage = 0

    def enter(self) -> None:
        self.stop()
        self.replay.enter()
        self._drive()

    def changed(self) -> None:
        if self._coach:
            self._coach.cancel()
        self._hint, self._hint_stage = None, 0
        self._drive()

    def questions(self) -> object:
        """Buttons beside the game's own choices."""
        return None

    def cover(self) -> object:
        """What lies over the board."""
        return None

    def undo_button(self) -> object:
        return None

    def tools(self) -> object:
        """More buttons for the bar at the foot, of one word each."""
        return None

    def replay_buttons(self, is_at_the_end: bool) -> object:
        return None

    def result_buttons(self) -> object:
        return None

    def extras(self) -> object:
        """More buttons, under the log."""
        return None

    @property
    def keeps_secrets(self) -> bool:
        """Whether people here hide cards from each other. If so, no second tap makes a move."""
        return False

    @property
    def is_hurried(self) -> bool:
        return bool(self.page.browser.kept.get(HURRY))

    def act(self, action: Action) -> None:
        self.replay.act(action)
        super().act(action)
        self._drive()

    def on_hurry(self, action: Action) -> None:
        self.page.browser.kept.set(HURRY, not self.is_hurried)

    def on_hint(self, action: Action) -> None:
        thinking = self.table.hint()
        self._hint_stage += 1

        async def consult() -> None:
            try:
                self._hint = await in_slices(thinking)
            except Exception:
                self._hint_stage = 0  # so that it can be asked for again
                raise
            self.page.refresh()

        if self._hint_stage == 1:
            self._coach = self.page.run(consult())

    def _drive(self) -> None:
        is_idle = self._driver is None or self._driver.done()
        if is_idle and self.table.is_moving_itself and self.replay.at is None:
            self._driver = self.page.run(self._move_by_itself())

    async def step(self) -> None:
        await in_slices(self.table.advance(), is_prompt=not self.is_hurried)

    async def _move_by_itself(self) -> None:
        thought = 0.0
        await asyncio.sleep(OWN_MOVE_SECONDS)
        while self.table.is_moving_itself and self.replay.at is None:
            revision, began = self.table.revision, time.monotonic()
            await asyncio.sleep(HURRIED_SECONDS)
            # A bot that thought long over its last move has kept people waiting enough.
            while not self.is_hurried and time.monotonic() - began < PAUSE_SECONDS - thought:
                await asyncio.sleep(0.05)
            if self.table.revision != revision or self.replay.at is not None:
                continue
            began = time.monotonic()
            try:
                await self.step()
            except BotFailed as error:
                self.page.notice = str(error)
            thought = min(time.monotonic() - began, PAUSE_SECONDS / 2)
            self.keep_up()
            self.page.refresh()

    def render(self) -> Rendering:
        table = self.table
        if self.replay.at is not None:
            return self.replay.render(self.at, self.replay_buttons)
        view, events = table.view, table.events
        display = Display(table.names, table.offered, self.selection)
        hinted = str(self._hint.move) if self._hint and self._hint_stage > 1 else None
        board = BoardMarkup.of(view, events, display, hinted)
        result = table.is_over and story.result(table, view, board.scene.panels, self._ways_on())
        is_won = table.is_over and not set(view.winners).isdisjoint(table.people)
        return board.layout(
            self._status(view, events, display, board.asks),
            self._advice(),
            board.menus(result, self.questions()),
            tools=self._tools(),
            more=(story.log(events, table.names), self._settings(), board.description()),
            at=self.at,
            cover=self.cover(),
            flourish=is_won and story.sparks(),
            data_secrets=self.keeps_secrets,
            data_sound=self.sound("won" if is_won else "over" if table.is_over else ""),
        )

    def _ways_on(self) -> object:
        return self.result_buttons(), button("Review", "review")

    def _status(self, view: View, events: tuple[Event, ...], display: Display, asks: str) -> Html:
        table = self.table
        if self.refused:
            return status(refusal(self.refused, display), tone="refused")
        if table.is_over:
            return story.ending(display.say(table.game.verdict(view)))
        return story.news(events, display, asks or self.next_step(view))

    def next_step(self, view: View) -> str:
        table = self.table
        name = table.names[view.to_move] if isinstance(view.to_move, int) else ""
        if table.chooser is None:
            return "Playing on…" if view.to_move in table.people else f"{name} is playing…"
        prompt = self.say(table.game.prompt(view))
        return f"{name}: {prompt}" if len(table.people) > 1 else prompt

    def say(self, text: str) -> str:
        return with_names(text, self.table.names)

    def _advice(self) -> Html:
        hint, words = self._hint, "The coach is thinking…" if self._hint_stage else None
        if hint and self._hint_stage == 1:
            words = hint.nudge
        elif hint:
            words = f"Try {self.table.game.phrase(self.table.view, hint.move)}. {hint.reason}"
        said = words and tag("p.sh-advice", self.say(words))
        return tag("div.sh-live", said, aria_live="polite", data_key="advice")

    def _tools(self) -> object:
        table = self.table
        return (
            self.undo_button(),
            table.gives_hints
            and not table.is_over
            and button(
                "Show" if self._hint_stage else "Hint",
                "hint",
                disabled=not table.can_hint or self._hint_stage > 1,
                aria_label="Show the move" if self._hint_stage else None,
                data_key="hint",
            ),
            self.tools(),
            not (table.is_over or table.is_watching) and move_box(bool(table.offered)),
        )

    def _settings(self) -> Html:
        table = self.table
        has_bots = not all(seat.is_person for seat in table.seats)
        return tag(
            "div.sh-minor",
            button("Replay", "replay", disabled=not story.latest(table.events)),
            has_bots
            and not (table.is_over or table.is_watching)
            and button("Hurry", "hurry", aria_pressed=str(self.is_hurried).lower()),
            self.sound_button(),
            self.extras(),
            data_key="extras",
        )
