"""The opening position of Stones, and positions built from keywords."""

from functools import lru_cache
from typing import Any

from stonehenge_nb import CHANCE, OVER
from stonehenge_nb.toolbox import checks, count, listed, require, seat_name

from . import rules, winnable
from .board import ALL_STONES, CELLS, FIRST_PILE, PLACINGS, REMOVE, TAKE, Cells, corners
from .state import StonesState

_STEPS = ("roll", "die", "place", "remove", "take", OVER)
_SPACES_FOR = {"place": tuple(PLACINGS), "remove": (REMOVE,), "take": (TAKE,)}


@lru_cache(maxsize=64)  # judging a track takes far longer than starting a game
def opening(players: int, **options: Any) -> StonesState:
    track = options["track"]
    pawns = options["starts"] or corners(len(track), players)
    require(
        len(pawns) == players,
        f"Give {count(players, 'starting space')}, one for each player, not {len(pawns)}.",
        rules.STARTS,
    )
    require(
        max(pawns) < len(track),
        f"There is no space {max(pawns)} to start on: the track runs from 0 to {len(track) - 1}.",
        rules.STARTS,
    )
    state = StonesState(
        players=players,
        step="roll",
        pawns=pawns,
        piles=(FIRST_PILE,) * players,
        areas=((),) * players,
        box=ALL_STONES - FIRST_PILE * players,
        **options,
    )
    winnable.check_opening(state)
    return state


def build(
    players: int,
    *,
    pawns: Any = None,
    piles: Any = None,
    areas: Any = None,
    turn: Any = 0,
    step: Any = "roll",
    to_place: Any = None,
    **options: Any,
) -> StonesState:
    """Stones that are named nowhere are in the box. `to_place` defaults to all that is due."""

    def read_pawn(what: str, space: object) -> int | None:
        last = len(start.track) - 1
        return None if space is None else checks.whole(what, space, 0, last, rules.TRACK)

    start = opening(players, **options)
    step = checks.one_of("step", step, _STEPS)
    turn = checks.whole("turn", turn, 0, players - 1)
    pawns = checks.by_seat("pawns", pawns, players, read_pawn, None)
    pawns = tuple(first if now is None else now for first, now in zip(start.pawns, pawns))
    piles = checks.by_seat("piles", piles, players, _pile, FIRST_PILE)
    areas = checks.by_seat("areas", areas, players, _area, ())
    used = sum(piles) + sum(map(len, areas))
    reason = f"That makes {used} stones, and there are only {ALL_STONES}."
    require(used <= ALL_STONES, reason, rules.STONES)

    due = min(PLACINGS.get(start.track[pawns[turn]], 0), piles[turn]) if step == "place" else 0
    if to_place is not None:
        due = checks.whole("to_place", to_place, min(due, 1), due, rules.PLACE)
    state = start.but(
        to_move=CHANCE if step == "die" else turn,
        step=step,
        turn=turn,
        pawns=pawns,
        piles=piles,
        areas=areas,
        box=ALL_STONES - used,
        to_place=due,
    )
    state = state.won_by(turn) if step == OVER else state
    _check_pieces(state, start)
    _check_step(state)
    winnable.check_position(state, start)
    return state


def _pile(what: str, value: object) -> int:
    return checks.whole(what, value, 0, ALL_STONES, rules.STONES)


def _area(what: str, value: object) -> Cells:
    cells = [checks.one_of("cell", c, CELLS, rules.STONES) for c in checks.items(what, value)]
    for cell in cells:
        require(cells.count(cell) == 1, f"{what} has two stones on {cell}.", rules.PLACE)
    return tuple(sorted(cells))


def _check_pieces(state: StonesState, start: StonesState) -> None:
    for seat, (first, now) in enumerate(zip(start.pawns, state.pawns)):
        require(
            now in state.reachable(first),
            f"With this die, {seat_name(seat)}'s pawn cannot get from space {first} to {now}.",
            rules.ROLL,
        )
        placed = state.scores[seat]
        require(
            placed == state.goal if seat in state.winners else placed < state.goal,
            f"{seat_name(seat)} has placed {placed}. The game is over when, and only when, the "
            f"player whose turn it is has placed {state.goal}.",
            rules.WINNING,
        )


def _check_step(state: StonesState) -> None:
    step, word = state.step, state.space_of(state.turn)
    if step in _SPACES_FOR:
        require(
            word in _SPACES_FOR[step],
            f"At {step!r} the mover's pawn must be on {listed(_SPACES_FOR[step], 'or')}, but space "
            f"{state.pawns[state.turn]} is {word}.",
            rules.ROLL,
        )
    require(step != "place" or state.to_place, "The mover has no stone to place.", rules.PLACE)
    require(state.is_over or state.legal_moves(), f"At {step!r} there would be no legal move.")
