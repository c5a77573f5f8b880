"""A whole class in the teacher's browser and in a file, with and without its server."""

import json
from dataclasses import replace

import pytest

from stonehenge_nb.classroom.leading.kept import parts_of, read_file
from stonehenge_nb.classroom.leading.served import open_store
from stonehenge_widgets.classroom.keeping import SHEET, all_classes
from tests.classroom.helpers import FIXTURES, Tab, Teacher, new_tab

FILE = (FIXTURES / "class-file-1.json").read_bytes()


def whole(teacher):
    """All that she can get out of a class."""
    games = teacher.games()
    teacher.answers()
    state = teacher.own
    return games, teacher.downloaded, replace(state, code="", live=()), state.pairs


def opened(file, stored=None):
    teacher = Teacher(stored=stored)
    teacher.force("tab", "class")
    teacher.force("another")
    teacher.act("open_file", "8B.json", file)
    return teacher


def lose_the_server():
    open_store().close()
    open_store().path.unlink()


async def test_a_served_class_outlives_its_server_and_opens_on_any_host(shared, monkeypatch):
    teacher = await Teacher().begin(["play", "exit"], name="8B", die="1 1 1 1 1 5", goal="2")
    pair = teacher.pupil()
    pair.type_a_game("1 2 6")
    teacher.add("Red: 1 2 3 4 5 6")
    teacher.bring("exit")
    await pair.until("What does that tell you")
    pair.open("exit", 2)
    pair.act("note", "1/6²", at="exit")
    teacher.act("tab", "lead")
    await teacher.until("1/6²")
    file, before = teacher.file, whole(teacher)
    assert teacher.own.key not in teacher.projector().html
    lose_the_server()

    again = Teacher(stored=dict(teacher.stored))
    assert ("pairs cannot join" in again.text, whole(again)) == (True, before)
    with monkeypatch.context() as unserved:
        unserved.delenv("STONEHENGE_SHARED")
        assert whole(opened(file)) == before

    moved = opened(file)
    assert (whole(moved), moved.own.code) == (before, teacher.own.code)
    Tab("lesson", pair.stored).act("note", "More", at="exit")
    moved.act("tab", "lead")
    await moved.until("More")
    assert len(moved.grid()) == 1
    assert "More" in opened(file).text  # the server's is the same class, further on

    lose_the_server()
    again.act("serve")
    assert ("pairs cannot join" in again.text, whole(again)) == (False, before)


async def test_the_first_format_of_the_file_opens_whole():
    teacher = opened(FILE)
    state = teacher.own
    assert (state.name, state.setup.slug, teacher.own.unread) == ("9C", "goal6", {})
    assert [label for label, *_ in teacher.games()] == ["Zoë", "Ruby Lemurs"]
    assert (state.votes("due"), state.pacing.is_paused) == ({2: 1}, True)
    assert "Extra P2." in teacher.projector().text
    assert json.loads(teacher.file) == json.loads(FILE)


async def test_a_file_writes_over_no_other_version_of_its_class():
    home, school = opened(FILE), opened(FILE)
    home.add("Home: 1 1 1 1 1 1")
    school.add("School: 2 2 2 2 2 2")
    assert len(all_classes(opened(FILE, home.stored).kept)) == 1
    both = opened(school.file, home.stored)
    assert "this is a copy" in both.text
    kept = all_classes(both.kept).values()
    assert {own.name: own.tallies[1].pair for own in kept} == {
        "9C": "Home",
        "Copy of 9C": "School",
    }


