import json
import math
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stonehenge_nb.classroom.first_lesson.steps import STEPS, Plan
from stonehenge_nb.classroom.leading import classes, reports
from stonehenge_nb.classroom.leading.classes import Class, ClassError
from stonehenge_nb.classroom.leading.reports import CHOICES, Report, take_reports
from stonehenge_nb.classroom.leading.schema import SCHEMA
from stonehenge_nb.classroom.leading.served import KEPT_DAYS, ServedClass, open_store
from stonehenge_nb.classroom.tallies import InvalidTally, Tally
from stonehenge_nb.storage import Store
from stonehenge_widgets.guests.upkeep import sweep
from tests.classroom.helpers import FIXTURES, LOADED, USUAL, played


@pytest.fixture
def store():
    with closing(open_store()) as opened:
        yield opened


@pytest.fixture
def teacher(store):
    return ServedClass.create(store, Class.beginning(Plan(USUAL)))


@pytest.fixture
def pupil(store, teacher):
    return ServedClass(store, f" {teacher.code.lower()} ")


def game(seed, **options):
    return Tally.of_match(played(seed, **options))


def send(served, voter, *games, round=0, **answers):
    return served.send(Report(voter, answers=answers, codes=tuple(g.code for g in games)), round)


def change(served, method, *arguments):
    with served.changing() as own:
        method(own, *arguments)


def add(teacher, *games):
    change(teacher, Class.add, games)


def test_a_game_counts_once_however_often_and_by_whoever_it_is_sent(teacher, pupil):
    half, whole = game(1, steps=20), game(1)
    add(teacher, half)
    send(pupil, "a", whole)
    send(pupil, "b", half)
    add(teacher, half, whole)
    assert pupil.tallies() == [whole]


def test_only_like_games_pool_and_a_refusal_adds_nothing(teacher, pupil):
    with pytest.raises(InvalidTally, match="cannot pool"):
        add(teacher, game(1), game(2, setup=LOADED))
    with pytest.raises(InvalidTally, match="another track"):
        send(pupil, "a", game(2, setup=LOADED))
    assert teacher.read().tallies == []


def test_only_the_teachers_key_steers_or_reads_what_pairs_wrote(store, teacher, pupil):
    send(pupil, "a", game(1))
    others_key = ServedClass.create(store, Class.beginning(Plan(USUAL))).key
    for attempt in (
        pupil.read,
        pupil.delete,
        lambda: change(pupil, Class.reset),
        lambda: ServedClass(store, teacher.code, ""),
        lambda: ServedClass(store, teacher.code, others_key),
    ):
        with pytest.raises(ClassError, match="private link"):
            attempt()
    assert teacher.read().tallies == [game(1)]
    with store.reading() as db:
        assert teacher.key not in "".join(db.iterdump())


def test_what_the_teacher_takes_out_stays_out_until_she_puts_it_back(teacher, pupil):
    send(pupil, "a", game(1), game(2))
    change(teacher, Class.remove, [game(1).identity])
    send(pupil, "a", game(1), game(2), due=2)
    assert pupil.tallies() == [game(2)]
    add(teacher, game(1))
    assert pupil.tallies() == [game(1), game(2)]
    change(teacher, Class.reset)
    with pytest.raises(ClassError, match="started the class again"):
        send(pupil, "a", game(2), due=2)
    assert (pupil.tallies(), teacher.read().votes("due")) == ([], {})


def test_each_pair_has_one_vote_live_or_by_code_and_classes_are_apart(store, teacher, pupil):
    other = ServedClass.create(store, Class.beginning(Plan(USUAL)))
    for voter, choice in (("aaaaa1", 2), ("aaaaa1", 1), ("b", 2), ("c", 0)):
        send(pupil, voter, due=choice)
    change(teacher, Class.add, [], [Report("aaaaa", answers={"due": 2, "exit": 1})])
    now = teacher.read()
    assert (now.votes("due"), now.votes("exit"), other.read().pairs) == ({0: 1, 2: 2}, {1: 1}, [])


