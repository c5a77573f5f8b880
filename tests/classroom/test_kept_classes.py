"""The teacher's page with no server: her browser keeps the class, and codes carry the work."""

import re

from stonehenge_nb.classroom.first_lesson.steps import CORE, Plan
from stonehenge_widgets.classroom.keeping import all_classes
from tests.classroom.helpers import LOADED, Tab, Teacher


def handed_in(pupil):
    pupil.act("our_work")
    return pupil.all("copy")[0]


async def test_a_column_from_a_chat_pools_games_and_predictions_once():
    teacher = await Teacher().begin(track=" ".join(LOADED.track), die="1 0 1 1 2 5", goal="5")
    link = re.search("Go to .*?#(lesson/.*?)<", teacher.projector().html)[1]
    ours, theirs, stranger = Tab(link), Tab(link), Tab("lesson/goal6")
    await ours.play()
    early = handed_in(ours)
    ours.open("due", 2)
    theirs.type_a_game("3 5 1 6")
    theirs.open("due", 2)
    theirs.open("exit", 0)
    stranger.type_a_game("3 5 1 6")
    chat = f"""[09:14] Sam: ours is {early}
        [09:20] Sam: now {handed_in(ours).lower()} thanks!
        Is it lunch yet?
        [09:21] Jo: {handed_in(theirs).replace("-", "")}
        [09:22] Al: {handed_in(stranger)}"""
    teacher.act("tab", "games")
    teacher.act("paste", tallies=chat)
    assert "Predictions of 2 pairs" in teacher.text and "another track or die" in teacher.text
    assert Teacher(stored=teacher.stored).grid() == {}
    teacher.act("add")
    teacher.add(chat)
    reloaded = Teacher(stored=teacher.stored)
    assert len(reloaded.games()) == 2
    assert [row[-2:] for row in reloaded.grid().values()] == [["wrong", ""], ["wrong"] * 2]
    assert [name.removesuffix(" 2") for name in reloaded.grid()] == [ours.name, theirs.name]
    reloaded.bring("due")
    reloaded.reveal(1)
    assert "More likely than usual2" in reloaded.projector().text
    assert "Sam" not in str(reloaded.stored)


async def test_an_import_an_edit_and_a_removal_can_each_be_undone():
    teacher = await Teacher().begin()
    teacher.add("Red: 1 2 3 4 5 6")
    teacher.add("Blue: 2 2 2 2 2 2")
    teacher.act("undo")
    before = teacher.games()
    assert before == [("Red", 1, 2, 3, 4, 5, 6)]
    counts = {f"face{n}": "7" for n in range(1, 7)}
    for action, form, after in [
        ("correct", {"pair": "Rød", **counts}, [("Rød", 7, 7, 7, 7, 7, 7)]),
        ("remove", {}, []),
    ]:
        teacher.act("edit", re.search('"edit" data-value="(.*?)"', teacher.html)[1])
        teacher.act("correct", **counts | {"face3": "x"})
        assert "count of 3s" in teacher.text
        teacher.act(action, **form)
        assert teacher.games() == after
        teacher.act("undo")
        assert teacher.games() == before


async def test_undo_does_not_wipe_what_another_tab_added():
    first = await Teacher().begin()
    second = first.twin()
    first.add("A: 1 1 1 1 1 1")
    second.add("B: 2 2 2 2 2 2")
    first.act("undo")
    assert "cannot be undone" in first.text
    assert len(first.games()) == 2


async def test_classes_are_named_and_deleted_and_two_tabs_keep_each_others():
    first = await Teacher().begin(name="8B")
    second = first.twin()
    second.add("A: 1 1 1 1 1 1")
    second.act("tab", "class")
    second.act("another")
    await second.begin(goal="3")
    first.add("C: 3 3 3 3 3 3")
    second.act("tab", "class")
    second.act("edit_class", name="  9  <C>")
    records = all_classes(first.kept).values()
    assert {each.name: len(each.entries) for each in records} == {"8B": 2, "9 <C>": 0}
    second.act("tab", "class")
    second.act("delete")
    assert re.findall('"open" data-value="\\w+">(.*?)<', second.html) == ["8B"]


async def test_the_link_carries_the_steps():
    teacher = await Teacher().begin(["two", "play"])
    teacher.act("tab", "class")
    pupil = Tab(teacher.all("copy")[0].partition("#")[2].upper().replace("LESSON", "lesson"))
    assert re.findall('"step" data-value="(.*?)"', pupil.html) == ["play", "two"]
    assert Plan.from_word("goal6").steps == CORE
    assert "damaged" in Tab("lesson/goal6-stepsz").text


async def test_the_lengths_say_how_many_games_they_leave_out():
    teacher = await Teacher().begin(["lengths"])
    teacher.add("pair,rolls,winner\nA,1 2 3,first\nB,4 5,\nC,6,")
    teacher.act("tab", "lead")
    teacher.reveal(1)
    assert "1 finished game, and 2 with no winner left out" in teacher.projector().text


async def test_a_class_or_a_page_that_cannot_be_made_says_why():
    for action in ("begin", "kit"):
        teacher = Teacher()
        typed = {"track": "R1 R1 R1 P1 R1 R1 -1 +1", "goal": "16"}
        teacher.act("typing", **typed)
        teacher.act(action, **typed)
        await teacher.until("None of the first 200 games ended")
        assert "Working out" not in teacher.text


async def test_every_kit_button_that_is_pressed_is_served():
    teacher = Teacher()
    teacher.act("typing", track="P1 P2 P1 P2", die="1 0 0 0 0 0", goal="1")
    teacher.act("kit", "all")
    teacher.act("typing", die="6 5 4 3 2 1")
    assert "Working out" in teacher.text
    await teacher.print("lesson-1-plan")
    archive, page = (each for each in teacher.requests if each["kind"] in ("print", "download"))
    assert (archive["name"], "Lesson 1 plan" in page["html"]) == ("stones-kit.zip", True)
