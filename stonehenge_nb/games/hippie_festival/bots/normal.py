"""The rule of thumb: guess the turns that each goal still needs, and make that number small."""

from functools import lru_cache
from itertools import product
from random import Random

from stonehenge_nb import Move
from stonehenge_nb.toolbox import COLOURS, SPACES, ByColour, Card, clockwise

from ..board import NEAR, STALLS, Board, flagged
from ..goals import Goal, distance, goals
from ..state import HippieFestivalView
from .turns import prospects

# All in turns.
A_STOCK_SNACK = 1.4  # slide to the stall and shop, less the odd lucky jump
A_NEW_COLOUR = 0.9  # picked up on the way, by a player too far off to plan a route
SETTING_OFF = 0.7  # to get anywhere else, however near
A_SPACE = 0.25
LONGEST_WAY_TO_A_DATE = 3.2  # a jump will come that lands nearer
LONGEST_WAY_TO_A_TRILITHON = 1.4
NOTHING_SPARE = 0.4  # lost to dances by a player who needs every snack held

RUNS_WEIGHED = 12
TIE_BREAK = 0.04  # the weight of the slower of two ways to go


def _walk(spaces: int, longest: float) -> float:
    return min(SETTING_OFF + A_SPACE * spaces, longest) if spaces else 0


def goal_turns(goal: Goal, snacks: ByColour, space: int, flags: tuple[int, ...]) -> float:
    """Roughly how many more turns this goal will take."""
    if goal.is_met:
        return 0
    if goal.kind == "flags":
        return _flag_turns(goal.need - goal.have, space, flags)
    turns = NOTHING_SPARE / (1 + sum(snacks) - goal.have) ** 2
    if goal.kind == "stock":
        detour = SETTING_OFF * (STALLS[space] != goal.colour)
        return turns + detour + 1 + A_STOCK_SNACK * (len(goal.missing) - 1)
    if not goal.missing:
        return turns + _walk(goal.distance, LONGEST_WAY_TO_A_DATE)
    route = min(
        _walk(distance(space, start), LONGEST_WAY_TO_A_DATE) + run
        for start, run in _shopping_runs(goal.missing, goal.space)
    )
    by_luck = LONGEST_WAY_TO_A_DATE + A_NEW_COLOUR * len(goal.missing) + SETTING_OFF / 2
    return turns + min(route, by_luck + TIE_BREAK * route)


@lru_cache(maxsize=2048)
def _shopping_runs(missing: tuple[str, ...], date: int) -> list[tuple[int, float]]:
    """The best places to start shopping stall by stall, and the turns from there to the date."""
    runs = []
    for start, way in product(SPACES, (-1, 1)):
        if STALLS[start] in missing:
            line = [STALLS[clockwise(start, way * steps)] for steps in range(len(COLOURS))]
            stalls = 1 + max(map(line.index, missing))
            skipped = min(stalls - len(missing), len(missing) - 1)  # a slide passes several
            rest = _walk(distance(clockwise(start, way * stalls), date), LONGEST_WAY_TO_A_DATE)
            runs.append((start, len(missing) + skipped * SETTING_OFF + rest))
    return sorted(runs, key=lambda run: run[1])[:RUNS_WEIGHED]


@lru_cache(maxsize=2048)
def _flag_turns(wanted: int, space: int, flags: tuple[int, ...]) -> float:
    """One turn a tag, and the shortest walk that passes enough trilithons."""
    if not wanted:
        return 0
    return 1 + min(
        _walk(distance(space, spot), LONGEST_WAY_TO_A_TRILITHON)
        + _flag_turns(wanted - 1, spot, tuple(sorted((*flags, trilithon))))
        for spot in SPACES
        for trilithon in NEAR[spot]
        if trilithon not in flags
    )


@lru_cache(maxsize=4096)
def turns_left(card: Card, snacks: ByColour, space: int, flags: tuple[int, ...]) -> float:
    both = goals(card, snacks, space, len(flags))
    faster, slower = sorted([goal_turns(goal, snacks, space, flags) for goal in both])
    return faster and faster + TIE_BREAK * slower


def choose(view: HippieFestivalView, rng: Random) -> Move:
    sample, seat = view.sample(rng), view.mover

    def judge(end: Board, cards: list[Card]) -> list[float]:
        holdings = end.snacks[seat], end.dudes[seat], flagged(end.flags, seat)
        return [-turns_left(card, *holdings) for card in cards]

    def worth(move: Move) -> float:
        return max(prospect.worth(judge) for prospect in prospects(view, sample, move))

    return max(view.legal_moves(), key=worth)
