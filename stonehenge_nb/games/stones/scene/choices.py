"""How a move of Stones is chosen: the die, or a cell of someone's area."""

from stonehenge_nb import Move
from stonehenge_nb.drawing import Choice, Choices, Display, Menu, Spot, art
from stonehenge_nb.toolbox import count, listed, seat_name

from ..board import COLUMNS, ROWS, printed
from ..moves import Pass, Place, Remove, Roll, Take
from ..state import StonesView
from . import pieces
from .board import LAYOUTS, cell_box

_AS_DRAWN = [column + row for row in ROWS for column in COLUMNS]


def choices(view: StonesView, display: Display) -> Choices:
    if not view.legal_moves():
        return (), ()
    if view.step == "roll":
        roll = Choice("Roll the die", str(Roll()), primary=True)
        spot = Spot(LAYOUTS[view.players].die_box(), "Roll the die", str(Roll()))
        ahead = Menu("Where each roll leads", note=coming(view))
        return (Menu("", (roll,), columns=1), ahead), (spot,)
    if view.step == "place":
        buttons = _cells(view, view.turn, "Place on", display.suggests)
        title = f"Place {count(view.to_place, 'stone')}"
        return (_grid(title, buttons),), _spots(view, view.turn, buttons)
    return _raid(view, display)


def coming(view: StonesView) -> str:
    """Where each face would take the mover: "1: +1; 2: P1; …"."""
    pawn = view.pawns[view.turn]
    words = (printed(view.track[view.ahead(pawn, face)]) for face in view.faces)
    return "; ".join(f"{face}:\N{NO-BREAK SPACE}{word}" for face, word in zip(view.faces, words))


def _move(view: StonesView, seat: int, cell: str) -> Move:
    if view.step == "place":
        return Place(cell)
    return Take(seat, cell) if view.step == "take" else Remove(seat, cell)


def _cells(view: StonesView, seat: int, verb: str, foresees: bool = True) -> dict[str, Choice]:
    """A button for each cell, as the area is drawn, showing what a move there does to the locks."""
    state, buttons = view.sample(), {}
    for cell in _AS_DRAWN:
        move, spoken, fill = _move(view, seat, cell), f"{verb} {cell}", None
        if cell in view.areas[seat]:
            locks = view.locks_on(seat, cell)
            fill = art.GOLD if locks else pieces.GLASS
            spoken += f": locked in {listed(locks)}" if locks else ": a loose stone"
        elif move in view.legal_moves():
            locks = state.apply(move).lines_over(view, seat) if foresees else []
            spoken += f": locks {listed(locks)}" if locks else ""
        else:
            locks, spoken = [], f"{spoken}: empty"
        picture = pieces.named_cell(cell, fill, len(locks))
        buttons[cell] = Choice("", str(move), art=picture, spoken=spoken)
    return buttons


def _grid(title: str, buttons: dict[str, Choice]) -> Menu:
    return Menu(title, tuple(buttons.values()), columns=len(COLUMNS))


def _spots(view: StonesView, seat: int, buttons: dict[str, Choice]) -> tuple[Spot, ...]:
    return tuple(
        Spot(cell_box(view.players, seat, cell), button.spoken, button.move)
        for cell, button in buttons.items()
    )


def _raid(view: StonesView, display: Display) -> Choices:
    verb = "Take" if view.step == "take" else "Remove"
    open_to = {move.seat for move in view.legal_moves() if isinstance(move, Remove | Take)}
    opponents = [seat for seat in range(view.players) if seat != view.turn]
    picked = [seat for seat in opponents if seat_name(seat) == display.selection]
    likely = [max(sorted(open_to), key=view.scores.__getitem__)]
    victims = picked or likely * (display.suggests or len(open_to) == 1)
    cells = {
        seat: _cells(view, seat, display.say(f"{verb} {seat_name(seat)}'s"))
        for seat in range(view.players)
    }

    def standing(seat: int) -> str:
        if seat in open_to or not view.areas[seat]:
            return f"{view.scores[seat]} placed"
        return "on SAFE" if view.is_safe(seat) else "all locked"

    tabs = tuple(
        Choice(
            display.names[seat],
            pick=seat_name(seat),
            detail=standing(seat),
            pressed=seat in victims,
        )
        for seat in opponents
    )
    passing = (Choice("Pass", str(Pass()), detail="take none"),) * (Pass() in view.legal_moves())
    others = tabs * (len(tabs) > 1) + passing
    menus = [Menu("", others, columns=1 if victims else len(others))] * bool(others)
    for victim in victims:
        grid = _grid(f"{verb} from {display.names[victim]}", cells[victim])
        menus.append(grid._replace(beside=bool(others)))
    spots = (spot for seat, buttons in cells.items() for spot in _spots(view, seat, buttons))
    return tuple(menus), tuple(spots)
