"""Battle of the Beanfield: a solitaire about getting hippies past the police and onto the bus."""

from stonehenge_nb import Game, Lazy, Option
from stonehenge_nb.engine import parts
from stonehenge_nb.engine.game import NOCTURNE
from stonehenge_nb.games.beanfield import narration, positions, rules


def _draw() -> parts.Draw:
    from .scene import scene

    return scene


def _cover() -> parts.Cover:
    from .scene.figures import cover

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
    name="beanfield",
    title="Battle of the Beanfield",
    designer="Mike Selinker",
    publisher=NOCTURNE,
    is_unofficial=True,
    tagline="Fit the cards, and get the hippies onto the bus.",
    minutes=10,
    difficulty=1,
    players=(1,),
    usual_players=1,
    has_secrets=False,
    options=(
        Option.flag(
            "setup_frees",
            "The eight set-up cards free hippies too",
            False,
            "An easier game: each set-up card frees its colour from the line you give it to.",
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
    box=Lazy(_box),
    layout=Lazy(_layout),
)
