"""The CPU time from a click to its frame: the next puzzle, beside the next walkthrough step.

python -m benchmarks.puzzles
"""

import asyncio
import time
from statistics import median

from stonehenge_nb.games import INCLUDED
from stonehenge_nb.learning.walkthroughs import steps_of
from tests.tab import Tab

CLICKS = 30  # no puzzle comes twice, so none is served from a cache


def milliseconds(work, *given):
    began = time.process_time()
    work(*given)
    return 1000 * (time.process_time() - began)


async def main():
    print("| Game | Step, ms | Puzzle, ms |\n|---|---|---|")
    for game in INCLUDED:
        learning, solving = Tab(f"learn/{game}"), Tab(f"puzzles/{game}")
        steps, puzzles = [], []
        for click in range(1, CLICKS + 1):
            steps.append(milliseconds(learning.act, "step", click % len(steps_of(game))))
            puzzles.append(milliseconds(solving.act, "level", 1 + click % 3))
        # Only the first time round, after which a step's pictures are in the caches.
        print(
            f"| {game} | {median(steps[: len(steps_of(game)) - 1]):.1f} | {median(puzzles):.1f} |"
        )
        learning.page.close()


if __name__ == "__main__":
    asyncio.run(main())
