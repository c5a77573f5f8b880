"""The step in which a pair changes the track or the die, and simulates their own game."""

from __future__ import annotations

from collections import Counter

from stonehenge_nb.classroom import experiments
from stonehenge_nb.classroom.experiments import MANY, Counts
from stonehenge_nb.classroom.first_lesson.designs import GUESSES, VERDICTS, Trial, altered, changes
from stonehenge_nb.classroom.setups import KIND_NAMES, Setup
from stonehenge_nb.drawing.scene import Scene
from stonehenge_nb.engine import checks
from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_nb.games.stones.board import FACES, printed
from stonehenge_nb.probability import estimate_mean
from stonehenge_widgets.classroom import charts
from stonehenge_widgets.classroom.comparing import tabs
from stonehenge_widgets.classroom.pupil.board_stages import BoardStage
from stonehenge_widgets.classroom.pupil.heat import heat_scene
from stonehenge_widgets.markup import button, field, select, tag
from stonehenge_widgets.screens.screen import Action

_BANDS = 6
_SAMPLE_SIZES = (100, MANY, 10 * MANY)
_MOST_TRIALS = 20


class DesignStage(BoardStage):
    step = "design"
    _brush, _guess, _size = "P2", "", str(MANY)
    _tried: tuple[Setup, Counts] | None = None

    @property
    def design(self) -> Setup:
        return Setup.from_slug(self.work.design or self.work.slug)

    def _change(self, **options: object) -> None:
        self.work.design = Setup.read(**self.design.options | options).slug
        self.leave()
        self.said = self._guess = ""

    def on_brush(self, action: Action) -> None:
        self._brush = action.value if action.value in KIND_NAMES else self._brush

    def on_pick(self, action: Action) -> None:
        track = list(self.design.track)
        track[checks.whole("The space", action.value, 0, len(track) - 1)] = self._brush
        self._change(track=track)

    def on_typed_design(self, action: Action) -> None:
        die = [action.form.get(f"face{face}", "") for face in FACES]
        self._change(track=action.form.get("track", ""), die=die)

    def on_undo_design(self, action: Action) -> None:
        self._change(**self.setup.options)

    def on_try(self, action: Action) -> None:
        design, guess = self.design, action.form.get("guess", "")
        if guess not in GUESSES:
            raise StonehengeError("Predict first: shorter, about the same, or longer?")
        size = checks.whole("The number of games", action.form.get("games"), 2, _SAMPLE_SIZES[-1])

        def finished(games: Counts) -> None:
            before = estimate_mean(experiments.reference(self.setup).at_least)
            after, stopped = estimate_mean(games.at_least), games.games - games.finished
            found = 1 + (after.low > before.high) - (after.high < before.low)
            trial = Trial(design.slug, GUESSES.index(guess), found, after.value)
            self.work.trials = [*self.work.trials, trial][-_MOST_TRIALS:]
            self._tried = design, games
            self.said = (
                f"Your games are {VERDICTS[found]}: {after.value:.1f} turns on average, against "
                f"{before.value:.1f} before. Your true mean is likely to be from {after.low:.1f} "
                f"to {after.high:.1f}."
                + f" {stopped:,} were stopped at {experiments.MOST_TURNS} turns."
                * bool(stopped)
            )

        self.simulate(experiments.simulation(design, size), finished)

    def controls(self) -> object:
        design = self.design
        brushes = tabs("brush", self._brush, {kind: printed(kind) for kind in KIND_NAMES})
        weights = (
            field(face, tag("input", name=f"face{face}", value=weight, inputmode="numeric"))
            for face, weight in zip(FACES, design.die)
        )
        typed = tag(
            "form.sh-question",
            tag("fieldset.sh-weights", tag("legend", "Each face's weight"), weights),
            field("The track", tag("textarea", " ".join(design.track), name="track", rows=2)),
            tag("button", "Use these", type="submit"),
            data_submit="typed_design",
        )
        guesses = [("", "Predict…"), *((each, each.capitalize()) for each in GUESSES)]
        sizes = ((n, f"{n:,} games") for n in _SAMPLE_SIZES)
        trying = tag(
            "form.sh-times",
            select(
                "guess", guesses, self._guess, aria_label="Our games will be", data_change="guess"
            ),
            select("games", sizes, self._size, aria_label="How many games", data_change="size"),
            tag("button.sh-primary", "Simulate", type="submit"),
            data_submit="try",
            data_key="try",
        )
        return (
            brushes,
            tag(
                "details",
                tag("summary", "Load the die, or type the track"),
                typed,
                data_key="typed",
            ),
            design != self.setup and button("Undo all changes", "undo_design"),
            self.times_buttons("", "try") if self._running else trying,
        )

    def on_guess(self, action: Action) -> None:
        self._guess = action.value

    def on_size(self, action: Action) -> None:
        self._size = action.value

    def scene(self) -> Scene:
        design, chart = self.design, None
        title = ["Your design", changes(design, self.setup)]
        if self._tried and self._tried[0] == design:
            games, before = self._tried[1], experiments.reference(self.setup)
            title = ["How many turns games took", "Bars: your design. Lines: before."]
            width = max(2, round(2 * before.mean / (_BANDS - 1)))  # the mean is mid-chart
            ours, lines = _banded(games, width), charts.shares_of(_banded(before, width))
            chart = charts.Bars(list(ours), ours, charts.ON_THE_BOARD, lines, lines_are="before")
        ringed = altered(design, self.setup)
        return heat_scene(
            design.track, heat={}, title=title, chart=chart, ringed=ringed, can_pick=True
        )


def _banded(games: Counts, width: int) -> dict[str, int]:
    """How many games lasted 0–9 turns, 10–19 and so on. The last band has no end."""
    names = [f"{at * width}–{(at + 1) * width - 1}" for at in range(_BANDS - 1)]
    names.append(f"{len(names) * width}+")
    bands = Counter(min(turns // width, _BANDS - 1) for turns in games.at_least)
    return {name: bands[at] for at, name in enumerate(names)}
