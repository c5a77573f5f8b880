"""The scene of Stonehenge Hippie Festival, with the panels and the words beside its board."""

from collections.abc import Sequence
from functools import cache, lru_cache

from stonehenge_nb.drawing import Art, Display, Event, Item, Panel, Row, Scene, Shape, Text, art
from stonehenge_nb.drawing.shapes import circle, rect
from stonehenge_nb.toolbox import COLOURS, Card, count, listed, seat_name

from ..board import DUDE_COLOURS, STALLS, TRILITHONS, cut
from ..goals import Goal
from ..narration import standing
from ..state import HippieFestivalView
from . import board, props
from .choices import choices

_PIP = 18  # both goals then fit side by side
_ROOM_FOR_WINNER = 4  # with more players, a second pair of goals would overflow the column
_DONE = "#2fa866"


def scene(view: HippieFestivalView, events: Sequence[Event], display: Display) -> Scene:
    menus, spots = choices(view, display)
    return Scene(
        still=board.still(),
        live=tuple(board.pieces(view, events, display.suggests)),
        description=_description(view),
        places=board.places(view),
        panels=tuple(_seat(view, seat, name) for seat, name in enumerate(display.names)),
        spots=spots,
        menus=menus,
    )


def _description(view: HippieFestivalView) -> tuple[str, ...]:
    card = view.action_card
    action = f"The action card is the {card.name}, which is {card.colour}. " if card else ""
    for_sale = listed(f"{left} {colour}" for colour, left in zip(COLOURS, view.centre))
    return (
        f"{action}The deck has {count(view.deck_size, 'card')}.",
        *(
            f"{seat_name(seat)} is on {space}, a {STALLS[space]} stall."
            for seat, space in enumerate(view.dudes)
            if space
        ),
        *(
            f"Trilithon {number}, near {near[0]}–{near[-1]}, flies "
            + ("no flag." if owner is None else f"{seat_name(owner)}'s flag.")
            for (number, near), owner in zip(TRILITHONS.items(), view.flags)
        ),
        f"Snacks for sale: {for_sale}.",
    )


@cache
def _pile(colour: str, number: int) -> Art:
    shapes = (
        props.snack(colour).at(0, -5, 0.72),
        circle(0, 14, 7.5, art.CHALK, art.INK, 1),
        Text(0, 14, str(number), 11.5, art.INK, bold=True),
    )
    return Art(shapes, 27, 44)


@lru_cache(maxsize=256)
def _tally(goal: Goal, colour: str) -> Art:
    """One piece for each thing that the goal needs: solid if it is held, else an outline."""
    if goal.kind == "date":
        wanted = [(each, each not in goal.missing) for each in COLOURS]
    else:
        wanted = [(goal.colour or colour, n < goal.have) for n in range(goal.need)]
    shapes: list[Shape] = []
    for n, (each, is_held) in enumerate(wanted):
        x = _PIP * (n - (len(wanted) - 1) / 2)
        pip = (props.flag if goal.kind == "flags" else props.snack)(each, is_held)
        shapes.append(pip.at(x, -2, (_PIP + 2) / pip.height))
        shapes.append(rect(x, 11, _PIP - 3, 4, _DONE if is_held else "#8b90ab40", radius=2))
    return Art(tuple(shapes), _PIP * len(wanted), 27)


def _goal(goal: Goal, colour: str, is_own: bool) -> Row:
    titles = {
        "stock": f"Goal: {goal.need} {goal.colour}",
        "date": f"Or all {goal.need}, on {goal.space}",
        "flags": f"Or {goal.need} flags",
    }
    lacking = f"; lacking {listed(goal.missing)}" if goal.kind == "date" and goal.missing else ""
    item = Item(_tally(goal, colour), standing(goal) + lacking, f"{goal.kind} goal" * is_own)
    return Row(titles[goal.kind], (item,))


def _card(card: Card, name: str = "") -> Item:
    return Item(art.card_face(card), card.name, name)


def _seat(view: HippieFestivalView, seat: int, name: str) -> Panel:
    colour, secret, is_own = DUDE_COLOURS[seat], view.secrets[seat], seat == view.seat
    rows = []
    if view.dealt:
        owners = cut(view.players, view.dealt).owners
        dealt = (_card(card) for card, owner in zip(view.dealt, owners) if owner == seat)
        rows.append(Row("Dealt", tuple(dealt)))
    if secret:
        rows.append(Row("Secret", (_card(secret, "secret" * is_own),)))
    snacks = tuple(
        Item(_pile(each, number), f"{number} {each}", f"{seat_name(seat)} {each}")
        for each, number in zip(COLOURS, view.snacks[seat])
        if number
    )
    # The goals come first, as a phone shows only the start of a long panel.
    if secret and (is_own or (seat in view.winners and view.players <= _ROOM_FOR_WINNER)):
        rows += (_goal(goal, colour, is_own) for goal in view.goals(seat, secret))
    rows.append(Row("Snacks", snacks, "" if snacks else "none"))
    note = f"on {view.dudes[seat]}" if view.dudes[seat] else ""
    is_active = seat == view.mover and not view.is_over
    return Panel(name, tuple(rows), props.dude(colour), note, is_active, is_own, seat_name(seat))
