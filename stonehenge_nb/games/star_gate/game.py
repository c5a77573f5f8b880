"""The declaration of The Star Gate."""

from typing import TYPE_CHECKING

from stonehenge_nb import Game, Lazy, Option
from stonehenge_nb.toolbox import NOCTURNE, Unimported

from . import narration, positions, rules

if TYPE_CHECKING:
    import stonehenge_nb.games.star_gate as later

    from . import bots, box, examples, layout, puzzles, scene, walkthrough  # noqa: F401
else:
    later = Unimported(__package__)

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
    draw=later.scene.scene,
    cover=Lazy(later.scene.gate.cover),
    bots=later.bots.BRAIN,
    walkthrough=later.walkthrough.STEPS,
    puzzles=later.puzzles.PUZZLES,
    examples=later.examples.EXAMPLES,
    box=later.box.stages,
    layout=later.layout.layout,
)
