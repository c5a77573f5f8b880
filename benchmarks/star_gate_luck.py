"""How much of a bot's losing to two random players in The Star Gate is down to blind hits.

A random decoder nearly always guesses at once, and one time in 60 that scores 7 points. Games with
such a hit are rare and decide the result, so they are played apart from the rest: lots drawn before
each game say which blind guesses hit, and the two kinds of game are then weighted by their odds.

python -m benchmarks.star_gate_luck
"""

from random import Random

import stonehenge_nb as sh
from stonehenge_nb.engine.components import NUMBER_CARDS
from stonehenge_nb.games.star_gate.board import encoder_of
from stonehenge_nb.tournaments.statistics import rate

PLAYERS = 3
FIRST_SEED = 1_000_000  # no bot was tuned on these deals
HIT = 1 / len(NUMBER_CARDS)
TARGET = 0.95
# The level and budget, and how many games to play with a hit and without.
ROWS = (("normal", None, 3000, 1500), ("strong", 100, 300, 90))


def blind_guesses(me):
    """The round and seat of each guess that the random players make."""
    rounds = range(1, sh.start("star_gate", PLAYERS).rounds + 1)
    return [(r, s) for r in rounds for s in range(PLAYERS) if s not in (me, encoder_of(r, PLAYERS))]


def play(bot, number, has_hit):
    """The bot's share of the win."""
    match = sh.Match("star_gate", PLAYERS, seed=FIRST_SEED + number)
    me, lots, hits = number % PLAYERS, Random(FIRST_SEED + number), []
    guesses = blind_guesses(me)
    while has_hit and not hits:
        hits = [guess for guess in guesses if lots.random() < HIT]
    while (seat := (state := match.state).to_move) is not None:
        rng = match.bot_rng()
        move = bot(state.view(me), rng) if seat == me else rng.choice(state.legal_moves())
        if seat != me and move.kind == "guess":
            wrong = rng.choice([card for card in NUMBER_CARDS if card != state.clue])
            move = f"guess {state.clue if (state.round, seat) in hits else wrong}"
        match.play(move)
    return (me in state.winners) / len(state.winners)


def main():
    odds = 1 - (1 - HIT) ** len(blind_guesses(0))
    needed = (TARGET - (1 - odds)) / odds
    print(f"{odds:.1%} of games have a hit. To reach {TARGET:.0%}, win {needed:.0%} of those.\n")
    print("| Bot | Games | Wins with a hit | Wins without | Weighted |\n|---|---|---|---|---|")
    for level, budget, *games in ROWS:
        bot = sh.bot("star_gate", level, budget=budget)
        hit, clean = (
            rate([[play(bot, number, has_hit)] for number in range(count)])
            for has_hit, count in zip((True, False), games)
        )
        name = f"{level}, budget {budget}" if budget else level
        cells = name, f"{games[0]:,} and {games[1]:,}", f"{hit:.1%}", f"{clean:.1%}"
        print(
            f"| {' | '.join(cells)} | {odds * hit.mean + (1 - odds) * clean.mean:.1%} |", flush=True
        )


if __name__ == "__main__":
    main()
