"""The coach's words for Sun & Moon, from what the mover can see."""

from dataclasses import replace
from math import comb

from stonehenge_nb import Move
from stonehenge_nb.bots import percent
from stonehenge_nb.toolbox import count, listed, seat_name

from ..board import PARTS, SECRET_STEPS, TEAMS, next_quarter, quarter_name, team_of
from ..moves import Build, Pay, Replenish, Show, Strip
from ..state import SunMoonView
from .normal import face_up


def nudge(view: SunMoonView, move: Move) -> str:
    match move:
        case Build(colour) if view.would_win(colour, _most_gain(view, colour), _secret(view)):
            return "You can win this turn. Count your cards, blacks included, against each cost."
        case Build(colour) if colour in _theirs(view):
            return "A build wipes out the other team's face-up cards of its colour. Look at theirs."
        case Build(colour) if _most_gain(view, colour) == _most_gain(view, *_buildable(view)):
            return "It is time to build. Which colour leaves you the most cards above its cost?"
        case Build():
            return "It is time to build, but not for the most steps. Think what you would keep."
        case Replenish(colour, space) if view.cost_from(space, colour) > view.cost(colour):
            return "Keep collecting. Could the cultist you move make a cheap build dear again?"
        case Replenish():
            return "Keep collecting. A cultist you move gets cheaper for both teams: choose well."
        case Show():
            return "A face-up card is lost when the other team builds that colour. Which is safer?"
        case Pay():
            return "Each extra card is a step. A black you keep can help a later build instead."
    return "Which opponent could use a black soonest?"


def reason(view: SunMoonView, move: Move) -> str:
    match move:
        case Replenish(colour, space):
            cost = view.cost_from(space, colour)
            quarter = quarter_name(next_quarter(view.cultists.of(colour)))
            return (
                f"Takes {colour} into {quarter}, so its cost goes from {view.cost(colour)} to "
                f"{cost}. You can count {count(view.spendable(view.hand, colour), 'card')} for it "
                f"before you draw, and {_threat(view, colour, cost)}."
            )
        case Build(colour):
            return _build(view, colour, view.spendable(view.hand, colour), view.cost(colour), None)
        case Pay(_, black, shown):
            return _build(view, view.building or "", view.counted(move), view.due, black + shown)
        case Show(colour):
            return _show(view, colour)
    assert isinstance(move, Strip)
    blacks = view.shown[move.seat].count("black")
    return f"Leaves {seat_name(move.seat)} with {count(blacks - 1, 'face-up black')} to build with."


def _secret(view: SunMoonView) -> str | None:
    return view.secrets[team_of(view.turn)]


def _theirs(view: SunMoonView) -> tuple[str, ...]:
    return face_up(view, 1 - team_of(view.turn))


def _buildable(view: SunMoonView) -> list[str]:
    return [move.colour for move in view.legal_moves() if isinstance(move, Build)]


def _most_gain(view: SunMoonView, *colours: str) -> int:
    return max(view.gain(view.spendable(view.hand, each), view.cost(each)) for each in colours)


def _build(view: SunMoonView, colour: str, cards: int, cost: int, blacks: int | None) -> str:
    """`blacks` is how many are paid, or None while the payment is still to be chosen."""
    gain, theirs = view.gain(cards, cost), _theirs(view)
    rivals = TEAMS[1 - team_of(view.turn)]
    effects = [count(gain, "step")]
    opening = (
        f"Counts {'up to ' if blacks is None else ''}{count(cards, 'card')} for {colour} "
        f"against a cost of {cost}: "
    )
    if view.finishes(colour) and colour == _secret(view):
        effects.append(f"{SECRET_STEPS} more for finishing your secret trilithon")
    if view.would_win(colour, gain, _secret(view)):
        return f"{opening}{listed(effects)}, which wins the game."
    sentences = [f"{opening}{listed(effects)}."]
    losses = {colour: theirs.count(colour), "black": min(blacks or 0, theirs.count("black"))}
    if lost := [count(number, f"face-up {name}") for name, number in losses.items() if number]:
        sentences.append(f"The {rivals} loses {listed(lost)}.")
    if blacks is not None:
        held = view.blacks(view.hand)
        if held > blacks:
            sentences.append(f"You keep {count(held - blacks, 'black')} for later.")
    if view.finishes(colour) and colour != _secret(view) and None in view.secrets:
        suspects = sum(parts < PARTS for parts in view.parts)
        suspects -= view.parts.of(_secret(view) or "") < PARTS
        sentences.append(
            f"It finishes {colour}, and the chance that this is the {rivals}'s secret is "
            f"{1 / suspects:.0%}."
        )
    return " ".join(sentences)


def _show(view: SunMoonView, colour: str) -> str:
    opening = f"Lays {colour} face up and keeps {view.kept(colour)} safe in your hand."
    if colour == "black":
        return f"{opening} A build that the other team pays for with a black can strip it."
    cost = view.cost(colour)
    return f"{opening} {colour.title()} costs {cost} to build, and {_threat(view, colour, cost)}."


def _threat(view: SunMoonView, colour: str, cost: int) -> str:
    """How likely the next player is to afford a build, if their hand is a fair draw."""
    rival = (view.turn + 1) % view.players
    needed = cost - replace(view, turn=rival).spendable((), colour)
    unseen, hand = view.unseen(), view.hand_sizes[rival]
    useful, total = unseen.of(colour) + unseen.black, sum(unseen)
    hands = sum(
        comb(useful, held) * comb(total - useful, hand - held)
        for held in range(max(0, needed), hand + 1)
    )
    name = seat_name(rival)
    if hands in (0, comb(total, hand)):
        return f"{name} {'can certainly' if hands else 'cannot'} afford it"
    return f"the chance that {name} can afford it is about {percent(hands / comb(total, hand))}"
