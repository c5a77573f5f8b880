"""Puzzles of Stonehenge Hippie Festival."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from random import Random

from stonehenge_nb import CHANCE, State
from stonehenge_nb.learning.puzzles.kind import Kind, Try, Worth
from stonehenge_nb.learning.puzzles.puzzle import mined
from stonehenge_nb.toolbox import COLOURS, DEALS, Card, Rule, listed, with_item

from . import rules
from .goals import Goal, distance
from .moves import Swap
from .narration import standing
from .state import HippieFestivalState, HippieFestivalView, as_deck

_Try = Try[HippieFestivalView]
_ACTION_RULES = {
    "shop": rules.SHOP,
    "jump": rules.JUMP,
    "slide": rules.SLIDE,
    "dance": rules.COUPLES,
    "steal": rules.STEAL,
    "tag": rules.TAG,
}


def _gap(goal: Goal) -> float:
    """The pieces still wanted, and a little for each space to go."""
    return max(0, goal.need - goal.have) + min(goal.distance, 6) / 6


def _nearest(view: HippieFestivalView) -> Goal:
    return min(view.progress(), key=_gap)


def _action(tried: _Try) -> str:
    return next(move.kind for move in tried.moves if move.kind in _ACTION_RULES)


def _can_win(state: HippieFestivalState, seat: int) -> bool:
    """In this turn, keeping the secret, whatever the others eat."""
    if state.to_move is CHANCE or state.is_over:
        return seat in state.winners
    choose = any if state.to_move == seat else all
    moves = (move for move in state.legal_moves() if not isinstance(move, Swap))
    return choose(_can_win(state.apply(move), seat) for move in moves)


def _winning_flips(state: HippieFestivalState, seat: int, unseen: list[Card]) -> list[Card]:
    """If the turn came straight back. Where a dance is unfinished, after its worst ending."""
    if isinstance(state.to_move, int):
        endings = (state.apply(move) for move in state.legal_moves())
        return min((_winning_flips(ending, seat, unseen) for ending in endings), key=len)
    again = replace(state, turn=seat, draws=as_deck(unseen))
    return [card for card in unseen if _can_win(again.apply(DEALS[card]), seat)]


def _in_words(cards: list[Card], unseen: list[Card]) -> str:
    """Whole colours where that can be, as slides go by colour."""
    numbered = [card for card in unseen if not card.is_trilithon]
    whole = [hue for hue in COLOURS if all(c in cards for c in numbered if c.colour == hue)]
    rest = [card for card in cards if card.is_trilithon or card.colour not in whole]
    words = [f"any {listed(whole, 'or')} number"] * bool(whole)
    words += [f"a {n}" for n in sorted({card.number for card in rest if not card.is_trilithon})]
    trilithons = [card.colour for card in rest if card.is_trilithon]
    if trilithons:
        is_every = len(trilithons) == len(unseen) - len(numbered)
        words.append("any trilithon" if is_every else f"the {listed(trilithons, 'or')} trilithon")
    return "; ".join(words)


class _Action(Kind[HippieFestivalView]):
    steps = ("action", "snack", "step", "lead")
    left_out = ("discards",)

    def setting(self, view: HippieFestivalView) -> str:
        return f"You have {standing(_nearest(view))}."

    def variations(self, state: State) -> Iterable[State]:
        """A game is won only once, so the mover is also dealt each secret with a date close by."""
        assert isinstance(state, HippieFestivalState)
        yield state
        for card in state.deck:
            if card.is_day and distance(card.number, state.dudes[state.turn]) <= 2:
                deck = {*state.deck, *filter(None, [state.secrets[state.turn]])} - {card}
                secrets = with_item(state.secrets, state.turn, card)
                yield replace(state, secrets=secrets, draws=as_deck(deck))

    def pointer(self, right: _Try) -> str:
        return f"Aim for {_nearest(right.after)}, with {_action(right).title()} as your action."

    def rule(self, right: _Try) -> Rule:
        is_sold_out = any(move.kind == "snack" for move in right.moves)
        return rules.SOLD_OUT if is_sold_out else _ACTION_RULES[_action(right)]

    def marks(self, tried: _Try) -> Sequence[str]:
        goal = _nearest(tried.after)
        return [f"{goal.kind} goal", f"space {goal.space}"]


class Win(_Action):
    """Too easy to be set any longer. It words the puzzles that released links lead to."""

    name, title, order = "win", "Last orders", "Win this turn."
    rules = (rules.WINNING, rules.STOCK, rules.DATE, rules.FLAGS)
    method = "Shopping and stealing end with a step. A dance lets you step, or stay where you are."

    def worth(self, tried: _Try) -> int:
        return int(any(goal.is_met for goal in tried.after.progress()))

    def outcome(self, tried: _Try) -> str:
        if self.worth(tried):
            return f"Your turn ends with {_nearest(tried.after)}, which wins."
        first, second = map(standing, tried.after.progress())
        return f"Neither goal is met: you have {first}, and {second}."


class Sure(_Action):
    name, title = "prepare", "A sure thing"
    order = "Act now so that you win next turn, whatever card you flip then."
    players, margin = (3,), Fraction(1, 7)
    rules = (rules.FLIP, rules.JUMP, rules.SLIDE, rules.SHOP, rules.SINGLES)
    method = "Shopping and stealing work with any card. A slide or a jump needs the right one."
    short = "You can do better."
    odds, format = "Chance of winning next turn", ".0%"

    def setting(self, view: HippieFestivalView) -> str:
        return f"{super().setting(view)} Winning takes two turns, and the others will stand still."

    def _flips(self, tried: _Try) -> list[Card]:
        # The others' secrets are drawn only to make a state: nothing in this turn reads them.
        view = tried.after
        return _winning_flips(view.sample(Random(0)), tried.before.turn, view.unseen())

    def worth(self, tried: _Try) -> Worth:
        return Fraction(len(self._flips(tried)), len(tried.after.unseen()))

    def looks(self, tried: _Try) -> float:
        """Gather what a goal needs, and end as near to it as you can."""
        return -_gap(_nearest(tried.after))

    def outcome(self, tried: _Try) -> str:
        cards, unseen = self._flips(tried), tried.after.unseen()
        now = f"You have {standing(_nearest(tried.after))}."
        if not cards:
            return f"{now} No card that you flip can win from there."
        if cards == unseen:
            return f"{now} From there you win whatever card you flip."
        share = f"{len(cards)} of the {len(unseen)} unseen cards"
        return f"{now} From there {share} win: {_in_words(cards, unseen)}."

    def suits(self, view: HippieFestivalView) -> bool:
        goal = _nearest(view)
        is_near = goal.kind != "flags" and _gap(goal) <= 2
        return is_near and not _can_win(view.sample(Random(0)), view.turn)

    def is_dull(self, right: Sequence[_Try], wrong: Sequence[_Try]) -> bool:
        return len(right) > 2 or self.worth(right[0]) < 1


class Odds(Sure):
    name, title = "odds", "The best odds"
    order = "Act now so that as many cards as possible would let you win next turn."

    def is_dull(self, right: Sequence[_Try], wrong: Sequence[_Try]) -> bool:
        return len(right) > 2 or not Fraction(1, 3) <= self.worth(right[0]) < 1


KINDS = (Sure(), Odds(), Win())
PUZZLES = mined("hippie_festival", __package__, KINDS)
