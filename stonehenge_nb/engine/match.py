"""A game with its history and its dice."""

from __future__ import annotations

import hashlib
import logging
import os
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from random import Random, SystemRandom
from typing import Any

from stonehenge_nb.engine import checks, record
from stonehenge_nb.engine.edge import public
from stonehenge_nb.engine.errors import (
    BrokenRules,
    InvalidRecord,
    InvalidSetup,
    StonehengeError,
    quoted,
)
from stonehenge_nb.engine.events import Event, event
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.registry import GAMES, UnknownGame
from stonehenge_nb.engine.seats import Bot, Seat, read_seats
from stonehenge_nb.engine.state import CHANCE, State

LARGEST_SEED = 2**128
# A long game takes little memory: it keeps its latest positions, and every so many before those.
_LATEST, _STRIDE = 512, 32
_LONGEST_DEAL = 10_000  # chance steps in a row
_FRESH_SEEDS = range(1, 1_000_000)  # short enough to read out as a deal number


def outcome(odds: dict[Move, int], seed: int, draw: int) -> Move:
    """The result of a match's `draw`-th chance step, the same on every machine."""
    digest = hashlib.sha256(f"{seed}:{draw}".encode()).digest()
    ticket = int.from_bytes(digest) * sum(odds.values()) >> 256
    for move, weight in odds.items():
        ticket -= weight
        if ticket < 0:
            return move
    raise AssertionError("a chance step has no outcome")


def fresh_seed() -> int:
    return SystemRandom().choice(_FRESH_SEEDS)


def read_seed(seed: object) -> int:
    return checks.whole("The seed, or deal number,", seed, 0, LARGEST_SEED)


