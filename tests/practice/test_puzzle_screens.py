"""Solving puzzles on the page: tries, hints, the level, links, paper and the daily set."""

import asyncio
import functools
import re
from datetime import date, timedelta

import pytest

import stonehenge_nb as sh
from stonehenge_nb.bots.brain import finish
from stonehenge_nb.games import INCLUDED
from stonehenge_nb.learning.puzzles import daily
from stonehenge_widgets.screens.achievements import Progress
from stonehenge_widgets.screens.browser import Browser
from tests.playing import play_on
from tests.tab import Tab

DAY = date(2027, 3, 14)
KINDS = {(p.game, p.kind.name): p for game in INCLUDED for p in sh.puzzles(game)}


def in_a_loop(test):
    return functools.wraps(test)(lambda *given, **named: asyncio.run(test(*given, **named)))


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    days = [DAY]
    monkeypatch.setattr(Browser, "today", lambda self: days[-1])
    monkeypatch.setattr(daily, "_BUDGET", 8)
    return days


def shown(tab):
    return tab.page.screen.tutor.puzzle


def play(tab, moves):
    for move in moves:
        tab.act("typed", move=str(move))


def solve(tab):
    play(tab, shown(tab).solutions[-1])
    assert "Solved." in tab.text


def miss(tab):
    play(tab, shown(tab).proof.wrong[-1].moves)


def progress(tab):
    return Progress(tab.page.browser)


def linked(puzzle):
    return Tab(f"puzzles/{puzzle.game}/{puzzle.id}")


@pytest.mark.parametrize("puzzle", KINDS.values(), ids=map("-".join, KINDS))
@in_a_loop
async def test_a_wrong_try_fails_then_comes_a_hint_then_the_reason_and_the_rule(puzzle):
    tab, kind = linked(puzzle), puzzle.kind
    assert puzzle.goal in tab.text and puzzle.setting in tab.text and kind.method not in tab.text
    miss(tab)
    assert tab.page.screen.state != puzzle.position
    assert "Try again" in tab.text and "Solved" not in tab.text and "sh-odds" not in tab.html
    tab.act("retry")
    assert tab.page.screen.state == puzzle.position and kind.method in tab.text
    play(tab, puzzle.solutions[0])
    assert puzzle.reason in tab.text and "sh-because" in tab.html
    assert ("sh-odds" in tab.html) == bool(kind.odds)
    assert progress(tab).solved(puzzle.game) == {puzzle.id}


@pytest.mark.parametrize("puzzle", KINDS.values(), ids=map("-".join, KINDS))
@in_a_loop
async def test_hints_lead_to_the_answer_which_then_does_not_count(puzzle):
    tab = linked(puzzle)
    for _ in range(3):
        tab.act("hint")
    while move := tab.page.screen.tutor.solution:
        assert re.search(r"Try \w+ing\b", tab.text) and "data-hinted" in tab.html
        tab.act("move", move)
    assert "Solved." in tab.text and not progress(tab).solved(puzzle.game)


@in_a_loop
async def test_a_try_of_two_moves_is_judged_whole_and_can_be_taken_back():
    puzzle = KINDS["stones", "lock"]
    tab, right = linked(puzzle), puzzle.solutions[0]
    stray = next(m for m in map(str, puzzle.position.legal_moves()) if m not in right)
    for action in ("retry", "hint"):
        play(tab, [stray])
        assert "Try again" not in tab.text and "Undo" in tab.text
        tab.act(action)
        assert tab.page.screen.state == puzzle.position
    play(tab, ["place z9", "roll"])  # refused, and so no try at all
    assert tab.page.screen.state == puzzle.position
    solve(tab)


@in_a_loop
async def test_the_boards_aids_are_put_away_until_it_is_solved():
    tab = linked(KINDS["star_gate", "deduce"])
    assert "Notepad" not in tab.text
    miss(tab)
    assert "Notepad" not in tab.text and tab.page.screen.tutor.view.last_round is None
    tab.act("retry")
    solve(tab)
    assert "Notepad" in tab.text
    tab = linked(KINDS["sun_moon", "furthest"])
    tab.act("pick", shown(tab).solutions[0][0].split()[1] + " build")
    assert "up to" not in tab.text


@in_a_loop
async def test_the_level_follows_the_solver_and_outlasts_a_reload():
    tab, seen = Tab("puzzles/stones"), []
    for is_clean in [True] * 7 + [False] * 2:
        seen.append(shown(tab))
        if not is_clean:
            miss(tab)
            tab = Tab("puzzles/stones", tab.stored)  # which does not wipe out the slip
            assert shown(tab) is seen[-1]
        solve(tab)
        tab.act("next")
    assert [puzzle.level for puzzle in seen] == [1, 1, 1, 2, 2, 2, 2, 3, 2]
    assert len(set(seen)) == 9 and "9 of" in tab.text
    tab.act("level", 3)
    assert shown(tab).level == 3
    tab.go("puzzles")
    assert "Level 3 · 9 of" in tab.text


@in_a_loop
async def test_skipping_goes_round_a_level_and_a_finished_game_still_serves():
    level = [puzzle for puzzle in sh.puzzles("beanfield") if puzzle.level == 1]
    tab, seen = Tab("puzzles/beanfield"), set()
    for _ in level:
        seen.add(shown(tab))
        tab.act("next")
    assert seen == set(level)
    for puzzle in sh.puzzles("beanfield"):
        progress(tab).solve("beanfield", puzzle.id)
    tab.act("next")
    solve(tab)


