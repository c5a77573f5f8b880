"""The opening position of Stonehenge Hippie Festival, and positions built from keywords."""

from typing import Any

from stonehenge_nb import CHANCE, OVER, IllegalMove, InvalidSetup
from stonehenge_nb.toolbox import (
    COLOURS,
    DECK,
    RING,
    ByColour,
    Card,
    Deal,
    checks,
    listed,
    require,
    seat_name,
)

from . import rules
from .board import OFF_BOARD, SNACKS_A_COLOUR, STALLS, TRILITHONS, Flags
from .goals import FLAGS_EACH, distance
from .moves import Start
from .state import WHOLE_DECK, HippieFestivalState, as_deck

_OPENING_STEPS = ("cut", "start")
_CHANCE_STEPS = ("cut", "deal", "flip", "draw")
_DANCES = ("flip", "swap", "dance")
# The first cause of each is its default.
_CAUSES = {"snack": ("shop", "jump"), "step": ("shop", "steal"), "lead": _DANCES, "eat": _DANCES}
_STEPS = (*_OPENING_STEPS, "deal", "flip", "choose", "draw", "action", *_CAUSES, OVER)
_USUAL_DUDES = (4, 9, 14, 19, 24, 29)


def opening(players: int) -> HippieFestivalState:
    return HippieFestivalState(
        players=players,
        to_move=CHANCE,
        step="cut",
        dudes=(OFF_BOARD,) * players,
        snacks=(ByColour(),) * players,
        centre=ByColour(*[SNACKS_A_COLOUR] * len(COLOURS)),
        secrets=(None,) * players,
        draws=WHOLE_DECK,
    )


def build(
    players: int,
    *,
    dudes: Any = None,
    snacks: Any = None,
    flags: Any = None,
    secrets: Any = None,
    action_card: Any = None,
    discards: Any = (),
    turn: Any = None,
    step: Any = "action",
    cause: Any = None,
    partner: Any = None,
    eater: Any = None,
    dealt: Any = (),
) -> HippieFestivalState:
    """Snacks that are named nowhere are in the centre, and such cards make up the deck.

    `flags` is {trilithon: seat}. `action_card` lies on top of `discards`. A dude, secret or action
    card that the step needs and that is not given gets a harmless one.
    """

    def seat(what: str, value: object) -> int | None:
        return None if value is None else checks.whole(what, value, 0, players - 1)

    step = checks.one_of("step", step, _STEPS)
    spaces = checks.by_seat("dudes", dudes, players, _space, None)
    dealt = checks.cards("dealt", dealt)
    if step in _OPENING_STEPS:
        usual = _dealing(players, dealt, spaces)
    else:
        require(not dealt, "dealt goes with the steps 'cut' and 'start'.", rules.FIRST)
        usual = opening(players).but(dudes=_USUAL_DUDES[:players])
    turn = usual.turn if turn is None else seat("turn", turn)
    eater = seat("eater", eater)
    require((eater is None) != (step == "eat"), "eater goes with step='eat'.", rules.EATING)
    if snacks is not None:
        snacks = checks.by_seat("snacks", snacks, players, _snacks, ())
    held = snacks or usual.snacks
    pile = checks.cards("discards", discards)
    if action_card is not None:
        pile += (checks.card("action_card", action_card),)
    movers = {"eat": eater, "start": usual.to_move}
    state = usual.but(
        to_move=CHANCE if step in _CHANCE_STEPS else movers.get(step, turn),
        step=step,
        turn=turn,
        dudes=tuple(given or otherwise for given, otherwise in zip(spaces, usual.dudes)),
        snacks=held,
        centre=_centre(held),
        flags=_flags(flags, players),
        discards=pile,
        cause=_cause(cause, step, partner),
        partner=seat("partner", partner),
        secrets=checks.by_seat("secrets", secrets, players, _card, None),
    )
    if step in _OPENING_STEPS:
        require(state == usual, "In the set-up, everything follows from dealt.", rules.START)
        return state
    state = _with_cards(state.won_by(turn) if step == OVER else state)
    _check_step(state)
    return state


def _space(what: str, value: object) -> int:
    return OFF_BOARD if value is None else checks.whole(what, value, 1, RING)


def _card(what: str, value: object) -> Card | None:
    return None if value is None else checks.card(what, value)


def _snacks(what: str, value: object) -> ByColour:
    given = value._asdict() if isinstance(value, ByColour) else value
    return ByColour(*map(checks.colours(what, given).count, COLOURS))


