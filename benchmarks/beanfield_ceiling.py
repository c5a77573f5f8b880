"""The best score in Beanfield for a player who sees the whole deck, which no bot can pass.

python -m benchmarks.beanfield_ceiling [--deals 40]

An integer program gives each round's cards to the bobbies. Its answer is then played in the model.
"""

import argparse
from itertools import pairwise, product

import numpy as np
from scipy.optimize import LinearConstraint, milp
from scipy.sparse import dok_array

import stonehenge_nb as sh
from benchmarks.strength import SEED
from stonehenge_nb.games.beanfield.board import BOBBIES, FITS_ON, FREES
from stonehenge_nb.games.beanfield.bots.normal import placing
from stonehenge_nb.tournaments.statistics import mean


def played(seed, choose):
    """The final score, and the cards in the order that they came."""
    match, cards = sh.Match("beanfield", seed=seed), []
    while not (state := match.state).is_over:
        cards.append(state.card)
        match.play(choose(state.view(0), match.bot_rng()))
    return match.state.scores[0], cards


def best_bobbies(start, cards):
    """For each card its bobby; and how many hippies that frees."""
    rounds = [cards[at : at + len(BOBBIES)] for at in range(0, len(cards), len(BOBBIES))]
    rows = []  # (what is added, what is taken away, the least and the most that it comes to)
    for turned in rounds:
        rows += [([(card, b) for b in BOBBIES], [], 1, 1) for card in turned]
        rows += [([(card, b) for card in turned], [], 1, 1) for b in BOBBIES]
    worth = {}
    for bobby in BOBBIES:
        for colour in sorted(set(start.line(bobby))):
            ways = []
            for before, turned in pairwise(rounds):
                for card in (each for each in turned if FREES[each] == colour):
                    ways.append(way := ("frees", card, bobby))
                    unders = [(under, bobby) for under in before if card in FITS_ON[under]]
                    rows += [([way], [(card, bobby)], -1, 0), ([way], unders, -1, 0)]
                    worth[way] = start.line(bobby).count(colour)
            rows.append((ways, [], 0, 1))
    columns = {key: at for at, key in enumerate([*product(cards, BOBBIES), *worth])}
    matrix = dok_array((len(rows), len(columns)))
    for at, (added, taken, _, _) in enumerate(rows):
        for sign, keys in ((1, added), (-1, taken)):
            matrix[at, [columns[key] for key in keys]] = sign
    limits = LinearConstraint(matrix, *zip(*(row[2:] for row in rows)))
    costs = [-worth.get(key, 0) for key in columns]
    found = milp(costs, constraints=limits, integrality=np.ones(len(costs)), bounds=(0, 1))
    assert found.success, found.message
    chosen = {card: b for card, b in product(cards, BOBBIES) if found.x[columns[card, b]] > 0.5}
    return chosen, round(-found.fun)


def ceiling(seed):
    usual, cards = played(seed, sh.bot("beanfield"))
    start = sh.Match("beanfield", seed=seed).state
    bobby_of, freed = best_bobbies(start, cards)
    best, again = played(seed, lambda view, rng: placing(view, bobby_of[view.card]))
    assert again == cards and usual <= best == start.scores[0] + freed
    return best


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=40)
    scores = [ceiling(SEED + number) for number in range(parser.parse_args().deals)]
    print(f"Seeing the deck scores {mean([[each] for each in scores]):.2f} on {len(scores)} deals.")


if __name__ == "__main__":
    main()
