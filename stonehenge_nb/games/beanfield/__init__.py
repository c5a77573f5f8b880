"""Battle of the Beanfield: a solitaire about getting hippies past the police and onto the bus."""

from stonehenge_nb.engine.game import NOCTURNE, Game, Option
from stonehenge_nb.games.beanfield import narration, positions, rules

GAME = Game(
    name="beanfield",
    title="Battle of the Beanfield",
    designer="Mike Selinker",
    publisher=NOCTURNE,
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
)
