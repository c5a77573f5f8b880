"""Puzzles of Stonehenge Hippie Festival."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import ClassVar

from stonehenge_nb.engine.components import COLOURS, ByColour, Card
from stonehenge_nb.engine.moves import DEALS
from stonehenge_nb.engine.rulebook import Rule
from stonehenge_nb.engine.state import CHANCE, State
from stonehenge_nb.engine.words import listed, seat_name
from stonehenge_nb.games.hippie_festival import rules
from stonehenge_nb.games.hippie_festival.board import SNACKS_A_COLOUR
from stonehenge_nb.games.hippie_festival.goals import Goal, distance
from stonehenge_nb.games.hippie_festival.moves import Swap
from stonehenge_nb.games.hippie_festival.narration import standing
from stonehenge_nb.games.hippie_festival.state import (
    HippieFestivalState,
    HippieFestivalView,
    as_deck,
)
from stonehenge_nb.learning.puzzles.kind import Kind, Try, Worth, percent
from stonehenge_nb.learning.puzzles.puzzle import mined
from stonehenge_nb.toolbox import with_item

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


def _wants(view: HippieFestivalView) -> str:
    """The nearer goal, and who has what it lacks, as a small screen shows neither at a glance."""
    goal = _nearest(view)
    if len(set(goal.missing)) != 1:
        return f"You have {standing(goal)}."
    lack = goal.missing[0]
    holders = [
        f"{seat_name(seat)} on {view.dudes[seat]}"
        for seat, snacks in enumerate(view.snacks)
        if seat != view.turn and snacks.of(lack)
    ]
    held = f", held by {listed(holders)}" * bool(holders)
    return f"To win with {goal}, you need {len(goal.missing)} more {lack}{held}."


class _Action(Kind[HippieFestivalView]):
    steps: ClassVar[tuple[str, ...]] = ("action", "snack", "step", "lead")
    left_out = ("discards",)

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
        return [f"{goal.kind} goal", *[str(goal.space)] * bool(goal.space)]


class Win(_Action):
    name, title = "win", "Last orders"
    players, share = (3,), 0.4
    rules = (rules.WINNING, rules.STOCK, rules.DATE, rules.COUPLES, rules.STEAL)
    method = "Shopping and stealing end with a step. A dance lets you step, or stay where you are."

    def goal(self, view: HippieFestivalView) -> str:
        return "Win this turn."

    def setting(self, view: HippieFestivalView) -> str:
        return _wants(view)

    def worth(self, tried: _Try) -> int:
        return int(any(goal.is_met for goal in tried.after.progress()))

    def looks(self, tried: _Try) -> float:
        """Shop; failing that, jump or steal; failing that, get near."""
        first = {"shop": 2, "jump": 1, "steal": 1}.get(_action(tried), 0)
        return first or -_gap(_nearest(tried.after))

    def idea(self, tried: _Try) -> str:
        return _action(tried)

    def outcome(self, tried: _Try) -> str:
        if self.worth(tried):
            return f"Your turn ends with {_nearest(tried.after)}, which wins."
        first, second = map(standing, tried.after.progress())
        return f"Neither goal is met: you have {first}, and {second}."

    def variations(self, state: State) -> Iterable[State]:
        """Company is rare too, so the next player's dude is stood on the mover's space."""
        assert isinstance(state, HippieFestivalState)
        dudes = with_item(state.dudes, (state.turn + 1) % state.players, state.dudes[state.turn])
        return super().variations(replace(state, dudes=dudes))

    def suits(self, view: HippieFestivalView) -> bool:
        return _gap(_nearest(view)) <= 2

    def is_dull(self, right: Sequence[_Try], wrong: Sequence[_Try]) -> bool:
        """One plain move wins, or shopping does whichever way you step."""
        shops = sum(_action(tried) == "shop" for tried in right)
        return shops > 1 or any(len(tried.moves) == 1 for tried in right)


class DanceFirst(Win):
    name, title = "dance", "Dance first"
    steps, share = ("lead", "action", "snack", "step"), 0.5
    rules = (rules.SINGLES, rules.WINNING, rules.STOCK, rules.DATE, rules.FLAGS)
    method = "Find a space from which one action wins. Then see if the dance can take you there."

    def setting(self, view: HippieFestivalView) -> str:
        return f"{_wants(view)} You may move one space, and then take your action."

    def looks(self, tried: _Try) -> float:
        """Dance towards the nearer goal, and then as before."""
        danced = tried.before.sample(Random(0)).apply(tried.moves[0]).view(tried.before.seat)
        return super().looks(tried) - 60 * _gap(_nearest(danced))

    def idea(self, tried: _Try) -> str:
        return f"{tried.moves[0]}, {_action(tried)}"

    def variations(self, state: State) -> Iterable[State]:
        """A trilithon comes up. A try is the solver's moves alone, so nobody else has a snack."""
        assert isinstance(state, HippieFestivalState)
        card = next((card for card in state.deck if card.is_trilithon), None)
        if state.step != "action" or card is None:
            return ()
        own = state.snacks[state.turn]
        dancing = replace(
            state,
            step="lead",
            cause="swap",
            discards=(*state.discards, card),
            draws=as_deck({*state.deck} - {card}),
            snacks=with_item((ByColour(),) * state.players, state.turn, own),
            centre=ByColour(*(SNACKS_A_COLOUR - number for number in own)),
        )
        return _Action.variations(self, dancing)

    def is_dull(self, right: Sequence[_Try], wrong: Sequence[_Try]) -> bool:
        """The dance is not needed."""
        return any(tried.moves[0].kind == "stay" for tried in right)


class Prepare(_Action):
    name, title = "prepare", "Line it up"
    players, margin = (3,), Fraction(1, 7)
    rules = (rules.FLIP, rules.JUMP, rules.SLIDE, rules.SHOP, rules.SINGLES)
    method = (
        "Shopping, stealing and tagging work whatever card you flip. "
        "A slide or a jump needs the right card."
    )
    short = "You can do better."
    odds = "Chance of winning next turn"

    def goal(self, view: HippieFestivalView) -> str:
        return "Get the best chance of winning next turn."

    def setting(self, view: HippieFestivalView) -> str:
        return f"{_wants(view)} Suppose that only your action card changes."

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

    def figure(self, worth: Worth) -> str:
        return percent(worth)

    def suits(self, view: HippieFestivalView) -> bool:
        goal = _nearest(view)
        is_near = goal.kind != "flags" and _gap(goal) <= 2
        return is_near and not _can_win(view.sample(Random(0)), view.turn)

    def is_dull(self, right: Sequence[_Try], wrong: Sequence[_Try]) -> bool:
        return len(right) > 2 or self.worth(right[0]) < Fraction(1, 2)


KINDS = (Win(), DanceFirst(), Prepare())
PUZZLES = mined("hippie_festival", __package__, KINDS)
