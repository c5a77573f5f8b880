"""What the scene of Battle of the Beanfield shows."""

import pytest

import stonehenge_nb as sh
from stonehenge_nb.drawing import scene_of
from stonehenge_nb.drawing.scene import Display, Sprite
from stonehenge_nb.engine.components import CARDS
from stonehenge_nb.games.beanfield.scene.board import numbers_taken

POSITION = sh.position(
    "beanfield",
    lines={1: "red red blue", 2: "red", 3: "green", 4: "red"},
    cards={1: "9d", 2: "20d", 3: "25n"},
    waiting=[1, 2, 3],
    card="11n",
    deck="5d 17n Tblue",
)


def scene(state=POSITION, events=(), selection=""):
    return scene_of(state.view(0), events, Display(("You",), selection=selection))


def sprites(shown):
    return {each.key: each for each in shown.live if isinstance(each, Sprite)}


def test_each_bobbys_button_says_what_it_would_do():
    buttons = [(choice.move, choice.detail) for choice in scene().menus[0].choices]
    assert buttons[:4] == [
        ("play 1", "frees 2"),
        ("dump 2", "no fit"),
        ("play 3", "frees none"),
        ("play 4", "done"),
    ]
    dumping = scene(selection="dump").menus[0].choices
    assert [choice.move for choice in dumping[:3]] == ["dump 1", "dump 2", "dump 3"]


def test_a_tap_on_a_line_where_the_card_does_not_fit_dumps_nothing():
    line, label = (spot for spot in scene().spots if spot.move.endswith("2"))
    assert (line.move, label.move) == ("play 2", "dump 2")
    assert line.box.y + line.box.height / 2 <= label.box.y - label.box.height / 2


@pytest.mark.parametrize(
    ("card", "text"), [("12d", "12–30"), ("12n", "1–12"), ("30d", "30"), ("Tred", "any")]
)
def test_a_bobbys_card_is_labelled_with_the_numbers_that_fit(card, text):
    assert numbers_taken(CARDS[card]) == text


@pytest.mark.parametrize(("move", "riding"), [("play 1", 2), ("dump 1", 0)])
def test_freed_hippies_run_to_the_bus(move, riding):
    match = sh.Match(POSITION, seed=1)
    match.play(move)
    shown = scene(match.state, match.events(0))
    before, after = sprites(scene()), sprites(shown)
    hippies = [key for key in after if key.startswith("1 ")]
    assert set(hippies) <= set(before)
    assert sum(after[key].y < shown.places["bus"].y for key in hippies) == riding
    assert after["11n"].x == shown.places["card 1"].x


def test_the_counter_lists_the_unseen_cards_by_the_colour_they_free():
    words = scene().panels[0].words
    assert "Red: 2 cards, 4 to free: 5 day and 17 night" in words
    assert "Blue: 0 cards, 1 to free: all seen" in words
    assert "Orange: 1 card, 0 to free: blue trilithon" in words


def test_the_description_says_where_the_card_fits():
    told = scene().description
    assert told[2] == (
        "Bobby 1 has the 9 day, which takes 9 or higher. Held: 1 blue and 2 red. "
        "The card fits, and would free 2."
    )
    assert told[3].endswith("The card does not fit.")
