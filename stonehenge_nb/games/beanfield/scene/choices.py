"""How a move of Battle of the Beanfield is chosen: one tap on a bobby."""

from stonehenge_nb.drawing import Choice, Choices, Menu, Spot
from stonehenge_nb.toolbox import count

from ..board import BOBBIES, FREES
from ..moves import Dump, Play
from ..state import BeanfieldView
from . import board

_DUMPING = "dump"


def choices(view: BeanfieldView, selection: str) -> Choices:
    if not view.legal_moves():
        return (), ()
    # Dumping a card that fits never helps, so it takes a second tap.
    can_choose = bool(view.round) and any(map(view.fits, view.waiting))
    is_dumping = can_choose and selection == _DUMPING
    buttons = tuple(_button(view, bobby, is_dumping) for bobby in BOBBIES)
    menus = [Menu("Bobby", buttons, columns=4)]
    if can_choose:
        pick = "" if is_dumping else _DUMPING
        switch = Choice("Dump", pick=pick, detail="even where it fits", pressed=is_dumping)
        menus.append(Menu("", (switch,), columns=1, beside=True))

    spots = []
    for bobby, button in zip(BOBBIES, buttons):
        if bobby in view.waiting and not view.fits(bobby) and not is_dumping:
            # A tap on the line says why the card does not fit; only the label dumps it.
            spots.append(Spot(board.column(bobby, with_tag=False), "No fit", str(Play(bobby))))
            spots.append(Spot(board.tag(bobby), button.spoken, button.move))
        else:
            spots.append(Spot(board.column(bobby), button.spoken, button.move))
    return tuple(menus), tuple(spots)


def _button(view: BeanfieldView, bobby: int, is_dumping: bool) -> Choice:
    assert view.card
    play, freed = str(Play(bobby)), view.would_free(bobby)
    if bobby not in view.waiting:
        return Choice(str(bobby), play, detail="done", spoken=f"Bobby {bobby} is done this round")
    if is_dumping or not view.fits(bobby):
        detail = "frees none" if view.fits(bobby) else "no fit"
        spoken = f"Dump {bobby}: {detail}"
        return Choice(f"Dump {bobby}", str(Dump(bobby)), detail=detail, spoken=spoken)
    if freed:
        spoken = f"Play {bobby}: frees {count(freed, f'{FREES[view.card]} hippie')}"
        return Choice(f"Play {bobby}", play, detail=f"frees {freed}", spoken=spoken, primary=True)
    detail = "frees none" if view.round else count(len(set(view.line(bobby))), "colour")
    return Choice(f"Play {bobby}", play, detail=detail, spoken=f"Play {bobby}: {detail}")
