import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from stonehenge_nb.classroom import pool as pools
from stonehenge_nb.classroom.pool import Pool, PoolError, open_store
from stonehenge_nb.classroom.tallies import InvalidTally, Tally
from tests.classroom.helpers import FIXTURES, LOADED, USUAL, played


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("STONEHENGE_DATA", str(tmp_path))
    with closing(open_store()) as opened:
        yield opened


@pytest.fixture
def teacher(store):
    return Pool.create(store, USUAL)


@pytest.fixture
def pupil(store, teacher):
    return Pool(store, f" {teacher.code.lower()} ")


def game(seed, **options):
    return Tally.of_match(played(seed, **options))


def test_a_game_counts_once_however_often_and_in_whatever_order_it_is_sent(teacher, pupil):
    half, whole = game(1, steps=20), game(1)
    assert [pupil.add([each]) for each in (half, half, whole, half)] == [[half], [], [whole], []]
    assert teacher.read().tallies == [whole]


def test_only_like_games_pool_and_a_refusal_adds_nothing(teacher, pupil):
    with pytest.raises(InvalidTally, match="cannot pool"):
        pupil.add([game(1), game(2, setup=LOADED)])
    assert teacher.read().tallies == []


def test_only_the_teachers_key_removes_or_resets(store, teacher, pupil):
    pupil.add([game(1)])
    others_key = Pool.create(store, USUAL).key
    for attempt in (
        pupil.reset,
        lambda: pupil.remove(game(1).identity),
        lambda: Pool(store, teacher.code, ""),
        lambda: Pool(store, teacher.code, others_key),
    ):
        with pytest.raises(PoolError, match="private link"):
            attempt()
    assert teacher.read().tallies == [game(1)]
    with store.reading() as db:
        assert teacher.key not in "".join(db.iterdump())


def test_what_the_teacher_takes_out_stays_out_until_the_teacher_puts_it_back(teacher, pupil):
    pupil.add([game(1), game(2)])
    pupil.vote("a", {"due": 2})
    teacher.remove(game(1).identity)
    pupil.add([game(1)])
    assert teacher.read().tallies == [game(2)]
    teacher.reset()
    pupil.add([game(2), game(3)])
    pupil.vote("a", {"due": 2})
    teacher.add([game(1)])
    assert (teacher.read().tallies, teacher.read().votes) == ([game(1), game(3)], {})


def test_each_pair_has_one_vote_and_classes_are_apart(store, teacher, pupil):
    other, before = Pool.create(store, USUAL), teacher.revision()
    for voter, choice in (("a", 2), ("a", 1), ("b", 2), ("c", 0)):
        pupil.vote(voter, {"due": choice})
    other.reset()
    assert teacher.read().votes == {"due": {0: 1, 2: 2}}
    assert other.read().votes == {}
    assert teacher.revision() != before


def test_pairs_sending_together_all_count(teacher):
    def send(seed):
        with closing(open_store()) as own:
            own._patience = 60
            Pool(own, teacher.code).add([game(seed), game(99)])

    with ThreadPoolExecutor(8) as threads:
        list(threads.map(send, range(15)))
    assert len(teacher.read().tallies) == 16


def test_a_full_class_refuses_more_and_keeps_what_it_has(teacher, monkeypatch):
    monkeypatch.setattr(pools, "MOST_TALLIES", 2)
    teacher.add([game(1)])
    with pytest.raises(PoolError, match="can hold 2"):
        teacher.add([game(2), game(3)])
    assert teacher.read().tallies == [game(1)]


@pytest.mark.parametrize("code", ["ZZZZ", "' OR 1=1 --", "\ud800", ""])
def test_a_wrong_code_is_named(store, teacher, code):
    with pytest.raises(PoolError, match="no class"):
        Pool(store, code)


def test_an_old_class_expires(store, teacher, monkeypatch):
    later = time.time() + (pools.KEPT_DAYS + 1) * 86400
    monkeypatch.setattr(time, "time", lambda: later)
    Pool.create(store, USUAL)
    with pytest.raises(PoolError, match="no class"):
        teacher.read()


def test_a_store_of_the_first_format_still_opens(store):
    with closing(sqlite3.connect(store.path)) as db:
        db.executescript((FIXTURES / "classes-1.sql").read_text(encoding="utf-8"))
    pooled = Pool(store, "BCDFG", "key").read()
    assert [(tally.pair, tally.turns) for tally in pooled.tallies] == [("", 4), ("Zoë", 30)]
    assert pooled.votes == {"due": {2: 1}}
