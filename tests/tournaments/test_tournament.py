"""Seating, figures, faults and replays, played in this process."""

import random
import sys
import threading
from collections import Counter
from functools import partial
from xml.etree import ElementTree

import pytest

import stonehenge_nb as sh

tournament = partial(sh.tournament, workers=1)


def first(view, rng):
    return view.legal_moves()[0]


def last(view, rng):
    return str(view.legal_moves()[-1]).upper()


def seatings(results):
    return Counter(game.bots for game in results.games)


def test_every_bot_has_every_seat_on_every_deal():
    results = tournament("stones", [first, last, "random"], 31, players=3, goal=3)
    assert len(results.games) == 33
    seated = Counter((g.deal, seat, bot) for g in results.games for seat, bot in enumerate(g.bots))
    assert len(seated) == 11 * 3 * 3
    assert set(seated.values()) == {1}


def test_a_bot_does_not_always_follow_the_same_one():
    assert len(seatings(tournament("stones", [first, last, "random"], 30, players=3, goal=1))) == 6


def test_the_last_bot_fills_the_table():
    results = tournament("stones", [first, "random"], 8, players=4, goal=3)
    assert all(game.bots.count("random") == 3 for game in results.games)
    assert results["first"].wins.mean + 3 * results["random"].wins.mean == pytest.approx(1)


def test_a_bot_against_itself_plays_each_deal_once():
    assert [game.deal for game in tournament("stones", [first], 3, goal=1).games] == [1, 2, 3]


def test_with_more_bots_than_seats_every_group_meets():
    results = tournament("stones", [first, last, "random"], 6, players=2, goal=3)
    assert list(seatings(results).values()) == [10] * 6  # one deal would rank nobody
    assert [standing.games for standing in results.standings] == [40, 40, 40]


def test_a_bot_plays_a_whole_team_and_takes_its_whole_win():
    results = tournament("sun_moon", [first, "random"], 4, players=4, track_length=3)
    assert set(seatings(results)) == {("first", "random") * 2, ("random", "first") * 2}
    assert results["first"].wins.mean + results["random"].wins.mean == 1


def test_a_tie_splits_the_win():
    results = tournament("star_gate", {"a": "random", "b": "random", "c": "random"}, 12, players=3)
    assert any(len(game.winners) > 1 for game in results.games)
    assert sum(standing.wins.mean for standing in results.standings) == pytest.approx(1)


def test_solo_bots_meet_the_same_deals_and_are_ranked_by_score():
    results = tournament("beanfield", [last, first], 12)
    scores = {(game.bots[0], game.deal): game.scores[0] for game in results.games}
    gaps = [scores["first", deal] - scores["last", deal] for deal in range(1, 7)]
    assert results.lead("first", "last").mean == pytest.approx(sum(gaps) / 6)
    assert [standing.name for standing in results.standings] == ["first", "last"]
    assert results["first"].wins is None
    assert "Wins" not in repr(results)


def test_the_same_deals_cancel_the_luck_between_equal_bots():
    results = tournament("stones", {"a": first, "b": first}, 20, goal=4)
    assert results["a"].wins.mean == 0.5
    assert results.lead("a", "b") == (0, 0, 0)


def test_the_seed_chooses_the_deals():
    one, again, other = (tournament("stones", [first, "random"], 4, seed=s) for s in (1, 1, 2))
    assert one.games == again.games
    assert not {game.deal for game in one.games} & {game.deal for game in other.games}


def test_the_random_module_repeats_and_is_left_as_it_was():
    def careless(view, rng):
        return random.choice(view.legal_moves())

    random.seed(1)
    before = random.getstate()
    games = tournament("stones", [careless], 2).games
    assert random.getstate() == before
    random.seed(2)
    assert tournament("stones", [careless], 2).games == games


@pytest.mark.parametrize("name", sh.GAMES)
def test_any_game_can_be_replayed_and_saved(name):
    results = tournament(name, ["random"], 1)
    game = results.games[-1]
    match = sh.Match.from_json(results.replay(game.number).to_json())
    assert match.state.is_over
    assert (match.state.scores, match.state.winners) == (game.scores, game.winners)


def test_a_capped_game_is_counted_and_has_no_winner():
    results = tournament("stones", [first, last], 4, max_moves=10)
    assert results.capped == 4
    assert {len(game.moves) for game in results.games} == {10}
    assert results["first"].wins.mean == results["last"].wins.mean == 0
    assert "4 games reached the cap of 10 moves" in repr(results)


@pytest.mark.parametrize(
    ("blunder", "words"),
    [
        (lambda: 1 / 0, "raised ZeroDivisionError: division by zero (line"),
        (sys.exit, "raised SystemExit"),
        (lambda: "roll", "played 'roll', which is illegal. "),
        (lambda: "plase a1", "Did you mean 'place a1'?"),
        (lambda: None, "Is a return missing?"),
        (lambda: 3, "returned 3, which is not a move"),
    ],
)
def test_a_fault_is_reported_with_its_position_and_other_games_are_kept(blunder, words):
    def flawed(view, rng):
        return blunder() if view.seat == 1 and view.step == "place" else first(view, rng)

    results = tournament("stones", [flawed, first], 6)
    assert [fault.game for fault in results.faults] == [1, 3, 5]
    assert (results["flawed"].faults, results["first"].faults) == (3, 0)
    assert (results["flawed"].games, results.capped) == (6, 0)
    fault = results.faults[0]
    match = results.replay(fault)
    assert (match.state.view(1), match.move_number) == (fault.view, fault.move_number)
    assert words in repr(results)


