"""The opening position of Battle of the Beanfield, and positions built from keywords."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from stonehenge_nb import CHANCE, OVER
from stonehenge_nb.toolbox import DECK, Card, checks, count, require

from . import rules
from .board import BOBBIES, HIPPIE_COLOURS, LINE, ROUNDS, SUPPLY, Line
from .state import BeanfieldState

_STEPS = ("hippie", "card", "place", OVER)
_ROW = len(BOBBIES)
_FULL_LINES = (
    "black blue blue green red red red white",
    "black black green orange white white yellow yellow",
    "blue blue blue green green red yellow yellow",
    "black orange orange red white white white yellow",
    "black black black blue green red yellow yellow",
    "blue green green green orange red white yellow",
    "black blue blue red red white white yellow",
    "black black blue green green orange red yellow",
)
# Stands in for a shuffle where a position leaves cards unnamed, so that they are well mixed.
_MIXED = tuple(DECK[index * 37 % len(DECK)] for index in range(len(DECK)))


def opening(players: int, setup_frees: bool) -> BeanfieldState:
    start = BeanfieldState(players=players, setup_frees=setup_frees)
    return start.but(to_move=CHANCE, step="hippie", bag=tuple(SUPPLY.values()))


def build(
    players: int,
    *,
    setup_frees: bool,
    lines: Any = _FULL_LINES,
    cards: Any = None,
    card: Any = None,
    waiting: Any = None,
    round: Any = None,
    deck: Any = None,
    step: Any = None,
) -> BeanfieldState:
    """`lines` and `cards` are lists of eight, or dicts by bobby. Hippies in no line are in the bus.

    Name the unseen cards in `deck`, or just the `round` (0 is the set-up). Cards that the position
    needs but does not name are filled in, always in the same way.
    """
    held = _lines(lines)
    turned = None if card is None else checks.card("card", card)
    unseen = None if deck is None else checks.cards("deck", deck)
    if isinstance(cards, str):
        cards = checks.cards("cards", cards)
    tops = [
        None if each is None else checks.card(f"Bobby {bobby}'s card", each)
        for bobby, each in zip(BOBBIES, _by_bobby("cards", cards, None))
    ]
    named = [each for each in (*tops, turned, *(unseen or ())) if each]
    checks.each_once(named, rules.FIRST_CARDS)
    spare = [each for each in _MIXED if each not in named]

    if step is None:
        step = "place" if turned else OVER if unseen and len(unseen) == 1 else "card"
    step = checks.one_of("step", step, _STEPS)
    require(bool(turned) == (step == "place"), "card goes with step='place', and only with it.")
    if round is None and unseen is not None:
        round = min(ROUNDS, (len(DECK) - len(unseen) - bool(turned)) // _ROW)
    elif round is None:
        round = {"hippie": 0, OVER: ROUNDS}.get(step, 1)
    round = checks.whole("round", round, 0, ROUNDS, rules.SCORE)
    waiting = _waiting(waiting, tops, round, step)

    left = len(DECK) - _ROW * (round + 1) + len(waiting) - bool(turned)
    if unseen is not None:
        require(
            len(unseen) == left,
            f"In {f'round {round}' if round else 'the set-up'} with "
            f"{count(len(waiting), 'bobby', 'bobbies')} waiting, the deck holds "
            f"{count(left, 'card')}, not {len(unseen)}.",
            rules.ROUND,
        )
    if round:
        tops = [each or spare.pop() for each in tops]
    in_deck = set(spare[:left] if unseen is None else unseen)
    lined_up = sum(held, ())
    state = BeanfieldState(
        players=players,
        to_move=0 if turned else CHANCE,
        step=step,
        setup_frees=setup_frees,
        round=round,
        lines=held,
        cards=tuple(tops),
        waiting=waiting,
        card=turned,
        deck=tuple(each for each in DECK if each in in_deck),
        bag=tuple(n - lined_up.count(c) for c, n in SUPPLY.items()) if step == "hippie" else (),
    )
    _check_set_up(state)
    return state.won_by(0) if step == OVER else state


def _by_bobby(what: str, value: object, default: object) -> list[Any]:
    return checks.one_each(what, value, "bobby", range(1, _ROW + 1), default, rules.BOBBIES)


def _lines(value: object) -> tuple[Line, ...]:
    lines = tuple(
        tuple(sorted(checks.colours(f"bobby {bobby}'s line", line, HIPPIE_COLOURS)))
        for bobby, line in zip(BOBBIES, _by_bobby("lines", value, ()))
    )
    for bobby, line in zip(BOBBIES, lines):
        reason = f"Bobby {bobby} has {len(line)} hippies, and a line holds {LINE} at most."
        require(len(line) <= LINE, reason, rules.HIPPIES)
    for colour, number in Counter(sum(lines, ())).items():
        reason = f"That makes {number} {colour} hippies, and there are only {SUPPLY[colour]}."
        require(number <= SUPPLY[colour], reason, rules.HIPPIES)
    return lines


def _waiting(value: object, tops: Sequence[Card | None], round: int, step: str) -> tuple[int, ...]:
    bare = tuple(bobby for bobby, top in zip(BOBBIES, tops) if top is None)
    if value is None:
        waiting = () if step == OVER else BOBBIES if round else bare
    else:
        what, named = "A bobby in waiting", checks.items("waiting", value)
        waiting = tuple(sorted({checks.whole(what, b, 1, _ROW, rules.BOBBIES) for b in named}))
    reason = "In the set-up, the bobbies who are waiting are those without a card."
    require(round or waiting == bare, reason, rules.FIRST_CARDS)
    if step == OVER:
        reason = f"The game is over when every bobby has had a card in round {ROUNDS}."
        require(round == ROUNDS and not waiting, reason, rules.SCORE)
    else:
        require(waiting, "Until the game is over, some bobby is waiting for a card.", rules.ROUND)
    return waiting


def _check_set_up(state: BeanfieldState) -> None:
    sizes = list(map(len, state.lines))
    if state.step == "hippie":
        whole_rows, extra = divmod(sum(sizes), _ROW)
        require(
            sizes == [whole_rows + (bobby <= extra) for bobby in BOBBIES]
            and whole_rows < LINE
            and state.deck == DECK,
            "The hippies line up one to each bobby in turn, before any card is turned.",
            rules.HIPPIES,
        )
    elif not state.round:
        for bobby, size, top in zip(BOBBIES, sizes, state.cards):
            reason = f"Nobody has been freed from bobby {bobby} yet: {LINE} hippies, not {size}."
            require(size == LINE or (top and state.setup_frees), reason, rules.SETUP_FREES)
