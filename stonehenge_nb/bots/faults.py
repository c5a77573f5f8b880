"""What went wrong in somebody's own bot, for a table and a tournament alike."""

import traceback
from pathlib import Path

LONGEST_PROBLEM = 300
_PACKAGE = Path(__file__).parents[1]


def raised(error: BaseException) -> str:
    """As in "raised KeyError: 'a1' (line 3, in my_bot)". The line is the author's, not ours."""
    told = traceback.TracebackException.from_exception(error)
    said = " ".join(str(told).split())[:LONGEST_PROBLEM]
    problem = f"raised {type(error).__name__}" + (f": {said}" if said else "")
    if own := [frame for frame in told.stack if not Path(frame.filename).is_relative_to(_PACKAGE)]:
        problem += f" (line {own[-1].lineno}, in {own[-1].name})"
    return problem
