"""What went wrong in somebody's own bot, for a table and a tournament alike."""

import traceback
from collections.abc import Iterable
from pathlib import Path

LONGEST_PROBLEM = 300
_NOT_THEIRS = Path(__file__).parents[1], Path(traceback.__file__).parent  # ours, and Python's


def raised(error: BaseException) -> str:
    """As in "raised KeyError: 'a1' (line 3, in my_bot)". The line is the author's, not ours."""
    told = traceback.TracebackException.from_exception(error)
    said = " ".join(str(told).split())[:LONGEST_PROBLEM]
    return f"raised {type(error).__name__}" + (f": {said}" if said else "") + own_line(told.stack)


def own_line(frames: Iterable[traceback.FrameSummary]) -> str:
    """The last of them that is in the author's code, or else in a library's."""
    theirs = [
        frame
        for frame in frames
        if not any(map(Path(frame.filename).is_relative_to, _NOT_THEIRS))
        and not frame.filename.startswith("<frozen")
    ]
    own = [frame for frame in theirs if "site-packages" not in frame.filename] or theirs
    return f" (line {own[-1].lineno}, in {own[-1].name})" if own else ""
