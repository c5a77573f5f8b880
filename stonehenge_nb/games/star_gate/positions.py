"""The opening position of The Star Gate, and positions built from keywords.

A round under way is built by playing it, so the rules themselves do the checking.
"""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from stonehenge_nb import CHANCE, OVER, IllegalMove, InvalidSetup, Move
from stonehenge_nb.toolbox import (
    NUMBER_CARDS,
    Card,
    checks,
    count,
    quoted,
    require,
    seat_name,
    unknown,
)

from . import rules
from .board import HAND, IN_A_ROUND, Result
from .moves import ANSWERS, WAIT, Guess, Query
from .state import Hand, StarGateState, in_order
from .traits import true_answer

_SCORED = ("draw", OVER)
_STEPS = ("deal", "clue", *IN_A_ROUND, *_SCORED)
_MOST_POINTS = 999


def opening(players: int, **options: Any) -> StarGateState:
    return StarGateState(
        players=players,
        to_move=CHANCE,
        step="deal",
        points=(0,) * players,
        guessed_at=(None,) * players,
        hands=((),) * players,
        guesses=(None,) * players,
        **options,
    )


class _Script(NamedTuple):
    """What has happened in one round."""

    clue: Card | None
    queries: Hand
    answers: list[str]
    guesses: dict[int, tuple[Card, int]]  # seat → (card, disks left)


def build(
    players: int,
    *,
    round: Any = 1,
    points: Any = None,
    hands: Any = None,
    discards: Any = (),
    clue: Any = None,
    queries: Any = (),
    answers: Any = None,
    guesses: Any = None,
    step: Any = None,
    turn: Any = None,
    last_round: Any = None,
    **options: Any,
) -> StarGateState:
    """The encoder follows from `round`, and the lead from the queries and guesses.

    `hands` leave out the clue, and short ones are filled with cards that are named nowhere.
    `answers` are the true ones unless given. `guesses` are like {2: ("29d", 3)}: seat, card and
    disks left. `turn` is the decoder being asked at step="guess". `last_round` is a dict of its
    clue, queries, answers and guesses.
    """
    state = opening(players, **options)
    state = state._at_round(checks.whole("round", round, 1, state.rounds, rules.WINNING))
    step = None if step is None else checks.one_of("step", step, _STEPS)
    script = _read_script(state, clue, queries, answers, guesses, unanswered=step == "answer")
    step = step or _usual_step(state, script)
    require(
        bool(script.clue) == (step in IN_A_ROUND),
        "A clue is face down at the steps 'query', 'answer' and 'guess', and only then.",
        rules.CLUE,
    )
    require(turn is None or step == "guess", "turn goes with step='guess'.")
    if step in _SCORED:
        require(
            (step == OVER) == (state.round == state.rounds),
            f"The game is over after round {state.rounds}; a draw follows every earlier round.",
            rules.WINNING,
        )

    played = state.round - (step not in _SCORED)
    result = None if last_round is None else _read_result(state, played, last_round)
    discards = _cards("discards", discards)
    if result and result.clue not in discards:
        discards += (result.clue,)
    require(
        len(discards) <= played,
        f"Each round discards one clue, so there can be {played} here, not {len(discards)}.",
        rules.NEXT_ROUND,
    )
    hands = checks.by_seat("hands", hands, players, _cards, ())
    state = state.but(
        points=checks.by_seat("points", points, players, _points, 0),
        hands=_full_hands(state, step, hands, discards, script),
        discards=discards,
        last_round=result,
    )
    if step in IN_A_ROUND:
        asked = None if turn is None else checks.whole("turn", turn, 0, players - 1)
        return _reach(state, script, step, asked)
    if step == OVER:
        return state._ended()
    return state.but(step=step, to_move=state.encoder if step == "clue" else CHANCE)


def _points(what: str, value: object) -> int:
    return checks.whole(what, value, -_MOST_POINTS, _MOST_POINTS)


def _cards(what: str, value: object) -> Hand:
    cards = checks.cards(what, value)
    for card in cards:
        require(not card.is_trilithon, f"{what}: the {card.name} is not used.", rules.CARDS)
    return cards


