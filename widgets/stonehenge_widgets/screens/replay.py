"""Looking back over a game: with a slider, or through the coach's review."""

from collections.abc import Callable

from stonehenge_nb.drawing.scene import Display
from stonehenge_nb.engine import checks
from stonehenge_nb.tables.base import Table
from stonehenge_widgets.markup import Rendering, button, field, select, story, tag
from stonehenge_widgets.markup.board import BoardMarkup, status
from stonehenge_widgets.screens.review import ReviewScreen
from stonehenge_widgets.screens.screen import Action, Screen, Visit


class Replay(Screen):
    def __init__(self, page: Visit, table: Table) -> None:
        super().__init__(page)
        self.at: int | None = None  # the move number on show; None while the game itself is
        self._table = table
        self._seat = table.viewer
        self._review: ReviewScreen | None = None

    def enter(self) -> None:
        if self._review:
            self._review.enter()

    def close(self) -> None:
        if self._review:
            self._review.close()
        self.at = self._review = None

    def act(self, action: Action) -> None:
        if review := self._review:
            review.act(action)
            self.at = review.moment.move_number if review.moment else self._table.move_number
        super().act(action)

    def on_replay(self, action: Action) -> None:
        self.at = self._table.move_number
        self.page.browser.focus("input[type=range]")

    def on_leave_replay(self, action: Action) -> None:
        self.close()

    def on_seek(self, action: Action) -> None:
        if self.at is None or self._review:
            return
        stops = self._stops()
        index = checks.whole("The step", action.value or action.form["stop"], 0, len(stops) - 1)
        self.at = stops[index]
        if "seat" in action.form:
            self._seat = int(action.form["seat"]) if action.form["seat"] else None

    def on_review(self, action: Action) -> None:
        self.close()
        self._review = ReviewScreen(self.page, self._table)
        self.at = self._table.move_number
        self.enter()

    def _stops(self) -> list[int]:
        """Every position that waited for a player, and the last."""
        events = self._table.events
        return [*(n for n, told in enumerate(events) if isinstance(told.mover, int)), len(events)]

    def render(
        self, at: str = "", buttons: Callable[[bool], object] = lambda is_at_the_end: None
    ) -> Rendering:
        if self._review:
            return self._review.render(self._review.moment and buttons(False))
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
        return board.layout(
            status(tag("b", where), " ", display.say(story.latest(events))),
            board.menus(controls, tag("div.sh-buttons", buttons(index == len(stops) - 1))),
            tools=button("Back to the game", "leave_replay", class_="sh-primary"),
            more=(story.log(events, table.names), board.description()),
            at=at,
        )
