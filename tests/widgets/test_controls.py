"""A control reaches its method while it is on the page, and at no other time."""

from functools import partial

import pytest

from stonehenge_widgets.markup import button, forms, tag
from stonehenge_widgets.page import routes
from stonehenge_widgets.screens.screen import Screen
from tests.tab import Tab


class Counter(Screen):
    total, heard = 0, None

    def add(self, amount):
        self.total += amount

    def hear(self, *given):
        self.heard = given

    def render(self):
        return tag(
            "div",
            button("Add two", self.add, 2, disabled=self.total >= 4),
            button("Look", self.hear, "look", at=str(self.total)),
            forms.select("size", [(None, "Any"), (3, "Three")], None, partial(self.hear, "size")),
            forms.checkbox("on", "On", False, partial(self.hear, "on")),
            forms.form(
                forms.text_box("name", "Ann"), forms.submit("Go"), submit=partial(self.hear, "go")
            ),
            data_at=self.total,
        )


@pytest.fixture(autouse=True)
def counter(monkeypatch):
    monkeypatch.setattr(routes, "HomeScreen", lambda page, *rest, **more: Counter(page))


async def test_a_repeated_message_works_until_its_button_is_disabled():
    tab = Tab("")
    for _ in range(3):
        tab.tell(type="act", action="add", value="2")
    assert tab.page.screen.total == 4


@pytest.mark.parametrize(
    ("action", "value"), [("add", "1000"), ("add", ""), ("render", ""), ("hear:size", "4")]
)
async def test_what_the_page_does_not_offer_does_nothing(action, value):
    tab = Tab("")
    tab.tell(type="act", action=action, value=value)
    assert (tab.page.screen.total, tab.page.screen.heard) == (0, None)


async def test_a_button_for_one_position_is_not_pressed_on_the_next():
    tab = Tab("")
    tab.press("Add two")
    tab.tell(type="act", action="hear", value="look", at="0")
    assert tab.page.screen.heard is None
    tab.press("Look")
    assert tab.page.screen.heard == ("look",)


async def test_a_method_is_given_values_and_not_their_texts():
    tab = Tab("")
    for text, value in [("3", 3), ("", None)]:
        tab.act("hear:size", text)
        assert tab.page.screen.heard == ("size", value)
    tab.act("hear:on", "on")
    assert tab.page.screen.heard == ("on", True)
    tab.press("Go")
    assert tab.page.screen.heard == ("go", {"name": "Ann"})


async def test_two_methods_of_one_name_are_an_error(caplog):
    tab = Tab("")
    screen, other = tab.page.screen, Counter(tab.page)
    screen.render = lambda: tag("p", button("A", screen.add, 1), button("B", other.add, 1))
    tab.page.refresh()
    tab.page.receive({"type": "act", "action": "add", "value": "1"})
    assert "Two methods" in caplog.text and screen.total == other.total == 0
