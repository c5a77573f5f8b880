"""The decisions that mattered: listed, then one at a time with both moves, or tried again."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from stonehenge_nb import Move, StonehengeError, View
from stonehenge_nb.drawing import scene_of
from stonehenge_nb.drawing.scene import Display
from stonehenge_nb.engine.events import Event, event
from stonehenge_nb.learning.coach import Moment, Retrial
from stonehenge_nb.tables.base import Table
from stonehenge_widgets.markup import Content, Html, button, icon, tag
from stonehenge_widgets.markup.board import BoardMarkup, move_box, onward, status, stepper
from stonehenge_widgets.screens.chooser import Chooser
from stonehenge_widgets.screens.playing.marks import badge, marks
from stonehenge_widgets.screens.screen import Job, Visit, in_slices

_DECISIONS_A_FRAME = 3
_LIST = -1  # in place of a move number: the list of moments


class Review:
    """A part of a table's screen. Its tries never touch the match."""

    def __init__(self, page: Visit, table: Table, leave: Callable[[], None]) -> None:
        self._page, self._table, self._leave = page, table, leave
        self._review, self._display = table.review(), Display(table.names)
        self._weighing, self._judging = Job(page), Job(page)
        self.revision = 0
        self._chooser = Chooser(page, self, "review ")
        self.moment(_LIST)

    def moment(self, move_number: int) -> None:
        self._moment = None if move_number == _LIST else self._review.at(move_number)[0]
        self.at = self._moment.move_number if self._moment else self._table.move_number
        self._is_trying = False
        self._shown: Move | None = None  # the board is as that move leaves it
        self._retrial: Retrial | None = None
        self._judging.stop()
        self.revision += 1

    def retry(self, move_number: int) -> None:
        self.moment(move_number)
        self._is_trying = bool(self._moment and self._moment.swing < 0)

    def outcome(self, move: Move) -> None:
        self._shown = None if move is self._shown else move

    def play(self, move: str) -> None:
        if self._shown or not self._moment:
            raise StonehengeError("There is no move to make just now.")
        position = self._review.position(self._moment)
        position.apply(move)
        self._shown = position.parse(move)
        self.revision += 1
        self.enter()

    def enter(self) -> None:
        if not self._weighing.is_running:
            self._weighing.start(self._weigh())
        if self._is_trying and self._moment and self._shown and not self._retrial:
            self._judging.start(self._judge(self._moment, self._shown))

    def close(self) -> None:
        self._weighing.stop()
        self._judging.stop()

    async def _weigh(self) -> None:
        review = self._review
        while review.done < review.total:
            await in_slices(review.weigh_next())
            await asyncio.sleep(0.001)
            if review.done % _DECISIONS_A_FRAME == 0 or review.done == review.total:
                self._page.refresh()

    async def _judge(self, slip: Moment, move: Move) -> None:
        self._retrial = await in_slices(self._review.retry(slip, move))
        self._page.refresh()

    def render(self, buttons: Content) -> Html:
        """`buttons` are the table's own, for the position on show."""
        self._chooser.follow(self)
        if not (moment := self._moment):
            return self._listing()
        return self._trying(moment) if self._is_trying else self._comparing(moment, buttons)

    def _phrase(self, moment: Moment, move: Move) -> str:
        view = self._review.position(moment).view(moment.seat)
        return self._display.say(self._table.game.phrase(view, move))

    def _heading(self, moment: Moment) -> str:
        table = self._table
        number = 1 + sum(isinstance(e.mover, int) for e in table.events[: moment.move_number])
        whose = "" if len(table.people) == 1 else f", {table.names[moment.seat]}"
        return f"Move {number}{whose}"

    def _seen(self, moment: Moment) -> tuple[View, tuple[Event, ...]]:
        """As the mover saw it; or would have, after the move on show."""
        position = self._review.position(moment)
        _, events = self._table.replay(moment.move_number, moment.seat)
        if self._shown is None:
            return position.view(moment.seat), events
        after = position.apply(self._shown)
        told = event(position, self._shown, after, moment.seat)
        return after.view(moment.seat).offering(), (*events, told)

    def _listing(self) -> Html:
        review, table = self._review, self._table
        board = BoardMarkup.of(*table.replay(table.move_number, table.viewer), self._display)
        is_done = review.done == review.total
        progress = tag("progress", value=review.done, max=review.total, aria_label="Reviewing")
        words = "The decisions that mattered most." if is_done else "The coach is reviewing…"
        if is_done and not review.moments:
            words = "No single decision made a clear difference."
        return board.layout(
            status(tag("b", words)),
            tag("div.sh-moments", not is_done and progress, map(self._row, review.moments)),
            tools=button("Done", self._leave, class_="sh-primary"),
            more=board.description(),
        )

    def _row(self, moment: Moment) -> Html:
        """It keeps the better move to itself, so that a slip can be tried again."""
        is_slip, number = moment.swing < 0, moment.move_number
        heading, played = self._heading(moment), self._phrase(moment, moment.played)
        effect = tag("small", f" {'Cost' if is_slip else 'Gained'} {moment.margin}")
        words = (icon(badge(not is_slip)), tag("span", f"{heading}: {played}", effect))
        show = button(words, self.moment, number, class_=is_slip and "sh-slip")
        retry = button("Retry", self.retry, number, aria_label=f"Retry: {heading}")
        return tag("div", show, is_slip and retry, data_key=number)

    def _steps(self, turn: Callable[[int], None], *, leads: bool) -> Content:
        later = (each.move_number for each in self._review.moments if each.move_number > self.at)
        done = button("Done", self._leave, **onward(leads))
        return stepper(turn, [_LIST, self.at, *later], 1, done, leads=leads)

    def _comparing(self, moment: Moment, buttons: Content) -> Html:
        (view, events), is_slip, say = self._seen(moment), moment.swing < 0, self._display.say
        scene = scene_of(view.offering(), events, self._display)
        better, worse = (moment.rival, moment.played) if is_slip else (moment.played, moment.rival)
        if not self._shown:
            drawn = marks(better, worse, view, events, self._table.names)
            scene = replace(scene, live=(*scene.live, *drawn))

        def side(label: str, move: Move) -> Html:
            words = tag("span", label, tag("small", " ", self._phrase(moment, move)))
            face, is_shown = (icon(badge(move is better)), words), move is self._shown
            return button(face, self.outcome, move, pressed=is_shown, title="Show what it does")

        rival = side("Better" if is_slip else "Next best", moment.rival)
        both = tag("div.sh-both", side("Played", moment.played), rival)
        board = BoardMarkup(scene, self._display)
        retry = is_slip and button("Retry", self.retry, self.at, data_key="again")
        return board.layout(
            status(tag("b", self._heading(moment), ". "), say(moment.verdict)),
            tag("p.sh-advice", say(moment.reason)),
            tag("div.sh-choices", both, data_key="choices"),
            tools=(self._steps(self.moment, leads=True), retry),
            more=(tag("div.sh-minor", buttons), board.description()),
        )

    def _trying(self, slip: Moment) -> Html:
        (view, events), retrial = self._seen(slip), self._retrial
        offered = tuple(map(str, view.legal_moves()))
        display = Display(self._table.names, offered, self._chooser.selection)
        board, is_mended = (
            BoardMarkup.of(view, events, display),
            bool(retrial and retrial.is_mended),
        )
        if retrial:
            said = status(display.say(retrial.verdict), tone="good" if is_mended else "refused")
        elif self._shown:
            said = status("The coach is thinking…")
        else:
            order = f"Find a better move than {self._phrase(slip, slip.played)}."
            said = status(self._heading(slip), ". ", tag("b", order))
        again = button("Try again", self.retry, self.at, class_="sh-primary")
        answer = button("Answer", self.moment, self.at, data_key="hint")
        return board.layout(
            self._chooser.refusal(display) or said,
            board.menus(bool(retrial) and not is_mended and again),
            tools=(self._steps(self.retry, leads=is_mended), answer, bool(offered) and move_box()),
            more=board.description(),
            controls=self._chooser.controls,
        )
