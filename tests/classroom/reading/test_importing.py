import re

import pytest

from stonehenge_nb.classroom.leading import classes
from tests.classroom.helpers import Teacher
from tests.classroom.reading.test_files import workbook

ROWS = "pair,1,2,3,4,5,6\nRed,4,6,3,5,5,7\n"


async def games_tab():
    teacher = await Teacher().begin()
    teacher.act("tab", "games")
    return teacher


def pooled(teacher):
    return [(tally.pair, tally.counts) for tally in teacher.own.tallies]


async def test_nothing_is_added_until_she_confirms_and_then_only_once():
    it = await games_tab()
    it.act("paste", tallies=ROWS + "Blue,1,x,1,1,1,1\nTotal,5,6,4,6,6,8")
    assert pooled(it) == []
    for words in (
        "<td>7</td><td>—</td><td>30</td>",
        "count of 2s must be",
        'title="It is worked out',
        "Add 1 tally",
    ):
        assert words in it.html
    it.act("typing", **{re.search('name="(name-.*?)"', it.html)[1]: "Reds"})
    it.act("add")
    assert pooled(it) == [("Reds", (4, 6, 3, 5, 5, 7))]
    assert "Blue,1,x" in it.html  # there to be mended
    it.act("paste", tallies=ROWS)
    assert "Already counted" in it.html
    assert re.search('"add"[^>]* disabled', it.html)


async def test_she_settles_an_ambiguous_table_by_its_shape():
    it = await games_tab()
    it.act("paste", tallies="Roll,Result\n1,3\n2,3\n3,6\n4,1\n5,5\n6,3")
    assert (pooled(it), "Tick what to count" in it.html) == ([], True)
    it.act("shape", "by column")
    seen = re.search(r'"add" data-value="(\d+)', it.html)[1]
    it.act("shape", "rolls down")
    it.force("add", seen)  # pressed before the new reading came on show
    assert pooled(it) == []
    it.act("add")
    assert pooled(it) == [("", (1, 0, 3, 0, 1, 1))]


async def test_she_picks_the_columns():
    it = await games_tab()
    it.act("paste", tallies="face,Red,Blue\n" + "".join(f"{f},{f + 3},2\n" for f in range(1, 7)))
    it.press("Column B")
    it.act("add")
    assert pooled(it) == [("Blue", (2,) * 6)]


async def test_she_ticks_rows_and_a_question_is_settled_by_a_tick():
    it = await games_tab()
    it.act("paste", tallies=ROWS + "Blue,1,1,1,1,1,1\nGreen,5,7,4,6,6,8")
    assert "looks worked out" in it.html and "Add 2 tallies" in it.html
    it.press("Row 4")
    it.press("Row 3")
    it.act("add")
    assert [pair for pair, _ in pooled(it)] == ["Red", "Green"]


async def test_ticked_columns_with_no_headings_are_the_faces_from_left_to_right():
    it = await games_tab()
    it.act("paste", tallies="A,12,4,6,3,5,5,7\nB,15,1,2,3,4,5,9")
    it.press("Column B")
    it.press("Column H")
    it.act("add")
    assert pooled(it) == [("A", (4, 6, 3, 5, 5, 7)), ("B", (1, 2, 3, 4, 5, 9))]


@pytest.mark.parametrize("replace", ["on", ""])
async def test_a_name_that_is_in_the_class_offers_to_replace_its_row(replace):
    teacher = await Teacher().begin()
    teacher.add("Red: 1 2 3 4 5 6\nBlue: 2 2 2 2 2 2")
    before = teacher.games()
    teacher.act("paste", tallies="red: 1 2 3 4 5 9\nBlue: 2 2 2 2 2 2")
    assert "Replace the earlier Red (1 2 3 4 5 6)" in teacher.text
    [offer] = re.findall('name="(replace-.*?)"', teacher.html)
    teacher.act("typing", **{offer: replace})
    teacher.act("add")
    assert teacher.games() == [*before[bool(replace) :], ("red", 1, 2, 3, 4, 5, 9)]
    teacher.act("undo")
    assert teacher.games() == before


async def test_a_forms_names_are_not_shown_stored_or_exported():
    teacher = await Teacher().begin()
    teacher.act("tab", "games")
    form = b"Email,Name,1,2,3,4,5,6\nlee@example.org,Sam Lee,4,6,3,5,5,7"
    teacher.act("upload", "form.csv", form)
    seen = teacher.html
    teacher.act("add")
    teacher.press("Export CSV")
    assert teacher.games() == [("Game 1", 4, 6, 3, 5, 5, 7)]
    assert not re.search("Sam|lee@", seen + str(teacher.stored) + teacher.downloaded)


async def test_she_picks_the_code_page_by_how_a_name_looks():
    it = await games_tab()
    it.act("upload", file=ROWS.replace("Red", "Иван").encode("cp1251"))
    assert "Иван (cp1251)" in it.html
    it.act("encoding", "cp1251")
    it.act("add")
    assert pooled(it)[0][0] == "Иван"
    it.act("upload", file=ROWS.replace("Red", "Иван").encode())
    assert "cp1251" not in it.html


async def test_she_picks_the_sheet():
    it = await games_tab()
    sheets = {"8A": [["Z", 1, 1, 1, 1, 1, 1]], "8B": [["A", 1, 2, 3, 4, 5, 9]]}
    it.act("upload", file=workbook(sheets))
    it.act("sheet", "8B")
    it.act("add")
    assert pooled(it) == [("A", (1, 2, 3, 4, 5, 9))]


async def test_a_refusal_or_going_back_loses_nothing(monkeypatch):
    it = await games_tab()
    monkeypatch.setattr(classes, "MOST_TALLIES", 0)
    it.act("paste", tallies="<b>: 1 2 3 4 5 9")
    it.act("add")
    assert "can hold 0" in it.text and "Add 1 tally" in it.text and "<b>" not in it.html
    it.press("Back")
    assert "&lt;b&gt;: 1 2 3 4 5 9</textarea>" in it.html
