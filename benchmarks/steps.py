"""Random play through the public interface, in steps a second, beside OpenSpiel's games.

python -m benchmarks.steps [GAME ...]
"""

import sys
import time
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


def main(names=()):
    games = {name: peer_game(name) for name in PEERS}
    games |= {name: our_game(name) for name in names or sh.GAMES}
    rng = Random(1)
    # Rounds are interleaved, so that a slow spell of the machine falls on every game alike.
    rounds = [{name: rate(play, rng) for name, play in games.items()} for _ in range(ROUNDS)]
    rates = {name: median(each[name] for each in rounds) for name in games}
    print("| Game | Steps a second | " + " | ".join(f"× `{peer}`" for peer in PEERS) + " |")
    print("|---" * (2 + len(PEERS)) + "|")
    for name, speed in rates.items():
        ratios = " | ".join(
            f"{median(each[name] / each[peer] for each in rounds):.2f}" for peer in PEERS
        )
        print(f"| `{name}` | {round(speed, -3):,.0f} | {ratios} |")


if __name__ == "__main__":
    main(sys.argv[1:])
