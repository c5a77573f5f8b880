"""The Star Gate: work out a hidden card from a few yes-or-no answers."""

from stonehenge_nb import Game, Lazy, Option
from stonehenge_nb.engine import parts
from stonehenge_nb.engine.game import NOCTURNE
from stonehenge_nb.games.star_gate import narration, positions, rules


def _draw() -> parts.Draw:
    from .scene import scene

    return scene


def _cover() -> parts.Cover:
    from .scene.gate import cover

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
    name="star_gate",
    title="The Star Gate",
    designer="Bruno Cathala and Serge Laget",
    publisher=NOCTURNE,
    is_unofficial=True,
    tagline="Work out a hidden card from a few yes-or-no answers.",
    minutes=30,
    difficulty=3,
    players=(2, 3, 4, 5, 6, 7),
    usual_players=3,
    has_secrets=True,
    draws_lots=True,
    options=(
        Option.flag(
            "spare_codestone",
            "One more query a round",
            False,
            "Mark the score with a spare piece, so that all 7, 8 or 9 disks pay for queries.",
        ),
        Option.flag(
            "errors",
            "The encoder can make errors",
            False,
            "The encoder says yes or no unaided, as with the box. A false answer costs 3 points.",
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
