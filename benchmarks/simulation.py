"""The simulator's speed and memory, beside a loop over the rules model. Times are CPU seconds.

python -m benchmarks.simulation [GAMES ...]
"""

import multiprocessing
import resource
import sys
import time
from random import Random

import stonehenge_nb as sh
from stonehenge_nb import probability

PLAYERS = 4
MODEL_GAMES = 1000


def model_seconds_a_game():
    rng, began = Random(1), time.process_time()
    for _ in range(MODEL_GAMES):
        state = sh.start("stones", PLAYERS)
        while not state.is_over:
            # The die is fair, so a plain choice serves for it too: the fastest honest loop.
            state = state.apply(rng.choice(state.legal_moves()))
    return (time.process_time() - began) / MODEL_GAMES


def run(games):
    import numpy  # noqa: F401  (its import is not the simulator's time)

    began = time.process_time()
    probability.simulate(games, PLAYERS, seed=1, progress=False)
    seconds = time.process_time() - began
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)


def main(sizes=()):
    slow = model_seconds_a_game()
    print(f"The rules model takes {slow * 1000:.2f} ms a {PLAYERS}-player game.\n")
    print("| Games | Seconds | × the model | Peak memory of the process |\n|---|---|---|---|")
    for games in map(int, sizes or (100_000, 1_000_000)):
        with multiprocessing.get_context("spawn").Pool(1) as fresh:  # so each peak is its own
            seconds, peak = fresh.apply(run, (games,))
        print(f"| {games:,} | {seconds:.2f} | {slow * games / seconds:.0f} | {peak:.0f} MiB |")


if __name__ == "__main__":
    main(sys.argv[1:])
