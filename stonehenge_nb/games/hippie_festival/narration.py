"""Stonehenge Hippie Festival in sentences."""

from stonehenge_nb import Move
from stonehenge_nb.toolbox import Card, Deal, count, listed, seat_name

from . import moves
from .board import NEIGHBOURS, SNACK_NAMES, STALLS, cut
from .goals import Goal
from .state import HippieFestivalView

_STEPPED = {"shop": "moved on to", "steal": "ran away to"}


def a_snack(colour: str) -> str:
    return f"a {colour} {SNACK_NAMES[colour]}"


def standing(goal: Goal) -> str:
    """How far a goal has got: "4 of 6 red snacks"."""
    so_far = f"{goal.have} of {goal.need}"
    if goal.kind == "stock":
        return f"{so_far} {goal.colour} snacks"
    if goal.kind == "flags":
        return f"{so_far} flags"
    where = f"{count(goal.distance, 'space')} from" if goal.distance else "standing on"
    return f"{so_far} colours, {where} {goal.space}"


def narrate(before: HippieFestivalView, move: Move | None, after: HippieFestivalView) -> str:
    sentences = [_sentence(before, move, after)]
    if after.step == "lead" and after.cause != "dance":
        sentences.append("Everybody had to dance!")
    if after.deck_size > before.deck_size and before.discards:
        sentences.append("The discards became the new deck.")
    return " ".join(filter(None, sentences))


def _sentence(before: HippieFestivalView, move: Move | None, after: HippieFestivalView) -> str:
    seat = before.mover
    who, here = seat_name(seat), before.dudes[seat]
    match move:
        case Deal(card) if before.step == "cut":
            return _cut(before, card)
        case Deal(card) if before.step == "flip":
            return f"{who} flipped the {card.name}."
        case Deal(card):
            holder = seat_name(before.has_secret.index(False))
            new = "new " * (before.step == "draw")
            goals = listed(after.progress(), "or")
            return f"{holder}'s {new}secret is the {card.name}: {goals}."
        case moves.Start(space):
            return f"{who} chose to start on {space}."
        case moves.Swap():
            return f"{who} gave up a secret: the {after.discards[-1].name} became the action card."
        case moves.Shop():
            return f"{who} shopped on {here}{_purchase(before, here)}."
        case moves.Jump(space):
            way = f"on the spot on {here}" if space == here else f"from {here} to {space}"
            return f"{who} jumped {way}{_purchase(before, space)}."
        case moves.Snack(colour):
            return f"{who} took {a_snack(colour)} instead."
        case moves.Slide(space):
            return f"{who} slid from {here} to {space}."
        case moves.Dance(partner):
            return f"{who} danced with {seat_name(partner)}."
        case moves.Steal(victim, colour):
            return f"{who} stole {a_snack(colour)} from {seat_name(victim)}."
        case moves.Tag(number):
            return f"{who} tagged trilithon {number}{_pushed_out(before, number)}."
        case moves.Retag(number, source):
            pushed = _pushed_out(before, number)
            return f"{who} moved a flag from trilithon {source} to {number}{pushed}."
        case moves.Step(space):
            return f"{who} {_STEPPED.get(before.cause or '', 'danced over to')} {space}."
        case moves.Stay():
            return f"{who} danced on the spot."
        case moves.Eat(colour):
            return f"{who} ate {a_snack(colour)}."
    return ""


def _cut(before: HippieFestivalView, card: Card) -> str:
    who, dealt = seat_name(before.turn), (*before.dealt, card)
    if len(dealt) > before.players:
        sentence = f"{who} drew the {card.name} to break the tie."
    elif card.is_trilithon:
        sentence = f"{who} drew the {card.name}, which counts 0."
    else:
        sentence = f"{who} drew the {card.name} and started on {card.number}."
    owners, starter = cut(before.players, dealt)
    if starter is not None:
        return f"{sentence} {seat_name(starter)} won the first turn."
    if owners != cut(before.players, before.dealt).owners:
        return f"{sentence} {listed(map(seat_name, owners[len(dealt) :]))} tied for lowest."
    return sentence


def _purchase(before: HippieFestivalView, space: int) -> str:
    colour = STALLS[space]
    offer = before.on_offer(colour)
    if colour in offer:
        return f" and took {a_snack(colour)}"
    return f", but {colour if offer else 'everything'} was sold out"


def _pushed_out(before: HippieFestivalView, trilithon: int) -> str:
    owner = before.flags[trilithon - 1]
    return "" if owner is None else f", pushing out {seat_name(owner)}'s flag"


def phrase(view: HippieFestivalView, move: Move) -> str:
    match move:
        case moves.Start(space):
            return f"starting on {space}"
        case moves.Keep():
            return "keeping the secret card"
        case moves.Swap():
            return "swapping the secret card"
        case moves.Shop():
            return f"shopping on {view.dudes[view.mover]}"
        case moves.Jump(space):
            return f"jumping to {space}"
        case moves.Slide(space):
            return f"sliding to {space}"
        case moves.Step(space):
            return f"stepping to {space}"
        case moves.Snack(colour):
            return f"taking {a_snack(colour)}"
        case moves.Eat(colour):
            return f"eating {a_snack(colour)}"
        case moves.Dance(partner):
            return f"dancing with {seat_name(partner)}"
        case moves.Steal(victim, colour):
            return f"stealing {a_snack(colour)} from {seat_name(victim)}"
        case moves.Tag(number):
            return f"tagging trilithon {number}"
        case moves.Retag(number, source):
            return f"moving a flag from trilithon {source} to {number}"
    return "dancing on the spot"


def prompt(view: HippieFestivalView) -> str:
    here = view.dudes[view.mover]
    match view.step:
        case "start":
            return f"Choose a {view.dealt[view.mover].colour} space to start on."
        case "choose":
            return "Choose whether to keep your secret card."
        case "action":
            return f"Choose an action. The action card is the {view.discards[-1].name}."
        case "snack":
            return f"Choose another snack, as {STALLS[here]} is sold out."
        case "step":
            why = "make way" if view.cause == "shop" else "run away"
            return f"Step to {listed(NEIGHBOURS[here], 'or')} to {why}."
        case "lead":
            return f"Lead the dance: step to {listed(NEIGHBOURS[here], 'or')}, or stay."
        case "eat":
            return "Choose a snack to eat after the dance."
    return "A card is being drawn."


def verdict(view: HippieFestivalView) -> str:
    card = view.secrets[view.turn]
    assert card is not None
    met = listed(goal for goal in view.goals(view.turn, card) if goal.is_met)
    return f"{seat_name(view.turn)} showed the {card.name} and won with {met}."
