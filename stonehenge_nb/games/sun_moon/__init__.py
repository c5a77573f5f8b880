"""Sun & Moon: two cults race to raise the trilithons."""

from functools import partial

from stonehenge_nb import Game, Lazy, Option
from stonehenge_nb.engine import checks, parts
from stonehenge_nb.engine.game import NOCTURNE
from stonehenge_nb.games.sun_moon import narration, positions, rules


def _draw() -> parts.Draw:
    from .scene import scene

    return scene


def _cover() -> parts.Cover:
    from .scene.board import cover

    return cover()


def _bots() -> parts.Bots:
    from .bots import BRAIN

    return BRAIN


def _walkthrough() -> parts.Walkthrough:
    from .walkthrough import STEPS

    return STEPS


def _puzzles() -> parts.Puzzles:
    from .puzzles import PUZZLES

    return PUZZLES


def _examples() -> parts.Examples:
    from .examples import EXAMPLES

    return EXAMPLES


def _box() -> parts.Box:
    from .box import stages

    return stages


def _layout() -> parts.Layout:
    from .layout import layout

    return layout


GAME = Game(
    name="sun_moon",
    title="Sun & Moon",
    designer="Klaus-Jürgen Wrede",
    publisher=NOCTURNE,
    is_unofficial=True,
    tagline="Save up cards, and race to raise the stone arches.",
    minutes=20,
    difficulty=2,
    players=(2, 4, 6),
    usual_players=2,
    has_secrets=True,
    teams=2,
    options=(
        Option(
            "track_length",
            "Spaces on the bluestone track",
            20,
            partial(checks.whole, low=2, high=40, rule=rules.TRACK),
            "Fewer make a shorter game. If you own the box, count yours.",
            examples=(2, 8, 40),
        ),
    ),
    rules=rules.RULES,
    opening=positions.opening,
    build=positions.build,
    narrate=narration.narrate,
    phrase=narration.phrase,
    prompt=narration.prompt,
    verdict=narration.verdict,
    draw=Lazy(_draw),
    cover=Lazy(_cover),
    bots=Lazy(_bots),
    walkthrough=Lazy(_walkthrough),
    puzzles=Lazy(_puzzles),
    examples=Lazy(_examples),
    box=Lazy(_box),
    layout=Lazy(_layout),
)
