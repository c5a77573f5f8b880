"""A good call of each public function, from which the tests make others."""

from fractions import Fraction
from functools import cache
from random import Random

import stonehenge_nb as sh
import stonehenge_widgets as widgets
from stonehenge_nb import probability
from stonehenge_nb.adapters.openspiel import spiel_state
from stonehenge_nb.adapters.pettingzoo import env
from stonehenge_nb.classroom import Lesson, read_tallies


def midway(game="stones", moves=12):
    match, rng = sh.Match(game, seed=3), Random(1)
    for _ in range(moves):
        match.play(rng.choice(match.state.legal_moves()))
    return match


def view(game):
    state = midway(game, 2).state
    return state.view(state.to_move)


@cache
def tournament():
    return sh.tournament("stones", ["normal", "random"], 2, workers=1, goal=2)


@cache
def simulated():
    return probability.simulate(20, seed=1, goal=2)


def begun():
    environment = env("stones")
    environment.reset(seed=1)
    return environment


def coin(tails):
    return {} if tails == 2 else {1 + (tails == 1): Fraction(1, 2), 0: Fraction(1, 2)}


def on(make, method):
    """Each call gets an object of its own."""

    def call(**arguments):
        return getattr(make(), method)(**arguments)

    call.__qualname__ = method
    return call


STATE = sh.position("stones", areas=["a3 b3 d3", ""], pawns=[2, 18], step="place")
SUN_MOON, FESTIVAL, BEANFIELD = map(view, ("sun_moon", "hippie_festival", "beanfield"))
TRACK, DIE = probability.Track(), [1, 1, 1, 1, 1, 5]
STONES = {"players": 2, "goal": 3, "die": DIE, "diagonals": True}
CALLS = [
    (sh.start, {"game": "stones", **STONES}),
    (sh.position, {"game": "stones", "pawns": [2, 18], "piles": [3, 4], "areas": ["a1", ""]}),
    (sh.position, {"game": "sun_moon", "cultists": {"red": 16}, "hands": {0: "red"}, "turn": 0}),
    (sh.position, {"game": "beanfield", "waiting": [1, 2, 3, 4, 5, 6, 7, 8], "setup_frees": True}),
    (sh.Match, {"game": "stones", "seed": 7, "seats": ["Zoë", "strong"], **STONES}),
    (sh.Match.from_json, {"data": midway().to_json()}),
    (sh.Seat, {"name": "Zoë", "bot": "normal"}),
    (sh.bot, {"game": "stones", "level": "strong", "budget": 5}),
    (sh.bot("sun_moon", "strong", budget=5), {"view": SUN_MOON, "rng": Random(1)}),
    (sh.puzzles, {"game": "stones"}),
    (sh.Option, {"name": "target", "label": "Target", "default": 100}),
    (sh.Task, {"goal": "Lock it.", "solution": "place c3", "hints": ["Row 3."], "judge": "No."}),
    (sh.Step, {"title": "Rows", "position": STATE, "text": "", "marks": [4], "seat": 0}),
    (
        sh.tournament,
        {"game": "stones", "bots": ["random"], "games": 2, "seed": 1, "max_moves": 9, "workers": 1},
    ),
    (STATE.view, {"seat": 0}),
    (STATE.apply, {"move": "place c3"}),
    (STATE.parse, {"move": "roll"}),
    *((on(lambda g=game: midway(g, 2).state, "view"), {"seat": 0}) for game in sh.GAMES),
    *((view(game).sample, {"rng": Random(1)}) for game in sh.GAMES),
    *((getattr(SUN_MOON, name), {"colour": "red"}) for name in ("cost", "build_spaces")),
    (SUN_MOON.team_shown, {"colour": "red"}),
    (FESTIVAL.company, {"seat": 1}),
    (FESTIVAL.would_win, {"seat": 1, "card": FESTIVAL.unseen()[0]}),
    *((getattr(BEANFIELD, name), {"bobby": 2}) for name in ("line", "fits", "would_free")),
    (BEANFIELD.fitting, {"under": BEANFIELD.card}),
    *((getattr(STATE.view(0), name), {"seat": 1}) for name in ("space_of", "is_safe", "locked")),
    (on(lambda: sh.Match("stones", seed=1), "play"), {"move": "roll"}),
    *((on(midway, name), {"move_number": 3}) for name in ("rewind", "state_at", "move")),
    (on(midway, "events"), {"seat": 1}),
    (on(midway, "observe"), {"callback": print}),
    (on(tournament, "lead"), {"bot": "normal", "rival": "random"}),
    (on(tournament, "replay"), {"game": 1}),
    (probability.Track, {"track": ["SAFE", "+1", "P1", "R1"], "die": DIE}),
    (TRACK.after, {"space": 3, "face": 2}),
    (TRACK.after_rolls, {"space": 3, "rolls": 40}),
    (TRACK.landing_within, {"space": 3, "rolls": 40, "target": 9}),
    (TRACK.ever_landing, {"ahead": 50}),
    (TRACK.long_run, {"space": 1}),
    (TRACK.by_kind, {"chances": {1: 0.5, 2: 0.5}}),
    (TRACK.expected_gain, {"space": 1, "pile": 2}),
    (probability.risk_of_hit, {"position": STATE, "seat": 0}),
    (probability.expected_turns, {"goal": 2, "die": DIE}),
    (probability.expected_steps, {"start": 0, "step": coin}),
    (probability.estimate_share, {"hits": 7, "trials": 10, "confidence": 0.75}),
    (probability.estimate_mean, {"values": [19, 31, 22], "confidence": 0.75}),
    (probability.games_to_tell, {"share": 0.75, "rival": 0.5, "confidence": 0.75}),
    (
        probability.simulate,
        {"games": 5, "seed": 1, "strategies": ["scatter", "random"], "max_turns": 50, **STONES},
    ),
    (on(simulated, "win_rate"), {"seat": 1, "confidence": 0.75}),
    (on(simulated, "mean_turns"), {"confidence": 0.75}),
    (read_tallies, {"data": "A: 1 2 3 4 5 9", "goal": 6, "die": DIE, "columns": {"A": "pair"}}),
    (on(Lesson, "land"), {"space": 2, "pile": 4, "placed": 0}),
    (on(begun, "step"), {"action": begun().action("roll")}),
    (on(begun, "reset"), {"seed": 5}),
    (on(begun, "view"), {"agent": "player_0"}),
]
# What these give has no equality to test.
MAKERS = [
    (probability.turns_distribution, {"goal": 2}),
    (probability.steps_distribution, {"start": 0, "step": coin}),
    (Lesson, {"goal": 4, "die": DIE}),
    (env, {"game": "stones", "max_moves": 50, **STONES}),
    (spiel_state, {"state": STATE}),
    (widgets.app, {"route": "rules/stones"}),
    (widgets.learn, {"game": "stones", "title": None}),
    (widgets.play, {"game": "stones", "seats": ["Zoë", "Al"], "seed": 1, **STONES}),
    (widgets.example, {"position": STATE, "seat": 0, "names": ["Zoë", "Al"]}),
    (widgets.Board, {"source": STATE, "seat": 0, "marks": [4, 5], "shades": {4: 0.25}}),
]


def name_of(call):
    return getattr(call[0], "__qualname__", "bot")
