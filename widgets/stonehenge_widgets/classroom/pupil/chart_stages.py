"""The steps whose experiments make charts: of the die alone, and of whole games."""

import asyncio
from collections import Counter
from contextlib import suppress
from functools import partial

from stonehenge_nb.classroom import experiments
from stonehenge_nb.classroom.experiments import DROUGHT, FEW, STREAK, STRIP, Counts
from stonehenge_nb.classroom.first_lesson.charts import CLASS, COMPUTER, PAIR, bars
from stonehenge_nb.classroom.questions import percent
from stonehenge_nb.classroom.work import SIMULATED
from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_nb.engine.words import count
from stonehenge_nb.games.stones.board import FACES
from stonehenge_widgets.classroom import charts, fields
from stonehenge_widgets.classroom.charts import Sample
from stonehenge_widgets.classroom.pupil.stage import Stage
from stonehenge_widgets.markup import Content, Html, blocks, button, tag

_POLL_SECONDS = 1.5


class FewRolls(Stage):
    def roll(self) -> None:
        self.work.counts["try before"] = self.work.counts.pop("try", Counter())
        seen = self.work.note("try", experiments.roll(self.track, FEW, self.rng))
        self.work.note("tries", [0])
        least, most = min(seen[face] for face in FACES), max(seen.values())
        self.said = f"The tallest bar is {most}. The shortest is {least}."

    def controls(self) -> Content:
        look = self.work.task(self.step) and "sh-primary"
        return button(f"Roll {FEW} times", self.roll, data_repeat=True, class_=look)

    def picture(self) -> Content:
        samples = (
            Sample("This try", Counts(faces=self.work.seen("try")), COMPUTER),
            Sample("The try before", Counts(faces=self.work.seen("try before")), COMPUTER),
            Sample("Your game", Counts.of_tallies(self.work.tallies), PAIR),
        )
        return charts.shares(self.setup, samples, "faces", self.is_revealed, (280, 320))


class Due(Stage):
    def roll(self, times: int) -> None:
        seen = self.work.note("due", experiments.after_droughts(self.track, times, self.rng))
        face = experiments.due(self.track)[0]
        self.said = (
            f"A {face} came next in {seen[face]:,} of {count(seen.total(), 'test')}: "
            f"{percent(seen[face] / seen.total(), 1)}."
        )

    def controls(self) -> Content:
        return self.times("Tests:", self.roll)

    def picture(self) -> Content:
        title = f"The next roll, after {DROUGHT} with no {experiments.due(self.track)[0]}"
        tests = Sample(title, Counts(faces=self.work.seen("due")), COMPUTER)
        return charts.shares(self.setup, [tests], "faces", self.is_revealed, (820, 340))


class Streaks(Stage):
    _rolls: list[int] | None = None

    def roll(self) -> None:
        self._rolls = experiments.roll(self.track, STRIP, self.rng)
        has_streak = any(experiments.streaks(self._rolls))
        self.work.note("strips", [int(has_streak)])
        self.said = f"These {STRIP} rolls have {'a' if has_streak else 'no'} streak."

    def controls(self) -> Content:
        return button(f"Roll {STRIP} times", self.roll, data_repeat=True)

    def picture(self) -> Content:
        if not self._rolls:
            return super().picture()
        marks, strips = experiments.streaks(self._rolls), self.work.seen("strips")
        rolls = (tag("mark" if is_in else "span", roll) for roll, is_in in zip(self._rolls, marks))
        label = f"{STRIP} rolls, {sum(marks)} of them in streaks."
        found = f"Sets with {STREAK} in a row: {strips[1]} of {strips.total()} so far."
        strip = tag("p.sh-strip", rolls, role="img", aria_label=label)
        return charts.figure(f"{STRIP} rolls in order", found, strip)


