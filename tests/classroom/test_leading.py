"""A teacher and her pairs, on one server."""

import csv
import re
import time

import pytest

from stonehenge_nb.classroom.first_lesson.steps import CORE, STEPS
from stonehenge_nb.classroom.leading.served import open_store
from stonehenge_nb.storage import Store
from stonehenge_widgets.classroom.teacher import leading
from tests.classroom.helpers import USUAL, Tab, Teacher

pytestmark = pytest.mark.usefixtures("shared")


async def test_the_class_is_held_to_a_step_and_a_late_or_reloaded_pair_lands_there():
    teacher = await Teacher().begin()
    early = teacher.pupil()
    early.force("step", "exit")
    assert early.step == "play"
    kept = dict(early.stored)
    teacher.bring("due")
    await early.until("without a 6")
    assert teacher.pupil().step == Tab("lesson", kept).step == "due"


async def test_within_a_range_pairs_go_their_own_way():
    teacher = await Teacher().begin()
    pupil = teacher.pupil()
    teacher.act("pace", first="pool", last="play")
    await pupil.until(lambda: '"Many rolls" disabled' not in pupil.html)
    pupil.act("step", "pool")
    teacher.bring("tally")
    pupil.force("step", "due")
    assert pupil.step == "pool"
    assert teacher.pupil().step == "tally"


async def test_a_pause_stops_every_action_but_loses_no_typing():
    teacher = await Teacher().begin(["exit"])
    pupil = teacher.pupil()
    teacher.act("pause", "yes")
    await pupil.until("Paused")
    pupil.force("predict", exit="0")
    pupil.act("note", "Half a sent", at="exit")
    assert "Paused" in pupil.text and "Paused" in Tab("lesson", dict(pupil.stored)).text
    teacher.act("pause", "no")
    await pupil.until(lambda: "Paused" not in pupil.text)
    pupil.act("predict", exit="2")
    assert "You said: That about" in pupil.text and "Half a sent" in pupil.text


@pytest.mark.parametrize("step", [step for step in STEPS if step not in ("play", "design")])
async def test_no_answer_shows_until_the_teacher_shows_it(step):
    teacher = await Teacher().begin([step])
    pupil, late = teacher.pupil(), teacher.pupil()
    pupil.open(step)
    for action, value in [("roll", ""), ("roll", ""), ("roll", 10_000), ("reveal", "")]:
        pupil.force(action, value)
    signs = re.compile("sh-verdict|sh-right|exact chance |✓ ")
    assert not signs.search(pupil.html) and "sh-votes" not in teacher.projector().html
    teacher.reveal(1)
    projected = teacher.projector().html
    assert "sh-votes" in projected and not signs.search(projected)
    pupil.act("our_work")
    pupil.press("Download our answers")
    assert "✓" not in pupil.downloaded
    teacher.reveal(1)
    pupil.act("step", step)
    late.open(step)
    assert "sh-verdict" in pupil.html and "sh-right" in teacher.projector().html
    assert "You said" not in late.text


async def test_the_grid_tells_done_wrong_stuck_and_gone(monkeypatch):
    teacher = await Teacher().begin(["exit"])
    done, wrong, calling, idle, gone = pupils = [teacher.pupil() for _ in range(5)]
    done.open("exit", 2)
    done.act("note", "We would change it.", at="exit")
    wrong.open("exit", 0)
    calling.act("call_teacher")
    await teacher.until("5 pairs · 1 stuck")
    await teacher.until("We would change it.")
    assert list(teacher.grid().values()) == [
        [s] for s in ["done", "wrong", "stuck", "working", "working"]
    ]
    later = time.time() + 130
    monkeypatch.setattr(time, "time", lambda: later)
    wrong.act("note", "Hm", at="exit")
    for pupil in pupils[:-1]:
        pupil.tell(type="pulse")
    teacher.act("pause", "yes")
    teacher.act("pause", "no")
    teacher.act("pace", first="exit", last="exit")
    assert teacher.grid()[idle.name] == ["working"]  # going on after a pause starts the clock
    later += 130
    idle.tell(type="pulse")
    done.tell(type="pulse")
    teacher.act("pace", first="exit", last="exit")
    grid = teacher.grid()
    assert (grid[idle.name], grid[done.name]) == (["stuck"], ["done"])
    assert f"{gone.name} gone" in grid