def _read_script(
    state: StarGateState,
    clue: Any = None,
    queries: Any = (),
    answers: Any = None,
    guesses: Any = None,
    unanswered: bool = False,
) -> _Script:
    queries = _cards("queries", queries)
    require(
        len(queries) <= state.disks,
        f"A round has {state.disks} disks, so it cannot have {len(queries)} queries.",
        rules.CODESTONE,
    )

    def read_guess(what: str, value: Any) -> tuple[Card, int] | None:
        if value is None:
            return None
        if isinstance(value, str):
            value = (value, state.disks - len(queries) + unanswered)
        require(
            isinstance(value, list | tuple) and len(value) == 2,
            f"{what} must be a card and the disks left, like ('29d', 2), not {quoted(value)}.",
        )
        disks = checks.whole(f"The disks in {what}", value[1], 0, state.disks - 1, rules.GUESS)
        return _cards(what, value[:1])[0], disks

    slips = checks.by_seat("guesses", guesses, state.players, read_guess, None)
    require(not slips[state.encoder], "The encoder does not guess.", rules.GUESS)
    if clue is not None:
        (clue,) = _cards("clue", [clue])
    if answers is None:
        answers = [true_answer(q, clue) for q in queries[: len(queries) - unanswered] if clue]
    answers = [checks.one_of("answer", each, ANSWERS) for each in checks.items("answers", answers)]
    require(clue or not (queries or answers or any(slips)), "Name the clue too.", rules.CLUE)
    require(
        0 <= len(queries) - len(answers) <= 1,
        f"{count(len(queries), 'query', 'queries')} cannot have {count(len(answers), 'answer')}.",
        rules.ANSWER,
    )
    return _Script(clue, queries, answers, {seat: slip for seat, slip in enumerate(slips) if slip})


def _usual_step(state: StarGateState, script: _Script) -> str:
    if script.clue is None:
        return "clue"
    if len(script.answers) < len(script.queries):
        return "answer"
    return "query" if len(script.queries) < state.disks else "guess"


def _read_result(state: StarGateState, played: int, given: Any) -> Result:
    known = _Script._fields
    require(played, "No round has been scored yet, so there is no last_round.")
    require(isinstance(given, Mapping), f"last_round must be a dict of {', '.join(known)}.")
    for name in given:
        require(name in known, unknown("last_round keyword", name, known))
    state = state._at_round(played)
    script = _read_script(state, **given)
    require(script.clue, "last_round needs its clue.", rules.CLUE)
    *_, end = _play(state, script)
    result = end.last_round
    if result is None or result.queries != script.queries:
        raise InvalidSetup("last_round must end with the last decoder's guess.", rules.SCORING)
    return result


def _full_hands(
    state: StarGateState, step: str, hands: tuple[Hand, ...], discards: Hand, script: _Script
) -> tuple[Hand, ...]:
    placed = sum(hands, (*discards, script.clue) if script.clue else discards)
    checks.each_once(placed, rules.CARDS)
    if step == "deal":
        each, extra = divmod(len(placed), state.players)
        require(
            state.round == 1
            and each < HAND
            and all(len(hand) == each + (seat < extra) for seat, hand in enumerate(hands)),
            "The deal gives one card at a time round the table, before the first round.",
            rules.CARDS,
        )
        return tuple(map(in_order, hands))

    named = {*placed, *script.queries, *(card for card, _ in script.guesses.values())}
    spare = [card for card in NUMBER_CARDS if card not in named]
    numbers = {card.number for card in named}
    spare.sort(key=lambda card: card.number not in numbers)  # a twin of the clue would distract
    full = []
    for seat, hand in enumerate(hands):
        size = HAND - (seat == state.encoder and step != "clue")
        reason = f"{seat_name(seat)} holds {size} cards at this step, not {len(hand)}."
        require(len(hand) <= size, reason, rules.CARDS)
        full.append(in_order([*hand, *(spare.pop() for _ in range(size - len(hand)))]))
    return tuple(full)


def _play(state: StarGateState, script: _Script) -> Iterator[StarGateState]:
    """Each state of the round, for as long as the script has a move for it."""
    state = state.but(clue=script.clue, step="query", to_move=state.lead)
    yield state
    while move := _scripted(state, script):
        try:
            state = state.apply(move)
        except IllegalMove as error:
            raise InvalidSetup(f"{move} is not legal there. {error}", error.rule) from error
        yield state


def _scripted(state: StarGateState, script: _Script) -> Move | None:
    done = len(state.answers)
    if state.step == "query" and done < len(script.queries):
        return Query(script.queries[done])
    if state.step == "answer" and done < len(script.answers):
        return ANSWERS[script.answers[done]]
    if state.step == "guess" and isinstance(state.to_move, int):
        slip = script.guesses.get(state.to_move)
        if slip and slip[1] == state.disks_left:
            return Guess(slip[0])
        return WAIT if state.disks_left else None
    return None


def _reach(state: StarGateState, script: _Script, step: str, turn: int | None) -> StarGateState:
    for reached in _play(state, script):
        if (
            reached.step == step
            and turn in (None, reached.to_move)
            and reached.queries == script.queries
            and len(reached.answers) == len(script.answers)
            and all(reached.guesses[seat] for seat in script.guesses)
        ):
            return reached
    asked = "" if turn is None else f" for {seat_name(turn)}"
    raise InvalidSetup(
        f"Those queries, answers and guesses do not lead to step {step!r}{asked}. Each guess "
        "follows an answer, decoders are asked in turn, and one must still be in.",
        rules.ORDER,
    )
