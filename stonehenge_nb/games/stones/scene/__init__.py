"""The scene of Stones, with the panels and the words beside its board."""

from collections.abc import Sequence

from stonehenge_nb.drawing import Display, Event, Panel, Row, Scene
from stonehenge_nb.toolbox import count, listed, seat_name

from ..board import FAIR_DIE, TRACK, printed
from ..state import StonesView
from . import board, pieces
from .choices import choices, coming

_KEY = Panel(
    "",
    (
        Row("+1 and +2", text="Gain stones"),
        Row("P1 and P2", text="Place stones"),
        Row("R1", text="Remove a loose stone"),
        Row("−1", text="Lose one"),
        Row("TAKE", text="Steal any stone"),
        Row("SAFE", text="No raids"),
    ),
    name="key",
    spare=True,
)


def scene(view: StonesView, events: Sequence[Event], display: Display) -> Scene:
    menus, spots = choices(view, display)
    return Scene(
        still=board.still(view.track, view.players),
        live=tuple(board.live(view, events, display)),
        description=_description(view),
        places=board.places(view),
        panels=_panels(view, display),
        spots=spots,
        menus=menus,
    )


def _panels(view: StonesView, display: Display) -> tuple[Panel, ...]:
    seats = (_seat(view, seat, display.names[seat]) for seat in range(view.players))
    track = f"Your own, of {len(view.track)} spaces."
    if view.track == TRACK:
        track = "Our reconstruction. Whoever sets up the game can type in the real one."
    rows = [Row("The track", text=track)]
    if view.die != FAIR_DIE:
        rows.append(Row("Weights of faces 1 to 6", text=", ".join(map(str, view.die))))
    return (*seats, _KEY, Panel("", tuple(rows), name="track", spare=True))


def _seat(view: StonesView, seat: int, name: str) -> Panel:
    rows = (
        Row("Pile", text=str(view.piles[seat])),
        Row("Locked", text=str(len(view.locked(seat)))),
        Row("On", text=printed(view.space_of(seat))),
    )
    score = f"{view.scores[seat]} of {view.goal}"
    is_active = seat == view.turn and not view.is_over
    is_own = seat == view.seat
    return Panel(
        name, rows, pieces.pawn(seat), score, is_active, is_own, seat_name(seat), spare=True
    )


def _description(view: StonesView) -> tuple[str, ...]:
    sentences = [f"The first to place {count(view.goal, 'stone')} wins. The box holds {view.box}."]
    for seat in range(view.players):
        who, word = seat_name(seat), printed(view.space_of(seat))
        placed = f"stones on {listed(view.areas[seat])}" if view.areas[seat] else "none placed"
        locks = f" Locked: {listed(names)}." if (names := view.full_lines(seat)) else ""
        sentences.append(
            f"{who} is on space {view.pawns[seat]}, {word}, with a pile of {view.piles[seat]} "
            f"and {placed}.{locks}"
        )
    if view.step == "roll":
        sentences.append(f"{seat_name(view.turn)}'s roll leads to {coming(view)}.")
    return tuple(sentences)
