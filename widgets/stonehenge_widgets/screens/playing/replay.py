"""Looking back over a game, a move at a time."""

from collections.abc import Callable

from stonehenge_nb.drawing.scene import Display
from stonehenge_nb.engine import checks
from stonehenge_nb.tables.base import Table
from stonehenge_widgets.markup import Content, Html, blocks, button, forms, story, tag
from stonehenge_widgets.markup.board import BoardMarkup, status, stepper


class Replay:
    def __init__(self, table: Table, leave: Callable[[], None]) -> None:
        self._table, self._leave = table, leave
        self.at = table.move_number  # of the position on show
        self._seat = table.viewer

    def _stops(self) -> list[int]:
        """Every position that waited for a player, and the last."""
        events = self._table.events
        return [*(n for n, told in enumerate(events) if isinstance(told.mover, int)), len(events)]

    def seek(self, index: int | str) -> None:
        stops = self._stops()
        self.at = stops[checks.whole("The step", index, 0, len(stops) - 1)]

    def see_as(self, seat: int | None) -> None:
        self._seat = seat

    def render(self, buttons: Content) -> Html:
        """`buttons` are the table's own, for the position on show."""
        table, stops, display = self._table, self._stops(), Display(self._table.names)
        index, last = sum(stop < self.at for stop in stops[:-1]), len(stops) - 1
        view, events = table.replay(stops[index], self._seat)
        board, news = BoardMarkup.of(view, events, display), display.say(story.latest(events))
        slider = forms.text_box("stop", index, self.seek, type="range", max=last, aria_label="Move")
        eyes = [(None, "Everybody"), *enumerate(table.names)]
        seen_by = forms.field("As seen by", forms.select("seat", eyes, self._seat, self.see_as))
        controls = tag(
            "div.sh-replay", slider, table.is_over and table.game.has_secrets and seen_by
        )
        steps = stepper(self.seek, range(len(stops)), index, leads=False, data_repeat=True)
        return board.layout(
            status(tag("b", f"Replay, move {index} of {last}."), " ", news),
            board.menus(controls, blocks.buttons(buttons)),
            tools=(steps, button("Done", self._leave, class_="sh-primary")),
            more=(story.log(events, table.names), board.description()),
        )
