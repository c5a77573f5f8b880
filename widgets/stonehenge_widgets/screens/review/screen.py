"""The decisions that mattered: listed, then one at a time with both moves, or tried again."""

import asyncio
from collections.abc import Coroutine
from dataclasses import replace
from typing import Any

from stonehenge_nb.drawing import scene_of
from stonehenge_nb.drawing.scene import Display
from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_nb.engine.events import Event, event
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.state import View
from stonehenge_nb.learning.coach import Moment, Retrial
from stonehenge_nb.tables.base import Table
from stonehenge_widgets.markup import Html, Rendering, button, icon, tag
from stonehenge_widgets.markup.board import MOVE_BOX, BoardMarkup, move_box, refusal, status
from stonehenge_widgets.screens.review.marks import badge, marks
from stonehenge_widgets.screens.screen import Action, Screen, Visit, in_slices

_DECISIONS_A_FRAME = 3


class ReviewScreen(Screen):
    """A part of a table's screen. Its tries never touch the match."""

    def __init__(self, page: Visit, table: Table) -> None:
        super().__init__(page)
        self._table, self._review = table, table.review()
        self._display = Display(table.names)
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._revision = 0
        self._open(None)

    def _open(self, moment: Moment | None, *, is_trying: bool = False) -> None:
        self.moment, self._is_trying = moment, is_trying
        self._shown: Move | None = None  # the board is as that move leaves it
        self._retrial: Retrial | None = None
        self._refused: StonehengeError | None = None
        self._selection = ""
        self._revision += 1
        if judging := self._tasks.pop("judging", None):
            judging.cancel()

    @property
    def _at(self) -> str:
        """Unlike any of the table's, which so takes a try for a stale click."""
        return f"review {self._revision}"

    def enter(self) -> None:
        self._run("weighing", self._weigh())
        if self._is_trying and self.moment and self._shown and not self._retrial:
            self._run("judging", self._judge(self.moment, self._shown))

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    def _run(self, job: str, work: Coroutine[Any, Any, None]) -> None:
        if job in self._tasks:
            self._tasks[job].cancel()
        self._tasks[job] = self.page.run(work)

    async def _weigh(self) -> None:
        review = self._review
        while review.done < review.total:
            await in_slices(review.weigh_next())
            await asyncio.sleep(0.001)
            if review.done % _DECISIONS_A_FRAME == 0 or review.done == review.total:
                self.page.refresh()

    async def _judge(self, slip: Moment, move: Move) -> None:
        self._retrial = await in_slices(self._review.retry(slip, move))
        self.page.refresh()

    def _named(self, action: Action) -> Moment | None:
        return next(iter(self._review.at(int(action.value))), None) if action.value else None

    def on_moment(self, action: Action) -> None:
        self._open(self._named(action))

    def on_retry(self, action: Action) -> None:
        slip = self._named(action)
        self._open(slip, is_trying=bool(slip and slip.swing < 0))

    def on_outcome(self, action: Action) -> None:
        if self.moment and not self._is_trying:
            move = self.moment.played if action.value == "played" else self.moment.rival
            self._shown = None if move is self._shown else move

    def on_pick(self, action: Action) -> None:
        if action.at == self._at:
            self._selection, self._refused = action.value, None

    def on_move(self, action: Action) -> None:
        if not (self.moment and self._is_trying and not self._shown and action.at == self._at):
            return
        position = self._review.position(self.moment)
        try:
            position.apply(action.value)
        except StonehengeError as error:
            self._refused = error
        else:
            self._shown, self._refused = position.parse(action.value), None
            self._run("judging", self._judge(self.moment, self._shown))
            self.page.browser.clear(MOVE_BOX)

    def on_typed(self, action: Action) -> None:
        if text := action.form.get("move", "").strip():
            self.on_move(replace(action, value=text))

    def render(self, buttons: object = None) -> Rendering:
        """`buttons` are the table's own, for the position on show."""
        if self.moment is None:
            return self._listing()
        if self._is_trying:
            return self._trying(self.moment)
        return self._comparing(self.moment, buttons)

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

    def _listing(self) -> Rendering:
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
            tools=button("Back to the game", "leave_replay", class_="sh-primary"),
            more=board.description(),
            at=self._at,
        )

    def _row(self, moment: Moment) -> Html:
        """It keeps the better move to itself, so that a slip can be tried again."""
        is_slip, number = moment.swing < 0, moment.move_number
        heading, played = self._heading(moment), self._phrase(moment, moment.played)
        effect = tag("small", f" {'Cost' if is_slip else 'Gained'} {moment.margin}")
        words = (icon(badge(not is_slip)), tag("span", f"{heading}: {played}", effect))
        return tag(
            "div",
            button(words, "moment", number, class_=is_slip and "sh-slip"),
            is_slip and button("Retry", "retry", number, aria_label=f"Retry: {heading}"),
            data_key=number,
        )

    def _tools(self, moment: Moment, middle: object, *, leads: bool) -> tuple[object, ...]:
        later = [each for each in self._review.moments if each.move_number > moment.move_number]
        action = "retry" if self._is_trying else "moment"
        look = {
            "class_": "sh-primary" if leads else "sh-onward",
            "data_first": leads,
            "data_key": "next",
        }
        onward = (
            button("Next", action, later[0].move_number, **look)
            if later
            else button("Done", "leave_replay", **look)
        )
        return button("Back", "moment", data_key="back"), middle, onward

    def _comparing(self, moment: Moment, buttons: object) -> Rendering:
        (view, events), is_slip = self._seen(moment), moment.swing < 0
        scene = scene_of(view.offering(), events, self._display)
        sides = (("played", moment.played, not is_slip), ("rival", moment.rival, is_slip))
        if not self._shown:
            ranked = (moment.rival, moment.played) if is_slip else (moment.played, moment.rival)
            drawn = marks(*ranked, view, events, self._table.names)
            scene = replace(scene, live=(*scene.live, *drawn))
        labels = {"played": "Played", "rival": "Better" if is_slip else "Next best"}
        both = (
            button(
                (
                    icon(badge(is_better)),
                    tag("span", labels[side], tag("small", " ", self._phrase(moment, move))),
                ),
                "outcome",
                side,
                aria_pressed=str(move is self._shown).lower(),
                title="Show what it does",
            )
            for side, move, is_better in sides
        )
        board, say = BoardMarkup(scene, self._display), self._display.say
        retry = is_slip and button("Retry", "retry", moment.move_number, data_key="again")
        return board.layout(
            status(tag("b", self._heading(moment), ". "), say(moment.verdict)),
            tag("p.sh-advice", say(moment.reason)),
            tag("div.sh-choices", tag("div.sh-both", both), data_key="choices"),
            tools=self._tools(moment, retry, leads=True),
            more=(tag("div.sh-minor", buttons), board.description()),
            at=self._at,
        )

    def _trying(self, slip: Moment) -> Rendering:
        view, events = self._seen(slip)
        offered = tuple(map(str, view.legal_moves()))
        display = replace(self._display, offered=offered, selection=self._selection * bool(offered))
        board, retrial = BoardMarkup.of(view, events, display), self._retrial
        again = None
        if self._refused:
            said = status(refusal(self._refused, display), tone="refused")
        elif retrial:
            said = status(
                display.say(retrial.verdict), tone="good" if retrial.is_mended else "refused"
            )
            if not retrial.is_mended:
                again = button("Try again", "retry", slip.move_number, class_="sh-primary")
        elif self._shown:
            said = status("The coach is thinking…")
        else:
            order = f"Find a better move than {self._phrase(slip, slip.played)}."
            said = status(self._heading(slip), ". ", tag("b", order))
        answer = button("Answer", "moment", slip.move_number, data_key="hint")
        tools = self._tools(slip, answer, leads=bool(retrial and retrial.is_mended))
        return board.layout(
            said,
            board.menus(again),
            tools=(*tools, bool(offered) and move_box()),
            more=board.description(),
            at=self._at,
        )
