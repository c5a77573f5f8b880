import datetime
import io
import zipfile

import openpyxl
import pytest

from stonehenge_nb.classroom import read_tallies
from stonehenge_nb.classroom.cells import LARGEST_FILE
from stonehenge_widgets.site.zips import unzipped, zipped

TABLE = [["pair", 1, 2, 3, 4, 5, 6], ["Zoë, Al", 4, 6.0, "3", 5, 5, 7]]
SHEET = "xl/worksheets/sheet1.xml"


def workbook(sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()


def tampered(part, old, new):
    files = unzipped(workbook({"8B": TABLE}))
    assert old in files[part]
    return zipped(files | {part: files[part].replace(old, new, 1)}, zipfile.ZIP_DEFLATED)


def test_a_workbook_is_read_with_its_own_row_numbers():
    rows = [["Dice", datetime.date(2026, 1, 12)], [], *TABLE, ["B", 1, 2.5, 1, 1, 1, 1]]
    reading = read_tallies(workbook({"Empty": [], "8B": rows}))
    assert [(t.pair, t.counts) for t in reading.tallies] == [("Zoë, Al", (4, 6, 3, 5, 5, 7))]
    assert [problem[:5] for problem in reading.problems] == ["Row 5"]


def test_another_sheet_is_named_and_can_be_chosen():
    data = workbook({"8B": TABLE, "8C": [["C", 1, 1, 1, 1, 1, 9]]})
    assert read_tallies(data).problems == ["Only the first sheet was read, and not '8C'."]
    reading = read_tallies(data, sheet="8C")
    assert ([tally.pair for tally in reading.tallies], reading.problems) == (["C"], [])


def test_a_wrongly_stated_size_hides_no_cell():
    assert len(read_tallies(tampered(SHEET, b'ref="A1:G2"', b'ref="A1:A1"')).tallies) == 1


@pytest.mark.parametrize(
    ("part", "old", "new", "words"),
    [
        (SHEET, b"<sheetData>", b"<sheetData>" + b" " * 5_000_000, "too much"),
        (SHEET, b"<sheetData>", b"<sheetData>" + b"<row/>" * 100_000, "too much"),
        (SHEET, b'<row r="2"', b'<row r="999999999"', "too much"),
        ("xl/styles.xml", b"</cellXfs>", b"<xf/>" * 50_000 + b"</cellXfs>", "too much"),
        (SHEET, b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet', "damaged"),
        (SHEET, b"</sheetData>", b"", "damaged"),
    ],
    ids=["spaces", "rows", "a far row", "styles", "entities", "cut"],
)
def test_a_workbook_that_is_swollen_or_damaged_is_refused(part, old, new, words):
    (problem,) = read_tallies(tampered(part, old, new)).problems
    assert words in problem


@pytest.mark.parametrize(
    ("unit", "words"),
    [(b"\n", "No tallies"), (b",", "No tallies"), (b"x", "too long"), (b"1\n", "too much")],
)
def test_a_file_of_one_thing_over_and_over_is_refused(unit, words):
    (problem,) = read_tallies(unit * (LARGEST_FILE // len(unit))).problems
    assert words in problem


@pytest.mark.parametrize(("name", "encoding"), [("Иван", "cp1251"), ("田中", "cp932")])
def test_an_older_code_page_gives_the_right_counts_and_can_be_named(name, encoding):
    data = f"{name},4,6,3,5,5,7".encode(encoding)
    assert read_tallies(data).tallies[0].counts == (4, 6, 3, 5, 5, 7)
    assert read_tallies(data, encoding=encoding).tallies[0].pair == name
