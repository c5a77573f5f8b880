"""Whoever comes later to a computer is asked who they are, starts clean, and destroys nothing."""

import time

import pytest

from stonehenge_widgets.classroom.keeping import SHEET
from stonehenge_widgets.classroom.pupil.pair import SITTING_SECONDS
from tests.classroom.helpers import LOADED, Tab, Teacher, new_tab

CHANGEOVER_SECONDS = 300


def write(pair, words):
    pair.open("exit", 2)
    pair.act("note", words, at="exit")


def wait(monkeypatch, seconds):
    later = time.time() + seconds
    monkeypatch.setattr(time, "time", lambda: later)


def come_later(way, first, link, monkeypatch):
    if way in ("a new tab", "the link"):
        return new_tab("lesson" if way == "a new tab" else link, first.stored)
    if way == "the link in the same tab":
        first.go(link)
    elif way == "the button":
        first.force("our_work")
        first.act("make_way")
    else:
        wait(monkeypatch, CHANGEOVER_SECONDS)
        if way == "a late reload":
            return Tab("lesson", first.stored)
        first.act("note", "Typed at an open page", at="exit")
    return first


WAYS = ["a new tab", "the link", "the link in the same tab"]
WAYS += ["the button", "a late reload", "left open"]


@pytest.mark.parametrize("way", WAYS)
async def test_with_no_server_the_next_pair_inherits_nothing(way, monkeypatch):
    first = Tab("lesson/goal6")
    first.type_a_game("1 2 3")
    write(first, "Ours")
    name, (voter,) = first.name, first.kept.all(SHEET)
    later = come_later(way, first, "lesson/goal6", monkeypatch)
    assert f"Are you the {name}?" in later.text and "Ours" not in later.text
    later.act("new_pair")
    later.force("start")
    later.act("our_work")
    assert later.codes == []
    write(later, "Theirs")
    later.act("our_work")
    later.press("Yes, delete")
    back = new_tab("lesson", later.stored)
    back.act("carry_on", voter)
    assert (back.name, "Ours" in back.text, list(back.kept.all(SHEET))) == (name, True, [voter])


@pytest.mark.parametrize("way", WAYS)
async def test_the_next_class_is_not_locked_out_and_leaves_the_last_alone(way, shared, monkeypatch):
    morning, afternoon = await Teacher().begin(["exit"]), await Teacher().begin(["exit"])
    first = morning.pupil()
    write(first, "Ours")
    morning.act("pause", "yes")
    await first.until("Paused")
    if way == "the button":
        later = first
        assert f"We are not the {first.name}" in later.text
    else:
        later = come_later(way, first, f"lesson/{morning.own.code}", monkeypatch)
        assert "Are you the" in later.text and "Paused" not in later.text
    if "link" in way:
        later.go(f"lesson/{afternoon.own.code}")
    else:
        later.act("new_pair")
        later.act("join", **{"class": afternoon.own.code})
    write(later, "Theirs")
    for teacher, words in ((morning, "Ours"), (afternoon, "Theirs")):
        teacher.answers()
        assert [pair.notes for pair in teacher.own.pairs] == [{"exit": words}]


async def test_a_pair_in_mid_lesson_may_be_quiet_for_longer(monkeypatch):
    pair = Tab("lesson/goal6")
    pair.open("due", 2)
    wait(monkeypatch, CHANGEOVER_SECONDS)
    assert "You said" in Tab("lesson", pair.stored).text
    wait(monkeypatch, SITTING_SECONDS)
    assert "Are you the" in Tab("lesson", pair.stored).text


@pytest.mark.parametrize("is_reloaded", [False, True])
async def test_a_class_left_paused_asks_who_is_there(is_reloaded, shared, monkeypatch):
    teacher = await Teacher().begin(["due", "exit"])
    pair = teacher.pupil()
    pair.open("due", 2)
    teacher.act("pause", "yes")
    await pair.until("Paused")
    wait(monkeypatch, CHANGEOVER_SECONDS)
    later = Tab("lesson", pair.stored) if is_reloaded else pair
    await later.until("Are you the")
    later.carry_on()
    later.press(f"We are not the {later.name}")
    assert "Class code" in later.text


async def test_a_reload_asks_nothing_and_a_pair_who_come_back_count_once(shared):
    teacher = await Teacher().begin(["exit"])
    pair = teacher.pupil()
    assert Tab("lesson", pair.stored).name == pair.name
    write(pair, "Ours")
    assert "Ours" in Tab("lesson", pair.stored).text
    back = new_tab(f"lesson/{teacher.own.code}", pair.stored)
    back.carry_on()
    assert "Ours" in back.text
    assert list(Teacher(stored=teacher.stored).grid()) == [pair.name]
    another = new_tab(f"lesson/{teacher.own.code}", pair.stored)
    another.act("new_pair")
    assert list(Teacher(stored=teacher.stored).grid()) == [pair.name, another.name]


async def test_another_set_up_starts_clean_and_is_there_after_a_reload():
    tab = Tab("lesson/goal6")
    tab.open("due", 2)
    tab.go(f"lesson/{LOADED.slug}")
    tab.go("")
    tab.go("lesson")
    tab = Tab("lesson", tab.stored)
    tab.act("our_work")
    assert str(LOADED) in tab.text
    tab.act("join", **{"class": "Goal6"})
    tab.carry_on()
    assert "You said: More likely" in tab.text


async def test_work_done_before_joining_counts_if_it_is_theirs(shared):
    teacher, pair = await Teacher().begin(), Tab("lesson/goal6")
    pair.type_a_game("1 2 3")
    pair.act("our_work")
    pair.act("join", **{"class": teacher.own.code.lower()})
    pair.carry_on()
    await teacher.until("1 pair · 1 game")


async def test_a_damaged_sheet_costs_no_other_and_is_kept():
    first = Tab("lesson/goal6")
    write(first, "Ours")
    first.stored["2:sheet/0a"] = damaged = '{"slug": "goal6", "notes": {"exit": 3}}'
    later = new_tab("lesson", first.stored)
    later.carry_on()
    assert ("Ours" in later.text, later.stored["2:sheet/0a"]) == (True, damaged)
