"""Sun & Moon in sentences."""

from stonehenge_nb import Move
from stonehenge_nb.toolbox import TRILITHON_COLOURS, Deal, count, listed, seat_name

from .board import SECRET_STEPS, TEAMS, team_of
from .moves import Build, Draw, Pay, Replenish, Show, Strip
from .refusals import cost_sum
from .state import SunMoonView


def narrate(before: SunMoonView, move: Move | None, after: SunMoonView) -> str:
    sentences = _sentences(before, move, after)
    if after.deck_size > before.deck_size - (before.step == "draw") and not any(after.discards):
        sentences.append("The discards became the new deck.")
    if isinstance(move, Replenish | Pay | Strip) and after.step == "action":
        sentences.append("There was no card left to draw.")
    return " ".join(sentences)


def _sentences(before: SunMoonView, move: Move | None, after: SunMoonView) -> list[str]:
    who = seat_name(before.turn)
    match move:
        case Replenish(colour, space):
            return [f"{who} moved {colour} from {before.cultists.of(colour)} to {space}."]
        case Show(colour):
            return [f"{who} drew two cards and laid {colour} face up."]
        case Build(colour, space):
            return [
                f"{who} took {colour} from {before.cultists.of(colour)} to {space} to build, at a "
                f"cost of {after.due}: {cost_sum(before, colour)}."
            ]
        case Pay():
            return _payment(before, move, after)
        case Strip(seat):
            return [f"{who} stripped a face-up black from {seat_name(seat)}."]
        case Deal(card):
            return [f"The {TEAMS[len(before.secrets)]}'s secret is the {card.name}."]
    if before.step == "refill":
        return [f"{who} drew {move.colour if isinstance(move, Draw) else 'a card'}."]
    if before.step == "draw" and after.step == "action":
        return [f"{who} drew the only card left."]
    return []


def _payment(before: SunMoonView, pay: Pay, after: SunMoonView) -> list[str]:
    colour = before.building or TRILITHON_COLOURS[0]
    team, cards = team_of(before.turn), before.counted(pay)
    gain = before.gain(cards, before.due)
    sentences = [
        f"{seat_name(before.turn)} counted {count(cards, 'card')} against a cost of {before.due}, "
        f"so the {TEAMS[team]} gained {count(gain, 'step')}."
    ]
    if before.finishes(colour):
        sentences.append(f"The {colour} trilithon is finished.")
        if colour in after.secrets and before.steps[team] + gain < before.last_step:
            holder = TEAMS[after.secrets.index(colour)]
            sentences.append(
                f"It was the {holder}'s secret: {SECRET_STEPS} steps for the {holder}."
            )
    if lost := sum(shown.count(colour) for shown in before.shown[1 - team :: 2]):
        sentences.append(f"The {TEAMS[1 - team]} lost {count(lost, f'face-up {colour} card')}.")
    return sentences


def phrase(view: SunMoonView, move: Move) -> str:
    match move:
        case Replenish(colour, space):
            return f"replenishing with {colour} to {space}"
        case Build(colour, space):
            return f"building with {colour} on {space}"
        case Show(colour):
            return f"laying {colour} face up"
        case Strip(seat):
            return f"stripping a black from {seat_name(seat)}"
    assert isinstance(move, Pay)
    cards = {view.building: move.hand, "black": move.black, "face-up black": move.shown}
    paid = listed(f"{number} {kind}" for kind, number in cards.items() if number)
    return f"paying {paid or f'with face-up {view.building} alone'}"


def prompt(view: SunMoonView) -> str:
    return {
        "action": "Choose a cultist, to replenish or to build.",
        "show": "Choose the card to lay face up. The other goes to your hand.",
        "pay": f"Pay for {view.building}: at least {count(view.due, 'card')}.",
        "strip": "Choose the opponent who loses a face-up black.",
    }.get(view.step, "A card is being drawn.")


def verdict(view: SunMoonView) -> str:
    team = team_of(min(view.winners))
    return (
        f"The {TEAMS[team]} reached the last bluestone and won, "
        f"{count(view.steps[team], 'step')} to {view.steps[1 - team]}."
    )
