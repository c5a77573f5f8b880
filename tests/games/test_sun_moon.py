"""The rules of Sun & Moon, one example or more for each."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

import stonehenge_nb as sh
from stonehenge_nb.engine.components import COLOURS, TRILITHON_COLOURS
from stonehenge_nb.engine.events import event
from tests.playing import after, refused, walk

BUILDING_QUARTER = [27, 28, 29, 30, 1, 2, 3, 4]


def position(players=2, **keywords):
    """Red is one quarter from building, and passes blue on 28 to end on 29 or beyond."""
    cultists = {"white": 5, "blue": 28, "green": 6, "yellow": 7, "red": 22}
    keywords["cultists"] = cultists | keywords.get("cultists", {})
    return sh.position("sun_moon", players, **keywords)


def build(state, hand=0, black=0, shown=0):
    return after(state, "build red 30", f"pay hand={hand} black={black} shown={shown}")


def offered(state, start):
    return [str(move) for move in state.legal_moves() if str(move).startswith(start)]


def told(state, move, seat=None):
    return event(state, state.parse(move), state.apply(move), seat).text


def with_deck(*deck, discards=(), **keywords):
    """A position whose other cards are all in the moon's hand."""
    rest = Counter(dict.fromkeys(COLOURS, 10)) - Counter(deck) - Counter(discards)
    return position(hands={1: dict(rest)}, discards=discards, **keywords)


def test_the_worked_example():
    state = sh.position(
        "sun_moon",
        6,
        cultists={"red": 16, "blue": 29, "white": 1, "green": 2, "yellow": 3},
        parts={"red": 1},
        hands={0: "red red red black"},
        shown={1: "red black", 2: "red", 3: "black", 4: "red"},
    ).apply("build red 30")
    assert state.due == 3
    assert told(state, "pay hand=3 black=1 shown=0") == (
        "p1 counted 6 cards against a cost of 3, so the sun gained 4 steps. "
        "The moon lost 1 face-up red card."
    )
    state = state.apply("pay hand=3 black=1 shown=0")
    assert (state.scores, state.parts.red) == ((4, 0, 4, 0, 4, 0), 2)
    assert offered(state, "") == ["strip p2", "strip p4"]
    state = after(state, "strip p4", "card green")
    assert state.shown == ((), ("black",), (), (), (), ())
    assert (state.hands[0], state.discards.red, state.discards.black) == (("green",), 6, 2)
    assert state.to_move == 1


def test_teams_alternate_and_turns_go_round():
    state, movers = position(4, steps=(3, 1)), []
    assert state.scores == (3, 1, 3, 1)
    for _ in range(5):
        movers.append(state.to_move)
        state = after(state, state.legal_moves()[0], "card blue", "card green", "show blue")
    assert movers == [0, 1, 2, 3, 0]
    refused(state, "show red", "players")


@pytest.mark.parametrize("players", [1, 3, 5, 7])
def test_teams_must_be_equal(players):
    with pytest.raises(sh.InvalidSetup, match="2, 4 or 6 players"):
        sh.start("sun_moon", players)


def test_the_ring_at_the_start():
    assert sh.start("sun_moon").cultists == (30, 1, 2, 3, 4)
    refused(position(), "move black 5", "board", "no black cultist")


def test_the_deal_goes_round_the_table_and_then_come_the_secrets():
    state = sh.start("sun_moon")
    assert list(state.chances().values()) == [10] * 6
    state = after(state, *["card red", "card blue"] * 3)
    assert state.hands == (("red",) * 3, ("blue",) * 3)
    state = state.apply("card Tred")
    refused(state, "card Tred", "cards", "already holds")
    refused(state, "card 5d", "cards")
    state = state.apply("card Tblue")
    assert (state.secrets, state.to_move) == (("red", "blue"), 0)


def test_a_seat_sees_its_own_hand_and_its_own_teams_secret():
    state = position(4, hands={0: "red", 2: "blue blue"}, secrets="red blue")
    assert (state.view(2).hand, state.view(2).hand_sizes) == (("blue", "blue"), (1, 0, 2, 0))
    secrets = [state.view(seat).secrets for seat in (2, 3, None)]
    assert secrets == [("red", None), (None, "blue"), (None, None)]


def test_a_cultist_replenishes_to_a_free_space_of_the_next_quarter():
    state = position()
    assert offered(state, "move blue") == [f"move blue {space}" for space in (8, 9, 10, 11)]
    assert offered(state, "move red") == [f"move red {n}" for n in (27, 29, 30, 1, 2, 3, 4)]
    refused(state, "move blue 5", "replenish", "taken by white")
    refused(state, "move blue 12", "replenish", "5–11")


def test_one_of_two_cards_is_shown_even_if_they_are_alike():
    drawing = position().apply("move blue 8")
    state = after(drawing, "card red", "card blue")
    refused(state, "show green", "show", "blue and red")
    assert (state.view(0).drawn, state.view(1).drawn) == (("blue", "red"), ())
    state = state.apply("show red")
    assert (state.hands[0], state.shown[0]) == (("blue",), ("red",))
    assert offered(after(drawing, "card red", "card red"), "") == ["show red"]


