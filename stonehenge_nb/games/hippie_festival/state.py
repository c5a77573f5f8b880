"""How Stonehenge Hippie Festival is played, step by step, and what each seat sees of it."""

from __future__ import annotations

from collections.abc import Collection
from functools import cache, lru_cache
from random import Random
from typing import Any, Self

from stonehenge_nb import CHANCE, Asking, Move, State, View
from stonehenge_nb.toolbox import DEALS, DECK, PUBLIC, ByColour, Card, Deal, checks, with_item

from . import moves, rules
from .board import (
    DUDE_COLOURS,
    NEAR,
    NEIGHBOURS,
    OFF_BOARD,
    OWN_SNACKS,
    STALLS,
    Board,
    Flags,
    card_spaces,
    colours_in,
    cut,
    flagged,
    slide_spaces,
)
from .goals import FLAGS_EACH, Goal, wins
from .refusals import refusal

WHOLE_DECK = tuple(DEALS.values())
_KEEP_OR_SWAP = (moves.Keep(), moves.Swap())
_STEPS = {space: tuple(map(moves.Step, beside)) for space, beside in NEIGHBOURS.items()}
_LEADS = {space: (*steps, moves.Stay()) for space, steps in _STEPS.items()}
# The mover looks at their secret to choose, but the legal moves never depend on it.
_OWN_STEP = Asking(private=True)
_SAMPLE_TRIES = 30


def as_deck(cards: Collection[Card]) -> tuple[Deal, ...]:
    """In the box's order, so that equal decks are equal and a deal number fixes the draws."""
    return tuple([deal for card, deal in DEALS.items() if card in cards])


@cache
def _lone_actions(card: Card, space: int) -> tuple[Move, ...]:
    slides = map(moves.Slide, slide_spaces(space, card.colour))
    return (moves.Shop(), *map(moves.Jump, card_spaces(card)), *slides)


@lru_cache(maxsize=4096)
def _tags(near: tuple[int, ...], flags: Flags, seat: int) -> tuple[Move, ...]:
    own = flagged(flags, seat)
    targets = [number for number in near if number not in own]
    if len(own) < FLAGS_EACH:
        return tuple(map(moves.Tag, targets))
    return tuple(moves.Retag(number, source) for number in targets for source in own)


@cache
def _meals(colours: tuple[str, ...]) -> tuple[Move, ...]:
    return tuple(map(moves.Eat, colours))


