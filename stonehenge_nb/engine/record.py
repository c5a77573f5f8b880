"""The saved-game file: JSON, format 1."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from stonehenge_nb.engine.errors import InvalidRecord, InvalidSetup, StonehengeError, quoted
from stonehenge_nb.engine.seats import Seat
from stonehenge_nb.text import decode

FORMAT = 1
LARGEST_BYTES = 1_000_000
TOO_LARGE = "That file is over the limit of 1 MB. A whole game takes a few kB."

_KINDS = {int: "a whole number", str: "text", list: "a list", dict: "an object"}


@dataclass(frozen=True)
class Record:
    game: str
    players: int
    options: dict[str, Any]
    seats: tuple[Seat, ...]
    seed: int
    position: dict[str, Any] | None
    moves: list[str]


def write(record: Record) -> str:
    seats = [{"name": seat.name, "bot": seat.level} for seat in record.seats]
    fields = {"format": FORMAT, **vars(record), "seats": seats}
    lines = (f' "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in fields.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def read(data: str | bytes) -> Record:
    fields = _parse(data)
    if not isinstance(fields, dict) or "format" not in fields:
        raise InvalidRecord('That is not a saved game: it has no "format" entry.')
    version = _entry(fields, "format", int)
    if version != FORMAT:
        advice = " It is from a newer version: update stonehenge-nb." if version > FORMAT else ""
        raise InvalidRecord(
            f"That game was saved in format {version}, and this version reads {FORMAT}.{advice}"
        )
    moves = _entry(fields, "moves", list)
    for number, move in enumerate(moves, 1):
        if not isinstance(move, str):
            raise InvalidRecord(f"Move {number} of the saved game, {quoted(move)}, is not text.")
    return Record(
        game=_entry(fields, "game", str),
        players=_entry(fields, "players", int),
        options=_entry(fields, "options", dict),
        seats=tuple(map(_seat, _entry(fields, "seats", list))),
        seed=_entry(fields, "seed", int),
        position=None if fields.get("position") is None else _entry(fields, "position", dict),
        moves=moves,
    )


def _parse(data: str | bytes) -> object:
    if not isinstance(data, str | bytes):
        raise InvalidRecord(f"A saved game is JSON text, not {quoted(data)}.")
    if len(data) > LARGEST_BYTES:
        raise InvalidRecord(TOO_LARGE)
    text = (data if isinstance(data, str) else decode(data)).strip("\ufeff\x1a \t\r\n")
    if not text:
        raise InvalidRecord("That file is empty.")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if "\0" in text:
            raise InvalidRecord("That file is not text, or is cut off inside a letter.") from error
        if not text.startswith(("{", "[")):
            raise InvalidRecord("That is not a saved game: it is not JSON.") from error
        if error.pos >= len(text) or not text.endswith("}"):
            raise InvalidRecord("The saved game is cut off: its end is missing.") from error
        raise InvalidRecord(
            f"The saved game is damaged at line {error.lineno}, column {error.colno}: {error.msg}."
        ) from error
    except (RecursionError, ValueError) as error:
        raise InvalidRecord("That is not a saved game: its JSON cannot be read.") from error


def _entry(fields: dict[str, Any], key: str, kind: type) -> Any:
    if key not in fields:
        raise InvalidRecord(f'The saved game has no "{key}" entry.')
    if type(fields[key]) is not kind:
        raise InvalidRecord(
            f'The saved game\'s "{key}" must be {_KINDS[kind]}, not {quoted(fields[key])}.'
        )
    return fields[key]


def _seat(fields: object) -> Seat:
    if not isinstance(fields, dict):
        raise InvalidRecord(f"A seat of the saved game must have a name, not be {quoted(fields)}.")
    try:
        return Seat(_entry(fields, "name", str), fields.get("bot"))
    except InvalidSetup as error:
        raise InvalidRecord(f"A seat of the saved game is wrong. {error}") from error


def _file(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or not Path(path).name:
        raise StonehengeError(f"{quoted(path)} is not the name of a file.")
    return Path(path).expanduser()


def read_file(path: str | os.PathLike[str]) -> bytes:
    try:
        with _file(path).open("rb") as file:
            return file.read(LARGEST_BYTES + 1)
    except OSError as error:
        raise InvalidRecord(f"Cannot open {path}: {error.strerror}.") from error


def write_file(path: str | os.PathLike[str], text: str) -> None:
    target = _file(path).resolve()
    draft = target.with_name(f".{target.name}.{os.urandom(4).hex()}")
    try:
        try:
            with draft.open("x", encoding="utf-8", newline="\n") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            if target.is_file():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise StonehengeError(f"Cannot save to {path}: {error.strerror}.") from error
