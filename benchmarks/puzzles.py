"""The CPU time from a click to its frame: the next puzzle, beside the next walkthrough step.

python -m benchmarks.puzzles [--release VENV]
"""

import argparse
import asyncio
import subprocess
import sys
import time
from statistics import median
from types import SimpleNamespace

import stonehenge_nb as sh
from stonehenge_widgets.page.page import Page

STEPS = range(1, 8)  # each only once, after which its pictures are in the caches
LEVELS = [1, 2, 3] * 10  # no puzzle comes twice


def milliseconds(route, action, values):
    page = Page(SimpleNamespace(show=id, follow=id), is_app=True)
    page.receive({"type": "hello", "route": route})
    times = []
    for value in values:
        before, began = page.screen.render(), time.process_time()
        page.receive({"type": "act", "action": action, "value": value})
        times.append(1000 * (time.process_time() - began))
        assert str(page.screen.render()) != str(before), f"{action} did nothing at {route}"
    page.close()
    return median(times)


async def rows(label=""):
    for game in sh.GAMES:
        step = milliseconds(f"learn/{game}", "step", STEPS)
        puzzle = milliseconds(f"puzzles/{game}", "level", LEVELS)
        print(f"| {game}{label} | {step:.1f} | {puzzle:.1f} |", flush=True)


def main():
    from benchmarks import release

    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    release.add_option(parser)
    options = parser.parse_args()
    print("| Game | Step, ms | Puzzle, ms |\n|---|---|---|")
    asyncio.run(rows())
    if options.release:
        subprocess.run(release.script(options.release, __file__, "--rows"), check=True)


if __name__ == "__main__":
    asyncio.run(rows(", release")) if "--rows" in sys.argv else main()
