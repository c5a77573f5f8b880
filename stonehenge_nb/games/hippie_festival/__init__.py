"""Stonehenge Hippie Festival: shop, dance and steal your way to a secret goal."""

from stonehenge_nb import Game, Lazy
from stonehenge_nb.engine import parts
from stonehenge_nb.engine.game import NOCTURNE
from stonehenge_nb.games.hippie_festival import narration, positions, rules


def _draw() -> parts.Draw:
    from .scene import scene

    return scene


def _cover() -> parts.Cover:
    from .scene.props import cover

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


def _box() -> parts.Box:
    from .box import stages

    return stages


def _layout() -> parts.Layout:
    from .layout import layout

    return layout


GAME = Game(
    name="hippie_festival",
    title="Stonehenge Hippie Festival",
    designer="Andrew Looney",
    publisher=NOCTURNE,
    is_unofficial=True,
    tagline="Shop, dance and steal your way to a secret goal.",
    minutes=15,
    difficulty=2,
    players=(3, 4, 5, 6),
    usual_players=3,
    has_secrets=True,
    options=(),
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
    box=Lazy(_box),
    layout=Lazy(_layout),
)
