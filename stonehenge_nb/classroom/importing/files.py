"""A file or pasted text, as text. A workbook's sheet becomes what copying its cells would give."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from stonehenge_nb.classroom.cells import LARGEST_FILE
from stonehenge_nb.classroom.tallies import InvalidTally
from stonehenge_nb.engine.errors import StonehengeError, quoted, unknown
from stonehenge_nb.text import decode

TOO_LARGE = f"That is too big for a class's tallies: over {LARGEST_FILE:,} bytes."
_ADVICE = "Save the sheet as CSV, or copy its cells and paste them."
# A small file can unpack to any size, and openpyxl's time goes by its tags.
_MOST_UNPACKED, _MOST_PARTS, _MOST_SHEETS = 4_000_000, 200, 30
_MOST_TAGS, _COST_OF_OTHERS = 50_000, 4  # cells are quicker to read than styles and shared text
_MOST_CELLS = 300_000  # with the empty ones
_BETWEEN_CELLS = rb'[\t\r\n,;:"]'
_CODE_PAGES = {
    "": "Western",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "cp1258": "Vietnamese",
    "cp874": "Thai",
    "cp932": "Japanese",
    "cp949": "Korean",
    "gb18030": "Simplified Chinese",
    "cp950": "Traditional Chinese",
    "mac_roman": "older Mac",
    "cp850": "DOS",
}


class Source(NamedTuple):
    text: str
    sheets: Sequence[str] = ()  # those of a workbook that hold anything
    sheet: str = ""  # the one that `text` is from


def open_file(data: bytes | str, encoding: str = "", sheet: str = "") -> Source:
    if not isinstance(data, str | bytes | bytearray | memoryview):
        raise InvalidTally(f"Tallies are read from bytes or text, not from {quoted(data)}.")
    if len(data) > LARGEST_FILE:
        raise InvalidTally(TOO_LARGE)
    if isinstance(data, str):
        return Source(_plain(data))
    if (data := bytes(data)).startswith(b"PK\x03\x04"):
        sheets = _sheets(data)
        if sheet and sheet not in sheets:
            raise InvalidTally(unknown("sheet", sheet, sheets))
        sheet = sheet or next(iter(sheets), "")
        return Source(_plain(sheets.get(sheet, "")), list(sheets), sheet)
    try:
        return Source(_plain(decode(data, encoding)))
    except LookupError:
        raise InvalidTally(f"There is no encoding {quoted(encoding)}.") from None


def code_pages(data: bytes) -> dict[str, str]:
    """How a name reads in each older encoding, unless the file is in Unicode."""
    letter = re.search(rb"[\x80-\xff]", data)
    if not letter or decode(data) not in (decode(data, "cp1252"), decode(data, "latin_1")):
        return {}
    before = re.split(_BETWEEN_CELLS, data[max(0, letter.start() - 12) : letter.start()])[-1]
    name = before + re.split(_BETWEEN_CELLS, data[letter.start() : letter.start() + 24])[0]
    return {
        encoding: f"{decode(name, encoding or 'cp1252')} ({title})"
        for encoding, title in _CODE_PAGES.items()
    }


def _plain(text: str) -> str:
    text = re.sub("[\ufeff\u200b\x1a]", "", text).rstrip("\0")
    if "\0" in text:
        raise InvalidTally(f"That is not a text file, nor an .xlsx workbook. {_ADVICE}")
    if len(text := unicodedata.normalize("NFKC", text)) > LARGEST_FILE:
        raise InvalidTally(TOO_LARGE)
    return re.sub(r"(?m)^```\w*", "", text) if "```" in text else text


def _sheets(data: bytes) -> dict[str, str]:
    import openpyxl

    try:
        _refuse_large(data)
        with warnings.catch_warnings(action="ignore"):  # about features that it does not keep
            book = openpyxl.load_workbook(
                io.BytesIO(data), read_only=True, data_only=True, keep_links=False
            )
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            for sheet in shown:
                sheet.reset_dimensions()  # the stated size may be wrong
            texts = {
                sheet.title: _copied(sheet.values, _MOST_CELLS // len(shown)) for sheet in shown
            }
    except StonehengeError:
        raise
    except Exception as error:  # a damaged workbook fails in whichever parser meets the damage
        raise InvalidTally(f"That is not an .xlsx workbook, or is damaged. {_ADVICE}") from error
    return {title: text for title, text in texts.items() if text.strip()}


def _refuse_large(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [part for part in archive.infolist() if "/media/" not in part.filename]
        _allow(len(parts) <= _MOST_PARTS)
        _allow(sum(part.file_size for part in archive.infolist()) <= _MOST_UNPACKED)
        tags = 0
        for part in parts:
            with archive.open(part) as file:
                xml = file.read(part.file_size)
            cost = 1 if "/worksheets/" in part.filename else _COST_OF_OTHERS
            tags += cost * (xml.count(b"<") - xml.count(b"</"))
            _allow(tags <= _MOST_TAGS and len(re.findall(rb"[<:]sheet\s", xml)) <= _MOST_SHEETS)


def _copied(rows: Iterable[Sequence[object]], room: int) -> str:
    writer = csv.writer(out := io.StringIO(), delimiter="\t")
    for row in rows:
        room -= len(row) or 1
        _allow(room >= 0)
        for_text = sum(len(cell) for cell in row if isinstance(cell, str))
        _allow(out.tell() + for_text <= LARGEST_FILE)
        writer.writerow(row)
    return out.getvalue()


def _allow(is_small: bool) -> None:
    if not is_small:
        raise InvalidTally(f"That workbook holds too much to read. {_ADVICE}")
