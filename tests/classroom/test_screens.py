"""A pair's pages, with no teacher leading them."""

import asyncio
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from stonehenge_nb.classroom.first_lesson.designs import Trial
from stonehenge_nb.classroom.first_lesson.steps import CORE, STEPS, Plan
from stonehenge_widgets.classroom.keeping import SHEET
from tests.classroom.helpers import EVERY_STEP, FIXTURES, ODD_SETUPS, USUAL, Tab, Teacher


async def whole_lesson(setup=USUAL):
    """Do as each instruction says, and nothing else."""
    tab = Tab(f"lesson/{Plan(setup, tuple(STEPS)).word}")
    await tab.play()
    for step in list(STEPS)[1:]:
        tab.open(step)
        for _ in range(4):
            task = re.search('data-key="task"><span>(.*?)<', tab.html)
            if not task or "<textarea" in tab.html.partition('data-key="after"')[2]:
                break
            if space := re.match(r"Choose space (\d+)", task[1]):
                tab.act("pick", space[1])
            if "Round the track" in task[1]:
                tab.act("roll_from", "")
            tab.force("guess", 0)
            tab.force("simulate", 100 if step == "design" else 10_000)
            tab.force("roll", 10_000 if "sh-times" in tab.html else "")
            await tab.until(lambda: "<progress" not in tab.html)
        tab.act("note", "Because.", at=step)
        for action, value in [("reveal", ""), ("chart", "spaces"), ("show_exact", "on")]:
            tab.force(action, value)
        assert "sh-notice" not in tab.html
    assert tab.html.count(', done"') == len(STEPS)
    tab.act("our_work")
    tab.act("sign", "<b>Zoë</b>")
    tab.press("Download our answers")
    return tab


@pytest.mark.parametrize("setup", ODD_SETUPS)
async def test_the_whole_lesson_works_for_an_odd_setup(setup):
    page = (await whole_lesson(setup)).downloaded
    assert str(setup) in page
    assert "&lt;b&gt;Zoë" in page


def test_the_first_lesson_loads_neither_matplotlib_nor_scipy():
    script = (
        "import asyncio, sys; from tests.classroom.test_screens import *\n"
        "async def both():\n"
        "    await whole_lesson(); teacher = await Teacher().begin(STEPS)\n"
        "    for step in STEPS:\n"
        "        teacher.bring(step); teacher.reveal(0 if step in ('play', 'design') else 2)\n"
        "        assert f'data-key={chr(34)}{step}' in teacher.projector().html\n"
        "    teacher.act('tab', 'print'); await teacher.print('board')\n"
        "    assert 'Start on 18' in teacher.printed\n"
        "asyncio.run(both()); print({'numpy', 'scipy', 'matplotlib'} & set(sys.modules))"
    )
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", script], cwd=root).strip() == b"{'numpy'}"


async def test_the_lesson_starts_with_play_and_takes_one_click_a_roll():
    tab = Tab("lesson/goal6")
    assert tab.step == "play"
    made = []
    while "Game over" not in tab.text:
        if moves := tab.all("move"):
            made.append(moves[0])
            tab.act("move", moves[0])
        await asyncio.sleep(0)
    assert set(made) == {"roll"}
    assert f"Our tally {len(made)} rolls" in tab.text


async def test_a_pair_can_place_their_own_stones():
    tab = Tab("lesson/goal2-trackpPpP")
    tab.act("helped", "")
    tab.act("move", "roll")
    await tab.until(lambda: any(move.startswith("place") for move in tab.all("move")))


async def test_nothing_shows_before_a_prediction_and_no_answer_before_a_try():
    tab = Tab(EVERY_STEP)
    tab.act("step", "two")
    for action, value in [("roll", 100), ("reveal", ""), ("predict", "")]:
        tab.force(action, value)
    assert "Choose an answer first" in tab.text
    assert "sh-chart" not in tab.html
    tab.act("predict", totals="1")
    tab.force("predict", totals="2")
    tab.force("reveal")
    assert "You said: They are equally likely" in tab.text
    assert "Answer:" not in tab.text
    tab.act("roll", 1)
    tab.act("roll", 100)
    tab.act("reveal")
    assert "101 so far" in tab.text
    assert "Answer: 7 is more likely" in tab.text


