"""The normal bot: give the card to the bobby whose line gains most by taking it now.

A line's prospects are the hippies that it can expect to see freed in the rounds left. They grow
with the number of unseen cards that both fit on its bobby's card and have a colour that it needs.
"""

from functools import cache, lru_cache
from random import Random

from stonehenge_nb import Move
from stonehenge_nb.toolbox import DECK, bits

from ..board import FITS_ON, FREES, HIPPIE_COLOURS, ROUNDS, Board, Line, left_behind
from ..moves import Dump, Play

# The odds that a given colour comes a bobby's way in some later round, against none doing so.
_ODDS = 0.6
_ORANGE_ODDS = 0.25
# How many looks at the deck a bobby gets in a whole round, and for each card left in this one.
# It is fewer than the cards turned, because other bobbies want them too.
_LOOKS_A_ROUND = 6.0
_LOOKS_A_CARD = 0.8

_FITTING = {under: bits(cards) for under, cards in FITS_ON.items()}
_FREEING = {hue: bits(card for card in DECK if FREES[card] == hue) for hue in HIPPIE_COLOURS}


@cache
def _by_shape(groups: tuple[int, ...], oranges: int, rounds: int) -> float:
    """Each round frees one colour's group or none, in proportion to their odds."""
    if not rounds:
        return 0.0
    total, odds = _by_shape(groups, oranges, rounds - 1), 1.0
    for index, size in enumerate(groups):
        rest = groups[:index] + groups[index + 1 :]
        total += _ODDS * (size + _by_shape(rest, oranges, rounds - 1))
        odds += _ODDS
    if oranges:
        total += _ORANGE_ODDS * (oranges + _by_shape(groups, 0, rounds - 1))
        odds += _ORANGE_ODDS
    return total / odds


def _in_general(line: Line, rounds: int) -> float:
    """A line's prospects, whatever the cards."""
    groups = sorted(line.count(colour) for colour in set(line) - {"orange"})
    return _by_shape(tuple(groups), line.count("orange"), rounds)


@lru_cache(4096)
def _outcomes(line: Line, rounds: int) -> tuple[float, tuple[tuple[int, float], ...]]:
    """The prospects if the next card frees nobody, and the cards and prospects for each colour."""
    lefts = {colour: left_behind(line, colour) for colour in line}
    return _in_general(line, rounds - 1), tuple(
        (_FREEING[colour], len(line) - len(left) + _in_general(left, rounds - 1))
        for colour, left in lefts.items()
    )


def _prospects(line: Line, rounds: int, fitting: int, odds_a_card: float) -> float:
    """With so many cards still to come to this bobby, of which the first must be in `fitting`."""
    if not rounds:
        return 0.0
    total, colours = _outcomes(line, rounds)
    odds = 1.0
    for cards, worth in colours:
        these = (cards & fitting).bit_count() * odds_a_card
        total += these * worth
        odds += these
    return total / odds


def gains(board: Board) -> dict[int, float]:
    """For each waiting bobby, what the line gains by taking the turned card over waiting."""
    card = board.card
    assert card
    unseen, later = bits(board.deck), ROUNDS - board.round
    next_round = _LOOKS_A_ROUND / len(board.deck)
    this_round = _LOOKS_A_CARD * (len(board.waiting) - 0.5) / len(board.deck)
    found = {}
    for bobby in board.waiting:
        line, under = board.lines[bobby - 1], board.cards[bobby - 1]
        left = board.would_leave(bobby) if FREES[card] in line else line  # most hold none
        freed = len(line) - len(left)
        taking = freed + _prospects(left, later, _FITTING[card] & unseen, next_round)
        if under:
            waiting = _prospects(line, later + 1, _FITTING[under] & unseen, this_round)
        else:
            waiting = _in_general(line, later + board.setup_frees)
        found[bobby] = taking - waiting
    return found


def placing(board: Board, bobby: int) -> Move:
    """Playing is never worse than dumping, so a move is just a choice of bobby."""
    return Play(bobby) if board.fits(bobby) else Dump(bobby)


def choose(board: Board, rng: Random) -> Move:
    gain = gains(board)
    return placing(board, max(gain, key=gain.__getitem__))
