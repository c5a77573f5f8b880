"""Helpers for tests that play games."""

import pytest

import stonehenge_nb as sh
from stonehenge_nb.contract.sample import any_move
from stonehenge_nb.contract.sample import setups as setups_of
from stonehenge_nb.engine.seats import against_bots


def after(state, *moves):
    for move in moves:
        state = state.apply(move)
    return state


def refused(state, move, rule, *words):
    """Assert that `move` breaks the rule with that id, for a reason holding all the `words`."""
    with pytest.raises(sh.IllegalMove) as caught:
        state.apply(move)
    assert caught.value.rule.id == rule
    for word in words:
        assert word in str(caught.value)


def walk(state, rng, limit=600):
    """Yield (before, move, after) for a random game of at most `limit` steps."""
    for _ in range(limit):
        if state.is_over:
            return
        move = any_move(state, rng)
        yield state, move, (state := state.apply(move))


def setups(name):
    return setups_of(sh.GAMES[name])


def played(match, moves):
    """The match after that many more random moves, or at its end."""
    for _ in range(moves):
        if not match.state.is_over:
            match.play(any_move(match.state, match.bot_rng()))
    return match


def deal(name, **options):
    return sh.Match(name, seats=against_bots(sh.GAMES[name].usual_players), seed=11, **options)


def nearly_over(name, choices):
    """A game between normal bots, taken back to when seat 0 had that many choices left."""
    match, ours = deal(name), []
    while not (state := match.state).is_over:
        if state.to_move == 0 and len(state.legal_moves()) > 1:
            ours.append(match.move_number)
        match.play(sh.bot(name)(state.view(state.to_move), match.bot_rng()))
    match.rewind(ours[-choices:][0])
    return match


def play_on(table):
    """Advance until a person must choose, or the game ends."""
    while table.is_moving_itself:
        for _ in table.advance():
            pass
