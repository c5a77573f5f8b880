"""The board and its choices alone, with a notebook's marks and shades."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from stonehenge_nb import Match, Move, State, View
from stonehenge_nb.drawing import scene_of
from stonehenge_nb.drawing.scene import Choice, Display, Menu
from stonehenge_nb.drawing.shading import shaded
from stonehenge_nb.tables.bare import BareTable
from stonehenge_widgets.markup import Html, button, story
from stonehenge_widgets.markup.board import BoardMarkup, move_box
from stonehenge_widgets.screens.chooser import Chooser
from stonehenge_widgets.screens.screen import Screen, Visit

_OUTCOMES_SHOWN = 12  # more are folded away


class BareScreen(Screen):
    def __init__(self, page: Visit, table: BareTable) -> None:
        super().__init__(page)
        self.table, self._chooser = table, Chooser(page, table)
        self.marks: tuple[str, ...] = ()
        self.shades: Mapping[str, Any] = {}
        self.legend, self.format, self.controls = "", "", True

    @property
    def state(self) -> State:
        return self.table.state

    @property
    def match(self) -> Match | None:
        return self.table.match

    @property
    def places(self) -> tuple[str, ...]:
        return tuple(scene_of(self.table.view.offering(), (), Display(self.table.names)).places)

    def close(self) -> None:
        self.table.close()

    def show(self, table: BareTable) -> None:
        self.table = table

    def keep_up(self) -> None:
        self._chooser.follow(self.table)

    def render(self) -> Html:
        table, chooser = self.table, self._chooser
        view = table.view if self.controls else table.view.offering()
        outcomes = table.outcomes if self.controls else {}
        offered = tuple(map(str, outcomes or view.legal_moves()))
        display = Display(table.names, () if outcomes else offered, chooser.selection, self.marks)
        scene = scene_of(view, table.events, display)
        scene = shaded(scene, self.shades, self.legend, self.format, self.marks)
        if not self.controls:
            return BoardMarkup(scene, display).figure()
        if outcomes:
            scene = replace(scene, menus=(_outcomes(outcomes), *scene.menus))
        board = BoardMarkup(scene, replace(display, offered=offered))
        chance = button("At random", table.leave_to_chance, at=chooser.at, class_="sh-primary")
        return board.layout(
            chooser.refusal(display) or self._status(view, display, board.asks),
            board.menus(bool(outcomes) and chance),
            tools=not view.is_over and move_box(bool(offered)),
            more=board.description(),
            controls=chooser.controls,
        )

    def _status(self, view: View, display: Display, asks: str) -> Html:
        game = self.table.game
        if view.is_over:
            return story.ending(view, display)
        if isinstance(view.to_move, int):
            name = display.names[view.to_move]
            prompt = view.moves and (asks or display.say(game.prompt(view)))
            order = f"{name}: {prompt}" if prompt else f"{name} to move."
        else:
            order = "Choose what chance brings."
        return story.news(self.table.events, display, order)

    def __repr__(self) -> str:
        return f"Board({self.table.view!r})"


def _outcomes(weights: Mapping[Move, int | None]) -> Menu:
    total = sum(filter(None, weights.values()))
    choices = tuple(
        Choice(
            str(move).removeprefix(f"{move.kind} "),
            str(move),
            detail=str(Fraction(weight, total)) if weight else "",
            spoken=str(move),
        )
        for move, weight in weights.items()
    )
    is_long = len(choices) > _OUTCOMES_SHOWN
    kind = next(iter(weights)).kind
    return Menu(
        "Choose" if is_long else kind.title(), choices, columns=6 if is_long else 3, folded=is_long
    )
