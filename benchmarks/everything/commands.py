"""Each `stonehenge` command, from start to end, or for a server until it is ready."""

import shutil
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from benchmarks.everything.samples import SIZES
from stonehenge_widgets import cli
from tests.browser.harness import Lab, Server

HAND_IN = Path(__file__).parents[2] / "tests" / "fixtures" / "classroom" / "hand-in-1.html"


def run(*words):
    command = [sys.executable, "-m", "stonehenge_widgets", *map(str, words)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def hand_ins(folder, number):
    folder.mkdir(exist_ok=True)
    for pupil in range(number):
        shutil.copy(HAND_IN, folder / f"{pupil}.html")
    return folder


def cases(work, size):
    sized = {
        "mark": partial(run, "mark", hand_ins(work / f"hand-ins-{size}", 30 * size)),
        "tournament": partial(run, "tournament", "stones", "random", "normal", "-n", 200 * size),
    }
    if size > 1:
        return sized
    return sized | {
        "--help": partial(run, "--help"),
        "binder": partial(run, "binder", "https://github.com/OWNER/NAME"),
        "kit": partial(run, "kit", work / "kit"),
        "lab": Lab(work / "lab").start,
        "notebooks": partial(run, "notebooks", work / "notebooks"),
        "serve": Server(work / "serve").start,
        "site": partial(run, "site", work / "site"),
    }


def measure(work):
    rows = {}
    for size in SIZES:
        for name, case in cases(work, size).items():
            began = time.perf_counter()
            server = case()
            rows.setdefault(f"stonehenge {name}", {})[size] = time.perf_counter() - began
            if server:
                server.stop()
    return rows


def untimed(work):
    return [f"stonehenge {name}" for name in cli.main.commands.keys() - cases(work, 1)]
