import asyncio
import base64
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from stonehenge_nb.classroom.first_lesson import STEPS
from stonehenge_nb.classroom.work import Trial
from stonehenge_widgets.classroom.keeping import store
from stonehenge_widgets.classroom.pupil.design_stage import trial_words
from tests.classroom.helpers import FIXTURES, LOADED, ODD_SETUPS, USUAL, Tab


@pytest.fixture(autouse=True)
def own_store(tmp_path, monkeypatch):
    monkeypatch.setenv("STONEHENGE_DATA", str(tmp_path))
    monkeypatch.delenv("STONEHENGE_SHARED", raising=False)
    store.cache_clear()
    yield
    store().close()
    store.cache_clear()


@pytest.fixture
def shared(monkeypatch):
    monkeypatch.setenv("STONEHENGE_SHARED", "1")


def downloaded(tab):
    url = [request for request in tab.requests if request["kind"] == "download"][-1]["url"]
    return base64.b64decode(url.partition(",")[2]).decode()


def begin(**form):
    teacher = Tab("lesson/teacher")
    teacher.act("begin", **form)
    return teacher, json.loads(teacher.stored["lesson-teacher"])["classes"][-1]


async def whole_lesson(route="lesson"):
    tab = Tab(route)
    await tab.play()
    for step in STEPS:
        tab.open(step)
        for action in ("roll", "simulate"):
            if f'data-action="{action}"' in tab.html:
                tab.act(action, 10_000)
        if step in ("pool", "lengths"):
            await tab.until("The computer has played")
        if step == "design":
            tab.act("try", guess="shorter", games="100")
            await tab.until("Your games are")
        for action, value in [("strip", ""), ("reveal", ""), ("of", "spaces"), ("way", "round")]:
            tab.act(action, value)
        assert "sh-notice" not in tab.html
    assert tab.html.count(', done"') == len(STEPS)
    tab.act("download", names="<b>Zoë</b>")
    return tab


@pytest.mark.parametrize("setup", ODD_SETUPS)
async def test_the_whole_lesson_works_for_an_odd_setup(setup):
    page = downloaded(await whole_lesson(f"lesson/{setup.slug}"))
    assert str(setup) in page
    assert "&lt;b&gt;Zoë" in page


def test_the_first_lesson_loads_neither_matplotlib_nor_scipy():
    script = (
        "import asyncio, sys; from tests.classroom.test_screens import *\n"
        "async def both():\n"
        "    await whole_lesson(); teacher, _ = begin()\n"
        "    for tab in 'faces lengths votes kit'.split():\n"
        "        teacher.act('tab', tab); teacher.act('answers')\n"
        "    teacher.act('kit', 'board'); await teacher.until('Ready')\n"
        "    assert 'Start on 18' in teacher.requests[-1]['html']\n"
        "asyncio.run(both()); print({'numpy', 'scipy', 'matplotlib'} & set(sys.modules))"
    )
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", script], cwd=root).strip() == b"{'numpy'}"


async def test_nothing_shows_before_a_prediction_and_no_answer_before_a_try():
    tab = Tab()
    tab.act("step", "two")
    for action in ("roll", "reveal", "predict"):
        tab.act(action, 100)
    assert "Choose an answer first" in tab.text
    assert "sh-chart" not in tab.html
    tab.act("predict", totals="1")
    tab.act("predict", totals="2")
    tab.act("reveal")
    assert "You said: They are equally likely" in tab.text
    assert "Answer:" not in tab.text
    tab.act("roll", 1)
    tab.act("roll", 100)
    tab.act("reveal")
    assert "101 so far" in tab.text
    assert "Answer: 7 is more likely" in tab.text


