"""The normal bot: rules of thumb that need only the board and the mover's own cards.

A card is worth about a step, but every build uses up a turn and its cost. So save up, and build
when the colour is cheap, the pile is big, or face-up cards stand to be lost by either team.
"""

from math import inf
from random import Random

from stonehenge_nb import Move
from stonehenge_nb.toolbox import TRILITHON_COLOURS

from ..board import PARTS, QUARTER_OF, Board, Cards, next_quarter, quarters_to_build, team_of
from ..moves import Build, Pay, Replenish, Show, Strip
from ..state import SunMoonView
from .weights import HABITS, Habits


def choose(view: SunMoonView, rng: Random) -> Move:
    secret = view.secrets[team_of(view.turn)]
    return by_habit(view, view.hand, view.drawn, secret, view.deck_size)


def by_habit(
    board: Board,
    hand: Cards,
    drawn: Cards,
    secret: str | None,
    deck_size: int,
    habits: Habits = HABITS,
) -> Move:
    if board.step == "action":
        can_draw = deck_size or any(board.discards)
        patience = habits.patience[board.players // 2 - 1] if can_draw else -inf
        return _action(board, hand, secret, patience, habits)
    if board.step == "show":
        return _show(board, hand, drawn, habits)
    if board.step == "pay":
        return _payment(board, hand, secret)
    # The opponent who moves soonest is the likeliest to use a black.
    return Strip(min(board.strippable(), key=lambda seat: (seat - board.turn) % board.players))


def face_up(board: Board, team: int) -> Cards:
    return sum(board.shown[team::2], ())


def replenish(board: Board, colour: str, *, at_the_back: bool) -> Move:
    """At the back of a quarter a cultist has others to pass; at the front it may have none."""
    quarter = next_quarter(board.cultists.of(colour))
    spaces = quarter if at_the_back else reversed(quarter)
    return Replenish(colour, next(space for space in spaces if space not in board.cultists))


def _action(board: Board, hand: Cards, secret: str | None, patience: float, habits: Habits) -> Move:
    to_strip, late, in_hand, with_us, with_them, far, part, is_secret = habits.urge
    team = team_of(board.turn)
    ours, theirs = face_up(board, team), face_up(board, 1 - team)
    blacks = board.blacks(hand)
    strips = min(blacks, theirs.count("black"))
    eagerness = blacks + to_strip * strips + late * max(board.steps) / board.last_step

    builder, best_urge = None, patience
    pushed, best_push, is_ours = "", -inf, False
    for colour, space, parts in zip(TRILITHON_COLOURS, board.cultists, board.parts):
        held, shown, rival = hand.count(colour), ours.count(colour), theirs.count(colour)
        quarters = quarters_to_build(space)
        gain = board.gain(held + shown + blacks, board.cost(colour))
        if gain > 0:
            urge = eagerness + in_hand * held + with_us * shown + with_them * rival
            urge += far * quarters + part * parts
            if colour == secret and parts < PARTS:
                urge += is_secret * (parts + 1)
            if board.would_win(colour, gain, secret):
                urge = inf
            if urge > best_urge and board.build_spaces(colour):
                builder, best_urge = colour, urge
        first = 4 * QUARTER_OF[space]
        base, our_card, their_card, a_part = habits.push[first : first + 4]
        push = base + our_card * (held + shown) + their_card * rival + a_part * parts
        if push > best_push:
            pushed, best_push, is_ours = colour, push, held + shown > 2 * rival
    if builder:
        return Build(builder, board.build_spaces(builder)[-1])
    return replenish(board, pushed, at_the_back=is_ours)


def _show(board: Board, hand: Cards, drawn: Cards, habits: Habits) -> Move:
    """Risk the card that the opponents are less likely to build with, and that we need less."""
    theirs = face_up(board, 1 - team_of(board.turn))
    cost, held, rival = habits.safety

    def safety(colour: str) -> float:
        if colour == "black":  # any build can strip it
            return -inf
        return cost * board.cost(colour) + held * hand.count(colour) + rival * theirs.count(colour)

    return Show(max(drawn, key=safety))


def _payment(board: Board, hand: Cards, secret: str | None) -> Move:
    """Every card of the colour and every face-up black; blacks from hand only to some purpose."""
    colour = board.building or ""
    held, black = hand.count(colour), hand.count("black")
    shown = board.shown[board.turn].count("black")
    cards = board.team_shown(colour) + held + shown
    if not board.would_win(colour, board.gain(cards + black, board.due), secret):
        strips = face_up(board, 1 - team_of(board.turn)).count("black")
        black = min(black, max(0, board.due - cards, strips - shown))
    return Pay(held, black, shown)
