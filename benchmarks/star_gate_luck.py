"""How much of normal's losing to two random players in The Star Gate is down to blind hits.

A random decoder nearly always guesses at once, with 6 disks left. One time in 60 that scores
7 points: more than a good decoder makes, on average, in its four rounds together.

python -m benchmarks.star_gate_luck [GAMES]
"""

import sys
from statistics import mean

import stonehenge_nb as sh

PLAYERS = 3
FIRST_SEED = 1_000_000


def play(number):
    """Normal's share of the win, its points as a decoder, and whether a random guess hit."""
    match = sh.Match("star_gate", PLAYERS, seed=FIRST_SEED + number)
    me, decoded, hit = number % PLAYERS, 0, False
    while (seat := match.state.to_move) is not None:
        scored = match.state.last_round
        bot = sh.bot("star_gate", "normal" if seat == me else "random")
        result = match.play(bot(match.state.view(seat), match.bot_rng())).last_round
        if result is not scored:
            decoded += result.points[me] * (result.encoder != me)
            hit |= result.clue in result.guesses[:me] + result.guesses[me + 1 :]
    return (me in match.state.winners) / len(match.state.winners), decoded, hit


def main(games=3000):
    played = [play(number) for number in range(int(games))]
    print("| Games | Share of all | Normal wins | Normal's points as decoder |\n|---|---|---|---|")
    kinds = {"All": (False, True), "No blind hit": (False,), "A blind hit": (True,)}
    for name, hits in kinds.items():
        wins, points, _ = zip(*(game for game in played if game[2] in hits))
        print(f"| {name} | {len(wins) / len(played):.1%} | {mean(wins):.1%} | {mean(points):.1f} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