async def test_sentences_and_designs_are_projected_only_when_picked():
    teacher = await Teacher().begin(["design"])
    ours, theirs = teacher.pupil(), teacher.pupil()
    ours.act("pick", 5)
    ours.press("Shorter")
    ours.act("simulate", 100)
    await ours.until("Your games are")
    ours.act("note", "<b>More P2</b>", at="design")
    theirs.act("note", "Something rude", at="design")
    await teacher.until("Something rude")
    assert "Space 5 from R1 to P2" in teacher.text
    assert "More P2" not in teacher.projector().text
    teacher.act("project", re.search('"project" data-value="(.*?)"', teacher.html)[1])
    projector = teacher.projector()
    assert "&lt;b&gt;More P2" in projector.html and "<mark>P2</mark>" in projector.html
    for private in (
        "Something rude",
        STEPS["design"].activity(USUAL).teacher,
        "If you hear",
        teacher.own.key,
    ):
        assert private not in projector.text
    assert "More P2" not in theirs.text

    seen = re.findall('"project" data-value="(.*?)"', teacher.html)[1]
    for pair in (ours, theirs):
        pair.act("note", "Something worse", at="design")
    teacher.act("project", seen)
    assert "just changed their work" in teacher.text
    assert "More P2" in teacher.projector().text
    assert "Something" not in teacher.projector().text


async def test_the_summary_and_the_csv_have_each_pair_and_question():
    teacher = await Teacher().begin(name="8B")
    ours, theirs = teacher.pupil(), teacher.pupil()
    ours.type_a_game("1 2 6 6")
    teacher.bring("exit")
    await ours.until("What does that tell you")
    await theirs.until("What does that tell you")
    ours.open("exit", 2)
    ours.act("note", "=1+1", at="exit")
    theirs.open("exit", 0)
    teacher.answers()
    rows = list(csv.DictReader(teacher.downloaded.splitlines()))
    assert len(rows) == 2 * 6
    assert [(row["pair"], row["answer"], row["right"]) for row in rows if row["answer"]] == [
        (ours.name, "That about 100 of 600 rolls will be a 6", "yes"),
        (ours.name, "'=1+1", ""),
        (theirs.name, "What my next roll will be", "no"),
    ]
    teacher.act("summary")
    for words in ("8B", "2 pairs", "1 game, 4 rolls", "=1+1", "✗ Sum up", theirs.name):
        assert words in teacher.printed


@pytest.mark.parametrize(
    ("typed", "cell"),
    [
        *((words, words) for words in ("1/6²", "½ of  them…", "one\ntwo", "P2, +1, -1", "ﬁve ①")),
        ("＝1+1", "'＝1+1"),
        ("a;=1\n@b", "a;'=1\n'@b"),
    ],
)
async def test_the_csv_has_words_as_typed_but_never_a_formula(typed, cell):
    teacher = await Teacher().begin(["exit"])
    teacher.pupil().act("note", typed, at="exit")
    teacher.answers()
    assert list(csv.DictReader(teacher.downloaded.splitlines(True)))[-1]["answer"] == cell


async def test_a_pair_corrects_or_withdraws_a_typed_game():
    teacher = await Teacher().begin()
    pupil = teacher.pupil()
    pupil.type_a_game("1 1 2")
    pupil.act("withdraw", re.search('"withdraw" data-value="(.*?)"', pupil.html)[1])
    assert 'value="1 1 2"' in pupil.html
    assert Teacher(stored=teacher.stored).games() == []
    for _ in range(2):
        pupil.act("real", rolls="1 2 2", winner="")
    assert Teacher(stored=teacher.stored).games() == [(pupil.name, 1, 2, 0, 0, 0, 0)] * 2


async def test_an_export_adds_nothing_to_its_own_class_and_all_of_it_to_another():
    teacher, other = await Teacher().begin(), await Teacher().begin()
    pupil = teacher.pupil()
    await pupil.play()
    pupil.act("real", rolls="3 5 1 6", winner="first")
    teacher.add("1 1 1 1 1 1\n1 1 1 1 1 1")
    games = teacher.games()
    teacher.press("Export CSV")
    for each in (teacher, other):
        each.add(file=teacher.downloaded.encode())
        assert (len(games), each.games()) == (4, games)


async def test_after_a_reset_a_pair_is_told_and_starts_clean():
    teacher = await Teacher().begin()
    pupil = teacher.pupil()
    pupil.type_a_game("1 2 3")
    closed = dict(pupil.stored)
    assert Teacher(stored=teacher.stored).games()
    teacher.act("tab", "class")
    teacher.act("reset")
    await pupil.until("started the class again")
    assert "Our tally 0 rolls" in pupil.text
    assert "started the class again" in Tab("lesson", closed).text
    assert Teacher(stored=teacher.stored).games() == []


