"""Stepping through a game with a slider, and the coach's review on it."""

import asyncio
from collections.abc import Callable

from stonehenge_nb.coach import Moment, Review
from stonehenge_nb.games import reading
from stonehenge_nb.games.words import with_names
from stonehenge_nb.tables.table import Table
from stonehenge_widgets.markup import Html, Rendering, button, field, select, story, tag
from stonehenge_widgets.markup.board import BoardMarkup, status
from stonehenge_widgets.scenes.scene import Display
from stonehenge_widgets.screens.screen import Action, Screen, Visit, in_slices

_DECISIONS_A_FRAME = 3


class Replay(Screen):
    def __init__(self, page: Visit, table: Table) -> None:
        super().__init__(page)
        self.at: int | None = None  # the move number on show; None while the game itself is
        self._table = table
        self._seat = table.viewer
        self._review: Review | None = None
        self._reviewing: asyncio.Task[None] | None = None

    def close(self) -> None:
        self.at = self._review = None
        if self._reviewing:
            self._reviewing.cancel()

    def on_replay(self, action: Action) -> None:
        self.at = self._table.move_number
        self.page.browser.focus("input[type=range]")

    def on_leave_replay(self, action: Action) -> None:
        self.close()

    def on_seek(self, action: Action) -> None:
        if self.at is None:
            return
        stops = self._stops()
        index = reading.whole("The step", action.value or action.form["stop"], 0, len(stops) - 1)
        self.at = stops[index]
        if "seat" in action.form:
            self._seat = int(action.form["seat"]) if action.form["seat"] else None

    def on_review(self, action: Action) -> None:
        self.close()
        self._review = self._table.review()
        self.at = self._table.move_number
        self.enter()

    def enter(self) -> None:
        if self._review:
            self._reviewing = self.page.run(self._weigh(self._review))

    async def _weigh(self, review: Review) -> None:
        while review.done < review.total:
            await in_slices(review.weigh_next())
            await asyncio.sleep(0.001)
            if review.done % _DECISIONS_A_FRAME == 0 or review.done == review.total:
                self.page.refresh()

    def on_moment(self, action: Action) -> None:
        number = reading.whole("The move", action.value, 0, self._table.move_number)
        for moment in self._review.at(number) if self._review else ():
            self.at, self._seat = number, moment.seat

    def _stops(self) -> list[int]:
        """Every position that waited for a player, and the last."""
        events = self._table.events
        return [*(n for n, told in enumerate(events) if isinstance(told.mover, int)), len(events)]

    def render(
        self, at: str = "", buttons: Callable[[bool], object] = lambda is_at_the_end: None
    ) -> Rendering:
        table, stops = self._table, self._stops()
        index = sum(stop < (self.at or 0) for stop in stops[:-1])
        view, events = table.replay(stops[index], self._seat)
        display = Display(table.names)
        board = BoardMarkup.of(view, events, display)
        where = f"Replay, move {index} of {len(stops) - 1}."
        slider = tag(
            "input", type="range", name="stop", max=len(stops) - 1, value=index, aria_label="Move"
        )
        eyes = [("", "Everybody"), *enumerate(table.names)]
        seen_by = select("seat", eyes, "" if self._seat is None else self._seat)
        back, on = (
            button(
                sign,
                "seek",
                to,
                aria_label=label,
                data_repeat=True,
                disabled=to in (-1, len(stops)),
            )
            for sign, label, to in (
                ("‹", "Previous move", index - 1),
                ("›", "Next move", index + 1),
            )
        )
        controls = tag(
            "form.sh-replay",
            tag("div.sh-slider", back, slider, on),
            table.is_over and table.game.has_secrets and field("As seen by", seen_by),
            data_change="seek",
        )
        ways_out = tag(
            "div.sh-buttons",
            button("Back to the game", "leave_replay", class_="sh-primary"),
            buttons(index == len(stops) - 1),
        )
        return board.layout(
            status(tag("b", where), " ", display.say(story.latest(events))),
            board.menus(controls, ways_out),
            self._review and self._findings(self._review),
            more=(story.log(events, table.names), board.description()),
            at=at,
        )

    def _findings(self, review: Review) -> Html:
        is_done = review.done == review.total
        progress = tag("progress", value=review.done, max=review.total, aria_label="Reviewing")
        moments = sorted({*review.moments, *review.at(self.at)}, key=lambda each: each.move_number)
        nothing = tag("p", "No single decision made a clear difference.")
        return tag(
            "div.sh-review",
            tag("h2", "The decisions that mattered most"),
            not is_done and progress,
            [self._moment(moment) for moment in moments] or (is_done and nothing),
            data_key="review",
        )

    def _moment(self, moment: Moment) -> Html:
        names, is_shown = self._table.names, moment.move_number == self.at
        number = self._stops().index(moment.move_number) + 1
        return button(
            (
                tag("b", f"Move {number}, {names[moment.seat]}. "),
                moment.verdict,
                is_shown and tag("small", " ", with_names(moment.reason, names)),
            ),
            "moment",
            moment.move_number,
            aria_pressed=str(is_shown).lower(),
            class_="sh-slip" if moment.swing < 0 else "sh-call",
            data_key=moment.move_number,
        )
