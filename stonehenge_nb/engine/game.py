"""A game's declaration: who made it, how it starts, its words, and its optional parts."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from stonehenge_nb.engine import checks, defaults, parts
from stonehenge_nb.engine.edge import public
from stonehenge_nb.engine.errors import InvalidSetup, quoted, unknown
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.parts import Lazy
from stonehenge_nb.engine.rulebook import Rulebook
from stonehenge_nb.engine.state import State
from stonehenge_nb.engine.words import listed

MOST_PLAYERS = 9  # as a seat's name has one digit
_LARGEST_OPTION = 1_000_000


def _like_the_default(name: str, value: Any) -> Any:
    """Stands for the reader that `Option` chooses."""


@public
@dataclass(frozen=True)
class Option:
    """A setting of a game. The state keeps its value in a field of the same name."""

    name: str
    label: str  # in plain words, for the set-up form
    default: Any
    # (name, a value or a form's text) → the checked value. A flag or a count needs none.
    read: Callable[[str, Any], Any] = field(default=_like_the_default, compare=False)
    help: str = ""
    examples: tuple[Any, ...] = ()  # other good values, for the docs and the contract test

    def __post_init__(self) -> None:
        if self.read is _like_the_default:
            checks.require(
                isinstance(self.default, int),
                f"The option {self.name} is no flag or count, so it needs read=: a function from "
                "its name and a value, or a form's text, to the checked value.",
            )
            count = partial(checks.whole, low=min(1, self.default), high=_LARGEST_OPTION)
            read = checks.flag if isinstance(self.default, bool) else count
            object.__setattr__(self, "read", read)

    @classmethod
    def flag(cls, name: str, label: str, default: bool, help: str = "") -> Option:
        return cls(name, label, default, checks.flag, help, (not default,))


def _as_rulebook(rules: Rulebook | Mapping[str, str]) -> Rulebook:
    if isinstance(rules, Rulebook):
        return rules
    checks.require(isinstance(rules, Mapping), "rules must be a dict of titles and statements.")
    book = Rulebook()
    book.section("Rules")
    for title, statement in rules.items():
        book.add(title, title, statement)
    return book


@public
@dataclass(frozen=True, kw_only=True, repr=False)
class Game:
    """Only the first four are needed."""

    name: str  # as in its states' `game`
    title: str
    players: tuple[int, ...]
    # (players=, **options) → the state before any card is dealt. A State class will do.
    opening: Callable[..., State]
    options: tuple[Option, ...] = ()
    has_secrets: bool = False  # whether one seat can know what another cannot
    teams: int | None = None  # seat s plays for team s % teams; None when each plays alone
    usual_players: int = 0  # at a table that starts in one click; by default the first count
    draws_lots: bool = False  # whether the rules leave it to chance who sits first
    designer: str = ""
    publisher: str = ""
    is_unofficial: bool = False  # our own telling of a published game, as its pages then say
    tagline: str = ""
    minutes: int | None = None  # of a usual game
    difficulty: int | None = None  # from 1, easy, to 3
    # Or {title: statement}. The one with the id "players" is cited for a wrong player count.
    rules: Rulebook = field(default_factory=Rulebook)
    # (players, *, options and position keywords) → a checked state. Without it, fields are set.
    build: Callable[..., State] | None = None
    # The four below are given views, so they cannot tell a secret. They name seats p1, p2, ….
    # (view before, the move or None if this seat did not see it, view after) → the log's entry.
    narrate: Callable[[Any, Move | None, Any], str] = defaults.narrate
    prompt: Callable[[Any], str] = defaults.prompt  # what the mover must do now, as an order
    verdict: Callable[[Any], str] = defaults.verdict  # how the game ended
    # (the mover's view, a legal move) → the move in a player's words: "playing on bobby 2".
    phrase: Callable[[Any, Move], str] = defaults.phrase

    # The optional parts. Any may be given as a `Lazy`, so that listing the game loads none.
    draw: Lazy[parts.Draw] | parts.Draw | None = None
    cover: Lazy[parts.Cover] | parts.Cover | None = None
    bots: Lazy[parts.Bots] | parts.Bots | None = None
    walkthrough: Lazy[parts.Walkthrough] | parts.Walkthrough = ()
    puzzles: Lazy[parts.Puzzles] | parts.Puzzles = ()
    examples: Lazy[parts.Examples] | parts.Examples | None = None
    box: Lazy[parts.Box] | parts.Box | None = None
    layout: Lazy[parts.Layout] | parts.Layout | None = None

    def __post_init__(self) -> None:
        is_one = isinstance(self.players, int)
        given = checks.items("players", [self.players] if is_one else self.players)
        counts = tuple(checks.whole("Each of players", each, 1, MOST_PLAYERS) for each in given)
        checks.require(counts, "players lists the numbers who can play, as in (2, 3, 4).")
        for words in (self.title, self.designer, self.publisher, self.tagline):
            checks.require(isinstance(words, str), f"{quoted(words)} is not text.")
        for name in ("draw", "box", "layout"):
            part = getattr(self, name)
            is_function = part is None or isinstance(part, Lazy) or callable(part)
            checks.require(is_function, f"{name} must be a function, not {quoted(part)}.")
        for name in ("walkthrough", "puzzles"):
            if not isinstance(part := getattr(self, name), Lazy):
                vars(self)[name] = tuple(checks.items(name, part))
        if isinstance(self.bots, Mapping):
            for level, bot in self.bots.items():
                levels = ("normal", "strong")
                checks.require(level in levels, unknown("bot level", level, levels))
                checks.require(callable(bot), f"The {level} bot is {quoted(bot)}, not a function.")
        vars(self).update(
            players=counts,
            usual_players=self.usual_players or counts[0],
            options=tuple(self.options),
            rules=_as_rulebook(self.rules),
        )

    def start(self, players: int | None = None, **options: Any) -> State:
        return self.opening(players=self._read_players(players), **self.read_options(options))

    def position(self, players: int | None = None, **keywords: Any) -> State:
        what = f"{self.title} keyword"
        options = {o.name: keywords.pop(o.name) for o in self.options if o.name in keywords}
        if self.build is None:
            return defaults.position(self.start(players, **options), what, keywords)
        _, *taken = inspect.signature(self.build).parameters.values()
        known = [each.name for each in taken if each.kind is not each.VAR_KEYWORD]
        for name in keywords:
            if name not in known:
                raise InvalidSetup(unknown(what, name, known))
        return self.build(self._read_players(players), **self.read_options(options), **keywords)

    def read_options(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """Every option's checked value, with defaults for those not given."""
        known = [option.name for option in self.options]
        for name in given:
            if name not in known:
                raise InvalidSetup(unknown(f"{self.title} option", name, known))
        return {
            option.name: option.read(option.name, given[option.name])
            if option.name in given
            else option.default
            for option in self.options
        }

    def options_of(self, situation: object) -> dict[str, Any]:
        """The options that a state or view is played with."""
        return {option.name: getattr(situation, option.name) for option in self.options}

    def _read_players(self, players: Any) -> int:
        if players is None:
            return self.usual_players
        if isinstance(players, list | tuple):
            raise InvalidSetup(f"players is a number, not {quoted(players)}. Did you mean seats=?")
        if isinstance(players, bool | float) or players not in self.players:
            counts = listed(self.players, "or") + (
                " player" if self.players == (1,) else " players"
            )
            raise InvalidSetup(
                f"{self.title} is for {counts}, not {quoted(players)}.", self.rules.get("players")
            )
        return int(players)

    def __repr__(self) -> str:
        by = f" by {self.designer}" * bool(self.designer)
        return f"<{self.title}{by}; players: {listed(self.players, 'or')}>"