def test_pairs_whose_marks_are_alike_get_different_names_and_keep_them(pupil):
    given = [send(pupil, f"00000{n}") for n in (*range(20), 0)]
    assert (len(set(given)), given[0]) == (20, given[-1])
    assert math.lcm(len(reports.LOOKS), len(reports.ANIMALS)) > 10 * classes.MOST_PAIRS


@given(
    st.integers(0, 16**5 - 1),
    st.fixed_dictionaries({}, optional={q: st.integers(0, n - 1) for q, (_, n) in CHOICES.items()}),
)
def test_twelve_characters_carry_every_prediction(mark, answers):
    report = Report(f"{mark:05x}", answers=answers)
    text = f"ours: {(code := report.code(USUAL))}!"
    assert (len(code), take_reports(text, USUAL)) == (14, ("ours: !", [report]))
    assert take_reports(text, LOADED) == (text, [])


def test_a_prediction_code_of_the_first_format_still_reads():
    saved = json.loads((FIXTURES / "predictions-1.json").read_text(encoding="utf-8"))
    assert take_reports(saved["code"], USUAL)[1] == [
        Report(saved["mark"], answers=saved["answers"])
    ]
    assert Plan.from_word(saved["word"]).steps == tuple(saved["steps"])


def test_pairs_sending_together_all_count(teacher):
    def join(seed):
        with closing(Store("classes", SCHEMA)) as own:
            own._patience = 60
            return send(ServedClass(own, teacher.code), f"00000{seed}", game(seed), game(99))

    with ThreadPoolExecutor(8) as threads:
        assert len(set(threads.map(join, range(15)))) == 15
    assert len(teacher.read().tallies) == 16


def test_a_full_class_refuses_more_and_keeps_what_it_has(teacher, pupil, monkeypatch):
    monkeypatch.setattr(classes, "MOST_TALLIES", 2)
    add(teacher, game(1))
    for attempt in (add, lambda _, *games: send(pupil, "a", *games)):
        with pytest.raises(ClassError, match="can hold 2"):
            attempt(teacher, game(2), game(3))
    assert teacher.read().tallies == [game(1)]


@pytest.mark.parametrize("code", ["ZZZZ", "' OR 1=1 --", "\ud800", ""])
def test_a_wrong_code_is_named(store, teacher, code):
    with pytest.raises(ClassError, match="no class"):
        ServedClass(store, code)


def test_an_old_class_expires_and_leaves_no_trace_on_disk(store, teacher, monkeypatch, tmp_path):
    def on_disk():
        return b"".join(file.read_bytes() for file in tmp_path.glob("classes.*"))

    teacher.send(Report("abcde", notes={"exit": "our own words"}), 0)
    sweep()
    assert teacher.read().live and b"our own words" in on_disk()
    later = time.time() + (KEPT_DAYS + 1) * 86400
    monkeypatch.setattr(time, "time", lambda: later)
    with pytest.raises(ClassError, match="no class"):
        teacher.read()
    sweep()
    assert b"our own words" not in on_disk()


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_store_of_each_format_still_opens(store, version):
    with closing(sqlite3.connect(store.path)) as db:
        db.executescript((FIXTURES / f"classes-{version}.sql").read_text(encoding="utf-8"))
    now = ServedClass(store, "BCDFG", "key").read()
    assert [(tally.pair, tally.turns) for tally in now.tallies] == [("", 4), ("Zoë", 30)]
    assert (now.votes("due"), now.removed) == ({2: 1}, ("M2JE-B21W-52B2-000D",))
    assert (now.pacing.held, now.pacing.is_self_paced) == (tuple(STEPS), True)
    if version > 1:
        led = ServedClass(store, "HJKMN", "key").read()
        (writeup,), (pair,) = led.picked, led.pairs
        assert (led.name, led.pacing.held, led.pacing.is_paused) == ("9C", ("design",), True)
        assert (pair.writeup("design"), writeup.note, writeup.trial.mean) == (
            writeup,
            "Extra P2.",
            22.33,
        )
        assert led.tallies[0].rolls == (1, 2, 6)
