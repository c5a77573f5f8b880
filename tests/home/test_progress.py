"""The home page invites, resumes and shows progress, which moves between browsers as a file."""

import base64
import json
from datetime import timedelta
from pathlib import Path

import pytest

import stonehenge_nb as sh
from stonehenge_nb.learning.walkthroughs import steps_of
from stonehenge_widgets.screens.achievements import Progress
from tests.playing import played
from tests.tab import Tab

FILE = (Path(__file__).parents[1] / "fixtures" / "progress-1.json").read_bytes()
FORMAT_1_AS_2 = {
    "hurry": True,
    "daily/2026-12-27": "🟩🟩🟨🟩🟥 58",
    "daily/2026-12-28": "🟩🟩🟩🟩🟩 61",
    "level/stones": 2.5,
    "learned/stones": True,
    **dict.fromkeys(["beaten/pig/random", "beaten/stones/normal", "beaten/stones/strong"], True),
    **dict.fromkeys(["solved/star_gate/d4e5f6", "solved/stones/007", "solved/stones/a1b2c3"], True),
    **dict.fromkeys(["step/sun_moon/build", "step/sun_moon/get-cards"], True),
}


def downloaded(tab):
    tab.act("download")
    return json.loads(base64.b64decode(tab.requests[-1]["url"].partition(",")[2]))["kept"]


async def test_a_newcomer_is_told_how_long_how_hard_and_where_to_start():
    tab = Tab("")
    assert "Start hereStonesEasy · 15 min · 1–4 players" in tab.text.replace("\xa0", " ")
    assert tab.text.count("Start here") == 1 and "Carry on" not in tab.text
    assert all(f'href="#{to}"' in tab.html for to in ("puzzles", "daily", "lesson/teacher"))


async def test_home_resumes_games_and_walkthroughs_that_are_under_way(shelved):
    begun, over = played(sh.Match("stones", seed=1), 9), played(sh.Match("beanfield", seed=1), 99)
    tab = shelved("", over, begun, **{"learn/sun_moon": "Build"})
    assert "Sun & Moon Learning: step 3 of 11 Build" in tab.text and "Start here" not in tab.text
    [name] = tab.all("value")
    tab.act("resume", name)
    assert tab.page.screen.state == begun.state


async def test_a_walkthrough_with_every_step_done_is_learned():
    stored = {f"learn/stones/{step.title}": "done" for step in steps_of("stones")}
    assert "Learned" in Tab("", stored).text
    stored = dict([*stored.items()][1 : len(steps_of("stones"))])
    assert "Learned" not in Tab("", stored).text


@pytest.mark.parametrize(("seats", "beaten"), [(["You", "strong"], ["strong"]), (["A", "B"], [])])
async def test_a_win_over_a_bot_counts_when_it_is_played_here(seats, beaten):
    def won_by(seat):
        games = (played(sh.Match("stones", seats=seats, goal=1, seed=n), 99) for n in range(99))
        return next(match for match in games if match.state.winners == {seat})

    tab = Tab("play/stones")
    progress = Progress(tab.page.browser)
    for seat, expected in ((1, []), (0, beaten)):
        tab.act("open_file", file=won_by(seat).to_json().encode())
        assert progress.beaten("stones") == []
        match = tab.page.screen.match
        last = match.undo()
        tab.tell(type="stored")
        match.play(last)
        tab.tell(type="stored")
        assert progress.beaten("stones") == expected


async def test_a_streak_runs_to_yesterday_or_today_by_the_visitors_clock():
    tab = Tab("")
    progress, today = Progress(tab.page.browser), tab.page.browser.today()
    for ago in (1, 2, 4):
        progress.finish_daily(today - timedelta(ago), "5/5")
    assert progress.streak() == 2
    progress.finish_daily(today, "3/5")
    progress.finish_daily(today, "5/5")
    assert (progress.streak(), progress.daily(today)) == (3, "3/5")
    tab.go("")
    assert "3-day streak ✓" in tab.text
    dates = []
    for minutes in (-720, 720):
        tab.page.browser.hear({"minutesEast": minutes})
        dates.append(tab.page.browser.today())
    assert dates[1] - dates[0] == timedelta(1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_format_1_opens_whole_however_an_editor_saved_it(encoding):
    tab = Tab("progress")
    tab.act("merge", file=FILE.decode().replace("\n", "\r\n").encode(encoding))
    assert "Added that file's progress." in tab.text
    assert downloaded(Tab("progress", tab.stored)) == FORMAT_1_AS_2
    assert "Learned2 puzzlesBeat the strong bot" in Tab("", tab.stored).text


@pytest.mark.parametrize(("others", "level"), [(0, 2.5), (3, 1.0)])
async def test_a_file_adds_to_what_is_here(others, level):
    tab = Tab("progress", {"progress/daily/2026-12-28": "mine"})
    progress = Progress(tab.page.browser)
    for number in range(others):
        progress.solve("stones", f"own {number}")
    progress.set_level("stones", 1.0)
    progress.beat("stones", "random")
    tab.act("merge", file=FILE)
    assert (len(progress.solved("stones")), progress.level("stones")) == (others + 2, level)
    assert progress.beaten("stones") == ["random", "normal", "strong"]
    assert downloaded(tab)["daily/2026-12-28"] == "mine"
    tab.act("merge", file=FILE)
    assert "here already" in tab.text


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b" ", "empty"),
        (FILE[:-40], "cut off, at line"),
        (FILE.replace(b'progress": 1', b'progress": 3'), "format 3"),
        (b'{"stonehenge_progress": 2, "kept": {"sound": true, "level/stones": "x"}}', "cannot be"),
        (b'{"stonehenge_progress": 2, "kept": {"sloved/a/b": true}}', "Did you mean 'solved'"),
        (FILE.replace(b"2026-12-28", b"28/12/2026"), "'28/12/2026' is not a date"),
        (FILE.replace(b'"strong"', b'"best"'), "no bot level 'best'"),
        (FILE.replace(b"2.5", b"NaN"), "not a number"),
        (FILE.replace(b'"solved"', b'"sloved"'), "Did you mean 'solved'"),
        (FILE.replace(b"true", b'"no"'), "true or false"),
        (FILE.replace(b"Build", b"Bu\xefld"), "UTF-8"),
        (sh.Match("stones").to_json().encode(), "saved game"),
        (b"[" * 100_000, "cannot be read"),
        (b" " * 8_000_001, "limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_faulty_file_is_refused_with_its_cause_and_changes_nothing(data, words):
    tab = Tab("progress", {})
    tab.act("merge", file=data)
    assert words in tab.text and tab.stored == {}
