"""The steps that take place on the board itself, with shades on its spaces or a chart inside."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache, partial
from typing import Any

from stonehenge_nb.classroom import experiments
from stonehenge_nb.classroom.experiments import MANY, Counts
from stonehenge_nb.classroom.first_lesson.charts import bars
from stonehenge_nb.classroom.first_lesson.designs import GUESSES, VERDICTS, Trial, altered, changes
from stonehenge_nb.classroom.first_lesson.further import focus
from stonehenge_nb.classroom.questions import percent
from stonehenge_nb.classroom.rings import with_heat
from stonehenge_nb.classroom.setups import KIND_NAMES, Setup
from stonehenge_nb.drawing import art
from stonehenge_nb.drawing.charts import Figure, shares_of
from stonehenge_nb.drawing.scene import CENTRE, Display, Scene, Spot, Sprite
from stonehenge_nb.drawing.shading import HOT
from stonehenge_nb.drawing.shapes import Group, Shape, Text, rect
from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_nb.engine.words import count
from stonehenge_nb.games.stones.board import printed
from stonehenge_nb.games.stones.scene import pieces
from stonehenge_nb.games.stones.scene.track import INSIDE, bare, is_roomy, space_box
from stonehenge_nb.probability import estimate_mean
from stonehenge_widgets.classroom.fields import die_and_track, switch
from stonehenge_widgets.classroom.pupil.stage import Stage
from stonehenge_widgets.markup import Content, Html, blocks, button, forms, tag
from stonehenge_widgets.markup.board import BoardMarkup
from stonehenge_widgets.markup.controls import Control

_KEY = (
    "+1, +2: add stones to your pile",
    "−1: lose one from your pile",
    "P1, P2: place stones. Place to win!",
    "R1: remove an opponent's stone",
    "TAKE: steal an opponent's stone",
    "SAFE: nobody can touch yours",
)
_BANDS, _MOST_TRIALS = 6, 20
_bars = partial(bars, colour="#8fe3dc", size=(340, 250), ink=art.CHALK)


def _on_the_board(
    stage: Stage,
    track: tuple[str, ...],
    title: Sequence[str],
    *,
    heat: Mapping[int, Any] | None = None,
    chart: Figure | None = None,
    pawn: int | None = None,
    ringed: Sequence[int] = (),
    pick: Callable[[int], None] | None = None,
) -> Html:
    """`heat` is a count or a chance by space, and `pick` is given the space that is tapped."""
    boxes = [space_box(len(track), space) for space in range(len(track))]
    top = 150 if chart else CENTRE[1] - 20 * (len(title) - 1)
    live: list[Shape | Sprite] = [rect(*boxes[space][:4], None, HOT, 7, 10) for space in ringed]
    live += (Text(CENTRE[0], top + 36 * n, words, 25, bold=not n) for n, words in enumerate(title))
    if chart:
        live.append(Group(tuple(chart.shapes), CENTRE[0] - 0.72 * chart.width, 226, 1.4))
    if pawn is not None:
        x, y = boxes[pawn][:2]
        live.append(Sprite("pawn", pieces.pawn(0), x, y + 15 * is_roomy(len(track)), 0.9))
    words = [f"{space}: {printed(word)}" for space, word in enumerate(track)]
    spots = (Spot(box, f"Space {words[n]}", pick=str(n), quiet=True) for n, box in enumerate(boxes))
    scene = Scene(
        still=_numbered(track),
        live=tuple(live),
        description=(*title, f"The track: {', '.join(words)}.", *([chart.label] if chart else [])),
        spots=tuple(spots if pick else ()),
    )
    warm = {space: value for space, value in (heat or {}).items() if value}
    board = BoardMarkup(with_heat(scene, len(track), warm), Display(()))
    html = board.layout(stage.column(), more=board.description())
    picks = (
        Control("pick", pick, lambda use: [int(use.value)], str(n))
        for n in range(len(track))
        if pick
    )
    return tag("div.sh-fill", html, data_key=stage.step).having(*picks)


@lru_cache(maxsize=8)
def _numbered(track: tuple[str, ...]) -> tuple[Shape, ...]:
    reach, every = INSIDE.width / 2 - 19, 1 if len(track) <= 44 else len(track) // 4

    def number(space: int) -> Text:
        along = [at - middle for at, middle in zip(space_box(len(track), space)[:2], CENTRE)]
        # Those along a side close up a little, to make way for the corners' own.
        x, y = (max(-reach, min(reach, at * (reach - 4) / (INSIDE.width / 2 + 4))) for at in along)
        return Text(CENTRE[0] + x, CENTRE[1] + y, str(space), 19, "#cfe3e6")

    return (*bare(track), *map(number, range(0, len(track), every)))


class Scale(Stage):
    def render(self) -> Html:
        heat = self.track.next_roll(0) if self.is_revealed else None
        title = ["Where one roll can land"] if heat else ["Roll, and move clockwise", *_KEY]
        return _on_the_board(self, self.setup.track, title, heat=heat, pawn=0)


class OneRoll(Stage):
    _kind, _shows_exact = "", False
    _space: int | None = None  # None is round the track

    def enter(self) -> None:
        self._kind, self._space, _ = focus(self.setup)

    @property
    def _experiment(self) -> str:
        return "round" if self._space is None else f"from {self._space}"

    @property
    def _pawn(self) -> int:
        return self.work.seen("walker")[0] % len(self.track) if self._space is None else self._space

    def roll_from(self, space: int | None) -> None:
        self._space, self.said = space, ""

    def show_exact(self, is_on: bool) -> None:
        self._shows_exact = is_on

    def roll(self, times: int) -> None:
        rolls = experiments.roll(self.track, times, self.rng)
        after, space = cache(self.track.after), self._pawn
        if self._space is None:
            landed = [space := after(space, roll) for roll in rolls]
            self.work.counts["walker"] = Counter({0: space})
        else:
            landed = [after(space, roll) for roll in rolls]
        seen, self._shows_exact = self.work.note(self._experiment, landed), False
        hits = self.track.by_kind(seen)[self._kind]
        just = f"A {rolls[0]} lands on {printed(self.track.words[landed[0]])}. " * (times == 1)
        self.said = (
            f"{just}{printed(self._kind)} has come {count(hits, 'time')} in "
            f"{count(seen.total(), 'roll')}: {percent(hits / seen.total())}."
        )

    def controls(self) -> Content:
        ways = [
            (None, "Round the track"),
            *((n, f"From space {n}") for n in range(len(self.track))),
        ]
        exact = forms.checkbox("exact", "Exact chances", self._shows_exact, self.show_exact)
        chooser = forms.select("space", ways, self._space, self.roll_from, aria_label="Roll from")
        choices = tag("div.sh-between", chooser, self.is_revealed and exact)
        return choices, self.times("Roll:", self.roll)

    def render(self) -> Html:
        track, space, seen = self.track, self._space, self.work.seen(self._experiment)
        if self.is_predicting:
            return _on_the_board(self, track.words, [f"You are on space {space}."], pawn=space)
        exact = track.long_run() if space is None else track.next_roll(space)
        lines = track.by_kind(exact) if self.is_revealed else None
        where = "Round and round the track" if space is None else f"One roll from space {space}"
        return _on_the_board(
            self,
            track.words,
            [where, count(seen.total(), "roll") + " · lines are exact" * self.is_revealed],
            heat=exact if self._shows_exact and self.is_revealed else seen,
            chart=_bars(self.setup.kinds, track.by_kind(seen), exact=lines),
            pawn=self._pawn,
            pick=self.roll_from,
        )


class Design(Stage):
    _brush, _guess = "P2", -1
    _games: Counts | None = None  # of the design as it stands

    @property
    def design(self) -> Setup:
        return Setup.from_slug(self.work.design or self.work.slug)

    def _change(self, design: Setup) -> None:
        self.stop()
        self.work.design, self.said, self._guess, self._games = design.slug, "", -1, None

    def brush(self, kind: str) -> None:
        self._brush = kind

    def guess(self, guess: int) -> None:
        self._guess = guess

    def paint(self, space: int) -> None:
        track = [self._brush if at == space else word for at, word in enumerate(self.design.track)]
        self._change(Setup.read(track, self.design.die, self.setup.goal))

    def retype(self, fields: forms.Fields) -> None:
        self._change(Setup.read(fields.get("track", ""), fields.get("die", ""), self.setup.goal))

    def undo(self) -> None:
        self._change(self.setup)

    def simulate(self, times: int) -> None:
        design, guess = self.design, self._guess
        if guess < 0:
            raise StonehengeError("Predict first: shorter, about the same, or longer?")

        def finished(games: Counts) -> None:
            before = estimate_mean(experiments.reference(self.setup).at_least)
            after, self._games = estimate_mean(games.at_least), games
            found = 1 + (after.low > before.high) - (after.high < before.low)
            trial = Trial(design.slug, guess, found, after.value)
            self.work.trials = [*self.work.trials, trial][-_MOST_TRIALS:]
            self.said = (
                f"Your games are {VERDICTS[found]}: {after.value:.1f} turns on average, against "
                f"{before.value:.1f} before. Your true mean is likely to be from {after.low:.1f} "
                f"to {after.high:.1f}.{games.stopped}"
            )

        self.play_games(design, times, finished)

    def controls(self) -> Content:
        typed = forms.form(
            die_and_track(self.design, {}),
            tag("button", "Use these", type="submit"),
            submit=self.retype,
        )
        guesses = {at: guess.capitalize() for at, guess in enumerate(GUESSES)}
        return (
            switch(self.brush, self._brush, {kind: printed(kind) for kind in KIND_NAMES}),
            blocks.folded("Load the die, or type the track", typed),
            self.design != self.setup and button("Undo all changes", self.undo),
            tag("div.sh-between", tag("b", "Predict:"), switch(self.guess, self._guess, guesses)),
            self.times("Play games:", self.simulate, (100, MANY, 10 * MANY)),
        )

    def render(self) -> Html:
        design, chart = self.design, None
        title = ["Your design", changes(design, self.setup)]
        if self._games:
            before = experiments.reference(self.setup)
            title = ["How many turns games took", "Bars: your design. Lines: before."]
            width = max(2, round(2 * before.mean / (_BANDS - 1)))  # the mean is mid-chart
            ours, lines = _banded(self._games, width), shares_of(_banded(before, width))
            chart = _bars(list(ours), ours, exact=lines, lines_are="before")
        ringed = altered(design, self.setup)
        return _on_the_board(self, design.track, title, chart=chart, ringed=ringed, pick=self.paint)


def _banded(games: Counts, width: int) -> dict[str, int]:
    """How many games lasted 0–9 turns, 10–19 and so on. The last band has no end."""
    names = [f"{at * width}–{(at + 1) * width - 1}" for at in range(_BANDS - 1)]
    names.append(f"{len(names) * width}+")
    bands = Counter(min(turns // width, _BANDS - 1) for turns in games.at_least)
    return {name: bands[at] for at, name in enumerate(names)}