class HippieFestivalState(Board, State):
    """Steps: cut, start, deal; then flip, choose, draw, action, snack, step; a dance: lead, eat."""

    move_types = (
        *(Deal, moves.Start, moves.Keep, moves.Swap),
        *(moves.Shop, moves.Jump, moves.Slide, moves.Dance, moves.Steal, moves.Tag, moves.Retag),
        *(moves.Snack, moves.Step, moves.Stay, moves.Eat),
    )
    ending = rules.WINNING
    refusal = refusal

    secrets: tuple[Card | None, ...]  # by seat; None while a seat has no card
    draws: tuple[Deal, ...]  # the deck, kept as the moves that draw its cards

    @property
    def deck(self) -> tuple[Card, ...]:
        return tuple(deal.card for deal in self.draws)

    def odds(self) -> dict[Move, int]:
        return dict.fromkeys(self.draws, 1)

    def choices(self) -> tuple[Move, ...]:
        step, turn = self.step, self.turn
        if step == "choose":
            return _KEEP_OR_SWAP
        space = self.dudes[turn]
        if step == "action":
            actions = _lone_actions(self.discards[-1], space)
            if self.dudes.count(space) > 1:
                actions += self._meetings()
            return actions + _tags(NEAR[space], self.flags, turn)
        if step == "step":
            return _STEPS[space]
        if step == "lead":
            return _LEADS[space]
        if step == "snack":
            return tuple(map(moves.Snack, colours_in(self.centre)))
        if step == "eat":
            return _meals(colours_in(self.snacks[self.mover]))
        return tuple(map(moves.Start, card_spaces(self.dealt[self.mover])))

    def _meetings(self) -> tuple[Move, ...]:
        company = self.company(self.turn)
        thefts = [moves.Steal(seat, c) for seat in company for c in colours_in(self.snacks[seat])]
        return (*map(moves.Dance, company), *thefts)

    def play_deal(self, move: Deal) -> Self:
        step, card, draws, turn = self.step, move.card, self.draws, self.turn
        place = draws.index(move)
        draws = draws[:place] + draws[place + 1 :]
        if step == "flip":
            discards = (*self.discards, card)
            step, cause = ("lead", "flip") if card.is_trilithon else ("choose", None)
            return self.but(draws=draws, discards=discards, step=step, to_move=turn, cause=cause)
        if step == "cut":
            return self.but(draws=draws, dealt=(*self.dealt, card))._after_cut(card)
        secrets = with_item(self.secrets, self.secrets.index(None), card)
        if step == "deal":
            return self.but(draws=draws, secrets=secrets, step="flip" if secrets[-1] else step)
        step, cause = ("lead", "swap") if self.discards[-1].is_trilithon else ("action", None)
        return self.but(draws=draws, secrets=secrets, step=step, to_move=turn, cause=cause)

    def _after_cut(self, card: Card) -> Self:
        is_placed = len(self.dealt) <= self.players and not card.is_trilithon
        state = self._arrived(self.turn, card.number) if is_placed else self
        owners, starter = cut(self.players, self.dealt)
        if starter is None:
            return state.but(turn=owners[len(self.dealt)])
        return state._next_start(starter)

    def play_start(self, move: moves.Start) -> Self:
        return self._arrived(self.mover, move.space)._next_start(self.turn)

    def _arrived(self, seat: int, space: int) -> Self:
        own, stall = DUDE_COLOURS[seat], STALLS[space]
        return self.but(
            dudes=with_item(self.dudes, seat, space),
            snacks=with_item(self.snacks, seat, ByColour().plus(own, OWN_SNACKS).plus(stall, 1)),
            centre=self.centre.plus(own, -OWN_SNACKS).plus(stall, -1),
        )

    def _next_start(self, starter: int) -> Self:
        for seat in (*range(starter, self.players), *range(starter)):
            if self.dudes[seat] == OFF_BOARD:
                return self.but(turn=starter, step="start", to_move=seat)
        return self.but(turn=starter, step="deal", to_move=CHANCE, dealt=(), draws=WHOLE_DECK)

    def play_keep(self, move: moves.Keep) -> Self:
        return self.but(step="action")

    def play_swap(self, move: moves.Swap) -> Self:
        swapped = self.but(
            discards=(*self.discards, self.secrets[self.turn]),
            secrets=with_item(self.secrets, self.turn, None),
            step="draw",
            to_move=CHANCE,
        )
        return swapped if self.draws else swapped._reshuffled()

    def _reshuffled(self) -> Self:
        return self.but(draws=as_deck(set(self.discards[:-1])), discards=self.discards[-1:])

    def play_shop(self, move: moves.Shop) -> Self:
        return self._served(STALLS[self.dudes[self.turn]], "shop", self.dudes)

    def play_jump(self, move: moves.Jump) -> Self:
        return self._served(
            STALLS[move.space], "jump", with_item(self.dudes, self.turn, move.space)
        )

    def play_snack(self, move: moves.Snack) -> Self:
        return self._served(move.colour, self.cause, self.dudes)

    def _served(self, colour: str, cause: str | None, dudes: tuple[int, ...]) -> Self:
        snacks, centre = self.snacks, self.centre
        if centre.of(colour):
            snacks = with_item(snacks, self.turn, snacks[self.turn].plus(colour, 1))
            centre = centre.plus(colour, -1)
        elif any(centre):
            return self.but(dudes=dudes, step="snack", cause=cause)
        if cause == "shop":
            return self.but(snacks=snacks, centre=centre, step="step", cause=cause)
        return self._end_turn(dudes, snacks, centre, self.flags)

    def play_slide(self, move: moves.Slide | moves.Step) -> Self:
        dudes = with_item(self.dudes, self.turn, move.space)
        return self._end_turn(dudes, self.snacks, self.centre, self.flags)

    def play_steal(self, move: moves.Steal) -> Self:
        snacks = list(self.snacks)
        snacks[move.seat] = snacks[move.seat].plus(move.colour, -1)
        snacks[self.turn] = snacks[self.turn].plus(move.colour, 1)
        return self.but(snacks=tuple(snacks), step="step", cause="steal")

    def play_tag(self, move: moves.Tag) -> Self:
        flags = with_item(self.flags, move.trilithon - 1, self.turn)
        return self._end_turn(self.dudes, self.snacks, self.centre, flags)

    def play_retag(self, move: moves.Retag) -> Self:
        flags = with_item(
            with_item(self.flags, move.source - 1, None), move.trilithon - 1, self.turn
        )
        return self._end_turn(self.dudes, self.snacks, self.centre, flags)

    def play_dance(self, move: moves.Dance) -> Self:
        return self.but(step="lead", cause="dance", partner=move.seat)

    def play_step(self, move: moves.Step) -> Self:
        if self.step == "step":
            return self.play_slide(move)
        dudes = with_item(self.dudes, self.turn, move.space)
        return self._dancing(self.turn, dudes, self.snacks, self.centre)

    def play_stay(self, move: moves.Stay) -> Self:
        return self._dancing(self.turn, self.dudes, self.snacks, self.centre)

    def play_eat(self, move: moves.Eat) -> Self:
        seat = self.mover
        snacks = with_item(self.snacks, seat, self.snacks[seat].plus(move.colour, -1))
        return self._dancing(seat, self.dudes, snacks, self.centre.plus(move.colour, 1))

    def _dancing(
        self, seat: int, dudes: tuple[int, ...], snacks: tuple[ByColour, ...], centre: ByColour
    ) -> Self:
        """On to whoever eats after `seat`, or back to the turn that the dance broke into."""
        while (seat := (seat + 1) % self.players) != self.turn:
            if seat != self.partner and any(snacks[seat]):
                return self.but(dudes=dudes, snacks=snacks, centre=centre, step="eat", to_move=seat)
        if self.cause == "dance":
            return self.but(partner=None)._end_turn(dudes, snacks, centre, self.flags)
        step = "choose" if self.cause == "flip" else "action"
        return self.but(
            dudes=dudes, snacks=snacks, centre=centre, step=step, to_move=seat, cause=None
        )

    def _end_turn(
        self, dudes: tuple[int, ...], snacks: tuple[ByColour, ...], centre: ByColour, flags: Flags
    ) -> Self:
        turn = self.turn
        after = self.but(
            dudes=dudes,
            snacks=snacks,
            centre=centre,
            flags=flags,
            cause=None,
            turn=(turn + 1) % self.players,
            step="flip",
            to_move=CHANCE,
        )
        secret = self.secrets[turn]
        if secret and wins(secret, snacks[turn], dudes[turn], flags.count(turn)):
            return after.but(turn=turn).won_by(turn)
        return after if self.draws else after._reshuffled()

    def witnesses(self, move: Move) -> Collection[int] | None:
        return (self.secrets.index(None),) if self.step in ("deal", "draw") else None

    def reveals(self, move: Move) -> bool:
        return isinstance(move, moves.Swap)

    def asking(self) -> Asking:
        return PUBLIC if self.step in ("start", "eat") else _OWN_STEP

    def view(self, seat: int | None) -> HippieFestivalView:
        self._check_seat(seat)
        known: tuple[Card | None, ...] = (None,) * self.players
        if self.to_move is None:
            known = self.secrets
        elif seat is not None:
            known = with_item(known, seat, self.secrets[seat])
        return self.as_view(
            HippieFestivalView,
            seat,
            secrets=known,
            has_secret=tuple(map(bool, self.secrets)),
            deck_size=len(self.draws),
        )

    def keywords(self) -> dict[str, Any]:
        return {
            "dudes": [space or None for space in self.dudes],
            "snacks": [" ".join(held.spread()) for held in self.snacks],
            "flags": list(self.flags),
            "secrets": [card and str(card) for card in self.secrets],
            "action_card": self.action_card and str(self.action_card),
            "discards": " ".join(self.discards[:-1] if self.action_card else self.discards),
            "turn": self.turn,
            "step": self.step,
            "cause": self.cause,
            "partner": self.partner,
            "eater": self.to_move if self.step == "eat" else None,
            "dealt": " ".join(self.dealt),
        }


