"""Why a move of Sun & Moon is illegal, from what the mover can see."""

from stonehenge_nb import IllegalMove, Move
from stonehenge_nb.toolbox import TRILITHON_COLOURS, Deal, count, listed, seat_name

from . import rules
from .board import (
    BUILDING_QUARTER,
    Board,
    Cards,
    next_quarter,
    quarter_name,
    quarters_to_build,
    team_of,
)
from .moves import Build, Draw, Pay, Replenish, Show, Strip

_WHAT_COMES_NOW = {
    "deal": (rules.CARDS, "The hands are still being dealt."),
    "secret": (rules.CARDS, "A team must be dealt its secret trilithon card now."),
    "action": (rules.PLAYERS, "A turn starts with a cultist: move one to replenish, or build."),
    "draw": (rules.SHOW, "A card must be drawn now."),
    "show": (rules.SHOW, "First lay one of the two cards you drew face up."),
    "pay": (rules.PAYMENT, "First pay for the build."),
    "strip": (rules.STRIP, "First choose the opponent who loses a face-up black."),
    "refill": (rules.DISCARD, "The builder must draw a card now."),
}


def cost_sum(board: Board, colour: str) -> str:
    """The two parts of a cost: "2 quarters and 1 part"."""
    quarters = count(quarters_to_build(board.cultists.of(colour)), "quarter")
    return f"{quarters} and {count(board.parts.of(colour), 'part')}"


def refusal(board: Board, hand: Cards, drawn: Cards, move: Move) -> IllegalMove:
    match board.step, move:
        case "action", Replenish(colour) | Build(colour) if colour not in TRILITHON_COLOURS:
            cultists = listed(TRILITHON_COLOURS)
            return IllegalMove(rules.BOARD, f"There is no {colour} cultist, only {cultists}.")
        case "action", Replenish() as replenish:
            return _replenish_refusal(board, replenish)
        case "action", Build() as build:
            return _build_refusal(board, hand, build)
        case "show", Show(colour):
            return IllegalMove(rules.SHOW, f"You drew {listed(drawn)}, not {colour}.")
        case "pay", Pay() as pay:
            return _pay_refusal(board, hand, pay)
        case "strip", Strip(seat):
            return IllegalMove(rules.STRIP, _strip_reason(board, seat))
        case "deal" | "draw" | "refill", Draw(colour):
            return IllegalMove(rules.CARDS, f"The deck has no {colour} card.")
        case "secret", Deal(card) if card.is_trilithon:
            return IllegalMove(rules.CARDS, f"The sun already holds the {card.name}.")
    return IllegalMove(*_WHAT_COMES_NOW[board.step])


def _taken(board: Board, space: int) -> str:
    return f"Space {space} is taken by {TRILITHON_COLOURS[board.cultists.index(space)]}."


def _replenish_refusal(board: Board, move: Replenish) -> IllegalMove:
    start = board.cultists.of(move.colour)
    quarter = next_quarter(start)
    if move.space in quarter:
        return IllegalMove(rules.REPLENISH, _taken(board, move.space))
    return IllegalMove(
        rules.REPLENISH,
        f"{move.colour.title()} stands on {start}, so it goes to the next quarter, "
        f"{quarter_name(quarter)}, not to {move.space}.",
    )


def _build_refusal(board: Board, hand: Cards, move: Build) -> IllegalMove:
    colour, start = move.colour, board.cultists.of(move.colour)
    if move.space not in BUILDING_QUARTER:
        return IllegalMove(
            rules.BUILD,
            f"Space {move.space} is not in the building quarter, {quarter_name(BUILDING_QUARTER)}.",
        )
    if move.space != start and move.space in board.cultists:
        return IllegalMove(rules.BUILD, _taken(board, move.space))
    if move.space not in board.build_spaces(colour):
        return IllegalMove(
            rules.PASSING,
            f"{colour.title()} passes no other cultist between {start} and {move.space}.",
        )
    lap = start in BUILDING_QUARTER
    return IllegalMove(
        rules.LAP if lap else rules.COST,
        f"{colour.title()} needs {count(board.cost(colour), 'card')}: {cost_sum(board, colour)}. "
        f"You have {board.spendable(hand, colour)}.",
    )


def _pay_refusal(board: Board, hand: Cards, move: Pay) -> IllegalMove:
    colour = board.building or ""
    for offered, held, what in (
        (move.hand, hand.count(colour), f"{colour} in your hand"),
        (move.black, hand.count("black"), "black in your hand"),
        (move.shown, board.shown[board.turn].count("black"), "black of your own face up"),
    ):
        if offered > held:
            return IllegalMove(rules.PAYMENT, f"You have {held} {what}, not {offered}.")
    return IllegalMove(
        rules.COST,
        f"This build costs {count(board.due, 'card')}. That payment counts {board.counted(move)}, "
        f"including your team's {board.team_shown(colour)} face-up {colour}.",
    )


def _strip_reason(board: Board, seat: int) -> str:
    if seat >= board.players:
        return f"Only {board.players} are playing."
    if team_of(seat) == team_of(board.turn):
        return f"{seat_name(seat)} is on your own team. Choose an opponent."
    return f"{seat_name(seat)} has no face-up black."
