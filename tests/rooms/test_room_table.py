"""Moves in a room: whose they are, which one counts, and who learns what."""

from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Barrier

import pytest

import stonehenge_nb as sh
from stonehenge_nb.bots.brain import finish
from stonehenge_nb.engine import record
from stonehenge_nb.rooms import RoomError, RoomTable
from stonehenge_nb.rooms.room import Overtaken
from tests.playing import play_on
from tests.rooms.company import play_out, step


def stored(room):
    room.refresh()
    return sh.Match.from_json(record.write(room.saved))


@pytest.mark.parametrize("name", sh.GAMES)
def test_each_table_gives_its_own_seats_view_and_takes_only_its_moves(company, name):
    players = min(4, max(sh.GAMES[name].players))
    rooms = company.seated(name, players, people=min(2, players))
    rooms.append(company.visit(rooms[0].code, "Watcher"))
    seats = [room.roster.seat for room in rooms]
    assert seats.index(None) == len(set(seats)) - 1 == len(rooms) - 1
    tables, rng = [RoomTable(room) for room in rooms], Random(0)
    for _ in range(40):
        if tables[0].is_over:
            break
        match = stored(rooms[0])
        for table, seat in zip(tables, seats):
            view = match.state.view(seat)
            assert table.view == view.offering(table.view.moves)
            assert table.events == match.events(seat)
            assert table.replay(match.move_number, match.state.to_move)[0].seat == seat
            if seat == match.state.to_move and not table.is_moving_itself:
                assert table.view.moves == match.state.legal_moves()
            else:
                assert not table.offered and not table.can_hint
                with pytest.raises(sh.StonehengeError, match=r"not your move|You are watching"):
                    table.play(match.state.legal_moves()[0])
        step(tables, rng)
    assert stored(rooms[0]).move_number == tables[-1].move_number > 5


def test_an_early_pass_is_private_and_is_played_in_its_turn_and_only_once(company):
    rooms = company.seated("star_gate", 4, people=4)
    tables = sorted(map(RoomTable, rooms), key=lambda table: table.viewer)
    while not any(table.open_poll for table in tables):
        step(tables, Random(0))
    encoder, first, second, third = tables
    assert encoder.turn_in_poll is None
    before = stored(rooms[0]).history
    third.passes_at = third.turn_in_poll

    def look_round():
        for table in tables * 2:
            table.sync()
            table.pass_if_due()

    look_round()
    assert stored(rooms[0]).history == before
    for table in (first, second):
        table.play("wait")
        look_round()
    assert [str(move) for move in stored(rooms[0]).history[len(before) :]] == ["wait"] * 3

    while not third.open_poll:
        step(tables, Random(0))
    second.play("wait")
    look_round()
    assert "wait" in third.offered


def test_the_record_and_a_long_seed_come_only_after_the_end(company):
    zoe, ben = company.seated(goal=1)
    table = RoomTable(zoe)
    for ask in (table.record, table.review, zoe.finished_record):
        with pytest.raises(sh.StonehengeError, match="when the game is over"):
            ask()
    table = play_out([zoe, ben])[1]
    match = sh.Match.from_json(ben.finished_record())
    assert match.state.is_over and [seat.name for seat in match.seats] == ["Zoë", "Ben"]
    assert match.seed > 2**64
    assert table.names == ("Zoë", "You")
    with pytest.raises(sh.IllegalMove, match="The game is over"):
        table.play("roll")


def test_the_host_can_turn_hints_off_before_the_start(company):
    assert RoomTable(company.seated()[0]).can_hint
    zoe = company.host()
    zoe.allow_hints(False)
    zoe.start()
    with pytest.raises(RoomError, match="before the game starts"):
        zoe.allow_hints(True)
    with pytest.raises(sh.StonehengeError, match="hint"):
        RoomTable(zoe).hint()


def test_of_moves_sent_at_once_exactly_one_counts(company):
    zoe, _ = company.seated("sun_moon")
    tabs = [RoomTable(company.visit(zoe.code, "Zoë", patience=60)) for _ in range(6)]
    moves, number, together = tabs[0].offered * 6, tabs[0].move_number, Barrier(len(tabs))

    def send(tab, move):
        together.wait()
        try:
            tab.play(move)
        except Overtaken:
            return None
        return move

    with ThreadPoolExecutor(len(tabs)) as pool:
        (counted,) = filter(None, pool.map(send, tabs, moves))
    match = stored(zoe)
    assert str(match.history[number]) == counted
    assert all(tab.events == match.events(0) for tab in tabs)


def test_a_move_from_the_last_game_does_not_count_in_the_rematch(company):
    zoe, ben = company.seated(goal=1)
    asleep = RoomTable(company.visit(zoe.code, "Zoë"))
    play_out([zoe, ben])
    zoe.rematch()
    with pytest.raises(Overtaken):
        asleep.play("roll")
    assert stored(zoe).move_number == 0


def test_a_watchers_kernel_plays_the_bots_when_the_host_has_left(company):
    zoe = company.host(goal=1)
    zoe.hand_over(0, "random")
    zoe.start()
    table = RoomTable(company.visit(zoe.code, "Ben"))
    play_on(table)
    assert stored(zoe).state.is_over


def bot_to_move(company, level):
    zoe, ben = company.seated("sun_moon")
    zoe.hand_over(0, level)
    ben.refresh()
    first, second = RoomTable(zoe), RoomTable(ben)
    while len(stored(zoe).state.legal_moves()) == 1:
        step([first, second], Random(0))
    assert first.is_moving_itself
    return zoe, first, second


def test_a_page_stops_thinking_when_another_has_made_the_move(company):
    zoe, first, second = bot_to_move(company, "strong")
    thinking = first.advance()
    next(thinking)
    finish(second.advance())
    first.sync()
    assert list(thinking) == []
    assert stored(zoe).move_number == first.move_number == second.move_number


def test_a_bots_move_counts_once_and_not_after_its_owner_is_back(company):
    zoe, first, second = bot_to_move(company, "normal")
    number = first.move_number
    zoe.sit(0)
    finish(second.advance())
    assert stored(zoe).move_number == number and not second.is_moving_itself

    zoe.hand_over(0, "normal")
    second.sync()
    finish(first.advance())
    finish(second.advance())
    assert stored(zoe).move_number == first.move_number == second.move_number > number
