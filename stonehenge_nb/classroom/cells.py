"""One cell of a spreadsheet: the number in it, and how its text is kept from being a formula."""

import re
from decimal import Decimal
from functools import lru_cache

from stonehenge_nb.classroom.tallies import InvalidTally
from stonehenge_nb.engine.errors import quoted

LARGEST_FILE = 2_000_000
MOST_ROWS = 20_000  # that hold anything
_QUOTES = "'\"‘’“”"
_NUMBER = re.compile(rf"[{_QUOTES}]?[-−+]?[.,]?\d[\d.,]*([eE]\+\d+)?[{_QUOTES}]?")
_FORMULA = r"""(?=[ "']{0,400}[-=+@－＝＋＠])"""
_GUARD = re.compile(rf"(^|[,;|])'{_FORMULA}")
is_number = _NUMBER.fullmatch


def whole(what: str, cell: str) -> int:
    """A count, however a spreadsheet dressed it: 12, 12.0, 12,00 or 1,234."""
    if not cell:
        raise InvalidTally(f"{what} is empty. Write 0 if there were none.")
    if re.fullmatch(r"[1-9]\d{0,2}[.,]000", cell):
        raise InvalidTally(
            f"{what}, {quoted(cell)}, could be {cell[:-4]} or {cell[:-4]}000. Use plain digits."
        )
    if (number := whole_or_none(cell)) is None:
        raise InvalidTally(f"{what} must be a whole number, 0 or more, not {quoted(cell)}.")
    return number


@lru_cache(maxsize=4096)
def whole_or_none(cell: str) -> int | None:
    cell = cell.strip(_QUOTES)
    if re.fullmatch(r"\d([.,]\d{1,20})?[eE]\+0?\d", cell):
        cell = f"{Decimal(cell.replace(',', '.')):f}"
    found = re.fullmatch(r"\+?(\d{1,9}|[1-9]\d{0,2}(?:[, '’]\d{3}){1,2})(?:[.,]0*)?", cell)
    return int(re.sub(r"\D", "", found[1])) if found else None


def guarded(text: str, separators: str = ",;|") -> str:
    """Text that no spreadsheet will run, whichever of these marks it takes to part the cells."""
    return re.sub(rf"(^|[{separators}\t\r\n]){_FORMULA}", r"\1'", text)


def unguarded(cell: str) -> str:
    """A cell's text, without the marks that kept it text, and without odd spacing."""
    cell = " ".join(cell.split())
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return _GUARD.sub(r"\1", cell) if "'" in cell else cell