async def test_a_design_is_judged_against_the_classs_game_and_a_bad_one_changes_nothing():
    tab = Tab()
    tab.open("design")
    tab.act("pick", 5)
    tab.act("typed_design", track="SAFE SAFE +1 +1", **{f"face{n}": "1" for n in range(1, 7)})
    assert "no P1 or P2" in tab.text
    assert "Space 5 from R1 to P2" in tab.text
    tab.act("try", guess="longer", games="10000")
    await tab.until("Your games are shorter")
    bands = re.findall(r"\d+(?:–\d+|\+): ([\d,]+), before", tab.text)
    assert sum(int(games.replace(",", "")) for games in bands) == 10_000
    tab.act("undo_design")
    assert "Nothing changed" in tab.text


def test_a_design_too_close_to_call_is_not_handed_in_as_the_same():
    words = trial_words(Trial(USUAL.slug, predicted=0, found=1, mean=25), USUAL)
    assert "We said shorter. Games were too close to call" in words


async def test_the_projector_numbers_predictions_as_the_pupils_steps(shared):
    teacher, _ = begin()
    teacher.act("tab", "votes")
    last = re.findall("<option.*?>(.*?)<", teacher.html)[-3:]
    assert last == ["7. Is it due?", "7. Is it due? (question 2)", "9. Finish"]


async def test_the_lengths_say_how_many_games_they_leave_out():
    teacher, _ = begin()
    teacher.act("paste", tallies="pair,rolls,winner\nA,1 2 3,first\nB,4 5,\nC,6,")
    teacher.act("tab", "lengths")
    assert "1 finished game, and 2 with no winner left out" in teacher.text


async def test_a_long_simulation_shows_progress_answers_clicks_and_stops():
    tab = Tab("lesson/goal16")
    tab.open("design")
    tab.act("try", guess="longer", games="100000")
    await asyncio.sleep(0.03)
    tab.act("brush", "R1")
    assert "<progress" in tab.html
    tab.act("stop")
    await asyncio.sleep(0.03)
    assert not tab.page.background.tasks
    assert "Stopped." in tab.text


async def test_without_a_shared_server_a_tally_code_carries_the_game():
    teacher, _ = begin(track=" ".join(LOADED.track), die="1 0 1 1 2 5", goal="5")
    assert LOADED.slug in teacher.text
    ours, stranger = Tab(), Tab()
    ours.act("join", **{"class": LOADED.slug})
    stranger.act("join", **{"class": "BCDFG"})
    assert "Class codes do not work here" in stranger.text
    await ours.play()
    stranger.open("play")
    stranger.act("tally")
    stranger.act("real", rolls="3 5 1 6", winner="")
    first, second = (re.search("<code>(.*?)</code>", tab.html)[1] for tab in (ours, stranger))
    teacher.act("paste", tallies=f"{first}\n{second}\n{first}")
    assert "Added 1 tally. Left out: 1." in teacher.text
    assert "another track or die" in teacher.text
    reloaded = Tab("lesson/teacher", teacher.stored)
    reloaded.act("export")
    assert first in downloaded(reloaded)


async def test_work_done_before_joining_counts_and_the_next_class_starts_clean(shared):
    (teacher, first), (_, second), pupil = begin(), begin(), Tab()
    await pupil.play()
    pupil.act("join", **{"class": first["code"]})
    await teacher.until("The class 1 game")
    later = Tab(f"lesson/{second['code']}", pupil.stored)
    assert (later.route, f"Class {second['code']}" in later.text) == ("lesson", True)
    later.act("step", "play")
    assert "Lock in our answer" in later.text


async def test_the_kits_button_says_why_it_cannot_make_a_page():
    teacher = Tab("lesson/teacher")
    teacher.act("kit", "lesson-1-plan", track="R1 R1 R1 P1 R1 R1 -1 +1", goal="16")
    await teacher.until("None of the first 200 games ended")
    assert "Working out" not in teacher.text


async def test_a_second_kit_button_replaces_the_first():
    teacher = Tab("lesson/teacher")
    teacher.act("kit", "all", die="1 2 3 4 5 6")
    await asyncio.sleep(0)
    teacher.act("kit", "lesson-1-plan", die="6 5 4 3 2 1")
    await asyncio.sleep(0)
    teacher.act("nothing")
    assert "Working out" in teacher.text
    await teacher.until("Ready")
    (made,) = (each for each in teacher.requests if each["kind"] in ("print", "download"))
    assert "Lesson 1 plan" in made["html"]


