import sys
from random import Random

import pytest

import stonehenge_nb as sh
from stonehenge_nb.bots.brain import finish
from stonehenge_nb.learning import coach
from stonehenge_nb.tables.base import BotFailed
from stonehenge_nb.tables.local import LocalTable
from tests.playing import play_on, played


def table_of(game, *seats, seed=1, **options):
    table = LocalTable(sh.Match(game, seats=seats, seed=seed, **options))
    play_on(table)
    return table


def play(table, *moves):
    """Each move in turn; None is the first on offer."""
    for move in moves:
        if table.needs_handover:
            table.look()
        table.play(move or table.offered[0])
        play_on(table)


def at_the_first_answer():
    table = table_of("star_gate", "Ann", "Bo", "Cy", "Di")
    play(table, None, "query 5n")
    return table


def test_one_person_never_hands_over():
    table = table_of("sun_moon", "normal", "Ann")
    assert (table.viewer, table.chooser, table.needs_handover) == (1, 1, False)


def test_a_hand_is_hidden_until_its_owner_looks():
    table = table_of("sun_moon", "Ann", "Bo")
    assert table.needs_handover
    assert (table.view.hand, table.offered, table.deal_number) == ((), (), None)
    with pytest.raises(sh.StonehengeError, match="who is looking"):
        table.play("move red 7")
    table.look()
    assert len(table.view.hand) == 3
    play(table, "move red 7", None)
    assert (table.viewer, table.chooser, table.needs_handover) == (None, 1, True)
    assert table.replay(table.move_number, 0)[0].hand == ()


@pytest.mark.parametrize("name", sh.GAMES)
def test_nobody_chooses_while_anothers_secrets_are_on_show(name):
    players = min(4, max(sh.GAMES[name].players))
    table, rng = table_of(name, *"ABCD"[:players]), Random(1)
    for _ in range(150):
        if table.is_over:
            break
        assert table.viewer in (None, table.chooser)
        if table.poll:
            table.answer_poll(rng.choice([None, *table.poll.seats]))
        elif table.needs_handover:
            assert sh.GAMES[name].has_secrets
            table.look()
        else:
            table.play(rng.choice(table.offered))
        play_on(table)
    assert table.move_number > 20


def test_eating_needs_no_handover():
    table, rng = table_of("hippie_festival", "Ann", "Bo", "Cy"), Random(0)
    while table.view.step != "eat":
        table.look()
        play(table, rng.choice(table.offered))
    assert (table.viewer, table.needs_handover) == (None, False)
    assert all(move.startswith("eat") for move in table.offered)


def test_the_table_supplies_the_true_answer_and_will_not_say_it_first():
    table = at_the_first_answer()
    assert (table.viewer, table.offered) == (None, ("answer", "silence"))
    for word in ("yes", "no"):
        with pytest.raises(sh.StonehengeError, match="Choose answer or silence"):
            table.play(word)
    table.play("Answer")
    assert str(table.events[-1].move) in ("yes", "no")


def test_one_question_stands_for_every_decoders_wait():
    table = at_the_first_answer()
    table.play("answer")
    assert table.poll.seats == (1, 2, 3)
    table.answer_poll(None)
    play_on(table)
    assert (table.view.step, table.chooser, table.needs_handover) == ("query", 2, False)


def test_only_a_guesser_takes_the_screen_and_the_rest_are_asked_again():
    table = at_the_first_answer()
    table.play("answer")
    table.answer_poll(2)
    play_on(table)
    assert (table.chooser, table.needs_handover) == (2, True)
    play(table, "guess 29d")
    assert (table.viewer, table.poll.seats) == (None, (3,))


def test_undo_takes_back_nobody_is_guessing_for_everybody():
    table = at_the_first_answer()
    table.play("answer")
    table.answer_poll(None)
    play_on(table)
    table.return_to(table.last_choice)
    assert table.poll.seats == (1, 2, 3)


def test_between_people_the_winning_move_cannot_be_undone():
    start = sh.position("hippie_festival", secrets={0: "5d"}, snacks={0: {"red": 6}})
    table = table_of(start, "Ann", "Bo", "Cy")
    while not table.is_over:
        play(table, None)
    assert table.last_choice is None
    assert LocalTable(table.rematch(same_deal=True)).view == table_of(start, "Ann", "Bo", "Cy").view


def test_a_rematch_passes_the_first_seat_on_or_draws_lots_for_it():
    table = table_of("sun_moon", "A", "B", "C", "D")
    assert LocalTable(table.rematch()).names == ("B", "C", "D", "A")
    assert LocalTable(table.rematch(same_deal=True)).names == table.names
    table = table_of("star_gate", "A", "B", "C")
    assert {"".join(LocalTable(table.rematch()).names) for _ in range(80)} == {"ABC", "BCA", "CAB"}


