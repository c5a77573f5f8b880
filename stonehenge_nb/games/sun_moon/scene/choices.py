"""How a move of Sun & Moon is chosen: a cultist, then replenish or build, then a space."""

from stonehenge_nb.drawing import Choice, Choices, Display, Menu, Spot, art, henge
from stonehenge_nb.toolbox import SPACES, TRILITHON_COLOURS, count

from ..board import BUILDING_QUARTER, next_quarter
from ..moves import Build, Pay, Replenish, Show, Strip
from ..refusals import cost_sum
from ..state import SunMoonView


def choices(view: SunMoonView, display: Display) -> Choices:
    moves = view.legal_moves()
    if not moves:
        return (), ()
    if view.step == "action":
        return _action(view, display)
    if view.step == "pay":
        return _payment(view, display), ()
    buttons = [
        Choice(
            f"Show {move.colour}",
            str(move),
            art=art.colour_card(move.colour),
            detail=f"keep {view.kept(move.colour)}",
        )
        for move in moves
        if isinstance(move, Show)
    ]
    buttons += [
        Choice(display.names[move.seat], str(move), art=art.colour_card("black"))
        for move in moves
        if isinstance(move, Strip)
    ]
    title = "You drew these two" if view.step == "show" else "Strip a black from"
    return (Menu(title, tuple(buttons), columns=2),), ()


def _action(view: SunMoonView, display: Display) -> Choices:
    picked, _, mode = display.selection.partition(" ")
    builders = {move.colour for move in view.legal_moves() if isinstance(move, Build)}
    # In a task, finding who can build is the learner's job.
    named = builders if display.suggests else ()
    cultists = tuple(
        Choice(
            colour.title(),
            pick="" if colour == picked else colour,
            art=art.figure(colour),
            detail="can build" if colour in named else f"cost {view.cost(colour)}",
            pressed=colour == picked,
        )
        for colour in TRILITHON_COLOURS
    )
    figures = tuple(
        Spot(
            henge.space_box(view.cultists.of(colour)),
            f"{colour} cultist",
            pick=choice.pick,
            quiet=bool(picked),
        )
        for colour, choice in zip(TRILITHON_COLOURS, cultists)
    )
    if picked not in TRILITHON_COLOURS:
        return (Menu("Cultist", cultists, columns=5),), figures

    mode = mode or "move" * display.suggests
    kind = Build if mode == "build" else Replenish
    gain = view.gain(view.spendable(view.hand, picked), view.cost(picked))
    worth = f"up to {count(gain, 'step')}" if picked in builders else "not now"
    modes = (
        Choice("Change", pick="", art=art.figure(picked), spoken="Change the cultist"),
        Choice("Replenish", pick=f"{picked} move", detail="draw two", pressed=mode == "move"),
        Choice("Build", pick=f"{picked} build", detail=worth, pressed=kind is Build),
    )
    if not mode:
        return (Menu("", modes, columns=3),), figures
    quarter = BUILDING_QUARTER if kind is Build else next_quarter(view.cultists.of(picked))
    verb = "Build on" if kind is Build else "Move to"
    spaces = tuple(
        Choice(str(space), str(kind(picked, space)), spoken=f"{verb} {space}") for space in quarter
    )
    note = _build_note(view, picked, picked in builders) if kind is Build else ""
    asks = f"Choose where {picked} {'builds' if kind is Build else 'moves to'}."
    menus = Menu("", modes, columns=3), Menu(verb, spaces, note, len(spaces), asks=asks)
    targets = {
        space: Spot(henge.space_box(space), f"{verb} {space}", str(move))
        for space in SPACES
        if (move := kind(picked, space)) in view.legal_moves() or space not in view.cultists
    }
    others = (spot for spot, space in zip(figures, view.cultists) if space not in targets)
    return menus, (*targets.values(), *others)


def _build_note(view: SunMoonView, colour: str, is_legal: bool) -> str:
    cost, cards = view.cost(colour), view.spendable(view.hand, colour)
    note = f"Cost {cost}: {cost_sum(view, colour)}. You can count {count(cards, 'card')}"
    if is_legal:
        return f"{note}, for up to {count(view.gain(cards, cost), 'step')}."
    return f"{note}: too few." if cards < cost else f"{note}, but {colour} would pass nobody."


def _payment(view: SunMoonView, display: Display) -> tuple[Menu, ...]:
    colour = view.building or ""
    payments = [move for move in view.legal_moves() if isinstance(move, Pay)]
    most = payments[-1]
    # Start from every card of the colour and as few blacks as will do.
    usual = min(payments, key=lambda pay: (-pay.hand, pay.black + pay.shown, pay.black))
    chosen = [usual.hand, usual.black, usual.shown] if display.suggests else [0, 0, 0]
    if len(picked := display.selection.split()) == len(chosen) and all(map(str.isdecimal, picked)):
        chosen = list(map(int, picked))

    menus = []
    titles = (f"{colour.title()} in hand", "Black in hand", "Black face up")
    for index, (title, held) in enumerate(zip(titles, (most.hand, most.black, most.shown))):
        amounts = tuple(
            Choice(
                str(number),
                pick=" ".join(map(str, [*chosen[:index], number, *chosen[index + 1 :]])),
                spoken=f"{title}: {number}",
                pressed=number == chosen[index],
            )
            for number in range(held + 1)
        )
        if held:
            menus.append(Menu(title, amounts))

    pay = Pay(*chosen)
    cards, face_up = view.counted(pay), view.team_shown(colour)
    result = count(view.gain(cards, view.due), "step") if pay in payments else "too few"
    confirm = Choice(
        f"Pay and gain {result}" if pay in payments else "Too few cards",
        str(pay),
        detail=f"{count(cards, 'card')} counted, cost {view.due}",
        primary=True,
    )
    note = f"With {face_up} face-up {colour}." if face_up else ""
    return (*menus, Menu("", (confirm,), note))
