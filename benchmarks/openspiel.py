"""The strong bots against OpenSpiel's search with 1,000 simulations a move, for a CPU-hour.

python -m benchmarks.openspiel [GAME ...] [--minutes 12] [--simulations 1000]
"""

import argparse
import statistics
import time
from dataclasses import dataclass
from itertools import count
from random import Random

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts

import stonehenge_nb as sh
from benchmarks.strength import SEED
from stonehenge_nb.adapters.openspiel import spiel_state
from stonehenge_nb.bots.search import draw
from stonehenge_nb.tournaments.statistics import mean, rate

EXPLORATION = 1.4  # standard deviations of a random game's return


class RandomRollouts(mcts.RandomRolloutEvaluator):
    """OpenSpiel's own, but played in the model, which buys several times as many games."""

    def __init__(self, rng):
        super().__init__()
        self.rng = rng

    def evaluate(self, state):
        position, rng = state.position, self.rng
        while (mover := position.to_move) is not None:
            move = draw(position, rng) if mover is sh.CHANCE else rng.choice(position.legal_moves())
            position = position.apply(move)
        return np.array(state.get_game().encoding.rewards(position))


@dataclass(frozen=True)
class Search:
    """OpenSpiel's Python ISMCTS, or its MCTS where nothing is hidden."""

    simulations: int
    exploration: float

    def __call__(self, view, rng):
        state = spiel_state(view.sample(rng))
        game, luck = state.get_game(), np.random.RandomState(rng.getrandbits(32))
        rollouts, sizes = RandomRollouts(rng), (self.exploration, self.simulations)
        if sh.GAMES[view.game].has_secrets:
            # An observation is cheaper than a history, and lets transpositions share a node.
            search = ismcts.ISMCTSBot(
                game, rollouts, *sizes, random_state=luck, use_observation_string=True
            )
            search.set_resampler(lambda at, seat: at.resample_from_infostate(seat, rng.random))
        else:
            search = mcts.MCTSBot(game, *sizes, rollouts, random_state=luck)
        return state.action_to_string(search.step(state))


def exploration(name, players):
    """UCT's constant, on the scale of this game's returns."""
    if players > 1:  # one winner on 1, and the others on -1 / (players - 1)
        return EXPLORATION / (players - 1) ** 0.5
    games = sh.tournament(name, ["random"], 200, seed=SEED, workers=1, progress=False).games
    return EXPLORATION * statistics.stdev(game.scores[0] for game in games)


def play(name, bots, seed, seconds):
    match, rng = sh.Match(name, len(bots), seed=seed), Random(seed)
    while (seat := match.state.to_move) is not None:
        view, began = match.state.view(seat), time.process_time()
        if len(view.legal_moves()) == 1:
            match.play(view.legal_moves()[0])
        else:
            match.play(bots[seat](view, rng))
            seconds[bots[seat]].append(time.process_time() - began)
    return match.state


def measure(name, minutes, simulations):
    """The search takes each seat in turn, among strong bots. A game once begun is finished."""
    players = min((each for each in sh.GAMES[name].players if each > 1), default=1)
    search, strong = Search(simulations, exploration(name, players)), sh.bot(name, "strong")
    seconds, found, began = {strong: [], search: []}, [], time.process_time()
    for number in count():
        seat, seed = number % players, SEED + number
        bots = [search if each == seat else strong for each in range(players)]
        end = play(name, bots, seed, seconds)
        if players == 1:
            found.append((end.scores[0], play(name, [strong], seed, seconds).scores[0]))
        else:
            found.append((seat in end.winners) / len(end.winners))
        if time.process_time() - began > 60 * minutes:
            break
    if players == 1:
        theirs, ours = (mean([[score] for score in each]) for each in zip(*found))
        result = f"scores {theirs:.1f}; strong {ours:.1f}"
    else:
        result = f"wins {rate([[each] for each in found]):.0%}; even is {1 / players:.0%}"
    return (
        f"{sh.GAMES[name].title}, {players}",
        f"{'ISMCTS' if sh.GAMES[name].has_secrets else 'MCTS'}, c = {search.exploration:.2f}",
        str(len(found)),
        result,
        " and ".join(f"{statistics.mean(seconds[bot]):.2g}" for bot in (search, strong)),
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", metavar="GAME", default=list(sh.GAMES))
    parser.add_argument("--minutes", type=float, default=12, help="of CPU time, for each game")
    parser.add_argument("--simulations", type=int, default=1000)
    asked = parser.parse_args()
    print(f"| Game, players | Search | Games | The search | CPU s a move |\n{'|---' * 5}|")
    for name in asked.games:
        print("|", " | ".join(measure(name, asked.minutes, asked.simulations)), "|", flush=True)


if __name__ == "__main__":
    main()