def test_the_discards_become_the_deck_only_when_a_card_is_needed():
    state = after(with_deck("red", "red", discards=["blue"]), "move blue 8", "card red", "card red")
    assert (sum(state.deck), state.discards.blue) == (0, 1)
    state = with_deck("red", discards=["blue", "blue"]).apply("move blue 8")
    assert told(state, "card red") == "The discards became the new deck."
    state = state.apply("card red")
    assert (state.chances(), sum(state.discards)) == ({state.parse("card blue"): 2}, 0)


def test_a_lone_card_goes_to_the_hand():
    state = after(with_deck("red"), "move blue 8", "card red")
    assert (state.hands[0], state.shown[0], state.to_move) == (("red",), (), 1)


def test_with_no_cards_left_nothing_is_drawn():
    assert told(with_deck(), "move blue 8").endswith("There was no card left to draw.")
    state = with_deck().apply("move blue 8")
    assert (state.hands[0], state.to_move) == ((), 1)


def test_a_builder_may_draw_back_what_was_just_paid():
    state = build(with_deck(turn=1), hand=2)
    assert state.chances() == {state.parse("card red"): 2}


def test_a_build_ends_on_a_free_space_of_the_building_quarter():
    state = position(hands={0: "red"})
    refused(state, "build red 5", "build", "27–4")
    refused(state, "build red 28", "build", "taken by blue")
    state = build(state, hand=1)
    assert (state.cultists.red, state.parts.red) == (30, 1)


def test_a_finished_trilithon_can_be_built_on_but_gets_no_fourth_part_or_second_bonus():
    state = build(position(parts={"red": 3}, hands={0: {"red": 4}}, secrets="red blue"), hand=4)
    assert (state.parts.red, state.steps) == (3, (1, 0))


def test_a_builder_must_pass_another_cultist():
    state = position(hands={0: "red"})
    assert offered(state, "build") == [f"build red {n}" for n in (29, 30, 1, 2, 3, 4)]
    refused(state, "build red 27", "passing", "between 22 and 27")
    assert "build red 27" in offered(position(hands={0: "red"}, cultists={"white": 26}), "build")


def test_builds_match_a_walk_round_the_ring():
    rng = Random(1)
    crowded = list(combinations([26, *BUILDING_QUARTER, 5], 5))
    for spaces in crowded + [rng.sample(range(1, 31), 5) for _ in range(300)]:
        cultists = dict(zip(TRILITHON_COLOURS, spaces))
        expected = []
        for colour, start in cultists.items():
            others, way = set(spaces) - {start}, [start % 30 + 1]
            while way[-1] != 27:
                way.append(way[-1] % 30 + 1)
            for end in BUILDING_QUARTER:
                way.append(end)
                if end not in others and others & set(way):
                    expected.append(f"build {colour} {end}")
        assert offered(position(cultists=cultists, hands={0: {"black": 4}}), "build") == expected


@pytest.mark.parametrize(
    ("space", "parts", "cost"),
    [(26, 0, 1), (20, 0, 1), (19, 0, 2), (12, 1, 3), (11, 2, 5), (4, 0, 4), (27, 3, 7)],
)
def test_the_cost_is_quarters_plus_parts(space, parts, cost):
    def holding(reds):
        return position(cultists={"red": space}, parts={"red": parts}, hands={0: {"red": reds}})

    assert holding(cost).apply("build red 30").due == cost
    rule = "lap" if space in BUILDING_QUARTER else "cost"
    refused(holding(cost - 1), "build red 30", rule, f"needs {cost} card", f"have {cost - 1}")


def test_a_lap_may_end_on_the_space_it_left():
    state = sh.position("sun_moon", hands={0: {"red": 4, "white": 4}})
    assert offered(state, "build red") == ["build red 4"]
    assert offered(state, "build white") == [f"build white {n}" for n in (27, 28, 29, 30)]


def test_what_counts_in_a_payment():
    state = position(
        4, parts={"red": 2}, hands={0: "red black blue"}, shown=["black", "red", "red black", ""]
    ).apply("build red 30")
    assert offered(state, "") == [
        "pay hand=0 black=1 shown=1",
        "pay hand=1 black=0 shown=1",
        "pay hand=1 black=1 shown=0",
        "pay hand=1 black=1 shown=1",
    ]
    refused(state, "pay hand=1 black=0 shown=2", "payment", "1 black of your own")
    refused(state, "pay hand=2 black=0 shown=0", "payment", "1 red in your hand")
    refused(state, "pay hand=1 black=0 shown=0", "cost", "costs 3", "counts 2")


def test_only_a_team_mates_colour_helps_to_reach_the_cost():
    assert build(position(4, shown={2: "red"})).steps == (1, 0)
    refused(position(4, shown={2: "black", 1: "red"}, hands={2: "red"}), "build red 30", "cost")


@pytest.mark.parametrize("cards", [1, 2, 5])
def test_each_card_above_the_cost_is_one_more_step(cards):
    assert build(position(turn=1, hands={1: {"red": 5}}), hand=cards).steps == (0, cards)


