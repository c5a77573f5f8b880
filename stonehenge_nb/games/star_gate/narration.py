"""The Star Gate in sentences."""

from stonehenge_nb import Move
from stonehenge_nb.toolbox import Deal, count, listed, seat_name

from .board import PENALTY, Result, decoders_from, reward
from .moves import Clue, Guess, Query, Silence, Wait
from .state import StarGateView
from .traits import true_answer


def disks_left(disks: int) -> str:
    return f"{count(disks, 'disk') if disks else 'no disks'} left"


def narrate(before: StarGateView, move: Move | None, after: StarGateView) -> str:
    who = seat_name(before.to_move if isinstance(before.to_move, int) else before.encoder)
    match before.step, move:
        case "draw", Deal(card):
            return f"{who} drew {card.name}."
        case "clue", _:
            clue = f"{move.card.name} as the clue" if isinstance(move, Clue) else "a clue"
            return f"{who} hid {clue} for round {before.round} of {before.rounds}."
        case "query", Query(card):
            return f"{who} queried {card.name}."
        case "answer", Silence():
            return f"{who} stayed silent on {before.queries[-1].name}."
        case "answer", _:
            return f"{who} answered {move} to {before.queries[-1].name}."
        case "guess", _ if not isinstance(move, Wait):
            if after.last_round and not after.is_clue_down:
                return " ".join([f"{who} made the last guess.", *scoring(after.last_round)])
            guess = f"guessed {move.card.name}" if isinstance(move, Guess) else "made a guess"
            return f"{who} {guess}, with {disks_left(before.disks_left)}."
    return ""


def scoring(result: Result) -> list[str]:
    """The clue, then a sentence for each decoder and for the encoder."""
    players, points = len(result.guesses), result.points
    sentences = [f"The clue was {result.clue.name}."]
    wrong = 0
    for seat in decoders_from(players, result.encoder, result.encoder):
        guess, disks = result.guesses[seat], result.guessed_at[seat]
        assert guess is not None and disks is not None
        if guess == result.clue:
            sentences.append(
                f"{seat_name(seat)} guessed it with {disks_left(disks)}, and scored {points[seat]}."
            )
        else:
            wrong += 1
            sentences.append(f"{seat_name(seat)} wrongly guessed {guess.name}.")
    encoder = seat_name(result.encoder)
    if result.errors:
        truths = listed(
            f"{query.name} needed a {true_answer(query, result.clue)}" for query in result.errors
        )
        missed = " and gained nothing from wrong guesses" if wrong else ""
        sentences.append(f"{encoder} erred ({truths}), so lost {PENALTY}{missed}.")
    elif wrong:
        guesses = count(wrong, "wrong guess", "wrong guesses")
        sentences.append(f"{encoder} scored {points[result.encoder]} for {guesses}.")
    return sentences


def phrase(view: StarGateView, move: Move) -> str:
    match move:
        case Clue(card):
            return f"hiding {card.name}"
        case Query(card):
            return f"querying {card.name}"
        case Guess(card):
            return f"guessing {card.name}"
        case Silence():
            return "staying silent"
        case Wait():
            return "waiting"
    return f"answering {move}"


def prompt(view: StarGateView) -> str:
    match view.step:
        case "clue":
            return "Choose a card from your hand as the clue."
        case "query":
            return f"Choose a space to query ({disks_left(view.disks_left)})."
        case "answer":
            silence = ", or stay silent" if view.may_be_silent else ""
            return f"Answer whether {view.queries[-1].name} shares a trait with the clue{silence}."
        case "guess" if view.disks_left:
            return f"Guess the clue for {count(reward(view.disks_left), 'point')}, or wait."
        case "guess":
            return f"Guess the clue for {count(reward(0), 'point')}: the disks are gone."
    return "A card is being drawn."


def verdict(view: StarGateView) -> str:
    winners = listed(map(seat_name, sorted(view.winners)))
    points = count(max(view.points), "point")
    if len(view.winners) > 1:
        return f"{winners} opened the star gate together, with {points} each."
    return f"{winners} opened the star gate and won, with {points}."
