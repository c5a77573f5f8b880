"""`Board`: the widget to build your own notebook with."""

from __future__ import annotations

import inspect
import os
from collections.abc import Callable, Iterable
from typing import Any

import traitlets
from ipywidgets import CallbackDispatcher

from stonehenge_nb import InvalidSetup, Match, Move, State
from stonehenge_nb.drawing import shading
from stonehenge_nb.engine import checks, record
from stonehenge_nb.engine.edge import plain, public
from stonehenge_nb.engine.errors import quoted, unknown
from stonehenge_nb.tables.bare import MOVER, BareTable
from stonehenge_widgets.jupyter.widget import PageWidget
from stonehenge_widgets.page.top_bar import ALONE
from stonehenge_widgets.screens.bare import BareScreen
from stonehenge_widgets.screens.screen import Screen, Visit

_USUAL: Any = object()


class Board(PageWidget):
    """A game's board and its choices, bound both ways to a match, or showing a position.

    source: an `sh.Match`, or a state. On a state, the user picks chance's outcomes too.
    seat: whose view and moves to show. None is the public's, and "mover" follows the turn.
        By default it is "mover", but 0 for a match with secrets.
    marks: places to point at. `places` lists them, and a number n stands for "space n".
    shades: a number for each of some places, which are coloured by size.
    legend, format: what those numbers are, and how to write them, such as "Chance" and ".0%".
    controls: False makes it a small figure, with nothing to press.

    These are all traits, as are `state` and `match`. Assigning `state` lets go of the match.
    """

    state: Any = traitlets.Any()
    match: Any = traitlets.Any()
    seat: Any = traitlets.Any()
    marks: Any = traitlets.Any(())
    shades: Any = traitlets.Any()
    legend: Any = traitlets.Any("")
    format: Any = traitlets.Any("")
    controls: Any = traitlets.Any(True)

    @public
    def __init__(
        self,
        source: Match | State,
        seat: int | str | None = _USUAL,
        *,
        marks: Iterable[str | int] = (),
        shades: Any = None,
        legend: str = "",
        format: str = "",
        controls: bool = True,
        **traits: Any,
    ) -> None:
        if not isinstance(source, Match | State):
            raise InvalidSetup(
                f"A board shows an sh.Match(...) or an sh.position(...), not {quoted(source)}."
            )
        for name in traits.keys() - self.class_trait_names():
            known = [*inspect.signature(Board.__init__).parameters][2:-1]
            raise InvalidSetup(unknown("Board argument", name, [*known, "layout"]))
        if seat is _USUAL:
            seat = 0 if isinstance(source, Match) and source.game.has_secrets else MOVER
        self._moved = CallbackDispatcher()
        self._taking: list[tuple[str, object]] = []

        def opener(page: Visit) -> Screen:
            self._screen = BareScreen(page, self._table(page, source, seat))
            return self._screen

        super().__init__(ALONE, opener=opener, **traits)
        try:
            self.seat, self.marks, self.shades = seat, marks, shades
            self.legend, self.format, self.controls = legend, format, controls
        except InvalidSetup:
            self.close()
            raise
        if self.marks or self.shades or not self.controls:
            self.send_state("_stand_in")

    @property
    def places(self) -> tuple[str, ...]:
        """The names that `marks` and `shades` can use."""
        return self._screen.places

    @property
    def _is_figure(self) -> bool:
        return not self.controls

    def on_move(self, callback: Callable[[Move], object], remove: bool = False) -> None:
        """Call `callback(move)` after each move that is made on this board."""
        checks.require(callable(callback), f"callback must be a function, not {quoted(callback)}.")
        self._moved.register_callback(callback, remove)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the picture, as this board's seat sees it, to an SVG file."""
        is_svg = str(path).lower().endswith(".svg")
        checks.require(is_svg, f"The picture is SVG, so its name must end in .svg: {path}.")
        checks.require(self.svg, "This board has been closed.")
        record.write_file(path, self.svg or "")

    def _table(self, page: Visit, source: Match | State, seat: object) -> BareTable:
        players = (source.state if isinstance(source, Match) else source).players
        return BareTable(source, _read_seat(seat, players), page.refresh, self._moved)

    def _take(self, name: str, value: object) -> None:
        self._taking.append((name, value))
        try:
            super()._take(name, value)
        finally:
            self._taking.pop()

    # Validators, not observers, because assigning the very state on show must let go too.
    @traitlets.validate("state", "match")
    def _turn_to(self, proposal: Any) -> object:
        name, source, screen = proposal.trait.name, proposal.value, self._screen
        if self._taking and self._taking[-1][0] == name and self._taking[-1][1] is source:
            return source
        if name == "match" and source is None:
            source = self.state
        elif not isinstance(source, kind := State if name == "state" else Match):
            raise InvalidSetup(f"{name} must be an sh.{kind.__name__}, not {quoted(source)}.")
        table = self._table(screen.page, source, self.seat)
        screen.close()
        screen.show(table)
        self._redraw()
        return proposal.value

    @traitlets.validate("seat")
    def _check_seat(self, proposal: Any) -> object:
        return _read_seat(plain(proposal.value), self._screen.state.players)

    @traitlets.validate("marks")
    def _check_marks(self, proposal: Any) -> list[Any]:
        given = plain(proposal.value)
        is_one = isinstance(given, str | int)
        marks = [given] if is_one else [] if given is None else checks.items("marks", given)
        self._screen.marks = tuple(shading.place_names(marks, self.places))
        return marks

    @traitlets.validate("shades")
    def _check_shades(self, proposal: Any) -> dict[Any, Any]:
        shades = shading.read_shades(proposal.value)
        self._screen.shades = dict(zip(shading.place_names(shades, self.places), shades.values()))
        return shades

    @traitlets.validate("legend", "format", "controls")
    def _check_look(self, proposal: Any) -> object:
        name, value = proposal.trait.name, plain(proposal.value)
        if name == "controls":
            is_flag = isinstance(value, bool)
            checks.require(is_flag, f"controls must be True or False, not {quoted(value)}.")
        else:
            shading.check_wording(*((value, "") if name == "legend" else ("", value)))
        setattr(self._screen, name, value)
        return value

    @traitlets.observe("seat")
    def _sit(self, change: Any) -> None:
        self._screen.table.sit(change.new)

    @traitlets.observe("marks", "shades", "legend", "format", "controls")
    def _redraw(self, change: object = None) -> None:
        self._screen.page.refresh()


def _read_seat(seat: object, players: int) -> int | str | None:
    if seat is None or seat == MOVER:
        return None if seat is None else MOVER
    return checks.whole(f"The seat, unless it is None or {MOVER!r},", seat, 0, players - 1)
