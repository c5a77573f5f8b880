"""Random play through the public interface, in steps a second, beside OpenSpiel's games.

python -m benchmarks.steps [GAME ...] [--release VENV]
"""

import argparse
import subprocess
import sys
import time
from functools import partial
from random import Random
from statistics import median

import stonehenge_nb as sh

PEERS = ("python_block_dominoes", "backgammon", "crazy_eights")
ROUNDS = 41
SECONDS_A_ROUND = 0.08


def our_game(name):
    def play(rng):
        state, steps = sh.start(name), 0
        while (mover := state.to_move) is not None:
            if mover is sh.CHANCE:
                odds = state.chances()
                move = rng.choices(tuple(odds), odds.values())[0]
            else:
                move = rng.choice(state.legal_moves())
            state = state.apply(move)
            steps += 1
        return steps

    return play


def peer_game(name):
    import open_spiel.python.games  # noqa: F401  (registers the Python games)
    import pyspiel

    game = pyspiel.load_game(name)

    def play(rng):
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                actions, odds = zip(*state.chance_outcomes(), strict=True)
                action = rng.choices(actions, odds)[0]
            else:
                action = rng.choice(state.legal_actions())
            state.apply_action(action)
            steps += 1
        return steps

    return play


def rate(play, rng):
    steps, began = 0, time.process_time()
    while (spent := time.process_time() - began) < SECONDS_A_ROUND:
        steps += play(rng)
    return steps / spent


def answer():
    """In the release's Python: a round of each game whose name is sent."""
    rng = Random(1)
    for name in sys.stdin:
        print(rate(our_game(name.strip()), rng), flush=True)


def ask(process, name):
    print(name, file=process.stdin, flush=True)
    return float(process.stdout.readline())


def main():
    from benchmarks import release

    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", default=list(sh.GAMES), metavar="GAME")
    release.add_option(parser)
    options, rng = parser.parse_args(), Random(1)
    games = {name: partial(rate, peer_game(name), rng) for name in PEERS}
    games |= {name: partial(rate, our_game(name), rng) for name in options.names}
    if options.release:
        command, pipe = release.script(options.release, __file__, "--answer"), subprocess.PIPE
        process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)
        games |= {f"{name}, release": partial(ask, process, name) for name in options.names}
    # Rounds are interleaved, so that a slow spell of the machine falls on every game alike.
    rounds = [{name: timed() for name, timed in games.items()} for _ in range(ROUNDS)]
    rates = {name: median(each[name] for each in rounds) for name in games}
    print("| Game | Steps a second | " + " | ".join(f"× `{peer}`" for peer in PEERS) + " |")
    print("|---" * (2 + len(PEERS)) + "|")
    for name, speed in rates.items():
        ratios = " | ".join(
            f"{median(each[name] / each[peer] for each in rounds):.2f}" for peer in PEERS
        )
        print(f"| `{name}` | {round(speed, -3):,.0f} | {ratios} |")


if __name__ == "__main__":
    answer() if "--answer" in sys.argv else main()
