"""An example as a figure: what happens, each sum in pieces, and the board before and after."""

from collections.abc import Sequence

from stonehenge_nb import Move, State
from stonehenge_nb.drawing.shapes import Art
from stonehenge_nb.drawing.svg import drawing, still_picture
from stonehenge_nb.engine.edge import public
from stonehenge_nb.learning.examples import Stage, Term
from stonehenge_widgets.jupyter.stills import image
from stonehenge_widgets.jupyter.widget import PageWidget
from stonehenge_widgets.markup import Html, tag
from stonehenge_widgets.page.top_bar import ALONE
from stonehenge_widgets.screens.example import StagesScreen
from stonehenge_widgets.screens.screen import Screen, Visit

# An export has no style sheet, so these are written into the HTML.
_ROW = "display:flex;flex-wrap:wrap;gap:8px"
_NIGHT = "background:#0e1430;color:#eef0fa;print-color-adjust:exact"  # or paper loses the words
_FRAME = f"{_ROW};{_NIGHT};padding:12px;border-radius:12px;font-size:15px"
_WORDS, _BOARD = "flex:1 1 320px", "flex:0 1 420px;min-width:0"
_LINE = f"{_ROW};align-items:center;padding:4px 0;border-bottom:1px solid #323c70"
_SUM = f"{_ROW};flex:0 1 440px;align-items:flex-end;text-align:center;color:#f5cd6b"
_PIECE_HEIGHT = 30


class FigureScreen(StagesScreen):
    @property
    def state(self) -> State:
        return self._stages[-1].state

    def pictures(self) -> dict[str, str]:
        first, last = self._stages[0], self._stages[-1]
        shown = {"Before": first, "After": last} if first.state != last.state else {"": last}
        return {
            caption: still_picture(self._board(stage).scene, is_upright=True)
            for caption, stage in shown.items()
        }

    def render(self) -> Html:
        boards = [
            tag("div", tag("div", tag("b", caption)), image(svg, caption), style=_BOARD)
            for caption, svg in self.pictures().items()
        ]
        words = tag("div", map(self._line, self._stages[1:]), role="status", style=_WORDS)
        return tag("div", words, tag("div", boards, style="display:flex;gap:12px"), style=_FRAME)

    def _line(self, stage: Stage) -> Html:
        remark = stage.remark
        told = tag(
            "div",
            tag("b", self._say(remark.heading), style=stage.is_slip and "color:#ff9d8a"),
            self._say(f". {remark.text}"),
            bool(stage.broken)
            and tag("div", str(stage.broken), style="color:#c3c9e8;margin-top:8px"),
            style="flex:1 1 150px",
        )
        terms = remark.sum and tag("div", map(_term, remark.written_sum()), style=_SUM)
        return tag("div", told, terms, style=_LINE)


def _term(term: Term) -> Html:
    def picture(piece: Art) -> Html:
        centred = piece.at(piece.width / 2, piece.height / 2)
        scale = min(0.8, _PIECE_HEIGHT / piece.height)
        return image(drawing([centred], piece.width, piece.height, scale=scale), "")

    # Spans, so that a sum stays on one line in a viewer that drops styles.
    pieces = tag("span", map(picture, term.pieces), style="display:block")
    return tag("span", pieces, tag("b", term.words), " ")


class ExampleFigure(PageWidget):
    def __init__(
        self, position: State, moves: Sequence[Move | str], seat: int, names: Sequence[str]
    ) -> None:
        def opener(page: Visit) -> Screen:
            self._screen = FigureScreen(page, position, moves, seat, names)
            return self._screen

        self._seat, self._names = seat, names
        super().__init__(ALONE, opener=opener)

    @public
    def update(self, position: State, *moves: Move | str) -> None:
        """Show these moves from this position instead, as when a slider has moved."""
        self._screen.show(position, moves, self._seat, self._names)
        self._screen.page.refresh()

    @property
    def svg(self) -> str | None:
        return [*self._screen.pictures().values()][-1] if self._page else None

    def _still(self, has_every_step: bool = True) -> Html:
        return self._screen.render()
