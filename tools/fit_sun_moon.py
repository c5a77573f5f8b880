"""Fits the weights of Sun & Moon's bots, and writes weights.json.

python -m tools.fit_sun_moon [--deals 12000] [--games 3000]

Normal's habits start from round guesses. On each deal they are nudged at random both ways, the two
play from both sides, and the habits move towards the winner (SPSA). Strong's judgement of a
position is then a regression on who won games between normal bots.
"""

import argparse
import json
from pathlib import Path
from random import Random

import numpy as np
from scipy.optimize import minimize

import stonehenge_nb as sh
from stonehenge_nb.bots.search import draw
from stonehenge_nb.games.sun_moon.board import team_of
from stonehenge_nb.games.sun_moon.bots import normal, strong, weights
from stonehenge_nb.games.sun_moon.bots.weights import GUESSES, Habits

FILE = Path(weights.__file__).with_suffix(".json")
TABLES = (2, 2, 4, 6)
NUDGE, STRIDE = 0.15, 0.02  # of one more than a guess's size; of a nudge
LONGEST = 3000  # steps: two habits may both wait for ever


def positions(players, by_team, seed):
    """Every position of a game between two teams' habits."""
    state, rng = sh.start("sun_moon", players), Random(seed)
    for _ in range(LONGEST):
        yield state
        if state.is_over:
            return
        if state.to_move is sh.CHANCE:
            move = draw(state, rng)
        else:
            team = team_of(state.turn)
            own = state.hands[state.turn], state.drawn, state.secrets[team]
            move = normal.by_habit(state, *own, sum(state.deck), by_team[team])
        state = state.apply(move)


def won(players, by_team, seed):
    *_, last = positions(players, by_team, seed)
    return 0 in last.winners if last.is_over else 0.5


def as_habits(values):
    ends = np.cumsum([len(part) for part in GUESSES])[:-1]
    return Habits(*(tuple(part.round(2).tolist()) for part in np.split(values, ends)))


def fit_habits(deals):
    values, rng, visited = np.concatenate(GUESSES, dtype=float), np.random.default_rng(0), []
    sizes = NUDGE * (1 + abs(values))
    for seed in range(deals):
        nudge = sizes * rng.choice((-1, 1), len(values))
        up, down = as_habits(values + nudge), as_habits(values - nudge)
        players = TABLES[seed % len(TABLES)]
        edge = won(players, (up, down), seed) - won(players, (down, up), seed)
        visited.append(values := values + STRIDE * edge * nudge)
    return as_habits(np.mean(visited[deals // 2 :], axis=0))


def fit_judgement(habits, tables, games):
    rows, wins = [], []
    for seed in range(games):
        *earlier, last = positions(tables[seed % len(tables)], (habits, habits), seed)
        for state in [each for each in earlier if each.step == "action"][::3] * last.is_over:
            rows.append(np.multiply(strong.lead(state), strong.lateness(state)))
            wins.append(state.turn in last.winners)
    signed = np.array(rows) * np.where(wins, 1, -1)[:, None]

    def surprise(values):
        ahead = signed @ values
        return -np.log(0.5 + 0.5 * ahead / np.sqrt(4 + ahead**2)).mean()

    return [round(1000 * each) for each in minimize(surprise, np.zeros(signed.shape[1])).x]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=12_000)
    parser.add_argument("--games", type=int, default=3000)
    asked = parser.parse_args()
    habits = fit_habits(asked.deals)
    fitted = habits._asdict() | {
        "alone": fit_judgement(habits, (2,), asked.games),
        "in_a_team": fit_judgement(habits, (4, 6), asked.games),
    }
    lines = (f'"{name}": {json.dumps(values)}' for name, values in fitted.items())
    FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
