"""A match at one screen: its people and bots, who is looking, and what can be undone."""

from __future__ import annotations

from dataclasses import replace

from stonehenge_nb import coach
from stonehenge_nb.bots import BuiltInBot, bot
from stonehenge_nb.bots.brain import Thinking, finish
from stonehenge_nb.bots.faults import raised
from stonehenge_nb.errors import StonehengeError, quoted
from stonehenge_nb.games.events import Event
from stonehenge_nb.games.game import Game
from stonehenge_nb.games.moves import Move, tidy
from stonehenge_nb.games.state import CHANCE, Poll, State, View
from stonehenge_nb.games.words import listed
from stonehenge_nb.match import Match, fresh_seed
from stonehenge_nb.seats import by_lot, starting_with


class BotFailed(StonehengeError):
    """Somebody's own bot raised an error or made a bad move. The normal bot moved instead."""


def plays_itself(state: State) -> bool:
    return len(state.legal_moves()) == 1 and not state.asking().deliberate


class Table:
    """Gives out only what the present viewer may know."""

    can_rewind = True
    gives_hints = True
    is_watching = False  # nobody at this screen has a seat or a say

    def __init__(self, match: Match) -> None:
        self._match = match
        self.game: Game = match.game
        self.seats = match.seats
        self.names = tuple(seat.name for seat in self.seats)
        self.people = tuple(number for number, seat in enumerate(self.seats) if seat.is_person)
        self.revision = 0  # grows with every change, so that a stale click can be told
        self.viewer: int | None = None  # whose secrets are on show
        if len(self.people) < 2:
            own_bots = [number for number, seat in enumerate(self.seats) if callable(seat.bot)]
            self.viewer = (*self.people, *own_bots, 0)[0]
        self._passing: set[int] = set()  # have said that they pass in the poll under way
        self._volunteer: int | None = None  # has said that they do not
        self._settle()

    @property
    def view(self) -> View:
        """The viewer's view. Its legal moves are those on offer at this screen."""
        view = self._match.state.view(self.viewer)
        return view._as(type(view), moves=self._open_moves())

    @property
    def events(self) -> tuple[Event, ...]:
        return self._match.events(self.viewer)

    @property
    def move_number(self) -> int:
        return self._match.move_number

    @property
    def is_over(self) -> bool:
        return self._match.state.is_over

    @property
    def is_under_way(self) -> bool:
        """Whether a person has moved in a game that is not over."""
        return not self.is_over and any(told.mover in self.people for told in self.events)

    @property
    def offered(self) -> tuple[str, ...]:
        """Every text that `play` accepts now."""
        return (*self._aliases(), *map(str, self._open_moves()))

    @property
    def deal_number(self) -> int | None:
        """The seed, unless knowing it would give the hands away."""
        return self._match.seed if self.is_over or not self.game.has_secrets else None

    @property
    def chooser(self) -> int | None:
        """The person at this screen whose choice the game waits for."""
        mover = self._match.state.to_move
        return mover if isinstance(mover, int) and not self.is_moving_itself else None

    @property
    def is_moving_itself(self) -> bool:
        """Whether the next step is a bot's, or forced: one for `advance`."""
        state = self._match.state
        if not isinstance(state.to_move, int):
            return False
        is_bot = not self.seats[state.to_move].is_person
        return is_bot or state.to_move in self._passing or plays_itself(state)

    @property
    def poll(self) -> Poll | None:
        """A question for all the people at once, which saves a hand-over for each."""
        if len(self.people) < 2 or self.chooser in (None, self._volunteer):
            return None
        poll = self._match.state.asking().poll
        return poll and replace(poll, seats=tuple(s for s in poll.seats if s in self.people))

    @property
    def may_look(self) -> bool:
        """Whether the chooser's secrets are hidden, and could be shown."""
        return self.chooser not in (None, self.viewer) and not self.poll

    @property
    def needs_handover(self) -> bool:
        return self.may_look and self._match.state.asking().private

    def look(self) -> None:
        """The chooser has the screen to themselves."""
        if self.may_look:
            self.viewer = self.chooser
            self.revision += 1

    def answer_poll(self, seat: int | None) -> None:
        """`seat` wants to take part, and those before it pass. With None, everybody passes."""
        poll = self.poll
        if poll is None or seat not in (None, *poll.seats):
            raise StonehengeError("That question is no longer open.")
        self._passing = set(poll.seats if seat is None else poll.seats[: poll.seats.index(seat)])
        self._volunteer = seat
        self._settle()

    def play(self, move: Move | str) -> None:
        """Play the chooser's move."""
        state = self._match.state
        if not state.is_over:
            if self.chooser is None:
                raise StonehengeError("Wait a moment: it is not your move.")
            if self.poll or self.needs_handover:
                raise StonehengeError("First say who is looking at the screen.")
        if aliases := self._aliases():
            # Even a refusal of the real move's text would tell what the alias hides.
            if tidy(str(move)) not in self.offered:
                raise StonehengeError(f"Choose {listed(self.offered, 'or')}, not {quoted(move)}.")
            move = aliases.get(tidy(str(move)), move)
        self._commit(move)

    def advance(self) -> Thinking[None]:
        """Play one step that needs no person. Gives up if the table changes meanwhile."""
        state, revision = self._match.state, self.revision
        if not self.is_moving_itself or not isinstance(state.to_move, int):
            return
        player = self.seats[state.to_move].bot
        if player is None:
            poll = state.asking().poll
            self._commit(poll.pass_move if poll else state.legal_moves()[0])
            return
        view, rng = state.view(state.to_move), self._match.bot_rng()
        if isinstance(player, str):
            player = bot(state.game, player)
        if isinstance(player, BuiltInBot):
            move = yield from player.think(view, rng)
            if self.revision == revision:
                self._commit(move)
            return
        chosen = ""
        try:
            choice = player(view, rng)
            chosen = quoted(str(choice))
            self._commit(choice)
        except (Exception, SystemExit) as error:
            problem = f"chose {chosen}. {error}" if chosen else f"{raised(error)}."
            self._commit(bot(state.game)(view, rng))
            raise BotFailed(
                f"{self.names[state.to_move]} {problem} The normal bot made that move instead."
            ) from error

    def play_on(self) -> None:
        """Advance until a person must choose, or the game ends."""
        while self.is_moving_itself:
            finish(self.advance())

    @property
    def can_undo(self) -> bool:
        return self._last_choice() is not None

    def undo(self) -> None:
        """Return to a person's last choice. Between people, never past a draw or a reveal."""
        choice = self._last_choice()
        if choice is None:
            raise StonehengeError("There is no choice that can be taken back.")
        self.rewind(choice)

    def rewind(self, move_number: int) -> None:
        """Play on from an earlier point."""
        self._match.rewind(move_number)
        self._passing.clear()
        self._volunteer = None
        self._settle()

    def replay(self, move_number: int, seat: int | None) -> tuple[View, tuple[Event, ...]]:
        """An earlier position and what led to it. Until the end, always as the viewer saw it."""
        seat = seat if self.is_over else self.viewer
        view = self._match.state_at(move_number).view(seat)
        return view._as(type(view), moves=()), self._match.events(seat)[:move_number]

    @property
    def can_hint(self) -> bool:
        return self.chooser is not None and self.chooser == self.viewer

    def hint(self) -> Thinking[coach.Hint]:
        if not self.can_hint:
            raise StonehengeError("A hint needs your own view, on your own move.")
        return coach.hint(self.view, self._match.bot_rng())

    def review(self) -> coach.Review:
        if not self.is_over:
            raise StonehengeError("The review comes when the game is over.")
        return coach.Review(self._match, self.people or range(len(self.seats)))

    def rematch(self, *, same_deal: bool = False) -> Table:
        """The same players and options. On a new deal the next player sits first, or lots say."""
        match, seats, seed = self._match, self.seats, self._match.seed
        if same_deal and match.is_built:
            return Table(Match(match.state_at(0), seed=seed, seats=seats))
        if not same_deal:
            seed = fresh_seed()
            seats = by_lot(seats, seed) if self.game.draws_lots else starting_with(1, seats)
        options = self.game.options_of(match.state)
        return Table(Match(self.game.name, seed=seed, seats=seats, **options))

    def record(self) -> str:
        """The saved game. It holds every secret, so it is stored and never shown."""
        return self._match.to_json()

    def _aliases(self) -> dict[str, Move]:
        public = self.may_look and not self.needs_handover
        return dict(self._match.state.asking().aliases) if public else {}

    def _open_moves(self) -> tuple[Move, ...]:
        if self.chooser is None or self.poll or self.needs_handover:
            return ()
        hidden = self._aliases().values()
        return tuple(move for move in self._match.state.legal_moves() if move not in hidden)

    def _commit(self, move: Move | str) -> None:
        mover = self._match.state.to_move
        self._match.play(move)
        self._passing -= {mover}
        if mover == self._volunteer:
            self._volunteer = None
        self._settle()

    def _settle(self) -> None:
        """Hide the viewer's secrets as soon as somebody else needs the screen."""
        self.revision += 1
        if len(self.people) < 2:
            return
        if not self.game.has_secrets:
            self.viewer = self.chooser
        elif self.is_over or self.poll or self.chooser not in (None, self.viewer):
            self.viewer = None

    def _last_choice(self) -> int | None:
        match, between_people = self._match, len(self.people) > 1
        if not self.people or (between_people and self.is_over and self.game.has_secrets):
            return None  # the end of a game shows its secrets
        for number in reversed(range(match.move_number)):
            state = match.state_at(number)
            if between_people and (state.to_move is CHANCE or state.reveals(match.move(number))):
                return None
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
