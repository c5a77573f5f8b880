"""The steps that take place on the board itself."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import Any

from stonehenge_nb.classroom import experiments
from stonehenge_nb.classroom.first_lesson.further import focus
from stonehenge_nb.classroom.questions import chance, percent
from stonehenge_nb.drawing.scene import Display, Scene
from stonehenge_nb.engine import checks
from stonehenge_nb.games.stones.board import printed
from stonehenge_widgets.classroom import charts
from stonehenge_widgets.classroom.comparing import many, tabs
from stonehenge_widgets.classroom.pupil.heat import heat_scene
from stonehenge_widgets.classroom.pupil.pair import Pair
from stonehenge_widgets.classroom.pupil.stage import Stage, times_of
from stonehenge_widgets.markup import Rendering, select, tag
from stonehenge_widgets.markup.board import BoardMarkup
from stonehenge_widgets.screens.screen import Action

_KEY = (
    "+1, +2: add stones to your pile",
    "−1: lose one from your pile",
    "P1, P2: place stones. Place to win!",
    "R1: remove an opponent's stone",
    "TAKE: steal an opponent's stone",
    "SAFE: nobody can touch yours",
)


class BoardStage(Stage):
    def scene(self) -> Scene:
        raise NotImplementedError

    def render(self) -> Rendering:
        board = BoardMarkup(self.scene(), Display(()))
        html, scene = board.layout(tag("div.sh-asking", self.column()), more=board.description())
        return Rendering(tag("div.sh-fill", html, data_key=self.step), scene)


class ScaleStage(BoardStage):
    step = "start"

    def scene(self) -> Scene:
        heat = self.track.next_roll(0) if self.is_revealed else {}
        title = ["Where one roll can land"] if heat else ["Roll, and move clockwise", *_KEY]
        return heat_scene(self.setup.track, heat=heat, label=chance, title=title, pawn=0)


class NextRollStage(BoardStage):
    step = "next"

    def __init__(self, pair: Pair) -> None:
        super().__init__(pair)
        self._focus = focus(self.setup)
        self._space = self._focus.far
        self._way, self._showing = "here", "ours"

    @property
    def _experiment(self) -> str:
        return f"from {self._space}" if self._way == "here" else "round"

    def on_way(self, action: Action) -> None:
        self._way, self.said = "round" if action.value == "round" else "here", ""

    def on_showing(self, action: Action) -> None:
        self._showing = action.value

    def on_pick(self, action: Action) -> None:
        self._space = checks.whole("The space", action.value, 0, len(self.track) - 1)
        self._way, self.said = "here", ""

    def _walker(self) -> int:
        return self.work.seen("walker")[0]

    def on_roll(self, action: Action) -> None:
        rolls = experiments.roll(self.track, times_of(action), self.rng)
        after = cache(self.track.after)
        if self._way == "here":
            landed = [after(self._space, roll) for roll in rolls]
        else:
            space = self._walker()
            landed = [space := after(space, roll) for roll in rolls]
            self.work.counts["walker"] = {"0": space}
        self.work.note(self._experiment, landed)
        seen, kind = self.work.seen(self._experiment), self._focus.kind
        hits = self.track.by_kind(seen)[kind]
        just = f"A {rolls[0]} lands on {printed(self.track.words[landed[0]])}. " * (len(rolls) == 1)
        self._showing = "ours"
        self.said = (
            f"{just}{printed(kind)} has come {many(hits, 'time')} in {many(seen.total(), 'roll')}: "
            f"{percent(hits / seen.total())}."
        )

    def controls(self) -> object:
        spaces = ((n, f"From space {n}") for n in range(len(self.track)))
        chooser = select(
            "space", spaces, self._space, data_change="pick", aria_label="Space to roll from"
        )
        ways = tabs("way", self._way, {"here": "Start there", "round": "Keep going round"})
        return (
            tag("div.sh-between", chooser, ways),
            self.times_buttons("Roll:", "roll"),
            self.is_revealed
            and tabs("showing", self._showing, {"ours": "Our heat map", "exact": "The exact one"}),
        )

    def scene(self) -> Scene:
        track, is_here = self.track, self._way == "here"
        if self.is_predicting:
            title = [f"You are on space {self._space}."]
            return heat_scene(track.words, heat={}, title=title, pawn=self._space)
        seen = self.work.seen(self._experiment)
        exact = track.next_roll(self._space) if is_here else track.long_run()
        shown = track.by_kind(exact) if self.is_revealed else None
        heat: Mapping[int, Any] = exact if self._showing == "exact" else seen
        where = f"One roll from space {self._space}" if is_here else "Round and round the track"
        lines = " · lines are exact" * self.is_revealed
        return heat_scene(
            track.words,
            heat=heat,
            label=chance if heat is exact else "{:,}".format,
            title=[where, many(seen.total(), "roll") + lines],
            chart=charts.Bars(self.setup.kinds, track.by_kind(seen), charts.ON_THE_BOARD, shown),
            pawn=self._space if is_here else self._walker(),
            can_pick=True,
        )