def _centre(snacks: tuple[ByColour, ...]) -> ByColour:
    used = ByColour(*map(sum, zip(*snacks)))
    for colour, number in zip(COLOURS, used):
        reason = f"That makes {number} {colour} snacks, and there are only {SNACKS_A_COLOUR}."
        require(number <= SNACKS_A_COLOUR, reason, rules.BOARD)
    return ByColour(*(SNACKS_A_COLOUR - number for number in used))


def _flags(given: Any, players: int) -> Flags:
    numbers = range(1, len(TRILITHONS) + 1)
    flags = tuple(
        None if seat is None else checks.whole("A seat in flags", seat, 0, players - 1)
        for seat in checks.one_each("flags", given, "trilithon", numbers, None, rules.BOARD)
    )
    for seat in range(players):
        reason = f"{seat_name(seat)} has only {FLAGS_EACH} flags, not {flags.count(seat)}."
        require(flags.count(seat) <= FLAGS_EACH, reason, rules.PLAYERS)
    return flags


def _cause(given: object, step: str, partner: object) -> str | None:
    if step not in _CAUSES:
        require(given is None, f"cause goes with the steps {listed(map(repr, _CAUSES))}.")
        return None
    if given is None:
        return "dance" if partner is not None and "dance" in _CAUSES[step] else _CAUSES[step][0]
    return checks.one_of(f"cause of {step!r} called", given, _CAUSES[step])


def _dealing(players: int, dealt: tuple[Card, ...], dudes: tuple[int, ...]) -> HippieFestivalState:
    """The set-up, played as far as these cards and spaces take it."""
    state = opening(players)
    try:
        for card in dealt:
            require(
                state.step == "cut", f"Who starts is settled before the {card.name}.", rules.FIRST
            )
            state = state.apply(Deal(card))
        while state.step == "start" and dudes[state.mover]:
            state = state.apply(Start(dudes[state.mover]))
    except IllegalMove as error:
        raise InvalidSetup(str(error), error.rule) from error
    return state


def _with_cards(state: HippieFestivalState) -> HippieFestivalState:
    """Fill in the cards that the step needs, and make a deck of the rest."""
    named = [card for card in (*state.secrets, *state.discards) if card]
    checks.each_once(named, rules.SECRET)
    spare = [card for card in DECK if card not in named]

    def take(wanted: list[Card], what: str) -> Card:
        require(wanted, f"No card is left to be {what}.")
        spare.remove(wanted[0])
        return wanted[0]

    secrets, discards = list(state.secrets), state.discards
    for seat, secret in enumerate(state.secrets):
        if not secret and state.step != "deal" and (state.step, seat) != ("draw", state.turn):
            harmless = [card for card in spare if not state.would_win(seat, card)]
            secrets[seat] = take(harmless, f"{seat_name(seat)}'s secret")
    if not discards and state.step not in ("deal", "flip"):
        dancing = state.cause in ("flip", "swap")
        discards = (take([c for c in spare if c.is_trilithon == dancing], "the action card"),)
    return state.but(secrets=tuple(secrets), discards=discards, draws=as_deck(spare))


def _check_step(state: HippieFestivalState) -> None:
    step, turn, secret = state.step, state.turn, state.secrets[state.turn]
    if step == "deal":
        require(
            not any(state.secrets[sum(map(bool, state.secrets)) :])
            and not state.secrets[-1]
            and not state.discards,
            "The secrets are dealt in seat order, before any card is flipped.",
            rules.SECRET,
        )
    require(not (step == "draw" and secret), "At 'draw' the mover has no secret.", rules.SWAP)
    require(
        step != OVER or (secret and state.would_win(turn, secret)),
        f"The game is not over, because {seat_name(turn)}, whose turn it is, meets no goal.",
        rules.WINNING,
    )
    require(
        (state.partner is not None) == (state.cause == "dance") and state.partner != turn,
        "A couples dance, and nothing else, needs another player as partner.",
        rules.COUPLES,
    )
    if state.partner is not None:
        apart = distance(state.dudes[turn], state.dudes[state.partner])
        require(apart <= (step == "eat"), "Partners start on the same space.", rules.COUPLES)
    if state.cause in ("flip", "swap"):
        reason = "A singles dance needs a trilithon as the action card."
        require(state.discards[-1].is_trilithon, reason, rules.SINGLES)
    if step == "eat":
        reason = "The eater must have a snack, and be neither the leader nor the partner."
        require(state.to_move in state.eaters(state.partner), reason, rules.SINGLES)
    if step == "snack":
        stall = STALLS[state.dudes[turn]]
        require(not state.centre.of(stall), f"{stall.title()} is not sold out.", rules.SOLD_OUT)
    require(state.is_over or state.legal_moves(), f"At {step!r} there would be no legal move.")
