"""Fits the networks by which Beanfield's strong bot judges a line, and writes prospects.json.

python -m tools.fit_beanfield [--games 3000] [--passes 2]

It goes back from the last round. A round's network learns, for positions at its start, what the
plan of that round expects, given the next round's network. The last round's plan is exact. The
positions come from the normal bot's games, and then from the last pass's.
"""

import argparse
import json
from pathlib import Path
from random import Random

import numpy as np
from scipy.optimize import minimize

import stonehenge_nb as sh
from stonehenge_nb.games.beanfield.board import ROUNDS
from stonehenge_nb.games.beanfield.bots import normal, prospects
from stonehenge_nb.games.beanfield.bots.planning import Plan
from stonehenge_nb.games.beanfield.bots.prospects import Network

FILE = Path(prospects.__file__).with_suffix(".json")
HIDDEN, ITERATIONS, DECAY, DEALS = 16, 400, 1e-4, 48
CARELESSNESS = (0, 0, 0.1)  # the plan weighs poor moves too, so it must know where they lead


def openings(seed, networks):
    """The position before each round's first card."""
    match, rng = sh.Match("beanfield", seed=seed), Random(seed)
    careless = rng.choice(CARELESSNESS)
    while not (state := match.state).is_over:
        if state.round and len(state.waiting) == len(state.lines):
            yield match.state_at(match.move_number - 1)
        if rng.random() < careless:
            bobby = rng.choice(state.waiting)
        elif networks:
            bobby = state.waiting[min(range(len(state.waiting)), key=Plan(state, networks).roughly)]
        else:
            bobby = normal.choose(state, rng).bobby
        match.play(normal.placing(state, bobby))


def expected_loss(board, networks, seed):
    plan = Plan(board, networks)
    return plan.closely(None, plan.deals(DEALS, seed)) if networks else plan.roughly(None)


def fit(boards, targets):
    rows, board = prospects.of_boards(
        np.array([prospects.sizes(each.lines) for each in boards]),
        np.array([prospects.numbers(each.cards) for each in boards]),
        np.array([prospects.present(each.deck) for each in boards]),
    )
    middle, width = rows.mean(0), rows.shape[1]
    rows = (rows - middle).astype(np.float32)

    def unpacked(weights):
        first, shift, second, base = np.split(weights, np.cumsum([width * HIDDEN, HIDDEN, HIDDEN]))
        return Network(first.reshape(width, HIDDEN), shift, second, base[0])

    def error(weights):
        first, shift, second, base = unpacked(weights.astype(np.float32))
        hidden = np.maximum(rows @ first + shift, 0)
        miss = np.bincount(board, hidden @ second, len(boards)) + base - targets
        pull = (2 * miss / len(boards)).astype(np.float32)[board]
        back = (hidden > 0) * pull[:, None] * second
        slope = [(rows.T @ back).ravel(), back.sum(0), pull @ hidden, [2 * miss.mean()]]
        penalty = DECAY * weights @ weights
        return np.mean(miss**2) + penalty, np.concatenate(slope) + 2 * DECAY * weights

    start = np.random.default_rng(0).normal(0, 0.2, (width + 2) * HIDDEN + 1)
    found = minimize(error, start, jac=True, method="L-BFGS-B", options={"maxiter": ITERATIONS})
    network = unpacked(found.x)
    network = network._replace(shift=network.shift - middle @ network.first)
    return Network(*(np.round(each, 4) for each in network)), found.fun**0.5


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--passes", type=int, default=2)
    asked, networks = parser.parse_args(), []
    for number in range(asked.passes):
        seeds = range(number * asked.games, (number + 1) * asked.games)
        by_round = list(zip(*(openings(seed, networks) for seed in seeds)))
        networks = []
        for boards in reversed(by_round):
            targets = np.array(
                [expected_loss(board, networks, n) for n, board in enumerate(boards)]
            )
            network, error = fit(boards, targets)
            networks.append(network)
            print(f"Round {ROUNDS + 1 - len(networks)}: off by {error:.3f} hippies", flush=True)
        lines = (json.dumps([part.tolist() for part in network]) for network in networks)
        FILE.write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main()
