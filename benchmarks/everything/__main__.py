"""Every screen, public call and command, at a usual size and at ten times that, slowest first.

python -m benchmarks.everything [calls] [commands] [python] [voila] [guests] [site]

`python` is the screens without a browser, and the last three are the hosts.
"""

import sys
import tempfile
from pathlib import Path

from benchmarks.everything import calls, commands, screens
from benchmarks.everything.samples import SIZES

PARTS = {
    "calls": ("Public call, CPU ms", calls.measure),
    "commands": ("Command, ms", commands.measure),
    "python": ("Screen in Python alone, CPU ms", screens.in_python),
    "voila": ("Screen under Voilà, ms to paint", screens.under_voila),
    "guests": ("Screen as a guest, ms to paint", screens.as_a_guest),
    "site": ("Screen on the site, ms to paint", screens.on_the_site),
}


def report(title, rows):
    """`rows` has each name's seconds by size."""
    print(f"\n| {title} | Usual | Ten times | Growth |\n|---|---|---|---|")
    for name, times in sorted(rows.items(), key=lambda row: -max(row[1].values())):
        usual, large = map(times.get, SIZES)
        cells = ["" if each is None else f"{1000 * each:,.1f}" for each in (usual, large)]
        growth = f"{large / usual:.1f}" if usual and large else ""
        print(f"| {name} | {' | '.join(cells)} | {growth} |", flush=True)


def main(names):
    if unknown := set(names) - set(PARTS):
        sys.exit(f"There is no part {min(unknown)}. The parts are {', '.join(PARTS)}.")
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        untimed = [*calls.untimed(work), *commands.untimed(work)]
        for title, measure in (PARTS[name] for name in names or PARTS):
            report(title, measure(work))
    if untimed:
        sys.exit(f"\nThese are public, and have no case here yet: {', '.join(untimed)}")


if __name__ == "__main__":
    main(sys.argv[1:])