def test_a_bot_that_always_fails_leaves_a_readable_report():
    results = tournament("stones", [lambda view, rng: view.hand, first], 2)
    assert results["lambda"].wins.mean == 0
    assert "view.hand" in results.faults[0].traceback
    assert "AttributeError" in results._repr_html_()
    assert results.lead("lambda", "first").mean == -1


@pytest.mark.parametrize(("game", "options"), [("stones", {"goal": 4}), ("beanfield", {})])
def test_crashing_when_behind_never_pays(game, options):
    def quitter(view, rng):
        assert max(view.scores) <= view.scores[view.seat] < 30
        return first(view, rng)

    honest, quitting = (
        tournament(game, {"a": a, "b": last}, 20, **options) for a in (first, quitter)
    )
    assert quitting.faults
    assert quitting["a"].games == honest["a"].games
    assert quitting.lead("a", "b").mean <= honest.lead("a", "b").mean


def test_an_interrupt_keeps_the_games_played():
    def impatient(view, rng):
        if view.seat == 1:
            raise KeyboardInterrupt
        return first(view, rng)

    results = tournament("stones", [impatient, first], 6)
    assert len(results.games) == 1
    assert "stopped early: it was interrupted" in repr(results)


def test_bots_get_distinct_names():
    bots = [first, partial(first), lambda v, r: first(v, r), sh.bot("stones", "strong", budget=2)]
    results = tournament("stones", bots, 1, max_moves=1)
    assert {each.name for each in results.standings} == {"first", "first 2", "lambda", "strong:2"}


def test_a_bot_that_cannot_be_copied_plays_in_this_process_only():
    lock = threading.Lock()

    def locked(view, rng):
        with lock:
            return first(view, rng)

    assert tournament("stones", [locked], 2, goal=2)["locked"].games == 2
    with pytest.raises(sh.InvalidSetup, match=r"locked cannot be sent .* workers=1"):
        sh.tournament("stones", [locked])


def test_names_stay_text_in_the_table_and_the_chart():
    name = '<b a="1">&'
    results = tournament("stones", {name: first, "last": last}, 8, goal=3)
    assert name not in results._repr_html_()
    assert name in "".join(ElementTree.fromstring(results.chart().svg).itertext())


def test_the_chart_puts_each_dot_at_its_figure():
    results = tournament("beanfield", [first, "random"], 12)
    svg = ElementTree.fromstring(results.chart().svg)
    ticks = [(int(t.text), float(t.get("x"))) for t in svg if (t.text or "").lstrip("-").isdigit()]
    (low, left), (high, right) = ticks[0], ticks[-1]
    dots = [float(dot.get("cx")) for dot in svg.findall("{*}ellipse")]
    read = [low + (high - low) * (x - left) / (right - left) for x in dots]
    assert read == pytest.approx([each.score.mean for each in results.standings], abs=0.05)


def test_progress_is_shown_on_request(capsys):
    tournament("stones", [first], 4, goal=1)
    assert capsys.readouterr() == ("", "")
    tournament("stones", [first], 4, goal=1, progress=True)
    shown = capsys.readouterr().err
    assert "0 of 4 games" in shown
    assert "Played 4 games." in shown


def test_results_are_found_by_a_bots_name_or_by_the_bot():
    results = sh.tournament("stones", [first, "strong:2"], 4, goal=1, workers=1)
    assert results[first] == results["first"]
    assert results.lead(first, sh.bot("stones", "strong", budget=2)) == results.lead(
        "first", "strong:2"
    )
    assert list(results) == list(results.standings)
    with pytest.raises(sh.InvalidSetup, match="Choose from: first, strong:2"):
        results[max]


@pytest.mark.parametrize(
    ("bots", "settings", "words"),
    [
        (first, {}, "must be a list"),
        ([], {}, "must be a list"),
        (["nromal"], {}, "Did you mean 'normal'"),
        (["first"], {}, "pass the function, without quotes"),
        ([lambda rng, view: None], {}, "view first"),
        ([first], {"players": [first, "normal"]}, "players is a number"),
        ([3], {}, "A bot is a function"),
        ([Counter], {}, "is a class"),
        ([lambda view: None], {}, "two arguments"),
        ([sh.bot("sun_moon")], {}, "plays sun_moon, not stones"),
        ({"": first}, {}, "A name needs"),
        ([first], {"games": 10**9}, "games must be a whole number from 1 to"),
        ([first], {"move_seconds": 0}, "move_seconds must be"),
        (["normal"], {"against": "normal"}, "Enter a bot"),
        ([first], {"workers": 0}, "workers must be"),
        ([first], {"executor": "dask"}, "get_executor"),
        ([first], {"executor": "dask", "workers": 2}, "not both"),
        ([first], {"gaol": 3}, "Did you mean 'goal'"),
        ([first] * 60, {"players": 4}, "Enter fewer bots"),
    ],
)
def test_bad_input_is_refused_before_any_game(bots, settings, words):
    with pytest.raises(sh.InvalidSetup, match=words):
        sh.tournament("stones", bots, **settings)


def test_an_unknown_game_or_name_is_refused():
    results = tournament("stones", [first], 2, goal=1)
    with pytest.raises(sh.InvalidSetup, match="no game 2 among these 2"):
        results.replay(2)
    with pytest.raises(sh.InvalidSetup, match="Did you mean 'first'"):
        results["frist"]
