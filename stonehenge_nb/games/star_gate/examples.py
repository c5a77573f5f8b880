"""The two worked examples of The Star Gate: answering queries, and scoring a round."""

from collections.abc import Mapping
from typing import Any, cast

from stonehenge_nb import InvalidSetup, Move, State, position
from stonehenge_nb.drawing import art
from stonehenge_nb.learning.examples import Case, Control, Examples, Remark, Term
from stonehenge_nb.toolbox import CARDS, NUMBER_CARDS, Card, checks, count, listed, seat_name

from .board import PENALTY, Result, decoders_from, reward
from .narration import disks_left, narrate
from .notepad import trait_words
from .scene.gate import SEAT_COLOURS
from .state import StarGateState
from .traits import shared_traits, traits, true_answer


def _explain(before: StarGateState, move: Move, after: StarGateState) -> list[Remark]:
    if before.step == "answer" and before.clue:
        return [_answering(before.queries[-1], before.clue, move.kind)]
    if before.step == "guess" and after.last_round and not after.is_clue_down:
        return _scoring(after.last_round)
    told = narrate(before.view(before.encoder), move, after.view(before.encoder))
    return [Remark(str(move), told)] if told and before.step != "query" else []


def _answering(query: Card, clue: Card, answer: str) -> Remark:
    shared = shared_traits(query, clue)
    text = (
        f"{query.name} has {trait_words(traits(query))}. "
        f"It shares {trait_words(shared) or 'none of these'} with {clue.name}."
    )
    if answer == "silence":
        text += " The encoder keeps that back, and marks the query with their figure."
    elif answer != true_answer(query, clue):
        text += f" So that answer is an error, which will cost {PENALTY} points."
    elif len(shared) > 1:
        text += " The answer is still a plain yes."
    elif not shared:
        text += " A bar marks the no."
    return Remark(f"{query.name}: {answer}", text, (query,))


def _scoring(result: Result) -> list[Remark]:
    points, wrong = result.points, []
    remarks = [Remark("The clue", f"All have guessed, and it is {result.clue.name}.", ("clue",))]

    def add(seat: int, text: str, *terms: Term) -> None:
        change = f"loses {-points[seat]}" if points[seat] < 0 else f"scores {points[seat]}"
        name = seat_name(seat)
        total = (*terms, Term(count(points[seat], "point"))) if terms else ()
        remarks.append(Remark(f"{name} {change}", text, (name, f"{name} codestone"), sum=total))

    for seat in decoders_from(len(points), result.encoder, result.encoder):
        guess, disks = result.guesses[seat], result.guessed_at[seat]
        assert guess is not None and disks is not None
        if guess == result.clue:
            left = Term(count(disks, "disk"), [art.disk(SEAT_COLOURS[result.encoder])] * disks)
            add(seat, f"{guess.name} is right.", Term(str(reward(0)), [art.card_face(guess)]), left)
        else:
            wrong.append(art.card_face(guess))
            add(seat, f"{guess.name}, guessed with {disks_left(disks)}, is wrong.")
    if result.errors:
        errors = listed(query.name for query in result.errors)
        add(
            result.encoder, f"The encoder answered {errors} falsely, so wrong guesses earn nothing."
        )
    else:
        guesses = Term(count(len(wrong), "wrong guess", "wrong guesses"), wrong)
        add(result.encoder, "The encoder scores for wrong guesses.", guesses)
    return remarks


def _said(query: Card, clue: Card, how: str) -> str:
    truth = true_answer(query, clue)
    return {"the truth": truth, "an error": "no" if truth == "yes" else "yes"}.get(how, "silence")


def _queries_script(values: Mapping[str, Any]) -> tuple[State, list[str]]:
    clue, moves = checks.card("clue", values["clue"]), []
    for index in range(len(_THREE)):
        query = checks.card("query", values[f"query{index}"])
        moves += [f"query {query}", _said(query, clue, values[f"answer{index}"]), "wait"]
    return position("star_gate", 2, errors=True, clue=clue), moves


def _scoring_script(values: Mapping[str, Any]) -> tuple[State, list[str]]:
    """Plays the round up to its last guess."""
    clue = checks.card("clue", values["clue"])
    state = cast(StarGateState, position("star_gate", len(_NAMES), errors=True, clue=clue))
    while True:
        if state.step == "query":
            move = f"query {_ROUND[len(state.queries)]}"
        elif state.step == "answer":
            query = state.queries[-1]
            move = _said(query, clue, "an error" if query.name == values["error"] else "the truth")
        elif values[f"disks{state.to_move}"] == state.disks_left:
            move = f"guess {values[f'guess{state.to_move}']}"
            if len(state.still_in()) == 1:
                _check_reached(state, values["error"])
                return state, [move]
        else:
            move = "wait"
        state = state.apply(move)


def _check_reached(last: StarGateState, error: str) -> None:
    unasked = [query.name for query in _ROUND[len(last.queries) :]]
    if error in unasked:
        raise InvalidSetup(
            f"The round never reaches {error}: the last guess comes with "
            f"{disks_left(last.disks_left)}. Let somebody wait longer, or err on an earlier query."
        )


_ANY_CARD = tuple(card.name for card in NUMBER_CARDS)
_THREE = ("5 night", "12 day", "3 night")
_WAYS = ("the truth", "silence", "an error")
_NAMES = ("Anton", "Bonnie", "Charles", "Danielle")
_GUESSES = {1: ("25 day", 3), 2: ("11 day", 0), 3: ("29 day", 2)}
_ROUND = tuple(CARDS[text] for text in ("12d", "3n", "16d", "5n", "19n", "8d", "7n"))
_CLUE = Control("clue", "The clue", "29 day", _ANY_CARD)

EXAMPLES = Examples(
    cases=(
        Case(
            "Three queries",
            "The rulebook's three queries against 29 day. Shared traits light up in the gate.",
            (
                _CLUE,
                *(
                    control
                    for index, query in enumerate(_THREE)
                    for control in (
                        Control(f"query{index}", "Space", query, _ANY_CARD, f"Query {index + 1}"),
                        Control(f"answer{index}", "Answer", _WAYS[0], _WAYS, f"Query {index + 1}"),
                    )
                ),
            ),
            _queries_script,
            names=_NAMES[:2],
        ),
        Case(
            "Scoring a round",
            "Anton encodes. The right and wrong guesses and their disks are the rulebook's; the "
            "cards are ours.",
            (
                _CLUE,
                Control(
                    "error", "Anton errs on", "nothing", ("nothing", *(q.name for q in _ROUND))
                ),
                *(
                    control
                    for seat, (guess, disks) in _GUESSES.items()
                    for control in (
                        Control(f"guess{seat}", "Guess", guess, _ANY_CARD, _NAMES[seat]),
                        Control(
                            f"disks{seat}", "Disks left", disks, range(len(_ROUND)), _NAMES[seat]
                        ),
                    )
                ),
            ),
            _scoring_script,
            names=_NAMES,
        ),
    ),
    explain=_explain,
)