async def test_the_kits_button_downloads_everything():
    teacher = Tab("lesson/teacher")
    teacher.act("kit", "all", track="P1 P2 P1 P2", die="1 0 0 0 0 0", goal="1")
    await teacher.until("Ready")
    assert teacher.requests[-1]["name"] == "stones-kit.zip"


async def test_the_private_link_opens_the_class_and_leaves_the_address_bar(shared):
    _, own = begin()
    right = Tab(f"lesson/teacher/{own['code']}/{own['key']}")
    assert (right.route, own["code"] in right.text) == ("lesson/teacher", True)
    assert own["key"] not in right.html
    wrong = Tab(f"lesson/teacher/{own['code']}/{'0' * 32}")
    assert "Only the teacher's private link" in wrong.text
    assert "Start a class" in wrong.text


async def test_when_the_store_fails_play_goes_on_and_a_code_is_offered(shared):
    _, own = begin()
    pupil = Tab(f"lesson/{own['code']}")
    store().close()
    store().path.write_bytes(b"not a database" * 100)
    await pupil.play()
    assert "Give your teacher this tally code" in pupil.text


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"format": 2}', '{"format": 1, "sheets": [{"slug": 3}]}']
)
@pytest.mark.parametrize("key", ["lesson", "lesson-teacher"])
async def test_unreadable_work_is_set_aside_and_not_lost(key, text):
    tab = Tab(key.replace("-", "/"), {key: text})
    assert "set aside" in tab.text
    assert tab.stored[f"{key}-unread"] == text


async def test_work_of_the_first_format_still_opens():
    stored = json.loads((FIXTURES / "browser-1.json").read_text(encoding="utf-8"))
    pupil = Tab("lesson", dict(stored))
    pupil.act("download")
    assert "They settle down." in downloaded(pupil)
    assert "We said shorter" in downloaded(pupil)
    pupil.act("step", "play")
    assert "sh-notice" not in pupil.html
    assert "The class 1 game, 30 rolls" in Tab("lesson/teacher", stored).text


async def test_two_tabs_add_to_one_set_of_answers_and_one_game():
    first = Tab()
    second = first.twin()
    second.open("play")
    first.open("two")
    first.act("note", "From the first tab.", at="two")
    assert "Roll twice:" in first.text
    assert "Our tally 0 rolls" in second.text
    await first.play()
    assert "Game over" in second.text
    second.open("due")
    (sheet,) = json.loads(first.stored["lesson"])["sheets"]
    assert set(sheet["answers"]) == {"even", "totals", "due", "mixed"}
    assert (sheet["notes"], len(sheet["codes"])) == ({"two": "From the first tab."}, 1)

    first.act("clear", "yes")
    second.open("start")
    (sheet,) = json.loads(first.stored["lesson"])["sheets"]
    assert (set(sheet["answers"]), sheet["notes"]) == ({"scale"}, {})


async def test_a_second_tab_follows_the_first_into_a_class(shared):
    (teacher, own), first = begin(), Tab()
    second = first.twin()
    first.act("join", **{"class": own["code"]})
    await second.play()
    await teacher.until("The class 1 game")
    assert f"sent to class {own['code']}" in second.text


async def test_two_teachers_tabs_keep_each_others_classes_and_tallies():
    first, _ = begin()
    second = first.twin()
    second.act("paste", tallies="A: 1 1 1 1 1 1")
    first.act("paste", tallies="B: 2 2 2 2 2 2")
    second.act("another")
    second.act("begin", goal="3")
    first.act("paste", tallies="C: 3 3 3 3 3 3")
    second.act("reset", "yes")
    classes = json.loads(first.stored["lesson-teacher"])["classes"]
    pairs = {own["slug"]: [pair for _, pair in own["entries"]] for own in classes}
    assert pairs == {"goal6": ["A", "B", "C"], "goal3": []}
