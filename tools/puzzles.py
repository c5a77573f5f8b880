"""Mines puzzles from seeded bot games, and adds them to the puzzles.json of each game.

python -m tools.puzzles [GAME ...] [--each 20] [--games 1200] [--first 0]

A puzzle's id comes from its first kind and its position. None is ever dropped, so links stay good:
to take one out of the lists, add "retired" to the end of its row.
"""

import argparse
import hashlib
import json
import time
from collections import Counter
from importlib import import_module
from pathlib import Path
from random import Random

import stonehenge_nb as sh
from stonehenge_nb.learning.puzzles.proof import LEVELS, Proof

FOLDER = Path(__file__).parents[1] / "stonehenge_nb" / "games"
MOST_SOLUTIONS = 16
# The share of moves made at random. Tidy play leaves little to puzzle over.
CARELESSNESS = {
    "sun_moon": 0.6,
    "star_gate": 0.0,
    "hippie_festival": 0.5,
    "beanfield": 0.75,
    "stones": 0.8,
}


def kinds_of(game):
    kinds = import_module(f"stonehenge_nb.games.{game}.puzzles").KINDS
    return {kind.name: kind for kind in kinds}


def positions(game, players, seed):
    """Each position of one game in which a player has a choice."""
    match, rng, bot = sh.Match(game, players, seed=seed), Random(seed), sh.bot(game)
    while not match.state.is_over and match.move_number < 700:
        view = match.state.view(match.state.to_move)
        moves = view.legal_moves()
        if len(moves) > 1:
            yield match.state
        match.play(rng.choice(moves) if rng.random() < CARELESSNESS[game] else bot(view, rng))


def id_of(kind, keywords):
    return hashlib.sha256(json.dumps([kind, keywords], sort_keys=True).encode()).hexdigest()[:6]


def row_of(kind, state):
    """The puzzle as it is stored, if the position makes one."""
    kept = {k: v for k, v in state.keywords().items() if v is not None and k not in kind.left_out}
    keywords = json.loads(json.dumps({"players": state.players, **kept}))
    position = sh.position(state.game, **keywords)
    if not kind.suits(position.view(position.to_move)):
        return None
    proof = Proof(kind, position)
    if len(proof.right) > MOST_SOLUTIONS or not proof.is_puzzle:
        return None
    solutions = [list(line) for line in proof.solutions]
    return [id_of(kind.name, keywords), kind.name, proof.level, solutions, keywords]


def gist(game, row):
    """What two puzzles share if a solver would think them the same."""
    _, name, _, solutions, keywords, *_ = row
    position = sh.position(game, **keywords)
    setting = kinds_of(game)[name].setting(position.view(position.to_move))
    return name, setting, str(solutions)


def mine(game, rows, each, seeds):
    """`rows` and more, up to `each` of every kind and level. A game gives one puzzle at most."""
    rows, kinds = list(rows), kinds_of(game)
    have, seen = (
        Counter((row[1], row[2]) for row in rows if len(row) == 5),
        {gist(game, row) for row in rows},
    )

    def has_room(name, level):
        return have[name, level] < each

    def is_new(row):
        return gist(game, row) not in seen and all(row[0] != other[0] for other in rows)

    for seed in seeds:
        wanted = [
            k for k in kinds.values() if k.players and any(has_room(k.name, n) for n in LEVELS)
        ]
        if not wanted:
            break
        players = Random(seed).choice(sorted({n for kind in wanted for n in kind.players}))
        found = (
            row_of(kind, state)
            for played in positions(game, players, seed)
            for kind in wanted
            if players in kind.players and played.step in kind.steps
            for state in kind.variations(played)
            if state.step == kind.steps[0] and kind.suits(state.view(state.to_move))
        )
        if row := next((r for r in found if r and has_room(r[1], r[2]) and is_new(r)), None):
            rows.append(row)
            seen.add(gist(game, row))
            have[row[1], row[2]] += 1
    return sorted(rows, key=lambda row: (row[2], row[0]))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="GAME", default=list(CARELESSNESS))
    parser.add_argument("--each", type=int, default=20, help="puzzles of each kind and level")
    parser.add_argument("--games", type=int, default=1200, help="the most games to play")
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    asked = parser.parse_args()
    for game in asked.names:
        file, began = FOLDER / game / "puzzles.json", time.process_time()
        rows = json.loads(file.read_text(encoding="utf-8")) if file.exists() else []
        rows = mine(game, rows, asked.each, range(asked.first, asked.first + asked.games))
        lines = ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows)
        file.write_text(f"[\n{lines}\n]\n", encoding="utf-8")
        counts = Counter(f"{kind} {level}" for _, kind, level, *_ in rows)
        print(f"{game}, {time.process_time() - began:.0f} s:", dict(sorted(counts.items())))


if __name__ == "__main__":
    main()
