"""What is worked on. A size is 1 for the usual amount, or 10 for ten times that."""

import gc
import time
from functools import cache
from random import Random

import stonehenge_nb as sh
from stonehenge_nb.engine.seats import against_bots

SIZES = (1, 10)


def seconds(call, *given):
    """CPU time, without the collector's pauses, which fall on whatever happens to be running."""
    gc.disable()
    began = time.process_time()
    call(*given)
    spent = time.process_time() - began
    gc.enable()
    return spent


@cache
def _long_game(steps):
    match = sh.Match("sun_moon", seats=["You", "normal"], seed=1)
    while match.move_number < steps or match.state.to_move or match.state.step != "action":
        match.play(next(move for move in match.state.legal_moves() if move.kind != "build"))
    return match.to_json()


def long_game(size):
    """250 steps of Sun & Moon for each of `size`, between two who never build."""
    return sh.Match.from_json(_long_game(250 * size))


def begun(name, seed=0):
    """A game some moves in, where it is the person's choice."""
    match = sh.Match(name, seats=against_bots(sh.GAMES[name].usual_players), seed=seed)
    rng = Random(seed)
    while not match.state.is_over and (match.move_number < 20 or match.state.to_move):
        match.play(rng.choice(match.state.legal_moves()))
    return match


def tallies(size):
    """15 pairs' rolls for each of `size`, as a teacher would paste them."""
    rng = Random(1)
    rolls = (" ".join(rng.choices("123456", k=40)) for _ in range(15 * size))
    return "\n".join(f"Pair {number}: {each}" for number, each in enumerate(rolls, 1))
