"""The opening position of Sun & Moon, and positions built from keywords."""

from collections.abc import Mapping
from typing import Any

from stonehenge_nb import CHANCE, OVER
from stonehenge_nb.toolbox import (
    COLOURS,
    RING,
    TRILITHON_COLOURS,
    ByColour,
    Rule,
    checks,
    listed,
    require,
)

from . import rules
from .board import BUILDING_QUARTER, CARDS_A_COLOUR, HAND_DEALT, PARTS, QUARTERS, ByCultist, Cards
from .state import SunMoonState, tally

_START = ByCultist(white=30, blue=1, green=2, yellow=3, red=4)
_CHANCE_STEPS = ("deal", "secret", "draw", "refill")
_STEPS = (*_CHANCE_STEPS, "action", "show", "pay", "strip", OVER)


def opening(players: int, track_length: int) -> SunMoonState:
    return SunMoonState(
        players=players,
        to_move=CHANCE,
        step="deal",
        track_length=track_length,
        cultists=_START,
        parts=ByCultist(),
        shown=((),) * players,
        discards=ByColour(),
        hands=((),) * players,
        secrets=(),
        deck=ByColour(*[CARDS_A_COLOUR] * len(COLOURS)),
    )


def build(
    players: int,
    *,
    track_length: int,
    cultists: Any = None,
    parts: Any = None,
    steps: Any = (0, 0),
    hands: Any = None,
    shown: Any = None,
    discards: Any = (),
    secrets: Any = ("green", "yellow"),
    turn: Any = 0,
    step: Any = "action",
    drawn: Any = (),
    building: Any = None,
    due: Any = 0,
) -> SunMoonState:
    """Cards that are named nowhere make up the deck."""
    step = checks.one_of("step", step, _STEPS)
    turn = checks.whole("turn", turn, 0, players - 1)
    last = track_length - 1
    steps = [
        checks.whole("A team's steps", n, 0, last, rules.TRACK)
        for n in checks.items("steps", steps)
    ]
    require(len(steps) == 2, "steps needs two numbers: the sun's and the moon's.")
    require(
        steps.count(last) == (step == OVER),
        f"The game is over when, and only when, one team has {last} steps.",
        rules.WINNING,
    )
    hands = checks.by_seat("hands", hands, players, _cards, ())
    shown = checks.by_seat("shown", shown, players, _cards, ())
    discards, drawn = _cards("discards", discards), _cards("drawn", drawn)
    used = tally(sum(hands + shown, discards + drawn))
    for colour, number in zip(COLOURS, used, strict=True):
        reason = f"That makes {number} {colour} cards, and there are only {CARDS_A_COLOUR}."
        require(number <= CARDS_A_COLOUR, reason, rules.CARDS)

    state = SunMoonState(
        players=players,
        to_move=CHANCE if step in _CHANCE_STEPS else turn,
        step=step,
        track_length=track_length,
        turn=turn,
        cultists=_by_cultist("cultists", cultists, _START, 1, RING, rules.BOARD),
        parts=_by_cultist("parts", parts, ByCultist(), 0, PARTS, rules.BUILD),
        steps=(steps[0], steps[1]),
        shown=shown,
        discards=tally(discards),
        building=checks.one_of("cultist", building, TRILITHON_COLOURS) if building else None,
        due=checks.whole("due", due, 0, CARDS_A_COLOUR),
        hands=hands,
        secrets=tuple(checks.colours("secrets", secrets, TRILITHON_COLOURS)),
        deck=ByColour(*(CARDS_A_COLOUR - number for number in used)),
        drawn=drawn,
    )
    if step == OVER:
        state = state.won_by(*range(steps.index(last), players, 2))
    _check_pieces(state)
    _check_step(state)
    return state


def _cards(what: str, value: object) -> Cards:
    return tuple(sorted(checks.colours(what, value)))


def _by_cultist(
    what: str, given: Any, values: ByCultist, low: int, high: int, rule: Rule
) -> ByCultist:
    require(given is None or isinstance(given, Mapping), f"{what} must be like {{'red': {high}}}.")
    for name, value in (given or {}).items():
        colour = checks.one_of("cultist", name, TRILITHON_COLOURS, rule)
        values = values.but(colour, checks.whole(f"{what}[{colour!r}]", value, low, high, rule))
    return values


def _check_pieces(state: SunMoonState) -> None:
    for space in state.cultists:
        there = [colour for colour in TRILITHON_COLOURS if state.cultists.of(colour) == space]
        reason = f"{listed(there).capitalize()} cannot share space {space}."
        require(len(there) == 1, reason, rules.BOARD)
    dealt = {"deal": (0,), "secret": (0, 1)}.get(state.step, (2,))
    require(
        len(set(state.secrets)) == len(state.secrets) and len(state.secrets) in dealt,
        "Once dealt, the secrets are two different colours: the sun's and the moon's.",
        rules.CARDS,
    )


def _check_step(state: SunMoonState) -> None:
    step = state.step
    drawn = {"draw": (0, 1), "show": (2,)}.get(step, (0,))
    require(len(state.drawn) in drawn, f"At {step!r}, {listed(drawn, 'or')} cards are drawn.")
    require(bool(state.building) == (step == "pay"), "building goes with step='pay'.")
    require(bool(state.due) == (step in ("pay", "strip")), "due goes with 'pay' and 'strip'.")
    if state.building:
        quarters = state.due - state.parts.of(state.building)
        require(
            state.cultists.of(state.building) in BUILDING_QUARTER
            and 1 <= quarters <= len(QUARTERS),
            "The builder must stand in the building quarter, and due must be a possible cost.",
            rules.COST,
        )
    if step in ("deal", "secret"):
        rounds = HAND_DEALT if step == "secret" else min(len(state.hands[-1]), HAND_DEALT - 1)
        sizes = [rounds + (seat < state.turn) for seat in range(state.players)]
        require(
            list(map(len, state.hands)) == sizes
            and sum(state.deck) + sum(sizes) == CARDS_A_COLOUR * len(COLOURS)
            and not any(state.parts + state.steps)
            and not (step == "secret" and state.turn),
            "The deal gives one card at a time round the table, before anything else happens.",
            rules.CARDS,
        )
    require(state.is_over or state.legal_moves(), f"At {step!r} there would be no legal move.")