@pytest.mark.parametrize(
    ("file", "words"),
    [
        *((each, "not a whole class file") for each in (b"", b"pair,1,2", b"[]", FILE[:-9])),
        (FILE.replace(b'"format": 1', b'"format": 2'), "later version"),
        (FILE.replace(b'"goal6"', b'"goal"'), "damaged"),
    ],
)
async def test_a_file_that_cannot_be_opened_says_why(file, words):
    teacher = opened(file)
    assert (words in teacher.text, all_classes(teacher.kept)) == (True, {})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_opens(encoding):
    text = json.dumps(json.loads(FILE), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert read_file(text.encode(encoding)) == read_file(FILE)


def leaves(value):
    """The same JSON, with each value within it spoilt in turn."""
    yield from (None, "x", 99, [[]]) if value is not None else ("x",)
    if isinstance(value, dict):
        yield from (value | {key: bad} for key in value for bad in leaves(value[key]))
    elif isinstance(value, list):
        for at, each in enumerate(value):
            yield from ([*value[:at], bad, *value[at + 1 :]] for bad in leaves(each))


async def test_a_damaged_part_breaks_no_screen_and_costs_no_other_part():
    saved, sound = json.loads(FILE), read_file(FILE)
    for name, part in saved["parts"].items():
        for bad in leaves(part) if name != "about" else ():
            teacher = opened(json.dumps(saved | {"parts": saved["parts"] | {name: bad}}).encode())
            own = teacher.own
            teacher.act("tab", "print")
            teacher.act("summary")
            teacher.go("lesson/projector")
            teacher.page.close()
            assert set(parts_of(sound)) - {name} <= set(parts_of(own)) - set(own.unread)


async def test_a_bad_code_is_named_and_kept_and_costs_nothing_else():
    teacher = await Teacher().begin(name="8B")
    teacher.add("A: 1 1 1 1 1 1")
    bad = {f"2:class/{teacher.own.key}/game/NOT-A-CODE": '[5,"B"]', "2:class/0/name": '"7A"'}
    teacher = Teacher(stored=teacher.stored | bad)
    teacher.add("C: 3 3 3 3 3 3")
    assert [label for label, *_ in teacher.games()] == ["A", "C"]
    assert "1 damaged part" in teacher.text and b"NOT-A-CODE" in teacher.file
    teacher.act("tab", "class")
    teacher.act("another")
    assert "8B" in teacher.text and "A class that is damaged" in teacher.text
    assert bad.items() <= teacher.stored.items()


async def test_two_tabs_that_have_not_heard_from_each_other_keep_both_games():
    first = await Teacher().begin()
    second = Teacher(stored=first.stored)
    first.add("A: 1 1 1 1 1 1")
    second.add("B: 2 2 2 2 2 2")
    assert sorted(label for label, *_ in Teacher(stored=first.stored).games()) == ["A", "B"]


@pytest.mark.parametrize("name", ["lesson-teacher", "lesson-teacher-unread"])
async def test_older_classes_open_despite_a_bad_code_and_an_older_copy_of_the_site(name):
    old = json.loads((FIXTURES / "browser-2.json").read_text(encoding="utf-8"))["lesson-teacher"]
    (sound,) = json.loads(old)["classes"]
    spoilt = sound | {"key": "ab", "book": sound["book"] | {"name": "7A", "entries": [["X", ""]]}}
    text = json.dumps({"format": 2, "classes": [spoilt, sound]})
    teacher = Teacher(stored={name: text})
    teacher.add("A: 1 1 1 1 1 1")
    assert teacher.stored.pop(name) == text  # as an older copy may, on finding it unreadable
    teacher = Teacher(stored=teacher.stored)
    assert ([label for label, *_ in teacher.games()], len(teacher.grid())) == (["Zoë", "A"], 1)
    assert [own.name for own in all_classes(teacher.kept).values()] == ["8B", "7A"]


@pytest.mark.parametrize("version", [1, 2])
async def test_what_is_deleted_goes_from_an_older_versions_text_too(version):
    stored = json.loads((FIXTURES / f"browser-{version}.json").read_text(encoding="utf-8"))
    for name, listed, field in (
        ("lesson", "sheets", "voter"),
        ("lesson-teacher", "classes", "key"),
    ):
        old = json.loads(stored[name])
        other = json.dumps(old[listed][0] | {field: old[listed][0][field] and "ab"})
        old[listed].insert(0, json.loads(other.replace("settle", "calm").replace("Zo", "Chlo")))
        stored[name] = json.dumps(old)
    pair = Tab("lesson", stored)
    pair.carry_on()
    pair.act("our_work")
    pair.press("Yes, delete")
    teacher = Teacher(stored=stored)
    teacher.act("tab", "class")
    teacher.press("Yes, delete")
    assert len(new_tab("lesson", stored).kept.all(SHEET)) == 1
    assert len(all_classes(Teacher(stored=stored).kept)) == 1
    left = str(stored)
    assert ("settle" in left, "Zo" in left, "calm" in left, "Chlo" in left) == (0, 0, 1, 1)


async def test_a_private_link_works_whatever_address_it_was_made_at(shared):
    teacher = await Teacher().begin(name="8B")
    code, key = teacher.own.code, teacher.own.key
    link = f"http://192.168.9.9:8866/#lesson/teacher/{code}/{key}"
    followed, pasted, uploaded = Teacher(link.partition("#")[2]), Teacher(), Teacher()
    pasted.act("open_link", link)
    uploaded.act("open_file", "stones-class.html", f'<a href="{link}">Lead</a>'.encode())
    for each in (followed, pasted, uploaded):
        assert (each.route, f"8B {code}" in each.text) == ("lesson/teacher", True)
        assert replace(each.own, began=0) == replace(teacher.own, began=0)
    wrong = new_tab(f"lesson/teacher/{code}/{'0' * 32}", {})
    assert "Only the teacher's private link" in wrong.text and "Start a class" in wrong.text
