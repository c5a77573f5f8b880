"""The declaration of Sun & Moon."""

from functools import partial
from typing import TYPE_CHECKING

from stonehenge_nb import Game, Lazy, Option
from stonehenge_nb.toolbox import NOCTURNE, Unimported, checks

from . import narration, positions, rules

if TYPE_CHECKING:
    import stonehenge_nb.games.sun_moon as later

    from . import bots, box, examples, layout, puzzles, scene, walkthrough  # noqa: F401
else:
    later = Unimported(__package__)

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
    draw=later.scene.scene,
    cover=Lazy(later.scene.board.cover),
    bots=later.bots.BRAIN,
    walkthrough=later.walkthrough.STEPS,
    puzzles=later.puzzles.PUZZLES,
    examples=later.examples.EXAMPLES,
    box=later.box.stages,
    layout=later.layout.layout,
)
