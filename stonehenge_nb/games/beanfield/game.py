"""The declaration of Battle of the Beanfield."""

from typing import TYPE_CHECKING

from stonehenge_nb import Game, Lazy, Option
from stonehenge_nb.toolbox import NOCTURNE, Unimported

from . import narration, positions, rules

if TYPE_CHECKING:
    import stonehenge_nb.games.beanfield as later

    from . import bots, box, layout, puzzles, scene, walkthrough  # noqa: F401
else:
    later = Unimported(__package__)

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
    draw=later.scene.scene,
    cover=Lazy(later.scene.figures.cover),
    bots=later.bots.BRAIN,
    walkthrough=later.walkthrough.STEPS,
    puzzles=later.puzzles.PUZZLES,
    box=later.box.stages,
    layout=later.layout.layout,
)
