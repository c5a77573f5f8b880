"""The steps whose experiments roll the die alone."""

from __future__ import annotations

from collections import Counter

from stonehenge_nb.classroom import experiments
from stonehenge_nb.classroom.experiments import DROUGHT, FEW, STREAK, STRIP, Counts
from stonehenge_nb.classroom.questions import percent
from stonehenge_nb.games.stones.board import FACES
from stonehenge_widgets.classroom import charts, comparing
from stonehenge_widgets.classroom.comparing import Sample, many
from stonehenge_widgets.classroom.pupil import pictures
from stonehenge_widgets.classroom.pupil.stage import Stage, times_of
from stonehenge_widgets.markup import Html, button, tag
from stonehenge_widgets.screens.screen import Action

_LINES = " Lines are exact chances."
_PHONE = charts.PHONE_WIDTH, 200
_SQUARE = (400, 400), _PHONE


class FewRollsStage(Stage):
    step = "tally"

    def on_roll(self, action: Action) -> None:
        self.work.counts["try before"] = self.work.counts.pop("try", {})
        self.work.note("try", experiments.roll(self.track, FEW, self.rng))
        self.work.note("tries", [0])
        seen = self.work.seen("try")
        least, most = min(seen[face] for face in FACES), max(seen.values())
        self.said = f"The tallest bar is {most}. The shortest is {least}."

    def cue(self) -> Html:
        return pictures.dice(FACES, f"{FEW} rolls. How many of each?")

    def controls(self) -> object:
        is_asked = self.work.task(self.activity)
        return button(
            f"Roll {FEW} times", "roll", data_repeat=True, class_=is_asked and "sh-primary"
        )

    def picture(self) -> object:
        def tried(title: str, name: str) -> Sample:
            rolled = Counts(0, self.work.seen(name), {}, {})
            return Sample(title, rolled, charts.COMPUTER, "Not rolled yet.")

        ours = Sample("Your game", Counts.of_tallies(self.work.tallies), charts.PAIR)
        samples = [tried("This try", "try"), tried("The try before", "try before"), ours]
        return comparing.shares(self.setup, samples, "faces", self.is_revealed, (280, 320))


class DueStage(Stage):
    step = "due"

    def on_roll(self, action: Action) -> None:
        self.work.note("due", experiments.after_droughts(self.track, times_of(action), self.rng))
        seen, face = self.work.seen("due"), experiments.due_face(self.track)
        self.said = (
            f"A {face} came next in {seen[face]:,} of {many(seen.total(), 'test')}: "
            f"{percent(seen[face] / seen.total(), 1)}."
        )

    def cue(self) -> Html:
        face = experiments.due_face(self.track)
        others = [each for each in self.track.faces if each != face]
        drought = (others[(2 * at + 1) % len(others)] for at in range(DROUGHT))
        return pictures.dice([*drought, None], f"No {face} yet. What comes next?")

    def controls(self) -> object:
        return self.times_buttons("Tests:", "roll")

    def picture(self) -> object:
        seen, exact = self.work.seen("due"), self.track.faces if self.is_revealed else None
        return charts.figure(
            f"After {DROUGHT} rolls with no {experiments.due_face(self.track)}",
            f"The next roll, in {many(seen.total(), 'test')}." + _LINES * self.is_revealed,
            charts.Bars(FACES, seen, charts.COMPUTER, exact).html((820, 380), _PHONE),
        )


class StreaksStage(Stage):
    step = "streaks"
    _strip: list[int] | None = None

    def on_roll(self, action: Action) -> None:
        self._strip = experiments.roll(self.track, STRIP, self.rng)
        has_streak = any(experiments.streaks(self._strip))
        self.work.note("strips", [int(has_streak)])
        self.said = f"These {STRIP} rolls have {'a' if has_streak else 'no'} streak."

    def cue(self) -> Html:
        face = max(self.track.faces)
        return pictures.dice([face] * STREAK, "This is a streak.")

    def controls(self) -> object:
        return button(f"Roll {STRIP} times", "roll", data_repeat=True)

    def picture(self) -> object:
        strips = self.work.seen("strips")
        found = f"Sets with {STREAK} in a row: {strips[1]} of {strips.total()} so far."
        if not self._strip:
            return self.cue()
        return charts.figure(f"{STRIP} rolls in order", found, charts.strip(self._strip))


class TwoRollsStage(Stage):
    step = "two"
    _last: int | None = None

    def on_roll(self, action: Action) -> None:
        rolls = experiments.roll(self.track, 2 * times_of(action), self.rng)
        outcomes = [10 * first + second for first, second in zip(rolls[::2], rolls[1::2])]
        self.work.note("two", outcomes)
        self._last = outcomes[0] if len(outcomes) == 1 else None
        totals = self._totals()
        just = f"{rolls[0]} then {rolls[1]} makes {sum(rolls)}. " if self._last else ""
        self.said = (
            f"{just}So far 7 has come {many(totals[7], 'time')}, and 12 has come {totals[12]:,}."
        )

    def _totals(self) -> Counter[int]:
        totals = Counter[int]()
        for outcome, times in self.work.seen("two").items():
            totals[sum(divmod(outcome, 10))] += times
        return totals

    def cue(self) -> Html:
        return pictures.dice([None, None], "Add the two rolls.")

    def controls(self) -> object:
        return self.times_buttons("Roll twice:", "roll")

    def picture(self) -> object:
        totals, exact = self._totals(), experiments.totals(self.track)
        shown = exact if self.is_revealed else None
        grid = charts.grid(self.work.seen("two"), self._last, (7, 12) if shown else ())
        bars = charts.Bars(list(exact), totals, charts.COMPUTER, shown).html(*_SQUARE)
        tries = f"{totals.total():,} so far." + _LINES * self.is_revealed
        return tag(
            "div.sh-abreast",
            charts.figure("Every way", "The total, and how often it has come.", grid),
            charts.figure("Totals", tries, bars),
        )


class SumUpStage(Stage):
    step = "exit"

    def cue(self) -> Html:
        face = experiments.due_face(self.track)
        return pictures.dice(FACES, f"One face is a {face}.", lit=face)
