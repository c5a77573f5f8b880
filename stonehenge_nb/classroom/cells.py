"""A table as spreadsheets save it or people type it: its text, its rows and its numbers."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from stonehenge_nb.classroom.tallies import InvalidTally
from stonehenge_nb.errors import quoted

LARGEST_FILE = 2_000_000
DELIMITERS = ",;\t|"


class Row(NamedTuple):
    number: int  # as the spreadsheet numbers it
    cells: list[str]

    def __str__(self) -> str:
        return ", ".join(filter(None, self.cells))


def decode(data: bytes | str) -> str:
    if len(data) > LARGEST_FILE:
        raise InvalidTally(f"That is too big for a class's tallies: over {LARGEST_FILE:,} bytes.")
    if isinstance(data, bytes):
        if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            raise InvalidTally("That is a workbook. Save it as CSV, or copy its cells and paste.")
        try:
            data = data.decode(_encoding(data))
        except UnicodeDecodeError:
            data = bytes(data).decode("cp1252", errors="replace")  # type: ignore[arg-type]
    text = re.sub("[\ufeff\u200b\x1a]", "", data).rstrip("\0")
    if "\0" in text:
        raise InvalidTally("That is not a text file. Save the tallies as CSV.")
    return re.sub(r"(?m)^```\w*", "", unicodedata.normalize("NFKC", text))


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if data[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if data[:1] == b"\0" else "utf-8"


def rows(text: str, delimiter: str) -> Iterator[Row]:
    """The rows that hold anything, with their cells trimmed."""
    lines = list(io.StringIO(text, newline=None))
    at = number = 0
    while at < len(lines):
        rest = (lines[each] for each in range(at, min(at + 20, len(lines))))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            cells, used = next(reader), reader.line_num
        except csv.Error:  # a stray quotation mark must not swallow the rows after it
            cells, used = [cell.strip().strip('"') for cell in lines[at].split(delimiter)], 1
        at, number = at + used, number + 1
        cells = [_unguarded(" ".join(cell.split())) for cell in cells]
        if any(cells):
            yield Row(number, cells)


def is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[-−+]?\d[\d.,]*([eE]\+\d+)?", cell))


def whole(what: str, cell: str) -> int:
    """A count, however a spreadsheet dressed it: 12, 12.0, 12,00 or 1,234."""
    if not cell:
        raise InvalidTally(f"{what} is empty. Write 0 if there were none.")
    if re.fullmatch(r"[1-9]\d{0,2}[.,]000", cell):
        raise InvalidTally(
            f"{what}, {quoted(cell)}, could be {cell[:-4]} or {cell[:-4]}000. Use plain digits."
        )
    if re.fullmatch(r"\d([.,]\d+)?[eE]\+0?\d", cell):
        cell = f"{Decimal(cell.replace(',', '.')):f}"
    found = re.fullmatch(r"\+?(\d{1,9}|[1-9]\d{0,2}(?:[, '’]\d{3}){1,2})(?:[.,]0*)?", cell)
    if not found:
        raise InvalidTally(f"{what} must be a whole number, 0 or more, not {quoted(cell)}.")
    return int(re.sub(r"\D", "", found[1]))


def guarded(text: str) -> str:
    """Text that no spreadsheet will run, whichever mark it takes to part the cells."""
    text = " ".join(unicodedata.normalize("NFKC", text).split())
    return re.sub(r"""(^|[,;|])(?=[ "]*[-=+@])""", r"\1'", text)


def _unguarded(cell: str) -> str:
    if found := re.fullmatch(r'="(.*)"|[“‘](.*)[”’]', cell):
        return found[1] or found[2] or ""
    return re.sub(r"""(^|[,;|])'(?=[ "]*[-=+@]|\d+$)""", r"\1", cell)
