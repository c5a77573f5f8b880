"""A one-line progress bar that works in a terminal and in any notebook, without widgets."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from stonehenge_nb.engine.words import count

_BAR = "{bar:20} {n} of {total} games, {remaining} left"


@contextmanager
def progress_bar(games: int, wanted: bool | None) -> Iterator[Callable[[int], object]]:
    """Gives a function to call with the number of games played so far."""
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[type-arg]
        monitor_interval = 0  # its monitor is a thread, which a browser cannot start

    in_notebook = type(sys.stdout).__module__.startswith(("ipykernel", "pyodide_kernel"))
    stream = sys.stdout if in_notebook else sys.stderr  # a notebook paints stderr red
    is_shown = (in_notebook or bool(stream and stream.isatty())) if wanted is None else wanted
    with Bar(total=games, file=stream, disable=not is_shown, bar_format=_BAR, miniters=1) as bar:
        try:
            yield lambda done: bar.update(done - bar.n)
        finally:  # with no time in it, so that a stored notebook stays the same
            bar.bar_format = f"Played {count(int(bar.n), 'game')}.".ljust(70)
