"""The contract test: plays a game at random, and holds each position to what readers rely on."""

from random import Random

from stonehenge_nb.contract.promises import EACH_GAME, EACH_STEP, notation
from stonehenge_nb.contract.sample import Sample, holding
from stonehenge_nb.engine import checks
from stonehenge_nb.engine.registry import GAMES


def check(game: str) -> str:
    """Test a registered game, at every player count and with each option's examples.

    The first broken promise raises a StonehengeError that says what to mend, and whose `state`
    is the position where it broke.
    """
    checks.require(isinstance(game, str), "Register the game, and then check it by its name.")
    sample = Sample(GAMES[game])
    with holding(sample.game, notation.__doc__):
        notation(sample)  # first, as a clash of notations breaks other promises obscurely
    for promise, stride in EACH_STEP:
        rng = Random(promise.__name__)
        for step in sample.steps[::stride]:
            with holding(sample.game, promise.__doc__, step.before, step.move):
                promise(sample, step, rng)
    for whole in EACH_GAME:
        with holding(sample.game, whole.__doc__):
            whole(sample)
    return f"{sample.game.title} keeps every promise, in {len(sample.steps):,} random steps."
