"""The public facts of The Star Gate, and the scoring of a round."""

from functools import cache
from typing import NamedTuple

from stonehenge_nb import Situation
from stonehenge_nb.toolbox import Card

from .traits import false_answers

IN_A_ROUND = ("query", "answer", "guess")  # the steps with a clue face down
HAND = 3
PENALTY = 3
WRONG_GUESS = 1  # what each earns the encoder
DISKS = {2: 7, 3: 8, 4: 8, 5: 9, 6: 9, 7: 9}  # by players, the codestone included
TIMES_ENCODING = {2: 3, 3: 2, 4: 2, 5: 1, 6: 1, 7: 1}


def reward(disks_left: int) -> int:
    """What a right guess scores."""
    return 1 + disks_left


def encoder_of(round: int, players: int) -> int:
    return (round - 1) % players


def spent_numbers(queries: tuple[Card, ...]) -> set[int]:
    """The numbers that cannot be queried again this round."""
    return {query.number for query in queries}


@cache
def decoders_from(players: int, encoder: int, first: int) -> tuple[int, ...]:
    """Every decoder, clockwise from seat `first`."""
    seats = (seat % players for seat in range(first, first + players))
    return tuple(seat for seat in seats if seat != encoder)


class Result(NamedTuple):
    """A finished round, with everything shown."""

    encoder: int
    clue: Card
    queries: tuple[Card, ...]
    answers: tuple[str, ...]
    guesses: tuple[Card | None, ...]  # by seat; None for the encoder
    guessed_at: tuple[int | None, ...]  # the disks that were left

    @property
    def errors(self) -> list[Card]:
        """The queries that the encoder answered falsely."""
        return false_answers(self.queries, self.answers, self.clue)

    @property
    def points(self) -> tuple[int, ...]:
        """What each seat gained."""
        points = [0] * len(self.guesses)
        for seat, disks in enumerate(self.guessed_at):
            if disks is None:
                continue
            if self.guesses[seat] == self.clue:
                points[seat] = reward(disks)
            else:
                points[self.encoder] += WRONG_GUESS
        if self.errors:
            points[self.encoder] = -PENALTY
        return tuple(points)


class Board(Situation):
    game = "star_gate"

    spare_codestone: bool
    errors: bool  # the option: whether a false answer is legal
    round: int = 1
    encoder: int = 0
    lead: int = 1  # the decoder who makes, or has just made, the query
    points: tuple[int, ...]
    queries: tuple[Card, ...] = ()
    answers: tuple[str, ...] = ()  # "yes", "no" or "silence"; one short while the encoder thinks
    guessed_at: tuple[int | None, ...]  # by seat, the disks left when it guessed; None if not yet
    discards: tuple[Card, ...] = ()  # earlier clues, oldest first
    last_round: Result | None = None

    @property
    def scores(self) -> tuple[int, ...]:
        return self.points

    @property
    def rounds(self) -> int:
        return self.players * TIMES_ENCODING[self.players]

    @property
    def disks(self) -> int:
        """How many queries a round allows."""
        return DISKS[self.players] - (not self.spare_codestone)

    @property
    def disks_left(self) -> int:
        return self.disks - len(self.queries)

    @property
    def is_clue_down(self) -> bool:
        return self.step in IN_A_ROUND

    @property
    def may_be_silent(self) -> bool:
        return "silence" not in self.answers

    def still_in(self) -> list[int]:
        """The decoders who have not guessed, clockwise from the lead."""
        seats = decoders_from(self.players, self.encoder, self.lead)
        return [seat for seat in seats if self.guessed_at[seat] is None]
