"""The declaration of Stones."""

from functools import partial
from typing import TYPE_CHECKING

from stonehenge_nb import Game, Lazy, Option
from stonehenge_nb.toolbox import Unimported, checks

from . import narration, options, positions, rules
from .board import CELLS, FAIR_DIE, TRACK

if TYPE_CHECKING:
    import stonehenge_nb.games.stones as later

    from . import bots, box, layout, puzzles, scene, walkthrough  # noqa: F401
else:
    later = Unimported(__package__)

GAME = Game(
    name="stones",
    title="Stones",
    designer="David McCord",
    publisher="Stones (NewVenture Games, 2012)",
    is_unofficial=True,
    tagline="Roll, gather stones, and lock your rows against raids.",
    minutes=15,
    difficulty=1,
    players=(1, 2, 3, 4),
    usual_players=2,
    options=(
        Option(
            "goal",
            "Stones to place",
            len(CELLS),
            partial(checks.whole, low=1, high=len(CELLS), rule=rules.WINNING),
            "Fewer make a shorter game.",
            examples=(1, 6),
        ),
        Option.flag("diagonals", "A full diagonal locks", True),
        Option(
            "track",
            "The track",
            TRACK,
            options.read_track,
            "Ours is a reconstruction. If you own the game, type its outer spaces clockwise from "
            "a corner, using SAFE, TAKE, +1, +2, -1, P1, P2 and R1.",
            examples=(
                ("SAFE", "+2", "P2", "R1"),
                ("SAFE", "P1", "+2", "TAKE", "P2", "-1", "SAFE", "+1", "P2", "TAKE", "R1", "+2"),
            ),
        ),
        Option(
            "starts",
            "Starting spaces",
            None,
            options.read_starts,
            "A space number for each player, counting from 0. Leave it empty for the corners.",
            examples=((0, 0), (9, 4)),
        ),
        Option(
            "die",
            "Weights of the die's faces",
            FAIR_DIE,
            options.read_die,
            "Six whole numbers, for faces 1 to 6. With 1, 1, 1, 1, 1, 5, half the rolls are sixes.",
            examples=((1, 1, 1, 1, 1, 5), (0, 1, 0, 1, 0, 1)),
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
    cover=Lazy(later.scene.pieces.cover),
    bots=later.bots.BRAIN,
    walkthrough=later.walkthrough.STEPS,
    puzzles=later.puzzles.PUZZLES,
    box=later.box.stages,
    layout=later.layout.layout,
)
