"""Why a move of Stonehenge Hippie Festival is illegal. Only public facts decide that."""

from stonehenge_nb import IllegalMove, Move
from stonehenge_nb.toolbox import COLOURS, Card, Deal, Rule, count, listed, seat_name

from . import rules
from .board import (
    NEAR,
    NEIGHBOURS,
    TRILITHONS,
    Board,
    card_spaces,
    colours_in,
    flagged,
    slide_spaces,
)
from .goals import FLAGS_EACH
from .moves import Dance, Eat, Jump, Retag, Slide, Snack, Start, Stay, Steal, Step, Swap, Tag

_WHAT_COMES_NOW = {
    "cut": (rules.FIRST, "Cards are still being dealt to settle who starts."),
    "start": (rules.START, "First choose the space where your dude starts."),
    "deal": (rules.SECRET, "The secret cards are still being dealt."),
    "flip": (rules.FLIP, "A turn starts by flipping the action card."),
    "choose": (rules.SWAP, "First say whether you keep your secret card or swap it."),
    "draw": (rules.SWAP, "A new secret card must be drawn now."),
    "action": (rules.FLIP, "Choose one action: shop, jump, slide, dance, steal or tag."),
    "snack": (rules.SOLD_OUT, "First choose a snack in place of the one that is sold out."),
    "step": (rules.SHOP, "First step one space either way."),
    "lead": (rules.SINGLES, "You are leading a dance: first step one space, or stay."),
    "eat": (rules.SINGLES, "After the dance you must eat a snack."),
}
_RULE_OF_CAUSE = {"steal": rules.STEAL, "dance": rules.COUPLES}


def spaces_named(card: Card) -> str:
    return listed(card_spaces(card), "or")


def refusal(board: Board, move: Move) -> IllegalMove:
    rule, reason = _WHAT_COMES_NOW[board.step]
    rule = _RULE_OF_CAUSE.get(board.cause or "", rule)
    here = board.dudes[board.mover]
    match board.step, move:
        case "action", _:
            rule, reason = _action_refusal(board, move) or (rule, reason)
        case "start", Start(space):
            card = board.dealt[board.mover]
            reason = f"The {card.name} lets you start on {spaces_named(card)}, not on {space}."
        case "step" | "lead", Step(space):
            reason = f"One space from {here} is {listed(NEIGHBOURS[here], 'or')}, not {space}."
        case "step", Stay():
            reason = f"You cannot stay on {here}. Step to {listed(NEIGHBOURS[here], 'or')}."
        case "snack" | "eat", Snack(colour) | Eat(colour) if colour not in COLOURS:
            rule, reason = rules.BOARD, f"There are no {colour} snacks in this game."
        case "snack", Snack(colour):
            left = listed(colours_in(board.centre), "or")
            reason = f"{colour.title()} is sold out. Take {left}."
        case "eat", Eat(colour):
            held = listed(colours_in(board.snacks[board.mover]), "or")
            reason = f"You have no {colour} snack. Eat {held}."
        case "cut" | "deal" | "flip" | "draw", Deal(card):
            reason = f"The deck does not hold the {card.name}."
    return IllegalMove(rule, reason)


def _action_refusal(board: Board, move: Move) -> tuple[Rule, str] | None:
    card, here = board.discards[-1], board.dudes[board.turn]
    match move:
        case Swap():
            return rules.SWAP, "The action card is settled: you cannot swap again this turn."
        case Jump(space):
            return (
                rules.JUMP,
                f"The {card.name} lets you jump to {spaces_named(card)}, not {space}.",
            )
        case Slide(space) if space == here:
            return rules.STANDING_STILL, f"You are on {here} already, and a slide must move."
        case Slide(space):
            reach = slide_spaces(here, card.colour)
            return rules.SLIDE, (
                f"The action card is {card.colour}, so from {here} you can slide as far as "
                f"{reach[0]} or {reach[-1]}. You cannot reach {space}."
            )
        case Dance(seat):
            return rules.COUPLES, _not_in_company(board, seat)
        case Steal(seat, colour) if seat in board.company(board.turn):
            return rules.STEAL, f"{seat_name(seat)} has no {colour} snack."
        case Steal(seat):
            return rules.STEAL, _not_in_company(board, seat)
        case Tag() | Retag():
            return _tag_refusal(board, move)
    return None


def _not_in_company(board: Board, seat: int) -> str:
    if seat >= board.players:
        return f"Only {board.players} are playing."
    if seat == board.turn:
        return "Name another player, not yourself."
    return (
        f"{seat_name(seat)} is on {board.dudes[seat]} and you are on {board.dudes[board.turn]}. "
        "You must share a space."
    )


def _tag_refusal(board: Board, move: Tag | Retag) -> tuple[Rule, str]:
    here, number = board.dudes[board.turn], move.trilithon
    own = flagged(board.flags, board.turn)
    if number not in TRILITHONS:
        return rules.BOARD, f"The trilithons are numbered 1 to {len(TRILITHONS)}, not {number}."
    if not NEAR[here]:
        return rules.TAG, f"Space {here} is near no trilithon."
    if number not in NEAR[here]:
        near = TRILITHONS[number]
        return rules.TAG, f"Trilithon {number} is near {near[0]}–{near[-1]}. You are on {here}."
    if number in own:
        return rules.RETAG, f"Your flag already flies on trilithon {number}."
    if len(own) < FLAGS_EACH:
        return rules.RETAG, f"You still have {count(FLAGS_EACH - len(own), 'flag')} to put out."
    return rules.RETAG, f"All your flags are out. Move one from trilithon {listed(own, 'or')}."
