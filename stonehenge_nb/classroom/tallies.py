"""One pair's game as a tally, and the code that carries it from one computer to another."""

from __future__ import annotations

import hashlib
import re
import secrets
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import cast

from stonehenge_nb.classroom import codes
from stonehenge_nb.classroom.setups import PLAYERS, Setup
from stonehenge_nb.engine.errors import StonehengeError, quoted
from stonehenge_nb.engine.match import Match, outcome
from stonehenge_nb.engine.moves import tidy
from stonehenge_nb.engine.registry import start
from stonehenge_nb.games.stones.board import FACES, corners
from stonehenge_nb.games.stones.moves import Die

# A code is one number made of these fields, lowest first, and then any real dice's results.
# A stored format: form 9 holds predictions, and 10 to 15 are kept for later versions.
_FORMS, _GOALS, _PRINTS, _SERIALS = 16, 16, 2**14, 2**23
_SEEDED, _ROLLED, _COUNTED = range(3)
PREDICTIONS_FORM = 9
_ENDINGS = (None, 0, 1)
_WIDTHS = 16
SHORTEST_CODE = 12
MOST_TALLIES = 500  # in one class
MOST_ROLLS = 1023
MOST_OF_A_FACE = 2**15 - 1
LONGEST_LABEL = 40
FACE_NAMES = ("ones", "twos", "threes", "fours", "fives", "sixes")
_WINNERS = {
    0: r"(p|player ?)?1(\.0+|,0+)?|1st( player)?|first( player)?",
    1: r"(p|player ?)?2(\.0+|,0+)?|2nd( player)?|second( player)?",
    None: r"|-|–|none|nobody|no one|unfinished|n/?a",
}


class InvalidTally(StonehengeError):
    """A tally, or its code, that cannot be counted."""


@dataclass(frozen=True)
class Tally:
    """The rolls of one two-player game. Pawns move by the die alone, so they give the landings."""

    setup: Setup
    counts: tuple[int, ...]  # by face
    rolls: tuple[int, ...]  # in order; empty when only the counts were kept
    winner: int | None  # None when the game was not finished
    serial: int  # the seed of the app's dice; with real dice, it tells one pair from another
    is_real: bool
    pair: str = field(default="", compare=False)

    @classmethod
    def of_match(cls, match: Match) -> Tally:
        """A game played on the app's dice, with a seed from `fresh_seed`."""
        options = match.game.options_of(match.state)
        setup = Setup.read(options["track"], options["die"], options["goal"])
        turns = sum(isinstance(move, Die) for move in match.history)
        winner = min(match.state.winners, default=None) if turns <= MOST_ROLLS else None
        return _seeded(setup, match.seed, min(turns, MOST_ROLLS), winner)

    @classmethod
    def of_real_dice(
        cls,
        setup: Setup,
        rolls: Sequence[int] = (),
        winner: int | None = None,
        pair: str = "",
        serial: int | None = None,
        counts: Sequence[int] = (),
    ) -> Tally:
        """From rolls in order, or six counts. Without a `serial`, the pair's name makes one."""
        counts = tuple(counts) or _count(rolls)
        if len(rolls) > MOST_ROLLS:
            raise InvalidTally(f"A game can hold {MOST_ROLLS:,} rolls, not {len(rolls):,}.")
        if max(counts) > MOST_OF_A_FACE:
            raise InvalidTally(f"A count must be from 0 to {MOST_OF_A_FACE:,}.")
        if not any(counts):
            raise InvalidTally("This tally has no rolls.")
        for face, count, weight in zip(FACES, counts, setup.die, strict=True):
            if count and not weight:
                raise InvalidTally(f"This class's die never shows {face}.")
        if serial is None:
            digest = hashlib.sha256(tidy(pair).encode(errors="replace")).digest()
            serial = int.from_bytes(digest[:4])
        return cls(setup, counts, tuple(rolls), winner, serial % _SERIALS, True, _label(pair))

    @property
    def turns(self) -> int:
        return sum(self.counts)

    @property
    def won(self) -> str:
        return "" if self.winner is None else ("first", "second")[self.winner]

    @property
    def identity(self) -> str:
        """The same for a game sent twice, even if it was played on in between."""
        return self.code if self.is_real else str(self.serial)

    def put_in(self, games: dict[str, Tally]) -> bool:
        """Add it by its identity, unless `games` has as much of it already."""
        known = games.get(self.identity)
        if is_news := not known or (self.turns, bool(self.won)) > (known.turns, bool(known.won)):
            games[self.identity] = self
        return is_news

    def named(self, pair: str) -> Tally:
        """The same game under another name."""
        return replace(self, pair=_label(pair))

    def record(self) -> dict[str, object]:
        return {
            "pair": self.pair,
            "code": self.code,
            "dice": "real" if self.is_real else "app",
            **dict(zip(FACE_NAMES, self.counts)),
            "turns": self.turns,
            "winner": self.winner,
            "rolls": " ".join(map(str, self.rolls)) or None,
        }

    @cached_property
    def spaces(self) -> tuple[int, ...]:
        """Where each roll landed."""
        track = self.setup.chances
        pawns, landed = list(corners(len(track), PLAYERS)), []
        for turn, roll in enumerate(self.rolls):
            pawns[turn % PLAYERS] = track.after(pawns[turn % PLAYERS], roll)
            landed.append(pawns[turn % PLAYERS])
        return tuple(landed)

    @cached_property
    def code(self) -> str:
        if not self.is_real:
            source, results = _SEEDED, self.turns
        elif self.rolls:
            source = _ROLLED
            results = codes.pack(((roll - 1, len(FACES)) for roll in self.rolls), 1)
        else:
            width = max(self.counts).bit_length()
            source = _COUNTED
            results = codes.pack([(width, _WIDTHS), *((count, 2**width) for count in self.counts)])
        fields = [
            (source * len(_ENDINGS) + _ENDINGS.index(self.winner), _FORMS),
            (self.setup.goal - 1, _GOALS),
            (self.setup.fingerprint % _PRINTS, _PRINTS),
            (self.serial, _SERIALS),
        ]
        return codes.spell(codes.pack(fields, results), SHORTEST_CODE)


