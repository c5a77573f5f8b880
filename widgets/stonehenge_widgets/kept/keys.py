"""What a browser keeps for a player. The lesson declares its own keys, in `classroom`."""

import base64
import zlib
from datetime import date
from typing import Any, NamedTuple

from stonehenge_nb.engine import record
from stonehenge_nb.engine.errors import InvalidRecord
from stonehenge_widgets.kept.store import Key, declare, declare_record, digest, exactly

_text, _flag, _whole = exactly(str), exactly(bool), exactly(int)


def _number(value: Any) -> float:
    if isinstance(value, bool) or not 0 <= value < 1e11:
        raise ValueError("a level or a time expected")
    return float(value)


def _texts(value: object) -> list[str]:
    return [_text(each) for each in exactly(list)(value)]


def _form(value: Any) -> dict[str, str]:
    return {name: _text(text) for name, text in value.items()}


def _help(value: object) -> str:
    from stonehenge_nb.learning.puzzles.attempt import Help  # the home page needs no puzzles

    return Help(_text(value))


class Save(NamedTuple):
    game: str
    packed: str  # the record, which holds every secret; deflated, as each hello carries it
    time: float  # of its last move, in seconds since 1970
    is_under_way: bool
    shelf: str  # the page that resumes it: the app, or one cell of a notebook

    @classmethod
    def of(cls, game: str, text: str, time: float, is_under_way: bool, shelf: str) -> "Save":
        packed = base64.b64encode(zlib.compress(text.encode())).decode()
        return cls(game, packed, time, is_under_way, shelf)

    @property
    def name(self) -> str:
        """It follows from the moves, so two tabs that play on from one save cannot collide."""
        return digest(self.packed)

    def __str__(self) -> str:
        return self.name

    @property
    def text(self) -> str:
        try:
            data = base64.b64decode(self.packed)
            return zlib.decompressobj().decompress(data, record.LARGEST_BYTES + 1).decode()
        except (ValueError, zlib.error) as error:
            raise InvalidRecord("This save is damaged.") from error


class Place(NamedTuple):
    step: str  # its id
    moves: list[str]  # made in it so far


class Try(NamedTuple):
    puzzle: str
    help: str  # what it has needed so far
    is_done: bool = False


class Sitting(NamedTuple):
    day: str  # whose set was in hand
    time: float


class Layout(NamedTuple):
    players: int
    stage: int


class Seat(NamedTuple):
    token: str
    time: float


def _day(value: Any) -> str:
    return str(date.fromisoformat(value))


_SAVE = {"game": _text, "packed": _text, "time": _number, "is_under_way": _flag, "shelf": _text}
_TRY = {"puzzle": _text, "help": _help, "is_done": _flag}

# A comment gives the rest of a key's name.
THEME = declare("theme", _text)  # the page's script reads and writes this one itself
SOUND = declare("sound", _flag)
HURRY = declare("hurry", _flag)

SAVE = declare_record("save", Save, **_SAVE)  # /name
IN_HAND = declare_record("tab-game", Save, **_SAVE)  # /shelf/route: played or not
SETUP = declare("setup", _form)  # /game
OWN_OPTIONS = declare("own-options", _form)  # /game: those that the usual ones replaced
BEATEN = declare("beaten", _flag)  # /game/level

PLACE = declare_record("learn", Place, step=_text, moves=_texts)  # /game
STEP_DONE = declare("step", _flag)  # /game/id
LEARNED = declare("learned", _flag)  # /game
EXAMPLE = declare("example", _form)  # /game/title
BOX = declare_record("box", Layout, players=_whole, stage=_whole)  # /game

PUZZLE = declare_record("puzzle", Try, **_TRY)  # /game: the one on show
SOLVED = declare("solved", _flag)  # /game/id
LEVEL = declare("level", _number)  # /game
PRINTED = declare("printed", _text)  # /game/level: the id of the last

DAILY = declare("daily", _text)  # /day: the squares of a finished set
DAILY_TRY = declare_record("daily-try", Try, **_TRY)  # /day/game
DAILY_SITTING = declare_record("daily-sitting", Sitting, day=_day, time=_number)
DEAL = declare("deal", _texts)  # /day: the player's moves
SCORE = declare("score", _whole)  # /day
PAR = declare("par", _whole)  # /day

NAME = declare("name", _text)  # last used in a room
SEAT = declare_record("seat", Seat, token=_text, time=_number)  # /room
HELD = declare("held", _text)  # the route of the room where a place is held

# What a progress file carries. Whoever had a seat's token could see its cards, so those stay.
CARRIED: tuple[Key[Any], ...] = (
    *(THEME, SOUND, HURRY, SAVE, SETUP, BEATEN, PLACE, STEP_DONE, LEARNED, EXAMPLE, BOX, PUZZLE),
    *(SOLVED, LEVEL, PRINTED, DAILY, DAILY_TRY, DAILY_SITTING, DEAL, SCORE, PAR, NAME, OWN_OPTIONS),
)
