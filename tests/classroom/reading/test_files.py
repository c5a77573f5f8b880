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


def workbook(sheets, change=lambda sheet: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        change(sheet)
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
    data = workbook({"Notes": [["Tuesday"]], "8B": TABLE, "8C": [TABLE[0], ["C", *[1] * 6]]})
    assert read_tallies(data).problems == ["Only '8B' was read. Pass sheet= to read '8C'."]
    reading = read_tallies(data, sheet="8C")
    assert ([tally.pair for tally in reading.tallies], reading.problems) == (["C"], [])


@pytest.mark.parametrize(
    ("hide", "words"),
    [
        (lambda sheet: setattr(sheet.row_dimensions[3], "hidden", True), "Row 3 is hidden"),
        (lambda sheet: setattr(sheet.column_dimensions["C"], "hidden", True), "C, '2' is hidden"),
    ],
)
def test_what_is_hidden_is_asked_about(hide, words):
    data = workbook({"8B": [*TABLE, ["Test", 9, 9, 9, 9, 9, 9]]}, hide)
    reading = read_tallies(data)
    assert (reading.tallies, words in reading.problems[0]) == ([], True)
    reading = read_tallies(data, shape="by row", columns={"C": "2"})
    assert len(reading.tallies) == (1 if "Row" in words else 2)


def test_a_formula_with_no_saved_value_is_a_problem():
    reading = read_tallies(workbook({"8B": [*TABLE, ["B", *["=COUNTIF(J:J,1)"] * 6]]}))
    assert len(reading.tallies) == 1
    assert "Row 3 has a formula with no saved value" in reading.problems[0]


def test_many_tabs_and_formatted_empty_cells_change_nothing():
    rows = b"".join(
        b'<row r="%d">%b</row>' % (n, b'<c r="A%d" s="0"/>' % n * 26) for n in range(3, 200)
    )
    files = unzipped(workbook({**{f"Week {n}": [["To do"]] for n in range(40)}, "8B": TABLE}))
    files = {
        name: xml.replace(b"</sheetData>", rows + b"</sheetData>") for name, xml in files.items()
    }
    reading = read_tallies(zipped(files, zipfile.ZIP_DEFLATED))
    assert (len(reading.tallies), reading.problems) == (1, [])


def test_a_wrongly_stated_size_hides_no_cell():
    assert len(read_tallies(tampered(SHEET, b'ref="A1:G2"', b'ref="A1:A1"')).tallies) == 1


@pytest.mark.parametrize(
    ("part", "old", "new", "words"),
    [
        (SHEET, b"<sheetData>", b"<sheetData>" + b" " * 41_000_000, "too much"),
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
    data = f"{name}: 4 6 3 5 5 7".encode(encoding)
    assert read_tallies(data).tallies[0].counts == (4, 6, 3, 5, 5, 7)
    assert read_tallies(data, encoding=encoding).tallies[0].pair == name
