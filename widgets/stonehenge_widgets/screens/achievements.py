"""What a visitor has achieved, kept in their browser.

Each achievement has a key of its own, so that two tabs cannot undo each other's.
"""

from datetime import date, timedelta

from stonehenge_nb.engine.seats import LEVELS
from stonehenge_nb.learning.walkthroughs import has_walkthrough, steps_of
from stonehenge_widgets.screens.browser import Browser


class Progress:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    def finish_walkthrough(self, game: str) -> None:
        self._keep(f"learned/{game}")

    def has_learned(self, game: str) -> bool:
        if self._browser.get(f"progress/learned/{game}") is not None:
            return True
        # Older storage, and steps done in two browsers, have only the steps to go by.
        done = self._browser.under(f"learn/{game}/")
        return bool(done) and has_walkthrough(game) and all(s.title in done for s in steps_of(game))

    def solve(self, game: str, puzzle: str) -> None:
        self._keep(f"solved/{game}/{puzzle}")

    def solved(self, game: str) -> set[str]:
        return set(self._browser.under(f"progress/solved/{game}/"))

    def set_level(self, game: str, level: float) -> None:
        self._keep(f"level/{game}", str(level))

    def level(self, game: str) -> float | None:
        """How hard the solver's next puzzle should be; None before their first."""
        text = self._browser.get(f"progress/level/{game}")
        return None if text is None else float(text)

    def beat(self, game: str, level: str) -> None:
        self._keep(f"beaten/{game}/{level}")

    def beaten(self, game: str) -> list[str]:
        """The levels of bot, the weakest first."""
        found = self._browser.under(f"progress/beaten/{game}/")
        return [level for level in LEVELS if level in found]

    def finish_daily(self, day: date, result: str) -> None:
        """A day's first result stands."""
        if self.daily(day) is None:
            self._keep(f"daily/{day}", result)

    def daily(self, day: date) -> str | None:
        return self._browser.get(f"progress/daily/{day}")

    def streak(self) -> int:
        """Days in a row with the daily finished. Today counts once it is, and breaks nothing."""
        today, days = self._browser.today(), 0
        while self.daily(today - timedelta(days + 1)) is not None:
            days += 1
        return days + (self.daily(today) is not None)

    def _keep(self, key: str, text: str = "yes") -> None:
        if self._browser.get(f"progress/{key}") != text:
            self._browser.set(f"progress/{key}", text)
