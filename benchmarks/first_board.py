"""How long a new visitor waits for the first board, beside an empty page from Voilà as it comes.

python -m benchmarks.first_board [--rounds 7] [--game sun_moon] [--release VENV]

Each visit is a browser with an empty cache, timed from the start of navigation. The pages take
turns, so that a busy moment slows them all alike.
"""

import argparse
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks import release
from stonehenge_widgets.serving.notebooks import APP, shipped_folder
from tests.browser.harness import Pages, Process, Server, free_port, launch_chromium
from tests.serving.probe import write_notebook

SETTLE_SECONDS = 3  # For Voilà's pool to refill, so that it takes no time from the next visit.

EMPTY_SHOWN = "document.getElementById('rendered_cells')?.offsetParent"
BOARD_PAINTED = """!document.getElementById('host-loading') &&
    [...document.querySelectorAll('.sh-page[data-ready] canvas')].some((canvas) => {
        const middle = [canvas.width >> 1, canvas.height >> 1];
        return canvas.getContext('2d').getImageData(...middle, 1, 1).data[3] > 0;
    })"""


def plain_voila(folder, notebook, *options):
    port = free_port()
    command = [sys.executable, "-m", "voila", notebook, "--no-browser", f"--port={port}"]
    return Process(folder, [*command, "--Voila.ip=127.0.0.1", *options], "running at", port=port)


def seconds_until(browser, url, condition, earlier=None):
    """`earlier(pages, context)` makes a visit before the one that is timed."""
    pages = Pages(browser)
    context = pages.new_context()
    if earlier:
        earlier(pages, context)
    context.add_init_script(
        f"""(function look() {{
            if ({condition}) window.shownAt = performance.now();
            else requestAnimationFrame(look);
        }})()"""
    )
    page = pages.open(url, context=context, ready=None)
    shown = page.wait_for_function("() => window.shownAt", polling=200).json_value()
    pages.close()
    return shown / 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=7, choices=range(1, 51), metavar="N")
    parser.add_argument("--game", default="sun_moon")
    release.add_option(parser)
    options = parser.parse_args()
    board = (f"#play/{options.game}", BOARD_PAINTED)

    with ExitStack() as stack:
        work = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        empty, app = write_notebook(work / "empty.ipynb", "pass"), shipped_folder() / APP
        cases = {
            "Empty Voilà page": (plain_voila(work / "a", empty), "", EMPTY_SHOWN),
            "Empty Voilà page, kernel preheated": (
                plain_voila(work / "b", empty, "--preheat_kernel=True"),
                "",
                EMPTY_SHOWN,
            ),
            "First board, stonehenge serve": (Server(work / "c", "--max-visitors", 50), *board),
            "First board, Voilà (Binder, a hub)": (
                plain_voila(work / "d", app, "--template=stonehenge"),
                *board,
            ),
        }
        if options.release:
            released = Server(work / "e", "--max-visitors", 50, python=options.release)
            cases["The release's stonehenge serve"] = (released, *board)
        for server, _, _ in cases.values():
            stack.enter_context(server)
        browser = launch_chromium(stack.enter_context(sync_playwright()))
        times = {name: [] for name in cases}
        for _ in range(options.rounds + 1):
            for name, (server, fragment, condition) in cases.items():
                time.sleep(SETTLE_SECONDS)
                times[name].append(seconds_until(browser, server.url + fragment, condition))

    medians = {name: statistics.median(seconds[1:]) for name, seconds in times.items()}
    print(f"Median of {options.rounds} visits, after one to warm the server")
    for name, median in medians.items():
        print(f"{name:40}{median:6.2f} s{median / medians['Empty Voilà page']:7.2f} × the first")


if __name__ == "__main__":
    main()
