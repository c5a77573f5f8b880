"""The protocol that every game follows: a `State`, and a seat's `View` of it."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields
from enum import Enum
from functools import cache
from inspect import get_annotations
from random import Random
from typing import Any, ClassVar, Final, Self, TypeVar, dataclass_transform

from stonehenge_nb.engine import keywords
from stonehenge_nb.engine.errors import BrokenRules, IllegalMove, InvalidSetup, quoted, unknown
from stonehenge_nb.engine.moves import Move, read_move, unreadable
from stonehenge_nb.engine.rulebook import Rule
from stonehenge_nb.engine.words import listed, seat_name

OVER = "over"
_LISTED_MOVES = 6


class Chance(Enum):
    CHANCE = "chance"

    def __repr__(self) -> str:
        return "CHANCE"

    __str__ = __repr__


CHANCE: Final = Chance.CHANCE


@dataclass(frozen=True)
class Poll:
    """A question that several seats are asked in turn, and that most of them pass on."""

    question: str  # "Is anyone guessing?"
    taking_part: str  # "p1 is guessing", with {} for the seat
    declining: str  # "Nobody is guessing"
    pass_move: Move
    seats: tuple[int, ...]  # still to be asked, the mover first


@dataclass(frozen=True)
class Asking:
    """How a step is put to people who share one screen. It must depend on nothing secret."""

    private: bool = False  # the mover needs their secrets, or the legal moves would show them
    deliberate: bool = False  # never plays itself, even with one legal move
    poll: Poll | None = None
    # Public words for moves whose own text is secret, as "answer" stands for the true answer.
    aliases: Mapping[str, Move] = field(default_factory=dict)


PUBLIC = Asking()
DELIBERATE = Asking(deliberate=True)
PRIVATE = Asking(private=True, deliberate=True)

_new = object.__new__
_Copy = TypeVar("_Copy", bound="Situation")


@dataclass_transform(frozen_default=True, kw_only_default=True)
@dataclass(frozen=True, kw_only=True, repr=False)
class Situation:
    """What a state and its views have in common. Each subclass becomes a frozen dataclass.

    Our games put their options and public facts in one subclass, which State and View both extend.
    """

    game: ClassVar[str]

    players: int
    to_move: int | Chance | None = 0
    step: str = "move"  # the game's own word for what happens next; OVER at the end
    winners: frozenset[int] = frozenset()

    def __init_subclass__(cls) -> None:
        if "scores" in get_annotations(cls) and "scores" not in vars(cls):
            cls.scores = ()  # type: ignore[assignment, method-assign]  # hides the property
        dataclass(frozen=True, kw_only=True, repr=False)(cls)

    @property
    def scores(self) -> tuple[int, ...]:
        """By seat, and higher is better. A game overrides this, or makes it a field."""
        return tuple(int(seat in self.winners) for seat in range(self.players))

    @property
    def is_over(self) -> bool:
        return self.to_move is None

    @classmethod
    @cache
    def _field_names(cls) -> tuple[str, ...]:
        return tuple(each.name for each in fields(cls))

    def _as(self, kind: type[_Copy], **given: object) -> _Copy:
        """A `kind` made of `given` and, for the rest of its fields, ours of the same name."""
        made, mine = _new(kind), self.__dict__ | given
        _set_fields(made, {name: mine[name] for name in kind._field_names()})
        return made

    def _summary(self) -> str:
        mover = seat_name(self.to_move) if isinstance(self.to_move, int) else "chance"
        now = "over" if self.is_over else f"{mover} to move ({self.step})"
        return f"{self.game}, {now}, scores {self.scores}"


# Fills a new, frozen situation in one call.
_set_fields = vars(Situation)["__dict__"].__set__


class View(Situation):
    """What one seat may know, or what everybody knows when `seat` is None."""

    seat: int | None
    moves: tuple[Move, ...]

    def legal_moves(self) -> tuple[Move, ...]:
        """The moves open to this seat now; none when it is not to move."""
        return self.moves

    def offering(self, moves: tuple[Move, ...] = ()) -> Self:
        """This view with only those moves open, as a screen may offer fewer than are legal."""
        return self._as(type(self), moves=moves)

    def sample(self, rng: Random) -> State:
        """A whole state, drawn at random from those that agree with this view."""
        raise NotImplementedError("A game's own View needs a sample(rng) method.")

    def as_state(self, kind: type[_State], **hidden: object) -> _State:
        """For `sample`: a state with these secrets, and this view's other fields."""
        return self._as(kind, **hidden)

    def __repr__(self) -> str:
        whose = "public" if self.seat is None else f"{seat_name(self.seat)}'s"
        return f"<{whose} view: {self._summary()}>"

    def _repr_svg_(self) -> str:
        from stonehenge_nb.drawing import picture  # the engine's one import from above

        return picture(self)


