"""What every table offers a screen: one viewer's knowledge of a match, its bots and its coach."""

from stonehenge_nb.bots import BuiltInBot, bot
from stonehenge_nb.bots.brain import Thinking
from stonehenge_nb.bots.faults import raised
from stonehenge_nb.engine.errors import StonehengeError, quoted
from stonehenge_nb.engine.events import Event
from stonehenge_nb.engine.match import Match
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.state import State, View
from stonehenge_nb.engine.words import with_names
from stonehenge_nb.learning import coach

NOT_YOUR_MOVE = "Wait a moment: it is not your move."


class BotFailed(StonehengeError):
    """Somebody's own bot raised an error or made a bad move. The normal bot moved instead."""


def plays_itself(state: State) -> bool:
    return len(state.legal_moves()) == 1 and not state.asking().deliberate


def awaited(match: Match) -> int | None:
    """The person whose choice the game waits for."""
    seat = match.state.to_move
    is_person = isinstance(seat, int) and match.seats[seat].is_person
    return seat if isinstance(seat, int) and is_person and not plays_itself(match.state) else None


class Table:
    """Gives out only what the present viewer may know."""

    is_watching = False  # nobody at this screen has a seat or a say

    def __init__(self, match: Match) -> None:
        self._match = match
        self.game, self.seats = match.game, match.seats
        self.names = tuple(seat.name for seat in self.seats)
        self.people = tuple(number for number, seat in enumerate(self.seats) if seat.is_person)
        self.viewer: int | None = None  # whose secrets are on show
        self.gives_hints = True
        self.revision = 0  # grows with every change

    @property
    def chooser(self) -> int | None:
        """The person at this screen whose choice the game waits for."""
        seat = awaited(self._match)
        return seat if seat in self.people else None

    def play(self, move: Move | str) -> None:
        """Play the chooser's move."""
        if self.chooser is None and not self.is_over:
            raise StonehengeError(NOT_YOUR_MOVE)
        self._commit(move)

    def _commit(self, move: Move | str) -> None:
        """Put a move into the game, whoever made it."""
        self._match.play(move)

    def close(self) -> None:
        """Stop following the match."""

    def say(self, text: str) -> str:
        return with_names(text, self.names)

    @property
    def view(self) -> View:
        """The viewer's view. Its legal moves are those on offer at this screen."""
        return self._match.state.view(self.viewer).offering(self._open_moves())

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
    def offered(self) -> tuple[str, ...]:
        """Every text that `play` accepts now."""
        return tuple(map(str, self._open_moves()))

    @property
    def is_moving_itself(self) -> bool:
        """Whether the next step needs no person: one for `advance`."""
        return not self.is_over and awaited(self._match) is None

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

    def replay(self, move_number: int, seat: int | None) -> tuple[View, tuple[Event, ...]]:
        """An earlier position and what led to it. Until the end, always as the viewer saw it."""
        seat = seat if self.is_over else self.viewer
        view = self._match.state_at(move_number).view(seat)
        return view.offering(), self._match.events(seat)[:move_number]

    @property
    def can_hint(self) -> bool:
        return self.gives_hints and self.chooser is not None and self.chooser == self.viewer

    def hint(self) -> Thinking[coach.Hint]:
        if not self.can_hint:
            raise StonehengeError("A hint needs your own view, on your own move.")
        return coach.hint(self.view, self._match.bot_rng())

    def review(self) -> coach.Review:
        if not self.is_over:
            raise StonehengeError("The review comes when the game is over.")
        return coach.Review(self._match, self.people or range(len(self.seats)))

    def _open_moves(self) -> tuple[Move, ...]:
        return () if self.chooser is None else self._match.state.legal_moves()
