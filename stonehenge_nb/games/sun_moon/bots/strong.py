"""The strong bot: guess the hidden cards, play a few turns by habit, and judge where that leads."""

from math import sqrt
from operator import mul, sub
from random import Random

from stonehenge_nb import CHANCE, Move
from stonehenge_nb.bots import Thinking
from stonehenge_nb.bots.search import best_move, draw, mean_worth
from stonehenge_nb.toolbox import TRILITHON_COLOURS

from ..board import PARTS, team_of
from ..moves import Build, Pay, Replenish
from ..state import SunMoonState, SunMoonView
from . import normal
from .weights import ALONE, GUESSES, IN_A_TEAM

_MOST_TURNS_AHEAD = 4


def choose(view: SunMoonView, rng: Random, budget: int) -> Thinking[Move]:
    usual = normal.choose(view, rng)
    moves = view.legal_moves()
    if isinstance(usual, Pay):
        # Holding back a card of the colour only makes it dearer to use, so just the blacks vary.
        moves = tuple(m for m in moves if isinstance(m, Pay) and m.hand == usual.hand)
    if not isinstance(usual, Replenish | Build):
        return (yield from _best(view, rng, budget // 3, [usual, *moves]))
    # The space matters far less than the cultist, so it is chosen afterwards.
    spaces: dict[tuple[str, str], list[Move]] = {}
    for move in (usual, *reversed(moves)):
        assert isinstance(move, Replenish | Build)
        spaces.setdefault((move.kind, move.colour), []).append(move)
    ends = {each[0]: [*each[:2], each[-1]] for each in spaces.values()}
    best = yield from _best(view, rng, budget - budget // 8, list(ends))
    return (yield from _best(view, rng, budget // 8, ends[best]))


def _best(view: SunMoonView, rng: Random, budget: int, moves: list[Move]) -> Thinking[Move]:
    return best_move(view, rng, budget, list(dict.fromkeys(moves)), _rollout)


def appraise(
    view: SunMoonView, rng: Random, budget: int, moves: tuple[Move, ...]
) -> Thinking[dict[Move, float]]:
    """The team's chance of winning after each move, in per cent."""
    chances = yield from mean_worth(view, rng, budget, moves, _rollout)
    return {move: 100 * chance for move, chance in chances.items()}


def _rollout(state: SunMoonState, seat: int, rng: Random) -> float:
    turns = min(state.players, _MOST_TURNS_AHEAD)
    while not state.is_over:
        if state.to_move is CHANCE:
            state = state.apply(draw(state, rng))
        elif state.step == "action" and (turns := turns - 1) < 0:
            chance = _movers_chance(state)
            return chance if team_of(seat) == team_of(state.turn) else 1 - chance
        else:
            # Each player decides from their own cards alone.
            hand, secret = state.hands[state.turn], state.secrets[team_of(state.turn)]
            move = normal.by_habit(state, hand, state.drawn, secret, sum(state.deck), GUESSES)
            state = state.apply(move)
    return seat in state.winners


def _movers_chance(state: SunMoonState) -> float:
    """Roughly how likely the team to move is to win."""
    weights = ALONE if state.players == 2 else IN_A_TEAM
    ahead = sum(map(mul, weights, lead(state))) / 1000 * lateness(state)
    # An S-curve without exp, whose last digit can differ between machines.
    return 0.5 + 0.5 * ahead / sqrt(4 + ahead * ahead)


def lateness(state: SunMoonState) -> float:
    """A lead counts for more late in the race."""
    return 1 + max(state.steps) / state.last_step


def lead(state: SunMoonState) -> list[int]:
    """The move itself, and then what the team to move has more of than the other."""
    ours, theirs = _standing(state, state.turn), _standing(state, (state.turn + 1) % state.players)
    return [1, *map(sub, ours, theirs)]


def _standing(state: SunMoonState, seat: int) -> tuple[int, ...]:
    """What a team has in hand when `seat` is the next of them to move."""
    team, hand = team_of(seat), state.hands[seat]
    hands, shown = state.hands[team::2], normal.face_up(state, team)
    held = sum(hands, ())
    best_gain = piles = big_piles = secret_parts = 0
    for colour, parts in zip(TRILITHON_COLOURS, state.parts):
        face_up = shown.count(colour)
        # Team-mates pool their face-up cards, but never their hands.
        spare = max([each.count(colour) for each in hands]) + face_up - parts
        piles += max(0, spare - 1)
        big_piles += max(0, spare - 3)
        best_gain = max(best_gain, state.gain(hand.count(colour) + face_up, state.cost(colour)))
        if colour == state.secrets[team] and parts < PARTS:
            secret_parts = parts
    blacks = hand.count("black") + state.shown[seat].count("black")
    short = state.last_step - state.steps[team] - best_gain - blacks
    return (
        state.steps[team],
        len(held),
        len(shown),
        held.count("black"),
        shown.count("black"),
        piles,
        big_piles,
        secret_parts,
        min(4, max(0, 4 - short)),
        short <= 0 and seat == state.turn,
        short <= 0 and seat != state.turn,
    )
