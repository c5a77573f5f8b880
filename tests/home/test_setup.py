"""What is typed in the form is never lost, and a refusal is by its field."""

import re

import pytest

import stonehenge_nb as sh
from tests.rooms.conftest import shared  # noqa: F401
from tests.tab import Tab

TRACK = "SAFE +2 P2 R1"


async def test_options_and_names_outlast_a_reload_but_a_deal_number_is_for_one_game():
    tab = Tab("new/stones")
    tab.act("start", track=TRACK, goal="3", diagonals="", name0="Zoë", seed="1,985")
    assert tab.page.screen.match.seed == 1985
    for again in (Tab("", tab.stored), tab):
        again.go("new/stones")
        again.act("start")
        match = again.page.screen.match
        assert (match.state.track, match.state.goal) == (tuple(TRACK.split()), 3)
        assert (match.state.diagonals, match.seats[0].name) == (False, "Zoë")
        assert match.seed != 1985


async def test_a_form_that_was_never_started_outlasts_a_reload_and_can_be_reset():
    tab = Tab("new/stones")
    tab.act("edit", track="SAFE, half typed", seed="12")
    again = Tab("new/stones", tab.stored)
    assert "SAFE, half typed" in again.text and 'value="12"' in again.html
    again.act("usual")
    again.act("start")
    assert again.page.screen.state == sh.start("stones")


async def test_options_that_the_usual_ones_replaced_come_back_even_after_a_reload():
    tab = Tab("new/stones")
    for change in ({"track": TRACK}, {"goal": "3"}):
        tab.act("edit", **change)
        tab.act("usual")
    again = Tab("new/stones", tab.stored)
    assert TRACK not in again.text and "Bring back my options" in again.text
    again.act("own")
    assert f">{TRACK}<" in again.html and 'value="3"' in again.html


async def test_without_a_draft_the_form_takes_the_options_of_the_game_in_hand():
    tab = Tab("play/stones")
    tab.act("open_file", file=sh.Match("stones", track=TRACK).to_json().encode())
    tab.go("new/stones")
    assert f">{TRACK}<" in tab.html


@pytest.mark.usefixtures("shared")
async def test_options_go_with_the_players_to_a_room_and_nobody_alone_is_offered_one():
    tab = Tab("new/stones")
    tab.act("edit", track=TRACK, players="3")
    tab.press("Play on several devices")
    assert tab.route == "room/new/stones" and f">{TRACK}<" in tab.html
    assert tab.page.screen.players == 3
    tab.go("new/stones")
    assert "several devices" in tab.text
    tab.act("edit", players="1")
    assert "several devices" not in tab.text + Tab("new/beanfield").text


@pytest.mark.parametrize(
    ("field", "form", "words"),
    [
        ("track", {"track": "SAFE x"}, "'x'"),
        ("track", {"track": "SAFE R1 SAFE R1", "goal": "9"}, ""),
        ("starts", {"starts": "1 2 3"}, ""),
        ("goal", {"goal": "17"}, "from 1 to 16"),
        ("name1", {"name0": "Ann", "name1": "ann"}, "Tell them apart"),
        ("seed", {"seed": "-4"}, "like 1985"),
        ("seed", {"seed": "9" * 5000}, "too many digits"),
    ],
)
async def test_a_refusal_follows_its_field_and_goes_when_that_is_edited(field, form, words):
    tab = Tab("new/stones")
    tab.act("start", **form)
    before, refusal = tab.html.split('id="sh-problem"')
    assert re.findall(r' name="(\w+)"[^>]* aria-invalid', before) == [field]
    assert re.findall(r'<(?:input|textarea)[^>]* name="(\w+)"', before)[-1] == field
    assert words.replace("'", "&#x27;") in refusal.partition("</p>")[0]
    assert tab.requests[-1] == {"kind": "reveal", "selector": "#sh-problem"}
    tab.act("edit", **{field: ""})
    assert "sh-problem" not in tab.html