class HippieFestivalView(Board, View):
    secrets: tuple[Card | None, ...]  # None for those that this seat does not know
    has_secret: tuple[bool, ...]
    deck_size: int

    @property
    def secret(self) -> Card | None:
        """This seat's own card."""
        return None if self.seat is None else self.secrets[self.seat]

    def progress(self) -> tuple[Goal, ...]:
        """This seat's two goals, stocking up first; none while it holds no card."""
        if self.seat is None or self.secret is None:
            return ()
        return self.goals(self.seat, self.secret)

    def unseen(self) -> list[Card]:
        """The cards in the deck and in other players' hands."""
        seen = {*self.discards, *self.dealt, *self.secrets}
        return [card for card in DECK if card not in seen]

    def sample(self, rng: Random) -> HippieFestivalState:
        checks.rng(rng)
        unseen = self.unseen()
        hidden = [s for s, held in enumerate(self.has_secret) if held and not self.secrets[s]]
        # Nobody gains anything out of turn, so a card that wins now would have won already. Only a
        # built position can make every try fail.
        for _ in range(_SAMPLE_TRIES):
            guess = dict(zip(hidden, rng.sample(unseen, len(hidden))))
            if not any(self.would_win(s, card) for s, card in guess.items() if s != self.turn):
                break
        taken = guess.values()
        return self.as_state(
            HippieFestivalState,
            secrets=tuple([guess.get(seat, card) for seat, card in enumerate(self.secrets)]),
            draws=tuple([DEALS[card] for card in unseen if card not in taken]),
        )
