"""How The Star Gate is played, step by step, and what each seat sees of it."""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache
from operator import add
from random import Random
from typing import Any, Self

from stonehenge_nb import CHANCE, Asking, Move, State, View
from stonehenge_nb.toolbox import (
    DEALS,
    NUMBER_CARDS,
    PRIVATE,
    PUBLIC,
    Card,
    Deal,
    Poll,
    bits,
    cards_in,
    checks,
    with_item,
)

from . import rules
from .board import HAND, Board, Result, decoders_from, encoder_of, spent_numbers
from .moves import ANSWERS, NO, SILENCE, WAIT, YES, Clue, Guess, No, Query, Silence, Wait, Yes
from .notepad import Note, notes
from .refusals import refusal
from .traits import EVERY_CARD, agreeing, false_answers, true_answer

Hand = tuple[Card, ...]  # day cards first, then by number

_PLACE = {card: index for index, card in enumerate(NUMBER_CARDS)}
_WHOLE_DECK: dict[Move, int] = {DEALS[card]: 1 for card in NUMBER_CARDS}
_CLUES = {card: Clue(card) for card in NUMBER_CARDS}
_QUERIES = tuple(map(Query, NUMBER_CARDS))
_GUESSES: tuple[Move, ...] = tuple(map(Guess, NUMBER_CARDS))
_GUESSES_OR_WAIT = (*_GUESSES, WAIT)


def in_order(cards: Collection[Card]) -> Hand:
    return tuple(sorted(cards, key=_PLACE.__getitem__))


@lru_cache(maxsize=1024)
def _open_queries(made: tuple[Card, ...]) -> tuple[Move, ...]:
    spent = spent_numbers(made)
    return tuple([query for query in _QUERIES if query.card.number not in spent])


def _round_keywords(round: StarGateState | Result) -> dict[str, Any]:
    return {
        "clue": round.clue and str(round.clue),
        "queries": " ".join(round.queries),
        "answers": " ".join(round.answers),
        "guesses": [
            card and [str(card), disks] for card, disks in zip(round.guesses, round.guessed_at)
        ],
    }


class StarGateState(Board, State):
    """Steps: deal; then each round is clue, then query, answer and guess repeated, then draw."""

    move_types = (Deal, Clue, Query, Yes, No, Silence, Guess, Wait)
    ending = rules.WINNING
    refusal = refusal

    hands: tuple[Hand, ...]
    clue: Card | None = None
    guesses: tuple[Card | None, ...]  # by seat

    def odds(self) -> dict[Move, int]:
        deck = _WHOLE_DECK.copy()
        for card in sum(self.hands, self.discards):  # no clue is out while cards are drawn
            del deck[DEALS[card]]
        return deck

    def choices(self) -> tuple[Move, ...]:
        step = self.step
        if step == "guess":
            return _GUESSES_OR_WAIT if self.disks_left else _GUESSES
        if step == "query":
            return _open_queries(self.queries)
        if step == "clue":
            return tuple([_CLUES[card] for card in self.hands[self.encoder]])
        spoken = (YES, NO) if self.errors else (self._truth(),)
        return (*spoken, SILENCE) if self.may_be_silent else spoken

    def _truth(self) -> Move:
        assert self.clue
        return ANSWERS[true_answer(self.queries[-1], self.clue)]

    def _drawer(self) -> int:
        return self.encoder if self.step == "draw" else sum(map(len, self.hands)) % self.players

    def play_deal(self, move: Deal) -> Self:
        seat = self._drawer()
        hands = with_item(self.hands, seat, in_order((*self.hands[seat], move.card)))
        if self.step == "draw":
            after = self._at_round(self.round + 1)
            return after.but(hands=hands, step="clue", to_move=after.encoder)
        if len(hands[-1]) < HAND:
            return self.but(hands=hands)
        return self.but(hands=hands, step="clue", to_move=self.encoder)

    def _at_round(self, round: int) -> Self:
        encoder = encoder_of(round, self.players)
        return self.but(round=round, encoder=encoder, lead=(encoder + 1) % self.players)

    def play_clue(self, move: Clue) -> Self:
        kept = tuple([card for card in self.hands[self.encoder] if card != move.card])
        hands = with_item(self.hands, self.encoder, kept)
        return self.but(hands=hands, clue=move.card, step="query", to_move=self.lead)

    def play_query(self, move: Query) -> Self:
        return self.but(queries=(*self.queries, move.card), step="answer", to_move=self.encoder)

    def play_yes(self, move: Yes | No | Silence) -> Self:
        return self.but(answers=(*self.answers, move.notation), step="guess", to_move=self.lead)

    play_no = play_silence = play_yes

    def play_guess(self, move: Guess) -> Self:
        seat = self.to_move
        assert isinstance(seat, int)
        guesses = with_item(self.guesses, seat, move.card)
        guessed_at = with_item(self.guessed_at, seat, self.disks_left)
        if guesses.count(None) == 1:
            return self._scored(guesses, guessed_at)
        return self._asked(guesses, guessed_at)

    def play_wait(self, move: Wait) -> Self:
        return self._asked(self.guesses, self.guessed_at)

    def _asked(self, guesses: tuple[Card | None, ...], guessed_at: tuple[int | None, ...]) -> Self:
        """Ask the next decoder still in, or pass the lead once all have been asked."""
        order = decoders_from(self.players, self.encoder, self.lead)
        for seat in order[order.index(self.to_move) + 1 :]:
            if guesses[seat] is None:
                return self.but(guesses=guesses, guessed_at=guessed_at, to_move=seat)
        lead = next(seat for seat in (*order[1:], self.lead) if guesses[seat] is None)
        return self.but(
            guesses=guesses, guessed_at=guessed_at, step="query", lead=lead, to_move=lead
        )

    def _scored(self, guesses: tuple[Card | None, ...], guessed_at: tuple[int | None, ...]) -> Self:
        assert self.clue
        result = Result(self.encoder, self.clue, self.queries, self.answers, guesses, guessed_at)
        points = tuple(map(add, self.points, result.points))
        nobody = (None,) * self.players
        cleared = self.but(
            step="draw",
            to_move=CHANCE,
            lead=(self.encoder + 1) % self.players,
            points=points,
            clue=None,
            queries=(),
            answers=(),
            guesses=nobody,
            guessed_at=nobody,
            discards=(*self.discards, self.clue),
            last_round=result,
        )
        return cleared if self.round < self.rounds else cleared._ended()

    def _ended(self) -> Self:
        best = max(self.points)
        return self.won_by(*(seat for seat, points in enumerate(self.points) if points == best))

    def _scores_now(self, move: Move) -> bool:
        return isinstance(move, Guess) and len(self.still_in()) == 1

    def witnesses(self, move: Move) -> Collection[int] | None:
        if isinstance(move, Deal):
            return (self._drawer(),)
        if isinstance(move, Clue | Guess) and not self._scores_now(move):
            assert isinstance(self.to_move, int)
            return (self.to_move,)
        return None

    def reveals(self, move: Move) -> bool:
        return self.step == "answer" or self._scores_now(move)

    def asking(self) -> Asking:
        if self.step == "answer" and not self.errors:
            return Asking(aliases={"answer": self._truth()})
        if self.step == "guess" and self.disks_left:
            assert isinstance(self.to_move, int)
            seats = self.still_in()
            to_ask = tuple(seats[seats.index(self.to_move) :])
            poll = Poll("Is anyone guessing?", "{} is guessing", "Nobody is guessing", WAIT, to_ask)
            return Asking(private=True, deliberate=True, poll=poll)
        return PRIVATE if self.step in ("clue", "guess") else PUBLIC

    def view(self, seat: int | None) -> StarGateView:
        self._check_seat(seat)
        return self.as_view(
            StarGateView,
            seat,
            hand=() if seat is None else self.hands[seat],
            hand_sizes=tuple(map(len, self.hands)),
            clue=self.clue if seat == self.encoder else None,
            guess=None if seat is None else self.guesses[seat],
        )

    def keywords(self) -> dict[str, Any]:
        return {
            "round": self.round,
            "points": list(self.points),
            "hands": [" ".join(hand) for hand in self.hands],
            "discards": " ".join(self.discards),
            **_round_keywords(self),
            "step": self.step,
            "turn": self.to_move if self.step == "guess" else None,
            "last_round": self.last_round and _round_keywords(self.last_round),
        }


