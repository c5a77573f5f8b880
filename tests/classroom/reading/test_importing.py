import html
import re

import pytest

from stonehenge_nb.classroom.leading.state import ClassError
from stonehenge_widgets.classroom.teacher.importing import Importer
from stonehenge_widgets.screens.browser import Browser
from stonehenge_widgets.screens.screen import Action
from tests.classroom.helpers import USUAL, Gathered, Teacher
from tests.classroom.reading.test_files import workbook

ROWS = "pair,1,2,3,4,5,6\nRed,4,6,3,5,5,7\n"


class Panel:
    def __init__(self, add=None, **more):
        self.pool = Gathered(USUAL)
        self.panel = Importer(
            Browser(),
            USUAL,
            add or (lambda new, _: self.pool.add(new)),
            lambda: self.pool.by_identity,
            **more,
        )

    def act(self, name, value="", file=b"", **form):
        assert self.panel.act(Action(f"import_{name}", value, form=form, file=file))

    @property
    def html(self):
        return html.unescape(str(self.panel.render()))

    @property
    def pooled(self):
        return [(tally.pair, tally.counts) for tally in self.pool.tallies]


def test_nothing_is_added_until_she_confirms_and_then_only_once():
    it = Panel()
    it.act("paste", tallies=ROWS + "Blue,1,x,1,1,1,1\nTotal,5,6,4,6,6,8")
    assert it.pooled == []
    for words in (
        "<td>7</td><td>30</td>",
        "count of 2s must be",
        'title="It is worked out',
        "Add 1 tally",
    ):
        assert words in it.html
    it.act("add", **{re.search('name="(name-.*?)"', it.html)[1]: "Reds"})
    assert it.pooled == [("Reds", (4, 6, 3, 5, 5, 7))]
    assert "Blue,1,x" in it.html  # there to be mended
    it.act("paste", tallies=ROWS)
    assert "Already counted" in it.html
    it.act("add")
    assert len(it.pooled) == 1
    assert "Red," not in it.html


def test_she_settles_an_ambiguous_table_by_its_shape():
    it = Panel()
    it.act("paste", tallies="Roll,Result\n1,3\n2,3\n3,6\n4,1\n5,5\n6,3")
    assert (it.pooled, "Tick what to count" in it.html) == ([], True)
    it.act("shape", "by column")
    seen = re.search(r'import_add" data-value="(\d+)', it.html)[1]
    it.act("shape", "rolls down")
    it.act("add", seen)  # pressed before the new reading came on show
    assert it.pooled == []
    it.act("add")
    assert it.pooled == [("", (1, 0, 3, 0, 1, 1))]


def test_she_picks_the_columns():
    it = Panel()
    it.act("paste", tallies="face,Red,Blue\n" + "".join(f"{f},{f + 3},2\n" for f in range(1, 7)))
    it.act("column", "B")
    it.act("add")
    assert it.pooled == [("Blue", (2,) * 6)]


def test_she_ticks_rows_and_a_question_is_settled_by_a_tick():
    it = Panel()
    it.act("paste", tallies=ROWS + "Blue,1,1,1,1,1,1\nGreen,5,7,4,6,6,8")
    assert "looks worked out" in it.html and "Add 2 tallies" in it.html
    it.act("row", "4")
    it.act("row", "3")
    it.act("add")
    assert [pair for pair, _ in it.pooled] == ["Red", "Green"]


def test_ticked_columns_with_no_headings_are_the_faces_from_left_to_right():
    it = Panel()
    it.act("paste", tallies="A,12,4,6,3,5,5,7\nB,15,1,2,3,4,5,9")
    it.act("column", "B")
    it.act("column", "H")
    it.act("add")
    assert it.pooled == [("A", (4, 6, 3, 5, 5, 7)), ("B", (1, 2, 3, 4, 5, 9))]


@pytest.mark.parametrize("replace", ["on", ""])
async def test_a_name_that_is_in_the_class_offers_to_replace_its_row(replace):
    teacher = await Teacher().begin()
    teacher.add("Red: 1 2 3 4 5 6\nBlue: 2 2 2 2 2 2")
    before = teacher.games()
    teacher.act("import_paste", tallies="red: 1 2 3 4 5 9\nBlue: 2 2 2 2 2 2")
    assert "Replace the earlier Red (1 2 3 4 5 6)" in teacher.text
    [offer] = re.findall('name="(replace-.*?)"', teacher.html)
    teacher.act("import_add", **{offer: replace})
    assert teacher.games() == [*before[bool(replace) :], ("red", 1, 2, 3, 4, 5, 9)]
    teacher.act("undo")
    assert teacher.games() == before


async def test_a_forms_names_are_not_shown_stored_or_exported():
    teacher = await Teacher().begin()
    teacher.act("tab", "games")
    form = b"Email,Name,1,2,3,4,5,6\nlee@example.org,Sam Lee,4,6,3,5,5,7"
    teacher.act("import_upload", "form.csv", form)
    seen = teacher.html
    teacher.act("import_add")
    teacher.act("export")
    assert teacher.games() == [("Game 1", 4, 6, 3, 5, 5, 7)]
    assert not re.search("Sam|lee@", seen + str(teacher.stored) + teacher.downloaded)


def test_she_picks_the_code_page_by_how_a_name_looks():
    it = Panel()
    it.act("upload", file=ROWS.replace("Red", "Иван").encode("cp1251"))
    assert "Иван (Cyrillic)" in it.html
    it.act("encoding", "cp1251")
    it.act("add")
    assert it.pooled[0][0] == "Иван"
    it.act("upload", file=ROWS.replace("Red", "Иван").encode())
    assert "Cyrillic" not in it.html


def test_she_picks_the_sheet():
    it = Panel()
    sheets = {"8A": [["Z", 1, 1, 1, 1, 1, 1]], "8B": [["A", 1, 2, 3, 4, 5, 9]]}
    it.act("upload", file=workbook(sheets))
    it.act("sheet", "8B")
    it.act("add")
    assert it.pooled == [("A", (1, 2, 3, 4, 5, 9))]


def test_what_is_set_aside_can_be_confirmed_without_any_tally():
    added = []
    it = Panel(
        lambda new, _: added.append(new),
        aside=lambda text: (text.replace("vote", ""), "One prediction."),
    )
    it.act("paste", tallies="Sam: vote")
    assert "One prediction." in it.html
    assert "No tallies" not in it.html
    it.act("add")
    assert added == [[]]


def test_a_refusal_or_going_back_loses_nothing():
    def refuse(tallies, replaced):
        raise ClassError("The class is full.")

    it = Panel(refuse)
    it.act("paste", tallies="<b>: 1 2 3 4 5 9")
    with pytest.raises(ClassError):
        it.act("add")
    assert it.panel.is_open
    assert "<b>" not in it.panel.render()
    it.act("cancel")
    assert "<b>: 1 2 3 4 5 9</textarea>" in it.html
