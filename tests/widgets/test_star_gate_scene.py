"""What The Star Gate's scene and worked examples show."""

import pytest

import stonehenge_nb as sh
from stonehenge_nb.drawing import art, henge, plain_names, scene_of
from stonehenge_nb.drawing.scene import Display, Sprite
from stonehenge_nb.drawing.shapes import Group, Text
from stonehenge_nb.learning.examples import examples_of, stages
from stonehenge_nb.tables.local import LocalTable

EXAMPLES = examples_of("star_gate")


def shown(view, selection=""):
    offered = tuple(map(str, view.legal_moves()))
    return scene_of(view, (), Display(plain_names(view.players), offered, selection))


def at(players=3, **keywords):
    return sh.position("star_gate", players, **keywords)


def sprites(scene):
    return {each.key: each for each in scene.live if isinstance(each, Sprite)}


def lit(view):
    chips = [each.shapes for each in shown(view).live if isinstance(each, Group)]
    return {
        chip[-1].text for chip in chips if isinstance(chip[-1], Text) and chip[0].fill == art.GOLD
    }


def played(number, **changes):
    case = EXAMPLES.cases[number]
    values = {control.name: control.default for control in case.controls} | changes
    return stages(EXAMPLES, *case.script(values), case.seat)[1:]


def test_disks_bars_and_the_figure_mark_the_queries():
    scene = shown(at(clue="29d", queries="5n 3n 7n", answers="yes no silence").view(None))
    pieces = sprites(scene)
    assert [key for key in pieces if key.startswith(("bar", "figure"))] == ["bar 3n", "figure"]
    disks = [piece[2:4] for key, piece in pieces.items() if key.startswith("disk")]
    assert len(disks) == 7
    assert disks[:3] == [scene.places[card][:2] for card in ("5n", "3n", "7n")]


def test_codestones_go_round_the_ring_either_way():
    pieces = sprites(shown(at(points=[0, -3, 34]).view(None)))
    spaces = [pieces[f"stone {seat}"][2:4] for seat in range(3)]
    assert spaces == [henge.space_point(space) for space in (30, 27, 4)]


def test_the_notepad_crosses_out_and_says_why():
    view = at(clue="29d", queries="5n 3n", hands={1: "5d"}).view(1)
    notepad = shown(view).menus[-1]
    assert (notepad.title, notepad.folded, len(notepad.choices)) == ("Notepad", True, 60)
    assert [card.pick for card in notepad.choices if not card.crossed] == [
        "11d",
        "17d",
        "25d",
        "29d",
    ]
    assert shown(view, "5d").menus[-1].note == "5 day is in your hand."
    assert shown(view, "9n").menus[-1].note.endswith("1 would say yes, 3 no.")


def test_a_space_is_chosen_by_one_click_and_played_by_a_second():
    view = at(clue="29d").view(1)
    assert not any(spot.move for spot in shown(view).spots)
    playing = [(spot.move, spot.confirms) for spot in shown(view, "5n").spots if spot.move]
    assert playing == [("query 5n", True)]


def test_a_run_of_numbers_opens_its_twelve_cards():
    view = at(clue="29d").view(1)
    for selection in ("7–12", "9n"):
        tabs, cards, _ = shown(view, selection).menus
        assert [tab.label for tab in tabs.choices if tab.pressed] == ["7–12"]
        assert [card.move for card in cards.choices[5:7]] == ["query 12d", "query 7n"]
    assert [card.move for card in cards.choices if card.primary] == ["query 9n"]


def test_the_example_says_when_the_round_ends_before_the_error():
    with pytest.raises(sh.StonehengeError, match=r"never reaches 7 night.*2 disks left"):
        played(1, error="7 night", disks2=3)


def test_a_shared_screen_offers_the_answer_without_telling_it():
    def scene(clue):
        table = LocalTable(sh.Match(at(clue=clue, queries="5n", step="answer")))
        return scene_of(table.view, (), Display(table.names, table.offered))

    assert [choice.move for choice in scene("29d").menus[0].choices] == ["answer", "silence"]
    assert scene("29d") == scene("1d")


def test_an_encoder_who_may_err_gets_no_help():
    asked = {"clue": "29d", "queries": "5n", "step": "answer"}
    assert lit(at(**asked).view(0)) == {"red"}
    assert not lit(at(errors=True, **asked).view(0))


def test_the_worked_queries_light_what_is_shared():
    assert [(stage.remark.heading, lit(stage.view)) for stage in played(0)] == [
        ("5 night: yes", {"red"}),
        ("12 day: yes", {"day", "2"}),
        ("3 night: no", set()),
    ]
    assert played(0, query1="5 day")[-1].broken.id == "query"


@pytest.mark.parametrize(
    ("changes", "scores"),
    [
        ({}, (2, 0, 0, 3)),
        ({"clue": "25 day"}, (2, 4, 0, 0)),
        ({"guess2": "29 day"}, (1, 0, 1, 3)),
        ({"disks3": 6, "disks2": 3}, (2, 0, 0, 7)),
        ({"error": "3 night"}, (-3, 0, 0, 3)),
    ],
)
def test_the_worked_scoring_follows_its_controls(changes, scores):
    found = played(1, **changes)
    assert found[-1].view.scores == scores
    said = [stage.remark.heading.replace("loses ", "-").split()[-1] for stage in found[1:]]
    assert list(map(int, said)) == [*scores[1:], scores[0]]
