"""The scene of Stonehenge Hippie Festival."""

from collections.abc import Sequence

from stonehenge_nb.drawing.scene import Display, Scene
from stonehenge_nb.engine.components import COLOURS
from stonehenge_nb.engine.events import Event
from stonehenge_nb.engine.words import count, listed, seat_name
from stonehenge_nb.games.hippie_festival.board import STALLS, TRILITHONS
from stonehenge_nb.games.hippie_festival.scene import board
from stonehenge_nb.games.hippie_festival.scene.choices import choices
from stonehenge_nb.games.hippie_festival.scene.panels import panels
from stonehenge_nb.games.hippie_festival.state import HippieFestivalView


def scene(view: HippieFestivalView, events: Sequence[Event], display: Display) -> Scene:
    menus, spots = choices(view, display)
    return Scene(
        still=board.still(),
        live=board.pieces(view, events),
        description=_description(view),
        places=board.places(view),
        panels=panels(view, display),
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
