"""The worked example of Sun & Moon: one build, from its cost to the draw."""

from collections.abc import Mapping
from typing import Any

from stonehenge_nb import Move, State, position
from stonehenge_nb.drawing import art
from stonehenge_nb.drawing.shapes import Art, sector
from stonehenge_nb.learning.examples import Case, Control, Examples, Remark, Term
from stonehenge_nb.toolbox import SPACES, TRILITHON_COLOURS, count, listed, seat_name

from .board import (
    BUILDING_QUARTER,
    PARTS,
    SECRET_STEPS,
    TEAMS,
    on_the_way,
    quarters_to_build,
    team_of,
)
from .moves import Build, Draw, Pay, Replenish, Strip
from .narration import narrate
from .state import SunMoonState

_QUARTER = Art((sector((-22, 22), 26, 44, 0, 90, art.STONE),), 48, 48)
_BLUESTONE = art.pebble(1, 15, "#6585b5")


def _term(number: int, thing: str, piece: Art) -> Term:
    return Term(count(number, thing), [piece] * number)


def _explain(before: SunMoonState, move: Move, after: SunMoonState) -> list[Remark]:
    match move:
        case Build(colour, space):
            start = before.cultists.of(colour)
            way = on_the_way(start, space)
            passed = [other for other in TRILITHON_COLOURS if way >> before.cultists.of(other) & 1]
            text = f"{colour.title()} goes from {start} to {space}, passing {listed(passed)}."
            standing = before.parts.of(colour)
            cost = (
                _term(quarters_to_build(start), "quarter", _QUARTER),
                Term(count(standing, "part"), [art.trilithon(standing)]),
                _term(after.due, "card", art.colour_card(colour)),
            )
            return [Remark(f"Cost {after.due}", text, (colour, f"{colour} trilithon"), sum=cost)]
        case Pay():
            return _payment(before, move, after)
        case Strip(seat):
            text = f"A black was paid, so {seat_name(seat)} must discard a face-up black."
            return [Remark("A black is stripped", text, (seat_name(seat),))]
        case Draw(colour) if before.step == "refill":
            text = f"The builder draws one card, here {colour}, and the turn is over."
            return [Remark("The draw", text, (f"hand {colour}",))]
    told = narrate(before.view(before.turn), move, after.view(before.turn))
    return (
        [Remark("Replenish" if isinstance(move, Replenish) else f"“{move}”", told)] if told else []
    )


def _payment(before: SunMoonState, pay: Pay, after: SunMoonState) -> list[Remark]:
    colour, team = before.building or "", team_of(before.turn)
    cards = before.counted(pay)
    gain = before.gain(cards, before.due)
    card, black = art.colour_card(colour), art.colour_card("black")
    sources = (
        (before.team_shown(colour), "face up", card),
        (pay.hand, "in hand", card),
        (pay.black + pay.shown, "black", black),
    )
    paid = [Term(f"{n} {source}", [piece] * n) for n, source, piece in sources if n]
    gained = (
        Term("1 for building", [art.figure(colour)]),
        _term(gain - 1, "spare card", card),
        _term(gain, "step", _BLUESTONE),
    )
    face_up = [f"{seat_name(seat)} {colour}" for seat in range(before.players)]
    steps = (
        f"The {TEAMS[team]} goes to {min(before.steps[team] + gain, before.last_step)}. "
        f"The {colour} trilithon has {count(after.parts.of(colour), 'part')}."
    )
    for holder, name in enumerate(TEAMS):
        if after.steps[holder] > before.steps[holder] + gain * (holder == team):
            steps += f" It was the {name}'s secret, which is worth {SECRET_STEPS} more."
    remarks = [
        Remark(
            count(cards, "card"),
            f"The team's face-up {colour}s always count.",
            (f"hand {colour}", "hand black", *face_up[team::2]),
            shows_before=True,
            sum=(*paid, _term(cards, "card", card)),
        ),
        Remark(count(gain, "step"), steps, (TEAMS[team], f"{colour} trilithon"), sum=gained),
    ]
    if after.is_over:
        return remarks
    text = f"The paid cards go, and so does every face-up {colour}, on both teams."
    return [*remarks, Remark("The discards", text, ("piles",))]


def _script(values: Mapping[str, Any]) -> tuple[State, list[str]]:
    colour, mates = values["builder"], values["mates"]
    # Secrets that this build cannot touch, unless the visitor says whose it is.
    secrets = [other for other in TRILITHON_COLOURS if other != colour][:2]
    if values["secret"] in TEAMS:
        secrets[TEAMS.index(values["secret"])] = colour
    state = position(
        "sun_moon",
        6,
        cultists={each: values[each] for each in TRILITHON_COLOURS},
        parts={colour: values["parts"]},
        secrets=secrets,
        hands={0: {colour: values["hand"], "black": values["black"]}},
        shown={
            0: {"black": values["shown"]},
            1: {colour: values["theirs"]},
            2: {colour: mates - mates // 2},
            3: {"black": values["their_blacks"]},
            4: {colour: mates // 2},
        },
    )
    pay = Pay(values["hand"], values["black"], values["shown"])
    return state, [str(Build(colour, values["to"])), str(pay)]


_STANDING = {"white": 1, "blue": 29, "green": 2, "yellow": 3, "red": 16}
_FEW = range(11)

EXAMPLES = Examples(
    cases=(
        Case(
            "One build, stage by stage",
            "This starts as the rulebook's example. Set it to match your own table, and it works "
            "out your build.",
            (
                *(Control(c, c.title(), at, SPACES, "Cultists") for c, at in _STANDING.items()),
                Control("builder", "Builder", "red", TRILITHON_COLOURS, "The build"),
                Control("to", "Goes to", 30, BUILDING_QUARTER, "The build"),
                Control("parts", "Parts standing", 1, range(PARTS + 1), "The build"),
                Control("hand", "Its colour, from hand", 3, _FEW, "You pay"),
                Control("black", "Black, from hand", 1, _FEW, "You pay"),
                Control("shown", "Black, face up", 0, _FEW, "You pay"),
                Control("mates", "Your team, its colour", 2, _FEW, "Face up"),
                Control("theirs", "Opponents, its colour", 1, _FEW, "Face up"),
                Control("their_blacks", "Opponents, black", 1, _FEW, "Face up"),
                Control("secret", "Whose secret is this colour?", "nobody", ("nobody", *TEAMS)),
            ),
            _script,
        ),
    ),
    explain=_explain,
    carries_on=lambda state: state.step in ("strip", "refill"),
)