class StarGateView(Board, View):
    hand: Hand
    hand_sizes: tuple[int, ...]
    clue: Card | None  # known to the encoder alone
    guess: Card | None  # this seat's own, this round

    def notepad(self) -> dict[Card, Note]:
        """Each card that this seat can cross out, with the reason.

        The encoder gets the notes that every decoder can make: they leave out any hand.
        """
        return notes(self, self._own_cards())

    def candidates(self) -> list[Card]:
        """The cards that the notepad leaves.

        Where errors have left none, the unseen cards that contradict the fewest answers.
        """
        unseen = EVERY_CARD & ~bits(self._own_cards() + self.discards)
        if fitting := unseen & agreeing(self.queries, self.answers):
            return cards_in(fitting)
        errors = {
            card: len(false_answers(self.queries, self.answers, card)) for card in cards_in(unseen)
        }
        fewest = min(errors.values())
        return [card for card, number in errors.items() if number == fewest]

    def answer_if(self, clue: Card | str, query: Card | str) -> str:
        """The true answer to the query, "yes" or "no", were that the clue."""
        clue, query = checks.card("clue", clue), checks.card("query", query)
        checks.require(clue.number and query.number, "The trilithon cards are not in this game.")
        return true_answer(query, clue)

    def _own_cards(self) -> Hand:
        return () if self.seat == self.encoder else self.hand

    def sample(self, rng: Random) -> StarGateState:
        checks.rng(rng)
        clue = self.clue
        if clue is None and self.is_clue_down:
            clue = rng.choice(self.candidates())
        seen = {clue, *self.hand, *self.discards}
        pool = [card for card in NUMBER_CARDS if card not in seen]
        dealt = rng.sample(pool, sum(self.hand_sizes) - len(self.hand))
        hands = tuple(
            self.hand if seat == self.seat else in_order([dealt.pop() for _ in range(size)])
            for seat, size in enumerate(self.hand_sizes)
        )
        guesses = tuple(
            self.guess if seat == self.seat else self._a_guess(disks, rng)
            for seat, disks in enumerate(self.guessed_at)
        )
        return self.as_state(StarGateState, hands=hands, clue=clue, guesses=guesses)

    def _a_guess(self, disks_left: int | None, rng: Random) -> Card | None:
        """A card that suited the answers when that many disks were left."""
        if disks_left is None:
            return None
        heard = self.answers[: self.disks - disks_left]
        return rng.choice(cards_in(agreeing(self.queries, heard) or EVERY_CARD))
