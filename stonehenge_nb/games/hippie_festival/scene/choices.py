"""How a move of the festival is chosen. An action that can be done one way takes one tap."""

import math

from stonehenge_nb import Move
from stonehenge_nb.drawing import Choice, Choices, Display, Menu, Spot, art, henge
from stonehenge_nb.toolbox import COLOURS, SPACES, Card, listed

from ..board import DUDE_COLOURS, NEAR, STALLS, TRILITHONS, slide_spaces
from ..moves import Dance, Eat, Jump, Retag, Shop, Slide, Snack, Start, Steal, Step, Tag
from ..refusals import spaces_named
from ..state import HippieFestivalView
from . import board, props

_ACTIONS = ("shop", "jump", "slide", "dance", "steal", "tag")
_TITLES = {
    "start": "Start on",
    "snack": "Take instead",
    "step": "Step to",
    "lead": "Dance to",
    "eat": "Eat one",
    "jump": "Jump to",
    "slide": "Slide to",
    "dance": "Dance with",
}
_ASKS = {
    "jump": "Choose the space to jump to.",
    "slide": "Choose the space to slide to.",
    "dance": "Choose who to dance with.",
    "steal": "Choose the snack to steal.",
    "tag": "Choose the trilithon to tag.",
}


def choices(view: HippieFestivalView, display: Display) -> Choices:
    moves = view.legal_moves()
    if not moves:
        return (), ()
    if view.step == "choose":
        return _keep_or_swap(view)
    if view.step == "action":
        return _action_menus(view, display), _action_spots(view, display.selection)
    spots: list[Spot] = []
    if view.step == "snack":
        spots += (Spot(board.pile_box(c), f"Take {c}", str(Snack(c))) for c in COLOURS)
    elif view.step != "eat":
        kind = "start" if view.step == "start" else "step"
        here = view.dudes[view.mover]
        spots += (_spot(space, "stay" if space == here else f"{kind} {space}") for space in SPACES)
    return (_ways(view, display, view.step, list(moves)),), tuple(spots)


def _spot(space: int, move: Move | str) -> Spot:
    return Spot(henge.space_box(space), str(move).capitalize(), str(move))


def _ways(
    view: HippieFestivalView, display: Display, kind: str, moves: list[Move], *back: Choice
) -> Menu:
    buttons = (*back, *(_way(view, display, move) for move in moves))
    rows = math.ceil(len(buttons) / (4 if kind in ("dance", "tag") else 6))
    columns = max(2, math.ceil(len(buttons) / rows))
    title = _TITLES.get(kind, kind.title())
    return Menu(title, buttons, columns=columns, asks=_ASKS[kind] if back else "")


def _way(view: HippieFestivalView, display: Display, move: Move) -> Choice:
    text = str(move)
    match move:
        case Start(space) | Step(space) | Slide(space) | Jump(space):
            spoken = f"{text.capitalize()}, a {STALLS[space]} stall"
            return Choice(str(space), text, art=art.disk(STALLS[space]), spoken=spoken)
        case Snack(colour):
            left = f"{view.centre.of(colour)} left"
            return Choice(colour.title(), text, art=props.snack(colour), detail=left)
        case Eat(colour):
            held = f"have {view.snacks[view.mover].of(colour)}"
            return Choice(colour.title(), text, art=props.snack(colour), detail=held)
        case Dance(seat):
            return Choice(display.names[seat], text, art=props.dude(DUDE_COLOURS[seat]))
        case Steal(seat, colour):
            whose = display.names[seat]
            spoken = f"Steal {colour} from {whose}"
            return Choice("", text, art=props.snack(colour), detail=whose, spoken=spoken)
        case Tag(number) | Retag(number):
            owner = view.flags[number - 1]
            label = f"From {move.source} to" if isinstance(move, Retag) else "Trilithon"
            ousted = "" if owner is None else f"ousts {display.names[owner]}"
            return Choice(f"{label} {number}", text, detail=ousted)
    return Choice("Stay", text, art=props.dude(DUDE_COLOURS[view.mover]))


