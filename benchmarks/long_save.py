"""Time and memory to open saved games of up to the 1 MB limit.

python -m benchmarks.long_save
"""

import time
import tracemalloc

import stonehenge_nb as sh
from benchmarks.clicks import long_game


def main():
    print("| Moves | File (kB) | CPU s | Peak (MB) |\n|---|---|---|---|")
    for moves in (5_900, 59_000):
        text, began = long_game(moves).to_json(), time.process_time()
        sh.Match.from_json(text)
        seconds = time.process_time() - began
        tracemalloc.start()
        sh.Match.from_json(text)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        print(f"| {moves:,} | {len(text) / 1e3:.0f} | {seconds:.2f} | {peak / 1e6:.1f} |")


if __name__ == "__main__":
    main()
