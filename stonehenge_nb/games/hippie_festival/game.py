"""The declaration of Stonehenge Hippie Festival."""

from typing import TYPE_CHECKING

from stonehenge_nb import Game, Lazy
from stonehenge_nb.toolbox import NOCTURNE, Unimported

from . import narration, positions, rules

if TYPE_CHECKING:
    import stonehenge_nb.games.hippie_festival as later

    from . import bots, box, layout, puzzles, scene, walkthrough  # noqa: F401
else:
    later = Unimported(__package__)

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
    has_secrets=True,
    rules=rules.RULES,
    opening=positions.opening,
    build=positions.build,
    narrate=narration.narrate,
    phrase=narration.phrase,
    prompt=narration.prompt,
    verdict=narration.verdict,
    draw=later.scene.scene,
    cover=Lazy(later.scene.props.cover),
    bots=later.bots.BRAIN,
    walkthrough=later.walkthrough.STEPS,
    puzzles=later.puzzles.PUZZLES,
    box=later.box.stages,
    layout=later.layout.layout,
)
