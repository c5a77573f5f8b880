import random
import tracemalloc

import numpy as np
import pytest
from scipy import stats

import stonehenge_nb as sh
from stonehenge_nb import probability
from stonehenge_nb.games.stones.board import CELLS
from stonehenge_nb.probability import Simulation, simulate, simulation
from stonehenge_nb.probability.batch import Batch
from stonehenge_nb.probability.strategies import favourites

SETUPS = [
    (1, {}),
    (2, {}),
    (3, {"diagonals": False, "starts": [5, 5, 30]}),
    (4, {}),
    (2, {"goal": 7, "die": [5, 0, 1, 0, 0, 2], "track": "SAFE P2 -1 TAKE +1 R1 P1 +2"}),
    (4, {"goal": 9, "track": "+2 +2 P2 +2 R1 +2 TAKE +2 +2 P1 +2 -1"}),  # the box runs out
]


@pytest.mark.parametrize("strategies", [["random"] * 4, ["hit_leader", "lock_rows", "scatter"] * 2])
@pytest.mark.parametrize(("players", "options"), SETUPS)
def test_the_same_dice_and_choices_give_the_same_game_as_the_model(players, options, strategies):
    opening, rng, games = sh.start("stones", players, **options), np.random.default_rng(5), 25
    batch, states = Batch(opening, strategies[:players], games), [opening] * games
    while len(batch) and batch.turns < 2000:
        faces, luck = rng.choice(opening.faces, len(batch)), rng.random((2, len(batch)))
        won = batch.play_turn(faces, lambda games, choice, luck=luck: luck[choice, games])
        for at, number in enumerate(batch.numbers):
            state, tickets = states[number].apply("roll").apply(f"die {faces[at]}"), [*luck[:, at]]
            while state.step not in ("roll", "over"):
                moves = favourites(strategies[state.turn], state, state.legal_moves())
                state = state.apply(moves[int(tickets.pop(0) * len(moves))])
            states[number] = state
            areas = [sum(1 << CELLS.index(cell) for cell in area) for area in state.areas]
            assert batch.areas[:, at].tolist() == areas
            assert tuple(batch.pawns[:, at]) == state.pawns
            assert tuple(batch.piles[:, at]) == state.piles
            assert (batch.box[at], at in won) == (state.box, state.is_over)
        batch.drop(won)
    assert all(state.is_over for state in states)


@pytest.mark.parametrize("options", [{}, {"goal": 6, "die": [1, 0, 2, 1, 1, 5], "starts": [7]}])
def test_lengths_alone_agree_with_the_exact_distribution(options):
    results = simulate(30_000, 1, seed=1, **options)
    assert probability.expected_turns(**options) in results.mean_turns(0.999)
    exact = probability.turns_distribution(**options)
    seen = np.bincount(results.turns, minlength=len(exact)) / len(results)
    assert np.abs(np.cumsum(seen - exact)).max() < 1.95 / len(results) ** 0.5  # Kolmogorov, 0.1%


def test_faces_follow_the_die_and_every_turn_is_counted():
    die = np.array([1, 0, 2, 1, 1, 5])
    results = simulate(3000, 3, seed=2, goal=5, die=die)
    assert results.faces.sum() == results.landings.sum() == results.turns.sum()
    assert results.faces[1] == 0
    assert (
        stats.chisquare(results.faces[die > 0], die[die > 0] / 10 * results.faces.sum())[1] > 1e-3
    )
    assert (results.winners == (results.turns - 1) % 3).all()


def test_a_seed_repeats_and_others_differ():
    first, again, other = (simulate(300, 4, seed=seed, goal=4).turns for seed in (1, 1, 2))
    assert (first == again).all()
    assert (first != other).any()


def test_locking_rows_beats_scattering():
    assert simulate(2000, seed=3, strategies=["scatter", "lock_rows"]).win_rate(1).low > 0.58


def test_games_cut_short_are_reported_and_give_no_mean():
    results = simulate(500, seed=1, max_turns=80)
    assert 100 < results.unfinished == (results.winners == -1).sum() < 400
    assert "cut short" in repr(results)
    with pytest.raises(sh.StonehengeError, match="larger max_turns"):
        results.mean_turns()


def test_a_hopeless_track_is_refused_after_one_small_batch():
    with pytest.raises(sh.StonehengeError, match="None of the first 200 games"):
        simulate(1_000_000, track="R1 R1 R1 P1 R1 R1 -1 +1", max_turns=300)


def test_a_stopped_run_keeps_only_whole_batches():
    run = Simulation(5000, seed=1, goal=4)
    shares = []
    for share in run:
        shares.append(share)
        if share > 0.5:
            break
    assert shares == sorted(shares)
    assert len(run.results()) == 200
    assert run.results().turns.sum() == run.results().landings.sum()
    assert list(run)[-1] == 1
    assert (run.results().turns == simulate(5000, seed=1, goal=4).turns).all()


def test_a_long_run_shows_progress_and_survives_an_interrupt(monkeypatch, capsys):
    def interrupted(run):
        for share in run._slices:
            if share > 0.5:
                raise KeyboardInterrupt
            yield share

    monkeypatch.setattr(simulation, "_QUIET_SECONDS", -1)
    monkeypatch.setattr(Simulation, "__iter__", interrupted)
    assert len(simulate(1000, seed=1, goal=4)) == 200
    assert "Played 200 games." in (told := capsys.readouterr().err)
    assert "Stopped after 200 of 1,000" in told


def test_more_games_need_no_memory_beyond_their_results():
    def peak(games):
        tracemalloc.start()
        results = simulate(games, 4, seed=1, goal=1)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most - results.turns.nbytes - results.winners.nbytes

    assert peak(400_000) < 1.2 * peak(50_000)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"games": 10**9}, "from 1 to 10000000"),
        ({"games": 5, "players": 5}, "not 5"),
        ({"games": 5, "strategies": "lock_row"}, "Did you mean 'lock_rows'"),
        ({"games": 5, "strategies": ["random"] * 3}, "each of the 2 seats"),
        ({"games": 5, "gaol": 3}, "Did you mean 'goal'"),
    ],
)
def test_bad_arguments_are_named(arguments, words):
    with pytest.raises(sh.StonehengeError, match=words):
        simulate(**arguments)


def first_cell(view, rng):
    return view.legal_moves()[0]


def test_a_bot_function_plays_through_the_model_with_a_bar(capsys):
    def anything(view, rng):
        return str(random.choice(view.legal_moves()))

    games = simulate(400, 1, seed=1, goal=4, strategies=anything)
    assert probability.expected_turns(goal=4) in games.mean_turns(0.999)
    assert games.turns.sum() == games.landings.sum() == games.faces.sum()
    assert "0 of 400 games" in capsys.readouterr().err
    again = simulate(400, 1, seed=1, goal=4, strategies=anything, progress=False)
    assert again.records() == games.records()
    assert not capsys.readouterr().err


def test_a_bot_function_meets_a_named_strategy_in_its_own_seat():
    games = simulate(150, seed=1, strategies=["scatter", first_cell], progress=False)
    assert games.win_rate(1).low > 0.5  # filling column by column locks them


def test_a_bots_bad_move_and_a_hopeless_run_are_refused():
    def lost(view, rng):
        return "pass"

    with pytest.raises(sh.StonehengeError, match="lost returned 'pass' at the step 'place'"):
        simulate(5, seed=1, strategies=lost)
    with pytest.raises(sh.InvalidSetup, match="None of the first 20 games ended within 3 turns"):
        simulate(1000, strategies=first_cell, max_turns=3)
