"""A one-line progress bar that works in a terminal and in any notebook, without widgets."""

import sys
import time
from typing import Self

from stonehenge_nb.engine.words import count

WIDTH = 20
SECONDS_BETWEEN_DRAWS = 0.2


class Progress:
    def __init__(self, total: int, wanted: bool | None) -> None:
        in_notebook = type(sys.stdout).__module__.startswith(("ipykernel", "pyodide_kernel"))
        # A notebook paints stderr red, like an error.
        self._stream = sys.stdout if in_notebook else sys.stderr
        is_terminal = self._stream is not None and self._stream.isatty()
        self._shown = (in_notebook or is_terminal) if wanted is None else wanted
        self._total, self._done = total, 0
        self._began = self._drawn = time.monotonic()

    def __enter__(self) -> Self:
        self._draw(self._bar())
        return self

    def advance(self, games: int) -> None:
        self._done += games
        now = time.monotonic()
        if now - self._drawn >= SECONDS_BETWEEN_DRAWS:
            self._drawn = now
            left = (now - self._began) * (self._total - self._done) / self._done
            wait = f"{left:.0f} s" if left < 90 else f"{left / 60:.0f} min"
            self._draw(f"{self._bar()}, about {wait} left")

    def __exit__(self, *_: object) -> None:
        self._draw(f"Played {count(self._done, 'game')}.", end="\n")

    def _bar(self) -> str:
        full = WIDTH * self._done // self._total
        return f"[{'#' * full:-<{WIDTH}}] {self._done} of {self._total} games"

    def _draw(self, line: str, end: str = "") -> None:
        if self._shown:
            print(f"\r{line:<70}", end=end, file=self._stream, flush=True)
