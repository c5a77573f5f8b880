import html
import re

import pytest

from stonehenge_nb.classroom.leading.state import ClassError
from stonehenge_widgets.classroom.teacher.importing import Importer
from stonehenge_widgets.screens.browser import Browser
from stonehenge_widgets.screens.screen import Action
from tests.classroom.helpers import USUAL, Gathered
from tests.classroom.reading.test_files import workbook

ROWS = "pair,1,2,3,4,5,6\nRed,4,6,3,5,5,7\n"


class Panel:
    def __init__(self, add=None, **more):
        self.pool = Gathered(USUAL)
        self.panel = Importer(
            Browser(), USUAL, add or self.pool.add, lambda: self.pool.by_identity, **more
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
    for words in ("<td>7</td><td>30</td>", "count of 2s must be", "worked out from", "Add 1 tally"):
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
    it.act("add")
    assert (it.pooled, "This could be" in it.html) == ([], True)
    it.act("choose", shape="by column")
    seen = re.search(r'import_add" data-value="(\d+)', it.html)[1]
    it.act("choose", shape="rolls down")
    it.act("add", seen)  # pressed before the new reading came on show
    assert it.pooled == []
    it.act("add")
    assert it.pooled == [("", (1, 0, 3, 0, 1, 1))]


def test_she_picks_the_columns():
    it = Panel()
    it.act("paste", tallies="face,Red,Blue\n" + "".join(f"{f},{f + 3},2\n" for f in range(1, 7)))
    it.act("choose", **{"column-B": ""})
    it.act("add")
    assert it.pooled == [("Blue", (2,) * 6)]


def test_she_picks_the_code_page_by_how_a_name_looks():
    it = Panel()
    it.act("upload", file=ROWS.replace("Red", "Иван").encode("cp1251"))
    assert "Иван (Cyrillic)" in it.html
    it.act("choose", encoding="cp1251")
    it.act("add")
    assert it.pooled[0][0] == "Иван"
    it.act("upload", file=ROWS.replace("Red", "Иван").encode())
    assert "Cyrillic" not in it.html


def test_she_picks_the_sheet():
    it = Panel()
    it.act("upload", file=workbook({"Notes": [["Tuesday"]], "8B": [["A", 1, 2, 3, 4, 5, 9]]}))
    it.act("choose", sheet="8B")
    it.act("add")
    assert it.pooled == [("A", (1, 2, 3, 4, 5, 9))]


def test_what_is_set_aside_can_be_confirmed_without_any_tally():
    added = []
    it = Panel(added.append, aside=lambda text: (text.replace("vote", ""), "One prediction."))
    it.act("paste", tallies="Sam: vote")
    assert "One prediction." in it.html
    assert "No tallies" not in it.html
    it.act("add")
    assert added == [[]]


def test_a_refusal_or_going_back_loses_nothing():
    def refuse(tallies):
        raise ClassError("The class is full.")

    it = Panel(refuse)
    it.act("paste", tallies="<b>: 1 2 3 4 5 9")
    with pytest.raises(ClassError):
        it.act("add")
    assert it.panel.is_open
    assert "<b>" not in it.panel.render()
    it.act("cancel")
    assert "<b>: 1 2 3 4 5 9</textarea>" in it.html