class OpenView(View):
    """The view of a game without secrets, which has every attribute of its state."""

    _state: State

    @property
    def scores(self) -> tuple[int, ...]:
        return self._state.scores

    def sample(self, rng: Random | None = None) -> State:
        return self._state

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._state, name)

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *self._state._field_names()})


_View = TypeVar("_View", bound=View)
_State = TypeVar("_State", bound="State")


class State(Situation):
    """One position, with its secrets and without its history. Immutable.

    A game declares its `game` name, its fields and its `move_types`. It writes `choices`, `odds` if
    it has luck, and a method for each kind of move: `play_build` for `Build`. Those only ever see
    legal moves. The other methods have defaults that suit a game without secrets.
    """

    move_types: ClassVar[tuple[type[Move], ...]]
    ending: ClassVar[Rule | None] = None  # cited for a move after the end
    _plays: ClassVar[dict[type[Move], Callable[[Any, Any], Any]]]
    _legal: ClassVar[tuple[Move, ...] | None] = None  # each state caches its own over this

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._plays = {}
        for kind in getattr(cls, "move_types", ()):
            name = "play" + re.sub("([A-Z])", r"_\1", kind.__name__).lower()
            if not hasattr(cls, name):
                raise InvalidSetup(f"{cls.__name__} needs a method {name}(self, move).")
            cls._plays[kind] = getattr(cls, name)

    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move, in a stable order. At a chance step, the possible outcomes."""
        legal = self._legal
        if legal is None:
            mover = self.to_move
            if mover is CHANCE:
                legal = tuple(self.odds())
            else:
                legal = () if mover is None else tuple(self.choices())
            self.__dict__["_legal"] = legal
        return legal

    def chances(self) -> dict[Move, int]:
        """At a chance step, each outcome's whole-number weight; otherwise empty."""
        if self.to_move is not CHANCE:
            return {}
        odds = self.odds()
        self.__dict__["_legal"] = tuple(odds)
        return odds

    def apply(self, move: Move | str) -> Self:
        """The state after a move or its text. Raises IllegalMove or UnreadableMove."""
        play = self._plays.get(type(move))  # type: ignore[arg-type]
        if play is not None and move in (self._legal or self.legal_moves()):
            return play(self, move)  # type: ignore[no-any-return]
        move = self.parse(move)
        if self.is_over:
            raise IllegalMove(self.ending, "The game is over.")
        if move not in self.legal_moves():
            why = self.refusal(move)
            raise IllegalMove(None, why) if isinstance(why, str) else why
        return self._plays[type(move)](self, move)  # type: ignore[no-any-return]

    def _successors(self) -> Iterator[tuple[Move, Self]]:
        """Each legal move and its result, without searching the list for each as `apply` does."""
        return ((move, self._plays[type(move)](self, move)) for move in self.legal_moves())

    def _open_moves(self) -> tuple[Move, ...]:
        """`legal_moves` where play has arrived. The rules themselves may ask, and find none."""
        if (legal := self.legal_moves()) or self.is_over:
            return legal
        source = "odds()" if self.to_move is CHANCE else "choices()"
        raise BrokenRules(
            f"{type(self).__name__}.{source} is empty, but the game is not over. End it with "
            f"won_by(...), or offer a move such as a pass. Position: {self._fields_in_words()}"
        )

    def _fields_in_words(self) -> str:
        return ", ".join(f"{name}={vars(self)[name]!r}" for name in self._field_names())[:500]

    def parse(self, move: Move | str) -> Move:
        """The move of this game that the text spells, legal or not."""
        found = read_move(str(move), self.move_types)
        if found is None:
            raise unreadable(str(move), self.legal_moves())
        return found

    def view(self, seat: int | None) -> View:
        """What `seat` may know; with None, what everybody knows."""
        return self.as_view(OpenView, seat, _state=self)

    def keywords(self) -> dict[str, Any]:
        """JSON-ready keywords that, with the options, rebuild this state in `position`."""
        names = [name for name in self._field_names() if name != "players"]
        written = {
            name: keywords.write(name, getattr(self, name)) for name in names if name != "to_move"
        }
        return written | {"to_move": "chance" if self.to_move is CHANCE else self.to_move}

    def witnesses(self, move: Move) -> Collection[int] | None:
        """The seats that see this legal move when it is played; None when everybody does."""
        return None

    def reveals(self, move: Move) -> bool:
        """Whether this player's move tells others a secret, so that it cannot be taken back."""
        return False

    def asking(self) -> Asking:
        """How the mover's step is put to people at one screen."""
        return DELIBERATE if type(self).view is State.view else PRIVATE

    def choices(self) -> Iterable[Move]:
        """What the player to move may do. `legal_moves` calls this, and keeps the answer."""
        raise NotImplementedError("A state needs a choices() method, which lists the legal moves.")

    def odds(self) -> dict[Move, int]:
        """What `chances` gives: a new dict each time, with no zero weights."""
        raise NotImplementedError("A state with chance to move needs an odds() method.")

    def refusal(self, move: Move) -> IllegalMove | str:
        """Why a move of this game is illegal here, telling the mover nothing they cannot see."""
        legal = [f"“{each}”" for each in self.legal_moves()]
        few = self.to_move is not CHANCE and len(legal) <= _LISTED_MOVES
        return f"“{move}” is not allowed now." + f" Choose {listed(legal, 'or')}." * few

    def but(self, /, **changes: object) -> Self:
        """A copy with those fields changed: several times as fast as `dataclasses.replace`."""
        after = _new(type(self))
        mine, values = self.__dict__, after.__dict__
        values.clear()  # which drops CPython's shared-key layout, in which look-ups are slower
        values |= mine
        values |= changes
        if len(values) > len(mine):
            name, what = min(changes.keys() - mine.keys()), f"{type(self).__name__} field"
            raise BrokenRules(unknown(what, name, self._field_names()))
        values["_legal"] = None
        return after

    def won_by(self, *seats: int) -> Self:
        """This position as the end of the game. In a draw, all who tie have won."""
        return self.but(to_move=None, step=OVER, winners=frozenset(seats))

    def as_view(self, kind: type[_View], seat: int | None, **known: object) -> _View:
        """For `view`: a `kind` with the `known` values, and our fields for the rest of its own."""
        seat = self._check_seat(seat)
        moves = self._open_moves() if seat is not None and seat == self.to_move else ()
        return self._as(kind, seat=seat, moves=moves, **known)

    def _check_seat(self, seat: int | None) -> int | None:
        try:
            if seat is None or 0 <= (seat := operator.index(seat)) < self.players:
                return seat
        except TypeError:
            pass
        raise InvalidSetup(
            f"There is no seat {quoted(seat)}: seats run from 0 to {self.players - 1}, "
            "and None is the public."
        )

    def __repr__(self) -> str:
        return f"<state: {self._summary()}>"

    def _repr_svg_(self) -> str:
        return self.view(self.to_move if isinstance(self.to_move, int) else None)._repr_svg_()
