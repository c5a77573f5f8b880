"""`records()` gives rows that a data frame takes as they are."""

import json

import pytest

import stonehenge_nb as sh
from stonehenge_nb.probability import simulate
from tests.playing import played


def assert_tidy(rows):
    assert len({tuple(row) for row in rows}) == 1
    for column in rows[0]:
        kinds = {type(row[column]) for row in rows} - {type(None)}
        assert len(kinds) == 1
        assert kinds < {int, float, str, bool}
    assert json.loads(json.dumps(rows)) == rows


@pytest.mark.parametrize("name", sh.GAMES)
def test_a_match_has_the_scores_after_each_move(name):
    match = played(sh.Match(name, seed=1), 80)
    assert_tidy(rows := match.records())
    assert [row["move"] for row in rows] == [*map(str, match.history)]
    for row in rows:
        scores = tuple(row[f"score_{seat}"] for seat in range(match.state.players))
        assert scores == match.state_at(row["move_number"]).scores


def test_a_match_names_who_moved():
    match = sh.Match("stones", seats=["Zoë", "Ben"], seed=7)
    assert match.records() == []
    match.play("roll")
    assert [list(row.values()) for row in match.records()] == [
        [1, 0, "Zoë", "roll", "roll", 0, 0],
        [2, None, "chance", "die", "die 6", 0, 0],
    ]


def test_a_tournament_has_a_row_for_each_seat():
    results = sh.tournament("stones", ["normal", "random"], 20, goal=5, workers=1)
    assert_tidy(rows := results.records())
    assert len(rows) == 40
    wins = sum(row["win"] for row in rows if row["bot"] == "normal")
    assert wins == sum(game.bots[min(game.winners)] == "normal" for game in results.games)
    assert all((row["score"] == 5) == row["win"] for row in rows)


def test_a_simulation_has_a_row_for_each_game():
    games = simulate(300, seed=1, goal=2, max_turns=6)
    assert_tidy(rows := games.records())
    assert [row["turns"] for row in rows] == games.turns.tolist()
    assert sum(row["winner"] is None for row in rows) == games.unfinished > 0
