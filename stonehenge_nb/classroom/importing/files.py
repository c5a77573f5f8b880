"""A file or pasted text, as sheets of text. A workbook's are what copying their cells gives."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Container
from typing import Any, NamedTuple

from stonehenge_nb.classroom.cells import LARGEST_FILE
from stonehenge_nb.classroom.tallies import InvalidTally
from stonehenge_nb.engine.errors import StonehengeError, quoted
from stonehenge_nb.text import decode

TOO_LARGE = f"That is too big for a class's tallies: over {LARGEST_FILE:,} bytes."
NO_VALUE = "#FORMULA"  # in place of a formula that was saved without its value
_ADVICE = "Save the sheet as CSV, or copy its cells and paste them."
# A small file can unpack to any size, and openpyxl's time goes by its tags.
_MOST_UNPACKED, _MOST_TAGS, _MOST_CELLS = 40_000_000, 100_000, 500_000
_COST_OF_STYLES = 4  # they are slower to read than cells
_EMPTY = rb'<%b r="\w+"[^<>]{0,300}(?:/>|></%b>)'


class Sheet(NamedTuple):
    text: str
    hidden_rows: Container[int] = ()  # by number
    hidden_columns: Container[int] = ()  # from 0


def open_file(data: bytes | str, encoding: str = "") -> dict[str, Sheet]:
    """The sheets by title. Text is one sheet, with no title."""
    if not isinstance(data, str | bytes | bytearray | memoryview):
        raise InvalidTally(f"Tallies are read from bytes or text, not from {quoted(data)}.")
    if len(data) > LARGEST_FILE:
        raise InvalidTally(TOO_LARGE)
    if not isinstance(data, str):
        if (data := bytes(data)).startswith(b"PK\x03\x04"):
            return _workbook(data) or {"": Sheet("")}
        try:
            data = data.decode(encoding, errors="replace") if encoding else decode(data)
        except LookupError:
            raise InvalidTally(f"There is no encoding {quoted(encoding)}.") from None
    return {"": Sheet(_plain(data))}


def _plain(text: str) -> str:
    text = re.sub("[\ufeff\u200b\x1a]", "", text).rstrip("\0")
    if "\0" in text:
        raise InvalidTally(f"That is not a text file, nor an .xlsx workbook. {_ADVICE}")
    if len(text := unicodedata.normalize("NFKC", text)) > LARGEST_FILE:
        raise InvalidTally(TOO_LARGE)
    return text


def _workbook(data: bytes) -> dict[str, Sheet]:
    import openpyxl

    sheets, room = {}, _MOST_CELLS
    try:
        with warnings.catch_warnings(action="ignore"):  # about features that it does not keep
            book = openpyxl.load_workbook(
                _without_empty_cells(data), read_only=True, data_only=True, keep_links=False
            )
            for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
                sheet.reset_dimensions()  # the stated size may be wrong
                rows: list[list[object]] = []
                for row in sheet.values:
                    room -= 1 + sum(1 + len(cell) // 4 if type(cell) is str else 1 for cell in row)
                    _allow(room >= 0)
                    rows.append(list(row))
                sheets[sheet.title] = _as_copied(sheet, rows)
    except StonehengeError:
        raise
    except Exception as error:  # a damaged workbook fails in whichever parser meets the damage
        raise InvalidTally(f"That is not an .xlsx workbook, or is damaged. {_ADVICE}") from error
    return {title: sheet for title, sheet in sheets.items() if sheet.text.strip()}


def _without_empty_cells(data: bytes) -> io.BytesIO:
    """Formatting alone can give each tab thousands of cells, which must not count as its size."""
    tags = 0
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out := io.BytesIO(), "w") as new:
        parts = [part for part in old.infolist() if "/media/" not in part.filename]
        _allow(len(parts) <= 1000 and sum(part.file_size for part in parts) <= _MOST_UNPACKED)
        for part in parts:
            with old.open(part) as file:
                xml = file.read(part.file_size)
            for name in (b"c", b"row"):
                xml = re.sub(_EMPTY % (name, name), b"", xml)
            cost = 1 if "/worksheets/" in part.filename else _COST_OF_STYLES
            tags += cost * (xml.count(b"<") - xml.count(b"</"))
            _allow(tags <= _MOST_TAGS)
            new.writestr(part.filename, xml)
    return out


def _as_copied(sheet: Any, rows: list[list[object]]) -> Sheet:
    """Adds what openpyxl's quick reader passes over: what is hidden, and formulas with no value."""
    from xml.etree.ElementTree import parse  # openpyxl has already refused any entities

    from openpyxl.utils import coordinate_to_tuple

    with sheet._get_source() as source:
        xml = parse(source)
    for cell in xml.iterfind(".//{*}c[{*}f][@r]"):
        if not cell.findtext("{*}v") and cell.get("t") != "str":
            row, column = coordinate_to_tuple(cell.attrib["r"])
            rows[row - 1][column - 1] = NO_VALUE
    hidden = [each for each in xml.iterfind(".//*[@hidden]") if each.get("hidden") in ("1", "true")]
    spans = [(int(each.get("min", 1)), int(each.get("max", 0))) for each in hidden]
    csv.writer(out := io.StringIO(), delimiter="\t").writerows(rows)
    width = max(map(len, rows), default=0)
    return Sheet(
        _plain(out.getvalue()),
        {int(each.get("r", 0)) for each in hidden},
        {at for first, last in spans for at in range(max(first - 1, 0), min(last, width))},
    )


def _allow(is_small: bool) -> None:
    if not is_small:
        raise InvalidTally(f"That workbook holds too much to read. {_ADVICE}")