class TwoRolls(Stage):
    """An outcome is 10 × the first roll + the second."""

    _last = 0

    def roll(self, times: int) -> None:
        rolls = experiments.roll(self.track, 2 * times, self.rng)
        outcomes = [10 * first + second for first, second in zip(rolls[::2], rolls[1::2])]
        self.work.note("two", outcomes)
        self._last, totals = outcomes[0] if times == 1 else 0, self._totals()
        just = f"{rolls[0]} then {rolls[1]} makes {sum(rolls)}. " if self._last else ""
        self.said = f"{just}7 has come {count(totals[7], 'time')}, and 12 has come {totals[12]:,}."

    def _totals(self) -> Counter[int]:
        return Counter(sum(divmod(outcome, 10)) for outcome in self.work.seen("two").elements())

    def controls(self) -> Content:
        return self.times("Roll twice:", self.roll)

    def picture(self) -> Content:
        totals, exact = self._totals(), experiments.totals(self.track)
        draw = partial(bars, [*exact], totals, COMPUTER, exact=exact if self.is_revealed else None)
        rows = ([str(one), *(self._square(one, other) for other in FACES)] for one in FACES)
        grid = blocks.table(("+", *FACES), rows, class_="sh-two-rolls")
        tries = f"{totals.total():,} so far." + " Lines are exact chances." * self.is_revealed
        return tag(
            "div.sh-abreast",
            charts.figure("Every way", "The first roll goes down, and the second across.", grid),
            charts.figure("Totals", tries, charts.chart(draw, (400, 400))),
        )

    def _square(self, first: int, second: int) -> Html:
        seen, outcome = self.work.seen("two"), 10 * first + second
        is_lit = outcome == self._last or (self.is_revealed and first + second in (7, 12))
        times = tag("small", seen[outcome] > 0 and f"×{seen[outcome]:,}")
        heat = f"--heat:{seen[outcome] / max(seen.values(), default=1):.2f}"
        return tag("div", tag("b", first + second), times, style=heat, class_=is_lit and "sh-lit")


class WholeGames(Stage):
    """The pair's games beside the class's and the computer's: their rolls, or their lengths."""

    _class_games, _of = Counts(), "faces"

    def enter(self) -> None:
        self.watching.start(self._watch())

    async def _watch(self) -> None:
        while served := self.pair.served:
            with suppress(StonehengeError):  # the screen says that the class is out of reach
                if (games := Counts.of_tallies(served.tallies())) != self._class_games:
                    self._class_games = games
                    self.page.refresh()
            await asyncio.sleep(_POLL_SECONDS)

    def simulate(self, times: int) -> None:
        def finished(games: Counts) -> None:
            self.work.add_simulated(games)
            self.said = f"The computer has played {count(self.work.simulated.games, 'game')}."

        self.play_games(self.setup, times, finished)

    def afresh(self) -> None:
        self.work.counts = {k: seen for k, seen in self.work.counts.items() if k not in SIMULATED}
        self.said = ""

    def chart(self, of: str) -> None:
        self._of = of

    def controls(self) -> Content:
        return self.times("Play games:", self.simulate)

    def picture(self) -> Content:
        ours, computer = Counts.of_tallies(self.work.tallies), self.work.simulated
        samples = [Sample("The class", self._class_games, CLASS)] if self.pair.served else []
        samples.append(Sample("The computer", computer, COMPUTER))
        away = not self.pair.served and blocks.small("Your teacher has the class's chart.")
        if self.asked.charted == "lengths":
            return charts.lengths(samples, self.is_revealed, ours.turns), away
        samples.insert(0, Sample("Your pair", ours, PAIR))
        size = (280, 320) if self.pair.served else (340, 260)
        switch = fields.switch(self.chart, self._of, {"faces": "Faces", "spaces": "Spaces"})
        more = tag("div.sh-between", switch, button("Clear the computer's games", self.afresh))
        drawn = charts.shares(self.setup, samples, self._of, self.is_revealed, size)
        return drawn, away, computer.games > 0 and more