@pytest.mark.parametrize("step", CORE)
async def test_a_core_step_gives_one_instruction_which_can_be_read_aloud_and_help(step):
    tab = Tab("lesson/goal6")
    for arrive in (lambda: tab.act("step", step), lambda: tab.open(step)):
        arrive()
        assert len(re.findall('class="sh-task sh-spoken"|<form class="sh-question', tab.html)) == 1
        assert len(tab.all("speak")) == 2
        assert "<summary>Help" in tab.html


async def test_a_design_is_judged_against_the_classs_game_and_a_bad_one_changes_nothing():
    tab = Tab(EVERY_STEP)
    tab.open("design")
    tab.act("pick", 5)
    tab.act("retype", track="SAFE SAFE +1 +1", die="1 1 1 1 1 1")
    assert "no P1 or P2" in tab.text
    assert "Space 5 from R1 to P2" in tab.text
    tab.press("Longer")
    tab.act("simulate", 10_000)
    await tab.until("Your games are shorter")
    bands = re.findall(r"\d+(?:–\d+|\+): ([\d,]+), before", tab.text)
    assert sum(int(games.replace(",", "")) for games in bands) == 10_000
    tab.act("undo")
    assert "Nothing changed" in tab.text


def test_a_design_too_close_to_call_is_not_handed_in_as_the_same():
    words = Trial(USUAL.slug, predicted=0, found=1, mean=25).words(USUAL)
    assert "We said shorter. Games were too close to call" in words


async def test_a_long_simulation_shows_progress_answers_clicks_and_stops():
    tab = Tab("lesson/goal16-stepsj")
    tab.press("Longer")
    tab.act("simulate", 100_000)
    await asyncio.sleep(0.03)
    tab.act("brush", "R1")
    assert "<progress" in tab.html
    tab.act("stop")
    await asyncio.sleep(0.03)
    assert len(tab.page.background.tasks) == 1  # the watch on the teacher
    assert "Stopped." in tab.text


async def test_a_class_code_is_refused_where_no_server_is_shared():
    assert "Class codes do not work here" in Tab("lesson/BCDFG").text


@pytest.mark.parametrize("text", ["{", "[]", '{"format": 3}'])
@pytest.mark.parametrize("key", ["lesson", "lesson-teacher"])
async def test_unreadable_work_is_named_and_not_lost(key, text):
    tab = Tab(key.replace("-", "/"), {key: text})
    assert "cannot be read" in tab.text
    assert tab.stored[key] == text


@pytest.mark.parametrize("version", [1, 2, 3])
async def test_what_a_browser_stored_still_opens(version):
    stored = json.loads((FIXTURES / f"browser-{version}.json").read_text(encoding="utf-8"))
    pupil = Tab("lesson", dict(stored))
    pupil.carry_on()
    assert (pupil.step, pupil.html.count('data-action="step"')) == ("exit", len(STEPS))
    pupil.act("step", "pool")
    assert "You said: One pair's. Answer:" in pupil.text
    pupil.act("step", "play")
    assert ("sh-notice" in pupil.html, "Our tally 1 roll" in pupil.text) == (False, True)
    pupil.act("our_work")
    pupil.press("Download our answers")
    assert "They settle down." in pupil.downloaded
    assert "We said shorter" in pupil.downloaded
    assert Teacher(stored=stored).games() == [("Zoë", 4, 6, 3, 5, 5, 7)]


async def test_two_tabs_add_to_one_set_of_answers_and_one_game():
    first = Tab(EVERY_STEP)
    second = first.twin()
    second.open("play")
    first.open("two")
    first.act("note", "From the first tab.", at="two")
    assert "Roll twice:" in first.text
    assert "Our tally 0 rolls" in second.text
    await first.play()
    assert "Game over" in second.text
    second.open("due")
    (sheet,) = first.kept.all(SHEET).values()
    assert set(sheet.answers) == {"totals", "due"}
    assert (sheet.notes, len(sheet.codes)) == ({"two": "From the first tab."}, 1)

    first.act("our_work")
    first.press("Yes, delete")
    second.press("Start")
    second.open("due")
    (sheet,) = first.kept.all(SHEET).values()
    assert (set(sheet.answers), sheet.notes) == ({"due"}, {})