def _offer(view: HippieFestivalView, card: Card) -> str:
    reach = slide_spaces(view.dudes[view.turn], card.colour)
    target = f"any {card.colour}" if card.is_trilithon else spaces_named(card)
    return f"act with this: jump to {target}, slide {reach[0]}–{reach[-1]}"


def _keep_or_swap(view: HippieFestivalView) -> Choices:
    flipped, secret = view.discards[-1], view.secret
    keep = Choice(
        "Keep my secret",
        "keep",
        art=art.card_face(flipped),
        detail=_offer(view, flipped),
        primary=True,
    )
    swap = Choice(
        "Swap it for new goals",
        "swap",
        art=art.card_face(secret) if secret else art.card_back("?"),
        detail=_offer(view, secret) if secret else "",
    )
    spot = Spot(board.ACTION_CARD, "Keep your secret and act with this card", "keep")
    return (Menu("", (keep, swap), columns=1),), (spot,)


def _action_menus(view: HippieFestivalView, display: Display) -> tuple[Menu, ...]:
    ways = {kind: [move for move in view.legal_moves() if move.kind == kind] for kind in _ACTIONS}
    if len(opened := ways.get(display.selection, [])) > 1:
        return (_ways(view, display, display.selection, opened, Choice("Back", pick="")),)
    here, rival = view.dudes[view.turn], (view.company(view.turn) or [view.turn - 1])[0]
    # An action that cannot be done tries its likeliest move, so that the refusal says why.
    hopeless: dict[str, Move] = {
        "dance": Dance(rival % view.players),
        "steal": Steal(rival % view.players, COLOURS[0]),
        "tag": Tag((NEAR[here] or [1])[0]),
    }
    buttons = []
    for kind, moves in ways.items():
        button = Choice(kind.title(), detail=_effect(view, display, kind, moves))
        if len(moves) > 1:
            buttons.append(button._replace(pick=kind))
        else:
            buttons.append(button._replace(move=str(moves[0] if moves else hopeless[kind])))
    return (Menu("", tuple(buttons), columns=3),)


def _purchase(view: HippieFestivalView, colour: str) -> str:
    offer = view.on_offer(colour)
    return colour if colour in offer else "any" if offer else "nothing"


def _effect(view: HippieFestivalView, display: Display, kind: str, moves: list[Move]) -> str:
    card, here = view.discards[-1], view.dudes[view.turn]
    match moves:
        case [Shop()]:
            return f"take {_purchase(view, STALLS[here])}, step"
        case [Jump(space)]:
            return f"to {space}, take {_purchase(view, card.colour)}"
        case [Jump(), *_]:
            return f"to any {card.colour}"
        case [Slide(first), *_, Slide(last)]:
            return f"within {first}–{last}"
        case [Dance(seat)]:
            return f"with {display.names[seat]}"
        case [Dance(), *_]:
            return "choose a partner"
        case [Steal(seat, colour)]:
            return f"{colour} from {display.names[seat]}"
        case [Steal(), *_]:
            return "choose a snack"
    if targets := {move.trilithon for move in moves if isinstance(move, Tag | Retag)}:
        return f"trilithon {listed(sorted(targets), 'or')}"
    if kind == "tag":
        return "already yours" if NEAR[here] else "none near"
    return "nothing to take" if view.company(view.turn) else "nobody here"


def _action_spots(view: HippieFestivalView, selection: str) -> tuple[Spot, ...]:
    """A space plays the jump, or else the slide, that ends on it; the dude's own space shops."""
    legal, here = view.legal_moves(), view.dudes[view.turn]
    spots = []
    for space in SPACES:
        move: Move = Slide(space)
        if selection == "jump" or (selection != "slide" and Jump(space) in legal):
            move = Jump(space)
        if space == here and selection not in ("jump", "slide"):
            move = Shop()
        spots.append(_spot(space, move))
    retags = {move.trilithon for move in legal if isinstance(move, Retag)}
    for number in TRILITHONS:
        box, label = board.trilithon_box(number), f"Tag trilithon {number}"
        is_moved = number in retags
        spots.append(
            Spot(box, label, pick="tag") if is_moved else Spot(box, label, str(Tag(number)))
        )
    return tuple(spots)
