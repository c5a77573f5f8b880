"""A table on screen: the board, whose move it is, hand-overs, bots' pace, hints and the log."""

import asyncio
import time

from stonehenge_nb.coach import Hint
from stonehenge_nb.games.events import Event
from stonehenge_nb.games.state import View
from stonehenge_nb.games.words import seat_name, with_names
from stonehenge_nb.table import BotFailed, Table
from stonehenge_widgets.markup import Html, button, join, tag
from stonehenge_widgets.scenes.scene import Display
from stonehenge_widgets.screen import Action, Host, in_slices
from stonehenge_widgets.screens import story
from stonehenge_widgets.screens.board import MOVE_BOX, Board, move_box, refusal, status
from stonehenge_widgets.screens.choosing import ChoosingScreen
from stonehenge_widgets.screens.replay import Replay

PAUSE_SECONDS = 0.85  # before a step that plays itself
HURRIED_SECONDS = 0.02
OWN_MOVE_SECONDS = 0.06  # even in a hurry, a person's own move is painted first


class TableScreen(ChoosingScreen):
    """Subclasses say where the game is kept (`changed`) and what else can be done (`extras`)."""

    is_table = True

    def __init__(self, page: Host, table: Table) -> None:
        super().__init__(page)
        self.game, self.title = table.game.name, table.game.title
        self._driver: asyncio.Task[None] | None = None
        self._coach: asyncio.Task[None] | None = None
        self._tables = 0
        self._undone_at: str | None = None
        self.sit_at(table)

    def sit_at(self, table: Table) -> None:
        self.stop()
        self.table = table
        self._tables += 1
        self.replay = Replay(self.page, table)
        self.selection = ""
        self._hint: Hint | None = None
        self._hint_stage = 0

    def stop(self) -> None:
        """End the background work."""
        for task in (self._driver, self._coach):
            if task:
                task.cancel()
        self._driver = self._coach = None

    def enter(self) -> None:
        self.stop()
        self._hint, self._hint_stage = None, 0
        self.replay.enter()
        self._drive()

    def changed(self) -> None:
        """The table has moved on."""
        if self._coach:
            self._coach.cancel()
        self.selection, self.refused, self._hint, self._hint_stage = "", None, None, 0
        if self.table.viewer is None:
            self.page.browser.clear(MOVE_BOX)  # a half-typed move may name a secret
        self._drive()

    def extras(self) -> object:
        """More buttons, under those for undo, hints and pace."""
        return None

    def result_buttons(self) -> object:
        return None

    @property
    def revision(self) -> str:
        return f"{self._tables}.{self.table.revision}"

    @property
    def is_hurried(self) -> bool:
        return self.page.browser.get("hurry") == "yes"

    def play(self, move: str) -> None:
        self.replay.close()
        self.table.play(move)
        self.changed()

    def act(self, action: Action) -> None:
        self.replay.act(action)
        super().act(action)
        self._drive()

    def on_look(self, action: Action) -> None:
        if action.at == self.revision:
            self.table.look()

    def on_poll(self, action: Action) -> None:
        if action.at == self.revision:
            self.table.answer_poll(int(action.value) if action.value else None)
            self.changed()

    def on_undo(self, action: Action) -> None:
        # Bots may have moved since the click, so only a repeat of the last click is stale.
        if action.at != self._undone_at:
            self.table.undo()
            self._undone_at = action.at
            self.stop()
            self.changed()

    def on_play_from_here(self, action: Action) -> None:
        if self.replay.at is not None:
            self.table.rewind(self.replay.at)
            self.sit_at(self.table)
            self.changed()

    def on_hurry(self, action: Action) -> None:
        self.page.browser.set("hurry", None if self.is_hurried else "yes")

    def on_hint(self, action: Action) -> None:
        thinking = self.table.hint()
        self._hint_stage += 1

        async def consult() -> None:
            self._hint = await in_slices(thinking)
            self.page.refresh()

        if self._hint_stage == 1:
            self._coach = self.page.run(consult())

    def _drive(self) -> None:
        is_idle = self._driver is None or self._driver.done()
        if is_idle and self.table.is_moving_itself and self.replay.at is None:
            self._driver = self.page.run(self._move_by_itself())

    async def step(self) -> None:
        await in_slices(self.table.advance())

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
            self.changed()
            self.page.refresh()

    def render(self) -> Html:
        table = self.table
        if self.replay.at is not None:
            return self.replay.render(self.revision)
        view, events = table.view, table.events
        display = Display(table.names, table.offered, self.selection)
        hinted = str(self._hint.move) if self._hint and self._hint_stage > 1 else None
        board = Board(view, events, display, hinted)
        result = table.is_over and story.result(table, view, self.result_buttons())
        return board.layout(
            self.page,
            self._status(view, events, display),
            board.menus(result, self.poll_buttons(), self._look()),
            self._advice(),
            self._tools(),
            not (table.is_over or table.is_watching) and move_box(bool(table.offered)),
            story.log(events, table.names),
            board.description(),
            tag("div.sh-tools.sh-minor", self.extras(), data_key="extras"),
            at=self.revision,
            cover=self._handover(),
        )

    def _status(self, view: View, events: tuple[Event, ...], display: Display) -> Html:
        table = self.table
        if self.refused:
            return status(refusal(self.refused, display), tone="refused")
        if table.is_over:
            return status(
                tag("b", "Game over. "), display.say(table.game.verdict(view)), tone="good"
            )
        last = display.say(story.latest(events))
        return status(last and tag("span", last, " "), tag("b", self._next(view)))

    def _next(self, view: View) -> str:
        table = self.table
        name = table.names[view.to_move] if isinstance(view.to_move, int) else ""
        if poll := table.poll:
            return poll.question
        if table.needs_handover:
            return self._say(f"Pass the screen to {seat_name(table.chooser or 0)}.")
        if table.chooser is None:
            return "Playing on…" if view.to_move in table.people else f"{name} is playing…"
        prompt = self._say(table.game.prompt(view))
        return f"{name}: {prompt}" if len(table.people) > 1 else prompt

    def _say(self, text: str) -> str:
        return with_names(text, self.table.names)

    def _handover(self) -> Html | None:
        if not self.table.needs_handover:
            return None
        name = self.table.names[self.table.chooser or 0]
        return join(
            tag("p", "Next to look"),
            tag("p.sh-big", name),
            button("Show my cards", "look", class_="sh-primary", data_first=True),
            tag("p", "Everybody else, look away."),
        )

    def _look(self) -> Html | None:
        if not self.table.may_look or self.table.needs_handover:
            return None
        return button(self._say(f"Show {seat_name(self.table.chooser or 0)}'s cards"), "look")

    def poll_buttons(self) -> Html | None:
        poll = self.table.poll
        if poll is None:
            return None
        takers = (
            button(self._say(poll.taking_part.format(seat_name(seat))), "poll", seat)
            for seat in poll.seats
        )
        return tag(
            "div.sh-buttons", button(poll.declining, "poll", "", class_="sh-primary"), takers
        )

    def _advice(self) -> Html:
        hint, words = self._hint, "The coach is thinking…" if self._hint_stage else None
        if hint:
            words = hint.nudge if self._hint_stage == 1 else f"Try “{hint.move}”. {hint.reason}"
        said = words and tag("p.sh-advice", self._say(words))
        return tag("div.sh-live", said, aria_live="polite", data_key="advice")

    def _tools(self) -> Html:
        table = self.table
        has_bots = not all(seat.is_person for seat in table.seats)
        return tag(
            "div.sh-tools",
            table.can_rewind and button("Undo", "undo", disabled=not table.can_undo),
            table.gives_hints
            and not table.is_over
            and button(
                "Show the move" if self._hint_stage else "Hint",
                "hint",
                disabled=not table.can_hint or self._hint_stage > 1,
                data_key="hint",
            ),
            button("Replay", "replay", disabled=not story.latest(table.events)),
            has_bots
            and not (table.is_over or table.is_watching)
            and button("Hurry", "hurry", aria_pressed=str(self.is_hurried).lower()),
            data_key="tools",
        )