@pytest.mark.parametrize(
    ("secrets", "steps", "public"),
    [
        ("red blue", (3, 0), ("red", None)),
        ("blue red", (1, 2), (None, "red")),
        ("blue green", (1, 0), (None, None)),
    ],
)
def test_a_third_part_pays_whoever_holds_the_secret(secrets, steps, public):
    state = build(position(parts={"red": 2}, hands={0: {"red": 3}}, secrets=secrets), hand=3)
    assert (state.steps, state.view(None).secrets) == (steps, public)


def test_both_teams_lose_their_face_up_cards_of_the_colour():
    state = build(position(hands=["red red", "red"], shown=["red blue", "red red green"]), hand=1)
    assert (state.shown, state.discards.red) == ((("blue",), ("green",)), 4)
    refused(state, "move blue 8", "discard")
    assert state.apply("card white").hands == (("red", "white"), ("red",))


def test_each_black_paid_strips_one_while_any_is_left():
    state = position(4, hands={0: "black black"}, shown=["black", "black", "black", "black"])
    state = build(state, black=2, shown=1)
    refused(state, "strip p3", "strip", "own team")
    state = state.apply("strip p2")
    refused(state, "strip p2", "strip", "no face-up black")
    state = state.apply("strip p4")
    assert (state.step, state.shown[2], state.discards.black) == ("refill", ("black",), 5)


def test_no_more_blacks_are_stripped_than_were_paid():
    state = position(hands={0: "black red"}, shown={1: "black black"})
    assert build(state, black=1).apply("strip p2").step == "refill"
    assert build(state, hand=1).step == "refill"


def test_reaching_or_passing_the_last_space_wins_for_the_whole_team():
    state = position(4, steps=(17, 5), hands={0: {"red": 4}}, shown={1: "black"})
    assert not build(state, hand=1).is_over
    for cards in (2, 4):
        won = build(state, hand=cards)
        assert (won.winners, won.scores) == ({0, 2}, (19, 5, 19, 5))
    refused(won, "move blue 8", "winning")


def test_a_win_comes_before_the_secret_but_the_secret_can_win():
    def finish(steps):
        state = position(steps=steps, parts={"red": 2}, hands={0: {"red": 3}}, secrets="blue red")
        return build(state, hand=3)

    assert (finish((18, 18)).winners, finish((18, 18)).steps) == ({0}, (19, 18))
    assert (finish((17, 18)).winners, finish((17, 18)).steps) == ({1}, (18, 19))


def test_a_payment_that_shows_a_secret_cannot_be_taken_back():
    def reveals(**keywords):
        state = position(hands={0: {"red": 3}}, **keywords).apply("build red 30")
        return state.reveals(state.parse("pay hand=3 black=0 shown=0"))

    assert (reveals(), reveals(parts={"red": 2}), reveals(steps=(18, 0))) == (False, True, True)


def test_the_track_can_be_shortened():
    assert build(position(track_length=2, hands={0: "red"}), hand=1).winners == {0}
    with pytest.raises(sh.InvalidSetup, match="from 2 to 40"):
        sh.start("sun_moon", track_length=1)


@pytest.mark.parametrize(
    ("keywords", "reason"),
    [
        ({"cultists": {"red": 1}}, "Blue and red cannot share space 1"),
        ({"cultists": {"red": 31}}, "from 1 to 30"),
        ({"cultists": {"black": 9}}, "no cultist 'black'"),
        ({"parts": {"red": 4}}, "from 0 to 3"),
        ({"hands": {0: {"red": 6}}, "discards": {"red": 5}}, "11 red cards"),
        ({"hands": ["red"]}, "2 entries"),
        ({"secrets": "red red"}, "two different colours"),
        ({"steps": (19, 0)}, "over when"),
        ({"step": "over"}, "over when"),
        ({"step": "show", "drawn": "red"}, "2 cards are drawn"),
        ({"step": "pay", "building": "red", "due": 4}, "no legal move"),
        ({"step": "strip", "due": 1}, "no legal move"),
        ({"step": "deal", "secrets": (), "steps": (2, 0)}, "before anything else"),
        ({"hand": "red"}, "Did you mean 'hands'"),
    ],
)
def test_an_impossible_position_is_refused(keywords, reason):
    with pytest.raises(sh.InvalidSetup, match=reason):
        sh.position("sun_moon", **keywords)


@pytest.mark.parametrize("blank", ["", [], 0])
def test_a_blank_builder_is_no_builder(blank):
    assert position(building=blank) == position()


@pytest.mark.parametrize("players", [2, 4, 6])
def test_there_are_always_ten_cards_of_each_colour(players):
    for _, _, state in walk(sh.start("sun_moon", players), Random(players), limit=2000):
        cards = Counter(sum(state.hands + state.shown, state.drawn))
        cards += Counter(state.deck.spread() + state.discards.spread())
        assert cards == dict.fromkeys(COLOURS, 10)
        assert len(set(state.cultists)) == 5
