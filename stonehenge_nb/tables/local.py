"""A table at one screen. It follows its match, whoever moves in it."""

from __future__ import annotations

from collections.abc import Callable

from stonehenge_nb.engine.errors import StonehengeError, quoted
from stonehenge_nb.engine.match import Match, fresh_seed
from stonehenge_nb.engine.moves import Move, tidy
from stonehenge_nb.engine.seats import by_lot, starting_with
from stonehenge_nb.engine.state import CHANCE
from stonehenge_nb.engine.words import listed
from stonehenge_nb.tables.base import plays_itself
from stonehenge_nb.tables.looking import LookingTable

NO_RETURN = "Between people, play cannot go back past a roll, a draw or a secret that was shown."


class LocalTable(LookingTable):
    takes_back = True  # whether moves may be undone at all

    def __init__(self, match: Match, on_change: Callable[[], None] = lambda: None) -> None:
        super().__init__(match)
        self._on_change = on_change
        match.observe(self._follow)

    def close(self) -> None:
        self._match.unobserve(self._follow)

    def play(self, move: Move | str) -> None:
        if self.poll or self.needs_handover:
            raise StonehengeError("First say who is looking at the screen.")
        if aliases := self.aliases:
            # Even a refusal of the real move's text would tell what the alias hides.
            if tidy(str(move)) not in self.offered:
                raise StonehengeError(f"Choose {listed(self.offered, 'or')}, not {quoted(move)}.")
            move = aliases.get(tidy(str(move)), move)
        super().play(move)

    def _follow(self, match: Match) -> None:
        super()._follow(match)
        self._on_change()

    @property
    def match(self) -> Match:
        """For saving, and for Python. It holds every secret, so it is never shown."""
        return self._match

    @property
    def is_moving_itself(self) -> bool:
        return not self.is_over and self.chooser is None

    @property
    def offered(self) -> tuple[str, ...]:
        return (*self.aliases, *super().offered)

    @property
    def is_under_way(self) -> bool:
        """Whether a person has moved in a game that is not over."""
        return not self.is_over and any(told.mover in self.people for told in self.events)

    @property
    def deal_number(self) -> int | None:
        """The seed, unless knowing it would give the hands away."""
        return self._match.seed if self.is_over or not self.game.has_secrets else None

    def can_return_to(self, move_number: int) -> bool:
        """Whether play may go on from there: as far back as undo may go, and no further."""
        return self._point_of_no_return() <= move_number < self.move_number

    def return_to(self, move_number: int) -> None:
        if not self.can_return_to(move_number):
            raise StonehengeError(NO_RETURN)
        self._match.rewind(move_number)

    def rematch(self, *, same_deal: bool = False) -> Match:
        """The same players and options. On a new deal the next player sits first, or lots say."""
        match, seats, seed = self._match, self.seats, self._match.seed
        if same_deal and match.is_built:
            return Match(match.state_at(0), seed=seed, seats=seats)
        if not same_deal:
            seed = fresh_seed()
            seats = by_lot(seats, seed) if self.game.draws_lots else starting_with(1, seats)
        return Match(self.game.name, seed=seed, seats=seats, **self.game.options_of(match.state))

    def _open_moves(self) -> tuple[Move, ...]:
        if self.poll or self.needs_handover:
            return ()
        hidden = self.aliases.values()
        return tuple(move for move in super()._open_moves() if move not in hidden)

    def _point_of_no_return(self) -> int:
        """The move number after the last thing that people at one screen cannot unsee."""
        match = self._match
        if not self.takes_back:
            return match.move_number
        if len(self.people) < 2:
            return 0
        if self.is_over and self.game.has_secrets:
            return match.move_number  # the end of a game shows its secrets
        for number in reversed(range(match.move_number)):
            state = match.state_at(number)
            if state.to_move is CHANCE or state.reveals(match.move(number)):
                return number + 1
        return 0

    @property
    def last_choice(self) -> int | None:
        """The move number that Undo returns to: between people, never past a draw or a reveal."""
        if not self.people:
            return None
        for number in reversed(range(self._point_of_no_return(), self.move_number)):
            state = self._match.state_at(number)
            if state.to_move in self.people and not plays_itself(state):
                return self._start_of_passes(number) if self._is_pass(number) else number
        return None

    def _is_pass(self, number: int) -> bool:
        state = self._match.state_at(number)
        poll = isinstance(state.to_move, int) and state.asking().poll
        return bool(poll and poll.pass_move is self._match.move(number))

    def _start_of_passes(self, number: int) -> int:
        """One answer to a poll passes for several people, so it is taken back for them all."""
        first = number
        while number and self._is_pass(number - 1):
            number -= 1
            first = number if self._match.state_at(number).to_move in self.people else first
        return first
