"""Every shipped puzzle is proved again, and each kind is checked by playing it out another way."""

import json
from collections import Counter
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

import stonehenge_nb as sh
from stonehenge_nb.engine.components import NUMBER_CARDS
from stonehenge_nb.engine.parts import loaded
from stonehenge_nb.games import INCLUDED
from stonehenge_nb.learning import puzzles
from stonehenge_nb.learning.puzzles.proof import LEVELS, Proof
from tools import puzzles as miner

SHIPPED = sorted((Path(__file__).parents[1] / "fixtures").glob("puzzles-*.json"))


def of_kind(game, name):
    found = [puzzle for puzzle in loaded(sh.GAMES[game].puzzles) if puzzle.kind.name == name]
    assert found
    return found


def after(state, moves):
    for move in moves:
        state = state.apply(move)
    return state


def best_lines(puzzle, score):
    """The lines that do best by `score(state after)`."""
    lines = [tuple(map(str, tried.moves)) for tried, _ in puzzle.proof.worths]
    scores = {line: score(after(puzzle.position, line)) for line in lines}
    return tuple(line for line in lines if scores[line] == max(scores.values()))


def mean(state, score):
    odds = state.chances()
    total = sum(weight * score(state.apply(move)) for move, weight in odds.items())
    return Fraction(total) / sum(odds.values())


@pytest.mark.parametrize("game", INCLUDED)
def test_the_stored_answers_and_levels_follow_from_the_rules(game):
    for puzzle in sh.puzzles(game):
        proof = puzzle.proof
        assert (proof.solutions, proof.level) == (puzzle.solutions, puzzle.level), puzzle
        assert proof.is_puzzle and len(proof.right) <= len(proof.wrong), puzzle


@pytest.mark.parametrize("game", INCLUDED)
def test_there_are_enough_of_each_kind_and_level(game):
    puzzles = sh.puzzles(game)
    levels = Counter(puzzle.level for puzzle in puzzles)
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 100
    assert len({puzzle.kind.name for puzzle in puzzles}) >= 2
    assert min(levels[level] for level in LEVELS) >= 20
    assert [p.level for p in puzzles] == sorted(p.level for p in puzzles)


@pytest.mark.parametrize("game", [game for game in INCLUDED if sh.GAMES[game].has_secrets])
def test_no_answer_or_word_depends_on_what_the_seat_cannot_see(game):
    def told(proof):
        worst = proof.wrong[0], proof.right[0]
        return [worth for _, worth in proof.worths], [*map(proof.kind.outcome, worst)]

    rng, changed = Random(1), 0
    for puzzle in sh.puzzles(game):
        other = puzzle.position.view(puzzle.seat).sample(rng)
        changed += other != puzzle.position
        assert told(Proof(puzzle.kind, other)) == told(puzzle.proof), puzzle
    assert changed >= 100


@pytest.mark.parametrize("game", INCLUDED)
def test_every_try_has_words_and_a_right_one_cites_a_rule_of_its_game(game):
    for puzzle in sh.puzzles(game)[::4]:
        kind = puzzle.kind
        assert puzzle.goal.endswith(".") and ". " not in puzzle.goal
        assert all(kind.outcome(tried).endswith(".") for tried, _ in puzzle.proof.worths[::3])
        assert kind.rule(puzzle.proof.right[0]) in sh.GAMES[game].rules.values()


def test_furthest_is_the_highest_score():
    for puzzle in of_kind("sun_moon", "furthest"):
        assert best_lines(puzzle, lambda state, p=puzzle: state.scores[p.seat]) == puzzle.solutions


def test_a_spoilt_rival_with_an_empty_hand_has_no_legal_build():
    def is_spoilt(state):
        turn = {"turn": 1 - state.turn, "step": "action", "due": 0, "hands": ["", ""]}
        rival = sh.position("sun_moon", 2, **state.keywords() | turn)
        return all(move.kind != "build" for move in rival.legal_moves())

    for puzzle in of_kind("sun_moon", "spoil")[::3]:
        assert best_lines(puzzle, is_spoilt) == puzzle.solutions
        assert is_spoilt(after(puzzle.position, puzzle.solutions[0]))


def possible_rounds(puzzle):
    """The position with each clue for which the rules allow these answers."""
    state = puzzle.position
    for card in NUMBER_CARDS:
        known = {"clue": card, "hands": {puzzle.seat: " ".join(state.hands[puzzle.seat])}}
        try:
            yield sh.position("star_gate", state.players, **state.keywords() | known)
        except sh.InvalidSetup:
            continue


def test_the_rules_allow_one_clue_alone():
    for puzzle in of_kind("star_gate", "deduce")[::3]:
        clues = tuple((f"guess {state.clue}",) for state in possible_rounds(puzzle))
        assert clues == puzzle.solutions


def test_the_best_query_leaves_the_fewest_clues_at_worst():
    for puzzle in of_kind("star_gate", "split")[::3]:
        rounds = list(possible_rounds(puzzle))
        left = {
            (str(query),): max(Counter(s.apply(query).legal_moves()[0] for s in rounds).values())
            for query in puzzle.position.legal_moves()
        }
        assert tuple(q for q in left if left[q] == min(left.values())) == puzzle.solutions


