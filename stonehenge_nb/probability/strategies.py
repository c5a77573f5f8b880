"""Games of Stones played through the model, for a strategy that is somebody's own function."""

import random
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

from stonehenge_nb.engine import checks
from stonehenge_nb.engine.errors import StonehengeError, quoted
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.seats import Bot
from stonehenge_nb.games.stones.board import FACES, Board, lines
from stonehenge_nb.games.stones.moves import Die, Pass
from stonehenge_nb.games.stones.state import StonesState, StonesView

STRATEGIES = {
    "random": "Picks any legal move, each as likely as the next.",
    "lock_rows": "Places where a line is nearest to full. Raids at random.",
    "scatter": "Places where the lines are emptiest. Raids at random.",
    "hit_leader": "Raids whoever has most stones placed, and never passes. Places at random.",
}


def read_strategies(given: object, players: int) -> list[str | Bot]:
    each_seat = [given] if callable(given) else checks.items("strategies", given)
    each_seat *= players if len(each_seat) == 1 else 1
    checks.require(
        len(each_seat) == players,
        f"Give one strategy for all, or one for each of the {players} seats, not {len(each_seat)}.",
    )
    return [
        each if callable(each) else checks.one_of("strategy", each, STRATEGIES)
        for each in each_seat
    ]


def favourites(strategy: str, board: Board, moves: Sequence[Any]) -> Sequence[Move]:
    """The moves among which a named strategy picks."""
    if board.step == "place" and strategy in ("lock_rows", "scatter"):
        area, every_line = set(board.areas[board.turn]), lines(board.diagonals).values()
        fills = [
            sorted((len(line & area) for line in every_line if move.cell in line), reverse=True)
            for move in moves
        ]
        best = max(fills) if strategy == "lock_rows" else min(fills)
        return [move for move, fill in zip(moves, fills) if fill == best]
    if board.step in ("remove", "take") and strategy == "hit_leader":
        raids = [move for move in moves if move is not Pass()]
        most = max(board.scores[move.seat] for move in raids)
        return [move for move in raids if board.scores[move.seat] == most]
    return moves


def _named(strategy: str, view: StonesView, rng: Random) -> Move:
    return rng.choice(favourites(strategy, view, view.legal_moves()))


class Played(NamedTuple):
    end: StonesState
    faces: list[int]  # by turn
    landings: list[int]


def play(state: StonesState, strategies: Sequence[str | Bot], seed: int, max_turns: int) -> Played:
    """One game. Its dice depend on the seed alone, whatever the strategies draw."""
    bots = [partial(_named, each) if isinstance(each, str) else each for each in strategies]
    dice, rng = Random(seed), Random(seed + 1)
    faces: list[int] = []
    landings: list[int] = []
    outside = random.getstate()
    random.seed(seed + 2)  # so that a bot that uses random.choice repeats too
    try:
        while not state.is_over and len(faces) < max_turns:
            seat, (face,) = state.turn, dice.choices(FACES, state.die)
            state = state.apply(*state.legal_moves()).apply(Die(face))
            faces.append(face)
            landings.append(state.pawns[seat])
            while not state.is_over and state.step != "roll":
                state = _chosen(state, bots[seat], rng)
    finally:
        random.setstate(outside)
    return Played(state, faces, landings)


def _chosen(state: StonesState, bot: Bot, rng: Random) -> StonesState:
    answer = bot(state.view(state.turn), rng)
    try:
        return state.apply(answer)
    except StonehengeError as error:
        name = getattr(bot, "__name__", "The strategy")
        raise StonehengeError(
            f"{name} returned {quoted(answer)} at the step {state.step!r}. {error}"
        ) from None
