"""The bots' fitted numbers. `python -m tools.fit_sun_moon` writes them to weights.json."""

import json
from importlib.resources import files
from typing import NamedTuple


class Habits(NamedTuple):
    """The normal bot's, in blacks held."""

    # The urge to build that is enough, for 2, 4 and 6 players.
    patience: tuple[float, ...]
    # To build, for: blacks to strip, the race's progress, and a colour's cards in hand, face up
    # with us and with them, its quarters to go, its parts, and its being our secret.
    urge: tuple[float, ...]
    # To move a cultist on. Four for each quarter: a base, our cards, their cards, and parts.
    push: tuple[float, ...]
    # To show a card, for its colour's cost, those in hand, and those face up with them.
    safety: tuple[float, ...]


# The fit starts from these. Strong's rollouts keep them: the fitted habits take liberties that
# only a normal bot lets pass, and cost strong about eight wins in a hundred.
GUESSES = Habits(
    patience=(2, -2, -4),
    urge=(1, 6, 2, 3, 2, -5, -5, 1),
    push=(0, 1, 0, -1, 1, 0, -1, -1, -3, -1, 0, -2, 0, 0, 1, 0),
    safety=(2, -1, -1),
)
_STORED = json.loads((files(__package__) / "weights.json").read_bytes())
HABITS = Habits(*(tuple(_STORED[name]) for name in Habits._fields))
# For `strong.lead`, in thousandths: whole numbers add up alike in every version of Python.
ALONE: list[int] = _STORED["alone"]
IN_A_TEAM: list[int] = _STORED["in_a_team"]