async def test_the_steps_that_she_ticks_reach_the_pairs_and_the_paper():
    teacher = await Teacher().begin()
    pupil = teacher.pupil()
    assert re.findall('"step" data-value="(.*?)"', pupil.html) == list(CORE)
    teacher.act("tab", "class")
    teacher.act("edit_class", **{"step two": "on", "step streaks": "on", "step play": ""})
    await pupil.until("3 times in a row")
    assert re.findall('"step" data-value="(.*?)"', pupil.html) == ["streaks", "two"]
    teacher.act("tab", "print")
    await teacher.print("lesson-1-plan")
    assert re.findall(r"<b>\d\. (.*?) <", teacher.printed) == ["Streaks", "Two rolls"]
    assert f"http://10.0.0.5/join/#lesson/{teacher.own.code}" in teacher.printed
    teacher.act("tab", "class")
    teacher.act("edit_class", **{"step two": ""})
    assert "Tick at least one step" in teacher.text


async def test_a_second_tab_follows_the_first_into_a_class():
    teacher, first = await Teacher().begin(), Tab("lesson/goal6")
    first.type_a_game("1 2 3")
    second = first.twin()
    first.act("our_work")
    first.act("join", **{"class": teacher.own.code})
    first.carry_on()
    await second.play()
    await teacher.until("1 pair · 2 games")


async def test_a_plan_printed_before_the_class_begins_leads_to_its_code():
    teacher = Teacher()
    await teacher.print("lesson-1-plan")
    route, advice = re.search("<b>http://10.0.0.5/join/#(.*?)</b>(.*?)<", teacher.printed).groups()
    assert "type the class code" in advice and "Class code" in Tab(route).text


async def test_a_projected_sentence_leaves_the_votes_and_the_answer_in_sight():
    teacher = await Teacher().begin(["exit"])
    teacher.pupil().act("note", "We thought so.", at="exit")
    teacher.reveal(2)
    teacher.act("project", re.search('"project" data-value="(.*?)"', teacher.html)[1])
    for part in ("We thought so.", "sh-votes", "sh-right", "sh-why"):
        assert part in teacher.projector().html


async def test_a_removed_pair_is_told_and_stays_out_until_she_puts_it_back():
    teacher = await Teacher().begin()
    pupil = teacher.pupil()
    pupil.type_a_game("1 2 3")
    await teacher.until("1 pair · 1 game")
    teacher.press(f"Remove {pupil.name}")
    pupil.act("real", rolls="4 5", winner="")
    assert "taken you out" in pupil.text
    assert (Teacher(stored=teacher.stored).grid(), teacher.games()) == ({}, [])
    teacher.act("tab", "lead")
    teacher.press(f"Put back {pupil.name}")
    pupil.tell(type="pulse")
    await pupil.until(lambda: "taken you out" not in pupil.text)
    assert len(Teacher(stored=teacher.stored).games()) == 2


async def test_a_full_server_warns_the_pair_and_their_teacher_for_as_long_as_it_lasts(monkeypatch):
    def open_with_no_room():
        db = Store._open(open_store())
        db.execute("CREATE TABLE IF NOT EXISTS filler AS SELECT zeroblob(99999)")  # free pages
        db.execute("PRAGMA max_page_count = 1")
        return db

    monkeypatch.setattr(leading, "_POLLS_TO_A_TICK", 1)
    teacher = await Teacher().begin(["exit"])
    pupil = teacher.pupil()
    open_store().close()
    open_store()._open = open_with_no_room
    for words in ("🎲" * 999, "🎲" * 1000):
        pupil.act("note", words, at="exit")
        assert "the disk is full" in pupil.text
    await teacher.until("the disk is full")
    teacher.act("tab", "lead")
    assert "the disk is full" in teacher.text
    del open_store()._open
    open_store().close()
    pupil.tell(type="pulse")
    await pupil.until(lambda: "disk" not in pupil.text)
    await teacher.until(lambda: "disk" not in teacher.text and "🎲" * 1000 in teacher.text)


async def test_she_is_told_of_a_pair_whose_browser_will_not_save():
    teacher = await Teacher().begin()
    pupil = teacher.pupil()
    pupil.tell(type="pulse", isFull=True)
    await teacher.until(f"{pupil.name} cannot save")
    pupil.tell(type="pulse", isFull=False)
    await teacher.until(lambda: "cannot save" not in teacher.text)


async def test_when_the_store_fails_play_goes_on_and_a_code_is_offered():
    pupil = (await Teacher().begin()).pupil()
    open_store().close()
    open_store().path.write_bytes(b"not a database" * 100)
    await pupil.play()
    assert "Give your teacher this code" in pupil.text


async def test_a_deleted_class_is_gone_from_the_server():
    teacher = await Teacher().begin()
    code = teacher.own.code
    teacher.act("tab", "class")
    teacher.act("delete")
    assert "Forget" not in teacher.text and code not in str(teacher.stored)
    assert "There is no class" in Tab(f"lesson/{code}").text