def fresh_seed() -> int:
    """Dice that no other pair is likely to have, small enough to fit in a code."""
    return secrets.randbelow(_SERIALS)


@lru_cache(maxsize=1024)
def read_code(text: str, setup: Setup, pair: str = "") -> Tally:
    """The tally that a code carries, if it was played with this set-up."""
    length = len(codes.plain(text))
    if length < SHORTEST_CODE:
        raise InvalidTally(
            f"{quoted(text)} is too short: a tally code has at least {SHORTEST_CODE} characters."
        )
    miscopied = InvalidTally(f"The code {quoted(text)} was miscopied. Check each character.")
    number = codes.read(text) if length < MOST_ROLLS else None
    if number is None:
        raise miscopied
    (form, goal, fingerprint, serial), results = codes.unpack(
        number, [_FORMS, _GOALS, _PRINTS, _SERIALS]
    )
    source, ending = divmod(form, len(_ENDINGS))
    if form == PREDICTIONS_FORM:
        raise InvalidTally(f"{quoted(text)} is a code for predictions, not for a game.")
    if source > _COUNTED:
        raise InvalidTally(f"The code {quoted(text)} was miscopied, or is from a later version.")
    if fingerprint != setup.fingerprint % _PRINTS:
        raise InvalidTally(f"The game {quoted(text)} had another track or die than this class.")
    if goal + 1 != setup.goal:
        raise InvalidTally(
            f"The game {quoted(text)} had a goal of {goal + 1}. This class plays to {setup.goal}."
        )
    winner = _ENDINGS[ending]
    if source == _SEEDED:
        if results > MOST_ROLLS:
            raise miscopied
        return _seeded(setup, serial, results, winner).named(pair)
    rolls = []
    if source == _ROLLED:
        while results > 1:
            results, face = divmod(results, len(FACES))
            rolls.append(face + 1)
        counts = _count(rolls)
    else:
        results, width = divmod(results, _WIDTHS)
        counts = tuple(codes.unpack(results, [2**width] * len(FACES))[0])
    if not any(counts) or len(rolls) > MOST_ROLLS:
        raise miscopied
    return Tally(setup, counts, tuple(rolls), winner, serial, True, _label(pair))


def read_rolls(text: str) -> list[int]:
    """Rolls in order, with or without anything between them."""
    text = unicodedata.normalize("NFKC", text)
    if wrong := re.search(r"^-|[^1-6\s,;/|\ufeff\u200b-]", text):
        raise InvalidTally(f"Rolls are the digits 1 to 6, and {quoted(wrong[0])} is not one.")
    return list(map(int, re.sub("[^1-6]+", "", text)))


def read_winner(cell: str) -> int | None:
    for winner, pattern in _WINNERS.items():
        if re.fullmatch(pattern, cell.lower().rstrip(".")):
            return winner
    raise InvalidTally(f"The winner is first, second or left empty, not {quoted(cell)}.")


def _seeded(setup: Setup, seed: int, turns: int, winner: int | None) -> Tally:
    if not 0 <= seed < _SERIALS:
        raise InvalidTally("This game was not started in the lesson, so it has no tally code.")
    odds = start("stones", PLAYERS, **setup.options).apply("roll").chances()
    rolls = tuple(cast(Die, outcome(odds, seed, draw)).face for draw in range(turns))
    return Tally(setup, _count(rolls), rolls, winner, seed, False)


def _label(pair: str) -> str:
    """A name as it would come back from a spreadsheet."""
    printed = "".join(each for each in pair[:1000] if each.isprintable() or each.isspace())
    return " ".join(unicodedata.normalize("NFKC", printed).split())[:LONGEST_LABEL].strip()


def _count(rolls: Sequence[int]) -> tuple[int, ...]:
    return tuple(rolls.count(face) for face in FACES)
