"""The steps that set a pair's games beside the class's and the computer's."""

from __future__ import annotations

import asyncio

from stonehenge_nb.classroom import experiments
from stonehenge_nb.classroom.experiments import NO_GAMES, Counts
from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_widgets.classroom import charts, comparing
from stonehenge_widgets.classroom.comparing import Sample, many
from stonehenge_widgets.classroom.pupil import pictures
from stonehenge_widgets.classroom.pupil.stage import Stage, times_of
from stonehenge_widgets.markup import Html, button, join, tag
from stonehenge_widgets.screens.screen import Action

_POLL_SECONDS = 1.5


class _GamesStage(Stage):
    _class_games = NO_GAMES
    _watcher: asyncio.Task[None] | None = None

    def enter(self) -> None:
        if self.pair.served:
            self._watcher = self.page.run(self._watch())

    def leave(self) -> None:
        super().leave()
        if self._watcher:
            self._watcher.cancel()

    async def _watch(self) -> None:
        while served := self.pair.served:
            before = self._class_games, self.said
            try:
                self._class_games = Counts.of_tallies(served.tallies())
            except StonehengeError as error:
                self.said = str(error)
            if (self._class_games, self.said) != before:
                self.page.refresh()
            await asyncio.sleep(_POLL_SECONDS)

    def cue(self) -> Html:
        return pictures.crowds()

    def on_simulate(self, action: Action) -> None:
        def finished(games: Counts) -> None:
            self.work.add_simulated(games)
            self.said = f"The computer has played {many(self.work.simulated.games, 'game')}."

        self.simulate(experiments.simulation(self.setup, times_of(action)), finished)

    def on_afresh(self, action: Action) -> None:
        for name in ("games", "faces", "spaces", "lengths"):
            self.work.counts.pop(name, None)
        self.said = ""

    def controls(self) -> object:
        return self.times_buttons("Play games:", "simulate")

    def others(self) -> list[Sample]:
        everyone = (
            [Sample("The class", self._class_games, charts.CLASS)] if self.pair.served else []
        )
        return [*everyone, Sample("The computer", self.work.simulated, charts.COMPUTER)]

    def elsewhere(self) -> object:
        words = "The class's chart is on your teacher's screen."
        return not self.pair.served and tag("p.sh-small", words)


class PoolStage(_GamesStage):
    step = "pool"
    _of = "faces"

    def on_of(self, action: Action) -> None:
        self._of = "spaces" if action.value == "spaces" else "faces"

    def picture(self) -> object:
        ours = Sample("Your pair", Counts.of_tallies(self.work.tallies), charts.PAIR)
        switch = comparing.tabs("of", self._of, {"faces": "Faces", "spaces": "Spaces"})
        samples = [ours, *self.others()]
        size = (280, 320) if self.pair.served else (340, 260)
        return join(
            comparing.shares(self.setup, samples, self._of, self.is_revealed, size),
            self.elsewhere(),
            self.work.simulated.games > 0
            and tag("div.sh-between", switch, button("Clear the computer's games", "afresh")),
        )


class LengthsStage(_GamesStage):
    step = "lengths"

    def picture(self) -> object:
        own = [tally.turns for tally in self.work.tallies if tally.winner is not None]
        return comparing.lengths(self.others(), self.is_revealed, own), self.elsewhere()
