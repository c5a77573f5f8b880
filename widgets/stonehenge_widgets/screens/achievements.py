"""What a visitor has achieved, kept in their browser."""

from datetime import date, timedelta

from stonehenge_nb.engine.seats import LEVELS
from stonehenge_nb.learning.walkthroughs import has_walkthrough, steps_of
from stonehenge_widgets.kept.keys import BEATEN, DAILY, LEARNED, LEVEL, SOLVED, STEP_DONE
from stonehenge_widgets.screens.browser import Browser


class Progress:
    def __init__(self, browser: Browser) -> None:
        self._browser, self._kept = browser, browser.kept

    def has_learned(self, game: str) -> bool:
        if self._kept.get(LEARNED / game):
            return True
        # Older storage, and steps done in two browsers, have only the steps to go by.
        done = self._kept.all(STEP_DONE / game)
        return bool(done) and has_walkthrough(game) and all(s.id in done for s in steps_of(game))

    def solve(self, game: str, puzzle: str) -> None:
        self._kept.set(SOLVED / game / puzzle, True)

    def solved(self, game: str) -> set[str]:
        return set(self._kept.all(SOLVED / game))

    def set_level(self, game: str, level: float) -> None:
        self._kept.set(LEVEL / game, level)

    def level(self, game: str) -> float | None:
        """How hard the solver's next puzzle should be; None before their first."""
        return self._kept.get(LEVEL / game)

    def beat(self, game: str, level: str) -> None:
        self._kept.set(BEATEN / game / level, True)

    def beaten(self, game: str) -> list[str]:
        """The levels of bot, the weakest first."""
        return [level for level in LEVELS if self._kept.get(BEATEN / game / level)]

    def finish_daily(self, day: date, result: str) -> None:
        """A day's first result stands."""
        self._kept.add([(DAILY / day, result)])

    def daily(self, day: date) -> str | None:
        return self._kept.get(DAILY / day)

    def streak(self) -> int:
        """Days in a row with the daily finished. Today counts once it is, and breaks nothing."""
        today, days = self._browser.today(), 0
        while self.daily(today - timedelta(days + 1)) is not None:
            days += 1
        return days + (self.daily(today) is not None)