def test_the_roll_and_a_telling_forced_step_wait_for_the_player():
    assert table_of("stones", "Ann", "normal").offered == ("roll",)
    pair = sh.position("sun_moon", step="show", drawn="red red")
    assert table_of(pair, "Ann", "Bo").chooser == 0


def test_a_public_forced_step_plays_itself():
    one_target = sh.position("sun_moon", step="strip", due=1, shown={1: "black"})
    assert table_of(one_target, "Ann", "Bo").view.shown == ((), ())


def test_undo_goes_back_past_the_bots_to_the_same_cards():
    table = table_of("sun_moon", "Ann", "normal")
    play(table, "move red 7")
    drawn = table.view
    play(table, None)
    table.return_to(table.last_choice)
    assert table.view == drawn
    table.return_to(table.last_choice)
    assert table.last_choice is None
    play(table, "move blue 9")
    assert table.view.drawn == drawn.drawn


def test_between_people_undo_stops_at_a_draw_and_at_an_answer():
    table = table_of("sun_moon", "Ann", "Bo")
    play(table, "move red 7")
    assert table.last_choice is None
    play(table, None)
    table.return_to(table.last_choice)
    assert (table.chooser, table.view.step, table.needs_handover) == (0, "show", True)

    table = at_the_first_answer()
    assert table.last_choice is not None
    table.play("answer")
    assert table.last_choice is None
    with pytest.raises(sh.StonehengeError, match="cannot go back"):
        table.return_to(table.move_number - 1)


def test_a_bot_that_was_thinking_does_not_move_after_an_undo():
    table = table_of("sun_moon", "Ann", "strong")
    play(table, "move red 7")
    table.play(table.offered[0])
    thinking = table.advance()
    next(thinking)
    table.return_to(table.last_choice)
    before = table.match.to_json()
    finish(thinking)
    assert table.match.to_json() == before


@pytest.mark.parametrize(
    ("faulty", "words"),
    [
        (lambda view, rng: 1 / 0, r"raised ZeroDivisionError: .* \(line \d+, in <lambda>\)\."),
        (lambda view, rng: sys.exit(), r"raised SystemExit \(line .*"),
        (lambda view, rng: "place z9", r"chose 'place z9'\. A turn starts with a roll .*"),
    ],
)
def test_a_failing_bot_is_reported_and_the_game_goes_on(faulty, words):
    table = LocalTable(sh.Match("stones", seats=[faulty, "Ann"], seed=1))
    with pytest.raises(BotFailed, match=f"{words} The normal bot made that move"):
        finish(table.advance())
    assert table.move_number > 0


def test_a_hint_is_the_same_whatever_the_seat_cannot_see():
    view = sh.Match("sun_moon", seed=4).state.view(0)
    tables = [table_of(view.sample(Random(seed)), "Ann", "Bo") for seed in (1, 2)]
    assert not tables[0].can_hint
    for table in tables:
        table.look()
    first, second = (finish(table.hint()) for table in tables)
    assert first == second
    assert str(first.move) not in first.nudge


def test_a_review_finds_the_win_that_was_thrown_away():
    start = sh.position(
        "sun_moon", cultists={"red": 22, "blue": 28}, hands=["red", "blue " * 4], steps=(18, 18)
    )
    match = sh.Match(start, seed=1)
    match.play("move red 4")
    review = coach.Review(match, [0])
    finish(review.weigh_next())
    [moment] = review.moments
    assert (moment.move_number, moment.rival.kind) == (0, "build")
    assert moment.swing < 0


def test_a_table_follows_moves_from_python_and_hides_the_hand_that_was_on_show():
    match, changes = sh.Match("sun_moon", seats=["Ann", "Bo"], seed=1), []
    table = LocalTable(match, lambda: changes.append(table.viewer))
    table.look()
    match.play("move red 7")
    match.play(match.state.legal_moves()[0])
    assert (changes, table.needs_handover) == ([0, None], True)
    table.close()
    match.undo()
    assert len(changes) == 2


def test_a_slip_that_worse_ones_push_out_of_a_review_can_still_be_looked_at():
    review, ever = coach.Review(played(sh.Match("beanfield", seed=5), 40), [0]), set()
    while review.done < review.total:
        finish(review.weigh_next())
        ever.update(review.moments)
    assert ever > set(review.moments)
    assert all(review.at(moment.move_number) == [moment] for moment in ever)
