"""Refuses a set-up that a player cannot win, or that can reach a position which nobody can win.

The question is whether some rolls and choices end the game, not whether they are likely. Counting
settles the plain faults, and `_always_ends` proves nearly every other track sound. What is left
forces pawns onto -1 or R1, or has no +1 or +2. It is judged by playing, on the real rules.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import TypeVar

from stonehenge_nb import Move
from stonehenge_nb.toolbox import listed, require

from . import rules
from .board import ALL_STONES, FIRST_PILE, GAINS, LOSE, PLACINGS, REMOVE, TAKE, printed
from .moves import Die, Remove, Take
from .state import StonesState

_Node = TypeVar("_Node", bound=Hashable)

_TRIAL_STEPS = 20_000
_MOST_POSITIONS = 5_000


def check_opening(start: StonesState) -> None:
    for seat in range(start.players):
        _check_seat(start, seat)
    if _always_ends(start):
        return
    harms = _met(start, _harms(start))
    if harms and _met(start, GAINS):
        trouble = "stones are lost on {}, and the pawns cannot gain or place enough in between"
    elif harms:
        trouble = "stones are lost on {}, and no +1 or +2 brings any back"
    else:
        trouble = "it has no +1 or +2, and TAKE does not bring enough stones together"
    require(
        all(map(_can_end, _hardest(start) if harms else [start])) or _no_dead_end(start),
        f"This track can leave nobody able to win: {trouble.format(listed(map(printed, harms)))}.",
        rules.TRACK,
    )


def check_position(state: StonesState, start: StonesState) -> None:
    require(
        _always_ends(start) or _can_end(state) or _no_dead_end(state),
        "On this track, nobody could win from that position.",
        rules.WINNING,
    )


def _words(state: StonesState, seat: int) -> set[str]:
    return {state.track[space] for space in state.reachable(state.pawns[seat])}


def _met(state: StonesState, words: Iterable[str]) -> list[str]:
    """Those of `words` that some pawn can land on."""
    seats = range(state.players)
    return [word for word in words if any(word in _words(state, seat) for seat in seats)]


def _harms(state: StonesState) -> tuple[str, ...]:
    """The spaces that send a stone to the box, like it or not."""
    return (LOSE, REMOVE) if state.players > 1 and state.goal > 1 else (LOSE,)


def _check_seat(start: StonesState, seat: int) -> None:
    words = _words(start, seat)
    if words == set(start.track):
        lacks = "This track cannot be won: it has no"
    else:
        lacks = (
            f"Player {seat + 1} could never win: from space {start.pawns[seat]}, a die that only "
            f"rolls {listed(start.faces, 'or')} lands on no"
        )
    require(words & PLACINGS.keys(), f"{lacks} P1 or P2, so no stone gets placed.", rules.TRACK)
    if words & GAINS.keys():
        return
    most, source = FIRST_PILE, "a pile starts with"
    if TAKE in words and start.players > 1:
        most = ALL_STONES if _met(start, GAINS) else FIRST_PILE * start.players
        source = "all the piles together hold"
    require(
        most >= start.goal,
        f"{lacks} +1 or +2, and {source} only {most} of the {start.goal} stones needed.",
        rules.TRACK,
    )


def _closure(first: Iterable[_Node], links: Callable[[_Node], Iterable[_Node]]) -> set[_Node]:
    """Everything that is one link or more from `first`."""
    found: set[_Node] = set()
    waiting = list(first)
    while waiting:
        new = set(links(waiting.pop())) - found
        found |= new
        waiting += new
    return found


@lru_cache(maxsize=64)
def _always_ends(state: StonesState) -> bool:
    """Whether every pawn has a harmless circuit through P1 or P2, and one also through +1 or +2.

    A pawn can join its circuit from anywhere, and then nobody need lose a stone again. The gaining
    pawn either wins or empties the box, and 72 stones among four players give someone 18 to place.
    """
    track, harms, faces = state.track, _harms(state), state.faces

    def links(space: int) -> list[int]:
        ends = (state.ahead(space, face) for face in faces)
        return [end for end in ends if track[end] not in harms]

    useful = [space for space, word in enumerate(track) if word in PLACINGS or word in GAINS]
    onward = {space: _closure([space], links) for space in useful}
    gaining = False
    for pawn in state.pawns:
        homes = [s for s in state.reachable(pawn) if track[s] in PLACINGS and s in onward[s]]
        if not homes:
            return False
        gaining |= any(
            track[space] in GAINS and home in onward[space]
            for home in homes
            for space in onward[home]
        )
    return gaining


def _hardest(start: StonesState) -> Iterator[StonesState]:
    """The opening with its stones at each extreme: all in the box, shared out, or in one pile.

    From any position the pawns can come back to their starts, with stones between these extremes.
    """
    seats = range(start.players)
    shares = [[0] * start.players, [ALL_STONES // start.players] * start.players]
    shares += [[ALL_STONES * (seat == rich) for seat in seats] for rich in seats]
    for piles in shares:
        yield replace(start, piles=tuple(piles), box=ALL_STONES - sum(piles))


def _can_end(state: StonesState) -> bool:
    """Whether a game ends when the die is kind and everybody helps the richest player."""
    rng, harms = Random(0), _harms(state)

    def helpfulness(move: Move) -> float:
        held = [pile + placed for pile, placed in zip(state.piles, state.scores)]
        match move:
            case Die(face):
                word = state.track[state.ahead(state.pawns[state.turn], face)]
                # Enough noise to try every way round in the end.
                return (word in PLACINGS or word in GAINS) - (word in harms) + 2.5 * rng.random()
            case Remove(seat):
                return -held[seat]
            case Take(seat):
                return 1 if held[state.turn] >= held[seat] else -1
        return 0

    if ALL_STONES - state.box < state.goal and not _met(state, GAINS):
        return False
    for _ in range(_TRIAL_STEPS):
        if state.is_over:
            return True
        moves = _distinct_moves(state)
        state = state.apply(max(moves, key=helpfulness) if len(moves) > 1 else moves[0])
    return False


def _distinct_moves(state: StonesState) -> list[Move]:
    """The legal moves, taking one cell to stand for all: the first to fill, the last to empty."""
    moves = state.legal_moves()
    if state.step == "place":
        return [moves[0]]
    if state.step in ("remove", "take"):
        return list({getattr(move, "seat", None): move for move in moves}.values())
    return list(moves)


def _no_dead_end(start: StonesState) -> bool:
    """Whether the game is small enough to list, and can be won from each of its positions."""
    parents: defaultdict[StonesState, list[StonesState]] = defaultdict(list, {start: []})
    waiting = [start]
    while waiting:
        if len(parents) > _MOST_POSITIONS:
            return False
        state = waiting.pop()
        for after in map(state.apply, _distinct_moves(state)):
            if after not in parents:
                waiting.append(after)
            parents[after].append(state)
    won = {state for state in parents if state.is_over}
    return len(won | _closure(won, parents.__getitem__)) == len(parents)
