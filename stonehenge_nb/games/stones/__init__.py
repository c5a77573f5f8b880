"""Stones: roll, gather stones, and be the first to fill your corner."""

from functools import partial

from stonehenge_nb import Game, Lazy, Option
from stonehenge_nb.engine import checks, parts
from stonehenge_nb.games.stones import narration, options, positions, rules
from stonehenge_nb.games.stones.board import CELLS, FAIR_DIE, TRACK


def _draw() -> parts.Draw:
    from .scene import scene

    return scene


def _cover() -> parts.Cover:
    from .scene.pieces import cover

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
    has_secrets=False,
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
    draw=Lazy(_draw),
    cover=Lazy(_cover),
    bots=Lazy(_bots),
    walkthrough=Lazy(_walkthrough),
    puzzles=Lazy(_puzzles),
    box=Lazy(_box),
    layout=Lazy(_layout),
)