class Match:
    """Plays a game from its start, or from a built position, rolling and dealing by itself."""

    @public
    def __init__(
        self,
        game: str | State,
        players: int | None = None,
        *,
        seed: int | None = None,
        seats: Sequence[Seat | str | Bot] | None = None,
        **options: Any,
    ) -> None:
        named = None if seats is None else read_seats(seats)
        if isinstance(game, State):
            if options or players not in (None, game.players):
                raise InvalidSetup("A position already has its players and options.")
            start = game
        else:
            start = GAMES[game].start(
                len(named) if named and players is None else players, **options
            )
        if named is None:
            named = tuple(Seat(f"Player {seat + 1}") for seat in range(start.players))
        if len(named) != start.players:
            raise InvalidSetup(f"There are {start.players} players but {len(named)} seats.")
        if seed is None:
            seed = fresh_seed()

        self.game = GAMES[start.game]
        self.seats = named
        self.seed = read_seed(seed)
        self.is_built = isinstance(game, State)
        self._moves: list[Move] = []
        self._state, self._kept = start, {0: start}  # by the number of moves
        self._draws = [0]  # how many of the first n moves were chance's
        self._events: dict[int | None, list[Event]] = {}
        self._observers: tuple[Callable[[Match], object], ...] = ()
        self._untold = 0  # changes that the observers have yet to hear of
        self._deal()

    @property
    def state(self) -> State:
        return self._state

    @property
    def history(self) -> tuple[Move, ...]:
        """Every move so far, chance moves included."""
        return tuple(self._moves)

    @property
    def move_number(self) -> int:
        return len(self._moves)

    def move(self, move_number: int) -> Move:
        """The move played after that many others: `history[move_number]` without the copy."""
        last = len(self._moves) - 1
        return self._moves[checks.whole("move_number", move_number, -last - 1, last)]

    def state_at(self, move_number: int) -> State:
        """The state after that many moves."""
        return next(self._states_from(self._read_number(move_number)))

    def play(self, move: Move | str) -> State:
        """Play a move, then any chance steps that follow it."""
        before = len(self._moves)
        self._push(move)
        try:
            self._deal()
        except BrokenRules:
            self._cut(before)
            raise
        self._tell()
        return self.state

    def undo(self) -> Move:
        """Take back and return the last player's move. The same draws will come again."""
        for number in reversed(range(len(self._moves))):
            if self._draws[number + 1] == self._draws[number]:
                move = self._moves[number]
                self.rewind(number)
                return move
        raise StonehengeError("There is no move to undo.")

    def rewind(self, move_number: int) -> None:
        """Go back to the position after that many moves, and deal on from there if need be."""
        self._cut(self._read_number(move_number))
        self._deal()
        self._tell()

    def observe(self, callback: Callable[[Match], object]) -> None:
        """Call `callback(match)` after each play, undo or rewind. What it raises is logged."""
        checks.require(callable(callback), f"An observer is a function, not {quoted(callback)}.")
        if callback not in self._observers:
            self._observers += (callback,)

    def unobserve(self, callback: Callable[[Match], object]) -> None:
        self._observers = tuple(each for each in self._observers if each != callback)

    def events(self, seat: int | None) -> tuple[Event, ...]:
        """One event for each move of the history, as `seat` saw it; None is the public."""
        seat = self.state._check_seat(seat)
        told = self._events.setdefault(seat, [])
        for move, (before, after) in self._steps_from(len(told)):
            told.append(event(before, move, after, seat))
        return tuple(told)

    def bot_rng(self) -> Random:
        """Randomness for a bot's next move: repeatable, and apart from the dice."""
        return Random(f"{self.seed}:bot:{len(self._moves)}")

    def records(self) -> list[dict[str, Any]]:
        """A flat row for each move, chance's and secret ones too, with the scores after it."""
        rows = []
        for number, (move, (before, after)) in enumerate(self._steps_from(0), 1):
            seat = before.to_move if isinstance(before.to_move, int) else None
            rows.append(
                {
                    "move_number": number,
                    "seat": seat,
                    "player": "chance" if seat is None else self.seats[seat].name,
                    "kind": move.kind,
                    "move": str(move),
                    **{f"score_{each}": score for each, score in enumerate(after.scores)},
                }
            )
        return rows

    def to_json(self) -> str:
        start = self._kept[0]
        return record.write(
            record.Record(
                game=start.game,
                players=start.players,
                options=self.game.options_of(start),
                seats=self.seats,
                seed=self.seed,
                position=start.keywords() if self.is_built else None,
                moves=list(map(str, self._moves)),
            )
        )

    @classmethod
    @public
    def from_json(cls, data: str | bytes) -> Match:
        saved = record.read(data)
        try:
            game = GAMES[saved.game]
        except UnknownGame as error:
            raise InvalidRecord(
                f"That save is of {quoted(saved.game)}, which is not installed here. Keep it: it "
                f"will open once the game is installed or registered. {error}"
            ) from error
        try:
            options = game.read_options(saved.options)
            if saved.position is None:
                start = game.start(saved.players, **options)
            else:
                checks.require(not {"players", "self"} & set(saved.position), "It has a stray key.")
                start = game.position(saved.players, **(saved.position | options))
            match = cls(start, seed=saved.seed, seats=saved.seats)
        except InvalidSetup as error:
            raise InvalidRecord(f"The saved game's set-up is wrong. {error}") from error
        match.is_built = saved.position is not None
        match._replay(saved.moves)
        return match

    def _replay(self, moves: Sequence[Move | str]) -> None:
        self._cut(0)
        parse = cache(self.state.parse)
        for number, text in enumerate(moves, 1):
            try:
                self._push(parse(text))
            except StonehengeError as error:
                raise InvalidRecord(
                    f"Move {number} of the saved game, {quoted(text)}, cannot be played. {error}"
                ) from error
        self._deal()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record. The file is replaced whole or not at all."""
        record.write_file(path, self.to_json())

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Match:
        return cls.from_json(record.read_file(path))

    def _states_from(self, number: int) -> Iterator[State]:
        """Any that were not kept are played again."""
        state = self._state
        first = number if number in self._kept else number - number % _STRIDE
        for at in range(first, len(self._moves) + 1):
            state = self._kept.get(at) or state.apply(self._moves[at - 1])
            if at >= number:
                yield state

    def _steps_from(self, number: int) -> Iterator[tuple[Move, tuple[State, State]]]:
        return zip(self._moves[number:], pairwise(self._states_from(number)))

    def _read_number(self, move_number: object) -> int:
        return checks.whole("move_number", move_number, 0, len(self._moves))

    def _tell(self) -> None:
        self._untold += 1
        if self._untold > 1:
            return  # An observer has moved: the loop below goes round again, however long it plays.
        try:
            while self._untold:
                for callback in self._observers:
                    try:
                        callback(self)
                    except Exception:
                        logging.getLogger(__name__).exception("An observer of the match failed.")
                self._untold -= 1
        finally:
            self._untold = 0

    def _push(self, move: Move | str) -> None:
        before = self.state
        if not isinstance(move, Move) or move not in before.legal_moves():
            move = before.parse(move)
        self._state = before.apply(move)
        self._moves.append(move)
        self._kept[len(self._moves)] = self._state
        if (old := len(self._moves) - _LATEST) % _STRIDE:
            self._kept.pop(old, None)
        self._draws.append(self._draws[-1] + (before.to_move is CHANCE))

    def _deal(self) -> None:
        for _ in range(_LONGEST_DEAL):
            if not (odds := self.state.chances()):
                self.state._open_moves()
                return
            self._push(outcome(odds, self.seed, self._draws[-1]))
        raise BrokenRules(
            f"Chance has moved {_LONGEST_DEAL:,} times in a row, last with “{self._moves[-1]}”. "
            "The method that plays it must hand to_move back to a seat, or end the game."
        )

    def _cut(self, move_number: int) -> None:
        self._state = self.state_at(move_number)
        self._kept = {at: state for at, state in self._kept.items() if at <= move_number}
        del self._moves[move_number:], self._draws[move_number + 1 :]
        for told in self._events.values():
            del told[move_number:]

    def __getstate__(self) -> dict[str, Any]:
        """A copy has a history of its own, and no observers."""
        own = {name: vars(self)[name].copy() for name in ("_moves", "_kept", "_draws")}
        afresh = {"_observers": (), "_untold": 0, "_events": {}}
        return self.__dict__ | own | afresh | {"game": self.game.name}

    def __setstate__(self, fields: dict[str, Any]) -> None:
        self.__dict__ = fields | {"game": GAMES[fields["game"]]}

    def __eq__(self, other: object) -> bool:
        """The same game, with the same luck to come."""
        if not isinstance(other, Match):
            return NotImplemented
        mine, theirs = ((m.seed, m.seats, m._moves, m._kept[0]) for m in (self, other))
        return mine == theirs

    def __hash__(self) -> int:
        return hash(self.seed)  # which playing does not change

    def __repr__(self) -> str:
        return f"<match after {len(self._moves)} moves: {self.state._summary()}>"

    def _repr_svg_(self) -> str:
        return self.state._repr_svg_()
