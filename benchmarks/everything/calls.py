"""The public functions, and a match's methods. `untimed` finds any that has no case here."""

import inspect
from fractions import Fraction
from functools import partial
from itertools import count
from random import Random

import stonehenge_nb as sh
import stonehenge_widgets as widgets
from benchmarks.everything.samples import SIZES, begun, long_game, seconds, tallies
from stonehenge_nb import classroom, probability
from stonehenge_nb.adapters import openspiel, pettingzoo

OWNERS = (sh, widgets, probability, classroom, sh.Match)
_numbers = count()


def variant():
    name = f"house_{next(_numbers)}"
    return sh.variant("stones", type("HouseRule", (), {}), name=name, title=name)


def walk(goal):
    """A chain: a die is rolled until the total reaches the goal."""
    return lambda at: {} if at >= goal else {at + face: Fraction(1, 6) for face in range(1, 7)}


def shown(make, *given, **named):
    """A widget, as far as its first frame."""
    widget = make(*given, **named)
    widget._page.frame()
    widget.close()


def registered():
    sh.register(game := variant())
    sh.GAMES.leave_out(game.name)


def sized(size, work):
    """Each case has its input ready, so that only the call is timed."""
    match, file, rng = long_game(size), work / "game.json", Random(1)
    middle, moves = match.move_number // 2, long_game(size).history[-5 * size :]
    match.save(file)
    watched = long_game(size)
    steps = [sh.Step(f"Step {n}", match.state_at(n + 20), "Look.") for n in range(10 * size)]
    turns = [rng.random() for _ in range(10_000 * size)]
    return {
        "Match.bot_rng": match.bot_rng,
        "Match.events": partial(long_game(size).events, 0),
        "Match.from_json": partial(sh.Match.from_json, match.to_json()),
        "Match.load": partial(sh.Match.load, file),
        "Match.move": partial(match.move, middle),
        "Match.observe": partial(watched.observe, id),
        "Match.unobserve": partial(watched.unobserve, id),
        "Match.play": partial(long_game(size).play, match.state.legal_moves()[0]),
        "Match.records": match.records,
        "Match.rewind": partial(long_game(size).rewind, middle),
        "Match.save": partial(match.save, file),
        "Match.state_at": partial(match.state_at, middle),
        "Match.to_json": match.to_json,
        "Match.undo": long_game(size).undo,
        "tournament": lambda: sh.tournament(
            "stones", ["random", "normal"], games=20 * size, workers=1, progress=False
        ),
        "Board": partial(shown, widgets.Board, long_game(size)),
        "play": partial(shown, widgets.play, long_game(size)),
        "learn": partial(shown, widgets.learn, steps),
        "example": partial(
            shown, widgets.example, match.state_at(match.move_number - len(moves)), *moves
        ),
        "simulate": partial(probability.simulate, 10_000 * size, seed=1, progress=False),
        "estimate_mean": partial(probability.estimate_mean, turns),
        "estimate_share": partial(probability.estimate_share, 520 * size, 1000 * size),
        "games_to_tell": partial(probability.games_to_tell, 0.5 + 0.1 / size),
        "expected_steps": partial(probability.expected_steps, 0, walk(20 * size)),
        "steps_distribution": partial(probability.steps_distribution, 0, walk(20 * size)),
        "read_tallies": partial(classroom.read_tallies, tallies(size)),
    }


def of_a_game(name):
    state, rng = begun(name).state, Random(1)
    view, move = state.view(0), state.legal_moves()[0]
    return {
        "start": partial(sh.start, name),
        "position": partial(sh.position, name, state.players, **state.keywords()),
        "check": partial(sh.check, name),
        "puzzles": partial(sh.puzzles, name),
        "bot normal": lambda: sh.bot(name)(view, rng),
        "bot strong": lambda: sh.bot(name, "strong")(view, rng),
        "State.apply": partial(state.apply, move),
        "State.parse": partial(state.parse, str(move)),
        "State.view": partial(state.view, 0),
        "View.sample": partial(view.sample, rng),
        "pettingzoo.env": lambda: pettingzoo.env(name).reset(seed=1),
        "spiel_state": partial(openspiel.spiel_state, state),
    }


def of_one_size():
    return {
        "app": partial(shown, widgets.app),
        "risk_of_hit": partial(probability.risk_of_hit, begun("stones").state, 0),
        "expected_turns": probability.expected_turns,
        "turns_distribution": partial(probability.turns_distribution, 15),
        "variant": variant,
        "register": registered,
    } | {f"{call} {name}": case for name in sh.GAMES for call, case in of_a_game(name).items()}


def measure(work):
    shown(widgets.app)  # so that no case pays for importing Jupyter
    rows = {name: {1: seconds(case)} for name, case in of_one_size().items()}
    for size in (1, *SIZES):  # The first round pays for the imports.
        for name, case in sized(size, work).items():
            rows.setdefault(name, {})[size] = seconds(case)
    return rows


def untimed(work):
    timed = {name.split()[0] for name in of_one_size() | sized(1, work)}
    for owner in OWNERS:
        for name in getattr(owner, "__all__", dir(owner)):
            label = f"Match.{name}" if owner is sh.Match else name
            if name[0] != "_" and inspect.isroutine(getattr(owner, name)) and label not in timed:
                yield label