def test_a_winning_turn_ends_the_game():
    def has_won(state):
        while state.step == "eat":
            state = state.apply(state.legal_moves()[0])
        return state.is_over

    for puzzle in of_kind("hippie_festival", "win"):
        assert best_lines(puzzle, has_won) == puzzle.solutions
        assert has_won(after(puzzle.position, puzzle.solutions[0]))


def test_the_chance_of_winning_next_turn_by_example():
    state = sh.position(
        "hippie_festival",
        3,
        dudes=[9, 20, 25],
        snacks=["white blue green yellow red black", "", ""],
        secrets=["12d", "1d", "2d"],
        action_card="6n",
    )
    ideas = Proof(miner.kinds_of("hippie_festival")["prepare"], state).ideas()
    # From 10, a slide to 12 is stopped by red and black cards, but for 12n, which jumps there.
    # A trilithon's dance reaches 11, and then shopping steps onto 12.
    assert ideas["Slide 10"] == Fraction(63 - 10 - 7, 63)
    assert ideas["Slide 11"] == 1


def test_the_last_cards_by_a_search_with_no_short_cut():
    def final_score(state):
        if state.is_over:
            return state.scores[0]
        if state.to_move is sh.CHANCE:
            return mean(state, final_score)
        return max(final_score(state.apply(move)) for move in state.legal_moves())

    for puzzle in of_kind("beanfield", "average")[::4]:
        assert best_lines(puzzle, final_score) == puzzle.solutions


def test_the_spare_bobby_by_playing_each_next_card():
    def frees(state):
        return any(state.apply(move).scores > state.scores for move in state.legal_moves())

    for puzzle in of_kind("beanfield", "spare"):
        assert best_lines(puzzle, lambda state: mean(state, frees)) == puzzle.solutions


def test_surviving_a_take_by_playing_the_take():
    for puzzle in of_kind("stones", "risk")[::4]:

        def locked(state, seat=puzzle.seat):
            rolling = state.apply("roll")
            taking = rolling.apply(f"die {state.faces_onto(1 - seat, 'TAKE')[0]}")
            afters = map(taking.apply, taking.legal_moves())
            return len(state.locked(seat)), min(len(each.locked(seat)) for each in afters)

        assert best_lines(puzzle, locked) == puzzle.solutions


def test_spoiling_lines_by_playing_the_rivals_stones():
    for puzzle in of_kind("stones", "raid")[::4]:
        rival, stones = 1 - puzzle.seat, 2 if "2 stones" in puzzle.setting else 1

        def most(state, rival=rival):
            if state.step != "place":
                return len(state.locked(rival))
            return max(most(state.apply(move)) for move in state.legal_moves())

        def spoilt(state, rival=rival, stones=stones):
            return -most(state.but(turn=rival, step="place", to_place=stones, piles=(2, 2)))

        assert best_lines(puzzle, spoilt) == puzzle.solutions


def test_the_level_counts_the_misses_of_the_rule_of_thumb():
    def proof(area):
        state = sh.position("stones", 2, areas=[area, ""], pawns=[4, 18], step="place")
        return Proof(miner.kinds_of("stones")["lock"], state)

    obvious = proof("a1 c1 c2 a4 d1 d2 d3 d4")  # b1 and b3 each lock a line
    assert (obvious.solutions[0], obvious.level) == (("place b1", "place b3"), 1)
    hidden = proof("a2 b2 b4 a3 b3 c3 d3")  # b1 locks at once, and is wrong beside any cell
    assert (hidden.solutions[0], hidden.level) == (("place c2", "place d2"), 3)
    assert hidden.misses >= 8


@pytest.mark.parametrize("file", SHIPPED, ids=lambda file: file.name)
def test_a_released_link_still_leads_to_the_same_position(file):
    for game, ids in json.loads(file.read_text()).items():
        rows = json.loads((miner.FOLDER / game / "puzzles.json").read_text())
        # Two kinds have been renamed, and an id holds the name that it began with.
        first = {"win": "dance", "odds": "prepare"}
        for id, kind, _, _, keywords, *_ in rows:
            assert id in {miner.id_of(name, keywords) for name in (kind, first.get(kind))}
        for id in ids.split():
            puzzle = puzzles.find(game, id)
            assert puzzle.is_retired != (puzzle in sh.puzzles(game))
            if puzzle.is_retired:
                assert puzzle.solutions == puzzle.proof.solutions and puzzle.proof.wrong
                assert puzzle.goal and puzzle.reason and all(puzzle.hints)


def test_mining_repeats_itself_and_only_adds():
    first = miner.mine("stones", [], 1, range(3))
    assert first and first == miner.mine("stones", [], 1, range(3))
    more = miner.mine("stones", first, 2, range(6))
    assert all(row in more for row in first) and len(more) > len(first)


def test_an_unknown_game_or_puzzle_is_named():
    with pytest.raises(sh.InvalidSetup, match="Did you mean 'stones'"):
        sh.puzzles("stone")
    with pytest.raises(sh.StonehengeError, match="Stones has no puzzle 'zzz'"):
        puzzles.find("stones", "zzz")
