"""Reads tallies from a file or pasted text. What does not say what it is, is asked about.

files (bytes to sheets) → grid (rows of cells) → layout (what each one is) → counting (tallies)
"""

from __future__ import annotations

from collections.abc import Mapping

from stonehenge_nb.classroom.importing.counting import ROLES, Reading, read
from stonehenge_nb.classroom.importing.files import Sheet, open_file
from stonehenge_nb.classroom.importing.layout import SHAPES, Choices
from stonehenge_nb.classroom.setups import CLASS_GOAL, Setup
from stonehenge_nb.classroom.tallies import InvalidTally
from stonehenge_nb.engine.edge import public
from stonehenge_nb.engine.errors import StonehengeError, quoted, unknown

NOTHING = (
    "No tallies were found. Give tally codes, or a row for each pair under the headings "
    "pair, 1, 2, 3, 4, 5, 6."
)


@public
def read_tallies(
    data: bytes | str,
    goal: int = CLASS_GOAL,
    die: object = None,
    track: object = None,
    *,
    shape: str = "",
    columns: Mapping[str, str] | None = None,
    rows: Mapping[int, bool] | None = None,
    encoding: str = "",
    sheet: str = "",
) -> Reading:
    """The tallies in CSV, an .xlsx workbook, pasted cells, typed lines or a list of codes.

    Whatever is wrong or unclear in `data` is in the reading's `problems`. To settle it, name the
    `shape`, give `columns` their roles by letter, as in `{"A": "pair", "D": ""}`, and say which
    `rows` count, as in `{5: False}`.
    """
    if shape and shape not in SHAPES:
        raise StonehengeError(unknown("shape", shape, SHAPES))
    if not isinstance(columns, Mapping | None) or not isinstance(rows, Mapping | None):
        raise StonehengeError('columns and rows must be dicts, like {"A": "pair"} and {2: True}.')
    roles = {letter.upper(): role for letter, role in (columns or {}).items()}
    for role in set(roles.values()) - {"", *ROLES}:
        raise StonehengeError(unknown("role", role, ROLES))
    setup = Setup.read(track, die, goal)
    try:
        sheets = open_file(data, encoding)
        first, *others = [sheet] if sheet else sheets_with_tallies(sheets, setup)
        if first not in sheets:
            raise InvalidTally(unknown("sheet", sheet, sheets))
        layout, reading = read(sheets[first], Choices(shape, roles, rows or {}), setup)
    except InvalidTally as error:
        return Reading(problems=[str(error)])
    if layout.doubt:
        proposed = {c.letter: layout.roles.get(c, "") for c in layout.table.columns if c.cells}
        proposed |= {at: "" for at in proposed if reading.faulty.get(at)}
        reading = Reading(problems=reading.problems[:3])
        reading.problems[:0] = [
            f"{layout.doubt} Nothing was counted. Check this, and pass shape={layout.shape!r}, "
            f"columns={proposed}."
        ]
    for place in (each for each, is_question in reading.faulty.items() if is_question):
        given = f"rows={ {place: True} }" if type(place) is int else f"columns={ {place: 'count'} }"
        reading.problems.append(f"If that is a pair's tally, pass {given}.")
    if others:
        titles = ", ".join(map(quoted, others))
        reading.problems.append(f"Only {quoted(first)} was read. Pass sheet= to read {titles}.")
    if not (reading.tallies or reading.problems):
        reading.problems.append(NOTHING)
    return reading


def sheets_with_tallies(sheets: Mapping[str, Sheet], setup: Setup) -> list[str]:
    """Those that may hold any, with the plainest first. If none may, the first sheet."""
    tried = {title: read(sheets[title], Choices(), setup) for title in sheets if len(sheets) > 1}
    doubts = {title: bool(it.doubt) for title, (it, reading) in tried.items() if reading.tallies}
    return sorted(doubts, key=doubts.__getitem__) or list(sheets)[:1]