@in_a_loop
async def test_a_link_opens_its_puzzle_and_leads_on_to_others():
    puzzle = sh.puzzles("stones")[-1]
    tab = linked(puzzle)
    assert tab.all("copy") == [f"http://192.168.1.5:8866/#puzzles/stones/{puzzle.id}"]
    tab.act("next")
    assert tab.route == "puzzles/stones" and shown(tab).level == 1
    tab.go("puzzles/stones/nothing")
    assert "Stones has no puzzle 'nothing'" in tab.text
    tab.go("daily/chess")
    assert "There is no game 'chess'" in tab.text


@pytest.mark.parametrize("game", INCLUDED)
@in_a_loop
async def test_a_printed_set_has_its_answers_apart_and_the_next_is_another(game):
    tab = Tab("puzzles")
    for _ in range(2):
        tab.act("print", game=game, level="2")
    first, second = (request["html"] for request in tab.requests if request["kind"] == "print")
    questions, answers = first.split("<h1>Answers</h1>")
    puzzles = [puzzle for puzzle in sh.puzzles(game) if f"/{puzzle.id}" in answers]
    assert [puzzle.level for puzzle in puzzles] == [2] * 6 and questions.count("<section>") == 6
    for puzzle in puzzles:
        answer = f"“{', '.join(puzzle.solutions[0])}”"
        assert answer in answers and answer not in questions and f"/{puzzle.id}" not in second


def test_the_daily_puzzles_mix_the_levels_and_do_not_repeat_for_two_months():
    days = [DAY + timedelta(n) for n in range(60)]
    for game in INCLUDED:
        assert len({daily.puzzle_of(day, game) for day in days}) == len(days)
    assert all({daily.puzzle_of(day, g).level for g in INCLUDED} == {1, 2, 3} for day in days)


@in_a_loop
async def test_five_puzzles_make_a_streak_and_a_result_that_spoils_nothing(calendar):
    tab = Tab(f"daily/{next(iter(INCLUDED))}")
    miss(tab)
    tab = Tab(tab.route, tab.stored)
    for game in INCLUDED:
        assert progress(tab).streak() == 0
        tab.go(f"daily/{game}")
        assert shown(tab) is daily.puzzle_of(DAY, game)
        solve(tab)
    tab.go("daily")
    assert "Sunday 14 March" in tab.text and "Streak: 1 day." in tab.text
    shared = "Stonehenge daily, 2027-03-14\n🟨🟩🟩🟩🟩\nhttp://192.168.1.5:8866/#daily"
    assert f'data-copy="{shared}"' in tab.html

    calendar.append(DAY + timedelta(1))  # with the page still open
    tab.go("daily")
    assert "Monday" in tab.text and "Streak: 1 day." in tab.text and "data-copy" not in tab.html
    tab.go("daily/stones")
    assert shown(tab) is daily.puzzle_of(calendar[-1], "stones") and "Solved." not in tab.text


def wait(tab, hours):
    tab.tell(type="stored", now=1000 * (tab.page.browser.now().timestamp() + 3600 * hours))


@in_a_loop
async def test_a_set_begun_before_midnight_counts_if_it_is_finished_after(calendar):
    tab = Tab("")
    for game in INCLUDED:
        tab.go(f"daily/{game}")
        if game == "hippie_festival":
            calendar.append(DAY + timedelta(1))
            assert "Sunday" in Tab("daily", tab.stored).text
        assert shown(tab) is daily.puzzle_of(DAY, game)
        solve(tab)
    tab.go("daily")
    assert "Monday" in tab.text and "Streak: 1 day." in tab.text


@pytest.mark.parametrize(
    "leave", [lambda tab: wait(tab, 8), lambda tab: (wait(tab, 0), tab.act("move_on"))]
)
@in_a_loop
async def test_yesterdays_set_ends_with_a_long_break_or_when_asked(calendar, leave):
    puzzle = Tab("daily/stones")
    listing = Tab("daily", puzzle.stored)
    calendar.append(DAY + timedelta(1))
    leave(listing)
    wait(puzzle, 8)
    assert "Monday" in listing.text and shown(puzzle) is daily.puzzle_of(calendar[-1], "stones")


@in_a_loop
async def test_a_move_in_yesterdays_tab_leaves_todays_results(calendar):
    old = Tab("daily/deal")
    old.act("move", old.all("move")[0])
    calendar.append(DAY + timedelta(1))
    wait(old, 12)
    new = Tab("daily", old.stored)
    wait(new, 12)
    new.go("daily/deal")
    new.act("move", new.all("move")[-1])
    before = new.page.screen.match.history
    play_on(old.page.screen.table)
    old.act("pick")
    old.act("move", old.all("move")[0])
    assert Tab("daily/deal", old.stored).page.screen.match.history[: len(before)] == before


@in_a_loop
async def test_the_deal_is_everybodys_cannot_be_undone_and_is_set_against_par():
    tab = Tab("daily/deal")
    cards = []
    while not (state := tab.page.screen.state).is_over:
        cards.append(state.card)
        tab.page.screen.table.play(state.legal_moves()[0])
        play_on(tab.page.screen.table)
        if len(cards) == 20:
            for action in ("undo", "hint", "play_from_here"):
                tab.force(action, 0)
            assert "Undo" not in tab.text and "Hint" not in tab.text
            tab.page.close()
            tab = Tab("daily/deal", tab.stored)
    other = daily.deal_of(DAY)
    while not other.state.is_over:
        other.play(other.state.legal_moves()[-1])
    assert other.state.deck == state.deck and len(cards) > 56
    assert daily.deal_of(DAY + timedelta(1)).history[:64] != other.history[:64]

    tab.act("pick")
    tab.go("daily")  # leaving the deal does not lose the par
    await tab.until("below par")
    par, score = finish(daily.par_of(DAY)), state.scores[0]
    assert f"{score} freed, {par - score} below par" in tab.text and par > 50
